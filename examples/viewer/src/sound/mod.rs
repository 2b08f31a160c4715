//! Which sound goes with what. Only the `sound` feature makes any.

#[cfg(feature = "sound")]
mod speaker;
#[cfg(feature = "sound")]
mod synth;

#[cfg(feature = "sound")]
pub use speaker::Speaker;

use gridstone::{Outcome, Player, Report};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Move,
    /// Your capture or box.
    Gain,
    /// The opponent's.
    Setback,
    Win,
    Loss,
    Draw,
}

/// `you` is `None` when two people share the window. Then captures sound as Black hears them, and
/// either player's win is a win.
impl Cue {
    pub fn of_move(report: &Report, you: Option<Player>) -> Cue {
        let gainer = if !report.self_captured().is_empty() {
            !report.player
        } else if !report.captured().is_empty() || !report.completed().is_empty() {
            report.player
        } else {
            return Cue::Move;
        };
        if gainer == you.unwrap_or(Player::Black) { Cue::Gain } else { Cue::Setback }
    }

    pub fn of_outcome(outcome: Outcome, you: Option<Player>) -> Cue {
        match outcome.winner {
            None => Cue::Draw,
            Some(winner) if you == Some(!winner) => Cue::Loss,
            Some(_) => Cue::Win,
        }
    }
}

/// Without the feature there is never a speaker.
#[cfg(not(feature = "sound"))]
pub enum Speaker {}

#[cfg(not(feature = "sound"))]
impl Speaker {
    pub fn open() -> Option<Speaker> {
        None
    }

    pub fn play(&self, _: Option<Cue>, _: bool) {
        match *self {}
    }
}
