//! The computer: its moves, hints, analysis and suggested dead stones. It thinks in slices between inputs.

use std::time::{Duration, Instant};

use gridstone::bot::{self, Brief, Candidate, Level, Opponent, Plan, Strength};
use gridstone::{AnyPosition, Move, Player, Point, Standing};

use super::{Action, App, Notice, text};
use crate::words::counted;

const MEMORY_BYTES: usize = 32 << 20;
/// A few milliseconds of work.
const SLICE: u32 = 5_000;
/// An instant reply would hide what the player's own move did.
const LEAST_PAUSE: Duration = Duration::from_millis(350);
/// How often the analysis is shown anew.
const REPORTS: Duration = Duration::from_millis(300);
const CANDIDATES: u8 = 5;
/// It shares its time as if it had so many moves to make.
const MOVES_AHEAD: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Move,
    Hint,
    DeadStones,
    Analysis,
}

/// What the analysis has found so far.
#[derive(Default)]
pub struct Findings {
    pub candidates: Vec<Candidate>,
    /// Go: from 1,000 for Black to -1,000 for White.
    pub ownership: Vec<(Point, i16)>,
    pub forced_win: Option<Player>,
}

pub struct Computer {
    pub strength: Strength,
    pub task: Option<Task>,
    /// The move that it suggests in this position.
    pub hint: Option<Move>,
    /// While the analysis is on.
    pub findings: Option<Findings>,
    /// The side that it is to play.
    pub(super) wanted: Option<Player>,
    opponent: Opponent<AnyPosition, Vec<u32>>,
    /// In an opening this takes the place of a search.
    plan: Option<Plan>,
    is_done: bool,
    seed: u64,
    /// When it next shows something, and when its clock wants a move.
    due: Instant,
    deadline: Option<Instant>,
}

impl Computer {
    pub(super) fn new(wanted: Option<Player>, strength: Strength, seed: u64) -> Computer {
        let opponent = Opponent::new(vec![0; bot::words(MEMORY_BYTES)]);
        let (task, hint, findings, plan, is_done, deadline) = Default::default();
        Computer {
            strength,
            task,
            hint,
            findings,
            wanted,
            opponent,
            plan,
            is_done,
            seed,
            due: Instant::now(),
            deadline,
        }
    }

    pub fn side(&self) -> Option<Player> {
        self.wanted
    }

    /// The person's side, if there is just one person.
    pub fn against(&self) -> Option<Player> {
        self.side().map(Player::opponent)
    }

    /// A plan has no grades.
    fn level(&self) -> Level {
        match self.strength {
            Strength::Level(level) => level,
            Strength::Grade(grade) => Level::new(grade.number().div_ceil(4)).unwrap_or(Level::MAX),
            _ => Level::MAX,
        }
    }
}

impl App {
    pub(super) fn check_computer(&self, action: Action) -> Result<(), String> {
        match (action, self.computer.task) {
            (Action::Play(_) | Action::Take(_) | Action::Hint, Some(Task::Move)) => {
                Err("it is the computer's turn".into())
            }
            (Action::Accept, Some(Task::DeadStones)) => Err("the dead stones are not found yet".into()),
            (Action::Hint, _) if self.game.standing().outcome().is_some() => Err("the game is over".into()),
            _ => Ok(()),
        }
    }

    /// Drops what the computer was doing, and starts what `action` has made due.
    pub(super) fn consult_computer(&mut self, action: Action) -> Result<(), String> {
        if action.leaves_the_game() {
            return Ok(());
        }
        let (opening, actor) = (self.opening().copied().filter(|_| self.prompt().is_some()), self.actor());
        let share = self.clock.map(|clock| clock.share(self.side_of(actor), MOVES_AHEAD, self.now()));
        let (computer, game) = (&mut self.computer, &*self.game);
        let task = match (action, game.standing()) {
            (Action::Play(_), Standing::Counting) if !self.study.is_at_end() => None,
            (Action::Play(_) | Action::Hint, Standing::Counting) => Some(Task::DeadStones),
            (Action::Hint, _) => Some(Task::Hint),
            (_, Standing::Playing) if computer.side() == Some(actor) && !self.reviewing => Some(Task::Move),
            (_, Standing::Playing) if computer.findings.is_some() && opening.is_none() => {
                Some(Task::Analysis)
            }
            _ => None,
        };
        (computer.task, computer.hint, computer.plan, computer.is_done) = (None, None, None, false);
        (computer.due, computer.deadline) = (Instant::now(), None);
        computer.findings.iter_mut().for_each(|findings| *findings = Findings::default());
        computer.seed = computer.seed.wrapping_add((task.is_some() && task != Some(Task::Analysis)).into());
        let mut brief = Brief::new(Level::MAX, computer.seed);
        match task {
            None => return Ok(()),
            Some(Task::Move) => {
                let time = share.map(|share| Duration::from_millis(share.into()) / 2);
                computer.deadline = time.map(|time| computer.due + time);
                computer.due += LEAST_PAUSE.min(time.unwrap_or(LEAST_PAUSE));
                (brief.strength, brief.remembers) = (computer.strength, true);
            }
            Some(Task::Analysis) => (brief.strength, brief.candidates) = (Strength::Unlimited, CANDIDATES),
            _ => {}
        }
        match opening {
            Some(opening) => {
                let level = if task == Some(Task::Move) { computer.level() } else { Level::MAX };
                computer.plan = Some(Plan::new(&opening, game, level, computer.seed).map_err(text)?);
            }
            None if task == Some(Task::DeadStones) => {
                computer.opponent.start_dead_stones(game, computer.seed).map_err(text)?
            }
            None => computer.opponent.start_with(game, &brief).map_err(text)?,
        }
        computer.task = task;
        Ok(())
    }

    /// How long to wait for input before calling [`think`](Self::think).
    pub fn patience(&self) -> Duration {
        if self.computer.task.is_none() || self.question.is_some() {
            Duration::MAX
        } else if self.computer.is_done {
            self.computer.due.saturating_duration_since(Instant::now())
        } else {
            Duration::ZERO
        }
    }

    /// Does one slice of work. Returns whether there is something new to show.
    pub fn think(&mut self) -> bool {
        if !self.patience().is_zero() {
            return false;
        }
        let Computer { plan, opponent, is_done, deadline, .. } = &mut self.computer;
        *is_done = *is_done
            || match plan {
                Some(plan) => plan.think(opponent, SLICE).unwrap_or(true),
                None => opponent.think_large(SLICE),
            }
            || deadline.is_some_and(|deadline| deadline <= Instant::now());
        if self.computer.due > Instant::now() {
            return false;
        }
        if self.computer.task == Some(Task::Analysis) {
            self.note_findings();
            return true;
        }
        if self.computer.is_done {
            self.notice = None;
            let finished = self.finish_task();
            self.report(finished);
            return true;
        }
        false
    }

    fn note_findings(&mut self) {
        let (computer, points) = (&mut self.computer, self.game.board().size().points());
        computer.findings = Some(Findings {
            candidates: computer.opponent.candidates().take(CANDIDATES.into()).collect(),
            ownership: points
                .into_iter()
                .filter_map(|point| Some((point, computer.opponent.ownership(point)?)))
                .collect(),
            forced_win: computer.opponent.forced_win().map(|win| win.player),
        });
        computer.due = Instant::now() + REPORTS;
        computer.task.take_if(|_| computer.is_done);
    }

    fn finish_task(&mut self) -> Result<(), String> {
        let opponent = &self.computer.opponent;
        let actions = match &self.computer.plan {
            Some(plan) => Vec::from_iter(plan.steps().map(Action::Take)),
            None => Vec::from_iter(opponent.best_move().map(Action::Play)),
        };
        let news = match (self.computer.task.take(), actions.first()) {
            (Some(Task::DeadStones), _) => {
                let dead = opponent.dead_stones().copied().unwrap_or_default();
                self.game.set_dead(&dead).map_err(text)?;
                self.study.keep_marks(&self.game);
                format!("Found {}. Click a chain to change it.", counted(dead.len() as u32, "dead stone"))
            }
            (_, None) => return Err("there is no legal move".into()),
            (Some(Task::Hint), Some(&best)) => {
                self.computer.hint = best.on_board();
                format!("Hint: {}.", self.name_of(best))
            }
            _ => {
                // A move of its own is nothing that the player would miss.
                let unsaved = self.unsaved;
                let played = actions.into_iter().try_for_each(|action| self.perform(action, false));
                self.unsaved = unsaved;
                return played;
            }
        };
        self.notice = Some(Notice::News(news));
        Ok(())
    }
}
