//! From what a physical board senses to a move of Go or Gomoku.
//!
//! A [`Watcher`] takes raw readings, and plays the moves. The [`Tracker`] beneath it explains one clean reading:
//!
//! ```
//! use gridstone::sensor::{Reading, Tracker, Verdict};
//! use gridstone::{FixedGame, Gomoku, Move, PointSet};
//!
//! let mut game = FixedGame::<Gomoku, 225>::default();
//! let mut tracker = Tracker::new();
//! let rows = [0, 0, 0b1000]; // From the sensors: one stone, in column 3 of row 2.
//! let advice = tracker.sense(&game, Reading::Stones(&PointSet::from_rows(&rows)));
//! assert_eq!(advice.verdict, Verdict::Move(Move::place(3, 2)));
//! if let Verdict::Move(mv) = advice.verdict {
//!     game.play(mv)?;
//! }
//! # Ok::<(), gridstone::Refusal>(())
//! ```

mod advice;
mod explain;
mod tracker;
mod watcher;

pub use advice::{Advice, Fault, Reading, Verdict};
pub use tracker::Tracker;
pub use watcher::{Settings, Watcher};
