//! Arrays over the board that need no bounds checks, and counts of neighbours in one addition.

use core::ops::{Index, IndexMut};

use crate::grid::Point;
use crate::play::Player;

/// Nineteen columns, and one wall that serves both edges.
const STRIDE: usize = 20;
/// The distance to a diagonal neighbour.
const MARGIN: usize = STRIDE + 1;
/// A power of two above every spot, so that a mask proves an index to be in range.
pub(super) const SPOTS: usize = 512;

/// A point of the board or of the wall around it: `20 * (y + 1) + x + 1`.
pub(super) type Spot = usize;

/// On the wall. Stands for no point, and for no chain.
pub(super) const NONE: Spot = 0;

#[inline(always)]
pub(super) fn spot(point: Point) -> Spot {
    STRIDE * usize::from(point.y) + usize::from(point.x) + MARGIN
}

#[inline(always)]
pub(super) fn point(spot: Spot) -> Point {
    let offset = spot.wrapping_sub(MARGIN);
    Point::new((offset % STRIDE) as u8, (offset / STRIDE) as u8)
}

#[inline(always)]
pub(super) fn corner_spots(spot: Spot) -> [Spot; 4] {
    [spot.wrapping_sub(STRIDE + 1), spot.wrapping_sub(STRIDE - 1), spot + STRIDE - 1, spot + STRIDE + 1]
}

/// A value for each spot, with room on both ends so that one mask covers all neighbours.
#[derive(Clone)]
pub(super) struct Cells<T>([T; SPOTS + 2 * MARGIN]);

impl<T: Copy> Cells<T> {
    pub(super) fn filled(value: T) -> Cells<T> {
        Cells([value; SPOTS + 2 * MARGIN])
    }

    #[inline(always)]
    pub(super) fn sides(&self, spot: Spot) -> [T; 4] {
        let at = spot % SPOTS + MARGIN;
        [self.0[at - STRIDE], self.0[at - 1], self.0[at + 1], self.0[at + STRIDE]]
    }

    #[inline(always)]
    pub(super) fn corners(&self, spot: Spot) -> [T; 4] {
        let at = spot % SPOTS + MARGIN;
        [self.0[at - STRIDE - 1], self.0[at - STRIDE + 1], self.0[at + STRIDE - 1], self.0[at + STRIDE + 1]]
    }

    /// The cells of row `y`, from column 0.
    #[inline(always)]
    pub(super) fn row(&self, y: usize, width: usize) -> &[T] {
        let start = (STRIDE * y + MARGIN) % SPOTS + MARGIN;
        &self.0[start..start + width.min(STRIDE)]
    }
}

impl<T> Index<Spot> for Cells<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &T {
        &self.0[spot % SPOTS + MARGIN]
    }
}

impl<T> IndexMut<Spot> for Cells<T> {
    #[inline(always)]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot % SPOTS + MARGIN]
    }
}

/// What a spot holds, as a 1 in a nibble of its own. The sum of four counts each kind at once.
pub(super) type Kinds = u32;

pub(super) const EMPTY: Kinds = 1;
pub(super) const WALL: Kinds = 1 << 4;

#[inline(always)]
pub(super) const fn stone(player: Player) -> Kinds {
    1 << (8 + 4 * player as u32)
}

/// An eye of `player` that is off the list of moves.
#[inline(always)]
pub(super) const fn parked(player: Player) -> Kinds {
    1 << (16 + 4 * player as u32)
}

#[inline(always)]
pub(super) const fn sum([a, b, c, d]: [Kinds; 4]) -> Kinds {
    a + b + c + d
}

/// How many of `kind` a sum holds.
#[inline(always)]
pub(super) const fn how_many(sum: Kinds, kind: Kinds) -> u32 {
    sum >> kind.trailing_zeros() & 15
}

/// Whether a sum holds any of `kinds`.
#[inline(always)]
pub(super) const fn holds(sum: Kinds, kinds: Kinds) -> bool {
    sum & (15 * kinds) != 0
}
