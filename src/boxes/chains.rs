//! The runs of boxes that fall one after another.

use super::Boxes;
use crate::grid::{Point, PointSet};
use crate::play::Position;

/// Boxes with two or three sides drawn, joined by the sides that are not. Whoever takes one can take them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// Its boxes.
    pub boxes: PointSet,
    /// Whether it closes on itself.
    pub is_loop: bool,
    /// Whether one of its boxes has three sides, and so is on offer.
    pub is_open: bool,
}

impl Boxes {
    /// Every chain, in the reading order of their first boxes.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut game = FixedGame::<Boxes, 8>::default();
    /// record::identify(b"boxes 3x1\nh0,0 h1,0 h0,1 h1,1")?.replay(&mut game)?;
    /// assert!(game.position().chains().map(|chain| chain.boxes.len()).eq([2]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chains(&self) -> impl Iterator<Item = Chain> {
        let mut left: PointSet =
            self.size().points().filter(|&point| matches!(self.sides(point), 2 | 3)).collect();
        core::iter::from_fn(move || {
            let mut chain = Chain { boxes: PointSet::EMPTY, is_loop: true, is_open: false };
            let mut ends: PointSet = [left.first()?].into_iter().collect();
            while let Some(point) = ends.first() {
                ends.remove(point);
                left.remove(point);
                chain.boxes.insert(point);
                chain.is_open |= self.sides(point) == 3;
                for next in self.ways_out(point) {
                    if left.contains(next) {
                        ends.insert(next);
                    } else {
                        chain.is_loop &= chain.boxes.contains(next);
                    }
                }
            }
            Some(Chain { is_loop: chain.is_loop && !chain.is_open, ..chain })
        })
    }

    /// What lies beyond each side of a box that is not drawn, on the board or off it.
    fn ways_out(&self, point: Point) -> impl Iterator<Item = Point> {
        let drawn = self.drawn_sides(point);
        let sides = [(0, -1), (0, 1), (-1, 0), (1, 0)].into_iter().zip(0..4);
        sides.filter(move |(_, bit)| drawn >> bit & 1 == 0).map(move |((dx, dy), _)| point.offset(dx, dy))
    }
}
