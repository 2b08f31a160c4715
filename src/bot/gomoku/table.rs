//! The transposition table: what earlier visits found out about a position.

use super::score::Score;
use crate::grid::Point;
use crate::play::Player;

/// The hash of a position. Its first word picks a slot, and its second confirms that the slot is about
/// this position.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub(super) struct Key(pub(super) [u32; 2]);

impl Key {
    /// Adds a stone, or takes it away.
    pub(super) fn toggle(&mut self, point: Point, player: Player) {
        let first = scramble((2 * u32::from(point.to_bits()) + player as u32).wrapping_add(0x9e37_79b9));
        self.0 = [self.0[0] ^ first, self.0[1] ^ scramble(first)];
    }

    /// The key under which a proof for `attacker` keeps its findings apart from the search's.
    pub(super) fn of_proof(self, attacker: Player) -> Key {
        Key(self.0.map(|word| word ^ (0x5bd1_e995 << attacker as u32)))
    }
}

pub(super) fn scramble(word: u32) -> u32 {
    let word = word.wrapping_mul(0x85eb_ca6b);
    let word = (word ^ word >> 15).wrapping_mul(0xc2b2_ae35);
    word ^ word >> 16
}

#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub(super) score: Score,
    /// Whether the true score is known to be no less, and no more.
    pub(super) is_floor: bool,
    pub(super) is_ceiling: bool,
    pub(super) depth: i8,
    /// Off the board if there is none.
    pub(super) best: Point,
}

/// A slot has two words:
///
/// ```text
///  31                    8 7     0
/// +-----------------------+-------+
/// | the key's second word | depth |  word 0
/// +-----------------------+-------+
///  31   16 15  12     11       10   9          0
/// +-------+------+---------+-------+------------+
/// | score |      | ceiling | floor | best point |  word 1
/// +-------+------+---------+-------+------------+
/// ```
pub(super) struct Transpositions<Slots>(Slots);

/// The bits of a key's second half that the depth displaces.
const DEPTH_BITS: u32 = 0xff;

impl<Slots: AsRef<[[u32; 2]]>> Transpositions<Slots> {
    /// The number of slots must be a power of two, or zero.
    pub(super) fn new(slots: Slots) -> Self {
        Transpositions(slots)
    }

    fn slot(&self, key: Key) -> usize {
        key.0[0] as usize & self.0.as_ref().len().wrapping_sub(1)
    }

    pub(super) fn find(&self, key: Key) -> Option<Finding> {
        let &[check, data] = self.0.as_ref().get(self.slot(key))?;
        ((check ^ key.0[1]) <= DEPTH_BITS && data != 0).then_some(Finding {
            score: (data >> 16) as Score,
            is_floor: data & 1 << 10 != 0,
            is_ceiling: data & 1 << 11 != 0,
            depth: check as i8,
            best: Point::from_bits(data as u16),
        })
    }
}

impl Transpositions<&mut [[u32; 2]]> {
    pub(super) fn store(&mut self, key: Key, finding: Finding) {
        let Finding { score, is_floor, is_ceiling, depth, best } = finding;
        let index = self.slot(key);
        let Some(slot) = self.0.get_mut(index) else { return };
        let bounds = u32::from(is_floor) << 10 | u32::from(is_ceiling) << 11;
        let best = u32::from(best.to_bits());
        *slot = [key.0[1] & !DEPTH_BITS | u32::from(depth as u8), (score as u32) << 16 | bounds | best];
    }
}
