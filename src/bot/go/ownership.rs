//! How often each point ended as Black's or White's, counted in the memory that the tree takes later.

use super::board::{ChainBoard, spots};
use crate::go::spot::{SPOTS, Spot, spot_of};
use crate::grid::{Point, PointSet, Size};
use crate::play::Player;

/// Each word holds the counts of two spots, in 16 bits each:
///
/// ```text
///  15        11 10             0
/// +------------+----------------+
/// | neutrality | Black's halves |
/// +------------+----------------+
/// ```
pub(super) const WORDS: usize = SPOTS.div_ceil(2);

/// The halves grow by 2 for each simulation that gave the spot to Black, and by 1 if it went to nobody.
const HALVES_BITS: u32 = 11;
pub(super) const MAX_PLAYOUTS: u16 = (1 << (HALVES_BITS - 1)) - 1;
/// Neutrality rises up to this with each simulation that left the spot neutral, and falls with the
/// others.
const MAX_NEUTRALITY: u32 = (1 << (16 - HALVES_BITS)) - 1;

pub(super) fn clear(memory: &mut [u32]) {
    memory.iter_mut().take(WORDS).for_each(|word| *word = 0);
}

/// Counts the end of a simulation.
pub(super) fn add(memory: &mut [u32], board: &ChainBoard, size: Size) {
    spots(size).for_each(|spot| {
        if let Some(word) = memory.get_mut(spot / 2) {
            let owner = board.owner(spot);
            let before = *word >> shift(spot) >> HALVES_BITS & MAX_NEUTRALITY;
            let after = if owner == 0 { (before + 1).min(MAX_NEUTRALITY) } else { before.saturating_sub(1) };
            *word ^= (before ^ after) << HALVES_BITS << shift(spot);
            *word += ((owner + 1) as u32) << shift(spot);
        }
    });
}

const fn shift(spot: Spot) -> usize {
    spot % 2 * 16
}

#[derive(Clone, Copy)]
pub(super) struct Survey<'a> {
    pub(super) memory: &'a [u32],
    pub(super) playouts: u32,
}

impl Survey<'_> {
    /// Whether `player` had `point` in more than `percent` of the simulations.
    pub(super) fn holds(self, player: Player, point: Point, percent: u32) -> bool {
        self.halves(player, point) * 50 > percent * self.playouts
    }

    /// Whether that is so of `points` on average.
    pub(super) fn holds_all(self, player: Player, points: &PointSet, percent: u32) -> bool {
        let halves: u32 = points.iter().map(|point| self.halves(player, point)).sum();
        halves * 50 > percent * self.playouts * points.len() as u32
    }

    /// Whether most simulations ended with neither player daring to fill `point`.
    pub(super) fn stays_neutral(self, point: Point) -> bool {
        self.counts(point) >> HALVES_BITS > MAX_NEUTRALITY / 2
    }

    fn counts(self, point: Point) -> u32 {
        let spot = spot_of(point);
        self.memory.get(spot / 2).map_or(0, |word| word >> shift(spot) & 0xffff)
    }

    fn halves(self, player: Player, point: Point) -> u32 {
        let black = self.counts(point) & ((1 << HALVES_BITS) - 1);
        if player == Player::Black { black } else { (2 * self.playouts).saturating_sub(black) }
    }
}
