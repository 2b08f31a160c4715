//! What a stone on an empty point would make on its four lines together, and what that is worth.

use super::shape::{FIVE, FOUR, OPEN_FOUR, OPEN_THREE, OPEN_TWO, OVERLINE, Shape, THREE, TWO_FOURS};
use super::weights::{PAIRS, STYLES};
use crate::play::Player;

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

    /// The cross of `player` in a word that holds both. Black's is the lower half.
    pub(super) fn of(both: u32, player: Player) -> Cross {
        Cross((both >> (16 * player as u32)) as u16)
    }

    /// It as a part of such a word.
    pub(super) fn placed(self, player: Player) -> u32 {
        u32::from(self.0) << (16 * player as u32)
    }

    pub(super) fn shape(self, direction: usize) -> Shape {
        (self.0 >> (4 * (direction % 4))) as u8 & 15
    }

    pub(super) fn with(self, direction: usize, shape: Shape) -> Cross {
        let shift = 4 * (direction % 4);
        Cross(self.0 & !(15 << shift) | u16::from(shape) << shift)
    }

    pub(super) fn threat(self) -> Threat {
        threat_of(self) as u8 % THREATS as u8
    }

    pub(super) fn has_open_three(self) -> bool {
        (0..4).any(|direction| (OPEN_THREE..FOUR).contains(&self.shape(direction)))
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
/// | second worth     | first worth      |  word 0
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

    /// `style` is that of the rules. Black's in Renju is the next.
    #[cold]
    #[inline(never)]
    pub(super) fn of(cross: Cross, style: usize, is_restricted: bool) -> Prospect {
        let style = (style + usize::from(is_restricted)).min(STYLES - 1);
        let (mut first, mut second, mut attack, mut defence) = (0, 0, 0, 0);
        for &pair in &cross.pairs() {
            let Some(weights) = PAIRS.get(usize::from(pair)) else { continue };
            first += i32::from(weights[style][0]);
            second += i32::from(weights[style][1]);
            attack += i32::from(weights[STYLES][0]);
            defence += i32::from(weights[STYLES][1]);
        }
        let worth = |sum: i32| u32::from(sum.clamp(i16::MIN.into(), i16::MAX.into()) as u16);
        let urgency = |sum: i32| (sum - LEAST_URGENCY).clamp(0, 0xfff) as u32;
        let prospect = Prospect([
            worth(first) | worth(second) << 16,
            urgency(attack) << 20 | urgency(defence) << 8 | FILLED | threat_of(cross),
        ]);
        if is_restricted { prospect.restricted() } else { prospect }
    }

    pub(super) fn is_filled(self) -> bool {
        self.0[1] != 0
    }

    /// The prospect for Black in Renju. A [suspect](Self::is_suspect) point is most likely forbidden, and
    /// so worth nothing. But it may be a four whose threes are false, and a proof must not miss that.
    fn restricted(self) -> Prospect {
        let threat = if self.threat() >= LONE_FOUR { LONE_FOUR } else { NO_THREAT };
        if self.is_suspect() {
            Prospect([0, Prospect::WORTHLESS.0[1] | SUSPECT | u32::from(threat)])
        } else {
            self
        }
    }

    pub(super) fn threat(self) -> Threat {
        self.0[1] as u8 % THREATS as u8
    }

    /// Whether it looks like a move that Renju forbids to Black. Every forbidden move does.
    pub(super) fn is_suspect(self) -> bool {
        self.0[1] & SUSPECT != 0
    }

    /// What it adds to the two sums by which the player's position is judged.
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
