//! The steps of a principal variation search. Each plays or takes back one move at most.

use core::ops::ControlFlow::{self, Break, Continue};

use super::frame::{Duty, Frame, MAX_PLIES, PLY, Scrutiny};
use super::memory::{LEAST_LISTS, MAX_WIDTH, Memory};
use super::moves::{self, MoveList};
use super::score::{INFINITE, MAX_LEAD, Score, hastened, is_loss, is_win, win_at};
use super::search::{Phase, Search};
use super::table::Finding;
use super::tactics;
use crate::grid::Point;

/// The depth of the nodes that follow the first four of a [chase](Duty::Chase).
const IN_CHASE: i8 = -1;
/// What a quiet move is taken to be able to change, for each unit of depth.
const SWING: i32 = 40;
/// The quiet moves that a node tries, beside two for each ply of its depth.
const LEAST_TRIES: i32 = 4;

impl Search {
    /// Scores a new node if that takes no search, and otherwise lists its moves.
    pub(super) fn enter(&mut self, memory: &mut Memory) -> Phase {
        let node = &mut self.path.node;
        (node.duty, node.score) = (tactics::duty(&self.board, node.depth), -INFINITE);
        let favourite = if self.path.ply() == 0 { Continue(self.best) } else { self.prejudge(memory) };
        match favourite {
            Continue(favourite) => self.list_moves(favourite, memory),
            Break(score) => self.conclude(score),
        }
    }

    fn conclude(&mut self, score: Score) -> Phase {
        self.path.node.score = score;
        Phase::Leave
    }

    /// The node's score if that is plain, and otherwise a move to try first.
    fn prejudge(&mut self, memory: &Memory) -> ControlFlow<Score, Point> {
        let (node, ply) = (self.path.node, self.path.ply());
        if let Some(score) = tactics::verdict(&self.board, ply, self.effort.sees_forks) {
            return Break(score);
        }
        if node.alpha >= win_at(ply + 2) {
            return Break(node.alpha);
        }
        let favourite = if node.depth > 0 { self.look_up(memory)? } else { Point::NOWHERE };
        if node.duty == Duty::Chase {
            self.path.node.score = self.lead();
            // Nothing stops the root's first search, so it stays clear of chases, which can be very long.
            if self.path.node.score >= node.beta || !self.effort.sees_forks || !self.is_scored {
                return Break(self.path.node.score);
            }
        } else if node.duty == Duty::Choose && node.is_narrow() && !is_loss(node.alpha) {
            let lead = self.lead();
            if i32::from(lead) - SWING * i32::from(node.depth) >= node.beta.into() {
                return Break(lead);
            }
        }
        Continue(favourite)
    }

    /// The node's score if the transposition table has it, and otherwise the table's best move.
    fn look_up(&self, memory: &Memory) -> ControlFlow<Score, Point> {
        let Some(found) = memory.table.find(self.board.key) else { return Continue(Point::NOWHERE) };
        let (node, score) = (&self.path.node, hastened(found.score, -(self.path.ply() as i16)));
        let is_deep = found.depth >= node.depth && node.is_narrow();
        let is_high = found.is_floor && score >= node.beta && (is_deep || is_win(score));
        let is_low = found.is_ceiling && score <= node.alpha && (is_deep || is_loss(score));
        if is_high || is_low { Break(score) } else { Continue(found.best) }
    }

    #[cfg_attr(not(target_pointer_width = "64"), inline(never))] // Its frame must not add to others.
    fn list_moves(&mut self, favourite: Point, memory: &mut Memory) -> Phase {
        let (node, start) = (self.path.node, self.path.list_start());
        let width = (memory.moves.len() / LEAST_LISTS).min(MAX_WIDTH);
        let words = memory.moves.get_mut(start..start + width).filter(|_| self.path.ply() < MAX_PLIES);
        let Some(words) = words else { return self.conclude(self.lead()) };
        let focus = self.path.ancestor(2).filter(|_| node.depth == IN_CHASE).map(|frame| frame.playing);
        let mut list = MoveList::new(words, favourite);
        list.fill(&self.board, node.duty, focus, &mut memory.cache);
        self.path.node.end = (start + list.len()) as u16;
        if list.len() == 0 { self.close(memory) } else { Phase::Try }
    }

    /// The board's lead, blurred by as much as the level asks for.
    fn lead(&self) -> Score {
        let blur = i32::from(self.board.key.0[1] as i16) * i32::from(self.effort.blur);
        self.board.lead() + (blur >> 15) as Score
    }

    /// Plays the node's next move, or closes it if none is worth trying.
    pub(super) fn try_next(&mut self, memory: &mut Memory) -> Phase {
        let (start, ply) = (self.path.list_start(), self.path.ply());
        let node = &mut self.path.node;
        let has_seen_enough = node.duty == Duty::Choose
            && ply > 0
            && !is_loss(node.score)
            && i32::from(node.tried) >= LEAST_TRIES + 2 * i32::from(node.depth) / i32::from(PLY);
        let untried = memory.moves.get_mut(start..node.end.into()).filter(|_| !has_seen_enough);
        let Some(point) = untried.and_then(moves::take_best) else { return self.close(memory) };
        node.end -= 1;
        if !self.board.allows(point, &mut memory.cache) {
            return Phase::Try;
        }
        if ply == 0 && node.tried == 0 {
            self.best = point;
        }
        (node.playing, node.tried) = (point, node.tried + 1);
        if node.duty == Duty::Finish {
            return self.weigh(win_at(ply), memory);
        }
        self.board.play(point, ply, memory);
        self.descend(if self.path.node.tried == 1 { Scrutiny::Full } else { Scrutiny::Glance })
    }

    /// Starts on the position after the node's move.
    fn descend(&mut self, scrutiny: Scrutiny) -> Phase {
        let node = &mut self.path.node;
        let reduction = if scrutiny == Scrutiny::Glance { reduction(node) } else { 0 };
        node.scrutiny =
            if scrutiny == Scrutiny::Glance && reduction == 0 { Scrutiny::Test } else { scrutiny };
        let (alpha, beta, depth) = match node.duty {
            Duty::Chase => (MAX_LEAD, MAX_LEAD + 1, IN_CHASE),
            Duty::Block if node.depth <= 0 => (node.alpha, node.beta, node.depth),
            duty => {
                let cost = match duty {
                    Duty::Block => 0,
                    Duty::Parry => PLY / 2,
                    _ => PLY,
                };
                let beta = if scrutiny == Scrutiny::Full { node.beta } else { node.alpha + 1 };
                (node.alpha, beta, (node.depth - cost - reduction).max(0))
            }
        };
        let child = Frame::new(-beta, -alpha, depth, node.end);
        self.path.push(child);
        Phase::Enter
    }

    /// Hands the node's score to its parent.
    pub(super) fn leave(&mut self, memory: &mut Memory) -> Phase {
        let score = -self.path.node.score;
        if !self.path.pop() {
            return self.deepen();
        }
        let node = self.path.node;
        if score > node.alpha && node.depth > 0 {
            match node.scrutiny {
                Scrutiny::Glance => return self.descend(Scrutiny::Test),
                Scrutiny::Test if score < node.beta => return self.descend(Scrutiny::Full),
                _ => {}
            }
        }
        self.board.take_back(node.playing, self.path.ply(), memory);
        match node.duty {
            // Fours that do not win only waste threats, however good the board then looks.
            Duty::Chase if !is_win(score) => Phase::Try,
            Duty::Chase => self.conclude(score),
            _ => self.weigh(score, memory),
        }
    }

    /// Takes in the score of the node's move.
    fn weigh(&mut self, score: Score, memory: &mut Memory) -> Phase {
        let is_root = self.path.ply() == 0;
        let node = &mut self.path.node;
        node.score = node.score.max(score);
        if score > node.alpha {
            (node.alpha, node.best) = (score, node.playing);
            if is_root {
                self.best = node.playing;
            }
        }
        if score >= node.beta { self.close(memory) } else { Phase::Try }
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
                Duty::Chase | Duty::Finish => {}
            }
        }
        if node.depth > 0 {
            let Frame { best, depth, .. } = *node;
            let (is_floor, is_ceiling) = (best != Point::NOWHERE, node.score < node.beta);
            let score = hastened(node.score, ply as i16);
            memory.table.store(self.board.key, Finding { score, is_floor, is_ceiling, depth, best });
        }
        Phase::Leave
    }
}

/// How much less deep a late move is looked at first.
fn reduction(node: &Frame) -> i8 {
    if !matches!(node.duty, Duty::Choose | Duty::Parry) || node.depth <= PLY {
        return 0;
    }
    let lateness = (u32::from(node.tried).pow(2) | 1).ilog2() as i32;
    (lateness * (16 + i32::from(node.depth)) / 32) as i8
}
