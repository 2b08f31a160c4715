//! The hash of a position. Its values are a promise to users: never change them.

use super::rng::mix;
use super::{Board, Engine, Plane};

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

pub(super) fn hash(position: &impl Engine, board: Board) -> u64 {
    let size = board.size();
    let head = u64::from(board.kind() as u8)
        | u64::from(size.width) << 8
        | u64::from(size.height) << 16
        | u64::from(position.turn_state().0) << 24;
    // Each row is mixed alone and the results are summed, so the CPU can work on several at once.
    let (mut sum, mut salt) = (mix(head), 0u64);
    for y in 0..usize::from(board.grid().height) {
        let bits = |plane: Plane| u64::from(position.plane_row(plane, y)) << (20 * plane as u32);
        salt = salt.wrapping_add(GOLDEN_RATIO);
        sum = sum
            .wrapping_add(mix((bits(Plane::Black) | bits(Plane::White) | bits(Plane::SecondBoxes)) ^ salt));
    }
    sum
}
