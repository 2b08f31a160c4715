//! The computer: its moves, hints and suggested dead stones. It thinks in slices between inputs.

use std::time::{Duration, Instant};

use gridstone::bot::{self, Brief, Level, Opponent, Strength};
use gridstone::{AnyPosition, Move, Player, Standing};

use super::{Action, App, Notice, text};
use crate::words::counted;

const MEMORY_BYTES: usize = 32 << 20;
/// A few milliseconds of work.
const SLICE: u32 = 5_000;
/// An instant reply would hide what the player's own move did.
const LEAST_PAUSE: Duration = Duration::from_millis(350);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Move,
    Hint,
    DeadStones,
}

pub struct Computer {
    pub strength: Strength,
    pub task: Option<Task>,
    /// The move that it suggests in this position.
    pub hint: Option<Move>,
    /// The side that it is to play.
    pub(super) wanted: Option<Player>,
    opponent: Opponent<AnyPosition, Vec<u32>>,
    seed: u64,
    due: Instant,
}

impl Computer {
    pub(super) fn new(wanted: Option<Player>, strength: Strength, seed: u64) -> Computer {
        let opponent = Opponent::new(vec![0; bot::words(MEMORY_BYTES)]);
        Computer { strength, task: None, hint: None, wanted, opponent, seed, due: Instant::now() }
    }

    pub fn side(&self) -> Option<Player> {
        self.wanted
    }

    /// The person's side, if there is just one person.
    pub fn against(&self) -> Option<Player> {
        self.side().map(Player::opponent)
    }
}

impl App {
    pub(super) fn check_computer(&self, action: Action) -> Result<(), String> {
        match (action, self.computer.task) {
            (Action::Play(_) | Action::Hint, Some(Task::Move)) => Err("it is the computer's turn".into()),
            (Action::Accept, Some(Task::DeadStones)) => Err("the dead stones are not found yet".into()),
            (Action::Hint, _) if self.game.standing().outcome().is_some() => Err("the game is over".into()),
            // Marking stones would forget what comes after the count.
            (Action::Hint, _) if self.game.standing() == Standing::Counting && !self.is_at_end() => {
                Err("the game went on from here".into())
            }
            _ => Ok(()),
        }
    }

    /// Drops what the computer was doing, and starts what `action` has made due.
    pub(super) fn consult_computer(&mut self, action: Action) -> Result<(), String> {
        let (computer, game) = (&mut self.computer, &*self.game);
        let is_its_turn = computer.side() == Some(game.to_move()) && !self.reviewing;
        let task = match (action, game.standing()) {
            (Action::Save | Action::Mute | Action::Quit | Action::Confirm | Action::Cancel, _) => {
                return Ok(());
            }
            (Action::Play(_) | Action::Hint, Standing::Counting) => Some(Task::DeadStones),
            (Action::Hint, _) => Some(Task::Hint),
            (_, Standing::Playing) if is_its_turn => Some(Task::Move),
            _ => None,
        };
        (computer.task, computer.hint, computer.due) = (None, None, Instant::now());
        computer.seed = computer.seed.wrapping_add(task.is_some().into());
        let started = match task {
            Some(Task::Move) => {
                computer.due += LEAST_PAUSE;
                let mut brief = Brief::new(computer.strength, computer.seed);
                brief.remembers = true;
                computer.opponent.start_with(game, &brief)
            }
            Some(Task::Hint) => computer.opponent.start(game, Level::MAX, computer.seed),
            Some(Task::DeadStones) => computer.opponent.start_dead_stones(game, computer.seed),
            None => Ok(()),
        };
        started.map(|()| computer.task = task).map_err(text)
    }

    /// How long to wait for input before calling [`think`](Self::think).
    pub fn patience(&self) -> Duration {
        if self.computer.task.is_none() || self.question.is_some() {
            Duration::MAX
        } else if self.computer.opponent.is_done() {
            self.computer.due.saturating_duration_since(Instant::now())
        } else {
            Duration::ZERO
        }
    }

    /// Does one slice of work. Returns whether that finished a task.
    pub fn think(&mut self) -> bool {
        if !self.patience().is_zero()
            || !self.computer.opponent.think_large(SLICE)
            || !self.patience().is_zero()
        {
            return false;
        }
        self.notice = None;
        let finished = self.finish_task();
        self.report(finished);
        true
    }

    fn finish_task(&mut self) -> Result<(), String> {
        let opponent = &self.computer.opponent;
        let best = opponent.best_move().ok_or("there is no legal move");
        let news = match self.computer.task.take() {
            Some(Task::DeadStones) => {
                let dead = opponent.dead_stones().copied().unwrap_or_default();
                self.game.set_dead(&dead).map_err(text)?;
                format!("Found {}. Click a chain to change it.", counted(dead.len() as u32, "dead stone"))
            }
            Some(Task::Hint) => {
                self.computer.hint = Some(best?);
                format!("Hint: {}.", self.game.board().move_name(best?))
            }
            _ => {
                // A move of its own is nothing that the player would miss.
                let unsaved = self.unsaved;
                let played = self.perform(Action::Play(best?), false);
                self.unsaved = unsaved;
                return played;
            }
        };
        self.notice = Some(Notice::News(news));
        Ok(())
    }
}
