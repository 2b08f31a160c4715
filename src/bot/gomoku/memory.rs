//! How a search shares out the caller's memory.

use super::prospect::{Cross, Prospect};
use super::shape::{Shape, View};
use super::table::Table;
use super::{frame, moves};

pub(super) struct Memory<'a> {
    /// The moves still to try, of each node from the root down.
    pub(super) moves: &'a mut [u32],
    pub(super) cache: Cache<'a>,
    pub(super) table: Table<'a>,
}

impl<'a> Memory<'a> {
    /// The lists of moves come first. Each cache is there only if it leaves room for a table.
    pub(super) fn new(mut words: &'a mut [u32]) -> Memory<'a> {
        let for_moves = (words.len() / 2).clamp(256, frame::MAX_PLIES * moves::MAX_WIDTH).min(words.len());
        let mut take = |count: usize, spare: usize| {
            let count = if words.len() >= count + spare { count } else { 0 };
            words.split_off_mut(..count).unwrap_or_default()
        };
        let moves = take(for_moves, 0);
        let shapes = take(View::COUNT, View::COUNT / 2);
        let prospects = take(2 * Cross::COUNT, Cross::COUNT / 2).as_chunks_mut().0;
        Memory { moves, cache: Cache { shapes, prospects }, table: Table::new(words) }
    }
}

/// Shapes and prospects that have been worked out. Zero is unknown. It only saves time, and may
/// have no room at all.
pub(super) struct Cache<'a> {
    shapes: &'a mut [u32],
    prospects: &'a mut [[u32; 2]],
}

impl Cache<'_> {
    #[inline(always)]
    pub(super) fn shape(&mut self, view: View) -> Shape {
        let Some(known) = self.shapes.get_mut(view.index()) else { return view.shape() };
        if *known == 0 {
            *known = u32::from(view.shape()) | 1 << 8;
        }
        *known as Shape
    }

    #[inline(always)]
    pub(super) fn prospect(&mut self, cross: Cross) -> Prospect {
        let Some(known) = self.prospects.get_mut(usize::from(cross.0)) else { return Prospect::of(cross) };
        if !Prospect(*known).is_filled() {
            *known = Prospect::of(cross).0;
        }
        Prospect(*known)
    }
}
