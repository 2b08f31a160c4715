//! The test for five in a row, on eight rows at once.

use super::lines::{Stones, WINDOW};
use crate::grid::Point;
use crate::grid::simd::{Octet, OctetTask, dispatch_octets};
use crate::play::Player;

/// Whether a stone on `point` would be in no run of five or more. Always false on a CPU without vectors.
#[inline(always)]
pub(super) fn plainly_makes_none(stones: &Stones, point: Point, player: Player) -> bool {
    dispatch_octets(Fives(stones.around(point.y.into(), player), point.x % 32)) == Some(false)
}

/// The rows around a point, and its column.
struct Fives<'a>(&'a [u32; WINDOW], u8);

impl OctetTask for Fives<'_> {
    type Output = bool;

    /// Each line becomes a byte of the four points on either side. Any four in a run make five with the point.
    #[inline(always)]
    fn run<O: Octet>(self) -> bool {
        let Fives(&[_, a, b, c, d, level, e, f, g, h, _], x) = self;
        let others = O::load([a, b, c, d, e, f, g, h]) >> O::splat(x.into());
        // The point's column is now bit 5, and these shifts bring a bit to the top of its lane.
        let (straight, forward) = (O::splat(26), O::load([30, 29, 28, 27, 25, 24, 23, 22]));
        let backward = O::load([22, 23, 24, 25, 27, 28, 29, 30]);
        let upright = (others << straight).signs() | (O::splat(level >> x) << forward).signs() << 9;
        let slanting = (others << forward).signs() | (others << backward).signs() << 9;
        let lines = u64::from(upright) | u64::from(slanting) << 18;
        let pairs = lines & lines >> 1;
        pairs & pairs >> 2 != 0
    }
}
