//! How much work each grade is, and how the weak grades err.

use super::frame::PLY;
use crate::bot::Strength;
use crate::bot::dice::Dice;
use crate::bot::strength::{LAST_CARELESS_GRADE, RUNGS};

const LEVELS: [u8; 5] = [9, 11, 15, 18, 20];
const FIRST_GRADE_THAT_SEES_FORKS: u8 = 11;
const UNLIMITED_WORK: u32 = 1 << 28;

/// For each grade: hundreds of units of work, thousands of words, the plies, the blur, the pull, and the moves in a
/// hundred at which it overlooks. The steps of work grow towards the top, where many games are drawn.
#[rustfmt::skip]
static GRADES: [[u16; 6]; RUNGS] = [
    [5, 0, 0, 4000, 1200, 90],
    [5, 0, 0, 1400, 300, 72],
    [5, 0, 0, 750, 120, 52],
    [5, 0, 0, 700, 70, 55],
    [5, 0, 0, 430, 45, 34],
    [5, 0, 0, 290, 28, 19],
    [5, 0, 0, 190, 16, 9],
    [5, 0, 0, 100, 8, 2],
    [5, 0, 1, 300, 0, 0],
    [10, 0, 2, 200, 0, 0],
    [20, 0, 3, 60, 0, 0],
    [30, 64, 30, 40, 0, 0],
    [50, 64, 30, 30, 0, 0],
    [90, 320, 30, 20, 0, 0],
    [200, 320, 30, 10, 0, 0],
    [350, 360, 30, 8, 0, 0],
    [700, 360, 30, 6, 0, 0],
    [2000, 420, 30, 4, 0, 0],
    [6000, 560, 30, 4, 0, 0],
    [30000, 1340, 30, 4, 0, 0],
    [0, 4500, 30, 4, 0, 0],
];

#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Effort {
    /// The units of work for the search, after the board and the memory are ready.
    pub(super) work: u32,
    /// The most memory that is worth clearing for it.
    pub(super) words: u32,
    /// The most that a position is misjudged by on purpose, or with no depth a move. It also makes seeds differ.
    pub(super) blur: u16,
    /// What each step from the last move takes from the urgency of a move.
    pub(super) pull: u16,
    /// With none, it plays the move that looks most urgent.
    pub(super) depth: i8,
    /// Whether it sees double threats and series of fours that lie past its depth.
    pub(super) sees_forks: bool,
    /// Whether it fails, for this move, to look at the other player's lines.
    pub(super) overlooks: bool,
    /// Whether it then misses even a five.
    pub(super) is_careless: bool,
}

impl Effort {
    pub(super) const ZERO: Effort = Effort {
        work: 0,
        words: 0,
        blur: 0,
        pull: 0,
        depth: 0,
        sees_forks: false,
        overlooks: false,
        is_careless: false,
    };

    /// Each candidate after the first adds half the work.
    pub(super) fn of(strength: Strength, candidates: u8, dice: &mut Dice) -> Effort {
        let grade = strength.rung(LEVELS);
        let [work, words, plies, blur, pull, overlooks] = GRADES[usize::from(grade - 1).min(RUNGS - 1)];
        Effort {
            work: if strength == Strength::Unlimited {
                UNLIMITED_WORK
            } else {
                50 * u32::from(work) * (1 + u32::from(candidates))
            },
            words: (1000 * u32::from(words)).max(256),
            blur,
            pull,
            depth: plies as i8 * PLY,
            sees_forks: grade >= FIRST_GRADE_THAT_SEES_FORKS,
            overlooks: dice.chance(overlooks.into()),
            is_careless: grade <= LAST_CARELESS_GRADE,
        }
    }
}
