//! A simulated game, from the root's stones to the count.

use super::board::{SimulatedTurn, spots};
use super::cell::Colour;
use super::{Phase, Search, ownership};
use crate::go::spot::{NO_SPOT, SPOTS};

impl Search {
    pub(super) fn is_surveying(&self) -> bool {
        self.surveyed < self.effort.survey
    }

    pub(super) fn rewind(&mut self, copy: Option<&[u32; SPOTS]>) -> Phase {
        match copy {
            Some(copy) => self.board.restore(self.root.size, copy),
            None => self.board.set_up(self.root.size, &self.root.stones),
        }
        self.board.turn = self.root.turn;
        self.path.clear();
        if !self.is_surveying() {
            return Phase::Descend;
        }
        // The players take turns to start, so that what depends on the move shows as undecided.
        if self.surveyed % 2 == 1 {
            self.board.turn = SimulatedTurn { colour: self.root.turn.colour.other(), ..SimulatedTurn::ZERO };
        }
        self.begin_simulation()
    }

    /// Play goes on after passes in the game or the tree, to find out which stones are dead.
    pub(super) fn begin_simulation(&mut self) -> Phase {
        self.board.turn.passes = 0;
        // Simulations know only simple ko, so they can cycle.
        self.moves_left = 3 * self.root.size.area() as u16;
        Phase::Simulate
    }

    pub(super) fn simulate(&mut self) -> Phase {
        let (spot, colour) = (self.board.choose(&mut self.dice), self.board.turn.colour);
        self.board.play(spot);
        if spot != NO_SPOT && self.board.cell(spot).first_player() == Colour::BORDER {
            self.board.update(spot, |cell| cell.with_first_player(colour));
        }
        self.moves_left = self.moves_left.saturating_sub(1);
        if self.board.turn.passes >= 2 || self.moves_left == 0 { Phase::Learn } else { Phase::Simulate }
    }

    /// Counts the finished board, and returns Black's lead in half points.
    pub(super) fn count(&self) -> i32 {
        2 * spots(self.root.size).map(|spot| self.board.owner(spot)).sum::<i32>() - self.root.komi
    }

    pub(super) fn count_owners(&mut self, counts: &mut [u32]) {
        if self.counted == ownership::MAX_PLAYOUTS {
            ownership::fade(counts);
            self.counted /= 2;
        }
        ownership::add(counts, &self.board, self.root.size);
        self.counted += 1;
    }

    pub(super) fn learn_ownership(&mut self, counts: &mut [u32]) -> Phase {
        self.outlook.add(self.count());
        self.count_owners(counts);
        self.surveyed += 1;
        if self.is_surveying() {
            return Phase::Rewind;
        }
        self.status.begin_chains(&self.root);
        Phase::JudgeChains
    }
}
