//! A search from its start to its answer. `alpha_beta.rs` has the steps in between.

use super::board::ShapeBoard;
use super::effort::Effort;
use super::frame::{Frame, PLY, Path};
use super::memory::Memory;
use super::proof::Proof;
use super::ranking::Ranking;
use super::score::{INFINITE, Score, is_loss, is_win};
use crate::Gomoku;
use crate::bot::Brief;
use crate::bot::dice::Dice;
use crate::gomoku::Rules;
use crate::grid::{Point, Size, points_of};
use crate::play::{Move, Player, Position, Rng};

/// Proofs take about one unit of work in so many.
const UNITS_PER_PROOF: u32 = 16;
/// What a proof may take however little the search has done.
const LEAST_PROOF_WORK: u32 = 200;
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
    /// These three are their like in a proof.
    Pose,
    Probe,
    Report,
}

/// What the tables in the memory are good for: a board, its rules, and so many words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Heritage(Size, Rules, u32);

/// All of a search but its lists of moves and its tables.
#[derive(Clone)]
#[repr(C)] // What every step reads comes first, within a short offset on small cores.
pub(crate) struct Search {
    pub(super) phase: Phase,
    /// The player that it searches for.
    pub(super) player: Player,
    /// Whether a pass would end the game in a draw.
    pub(super) may_draw: bool,
    /// Whether the root has a `score` yet.
    pub(super) is_scored: bool,
    pub(super) score: Score,
    /// The last depth that the root was searched to.
    depth: i8,
    /// How many of the root's moves do not lose at that depth.
    pub(super) viable: u8,
    /// The game's last stone, or [`Point::NOWHERE`].
    pub(super) last: Point,
    /// The next point to survey.
    surveying: Point,
    pub(super) work: u32,
    /// Makes the blur depend on the seed.
    pub(super) salt: u32,
    pub(super) effort: Effort,
    pub(super) path: Path,
    pub(super) board: ShapeBoard,
    pub(super) proof: Proof,
    pub(super) ranking: Ranking,
}

impl Search {
    pub(crate) const IDLE: Search = Search {
        phase: Phase::Done,
        player: Player::Black,
        may_draw: false,
        is_scored: false,
        score: 0,
        depth: 0,
        viable: 0,
        last: Point::new(0, 0),
        surveying: Point::new(0, 0),
        work: 0,
        salt: 0,
        effort: Effort::ZERO,
        path: Path::ZERO,
        board: ShapeBoard::ZERO,
        proof: Proof::ZERO,
        ranking: Ranking::ZERO,
    };

    /// Fills in an idle search: a whole new value would not fit on a small stack.
    pub(crate) fn start(&mut self, position: &Gomoku, last: Option<(Player, Move)>, brief: &Brief) {
        self.board.set_up(position);
        self.ranking.want(brief.candidates);
        self.effort = Effort::of(brief.strength, self.ranking.wanted(), &mut Dice::new(!brief.seed));
        (self.phase, self.salt) = (Phase::Clear, Rng::new(brief.seed).below(u32::MAX) | 1);
        (self.player, self.may_draw) = (position.to_move(), position.would_draw_by_passing());
        self.proof.attacker = self.player;
        self.last = last.and_then(|(_, mv)| mv.point()).unwrap_or(Point::NOWHERE);
        self.ranking.points[0] = first_thought(position, self.last);
    }

    fn heritage(&self) -> Heritage {
        Heritage(self.board.size, self.board.rules, self.effort.words)
    }

    pub(crate) fn bequeath(&self) -> Option<Heritage> {
        (self.phase != Phase::Clear).then(|| self.heritage())
    }

    /// Keeps the tables, if they are for this game. Call it straight after the start.
    pub(crate) fn inherit(&mut self, heritage: Heritage) {
        if heritage == self.heritage() {
            self.phase = Phase::Survey;
        }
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
        let memory = &mut Memory::new(words, self.board.style());
        while self.work < end {
            self.phase = match self.phase {
                Phase::Done | Phase::Clear => return,
                Phase::Survey => self.survey(memory),
                Phase::Pose | Phase::Probe | Phase::Report => self.prove(memory),
                _ if self.work >= self.effort.work && self.is_scored => Phase::Done,
                Phase::Enter => self.enter(memory),
                Phase::Try => self.try_next(memory),
                Phase::Leave => self.leave(memory),
            };
            self.work += 1;
        }
    }

    fn prove(&mut self, memory: &mut Memory) -> Phase {
        self.proof.work += 1;
        match self.phase {
            Phase::Pose => self.pose(memory),
            Phase::Probe => self.probe(memory),
            _ => self.report(memory),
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
        self.search_root()
    }

    fn search_root(&mut self) -> Phase {
        (self.depth, self.viable) = (self.depth + PLY, 0);
        self.path.node = Frame::new(-INFINITE, INFINITE, self.depth, 0);

        self.ranking.deepen();
        Phase::Enter
    }

    /// Follows a finished search of the root with a proof or a deeper search.
    pub(super) fn deepen(&mut self) -> Phase {
        let Frame { score, tried, .. } = self.path.node;
        // An empty board has no moves to try, and gives nothing to judge by.
        (self.score, self.is_scored) = (score, tried > 0 || is_loss(score));
        if is_loss(score) {
            (self.proof.attacker, self.proof.threes) =
                (!self.player, if self.may_draw { i8::MAX } else { 0 });
        }
        self.carry_on()
    }

    pub(super) fn carry_on(&mut self) -> Phase {
        let is_decided = is_win(self.score) || is_loss(self.score);
        // The only move that does not lose needs no more thought, but its chance does.
        let has_choice = (self.viable > 1 || self.ranking.wanted() > 1) && self.depth < self.effort.depth;
        let allowance = match () {
            _ if is_decided => self.effort.work / 2,
            _ if has_choice => self.work / UNITS_PER_PROOF,
            _ => self.effort.work / UNITS_PER_PROOF,
        };
        let may_prove = self.effort.sees_forks && self.is_scored && self.proof.is_open();
        if may_prove && self.proof.work < allowance && self.work < self.effort.work {
            return self.begin_proof((self.work + allowance + LEAST_PROOF_WORK).min(self.effort.work));
        }
        if is_decided || !has_choice || !self.is_scored { Phase::Done } else { self.search_root() }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.phase == Phase::Done
    }

    pub(crate) fn work(&self) -> u32 {
        self.work
    }
}

/// The point nearest to the last move, or to the centre, that is legal at a glance.
fn first_thought(position: &Gomoku, last: Point) -> Point {
    let centre = Point::new(position.size().width / 2, position.size().height / 2);
    let target = if last == Point::NOWHERE { centre } else { last };
    points_of(|y| position.plainly_legal_row(y))
        .min_by_key(|point| point.x.abs_diff(target.x) + point.y.abs_diff(target.y))
        .unwrap_or(Point::NOWHERE)
}
