//! The compact save. `docs/save-format.md` specifies its bytes.

mod beside;
mod error;
mod journal;
mod layout;
mod load;
mod write;

pub use error::LoadError;
pub use journal::{Flash, Journal, JournalError};

pub(crate) use layout::{Checksummed, crc32};

pub(super) use layout::is_save;
pub(super) use load::next_game;

/// The latest version of the save format. This library reads that and all earlier ones, and writes the
/// earliest that can hold a game.
pub const SAVE_VERSION: u8 = 2;

/// The most bytes that the save of a game with this capacity of history can take.
///
/// ```
/// use gridstone::{FixedGame, Go, Move, record::save_bound};
///
/// let mut game = FixedGame::<Go, 512>::default();
/// game.play(Move::place(3, 3))?;
/// let mut flash = [0xff; save_bound(512)];
/// game.save(&mut flash)?;
///
/// let mut loaded = FixedGame::<Go, 512>::default();
/// loaded.load(&flash)?;
/// assert_eq!(loaded, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub const fn save_bound(capacity: usize) -> usize {
    const _: () = assert!(layout::MOST_BYTES_BESIDE_STEPS <= 256);
    capacity.saturating_mul(2).saturating_add(256)
}
