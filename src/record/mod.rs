//! Games as bytes: SGF, Piskvork's `.psq`, the text record and the compact save.
//!
//! [`read`] takes any of them. [`write_sgf`], [`write_text`] and [`Game::save`] each write one, and
//! [`write()`] whichever is asked for.
//! Nothing here allocates or recurses.
//!
//! ```
//! use gridstone::{FixedGame, Go, record};
//!
//! let mut game = FixedGame::<Go, 512>::default();
//! for record in record::read(b"(;SZ[9];B[ee];W[cc])") {
//!     record?.replay(&mut game)?;
//!     assert_eq!(game.moves(), 2);
//! }
//! let mut text = String::new();
//! record::write_text(&game, &mut text)?;
//! assert_eq!(text, "go 9x9 japanese\nkomi 0\nE5 C7\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod by_format;
mod error;
mod format;
mod marks;
mod options;
mod psq;
mod reader;
mod replay;
mod result;
mod save;
mod sgf;
mod source;
mod text;
mod writer;

pub use by_format::write;
pub use error::{Location, Problem, ReadError, Warning};
pub use format::Format;
pub use options::Overrides;
pub use reader::{Reader, Record, identify, read};
pub use replay::{Illegal, ReplayError};
pub use save::{LoadError, SAVE_VERSION, save_bound};
pub use sgf::{Note, Property, Topic, write_sgf};
pub use text::write_text;
pub use writer::{Buffer, WriteError};

pub(crate) use options::{changed_options, option_named, set_option};
pub(crate) use save::{Checksummed, crc32};

#[cfg(doc)]
use crate::Game;
