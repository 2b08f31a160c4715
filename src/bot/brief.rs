use super::Strength;

/// What [`Opponent::start_with`](super::Opponent::start_with) is asked to do.
///
/// ```
/// # use gridstone::bot::{Brief, Grade};
/// let mut brief = Brief::new(Grade::MAX, 7);
/// brief.remembers = true;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Brief {
    /// How well to play.
    pub strength: Strength,
    /// The same seed gives the same moves.
    pub seed: u64,
    /// How many [`candidates`](super::Opponent::candidates) are wanted, from 1 to
    /// [`MAX_CANDIDATES`](Self::MAX_CANDIDATES). Gomoku works longer for each; the other games rank all
    /// their moves anyway. Any other number counts as the nearest of these.
    pub candidates: u8,
    /// Whether to keep what the last search learned, if the game has gone on from there. That is stronger, but the
    /// answer then depends on the earlier searches. It takes a large memory, and Boxes keeps nothing.
    pub remembers: bool,
}

impl Brief {
    /// The most candidates that can be asked for.
    pub const MAX_CANDIDATES: u8 = 8;

    /// A fresh search for the best move.
    pub fn new(strength: impl Into<Strength>, seed: u64) -> Brief {
        Brief { strength: strength.into(), seed, candidates: 1, remembers: false }
    }
}
