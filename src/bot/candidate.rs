use heapless::Vec;

use super::Assessment;
use crate::play::Move;

/// A move that an [`Opponent`](super::Opponent) has considered, and what it expects from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    pub mv: Move,
    /// How the game stands after it, from the side of Black or the first player.
    pub assessment: Assessment,
    /// The simulated games that began with it. Gomoku simulates none.
    pub visits: u32,
    /// In Go, how likely the move looked before any search, in ten-thousandths. Otherwise zero.
    pub prior: u16,
    line: Vec<Move, { Candidate::MAX_LINE }>,
}

impl Candidate {
    /// The most moves of a [`line`](Self::line).
    pub const MAX_LINE: usize = 40;

    pub(super) fn new(mv: Move, assessment: Assessment) -> Candidate {
        Candidate { mv, assessment, visits: 0, prior: 0, line: Vec::new() }
    }

    /// Fills in the line, with the moves that are expected after its own.
    pub(super) fn expect(&mut self, sequel: impl Iterator<Item = Move>) {
        _ = core::iter::once(self.mv).chain(sequel).try_for_each(|mv| self.line.push(mv));
    }

    /// The expected play, from the move itself on. It is shorter in a small memory.
    pub fn line(&self) -> &[Move] {
        &self.line
    }
}
