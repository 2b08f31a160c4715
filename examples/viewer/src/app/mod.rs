//! The game in the window, and all that a player can do to it. Nothing here draws.

mod action;
mod computer;
mod network;
#[cfg(test)]
mod network_tests;
mod opening;
mod playing;
mod questions;
mod saving;
#[cfg(test)]
mod study_tests;
#[cfg(test)]
mod tests;
mod timing;
mod travel;

pub use action::Action;
pub use computer::{Findings, Task};
pub use questions::Question;
pub use saving::Browser;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use gridstone::clock::Clock;
use gridstone::net::Turn;
use gridstone::opening::Opening;
use gridstone::record::Overrides;
use gridstone::{AnyPosition, Game, Move, Player};
use gridstone_files::Details;

use crate::choice::Choice;
use crate::options::Options;
use crate::remote::Remote;
use crate::sound::Cue;
use crate::study::Study;
use crate::{files, words};
use computer::Computer;

/// How often the network and a running clock are looked at.
const POLL: Duration = Duration::from_millis(15);

/// What came of the last action.
#[derive(Debug, PartialEq)]
pub enum Notice {
    News(String),
    Problem(String),
}

pub struct App {
    /// The game at the study's present node.
    pub game: Box<Game<AnyPosition>>,
    pub study: Study,
    /// What "New" starts.
    pub choice: Choice,
    pub computer: Computer,
    /// The opponent elsewhere. With one, the study is only a copy of the referee's.
    pub remote: Option<Remote>,
    pub notice: Option<Notice>,
    /// While there is one, the game waits for the answer.
    pub question: Option<Question>,
    pub cue: Option<Cue>,
    pub muted: bool,
    pub has_speaker: bool,
    pub has_quit: bool,
    pub browser: Option<Browser>,
    /// Where the keyboard would play.
    pub cursor: Option<Move>,
    pub shows_setup: bool,
    /// Over the network the client has these two.
    opening: Option<Opening>,
    clock: Option<Clock>,
    started: Instant,
    /// What the opened file has that the study has not.
    losses: Vec<&'static str>,
    save_as: Option<PathBuf>,
    /// Where new files go.
    directory: PathBuf,
    undo_limit: Option<usize>,
    unsaved: bool,
    /// Whether the player has stepped back to look, so that the computer and the clock wait.
    reviewing: bool,
    /// Whether the moves ahead were undone, so that another move replaces them.
    is_taking_back: bool,
    /// The turn of the referee's game when that was last copied.
    copied: Option<Turn>,
    /// What was last drawn of all that changes by itself.
    shown: String,
}

impl App {
    pub fn new(options: &Options) -> Result<App, String> {
        let game = gridstone_files::new_game();
        let strength = options.grade.map_or(options.level.into(), Into::into);
        let mut app = App {
            study: Study::of_other(&game)?,
            game,
            choice: options.choice()?,
            computer: Computer::new(options.computer, strength, options.seed()),
            remote: None,
            notice: None,
            question: None,
            cue: None,
            muted: options.mute,
            has_speaker: false,
            has_quit: false,
            browser: None,
            cursor: None,
            shows_setup: true,
            opening: None,
            clock: None,
            started: Instant::now(),
            losses: Vec::new(),
            save_as: options.save_as.clone(),
            directory: PathBuf::new(),
            undo_limit: options.undo_limit,
            unsaved: false,
            reviewing: false,
            is_taking_back: false,
            copied: None,
            shown: String::new(),
        };
        app.start(app.choice)?;
        if let Some(path) = &options.file {
            app.open(path, options.overrides())?;
        }
        app.consult_computer(Action::Computer(options.computer))?;
        app.remote = Remote::open(options, app.choice.terms()?)?;
        Ok(app)
    }

    pub fn act(&mut self, action: Action) {
        if self.read_clock() {
            return;
        }
        self.notice = None;
        let done = match (action, self.question.take()) {
            (Action::Cancel, Some(_)) => Ok(()),
            (Action::Confirm, Some(question)) => self.perform(question.action, true),
            _ => self.check(action).and_then(|()| {
                self.question = self.question_before(action);
                if self.question.is_some() { Ok(()) } else { self.perform(action, false) }
            }),
        };
        self.shows_setup &= !action.changes_history() || done.is_err();
        self.set_clock();
        self.report(done);
    }

    /// How long to wait for input before calling [`work`](Self::work).
    pub fn rest(&self) -> Duration {
        self.patience().min(if self.is_live() { POLL } else { Duration::MAX })
    }

    /// Whether a link or a clock can change the picture.
    fn is_live(&self) -> bool {
        self.remote.is_some() || self.clock.is_some_and(|clock| clock.is_running())
    }

    /// Lets the computer think, reads the clock, and takes what the network has brought. Returns whether that shows.
    pub fn work(&mut self) -> bool {
        let (has_flagged, task) = (self.read_clock(), self.computer.task);
        let has_thought = self.think();
        if has_thought && task == Some(Task::DeadStones) {
            self.suggest_marks();
        }
        let (has_news, has_ticked) = (self.listen(), self.is_live() && self.has_ticked());
        has_flagged || has_thought || has_news || has_ticked
    }

    /// Whether a time or the link reads otherwise than at the last call.
    fn has_ticked(&mut self) -> bool {
        let link = self
            .remote
            .as_ref()
            .map(|remote| (remote.client.stage(), &remote.outage, remote.grace(), remote.count_time()));
        let shown = format!("{link:?} {:?}", Player::BOTH.map(|player| self.time_left(player).map(text)));
        std::mem::replace(&mut self.shown, shown) != self.shown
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
        let refusal = |reason: String| match action.on_board() {
            Some(Move::Pass) => format!("cannot pass: {reason}"),
            Some(mv) if self.game.board().index_of(mv).is_none() => format!("cannot play there: {reason}"),
            _ => format!("cannot play {}: {reason}", self.name_of(action)),
        };
        match action {
            Action::Play(_) if self.prompt().is_some() => {
                return Err(refusal("the opening is not over".into()));
            }
            Action::Play(mv) => drop(self.game.preview(mv).map_err(text).map_err(refusal)?),
            Action::Take(step) => {
                self.opening().ok_or("there is no opening")?.check(step).map_err(text).map_err(refusal)?
            }
            Action::Start(choice) => drop(choice.terms()?),
            Action::Resign if self.game.standing().outcome().is_some() => {
                return Err("the game is over".into());
            }
            _ => {}
        }
        self.check_travel(action)
    }

    fn perform(&mut self, action: Action, confirmed: bool) -> Result<(), String> {
        if let Some(request) = self.request(action) {
            return self.ask_referee(request);
        }
        let mut looked = Ok(());
        match action {
            _ if action.changes_history() => self.change_history(action)?,
            Action::Undo => looked = self.undo(),
            Action::Redo => looked = self.redo(),
            Action::Step(_) | Action::Jump(_) | Action::Variation => looked = self.look(action),
            Action::Start(choice) => self.start(choice)?,
            Action::Computer(side) => self.computer.wanted = side,
            Action::Strength(strength) => self.computer.strength = strength,
            Action::Analyse => {
                self.computer.findings = self.computer.findings.is_none().then(Findings::default);
                self.shows_setup = false;
            }
            Action::Side(side) => self.remote.iter().for_each(|remote| remote.pick(side)),
            Action::Aim(mv) => {
                self.cursor = Some(mv);
                let name = self.game.board().move_name(mv);
                self.notice = Some(Notice::News(format!(
                    "On {name}. The arrows move, Enter plays, and Esc hides the cursor."
                )));
            }
            Action::Setup(shows_setup) => self.shows_setup = shows_setup,
            Action::Browse => self.browse(&self.directory.clone())?,
            Action::Select(index) => {
                self.browser
                    .iter_mut()
                    .for_each(|browser| browser.selected = index.min(browser.paths.len().saturating_sub(1)));
            }
            Action::Pick(index) => match self.picked(index).cloned().ok_or("there is no file here")? {
                folder if folder.is_dir() => self.browse(&folder)?,
                file => self.open(&file, Overrides::default())?,
            },
            Action::Save => self.save(confirmed)?,
            Action::Mute => self.toggle_sound(),
            Action::Quit => self.has_quit = true,
            Action::Cancel if self.browser.is_some() => self.browser = None,
            Action::Cancel => self.cursor = None,
            _ => {}
        }
        self.set_clock();
        self.consult_computer(action).and(looked)
    }

    /// What `player` is called, if that is known.
    pub fn name(&self, player: Player) -> Option<String> {
        self.study.name(player).or_else(|| Some(self.remote.as_ref()?.client.name(player)?.as_str().into()))
    }

    /// The side of the person at this window, if there is just one.
    pub fn you(&self) -> Option<Player> {
        self.remote.as_ref().map_or(self.computer.against(), Remote::side)
    }

    fn resigner(&self) -> Player {
        self.you().unwrap_or(self.actor())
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
        let terms = choice.terms()?;
        self.game.restart(&choice.position()?);
        self.study = files::study_of(&self.game, &Details::of_today(choice.clock))?;
        // The computer goes back to the colour that it began with.
        self.computer.wanted = self.computer.wanted.map(|colour| self.side_of(colour));
        self.opening = choice.opening.map(|rule| Opening::new(rule, &self.game)).transpose().map_err(text)?;
        self.clock = choice.clock.map(Clock::new).transpose().map_err(text)?;
        self.cursor.take_if(|&mut mv| self.game.board().index_of(mv).is_none());
        (self.choice, self.losses, self.copied) = (choice, Vec::new(), None);
        (self.unsaved, self.reviewing, self.is_taking_back) = (false, false, false);
        if let Some(remote) = &mut self.remote {
            remote.start_again(Some(terms).filter(|_| is_other));
            self.computer.findings = None;
        }
        Ok(())
    }
}

pub fn text(error: impl ToString) -> String {
    error.to_string()
}
