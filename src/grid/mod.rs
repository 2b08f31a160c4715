//! Points, sizes and sets of points, with no game in them.

mod bits;
mod bytes;
mod digits;
mod point;
mod set;
pub(crate) mod simd;
#[cfg(any(test, all(target_pointer_width = "64", not(gridstone_backend = "rows"))))]
pub(crate) mod strided;
mod symmetry;

pub use point::{Point, Size};
pub use set::{PointIter, PointSet};
pub use symmetry::Symmetry;

pub(crate) use bits::{count_bits, lowest_bit};
pub(crate) use bytes::SPILL;
pub(crate) use digits::{halves, number, trimmed, without_sign};
pub(crate) use set::points_of;

/// The longest side of any grid: Gomoku's 20 points, and the 20 dots around 19 boxes.
pub(crate) const MAX_SIDE: usize = 20;

/// Runs `work` in a stack frame of its own, so that what it keeps there is gone before the caller goes on.
#[inline(never)]
pub(crate) fn apart<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Whether to spend time rather than flash, and to avoid what a 32-bit core does slowly.
pub(crate) const SMALL_CORE: bool = cfg!(any(not(target_pointer_width = "64"), gridstone_backend = "rows"));
