//! How a search shares out the caller's memory.

use super::journal::PAGE_WORDS;
use super::prospect::{Cross, Prospect};
use super::shape::{Shape, View};
use super::table::Table;
use super::{frame, moves};

pub(super) struct Memory<'a> {
    /// The moves still to try, of each node from the root down.
    pub(super) moves: &'a mut [u32],
    /// Two pages for each ply, or none.
    pub(super) journal: &'a mut [[u32; PAGE_WORDS]],
    pub(super) cache: Cache<'a>,
    pub(super) table: Table<'a>,
}

impl<'a> Memory<'a> {
    /// The lists of moves come first. Each aid is there only if it leaves room for a table.
    pub(super) fn new(mut words: &'a mut [u32]) -> Memory<'a> {
        let for_moves = (words.len() / 2).clamp(256, frame::MAX_PLIES * moves::MAX_WIDTH).min(words.len());
        let mut take = |count: usize, spare: usize| {
            let count = if words.len() >= count + spare { count } else { 0 };
            words.split_off_mut(..count).unwrap_or_default()
        };
        let moves = take(for_moves, 0);
        let shapes = take(View::COUNT, View::COUNT / 2);
        let journal = take(2 * frame::MAX_PLIES * PAGE_WORDS, View::COUNT / 2).as_chunks_mut().0;
        let prospects = take(2 * 2 * Cross::COUNT, Cross::COUNT / 2).as_chunks_mut().0;
        Memory { moves, journal, cache: Cache { shapes, prospects }, table: Table::new(words) }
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
    pub(super) fn prospect(&mut self, cross: Cross, is_restricted: bool) -> Prospect {
        match self.prospects.get(Cache::slot(cross, is_restricted)) {
            Some(&known) if Prospect(known).is_filled() => Prospect(known),
            _ => self.learn(cross, is_restricted),
        }
    }

    #[inline(always)]
    fn slot(cross: Cross, is_restricted: bool) -> usize {
        usize::from(is_restricted) * Cross::COUNT + usize::from(cross.0)
    }

    #[cold]
    #[inline(never)]
    fn learn(&mut self, cross: Cross, is_restricted: bool) -> Prospect {
        let prospect = Prospect::of(cross);
        let prospect = if is_restricted { prospect.restricted() } else { prospect };
        if let Some(slot) = self.prospects.get_mut(Cache::slot(cross, is_restricted)) {
            *slot = prospect.0;
        }
        prospect
    }
}
