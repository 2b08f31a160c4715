//! What each level does.

use crate::bot::Level;

/// Work is stated for a board of this many cells. On a larger one a step takes longer, so there
/// are fewer.
const USUAL_CELLS: usize = 42;

#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Effort {
    /// The work by which simulated games stop.
    pub(super) simulating: u32,
    /// The work by which the exact search gives up.
    pub(super) solving: u32,
    /// The most safe lines with which the exact search is worth trying.
    pub(super) horizon: u16,
    /// Out of a hundred moves, how many are any line at all. Such a player never double-deals.
    pub(super) lapses: u16,
}

impl Effort {
    pub(super) const ZERO: Effort = Effort { simulating: 0, solving: 0, horizon: 0, lapses: 0 };

    pub(super) fn of(level: Level, cells: usize) -> Effort {
        let (simulating, solving, horizon, lapses): (u32, u32, u16, u16) = match level.number() {
            1 => (0, 0, 0, 12),
            2 => (300, 1_500, 6, 0),
            3 => (5_000, 30_000, 14, 0),
            4 => (40_000, 300_000, 22, 0),
            _ => (400_000, 4_000_000, 28, 0),
        };
        let scale = (cells / USUAL_CELLS).max(1) as u32;
        Effort { simulating: simulating / scale, solving: solving / scale, horizon, lapses }
    }

    /// Cuts it to what an assessment needs, for when the move is clear.
    pub(super) fn relax(&mut self) {
        (self.simulating, self.solving) = (self.simulating.min(5_000), self.solving.min(30_000));
    }
}
