//! The game in the window, and all that a player can do to it. Nothing here draws.

mod computer;
mod network;
#[cfg(test)]
mod network_tests;
mod questions;
mod saving;
#[cfg(test)]
mod tests;
mod travel;

pub use computer::Task;
pub use questions::Question;

use std::path::PathBuf;

use gridstone::bot::Level;
use gridstone::net::Offer;
use gridstone::{AnyPosition, Ending, Game, Move, Player, Point, Refusal, Standing};

use crate::choice::Choice;
use crate::files::{self, Source};
use crate::options::Options;
use crate::remote::Remote;
use crate::sound::Cue;
use crate::words;
use computer::Computer;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Play(Move),
    /// Go: marks the chain on this point dead, or alive again.
    Mark(Point),
    Accept,
    Resume,
    Resign,
    Undo,
    Redo,
    /// Looks this many events ahead, or back.
    Step(i32),
    Start(Choice),
    /// Starts a game under the next rule set.
    NextRules,
    /// Gives the computer a side, or none.
    Computer(Option<Player>),
    Level(Level),
    /// Asks for a move, or during the count for the dead stones.
    Hint,
    /// Over the network: makes an offer, agrees to one, or declines it.
    Offer(Offer),
    Agree(Offer),
    Decline,
    /// Picks the side of a host who is waiting.
    Side(Player),
    Save,
    Mute,
    Quit,
    /// Answers the question.
    Confirm,
    Cancel,
}

/// What came of the last action.
#[derive(Debug, PartialEq)]
pub enum Notice {
    News(String),
    Problem(String),
}

pub struct App {
    pub game: Box<Game<AnyPosition>>,
    /// What "New" starts.
    pub choice: Choice,
    pub computer: Computer,
    /// The opponent elsewhere. With one, `game` is only a copy of the referee's.
    pub remote: Option<Remote>,
    pub notice: Option<Notice>,
    /// While there is one, the game waits for the answer.
    pub question: Option<Question>,
    pub cue: Option<Cue>,
    pub muted: bool,
    pub has_speaker: bool,
    pub has_quit: bool,
    source: Option<Source>,
    save_as: Option<PathBuf>,
    /// Where new files go.
    directory: PathBuf,
    undo_limit: Option<usize>,
    unsaved: bool,
    /// Whether the undone moves were only stepped over, not taken back.
    reviewing: bool,
    shown: Option<network::Shown>,
}

impl App {
    pub fn new(options: &Options) -> Result<App, String> {
        let mut app = App {
            game: gridstone_files::new_game(),
            choice: options.choice()?,
            computer: Computer::new(
                options.computer,
                options.grade.map_or(options.level.into(), Into::into),
                options.seed(),
            ),
            remote: None,
            notice: None,
            question: None,
            cue: None,
            muted: options.mute,
            has_speaker: false,
            has_quit: false,
            source: None,
            save_as: options.save_as.clone(),
            directory: PathBuf::new(),
            undo_limit: options.undo_limit,
            unsaved: false,
            reviewing: false,
            shown: None,
        };
        app.start(app.choice)?;
        if let Some(path) = &options.file {
            let opened = files::open(path, options.overrides(), &mut app.game);
            let source = opened.map_err(|error| format!("{}: {error}", path.display()))?;
            app.choice = Choice::like(app.game.position());
            app.notice = Some(match source.warnings.join("; ").as_str() {
                "" => Notice::News(format!("Opened {}. The arrow keys step through it.", source.name)),
                warnings => Notice::Problem(format!("Opened {}: {warnings}.", source.name)),
            });
            app.source = Some(source);
        }
        let action = Action::Computer(options.computer);
        app.check(action).and_then(|()| app.consult_computer(action))?;
        app.remote = Remote::open(options, app.choice.terms().map_err(text)?)?;
        Ok(app)
    }

    pub fn act(&mut self, action: Action) {
        self.notice = None;
        let done = match (action, self.question.take()) {
            (Action::Confirm, Some(question)) => self.perform(question.action, true),
            _ => self.check(action).and_then(|()| {
                self.question = self.question_before(action);
                if self.question.is_some() { Ok(()) } else { self.perform(action, false) }
            }),
        };
        self.report(done);
    }

    fn report(&mut self, done: Result<(), String>) {
        if let Err(problem) = done {
            self.notice = Some(Notice::Problem(format!("{}.", words::capital(&problem))));
        }
    }

    /// Why `action` cannot be done now, if that is known without trying.
    pub fn check(&self, action: Action) -> Result<(), String> {
        self.check_network(action)?;
        self.check_computer(action)?;
        match action {
            Action::Play(mv) => drop(self.game.preview(mv).map_err(|reason| self.refusal(mv, reason))?),
            Action::Start(choice) => drop(choice.position().map_err(text)?),
            Action::NextRules if self.choice.rules.name().is_none() => {
                return Err("there are no other rules".into());
            }
            Action::Resign if self.game.standing().outcome().is_some() => {
                return Err("the game is over".into());
            }
            _ => {}
        }
        self.check_travel(action)
    }

    fn refusal(&self, mv: Move, reason: Refusal) -> String {
        let board = self.game.board();
        match board.index_of(mv).and(mv.point()) {
            Some(_) => format!("cannot play {}: {reason}", board.move_name(mv)),
            None if mv == Move::Pass => format!("cannot pass: {reason}"),
            None => format!("cannot play there: {reason}"),
        }
    }

    fn perform(&mut self, action: Action, confirmed: bool) -> Result<(), String> {
        if let Some(request) = self.request(action) {
            return self.ask_referee(request);
        }
        let (you, resigner) = (self.computer.against(), self.resigner());
        let game = &mut self.game;
        match action {
            Action::Play(mv) => self.cue = Some(Cue::of_move(&game.play(mv).map_err(text)?, you)),
            Action::Mark(point) => game.mark(point, !game.dead().contains(point)).map_err(text)?,
            Action::Accept => drop(game.accept_count().map_err(text)?),
            Action::Resume => game.resume().map_err(text)?,
            Action::Resign => game.end(Ending::Resignation { loser: resigner }).map_err(text)?,
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Step(events) => self.step(events),
            Action::Start(choice) => self.start(choice)?,
            Action::NextRules => self.start(self.choice.with_next_rules())?,
            Action::Computer(side) => self.computer.wanted = side,
            Action::Level(level) => self.computer.strength = level.into(),
            Action::Side(side) => self.remote.iter().for_each(|remote| remote.pick(side)),
            Action::Offer(_) | Action::Agree(_) | Action::Decline => {}
            Action::Save => self.save(confirmed)?,
            Action::Mute => self.toggle_sound(),
            Action::Quit => self.has_quit = true,
            Action::Hint | Action::Confirm | Action::Cancel => {}
        }
        if action.changes_history() {
            (self.unsaved, self.reviewing) = (true, false);
            if let Standing::Over(outcome) = self.game.standing() {
                self.cue = Some(Cue::of_outcome(outcome, you));
            }
        }
        self.consult_computer(action)
    }

    /// The side of the person at this window, if there is just one.
    pub fn you(&self) -> Option<Player> {
        self.remote.as_ref().map_or(self.computer.against(), Remote::side)
    }

    fn resigner(&self) -> Player {
        self.you().unwrap_or(self.game.to_move())
    }

    fn toggle_sound(&mut self) {
        self.muted = !self.muted;
        let news = match (self.muted, self.has_speaker) {
            (true, _) => "Sound is off.",
            (false, true) => "Sound is on.",
            (false, false) => "Sound is on, but there is no sound device.",
        };
        self.notice = Some(Notice::News(news.into()));
    }

    fn start(&mut self, choice: Choice) -> Result<(), String> {
        let is_other = choice != self.choice;
        self.game.restart(&choice.position().map_err(text)?);
        (self.choice, self.source, self.unsaved, self.reviewing) = (choice, None, false, false);
        if let Some(remote) = &mut self.remote {
            remote.start_again(choice.terms().ok().filter(|_| is_other));
        }
        Ok(())
    }
}

impl Action {
    /// Such an action also forgets whatever could have been redone.
    fn changes_history(self) -> bool {
        matches!(self, Action::Play(_) | Action::Mark(_) | Action::Accept | Action::Resume | Action::Resign)
    }
}

fn text(error: impl ToString) -> String {
    error.to_string()
}
