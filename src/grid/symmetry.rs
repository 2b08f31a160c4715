use super::{Point, PointSet, Size};

const MIRROR_X: u8 = 1;
const MIRROR_Y: u8 = 2;
/// Applied after the mirrors.
const SWAP: u8 = 4;

/// One of the eight ways to turn or mirror a board.
///
/// The last four exchange width and height, so they change the size of a board that is not square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Symmetry {
    /// No change.
    #[default]
    Identity = 0,
    /// Left and right change places.
    MirrorLeftRight = 1,
    /// Top and bottom change places.
    MirrorTopBottom = 2,
    /// A half turn.
    Rotate180 = 3,
    /// A mirror through the top left and bottom right corners.
    Transpose = 4,
    /// A quarter turn anticlockwise.
    RotateLeft = 5,
    /// A quarter turn clockwise.
    RotateRight = 6,
    /// A mirror through the top right and bottom left corners.
    AntiTranspose = 7,
}

impl Symmetry {
    /// All eight, in the order of their values.
    pub const ALL: [Symmetry; 8] = [
        Symmetry::Identity,
        Symmetry::MirrorLeftRight,
        Symmetry::MirrorTopBottom,
        Symmetry::Rotate180,
        Symmetry::Transpose,
        Symmetry::RotateLeft,
        Symmetry::RotateRight,
        Symmetry::AntiTranspose,
    ];

    /// The symmetry that undoes this one.
    pub const fn inverse(self) -> Symmetry {
        match self {
            Symmetry::RotateLeft => Symmetry::RotateRight,
            Symmetry::RotateRight => Symmetry::RotateLeft,
            other => other,
        }
    }

    /// The size of a board of `size` afterwards.
    pub const fn size(self, size: Size) -> Size {
        if self.swaps_axes() { Size::new(size.height, size.width) } else { size }
    }

    /// Where `point` of a board of `size` goes. A point off the board stays off it.
    ///
    /// ```
    /// # use gridstone::{Point, Size, Symmetry};
    /// let top_left = Point::new(0, 0);
    /// assert_eq!(Symmetry::RotateRight.point(top_left, Size::square(9)), Point::new(8, 0));
    /// ```
    pub const fn point(self, point: Point, size: Size) -> Point {
        let Point { mut x, mut y } = point;
        if self.has(MIRROR_X) {
            x = size.width.wrapping_sub(1).wrapping_sub(x);
        }
        if self.has(MIRROR_Y) {
            y = size.height.wrapping_sub(1).wrapping_sub(y);
        }
        if self.swaps_axes() { Point::new(y, x) } else { Point::new(x, y) }
    }

    /// Where the `points` of a board of `size` go. Those off the board are left out.
    pub fn points(self, points: &PointSet, size: Size) -> PointSet {
        let points = *points & PointSet::full(size);
        let mut rows = [0u32; 32];
        for (y, row) in rows.iter_mut().enumerate().take(size.height.into()) {
            *row = points.row(if self.has(MIRROR_Y) { usize::from(size.height) - 1 - y } else { y });
            if self.has(MIRROR_X) {
                *row = row.reverse_bits().wrapping_shr(32u32.wrapping_sub(size.width.into()));
            }
        }
        if self.swaps_axes() {
            transpose(&mut rows);
        }
        PointSet::from_rows(&rows)
    }

    pub(crate) const fn swaps_axes(self) -> bool {
        self.has(SWAP)
    }

    const fn has(self, part: u8) -> bool {
        self as u8 & part != 0
    }
}

/// Exchanges rows with columns: first the top right and bottom left quarters change places, then the same
/// within every quarter, and so on down to single bits.
fn transpose(rows: &mut [u32; 32]) {
    for (side, mask) in [(16, 0xffff), (8, 0xff_00ff), (4, 0xf0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)] {
        for pair in 0..16usize {
            let upper = (pair + (pair & !(side - 1))) % 32;
            let lower = (upper + side) % 32;
            let difference = (rows[upper] >> side ^ rows[lower]) & mask;
            rows[upper] ^= difference << side;
            rows[lower] ^= difference;
        }
    }
}
