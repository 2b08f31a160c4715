use core::fmt;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use super::simd::with_best_cpu;
use super::{MAX_SIDE, Point, SMALL_CORE, Size, count_bits, lowest_bit};

const FULL_ROW: u32 = (1 << MAX_SIDE) - 1;

/// A set of points within 20x20. It iterates in reading order.
///
/// `&`, `|`, `^` and `-` are intersection, union, symmetric difference and difference.
///
/// ```
/// # use gridstone::{Point, PointSet, Size};
/// let corner: PointSet = [Point::new(0, 0), Point::new(1, 0)].into_iter().collect();
/// assert_eq!((PointSet::full(Size::square(3)) - corner).len(), 7);
/// assert_eq!(corner.rows()[0], 0b11);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)] // The C interface lends its rows as a set, without a copy.
pub struct PointSet {
    pub(crate) rows: [u32; MAX_SIDE],
}

impl PointSet {
    /// The set with no points.
    pub const EMPTY: PointSet = PointSet { rows: [0; MAX_SIDE] };

    /// Every point of a board.
    pub const fn full(size: Size) -> PointSet {
        let row = if size.width as usize >= MAX_SIDE { FULL_ROW } else { size.row_mask() };
        let mut set = PointSet::EMPTY;
        let mut y = 0;
        while y < MAX_SIDE && y < size.height as usize {
            set.rows[y] = row;
            y += 1;
        }
        set
    }

    /// The set whose row `y` has column `x` if bit `x` of `rows[y]` is set.
    /// Rows and bits past the twentieth are left out.
    pub fn from_rows(rows: &[u32]) -> PointSet {
        PointSet::build(|y| rows.get(y).map_or(0, |row| row & FULL_ROW))
    }

    /// One bit mask for each row, from the top; bit 0 is the leftmost column.
    ///
    /// ```text
    ///     x = 0 1 2 3       bit 3 2 1 0
    /// y = 0   X X . .   rows[0] 0 0 1 1
    /// y = 1   . . X .   rows[1] 0 1 0 0
    /// ```
    pub const fn rows(&self) -> [u32; 20] {
        self.rows
    }

    /// Whether `point` is in the set.
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn contains(&self, point: Point) -> bool {
        usize::from(point.x) < MAX_SIDE && self.row(point.y.into()) >> point.x & 1 != 0
    }

    /// Adds `point`. Returns false if it was there already or lies outside 20x20.
    pub fn insert(&mut self, point: Point) -> bool {
        !self.contains(point) && self.toggle(point)
    }

    /// Takes `point` out. Returns whether it was there.
    pub fn remove(&mut self, point: Point) -> bool {
        self.contains(point) && self.toggle(point)
    }

    /// The number of points.
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn len(&self) -> usize {
        if SMALL_CORE {
            // They count bits slowly, so it pays to skip the empty rows.
            return self.rows.iter().filter(|&&row| row != 0).map(|&row| count_bits(row)).sum::<u32>()
                as usize;
        }
        with_best_cpu(
            #[inline(always)]
            || self.count(),
        )
    }

    /// [`len`](Self::len), for code that already runs [`with_best_cpu`].
    #[inline(always)]
    pub(crate) fn count(&self) -> usize {
        let pairs = self.rows.as_chunks().0.iter().map(|&[even, odd]| u64::from(even) | u64::from(odd) << 32);
        pairs.map(u64::count_ones).sum::<u32>() as usize
    }

    /// Whether there is no point in the set.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn is_empty(&self) -> bool {
        self.rows.iter().fold(0, |all, row| all | row) == 0
    }

    /// Whether the two sets have a point in common.
    pub fn intersects(&self, other: &PointSet) -> bool {
        self.rows.iter().zip(&other.rows).any(|(a, b)| a & b != 0)
    }

    /// The first point in reading order.
    pub fn first(&self) -> Option<Point> {
        points_of(|y| self.row(y)).next()
    }

    /// The points, in reading order.
    pub fn iter(&self) -> PointIter {
        PointIter { set: *self, y: 0, rest: self.rows[0] }
    }

    /// As one constant it is made in place, and not from a copy on the stack.
    pub(crate) const EMPTY_PAIR: [PointSet; 2] = [PointSet::EMPTY; 2];

    /// The set whose row `y` is `row(y)`, which must lie within 20 bits.
    #[inline]
    pub(crate) fn build(mut row: impl FnMut(usize) -> u32) -> PointSet {
        let mut set = PointSet::EMPTY;
        set.update(|y, _| row(y));
        set
    }

    pub(crate) fn single(point: Point) -> PointSet {
        let mut set = PointSet::EMPTY;
        set.toggle(point);
        set
    }

    /// Rows above and below the grid are empty.
    pub(crate) fn row(&self, y: usize) -> u32 {
        self.rows.get(y).copied().unwrap_or(0)
    }

    /// Returns false if `point` lies outside 20x20.
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(crate) fn toggle(&mut self, point: Point) -> bool {
        match self.rows.get_mut(usize::from(point.y)) {
            Some(row) if usize::from(point.x) < MAX_SIDE => {
                *row ^= 1 << point.x;
                true
            }
            _ => false,
        }
    }

    /// The point that has `index` points before it.
    pub(crate) fn nth(&self, mut index: u32) -> Option<Point> {
        for (y, &row) in self.rows.iter().enumerate() {
            if index < row.count_ones() {
                let rest = (0..index).fold(row, |row, _| row & row.wrapping_sub(1));
                return Some(Point::new(rest.trailing_zeros() as u8, y as u8));
            }
            index -= row.count_ones();
        }
        None
    }

    /// Row `y` of the points that lie beside a point of this set.
    #[inline]
    pub(crate) fn adjacent_row(&self, y: usize) -> u32 {
        let row = self.row(y);
        (row << 1 | row >> 1 | self.row(y.wrapping_sub(1)) | self.row(y + 1)) & FULL_ROW
    }

    /// The points that lie beside a point of this set.
    pub(crate) fn adjacent(&self) -> PointSet {
        PointSet::build(|y| self.adjacent_row(y))
    }

    /// `seed` and the points of `within` that are connected to it.
    #[inline]
    pub(crate) fn region(seed: Point, within: &PointSet) -> PointSet {
        let mut region = PointSet::single(seed);
        region.flood(within);
        region
    }

    /// Adds the points of `within` that are connected to this set.
    pub(crate) fn flood(&mut self, within: &PointSet) {
        self.flood_by(&|y| within.row(y));
    }

    /// [`flood`](Self::flood), where `within(y)` works out a row on demand, so no second set takes stack.
    pub(crate) fn flood_by(&mut self, within: &dyn Fn(usize) -> u32) {
        self.flood_until(FULL_ROW, within, &mut |_, _| false);
    }

    /// Floods from each row whose bit is set in `pending`. It shows every row that it fills to `stop`,
    /// and returns true at once if that does. Only rows that gained a point are visited again, so a
    /// spiral costs no more than its length.
    #[inline(never)] // One copy serves every caller, to save flash.
    pub(crate) fn flood_until(
        &mut self,
        mut pending: u32,
        within: &dyn Fn(usize) -> u32,
        stop: &mut dyn FnMut(usize, u32) -> bool,
    ) -> bool {
        loop {
            let y = lowest_bit(pending) as usize;
            let Some(slot) = self.rows.get_mut(y) else { return false };
            pending &= pending - 1;
            let (mut row, open) = (*slot, within(y));
            loop {
                let wider = row | (row << 1 | row >> 1) & open;
                if wider == row {
                    break;
                }
                row = wider;
            }
            *slot = row;
            if stop(y, row) {
                return true;
            }
            for next in [y.wrapping_sub(1), y + 1] {
                if let Some(slot) = self.rows.get_mut(next)
                    && let gained @ 1.. = row & within(next) & !*slot
                {
                    *slot |= gained;
                    pending |= 1 << next;
                }
            }
        }
    }

    /// Replaces each row by `change(y, row)`, in place.
    #[inline]
    pub(crate) fn update(&mut self, mut change: impl FnMut(usize, u32) -> u32) {
        for (y, row) in self.rows.iter_mut().enumerate() {
            *row = change(y, *row);
        }
    }
}

/// The points of the set whose row `y` is `row(y)`, without that set on the stack.
pub(crate) fn points_of(mut row: impl FnMut(usize) -> u32) -> impl Iterator<Item = Point> {
    let (mut next_row, mut rest) = (0, 0u32);
    core::iter::from_fn(move || {
        while rest == 0 {
            rest = (next_row < MAX_SIDE).then(|| row(next_row))?;
            next_row += 1;
        }
        let x = lowest_bit(rest) as u8;
        rest &= rest - 1;
        Some(Point::new(x, next_row as u8 - 1))
    })
}

macro_rules! operator {
    ($Op:ident, $op:ident, $OpAssign:ident, $op_assign:ident, $combine:expr) => {
        impl $OpAssign for PointSet {
            #[inline]
            fn $op_assign(&mut self, other: PointSet) {
                let combine: fn(u32, u32) -> u32 = $combine;
                for (row, &other) in self.rows.iter_mut().zip(&other.rows) {
                    *row = combine(*row, other);
                }
            }
        }

        impl $Op for PointSet {
            type Output = PointSet;

            #[inline]
            fn $op(mut self, other: PointSet) -> PointSet {
                self.$op_assign(other);
                self
            }
        }
    };
}
operator!(BitAnd, bitand, BitAndAssign, bitand_assign, |a, b| a & b);
operator!(BitOr, bitor, BitOrAssign, bitor_assign, |a, b| a | b);
operator!(BitXor, bitxor, BitXorAssign, bitxor_assign, |a, b| a ^ b);
operator!(Sub, sub, SubAssign, sub_assign, |a, b| a & !b);

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|point| (point.x, point.y))).finish()
    }
}

impl Extend<Point> for PointSet {
    fn extend<I: IntoIterator<Item = Point>>(&mut self, points: I) {
        points.into_iter().for_each(|point| _ = self.insert(point));
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> PointSet {
        let mut set = PointSet::EMPTY;
        set.extend(points);
        set
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = PointIter;

    fn into_iter(self) -> PointIter {
        self.iter()
    }
}

impl IntoIterator for &PointSet {
    type Item = Point;
    type IntoIter = PointIter;

    fn into_iter(self) -> PointIter {
        self.iter()
    }
}

/// The points of a [`PointSet`], in reading order.
#[derive(Clone, Debug)]
pub struct PointIter {
    set: PointSet,
    y: u8,
    /// What is left of row `y`.
    rest: u32,
}

impl Iterator for PointIter {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        while self.rest == 0 {
            self.rest = *self.set.rows.get(usize::from(self.y) + 1)?;
            self.y += 1;
        }
        let x = lowest_bit(self.rest) as u8;
        self.rest &= self.rest - 1;
        Some(Point::new(x, self.y))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let below = self.set.rows.iter().skip(usize::from(self.y) + 1);
        let len = below.fold(self.rest.count_ones(), |len, row| len + row.count_ones()) as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for PointIter {}

impl core::iter::FusedIterator for PointIter {}
