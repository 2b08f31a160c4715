//! How often each point ended as Black's or White's, counted at the start of the memory.

use super::board::{ChainBoard, spots};
use crate::grid::{Point, PointSet, Size};
use crate::play::Player;

/// Each word holds the counts of two points, in 16 bits each:
///
/// ```text
///  15        11 10             0
/// +------------+----------------+
/// | neutrality | Black's halves |
/// +------------+----------------+
/// ```
pub(super) const fn words(size: Size) -> usize {
    size.area().div_ceil(2)
}

/// The halves grow by 2 for each simulation that gave the spot to Black, and by 1 if it went to nobody.
const HALVES_BITS: u32 = 11;
pub(super) const MAX_PLAYOUTS: u16 = (1 << (HALVES_BITS - 1)) - 1;
/// Neutrality rises up to this with each simulation that left the spot neutral, and falls with the
/// others.
const MAX_NEUTRALITY: u32 = (1 << (16 - HALVES_BITS)) - 1;

/// Halves the weight of the simulations so far, and forgets neutrality.
pub(super) fn fade(memory: &mut [u32]) {
    memory.iter_mut().for_each(|word| *word = *word >> 1 & (0x1_0001 * u32::from(MAX_PLAYOUTS)));
}

/// Counts the end of a simulation.
pub(super) fn add(memory: &mut [u32], board: &ChainBoard, size: Size) {
    spots(size).enumerate().for_each(|(index, spot)| {
        if let Some(word) = memory.get_mut(index / 2) {
            let owner = board.owner(spot);
            let before = *word >> shift(index) >> HALVES_BITS & MAX_NEUTRALITY;
            let after = if owner == 0 { (before + 1).min(MAX_NEUTRALITY) } else { before.saturating_sub(1) };
            *word ^= (before ^ after) << HALVES_BITS << shift(index);
            *word += ((owner + 1) as u32) << shift(index);
        }
    });
}

const fn shift(index: usize) -> usize {
    index % 2 * 16
}

#[derive(Clone, Copy)]
pub(super) struct Survey<'a> {
    pub(super) memory: &'a [u32],
    pub(super) size: Size,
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

    /// From 1,000 if Black always had `point` to -1,000 if White had. `None` before the first simulation.
    pub(super) fn thousandths(self, point: Point) -> Option<i16> {
        Some((1000 * self.halves(Player::Black, point)).checked_div(self.playouts)?.min(2000) as i16 - 1000)
    }

    fn counts(self, point: Point) -> u32 {
        let index = usize::from(point.y) * usize::from(self.size.width) + usize::from(point.x);
        self.memory.get(index / 2).map_or(0, |word| word >> shift(index) & 0xffff)
    }

    fn halves(self, player: Player, point: Point) -> u32 {
        let black = self.counts(point) & ((1 << HALVES_BITS) - 1);
        if player == Player::Black { black } else { (2 * self.playouts).saturating_sub(black) }
    }
}
