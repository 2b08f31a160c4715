//! How much work each level is.

use super::frame::PLY;
use crate::bot::Level;

#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Effort {
    /// The units of work for the search, after the board and the memory are ready.
    pub(super) work: u32,
    /// The most memory that is worth clearing for it.
    pub(super) words: u32,
    /// The most that a position is misjudged by on purpose. It also makes seeds differ.
    pub(super) blur: u16,
    pub(super) depth: i8,
    /// Whether it sees double threats and series of fours that lie past its depth.
    pub(super) sees_forks: bool,
}

impl Effort {
    pub(super) const ZERO: Effort = Effort { work: 0, words: 0, blur: 0, depth: 0, sees_forks: false };

    pub(super) const fn of(level: Level) -> Effort {
        let (work, words, blur, plies) = match level.number() {
            1 => (500, 256, 400, 1),
            2 => (2_000, 256, 60, 3),
            3 => (20_000, 320_000, 10, 30),
            4 => (200_000, 420_000, 4, 30),
            _ => (3_000_000, 1_340_000, 4, 30),
        };
        Effort { work, words, blur, depth: plies * PLY, sees_forks: level.number() >= 2 }
    }
}
