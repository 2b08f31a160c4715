//! How a search shares out the caller's memory.

use super::cache::Cache;
use super::frame::MAX_PLIES;
use super::prospect::Cross;
use super::shape::View;
use super::side::Summary;
use super::table::Transpositions;
use crate::grid::MAX_SIDE;

/// The most moves that a node keeps.
pub(super) const MAX_WIDTH: usize = 128;
/// A small memory is shared out so that it holds this many full lists.
pub(super) const LEAST_LISTS: usize = 14;

/// A stone changes the crosses of so many rows at most.
pub(super) const BAND_ROWS: usize = 11;
pub(super) const BAND_WORDS: usize = BAND_ROWS * MAX_SIDE;
/// A page of the journal has those crosses and both summaries as they were before a move. Taking the move back then
/// needs no line scans.
pub(super) const PAGE_WORDS: usize = BAND_WORDS + 2 * Summary::WORDS;
const POINTS: usize = MAX_SIDE * MAX_SIDE;

pub(super) struct Memory<'a> {
    /// The moves still to try, of each node from the root down.
    pub(super) moves: &'a mut [u32],
    /// A page for each ply, or none.
    pub(super) journal: &'a mut [[u32; PAGE_WORDS]],
    /// For each player and point, how often a stone there has lately refuted a move.
    pub(super) history: &'a mut [[u32; POINTS]],
    pub(super) cache: Cache<'a>,
    pub(super) table: Transpositions<&'a mut [[u32; 2]]>,
}

/// The words of the moves, the shapes, the journal, the prospects, the history and the table, which lie in this
/// order. Each part in between is left out unless there is room for the table as well.
fn shares(mut left: usize) -> [usize; 6] {
    let for_moves = (left / 2).clamp(256, MAX_PLIES * MAX_WIDTH).min(left);
    let mut take = |count: usize, spare: usize| {
        let count = if left >= count + spare { count } else { 0 };
        left -= count;
        count
    };
    [
        take(for_moves, 0),
        take(View::COUNT, View::COUNT / 2),
        take(MAX_PLIES * PAGE_WORDS, View::COUNT / 2),
        take(2 * 2 * Cross::COUNT, Cross::COUNT / 2),
        take(2 * POINTS, 2 * POINTS),
        left.checked_ilog2().map_or(0, |bits| 1 << bits),
    ]
}

impl<'a> Memory<'a> {
    pub(super) fn new(mut words: &'a mut [u32], style: usize) -> Memory<'a> {
        let [moves, shapes, journal, prospects, history, table] =
            shares(words.len()).map(|count| words.split_off_mut(..count).unwrap_or_default());
        let cache = Cache { shapes, prospects: prospects.as_chunks_mut().0, style };
        Memory {
            moves,
            journal: journal.as_chunks_mut().0,
            history: history.as_chunks_mut().0,
            cache,
            table: Transpositions::new(table.as_chunks_mut().0),
        }
    }
}

/// The table alone, to be read.
pub(super) fn table_in(words: &[u32]) -> Transpositions<&[[u32; 2]]> {
    let [others @ .., count] = shares(words.len());
    let start: usize = others.iter().sum();
    Transpositions::new(words.get(start..start + count).unwrap_or_default().as_chunks().0)
}
