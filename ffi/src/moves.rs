//! Moves, and sets of them.

use core::mem::MaybeUninit;

use gridstone::{BufferTooSmall, Move, MoveSet, Point};

use crate::pointer::{Out, OutArray, Plain, offer};
use crate::points::gridstone_point_set;
use crate::status::*;

/// One of GRIDSTONE_MOVE_*.
pub type gridstone_move_kind = u8;
/// Go and Gomoku: a stone on the point.
pub const GRIDSTONE_MOVE_PLACE: gridstone_move_kind = 0;
/// Boxes: the line from the dot to the one on its right.
pub const GRIDSTONE_MOVE_HORIZONTAL: gridstone_move_kind = 1;
/// Boxes: the line from the dot to the one below it.
pub const GRIDSTONE_MOVE_VERTICAL: gridstone_move_kind = 2;
/// Go and Renju: no stone.
pub const GRIDSTONE_MOVE_PASS: gridstone_move_kind = 3;

/// A move in any of the games. gridstone_place(), gridstone_horizontal(), gridstone_vertical() and
/// gridstone_pass() make one.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gridstone_move {
    /// A stone, a line or a pass.
    pub kind: gridstone_move_kind,
    /// The column, from 0 at the left.
    pub x: u8,
    /// The row, from 0 at the top.
    pub y: u8,
    /// Zero.
    pub reserved: u8,
}

impl Plain for gridstone_move {}

impl gridstone_move {
    pub(crate) fn to_move(self) -> Answer<Move> {
        let point = Point::new(self.x, self.y);
        require(self.reserved == 0, GRIDSTONE_RESERVED_NOT_ZERO)?;
        Ok(match self.kind {
            GRIDSTONE_MOVE_PLACE => Move::Place(point),
            GRIDSTONE_MOVE_HORIZONTAL => Move::Horizontal(point),
            GRIDSTONE_MOVE_VERTICAL => Move::Vertical(point),
            GRIDSTONE_MOVE_PASS => Move::Pass,
            _ => Err(GRIDSTONE_OUT_OF_RANGE)?,
        })
    }
}

impl From<Move> for gridstone_move {
    fn from(mv: Move) -> gridstone_move {
        let (kind, Point { x, y }) = match mv {
            Move::Place(point) => (GRIDSTONE_MOVE_PLACE, point),
            Move::Horizontal(dot) => (GRIDSTONE_MOVE_HORIZONTAL, dot),
            Move::Vertical(dot) => (GRIDSTONE_MOVE_VERTICAL, dot),
            _ => (GRIDSTONE_MOVE_PASS, Point::new(0, 0)),
        };
        gridstone_move { kind, x, y, reserved: 0 }
    }
}

/// The most legal moves that any position has: the lines of 19x19 boxes.
pub const GRIDSTONE_MAX_LEGAL_MOVES: usize = 760;

const _: () = assert!(GRIDSTONE_MAX_LEGAL_MOVES == MoveSet::MAX_LEGAL);

/// A place in a caller's list of moves.
#[repr(transparent)]
pub(crate) struct MoveSlot(MaybeUninit<gridstone_move>);

impl From<Move> for MoveSlot {
    #[inline]
    fn from(mv: Move) -> MoveSlot {
        MoveSlot(MaybeUninit::new(mv.into()))
    }
}

/// Has `list` write to the caller's array, with the answers that `buffer::fill` gives.
pub(crate) fn store_list(
    moves: OutArray<gridstone_move>,
    needed: Out<usize>,
    list: impl FnOnce(&mut [MoveSlot]) -> Result<&mut [MoveSlot], BufferTooSmall>,
) -> Answer {
    // SAFETY: `MoveSlot` is transparent over just that.
    let (slots, needed) = (unsafe { moves.slots_as::<MoveSlot>() }?, needed.optional()?);
    let only_measures = slots.is_none();
    require(!only_measures || needed.is_some(), GRIDSTONE_NULL_POINTER)?;
    let listed = list(slots.unwrap_or_default());
    offer(needed, || listed.as_ref().map_or_else(|error| error.needed, |list| list.len()));
    require(listed.is_ok() || only_measures, GRIDSTONE_BUFFER_TOO_SMALL)
}

/// A set of moves. All zeros is the empty set.
#[repr(C)]
#[derive(Clone)]
pub struct gridstone_move_set {
    /// The points where a stone is placed.
    pub points: gridstone_point_set,
    /// The dots where a horizontal line starts.
    pub horizontal: gridstone_point_set,
    /// The dots where a vertical line starts.
    pub vertical: gridstone_point_set,
    /// 1 if the pass is in the set.
    pub pass: u8,
    /// Zero.
    pub reserved: [u8; 3],
}

/// Out of line, so that no copy lies on the stack while the moves are being found.
#[inline(never)]
pub(crate) fn store_moves(moves: &MoveSet, output: &mut MaybeUninit<gridstone_move_set>) {
    output.write(gridstone_move_set {
        points: moves.points().into(),
        horizontal: moves.horizontal().into(),
        vertical: moves.vertical().into(),
        pass: moves.contains(Move::Pass).into(),
        reserved: [0; 3],
    });
}

impl gridstone_move_set {
    pub(crate) fn count(&self) -> u32 {
        let sets = [&self.points, &self.horizontal, &self.vertical];
        sets.iter().fold(u32::from(self.pass != 0), |count, set| count + set.count())
    }

    pub(crate) fn contains(&self, mv: Move) -> bool {
        match mv {
            Move::Place(point) => self.points.contains(point),
            Move::Horizontal(dot) => self.horizontal.contains(dot),
            Move::Vertical(dot) => self.vertical.contains(dot),
            _ => self.pass != 0,
        }
    }

    pub(crate) fn take(&mut self) -> Option<Move> {
        (self.points.take().map(Move::Place))
            .or_else(|| self.horizontal.take().map(Move::Horizontal))
            .or_else(|| self.vertical.take().map(Move::Vertical))
            .or_else(|| (core::mem::take(&mut self.pass) != 0).then_some(Move::Pass))
    }
}

export! {
    /// The number of moves, with the pass; 0 for NULL.
    fn gridstone_move_set_count(moves: *const gridstone_move_set) -> u32 {
        moves.read().map_or(0, gridstone_move_set::count)
    }

    /// Whether `move` is in the set; false for NULL.
    fn gridstone_move_set_contains(moves: *const gridstone_move_set, r#move: gridstone_move) -> bool {
        moves.read().is_ok_and(|moves| r#move.to_move().is_ok_and(|mv| moves.contains(mv)))
    }

    /// Takes out the move with the lowest index. GRIDSTONE_NO_MORE if there is none.
    fn gridstone_move_set_take(moves: *mut gridstone_move_set, r#move: *mut gridstone_move) {
        let (moves, taken) = (moves.edit()?, r#move.required()?);
        taken.write(moves.take().ok_or(GRIDSTONE_NO_MORE)?.into());
        Ok(())
    }
}
