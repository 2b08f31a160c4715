//! The stones of a Go position, in the layout that suits the target.
//!
//! A [`Backend`] answers a few whole questions about liberties. Ko, suicide, turns and prisoners
//! are written once, above it.

#[cfg(any(test, not(all(target_pointer_width = "64", not(gridstone_backend = "rows")))))]
mod rows;
#[cfg(any(test, all(target_pointer_width = "64", not(gridstone_backend = "rows"))))]
mod strided;
#[cfg(test)]
mod tests;

#[cfg(not(all(target_pointer_width = "64", not(gridstone_backend = "rows"))))]
pub(super) use rows::{Stones, dispatch};
#[cfg(all(target_pointer_width = "64", not(gridstone_backend = "rows")))]
pub(super) use strided::{Stones, dispatch};

use crate::grid::{Point, PointSet};
use crate::play::Player;

/// What a stone on a point does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Probe {
    Occupied,
    /// It has a liberty and captures nothing.
    Quiet,
    /// `alone` if nothing but enemy stones and the edge was beside it.
    Captures {
        count: u32,
        alone: bool,
    },
    /// It captures nothing and leaves its chain of `count` stones no liberty.
    Suffocates {
        count: u32,
    },
}

/// The operations that are worth writing for each layout and CPU. Points must be on the board.
pub(super) trait Backend<S = Stones> {
    /// A short cut: puts the stone and returns true only if `place` would say `Quiet`.
    #[inline(always)]
    fn put_if_plainly_quiet(_stones: &mut S, _point: Point, _player: Player) -> bool {
        false
    }

    /// Puts the stone unless the point is occupied or it suffocates, and lifts what it captures. The stones
    /// that it captures or would suffocate are added to `removed`, which must be empty.
    fn place(stones: &mut S, point: Point, player: Player, removed: &mut PointSet) -> Probe;

    /// Lifts stones of `player`, or puts them on empty points.
    fn flip(stones: &mut S, points: &PointSet, player: Player);

    /// The empty points but `ko` where a stone of `player` would have a liberty after its captures, or,
    /// with `or_friend`, a stone of its colour beside it. `ko` has no empty neighbour, or is [`Point::NOWHERE`].
    fn viable(stones: &S, player: Player, or_friend: bool, ko: Point) -> PointSet;

    /// The stones of `player`, and the empty points that can reach one of them.
    fn reach(stones: &S, player: Player) -> PointSet;

    /// The size of Black's reach less that of White's.
    fn area(stones: &S) -> i32;
}

/// Rules code to run on the best back end. See `grid::simd::Task` on inlining.
pub(super) trait Job<Subject, S = Stones> {
    type Output;
    fn run<B: Backend<S>>(self, subject: Subject) -> Self::Output;
}
