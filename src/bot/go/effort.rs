//! How much work each level and the search for dead stones are.

use super::ownership::MAX_PLAYOUTS;
use crate::bot::Level;

#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Effort {
    /// The units of work for the tree, after the survey.
    pub(super) work: u32,
    /// The simulations that find out who owns what.
    pub(super) survey: u16,
    /// Whether the tree is large enough to tell a needed move in settled territory from luck.
    pub(super) doubts_survey: bool,
}

impl Effort {
    pub(super) const ZERO: Effort = Effort { work: 0, survey: 0, doubts_survey: false };
    pub(super) const DEAD_STONES: Effort = Effort { survey: MAX_PLAYOUTS, ..Effort::ZERO };

    pub(super) const fn of(level: Level) -> Effort {
        let (work, survey) = match level.number() {
            1 => (3_000, 16),
            2 => (20_000, 32),
            3 => (120_000, 64),
            4 => (650_000, 128),
            _ => (4_000_000, 256),
        };
        Effort { work, survey, doubts_survey: level.number() >= 4 }
    }
}
