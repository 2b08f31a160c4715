//! How a search shares out the caller's memory.

use super::cache::Cache;
use super::frame::MAX_PLIES;
use super::journal::PAGE_WORDS;
use super::prospect::Cross;
use super::shape::View;
use super::table::Transpositions;

/// The most moves that a node keeps.
pub(super) const MAX_WIDTH: usize = 128;
/// A small memory is shared out so that it holds this many full lists.
pub(super) const LEAST_LISTS: usize = 16;

pub(super) struct Memory<'a> {
    /// The moves still to try, of each node from the root down.
    pub(super) moves: &'a mut [u32],
    /// Two pages for each ply, or none.
    pub(super) journal: &'a mut [[u32; PAGE_WORDS]],
    pub(super) cache: Cache<'a>,
    pub(super) table: Transpositions<'a>,
}

impl<'a> Memory<'a> {
    /// The lists of moves come first. The caches and the journal only save time, so each is left out
    /// unless there is room for the transposition table as well.
    pub(super) fn new(mut words: &'a mut [u32]) -> Memory<'a> {
        let for_moves = (words.len() / 2).clamp(256, MAX_PLIES * MAX_WIDTH).min(words.len());
        let mut take = |count: usize, spare: usize| {
            let count = if words.len() >= count + spare { count } else { 0 };
            words.split_off_mut(..count).unwrap_or_default()
        };
        let moves = take(for_moves, 0);
        let shapes = take(View::COUNT, View::COUNT / 2);
        let journal = take(2 * MAX_PLIES * PAGE_WORDS, View::COUNT / 2).as_chunks_mut().0;
        let prospects = take(2 * 2 * Cross::COUNT, Cross::COUNT / 2).as_chunks_mut().0;
        Memory { moves, journal, cache: Cache { shapes, prospects }, table: Transpositions::new(words) }
    }
}
