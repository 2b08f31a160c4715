//! A search from its start to its answer. `alpha_beta.rs` has the steps in between.

use super::board::ShapeBoard;
use super::effort::Effort;
use super::frame::{Frame, PLY, Path};
use super::memory::Memory;
use super::score::{self, INFINITE, Score, is_loss, is_win};
use super::table::Key;

use crate::Gomoku;
use crate::bot::{Assessment, Level};
use crate::grid::{Point, points_of};
use crate::play::{HalfPoints, Move, Player, Position, Rng};

const WORDS_CLEARED_A_STEP: usize = 1024;

/// What the next step does.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Phase {
    Done = 0,
    /// Clears a part of the memory.
    Clear,
    /// Works out the prospects of one point.
    Survey,
    Enter,
    Try,
    Leave,
}

/// All of a search but its lists of moves and its tables.
#[derive(Clone)]
#[repr(C)] // What every step reads comes first, within a short offset on small cores.
pub(crate) struct Search {
    pub(super) phase: Phase,
    /// The player that it searches for.
    player: Player,
    /// Whether a pass would end the game in a draw.
    may_draw: bool,
    /// Whether the root has a `score` yet.
    pub(super) is_scored: bool,
    pub(super) score: Score,
    /// [`Point::NOWHERE`] is a pass.
    pub(super) best: Point,
    /// The next point to survey.
    surveying: Point,
    work: u32,
    pub(super) effort: Effort,
    pub(super) path: Path,
    pub(super) board: ShapeBoard,
}

impl Search {
    pub(crate) const IDLE: Search = Search {
        phase: Phase::Done,
        player: Player::Black,
        may_draw: false,
        is_scored: false,
        score: 0,
        best: Point::new(0, 0),
        surveying: Point::new(0, 0),
        work: 0,
        effort: Effort::ZERO,
        path: Path::ZERO,
        board: ShapeBoard::ZERO,
    };

    /// Fills in an idle search: a whole new value would not fit on a small stack.
    pub(crate) fn start(&mut self, position: &Gomoku, last: Option<(Player, Move)>, level: Level, seed: u64) {
        let mut rng = Rng::new(seed);
        self.board.set_up(position, Key([rng.below(u32::MAX), rng.below(u32::MAX)]));
        (self.phase, self.effort) = (Phase::Clear, Effort::of(level));
        (self.player, self.may_draw) = (position.to_move(), position.would_draw_by_passing());
        self.best = first_thought(position, last);
    }

    pub(crate) fn think(&mut self, memory: &mut [u32], work: u32) {
        let used = memory.len().min(self.effort.words as usize);
        let words = memory.get_mut(..used).unwrap_or_default();
        let end = self.work.saturating_add(work);
        while self.phase == Phase::Clear && self.work < end {
            match words.chunks_mut(WORDS_CLEARED_A_STEP).nth(self.work as usize) {
                Some(part) => part.fill(0),
                None => self.phase = Phase::Survey,
            }
            self.work += 1;
        }
        let memory = &mut Memory::new(words);
        while self.work < end {
            self.phase = match self.phase {
                Phase::Done | Phase::Clear => return,
                Phase::Survey => self.survey(memory),
                _ if self.work >= self.effort.work && self.is_scored => Phase::Done,
                Phase::Enter => self.enter(memory),
                Phase::Try => self.try_next(memory),
                Phase::Leave => self.leave(memory),
            };
            self.work += 1;
        }
    }

    fn survey(&mut self, memory: &mut Memory) -> Phase {
        let Point { x, y } = self.surveying;
        self.board.survey(self.surveying, &mut memory.cache);
        self.surveying =
            if x + 1 < self.board.size.width { Point::new(x + 1, y) } else { Point::new(0, y + 1) };
        if self.surveying.y < self.board.size.height {
            return Phase::Survey;
        }
        self.effort.work += self.work;
        self.path.node = Frame::new(-INFINITE, INFINITE, PLY, 0);
        Phase::Enter
    }

    /// Follows a finished search of the root with a deeper one, if that could change the move.
    pub(super) fn deepen(&mut self) -> Phase {
        let Frame { score, depth, tried, .. } = self.path.node;
        // An empty board has no moves to try, and gives nothing to judge by.
        (self.score, self.is_scored) = (score, tried > 0 || is_loss(score));
        if is_win(score) || is_loss(score) || tried < 2 || depth >= self.effort.depth {
            return Phase::Done;
        }
        self.path.node = Frame::new(-INFINITE, INFINITE, depth + PLY, 0);
        Phase::Enter
    }

    pub(crate) fn is_done(&self) -> bool {
        self.phase == Phase::Done
    }

    pub(crate) fn work(&self) -> u32 {
        self.work
    }

    pub(crate) fn best_move(&self) -> Option<Move> {
        let passes = self.best == Point::NOWHERE || self.may_draw && is_loss(self.score);
        Some(if passes { Move::Pass } else { Move::Place(self.best) })
    }

    pub(crate) fn assessment(&self) -> Option<Assessment> {
        let own = if self.may_draw && is_loss(self.score) { 500 } else { score::chance(self.score) };
        let chance = if self.player == Player::Black { own } else { 1000 - own };
        self.is_scored.then_some(Assessment { chance, lead: HalfPoints(0) })
    }
}

/// The point nearest to the last move, or to the centre, that is legal at a glance.
fn first_thought(position: &Gomoku, last: Option<(Player, Move)>) -> Point {
    let target = match last {
        Some((_, Move::Place(point))) => point,
        _ => Point::new(position.size().width / 2, position.size().height / 2),
    };
    points_of(|y| position.plainly_legal_row(y))
        .min_by_key(|point| point.x.abs_diff(target.x) + point.y.abs_diff(target.y))
        .unwrap_or(Point::NOWHERE)
}
