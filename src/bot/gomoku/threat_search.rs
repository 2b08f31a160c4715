//! The search for a win by threats, which proves what it finds.
//!
//! The attacker makes only fours and open threes. The defender tries every move that could matter, and escapes
//! wherever there is any doubt: if a list has no room, or the work runs out. A node's score is that of a win for the
//! attacker, or zero.

use super::board::ShapeBoard;
use super::frame::{Duty, Frame};
use super::memory::Memory;
use super::moves::find;
use super::prospect::{DOUBLE_FOUR, WIN};
use super::score::{Score, is_win, win_at};
use super::search::{Phase, Search};
use super::shape::FOUR;
use super::table::Finding;
use crate::gomoku::DIRECTIONS;
use crate::grid::Point;
use crate::play::Player;

impl Search {
    pub(super) fn begin_proof(&mut self, deadline: u32) -> Phase {
        (self.proof.deadline, self.proof.is_cut_short) = (deadline, false);
        self.path.node = Frame::new(0, 0, self.proof.threes, 0);
        Phase::Pose
    }

    fn is_attacking(&self) -> bool {
        self.board.turn == self.proof.attacker
    }

    fn is_overdue(&self) -> bool {
        self.work >= self.proof.deadline
    }

    /// Lists the moves of a new node, unless the attack has plainly failed.
    pub(super) fn pose(&mut self, memory: &mut Memory) -> Phase {
        let (board, threes) = (&self.board, self.path.node.depth);
        let has = |player: Player, threat| board.count(player, threat) > 0;
        let (attacker, is_attacking) = (self.proof.attacker, self.is_attacking());
        self.path.node.duty = match () {
            _ if has(board.turn, WIN) && is_attacking => Duty::Finish,
            _ if has(board.turn, WIN) => return self.refute(),
            _ if has(!board.turn, WIN) => Duty::Block,
            _ if is_attacking && threes > 0 && !has(!attacker, DOUBLE_FOUR) => Duty::Threaten,
            _ if is_attacking => Duty::Chase,
            _ if find(board, attacker, DOUBLE_FOUR, &mut memory.cache)
                .is_some_and(|at| is_sure(board, at)) =>
            {
                Duty::Parry
            }
            _ => return self.refute(),
        };
        self.proof.is_cut_short |= threes == 0;
        // A win in the table only says what to try first, so that no proof rests on a hash.
        let found = memory.table.find(board.key.of_proof(attacker));
        if found.is_some_and(|found| found.is_ceiling && found.depth >= threes) {
            self.proof.is_cut_short = true;
            return self.refute();
        }
        let own = [2, 4].map(|up| self.path.ancestor(up).map_or(Point::NOWHERE, |frame| frame.playing));
        // Later threats must use one of the last two. So a new search finds the rest of a proof again.
        let focus = if self.path.ply() < 4 { &[][..] } else { &own };
        match self.list_moves(found.map_or(Point::NOWHERE, |found| found.best), focus, 0, memory) {
            Some(is_whole) if is_whole || is_attacking => {
                // A defender with no move at all loses to the threat.
                let plies = if self.path.node.duty == Duty::Block { 1 } else { 3 };
                self.path.node.score = if is_attacking { 0 } else { win_at(self.path.ply() + plies) };
                Phase::Probe
            }
            _ => self.refute(),
        }
    }

    fn refute(&mut self) -> Phase {
        self.path.node.score = 0;
        Phase::Report
    }

    /// Plays the node's next move.
    pub(super) fn probe(&mut self, memory: &mut Memory) -> Phase {
        if self.is_overdue() {
            return self.refute();
        }
        let Some((point, _)) = self.take_move(memory) else { return self.settle(memory) };
        if !self.board.allows(point, &mut memory.cache) {
            return Phase::Probe;
        }
        let (ply, node) = (self.path.ply(), &mut self.path.node);
        node.playing = point;
        if node.duty == Duty::Finish {
            (node.score, node.best) = (win_at(ply), point);
            return self.settle(memory);
        }
        self.board.play(point, ply, memory);
        let is_three = node.duty == Duty::Threaten && self.board.count(self.proof.attacker, WIN) == 0;
        let child = Frame::new(0, 0, node.depth - i8::from(is_three), node.end);
        self.path.push(child);
        Phase::Pose
    }

    /// Hands the node's score to its parent.
    pub(super) fn report(&mut self, memory: &mut Memory) -> Phase {
        let score = self.path.node.score;
        if !self.path.pop() {
            return self.end_proof(score);
        }
        self.board.take_back(self.path.node.playing, self.path.ply(), memory);
        let (is_attacking, node) = (self.is_attacking(), &mut self.path.node);
        // The defender's best move is the one that lasts longest.
        if if is_attacking { is_win(score) } else { score < node.score || node.best == Point::NOWHERE } {
            (node.score, node.best) =
                (if is_attacking { score } else { score.min(node.score) }, node.playing);
        }
        if is_win(score) == is_attacking { self.settle(memory) } else { Phase::Probe }
    }

    fn settle(&mut self, memory: &mut Memory) -> Phase {
        let Frame { score, depth, best, .. } = self.path.node;
        if is_win(score) || !self.is_overdue() {
            let finding = Finding { score, is_floor: is_win(score), is_ceiling: !is_win(score), depth, best };
            memory.table.store(self.board.key.of_proof(self.proof.attacker), finding);
        }
        Phase::Report
    }

    fn end_proof(&mut self, score: Score) -> Phase {
        if is_win(score) {
            self.proof.moves = (win_at(0) - score + 1) as u8;
            self.score = if self.is_attacking() { score } else { -score };
            if self.is_attacking() {
                self.ranking.deepen();
                self.ranking.add(self.path.node.best, score);
            }
        } else if !self.is_overdue() {
            self.proof.threes = if self.proof.is_cut_short { self.proof.threes + 1 } else { i8::MAX };
        }
        self.carry_on()
    }
}

/// Whether the double four on `danger` wins unless it is parried. In Caro one stone can stop two fives on a line that
/// has a defender's stone near already.
fn is_sure(board: &ShapeBoard, danger: Point) -> bool {
    let is_guarded = |(direction, (dx, dy)): (usize, (i8, i8))| {
        let is_defender =
            |at: Point| board.row(at.y.into(), board.turn).checked_shr(at.x.into()).unwrap_or(0) & 1 != 0;
        board.cross(danger, !board.turn).shape(direction) > FOUR
            && (-5..6).any(|steps| is_defender(danger.offset(dx * steps, dy * steps)))
    };
    !(board.is_caro() && DIRECTIONS.into_iter().enumerate().any(is_guarded))
}
