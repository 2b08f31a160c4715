//! The transposition table: what earlier visits found out about a position.

use super::score::Score;
use crate::grid::Point;

/// The hash of a position. Its first word picks a slot, and its second confirms that the slot is about
/// this position.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub(super) struct Key(pub(super) [u32; 2]);

impl Key {
    pub(super) fn toggle(&mut self, stone: u32) {
        let first = scramble(stone.wrapping_add(0x9e37_79b9));
        self.0 = [self.0[0] ^ first, self.0[1] ^ scramble(first)];
    }
}

fn scramble(word: u32) -> u32 {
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
pub(super) struct Transpositions<'a>(&'a mut [[u32; 2]]);

/// The bits of a key's second half that the depth displaces.
const DEPTH_BITS: u32 = 0xff;

impl<'a> Transpositions<'a> {
    pub(super) fn new(words: &'a mut [u32]) -> Transpositions<'a> {
        let slots = words.as_chunks_mut().0;
        let usable = slots.len().checked_ilog2().map_or(0, |bits| 1 << bits);
        Transpositions(slots.get_mut(..usable).unwrap_or_default())
    }

    fn slot(&self, key: Key) -> usize {
        key.0[0] as usize & self.0.len().wrapping_sub(1)
    }

    pub(super) fn find(&self, key: Key) -> Option<Finding> {
        let &[check, data] = self.0.get(self.slot(key))?;
        ((check ^ key.0[1]) <= DEPTH_BITS && data != 0).then_some(Finding {
            score: (data >> 16) as Score,
            is_floor: data & 1 << 10 != 0,
            is_ceiling: data & 1 << 11 != 0,
            depth: check as i8,
            best: Point::from_bits(data as u16),
        })
    }

    pub(super) fn store(&mut self, key: Key, finding: Finding) {
        let Finding { score, is_floor, is_ceiling, depth, best } = finding;
        let Some(slot) = self.0.get_mut(self.slot(key)) else { return };
        let bounds = u32::from(is_floor) << 10 | u32::from(is_ceiling) << 11;
        let best = u32::from(best.to_bits());
        *slot = [key.0[1] & !DEPTH_BITS | u32::from(depth as u8), (score as u32) << 16 | bounds | best];
    }
}
