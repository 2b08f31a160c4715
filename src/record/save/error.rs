use core::fmt;

use super::SAVE_VERSION;
use crate::GameKind;

/// Why a save or a record was not loaded. The game in memory is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoadError {
    /// The bytes do not start as a save does. Erased flash gives this.
    NotASave,
    /// The save has this version, which is later than this library.
    NewerVersion(u8),
    /// The save ends too soon.
    Truncated,
    /// The checksum is wrong, or the content is no game.
    Damaged,
    /// It holds this game, and the game in memory is of another.
    OtherGame(GameKind),
    /// The game in memory has too small a history.
    HistoryTooSmall {
        /// The capacity that would do.
        needed: usize,
    },
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LoadError::NotASave => f.write_str("this is not a save"),
            LoadError::NewerVersion(version) => {
                write!(f, "the save has version {version}, and this library reads up to {SAVE_VERSION}")
            }
            LoadError::Truncated => f.write_str("the save is cut short"),
            LoadError::Damaged => f.write_str("the save is damaged"),
            LoadError::OtherGame(game) => write!(f, "this is a game of {game}"),
            LoadError::HistoryTooSmall { needed } => {
                write!(f, "the game needs a history of {needed} entries")
            }
        }
    }
}

impl core::error::Error for LoadError {}
