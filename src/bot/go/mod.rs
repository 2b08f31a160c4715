//! The opponent for Go, as a machine that can stop after any step.
//!
//! Every search begins with a survey: plain simulations that show who owns what. For dead stones
//! that is nearly all. For a move, the survey says where play is over, and a Monte Carlo tree search
//! follows, which a small network guides.

mod analysis;
mod benson;
mod board;
mod cell;
mod descent;
mod effort;
mod expansion;
mod heritage;
mod inputs;
mod list;
mod nakade;
mod network;
mod outlook;
mod ownership;
mod patterns;
mod policy;
mod root;
mod simulation;
mod status;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod tree;
mod weights;

use board::ChainBoard;
use descent::Path;
use effort::Effort;
use expansion::Expansion;
pub(super) use network::{Network, large, small};
use outlook::Outlook;
use ownership::Survey;
use root::Root;
use status::Status;

use super::Brief;
use super::dice::Dice;
use crate::go::spot::{NO_SPOT, SPOTS, point_of};
use crate::grid::{PointSet, Size};
use crate::play::{HalfPoints, Position};
use crate::{Game, Go};

/// From this many words on, a copy of the root's board is worth more than the nodes that it displaces.
const WORDS_FOR_COPY: usize = 8 * SPOTS;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
enum Goal {
    Nothing = 0,
    Move,
    DeadStones,
}

/// What the next step does.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
enum Phase {
    Done = 0,
    /// Readies the memory.
    Prepare,
    /// Puts the root's stones on the board.
    Rewind,
    /// Follows the tree by one move.
    Descend,
    /// Weighs one move for a new family of nodes.
    Expand,
    /// Plays one move beyond the tree.
    Simulate,
    /// Counts the board, and learns from the result.
    Learn,
    JudgeChains,
    JudgeStrays,
    TestChains,
    JudgeRegions,
}

/// All of a search but its tree. Zero bytes are [`Search::IDLE`].
#[derive(Clone)]
#[repr(C)] // What every step reads comes first, within a short offset on small cores.
pub(super) struct Search {
    goal: Goal,
    phase: Phase,
    /// Whether the root has its children.
    has_root: bool,
    /// The moves that the current simulation may still make.
    moves_left: u16,
    dice: Dice,
    work: u32,
    effort: Effort,
    /// The simulations of the survey so far.
    surveyed: u16,
    /// The simulations that the counts of ownership stand for.
    counted: u16,
    /// The answer until the root has children.
    first_thought: u16,
    /// The work that had been done when the tree was begun.
    tree_start: u32,
    /// The simulations through the tree so far.
    playouts: u32,
    /// The nodes in whole families.
    nodes: u32,
    /// The first of the root's children, or until it has any, of those that it inherits.
    root_family: u32,
    /// Their visits, inherited ones too.
    root_visits: u32,
    expansion: Expansion,
    outlook: Outlook,
    path: Path,
    board: ChainBoard,
    root: Root,
    legal: PointSet,
    status: Status,
}

impl Search {
    pub(super) const MIN_WORDS: usize = ownership::words(Size::square(19)) + 8 * tree::NODE_WORDS;

    pub(super) const IDLE: Search = Search {
        goal: Goal::Nothing,
        phase: Phase::Done,
        has_root: false,
        moves_left: 0,
        dice: Dice::ZERO,
        work: 0,
        effort: Effort::ZERO,
        surveyed: 0,
        counted: 0,
        first_thought: 0,
        tree_start: 0,
        playouts: 0,
        nodes: 0,
        root_family: 0,
        root_visits: 0,
        expansion: Expansion::ZERO,
        outlook: Outlook::ZERO,
        path: Path::EMPTY,
        board: ChainBoard::ZERO,
        root: Root::ZERO,
        legal: PointSet::EMPTY,
        status: Status::ZERO,
    };

    /// Takes the legal moves from the game, which knows superko. Call it before
    /// [`start_move`](Self::start_move).
    #[inline(never)] // Its set of moves must be off the stack before the search starts.
    pub(super) fn copy_legal_moves(&mut self, game: &Game<impl Position>) {
        self.legal = *game.legal_moves().points();
    }

    pub(super) fn start_move(&mut self, go: &Go, game: &Game<impl Position>, brief: &Brief) {
        self.start(go, brief.seed);
        self.root.recall(game);
        self.effort = Effort::of(brief.strength, go.size(), &mut self.dice);
        self.goal = Goal::Move;
        if go.passes() == 1 && !self.root.removal && self.wins_as_it_stands(go) {
            return;
        }
        self.phase = Phase::Prepare;
        self.board.turn = self.root.turn;
        let spot = self.board.choose(&mut self.dice);
        self.first_thought = if self.legal.contains(point_of(spot)) { spot } else { NO_SPOT } as u16;
    }

    fn wins_as_it_stands(&self, go: &Go) -> bool {
        HalfPoints(2 * go.area() - self.root.komi).leader() == Some(go.to_move())
    }

    pub(super) fn start_dead_stones(&mut self, go: &Go, seed: u64) {
        self.start(go, seed);
        (self.goal, self.phase, self.effort) = (Goal::DeadStones, Phase::Prepare, Effort::DEAD_STONES);
    }

    /// Fills in an idle search: a whole new value would not fit on a small stack.
    fn start(&mut self, go: &Go, seed: u64) {
        (self.dice, self.first_thought) = (Dice::new(seed), NO_SPOT as u16);
        self.root.copy(go);
        self.board.set_up(self.root.size, &self.root.stones);
    }

    /// The memory holds the counts of ownership, then the nodes, and if it is large, a copy of the root's board.
    pub(super) fn think(&mut self, memory: &mut [u32], work: u32, network: Network) {
        let (memory, mut copy) = if memory.len() >= WORDS_FOR_COPY {
            let Some((memory, copy)) = memory.split_last_chunk_mut() else { return };
            (memory, Some(copy))
        } else {
            (memory, None)
        };
        let Some((counts, rest)) = memory.split_at_mut_checked(ownership::words(self.root.size)) else {
            return;
        };
        let usable = (rest.len() / tree::NODE_WORDS).min(tree::MAX_NODES);
        let nodes = rest.as_chunks_mut().0.get_mut(..usable).unwrap_or_default();
        for _ in 0..work {
            self.phase = match self.phase {
                Phase::Done => return,
                Phase::Prepare => self.prepare(counts, copy.as_deref_mut()),
                Phase::Rewind => self.rewind(copy.as_deref()),
                Phase::Descend => self.descend(nodes),
                Phase::Expand => self.expand(nodes, network),
                Phase::Simulate => self.simulate(),
                Phase::Learn if self.is_surveying() => self.learn_ownership(counts),
                Phase::Learn => self.learn_values(counts, nodes),
                Phase::JudgeChains | Phase::JudgeStrays | Phase::TestChains | Phase::JudgeRegions => {
                    self.judge(counts)
                }
            };
            self.work += 1;
        }
    }

    fn prepare(&mut self, counts: &mut [u32], copy: Option<&mut [u32; SPOTS]>) -> Phase {
        counts.fill(0);
        if let Some(copy) = copy {
            self.board.save(copy);
        }
        Phase::Rewind
    }

    /// Draws the conclusions of the survey.
    fn judge(&mut self, memory: &[u32]) -> Phase {
        let (root, status) = (&self.root, &mut self.status);
        let ownership = Survey { memory, size: root.size, playouts: self.counted.into() };
        match self.phase {
            Phase::JudgeChains if status.judge_chain(root, ownership) => self.phase,
            Phase::JudgeChains if self.goal == Goal::DeadStones => {
                status.begin_chains(root);
                Phase::JudgeStrays
            }
            Phase::JudgeChains => {
                status.begin_regions(root);
                Phase::JudgeRegions
            }
            Phase::JudgeStrays if status.judge_stray(root, ownership) => self.phase,
            Phase::JudgeStrays => {
                status.begin_benson(root);
                Phase::TestChains
            }
            Phase::TestChains if status.test_chain(root) => self.phase,
            Phase::TestChains => Phase::Done,
            _ if status.judge_region(root, ownership) => self.phase,
            _ => {
                self.tree_start = self.work;
                self.outlook.fade();
                Phase::Rewind
            }
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.phase == Phase::Done
    }

    pub(super) fn work(&self) -> u32 {
        self.work
    }

    fn nodes_in<'m>(&self, memory: &'m [u32]) -> &'m [tree::NodeWords] {
        let nodes = memory.get(ownership::words(self.root.size)..).unwrap_or_default().as_chunks().0;
        nodes.get(..tree::MAX_NODES).unwrap_or(nodes)
    }

    pub(super) fn dead_stones(&self) -> Option<&PointSet> {
        (self.goal == Goal::DeadStones && self.is_done()).then_some(&self.status.dead)
    }

    pub(super) fn seki_stones(&self) -> Option<&PointSet> {
        self.dead_stones().map(|_| &self.status.seki)
    }
}
