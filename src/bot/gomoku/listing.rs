//! The lists of moves of the nodes on the path, and what the search has learned about their order.
//!
//! A node's moves follow its parent's in the memory, after a *note* of two words. A frame has no room for those.
//!
//! ```text
//!  31                                 16 15                                     0
//! +-------------------------------------+----------------------------------------+
//! | the urgency of its most urgent move | the killer: the last reply that scored |  word 0
//! +-------------------------------------+----------------------------------------+
//! | its lead                                                                     |  word 1
//! +------------------------------------------------------------------------------+
//! ```

use super::frame::{Duty, MAX_PLIES};
use super::memory::{LEAST_LISTS, MAX_WIDTH, Memory};
use super::moves::{self, FULL_HISTORY, MoveList};
use super::score::Score;
use super::search::Search;
use super::side::index_of;
use crate::grid::Point;

type Note = [u32; 2];

/// What a refutation adds to a move's history for each unit of depth. A failure takes a quarter of that.
const HISTORY_STEP: i32 = 16;

impl Search {
    /// The note of the node so many plies `up` from the current one.
    fn note<'m>(&self, up: usize, moves: &'m mut [u32]) -> Option<&'m mut Note> {
        moves.get_mut(self.path.list_start(up)..).filter(|_| up <= self.path.ply())?.first_chunk_mut()
    }

    /// Returns whether every move found room, or `None` if there is no room for a list.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))] // Its frame must not add to others.
    pub(super) fn list_moves(
        &mut self,
        favourite: Point,
        focus: &[Point],
        lead: Score,
        memory: &mut Memory,
    ) -> Option<bool> {
        let (start, ply, duty) = (self.path.list_start(0), self.path.ply(), self.path.node.duty);
        let parent = self.note(1, memory.moves).copied();
        // With a four on the board the lead means nothing, so the parent's stands in.
        let lead = parent
            .filter(|_| duty == Duty::Block)
            .map_or(lead.into(), |[_, lead]| (lead as i32).wrapping_neg());
        let width = (memory.moves.len() / LEAST_LISTS).min(MAX_WIDTH);
        let (note, words) = memory
            .moves
            .get_mut(start..start + width)
            .filter(|_| ply < MAX_PLIES)?
            .split_first_chunk_mut()?;
        let played = |up: usize| match self.path.ancestor(up) {
            Some(frame) => frame.playing,
            None if up == ply + 1 => self.last,
            None => Point::NOWHERE,
        };
        let favourites =
            if ply == 0 && favourite == Point::NOWHERE { self.ranking.favourites() } else { &[favourite] };
        let history = memory.history.get(self.board.turn.index()).map_or(&[][..], |history| history);
        let mut list = MoveList::new(words, [played(1), played(2)], favourites, history);
        list.fill(&self.board, duty, focus, &mut memory.cache);
        let most = list.favour(parent.map_or(Point::NOWHERE, |[word, _]| moves::point_of(word)));
        *note = [most << 16 | u32::from(Point::NOWHERE.to_bits()), lead as u32];
        self.path.node.end = (start + note.len() + list.words().len()) as u16;
        Some(list.is_whole())
    }

    /// Takes out the node's most urgent move, and says by how much it trails the most urgent of all.
    pub(super) fn take_move(&mut self, memory: &mut Memory) -> Option<(Point, i32)> {
        let words = memory.moves.get_mut(self.path.list_start(0)..self.path.node.end.into())?;
        let ([most, _], untried): (&mut Note, _) = words.split_first_chunk_mut()?;
        let word = moves::take_best(untried)?;
        self.path.node.end -= 1;
        Some((moves::point_of(word), (*most >> 16).saturating_sub(word >> 16) as i32))
    }

    /// Whether the node's player leads by no more than before their last move.
    pub(super) fn is_slipping(&self, memory: &mut Memory) -> bool {
        let mut lead = |up| self.note(up, memory.moves).map(|&mut [_, lead]| lead as i32);
        lead(0) <= lead(2)
    }

    /// What refuted one of the node's moves is likely to refute the next.
    pub(super) fn note_killer(&self, reply: Point, memory: &mut Memory) {
        if let Some([word, _]) = self.note(0, memory.moves).filter(|_| reply != Point::NOWHERE) {
            *word = *word & !0xffff | u32::from(reply.to_bits());
        }
    }

    /// Notes whether the node's move has refuted the one before it.
    pub(super) fn note_history(&self, refutes: bool, memory: &mut Memory) {
        let history = memory.history.get_mut(self.board.turn.index());
        if let Some(word) = history.and_then(|history| history.get_mut(index_of(self.path.node.playing))) {
            let (old, step) = (*word as i32, HISTORY_STEP * i32::from(self.path.node.depth));
            *word = (old + if refutes { step } else { -step / 4 } - old * step / FULL_HISTORY) as u32;
        }
    }
}
