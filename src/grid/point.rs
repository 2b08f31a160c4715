use core::cmp::Ordering;
use core::fmt;

use super::{halves, number};

/// A point, a dot or a box, counted from 0 at the top left.
///
/// Points are ordered as a board is read: row by row from the top, left to right.
///
/// ```
/// # use gridstone::*;
/// // Names count their rows from the bottom.
/// let top_left = Move::Place(Point::new(0, 0));
/// assert_eq!(Go::default().board().move_name(top_left).as_str(), "A19");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column, from the left.
    pub x: u8,
    /// The row, from the top.
    pub y: u8,
}

impl Point {
    /// Stands for no point. It is on no board, and fits in [`to_bits`](Self::to_bits).
    pub(crate) const NOWHERE: Point = Point::new(31, 31);

    /// The point in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Point {
        Point { x, y }
    }

    /// A step over the top or left edge wraps round to a point that is on no board.
    pub(crate) const fn offset(self, dx: i8, dy: i8) -> Point {
        Point::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy))
    }

    /// North, west, east and south, whether on the board or not.
    pub(crate) const fn sides(self) -> [Point; 4] {
        [self.offset(0, -1), self.offset(-1, 0), self.offset(1, 0), self.offset(0, 1)]
    }

    /// The four diagonal neighbours, whether on the board or not.
    pub(crate) const fn corners(self) -> [Point; 4] {
        [self.offset(-1, -1), self.offset(1, -1), self.offset(-1, 1), self.offset(1, 1)]
    }

    /// The point as histories and saves store it.
    ///
    /// ```text
    ///  9  5 4  0
    /// +----+----+
    /// | y  | x  |
    /// +----+----+
    /// ```
    pub(crate) const fn to_bits(self) -> u16 {
        (self.x as u16 & 31) | (self.y as u16 & 31) << 5
    }

    pub(crate) const fn from_bits(bits: u16) -> Point {
        Point::new(bits as u8 & 31, (bits >> 5) as u8 & 31)
    }
}

impl Ord for Point {
    fn cmp(&self, other: &Point) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Point) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The width and height of a board: in points for Go and Gomoku, in boxes for Boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
}

impl Size {
    /// A board of `width` columns and `height` rows.
    pub const fn new(width: u8, height: u8) -> Size {
        Size { width, height }
    }

    /// A square board.
    pub const fn square(side: u8) -> Size {
        Size::new(side, side)
    }

    /// Reads `19x13`, `19:13`, or `19` for a square board.
    ///
    /// ```
    /// # use gridstone::Size;
    /// assert_eq!(Size::parse("19x13"), Some(Size::new(19, 13)));
    /// assert_eq!(Size::parse("9"), Some(Size::square(9)));
    /// ```
    pub fn parse(text: impl AsRef<[u8]>) -> Option<Size> {
        let (width, height) = halves(text.as_ref(), b"xX:");
        let side = |digits: &[u8]| u8::try_from(number(digits)?).ok();
        Some(Size::new(side(width)?, side(height.unwrap_or(width))?))
    }

    /// Width times height.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `point` is on a board of this size.
    pub const fn contains(self, point: Point) -> bool {
        (point.x < self.width) & (point.y < self.height)
    }

    /// Every point, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }

    /// One bit for each column.
    pub(crate) const fn row_mask(self) -> u32 {
        (1 << (self.width & 31)) - 1
    }

    pub(crate) const fn grown(self, columns: u8, rows: u8) -> Size {
        Size::new(self.width.wrapping_add(columns), self.height.wrapping_add(rows))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
