//! The hash of a position. Its values are a promise to users: never change them.

use super::{Plane, Position};
use crate::grid::PointSet;

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The finaliser of SplitMix64: a bijection in which every bit affects every other.
#[inline]
pub(super) const fn mix(mut word: u64) -> u64 {
    word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

pub(super) fn hash<P: Position>(position: &P) -> u64 {
    let board = position.board();
    let size = board.size();
    let head = u64::from(board.game() as u8)
        | u64::from(size.width) << 8
        | u64::from(size.height) << 16
        | u64::from(position.memo().0) << 24;
    let planes = [position.plane(Plane::A), position.plane(Plane::B), position.plane(Plane::C)];
    hash_planes(head, &planes, board.grid().height)
}

/// Rows are mixed apart from each other and summed, so that the multiplications overlap.
fn hash_planes(head: u64, [a, b, c]: &[PointSet; 3], rows: u8) -> u64 {
    let mut sum = mix(head);
    let mut salt = 0u64;
    for y in 0..usize::from(rows) {
        let row = u64::from(a.row(y)) | u64::from(b.row(y)) << 20 | u64::from(c.row(y)) << 40;
        salt = salt.wrapping_add(GOLDEN_RATIO);
        sum = sum.wrapping_add(mix(row ^ salt));
    }
    sum
}
