//! Arrays over the board that need no bounds checks, and counts of neighbours in one addition.

use core::ops::{Index, IndexMut};

use crate::go::spot::{STRIDE, Spot, corners_of, sides_of};
use crate::play::Player;

/// The distance to a diagonal neighbour.
const MARGIN: usize = STRIDE + 1;
/// A power of two above every spot, so that a mask proves an index to be in range.
pub(super) const SLOTS: usize = 512;

/// A value for each spot, with room on both ends so that one mask covers all neighbours.
#[derive(Clone, Copy)]
pub(super) struct Cells<T>([T; SLOTS + 2 * MARGIN]);

impl<T: Copy> Cells<T> {
    pub(super) const fn filled(value: T) -> Cells<T> {
        Cells([value; SLOTS + 2 * MARGIN])
    }

    pub(super) fn fill(&mut self, value: T) {
        self.0.fill(value);
    }

    pub(super) fn sides(&self, spot: Spot) -> [T; 4] {
        let [a, b, c, d] = sides_of(spot % SLOTS + MARGIN);
        [self.0[a], self.0[b], self.0[c], self.0[d]]
    }

    pub(super) fn corners(&self, spot: Spot) -> [T; 4] {
        let [a, b, c, d] = corners_of(spot % SLOTS + MARGIN);
        [self.0[a], self.0[b], self.0[c], self.0[d]]
    }

    /// The cells of row `y`, from column 0.
    pub(super) fn row(&self, y: usize, width: usize) -> &[T] {
        let start = (STRIDE * y + MARGIN) % SLOTS + MARGIN;
        &self.0[start..start + width.min(STRIDE)]
    }
}

impl<T> Index<Spot> for Cells<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.0[spot % SLOTS + MARGIN]
    }
}

impl<T> IndexMut<Spot> for Cells<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot % SLOTS + MARGIN]
    }
}

/// What a spot holds, as a 1 in a field of its own. So the sum of four spots counts every kind at once.
///
/// ```text
///  23                20 19                16 15   12 11    8 7      4 3     0
/// +--------------------+--------------------+-------+-------+--------+-------+
/// | White's parked eye | Black's parked eye | white | black | border | empty |
/// +--------------------+--------------------+-------+-------+--------+-------+
/// ```
pub(super) type Kinds = u32;

pub(super) const EMPTY: Kinds = 1;
pub(super) const BORDER: Kinds = 1 << 4;

pub(super) const fn stone(player: Player) -> Kinds {
    1 << (8 + 4 * player as u32)
}

/// An eye of `player` that is off the list of moves.
pub(super) const fn parked(player: Player) -> Kinds {
    1 << (16 + 4 * player as u32)
}

pub(super) const fn sum([a, b, c, d]: [Kinds; 4]) -> Kinds {
    a + b + c + d
}

/// How many of `kind` a sum holds.
pub(super) const fn how_many(sum: Kinds, kind: Kinds) -> u32 {
    sum >> kind.trailing_zeros() & 15
}

/// Whether a sum holds any of `kinds`.
pub(super) const fn holds(sum: Kinds, kinds: Kinds) -> bool {
    sum & (15 * kinds) != 0
}
