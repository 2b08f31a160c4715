//! What a stone on an empty point would make on its four lines together, and what that is worth.

use super::shape::{FIVE, FOUR, OPEN_FOUR, OPEN_THREE, OPEN_TWO, OVERLINE, Shape, THREE, TWO_FOURS};
use super::weights::PAIRS;

/// The shapes that one player's stone on a point would make, on each of its four lines.
///
/// ```text
///  15    12 11      8 7      4 3   0
/// +--------+---------+--------+-----+
/// | rising | falling | column | row |
/// +--------+---------+--------+-----+
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub(super) struct Cross(pub(super) u16);

impl Cross {
    pub(super) const COUNT: usize = 1 << 16;

    pub(super) fn shape(self, direction: usize) -> Shape {
        (self.0 >> (4 * (direction % 4))) as u8 & 15
    }

    pub(super) fn with(self, direction: usize, shape: Shape) -> Cross {
        let shift = 4 * (direction % 4);
        Cross(self.0 & !(15 << shift) | u16::from(shape) << shift)
    }

    /// The rows of [`PAIRS`] for each two of its lines.
    pub(super) fn pairs(self) -> [u8; 6] {
        let shape = |direction| self.shape(direction).min(OPEN_FOUR);
        let (a, b, c, d) = (shape(0), shape(1), shape(2), shape(3));
        [pair(a, b), pair(a, c), pair(a, d), pair(b, c), pair(b, d), pair(c, d)]
    }
}

fn pair(first: Shape, second: Shape) -> u8 {
    let (low, high) = if first < second { (first, second) } else { (second, first) };
    high * (high + 1) / 2 + low
}

/// From the weakest to the strongest.
pub(super) type Threat = u8;

pub(super) const NO_THREAT: Threat = 0;
pub(super) const DOUBLE_THREE: Threat = 1;
pub(super) const LONE_FOUR: Threat = 2;
/// A four that also adds to another line.
pub(super) const BUILDING_FOUR: Threat = 3;
pub(super) const FOUR_THREE: Threat = 4;
/// An open four, or two fours.
pub(super) const DOUBLE_FOUR: Threat = 5;
pub(super) const WIN: Threat = 6;
pub(super) const THREATS: usize = 8;

/// What a point offers one player. It is two words, so that the caller's memory can hold it. The bit
/// `filled` is always set, which tells it from an unused place in the cache.
///
/// ```text
///  31              16 15               0
/// +------------------+------------------+
/// | worth if waiting | worth if to move |  word 0
/// +------------------+------------------+
///  31    20 19      8 7  5    4         3     2      0
/// +--------+---------+----+--------+---------+--------+
/// | attack | defence |    | filled | suspect | threat |  word 1
/// +--------+---------+----+--------+---------+--------+
/// ```
#[derive(Clone, Copy)]
pub(super) struct Prospect(pub(super) [u32; 2]);

/// Attack and defence are *urgencies*, which order the moves. They are stored as their distance above
/// this.
const LEAST_URGENCY: i32 = -1024;
const SUSPECT: u32 = 1 << 3;
const FILLED: u32 = 1 << 4;

impl Prospect {
    pub(super) const WORTHLESS: Prospect =
        Prospect([0, (-LEAST_URGENCY as u32) << 20 | (-LEAST_URGENCY as u32) << 8 | FILLED]);

    #[inline(never)]
    pub(super) fn of(cross: Cross) -> Prospect {
        let (mut moving, mut waiting, mut attack, mut defence) = (0, 0, 0, 0);
        for &pair in &cross.pairs() {
            let Some(weights) = PAIRS.get(usize::from(pair)) else { continue };
            moving += i32::from(weights[0]);
            waiting += i32::from(weights[1]);
            attack += i32::from(weights[2]);
            defence += i32::from(weights[3]);
        }
        let worth = |sum: i32| u32::from(sum.clamp(i16::MIN.into(), i16::MAX.into()) as u16);
        let urgency = |sum: i32| (sum - LEAST_URGENCY).clamp(0, 0xfff) as u32;
        Prospect([
            worth(moving) | worth(waiting) << 16,
            urgency(attack) << 20 | urgency(defence) << 8 | FILLED | threat_of(cross),
        ])
    }

    pub(super) fn is_filled(self) -> bool {
        self.0[1] != 0
    }

    /// The prospect for Black in Renju. A [suspect](Self::is_suspect) point is most likely forbidden, and
    /// so worth nothing.
    pub(super) fn restricted(self) -> Prospect {
        if self.is_suspect() { Prospect([0, Prospect::WORTHLESS.0[1] | SUSPECT]) } else { self }
    }

    pub(super) fn threat(self) -> Threat {
        self.0[1] as u8 % THREATS as u8
    }

    /// Whether it looks like a move that Renju forbids to Black. Every forbidden move does.
    pub(super) fn is_suspect(self) -> bool {
        self.0[1] & SUSPECT != 0
    }

    /// What it adds to the player's position: if it is their turn, and if it is not.
    pub(super) fn worth(self) -> [i32; 2] {
        [(self.0[0] as i16).into(), self.0[0] as i32 >> 16]
    }

    /// How much the player wants to play there.
    pub(super) fn attack(self) -> u32 {
        self.0[1] >> 20
    }

    /// How much the other player wants to play there, to spoil it.
    pub(super) fn defence(self) -> u32 {
        self.0[1] >> 8 & 0xfff
    }
}

/// The [`Threat`] that the four shapes make together, with [`SUSPECT`] set if Renju may forbid them.
fn threat_of(cross: Cross) -> u32 {
    let (mut fours, mut threes, mut is_open, mut builds, mut overflows) = (0, 0, false, false, false);
    for direction in 0..4 {
        match cross.shape(direction) {
            FIVE => return WIN.into(),
            OVERLINE => overflows = true,
            TWO_FOURS => fours += 2,
            OPEN_FOUR => (fours, is_open) = (fours + 1, true),
            FOUR => fours += 1,
            OPEN_THREE.. => threes += 1,
            OPEN_TWO..=THREE => builds = true,
            _ => {}
        }
    }
    let threat = match (fours, threes) {
        (0, 0 | 1) => NO_THREAT,
        (0, _) => DOUBLE_THREE,
        _ if fours > 1 || is_open => DOUBLE_FOUR,
        (_, 1..) => FOUR_THREE,
        _ if builds => BUILDING_FOUR,
        _ => LONE_FOUR,
    };
    u32::from(threat) | if overflows || fours > 1 || threes > 1 { SUSPECT } else { 0 }
}
