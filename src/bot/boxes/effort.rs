//! How much work each grade is, and how the weak grades err.

use crate::bot::Strength;
use crate::bot::dice::Dice;
use crate::bot::strength::RUNGS;

const LEVELS: [u8; 5] = [7, 13, 16, 18, 20];
/// Work is stated for a board of this many cells. On a larger one a step takes longer, so there
/// are fewer.
const USUAL_CELLS: usize = 42;
/// What an assessment needs, for when the move is clear.
const RELAXED: [u32; 2] = [5_000, 30_000];
const UNLIMITED_WORK: u32 = 1 << 30;

/// For each grade: hundreds of units of work for simulations and in all, the horizon, and the moves in a hundred at
/// which it misses, lapses and is greedy.
#[rustfmt::skip]
static GRADES: [[u16; 6]; RUNGS] = [
    [0, 0, 0, 36, 80, 100],
    [0, 0, 0, 20, 72, 100],
    [0, 0, 0, 8, 66, 100],
    [0, 0, 0, 0, 60, 100],
    [0, 0, 0, 0, 41, 100],
    [0, 0, 0, 0, 25, 100],
    [0, 0, 0, 0, 12, 100],
    [0, 0, 0, 0, 5, 75],
    [0, 0, 0, 0, 3, 40],
    [0, 0, 0, 0, 2, 15],
    [0, 0, 0, 0, 1, 0],
    [1, 4, 3, 0, 0, 0],
    [3, 15, 6, 0, 0, 0],
    [7, 40, 9, 0, 0, 0],
    [18, 110, 11, 0, 0, 0],
    [50, 300, 14, 0, 0, 0],
    [140, 1000, 18, 0, 0, 0],
    [400, 3000, 22, 0, 0, 0],
    [1300, 11000, 25, 0, 0, 0],
    [4000, 40000, 28, 0, 0, 0],
    [40000, 0, 40, 0, 0, 0],
];

#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Effort {
    /// The work by which simulated games stop.
    pub(super) simulating: u32,
    /// The work by which the exact search gives up.
    pub(super) solving: u32,
    /// The most safe lines with which the exact search is worth trying.
    pub(super) horizon: u16,
    /// Whether it draws a line near the last one, without a thought for the long chains.
    pub(super) is_casual: bool,
    /// Whether, for this move, it does not see a box on offer.
    pub(super) misses: bool,
    /// Whether it does not see what its line gives away.
    pub(super) lapses: bool,
    /// Whether it does not think of a double-deal.
    pub(super) is_greedy: bool,
}

impl Effort {
    pub(super) const ZERO: Effort = Effort {
        simulating: 0,
        solving: 0,
        horizon: 0,
        is_casual: false,
        misses: false,
        lapses: false,
        is_greedy: false,
    };

    pub(super) fn of(strength: Strength, cells: usize, dice: &mut Dice) -> Effort {
        let [simulating, solving, horizon, misses, lapses, greed] =
            GRADES[usize::from(strength.rung(LEVELS) - 1).min(RUNGS - 1)];
        let scaled = |hundreds: u16| 100 * u32::from(hundreds) / (cells / USUAL_CELLS).max(1) as u32;
        Effort {
            simulating: scaled(simulating),
            solving: if strength == Strength::Unlimited { UNLIMITED_WORK } else { scaled(solving) },
            horizon,
            is_casual: lapses > 0,
            misses: dice.chance(misses.into()),
            lapses: dice.chance(lapses.into()),
            is_greedy: dice.chance(greed.into()),
        }
    }

    /// Cuts the work of a search whose move is clear, unless it is for analysis.
    pub(super) fn relax(&mut self) {
        if self.solving != UNLIMITED_WORK {
            (self.simulating, self.solving) = (self.simulating.min(RELAXED[0]), self.solving.min(RELAXED[1]));
        }
    }
}
