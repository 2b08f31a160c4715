//! The steps of a principal variation search. Each plays or takes back one move at most.

use core::ops::ControlFlow::{self, Break, Continue};

use super::frame::{Duty, Frame, PLY, Scrutiny};
use super::memory::Memory;
use super::prospect::DOUBLE_FOUR;
use super::pruning::{self, Choice, HOPELESS_MARGIN, SAFE_MARGIN};
use super::score::{INFINITE, MAX_LEAD, Score, hastened, is_loss, is_win, win_at};
use super::search::{Phase, Search};
use super::table::Finding;
use super::tactics;
use crate::grid::Point;

/// The depth of the nodes that follow the first four of a [chase](Duty::Chase).
const IN_CHASE: i8 = -1;
/// The depth that a parry uses up.
const PARRY_DEPTH: i8 = 3;
const LEAST_REDUCED_DEPTH: i8 = 2;

impl Search {
    /// Scores a new node if that takes no search, and otherwise lists its moves.
    pub(super) fn enter(&mut self, memory: &mut Memory) -> Phase {
        let node = &mut self.path.node;
        (node.duty, node.score) = (tactics::duty(&self.board, node.depth), -INFINITE);
        let prejudice = if self.path.ply() == 0 {
            Continue((self.glance(memory), self.lead()))
        } else {
            self.prejudge(memory)
        };
        let (favourite, lead) = match prejudice {
            Continue(prejudice) => prejudice,
            Break(score) => return self.conclude(score),
        };
        let focus =
            self.path.ancestor(2).filter(|_| self.path.node.depth == IN_CHASE).map(|frame| frame.playing);
        match self.list_moves(favourite, focus.as_slice(), lead, memory) {
            Some(_) => Phase::Try,
            None => self.conclude(self.lead()),
        }
    }

    fn conclude(&mut self, score: Score) -> Phase {
        self.path.node.score = score;
        Phase::Leave
    }

    /// The node's score if that is plain, and otherwise a move to try first and the board's lead.
    fn prejudge(&mut self, memory: &Memory) -> ControlFlow<Score, (Point, Score)> {
        let (node, ply) = (self.path.node, self.path.ply());
        if let Some(score) = tactics::verdict(&self.board, ply, self.effort.sees_forks) {
            return Break(score);
        }
        if node.alpha >= win_at(ply + 2) {
            return Break(node.alpha);
        }
        let found = self.look_up(memory)?;
        // After the first four of a chase, only a win counts.
        let lead = if node.duty == Duty::Block || node.depth == IN_CHASE { 0 } else { self.lead() };
        let corrects = |found: &Finding| {
            found.score.abs() < MAX_LEAD && if found.score > lead { found.is_floor } else { found.is_ceiling }
        };
        let estimate = found.filter(corrects).map_or(lead, |found| found.score);
        if node.duty == Duty::Chase {
            self.path.node.score = estimate;
            // Nothing stops the root's first search, so it stays clear of chases, which can be very long.
            if estimate >= node.beta || !self.effort.sees_forks || !self.is_scored {
                return Break(estimate);
            }
        } else if node.duty == Duty::Choose && node.is_narrow() && !is_loss(node.alpha) {
            if i32::from(estimate) - SAFE_MARGIN.at(&node) >= node.beta.into() {
                return Break(estimate);
            }
            if i32::from(estimate) + HOPELESS_MARGIN.at(&node) < node.alpha.into() && self.is_scored {
                self.path.node = Frame { duty: Duty::Chase, depth: 0, score: estimate, ..node };
            }
        }
        Continue((found.map_or(Point::NOWHERE, |found| found.best), lead))
    }

    /// The node's score if the transposition table has it, and otherwise what the table knows.
    fn look_up(&self, memory: &Memory) -> ControlFlow<Score, Option<Finding>> {
        let Some(found) = memory.table.find(self.board.key) else { return Continue(None) };
        let (node, score) = (&self.path.node, hastened(found.score, -(self.path.ply() as i16)));
        let is_deep = found.depth >= node.depth && node.is_narrow();
        let is_high = found.is_floor && score >= node.beta && (is_deep || is_win(score));
        let is_low = found.is_ceiling && score <= node.alpha && (is_deep || is_loss(score));
        if is_high || is_low { Break(score) } else { Continue(Some(found)) }
    }

    /// The board's lead, blurred by as much as the grade asks for.
    fn lead(&self) -> Score {
        let blur = (self.board.key.0[1].wrapping_mul(self.salt) as i32 >> 16) * i32::from(self.effort.blur);
        self.board.lead() + if self.effort.depth > 0 { (blur >> 15) as Score } else { 0 }
    }

    /// Plays the node's next move, or closes it if none is worth trying.
    pub(super) fn try_next(&mut self, memory: &mut Memory) -> Phase {
        let Some((point, gap)) = self.take_move(memory) else { return self.close(memory) };
        let (ply, node) = (self.path.ply(), &self.path.node);
        let is_four = self.board.fours_row(point.y.into(), self.board.turn) >> point.x & 1 != 0;
        let choice = match ply {
            0 if node.tried > 0 && self.effort.depth == 0 => Choice::Stop,
            0 => Choice::Try,
            _ => pruning::choose(node, gap, is_four, || self.is_slipping(memory)),
        };
        match choice {
            Choice::Try if self.board.allows(point, &mut memory.cache) => {}
            Choice::Try | Choice::Skip => return Phase::Try,
            Choice::Stop => return self.close(memory),
            Choice::Despair => {
                // A move that was left out may hold, so the node is no sure loss.
                self.raise(-MAX_LEAD / 2);
                return self.close(memory);
            }
        }
        let node = &mut self.path.node;
        (node.playing, node.tried) = (point, node.tried + 1);
        if ply == 0 && node.tried == 1 && !self.is_scored {
            self.ranking.points[0] = point;
        }
        if node.duty == Duty::Finish {
            return self.weigh(win_at(ply), memory);
        }
        self.board.play(point, ply, memory);
        if node.tried == 1 || node.alpha == -INFINITE {
            return self.descend(Scrutiny::Full, 0);
        }
        let reduction = pruning::reduction(&self.path.node, gap, is_four, self.is_threatened());
        self.descend(if reduction == 0 { Scrutiny::Test } else { Scrutiny::Glance }, reduction)
    }

    /// Whether the player to move faces an open three.
    fn is_threatened(&self) -> bool {
        self.board.count(!self.board.turn, DOUBLE_FOUR) > 0
    }

    /// Starts on the position after the node's move.
    fn descend(&mut self, scrutiny: Scrutiny, reduction: i8) -> Phase {
        let (is_three, node) = (self.is_threatened(), &mut self.path.node);
        node.scrutiny = scrutiny;
        let (alpha, beta, depth) = match node.duty {
            Duty::Chase => (MAX_LEAD, MAX_LEAD + 1, IN_CHASE),
            Duty::Block if node.depth <= 0 => (node.alpha, node.beta, node.depth),
            duty => {
                let full = match duty {
                    Duty::Block => node.depth,
                    Duty::Parry => (node.depth - PARRY_DEPTH).max(0),
                    // A position is not judged before a new three has had its answer.
                    _ => {
                        (node.depth - PLY).max((is_three && self.effort.sees_forks && self.is_scored).into())
                    }
                };
                let beta = if scrutiny == Scrutiny::Full { node.beta } else { node.alpha + 1 };
                (node.alpha, beta, (full - reduction).max(full.min(LEAST_REDUCED_DEPTH)))
            }
        };
        let child = Frame::new(-beta, -alpha, depth, node.end);
        self.path.push(child);
        Phase::Enter
    }

    /// Hands the node's score to its parent.
    pub(super) fn leave(&mut self, memory: &mut Memory) -> Phase {
        let (score, reply) = (-self.path.node.score, self.path.node.best);
        if !self.path.pop() {
            return self.deepen();
        }
        self.note_killer(reply, memory);
        let node = self.path.node;
        if score > node.alpha && node.depth > 0 {
            match node.scrutiny {
                Scrutiny::Glance => return self.descend(Scrutiny::Test, 0),
                Scrutiny::Test if score < node.beta => return self.descend(Scrutiny::Full, 0),
                _ => {}
            }
        }
        self.board.take_back(node.playing, self.path.ply(), memory);
        match node.duty {
            // Fours that do not win only waste threats, however good the board then looks.
            Duty::Chase if !is_win(score) => Phase::Try,
            Duty::Chase => {
                self.path.node.best = node.playing;
                self.conclude(score)
            }
            _ => self.weigh(score, memory),
        }
    }

    /// Returns whether `score` is the best that the node's player is sure of.
    fn raise(&mut self, score: Score) -> bool {
        let node = &mut self.path.node;
        let is_best = score > node.alpha;
        node.score = node.score.max(score);
        if is_best {
            (node.alpha, node.best) = (score, node.playing);
        }
        is_best
    }

    /// Takes in the score of the node's move.
    fn weigh(&mut self, score: Score, memory: &mut Memory) -> Phase {
        let (is_root, refutes) = (self.path.ply() == 0, score >= self.path.node.beta);
        if self.raise(score) && is_root {
            self.ranking.add(self.path.node.playing, score);
            self.path.node.alpha = self.ranking.bar();
        }
        self.viable += u8::from(is_root && !is_loss(score));
        if self.path.node.duty == Duty::Choose {
            self.note_history(refutes, memory);
        }
        if refutes { self.close(memory) } else { Phase::Try }
    }

    fn close(&mut self, memory: &mut Memory) -> Phase {
        let ply = self.path.ply();
        let node = &mut self.path.node;
        if node.tried == 0 {
            // There was no move, or every one was forbidden.
            match node.duty {
                Duty::Block => node.score = -win_at(ply + 1),
                Duty::Parry => node.score = -win_at(ply + 3),
                Duty::Choose => node.score = 0,
                Duty::Chase | Duty::Threaten | Duty::Finish => {}
            }
        }
        // The root's `best` need not be its best move, and its one try at a glance says nothing of the others.
        if node.depth > 0 && ply > 0 {
            let Frame { best, depth, .. } = *node;
            let (is_floor, is_ceiling) = (best != Point::NOWHERE, node.score < node.beta);
            let score = hastened(node.score, ply as i16);
            memory.table.store(self.board.key, Finding { score, is_floor, is_ceiling, depth, best });
        }
        Phase::Leave
    }
}
