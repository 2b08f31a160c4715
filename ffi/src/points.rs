//! Points, and sets of them.

use gridstone::{Point, PointSet};

use crate::pointer::Plain;
use crate::status::*;

/// The longest side of any grid.
pub const GRIDSTONE_MAX_SIDE: usize = 20;

/// A point, a dot or a box, counted from 0 at the top left.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gridstone_point {
    /// The column, from the left.
    pub x: u8,
    /// The row, from the top.
    pub y: u8,
}

impl Plain for gridstone_point {}

impl From<gridstone_point> for Point {
    fn from(point: gridstone_point) -> Point {
        Point::new(point.x, point.y)
    }
}

impl From<Point> for gridstone_point {
    fn from(Point { x, y }: Point) -> gridstone_point {
        gridstone_point { x, y }
    }
}

/// A set of points. All zeros is the empty set.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gridstone_point_set {
    /// The point (x, y) is bit x of `rows[y]`.
    pub rows: [u32; GRIDSTONE_MAX_SIDE],
}

impl From<&PointSet> for gridstone_point_set {
    fn from(set: &PointSet) -> gridstone_point_set {
        gridstone_point_set { rows: set.rows() }
    }
}

impl From<PointSet> for gridstone_point_set {
    fn from(set: PointSet) -> gridstone_point_set {
        (&set).into()
    }
}

// These work on the rows as they are, since a copy is dear on a small core.
impl gridstone_point_set {
    pub(crate) fn to_set(self) -> Answer<PointSet> {
        self.as_set().copied()
    }

    pub(crate) fn as_set(&self) -> Answer<&PointSet> {
        require(self.rows.iter().all(|row| row >> GRIDSTONE_MAX_SIDE == 0), GRIDSTONE_OFF_BOARD)?;
        Ok(self.as_unchecked_set())
    }

    /// For functions that ignore the bits beyond the board.
    pub(crate) fn as_unchecked_set(&self) -> &PointSet {
        // SAFETY: a `PointSet` is transparent over the same rows.
        unsafe { &*core::ptr::from_ref(&self.rows).cast::<PointSet>() }
    }

    pub(crate) fn count(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    pub(crate) fn contains(&self, Point { x, y }: Point) -> bool {
        self.rows
            .get(usize::from(y))
            .and_then(|row| row.checked_shr(x.into()))
            .is_some_and(|row| row & 1 != 0)
    }

    pub(crate) fn take(&mut self) -> Option<Point> {
        let (y, row) = self.rows.iter_mut().enumerate().find(|(_, row)| **row != 0)?;
        let x = row.trailing_zeros();
        *row &= *row - 1;
        Some(Point::new(x as u8, y as u8))
    }
}

export! {
    /// The number of points; 0 for NULL.
    fn gridstone_point_set_count(points: *const gridstone_point_set) -> u32 {
        points.read().map_or(0, gridstone_point_set::count)
    }

    /// Whether `point` is in the set; false for NULL.
    fn gridstone_point_set_contains(points: *const gridstone_point_set, point: gridstone_point) -> bool {
        points.read().is_ok_and(|points| points.contains(point.into()))
    }

    /// Puts `point` in the set, or takes it out. GRIDSTONE_OFF_BOARD if no board has it.
    fn gridstone_point_set_put(points: *mut gridstone_point_set, point: gridstone_point, present: bool) {
        let row = points.edit()?.rows.get_mut(usize::from(point.y));
        let row = row.filter(|_| usize::from(point.x) < GRIDSTONE_MAX_SIDE).ok_or(GRIDSTONE_OFF_BOARD)?;
        *row = *row & !(1 << point.x) | u32::from(present) << point.x;
        Ok(())
    }

    /// Takes out the first point in reading order. GRIDSTONE_NO_MORE if there is none, so
    /// `while (gridstone_point_set_take(&points, &point) == GRIDSTONE_OK)` visits them all.
    fn gridstone_point_set_take(points: *mut gridstone_point_set, point: *mut gridstone_point) {
        let (points, point) = (points.edit()?, point.required()?);
        point.write(points.take().ok_or(GRIDSTONE_NO_MORE)?.into());
        Ok(())
    }
}
