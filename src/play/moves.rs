use super::Rng;
use crate::grid::{Point, PointSet, Points};

/// A move in any of the games. [`Board`](crate::Board) reads and writes their notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Go and Gomoku: a stone on this point.
    Place(Point),
    /// Boxes: the line from this dot to the one on its right.
    Horizontal(Point),
    /// Boxes: the line from this dot to the one below it.
    Vertical(Point),
    /// Go and Renju: no stone.
    Pass,
}

impl Move {
    /// A stone in column `x` and row `y`, counted from 0 at the top left.
    #[inline]
    pub const fn place(x: u8, y: u8) -> Move {
        Move::Place(Point::new(x, y))
    }

    /// Boxes: the top, bottom, left and right sides of the box on `point`.
    pub const fn around(point: Point) -> [Move; 4] {
        let (below, right) = (point.offset(0, 1), point.offset(1, 0));
        [Move::Horizontal(point), Move::Horizontal(below), Move::Vertical(point), Move::Vertical(right)]
    }

    /// The stone's point, or the dot where the line starts.
    #[inline]
    pub const fn point(self) -> Option<Point> {
        match self {
            Move::Place(point) | Move::Horizontal(point) | Move::Vertical(point) => Some(point),
            Move::Pass => None,
        }
    }
}

/// A set of moves of one game. It iterates in the order of
/// [`Board::index_of`](crate::Board::index_of): points or horizontal lines in reading order, then
/// vertical lines, then the pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveSet {
    /// Points, or in Boxes the horizontal lines.
    main: PointSet,
    vertical: PointSet,
    lines: bool,
    pass: bool,
}

impl MoveSet {
    /// The set with no moves.
    pub const EMPTY: MoveSet = MoveSet::of_points(PointSet::EMPTY, false);

    #[inline]
    pub(crate) const fn of_points(points: PointSet, pass: bool) -> MoveSet {
        MoveSet { main: points, vertical: PointSet::EMPTY, lines: false, pass }
    }

    #[inline]
    pub(crate) const fn of_lines(horizontal: PointSet, vertical: PointSet) -> MoveSet {
        MoveSet { main: horizontal, vertical, lines: true, pass: false }
    }

    /// The points of the [`Move::Place`] moves.
    #[inline]
    pub const fn points(&self) -> &PointSet {
        if self.lines { &PointSet::EMPTY } else { &self.main }
    }

    /// Only for a set of points.
    pub(crate) const fn points_mut(&mut self) -> &mut PointSet {
        &mut self.main
    }

    /// The dots of the [`Move::Horizontal`] moves.
    #[inline]
    pub const fn horizontal(&self) -> &PointSet {
        if self.lines { &self.main } else { &PointSet::EMPTY }
    }

    /// The dots of the [`Move::Vertical`] moves.
    #[inline]
    pub const fn vertical(&self) -> &PointSet {
        &self.vertical
    }

    /// Whether `mv` is in the set.
    #[inline]
    pub fn contains(&self, mv: Move) -> bool {
        match mv {
            Move::Place(point) => self.points().contains(point),
            Move::Horizontal(dot) => self.horizontal().contains(dot),
            Move::Vertical(dot) => self.vertical.contains(dot),
            Move::Pass => self.pass,
        }
    }

    /// Takes `mv` out. Returns whether it was there.
    pub fn remove(&mut self, mv: Move) -> bool {
        self.contains(mv)
            && match mv {
                Move::Place(point) | Move::Horizontal(point) => self.main.remove(point),
                Move::Vertical(dot) => self.vertical.remove(dot),
                Move::Pass => core::mem::take(&mut self.pass),
            }
    }

    /// The number of moves, with the pass.
    #[inline]
    pub fn len(&self) -> usize {
        self.main.len() + if self.lines { self.vertical.len() } else { self.pass.into() }
    }

    /// Whether there is no move, not even a pass.
    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.pass && self.main.is_empty() && self.vertical.is_empty()
    }

    /// One of the moves, each as likely as any other.
    pub fn random(&self, rng: &mut Rng) -> Option<Move> {
        let index = rng.below(self.len() as u32);
        match index.checked_sub(self.main.len() as u32) {
            None => self.main.nth(index).map(|point| main_move(self.lines, point)),
            Some(_) if self.pass => Some(Move::Pass),
            Some(index) => self.vertical.nth(index).map(Move::Vertical),
        }
    }

    /// The moves, in the order of their indices.
    #[inline]
    pub fn iter(&self) -> Moves {
        Moves { main: self.main.iter(), vertical: self.lines.then(|| self.vertical.iter()), pass: self.pass }
    }
}

#[inline]
fn main_move(lines: bool, point: Point) -> Move {
    if lines { Move::Horizontal(point) } else { Move::Place(point) }
}

impl IntoIterator for MoveSet {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        self.iter()
    }
}

impl IntoIterator for &MoveSet {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        self.iter()
    }
}

/// The moves of a [`MoveSet`].
#[derive(Clone, Debug)]
pub struct Moves {
    main: Points,
    vertical: Option<Points>,
    pass: bool,
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        match (self.main.next(), &mut self.vertical) {
            (Some(point), vertical) => Some(main_move(vertical.is_some(), point)),
            (None, Some(vertical)) => vertical.next().map(Move::Vertical),
            (None, None) => core::mem::take(&mut self.pass).then_some(Move::Pass),
        }
    }
}

impl core::iter::FusedIterator for Moves {}
