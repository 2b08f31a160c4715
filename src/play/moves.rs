use crate::grid::Point;

/// A move in any of the games. [`Board`](crate::Board) reads and writes their notation.
///
/// ```
/// # use gridstone::*;
/// assert_eq!(Move::place(3, 15), Move::Place(Point::new(3, 15)));
/// let top_left_line = Move::Horizontal(Point::new(0, 0));
/// assert_eq!(Boxes::default().board().move_name(top_left_line).as_str(), "h0,0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    /// No value is of this variant. It makes a move four bytes long, to fit the lanes of a vector. An alignment
    /// would do that too, but would keep moves out of users' packed structs.
    #[cfg(target_pointer_width = "64")]
    #[doc(hidden)]
    Padding([u8; 3], core::convert::Infallible),
}

impl Move {
    /// A stone in column `x` and row `y`, counted from 0 at the top left.
    pub const fn place(x: u8, y: u8) -> Move {
        Move::Place(Point::new(x, y))
    }

    /// Boxes: the top, bottom, left and right sides of the box on `point`.
    pub const fn around(point: Point) -> [Move; 4] {
        let (below, right) = (point.offset(0, 1), point.offset(1, 0));
        [Move::Horizontal(point), Move::Horizontal(below), Move::Vertical(point), Move::Vertical(right)]
    }

    /// The stone's point, or the dot where the line starts.
    pub const fn point(self) -> Option<Point> {
        match self {
            Move::Place(point) | Move::Horizontal(point) | Move::Vertical(point) => Some(point),
            Move::Pass => None,
        }
    }
}
