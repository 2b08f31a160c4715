//! The root's best moves.

use super::score::{INFINITE, Score};
use crate::bot::Brief;
use crate::grid::Point;

const MOST: usize = Brief::MAX_CANDIDATES as usize;

/// Those that the current depth has scored come first, the best in front. The rest are from the depth before.
#[derive(Clone)]
#[repr(C)]
pub(super) struct Ranking {
    /// The first is always the answer. [`Point::NOWHERE`] is a pass.
    pub(super) points: [Point; MOST],
    scores: [Score; MOST],
    wanted: u8,
    len: u8,
    fresh: u8,
}

impl Ranking {
    pub(super) const ZERO: Ranking =
        Ranking { points: [Point::new(0, 0); MOST], scores: [0; MOST], wanted: 0, len: 0, fresh: 0 };

    pub(super) fn want(&mut self, count: u8) {
        self.wanted = count.clamp(1, MOST as u8);
    }

    pub(super) fn wanted(&self) -> u8 {
        self.wanted
    }

    /// The moves that have a score, or else the first thought.
    pub(super) fn favourites(&self) -> &[Point] {
        self.points.get(..self.len.max(1).into()).unwrap_or_default()
    }

    pub(super) fn get(&self, rank: usize) -> Option<(Point, Score)> {
        self.points.into_iter().zip(self.scores).take(self.len.into()).nth(rank)
    }

    pub(super) fn deepen(&mut self) {
        self.fresh = 0;
    }

    /// Takes in the score of a move that exceeded the last [`bar`](Self::bar).
    pub(super) fn add(&mut self, point: Point, score: Score) {
        let (mut carried, mut is_placed) = ((point, score), false);
        for (rank, slot) in (0..self.wanted).zip(self.points.iter_mut().zip(&mut self.scores)) {
            is_placed |= rank >= self.fresh || score > *slot.1;
            if is_placed {
                carried = (core::mem::replace(slot.0, carried.0), core::mem::replace(slot.1, carried.1));
                if rank == self.len {
                    self.len += 1;
                    break;
                } else if carried.0 == point {
                    break;
                }
            }
        }
        self.fresh = (self.fresh + 1).min(self.wanted);
    }

    /// What a move has to exceed to be among those that are wanted.
    pub(super) fn bar(&self) -> Score {
        let last = self.scores.get(usize::from(self.wanted).wrapping_sub(1));
        last.filter(|_| self.fresh == self.wanted).map_or(-INFINITE, |&score| score)
    }
}
