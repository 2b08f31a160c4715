//! The value of a position without any search, by a network with one hidden layer.

use super::board::ShapeBoard;
use super::prospect::{DOUBLE_THREE, WIN};
use super::score::{MAX_LEAD, Score};
use super::weights::{NEARNESS, NETWORKS, PAIRS, ROWS, STYLES, UNITS};

/// The worth that makes one point of an input.
pub(super) const PER_POINT: i32 = 16;
/// The weight that means one, and the input that means yes.
pub(super) const ONE: i32 = 256;
/// Beyond this an input or a unit says nothing more, and its products could overflow.
const LIMIT: i32 = 8000;

const _: () = assert!(size_of_val(&PAIRS) + size_of_val(&NETWORKS) + size_of_val(&NEARNESS) <= 4096);

impl ShapeBoard {
    /// Each player's two sums of worth, whether each has each threat anywhere, and a constant.
    pub(super) fn inputs(&self) -> [i32; ROWS - 1] {
        let mut inputs = [ONE; ROWS - 1];
        for (side, player) in [self.turn, !self.turn].into_iter().enumerate() {
            for (column, worth) in self.worth(player).into_iter().enumerate() {
                inputs[(2 * side + column) % 4] = (worth / PER_POINT).clamp(-LIMIT, LIMIT);
            }
            for (threat, flags) in (DOUBLE_THREE..WIN).zip(inputs[4..].as_chunks_mut::<2>().0) {
                flags[side % 2] *= i32::from(self.count(player, threat) != 0);
            }
        }
        inputs
    }

    /// The lead of the player to move.
    pub(super) fn lead(&self) -> Score {
        let [rows @ .., outputs] = &NETWORKS.as_chunks::<ROWS>().0[self.style_of(self.turn).min(STYLES - 1)];
        let mut units = [0; UNITS];
        for (input, row) in self.inputs().into_iter().zip(rows) {
            for (unit, &weight) in units.iter_mut().zip(row) {
                // As a product of two short numbers, it is quick in every kind of vector.
                *unit += i32::from(input as i16) * i32::from(weight);
            }
        }
        let sum: i32 = units
            .iter()
            .zip(outputs)
            .map(|(unit, &weight)| (unit / ONE).clamp(0, LIMIT) * i32::from(weight))
            .sum();
        (sum / ONE).clamp((-MAX_LEAD / 2).into(), (MAX_LEAD / 2).into()) as Score
    }
}
