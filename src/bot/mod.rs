//! A computer opponent for each game, which also explains a position and in Go suggests dead stones.
//!
//! An [`Opponent`] works in memory that you give it, and in slices as short as you like.
//!
//! ```
//! use gridstone::bot::{self, FixedOpponent, Level};
//! use gridstone::{FixedGame, Go, Size, go::Rules};
//!
//! let mut game = FixedGame::<Go, 256>::new(Go::new(Size::square(9), Rules::CHINESE)?);
//! let mut opponent = FixedOpponent::<Go, { bot::words(4096) }>::default();
//! opponent.start(&game, Level::MIN, 7)?;
//! while !opponent.think(100) {
//!     // Draw a frame, or feed the watchdog.
//! }
//! game.play(opponent.best_move().unwrap())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assessment;
mod boxes;
mod brief;
mod candidate;
mod dice;
mod error;
mod go;
mod gomoku;
mod opponent;
mod plan;
mod search;
mod strength;

pub use assessment::Assessment;
pub use brief::Brief;
pub use candidate::Candidate;
pub use error::StartError;
pub use gomoku::{ForcedWin, Threat};
pub use opponent::{FixedOpponent, MIN_BYTES, Opponent, words};
pub use plan::Plan;
pub use strength::{Grade, Level, Strength};
