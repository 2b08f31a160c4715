//! How much work each grade and the search for dead stones are, and how the weak grades err.

use super::ownership::MAX_PLAYOUTS;
use crate::bot::Strength;
use crate::bot::dice::Dice;
use crate::bot::strength::{LAST_CARELESS_GRADE, RUNGS};
use crate::grid::Size;

const LEVELS: [u8; 5] = [11, 13, 15, 17, 20];
/// From this grade on, the tree is large enough to tell a needed move in settled territory from luck.
const FIRST_DOUBTING_GRADE: u8 = 17;

/// For each grade: thousands of units of work on 9x9 and on 19x19, the simulations of the survey, the blur, the
/// pull, and the moves in a hundred at which it overlooks.
#[rustfmt::skip]
static GRADES: [[u16; 6]; RUNGS] = [
    [0, 0, 16, 1500, 200, 100],
    [0, 0, 16, 1200, 130, 90],
    [0, 0, 16, 900, 90, 80],
    [0, 0, 16, 700, 60, 65],
    [0, 0, 16, 500, 40, 50],
    [0, 0, 16, 380, 28, 40],
    [0, 0, 16, 280, 20, 30],
    [0, 0, 16, 200, 12, 20],
    [0, 0, 16, 130, 6, 10],
    [0, 0, 16, 60, 2, 4],
    [3, 3, 16, 16, 0, 0],
    [8, 8, 24, 16, 0, 0],
    [20, 20, 32, 16, 0, 0],
    [50, 80, 48, 16, 0, 0],
    [120, 300, 64, 16, 0, 0],
    [280, 800, 96, 16, 0, 0],
    [650, 2000, 128, 16, 0, 0],
    [1200, 3000, 160, 16, 0, 0],
    [2200, 4200, 192, 16, 0, 0],
    [4000, 6000, 256, 16, 0, 0],
    [0, 0, 256, 16, 0, 0],
];

#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Effort {
    /// The units of work for the tree, after the survey. With none, it plays the move with the most appeal.
    pub(super) work: u32,
    /// The simulations that find out who owns what.
    pub(super) survey: u16,
    /// The most that chance adds to the appeal of a move at the root.
    pub(super) blur: u16,
    /// What each step from the last move takes from that appeal.
    pub(super) pull: u8,
    /// Whether it fails, for this move, to see which chains are short of liberties.
    pub(super) overlooks: bool,
    /// Whether it may throw stones away.
    pub(super) is_careless: bool,
    /// Whether it looks at moves in settled territory too.
    pub(super) doubts_survey: bool,
}

impl Effort {
    pub(super) const ZERO: Effort = Effort {
        work: 0,
        survey: 0,
        blur: 0,
        pull: 0,
        overlooks: false,
        is_careless: false,
        doubts_survey: false,
    };
    pub(super) const DEAD_STONES: Effort = Effort { survey: MAX_PLAYOUTS, ..Effort::ZERO };

    pub(super) fn of(strength: Strength, size: Size, dice: &mut Dice) -> Effort {
        let grade = strength.rung(LEVELS);
        let [small, large, survey, blur, pull, overlooks] = GRADES[usize::from(grade - 1).min(RUNGS - 1)];
        let between = u32::from(large - small) * size.area().saturating_sub(9 * 9) as u32 / (19 * 19 - 9 * 9);
        Effort {
            work: if strength == Strength::Unlimited {
                i32::MAX as u32
            } else {
                1000 * (u32::from(small) + between)
            },
            survey,
            blur,
            pull: pull as u8,
            overlooks: dice.chance(overlooks.into()),
            is_careless: grade <= LAST_CARELESS_GRADE,
            doubts_survey: grade >= FIRST_DOUBTING_GRADE,
        }
    }
}
