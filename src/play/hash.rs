//! The hash of a position. Its values are a promise to users: never change them.

use super::{Plane, Position};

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
    let head = u64::from(board.kind() as u8)
        | u64::from(size.width) << 8
        | u64::from(size.height) << 16
        | u64::from(position.memo().0) << 24;
    // Rows are mixed apart from each other and summed, so that the multiplications overlap.
    let (mut sum, mut salt) = (mix(head), 0u64);
    for y in 0..usize::from(board.grid().height) {
        let bits = |plane: Plane| u64::from(position.plane_row(plane, y)) << (20 * plane as u32);
        salt = salt.wrapping_add(GOLDEN_RATIO);
        sum = sum.wrapping_add(mix((bits(Plane::A) | bits(Plane::B) | bits(Plane::C)) ^ salt));
    }
    sum
}
