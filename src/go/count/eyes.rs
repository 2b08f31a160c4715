//! Whether a surrounded space is worth one eye or two, by its shape alone.

use super::final_board::FinalBoard;
use crate::grid::{PointSet, count_bits, lowest_bit};

/// A space of this size is two eyes, however many dead stones lie in it.
const ROOMY: usize = 8;
/// With so many empty points, the owner has time to divide a space.
const ENOUGH_EMPTY: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Eyes {
    One,
    /// It is one eye whoever plays first, but players often take it for more.
    SquareOfFour,
    Two,
}

/// A connected `space` is two eyes if its owner can divide it, now or after capturing the dead stones in it.
#[inline(never)]
pub(super) fn eyes_in(end: &FinalBoard<'_>, space: &PointSet) -> Eyes {
    let Some(first) = space.first().filter(|_| space.len() < ROOMY) else { return Eyes::Two };
    let left = lowest_bit(space.rows.iter().fold(0, |columns, row| columns | row));
    let (mut whole, mut empty): (Shape, Shape) = (0, 0);
    for y in (0..ROOMY).rev().map(|down| usize::from(first.y) + down) {
        whole = whole << 8 | Shape::from(space.row(y).wrapping_shr(left));
        empty = empty << 8 | Shape::from((space.row(y) & end.go.stones.empty_row(y)).wrapping_shr(left));
    }
    let dead = whole ^ empty;
    match count_bits(empty as u32) + count_bits((empty >> 32) as u32) {
        ENOUGH_EMPTY.. => Eyes::Two,
        _ if count_cuts(whole, empty) >= 1 => Eyes::Two,
        // After the capture the opponent plays first, and can take only one of two such points.
        _ if count_cuts(dead, dead) >= 2 => Eyes::Two,
        // Any other shape of four empty points can be divided.
        4 if dead == 0 => Eyes::SquareOfFour,
        _ => Eyes::One,
    }
}

/// Points within seven columns and rows: a byte for each row, from the lowest, and in it a bit for each
/// column. The eighth column stays empty, so that no step leads from one row into the next.
type Shape = u64;

/// How many of the points `among` leave the rest of `shape` in pieces.
fn count_cuts(shape: Shape, mut among: Shape) -> u8 {
    let lowest = |points: Shape| points & points.wrapping_neg();
    let mut cuts = 0;
    while among != 0 {
        let rest = shape ^ lowest(among);
        let grow = |piece: Shape, _| rest & (piece | piece << 1 | piece >> 1 | piece << 8 | piece >> 8);
        cuts += u8::from((0..ROOMY).fold(lowest(rest), grow) != rest);
        among ^= lowest(among);
    }
    cuts
}
