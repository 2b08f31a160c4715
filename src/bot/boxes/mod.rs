//! The opponent for Dots and Boxes, as a machine that can stop after any step.
//!
//! It first takes the coins that are loose, which leaves a *quiet* position. Simulated games rank
//! the moves there, and near the end an exact search follows. The margin that they find for the
//! quiet position also says whether to double-deal on the way to it.

mod analysis;
mod candidates;
mod captures;
mod coins;
mod effort;
mod moves;
mod solver;
mod table;

use candidates::{Candidates, MAX_GAMES};
use coins::{Coins, Cut, Sacrifice};
use effort::Effort;
use moves::Ranked;
use solver::{Progress, Solver};
use table::{Bounds, BoundsCache};

use super::Brief;
use super::dice::Dice;
use crate::Boxes;
use crate::play::{Move, Player, Position};

const ENTRIES_CLEARED_A_STEP: usize = 256;

/// What the next step does.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
enum Phase {
    Done = 0,
    /// Takes a loose coin.
    Collect,
    /// Adds a move to the candidates.
    List,
    /// Begins a simulated game, or ends the simulations.
    Pick,
    /// Plays a safe line in one.
    Fill,
    /// Opens its cheapest chain.
    Open,
    /// Takes back one of its moves, and works out what that was worth.
    Unwind,
    /// Clears part of the table.
    Clear,
    Solve,
}

/// All of a search but its table.
#[derive(Clone)]
#[repr(C)]
pub(super) struct Search {
    phase: Phase,
    player: Player,
    /// The player's lead before the move.
    lead: i16,
    dice: Dice,
    work: u32,
    effort: Effort,
    /// The answer, unless it is to decline or there is a `choice`.
    plan: Cut,
    /// The double-deal, if now is the time to decide on it.
    decline: Cut,
    /// The candidate that is the answer, if the answer is to be one of them.
    choice: u16,
    chooses: bool,
    /// Whether the exact search has shown that the choice reaches its target.
    proven: bool,
    /// The loose coins.
    loose: Sacrifice,
    listed: Ranked,
    /// The margin from the simulated game's position on, while it is unwound.
    margin: i32,
    /// What is known of the margin of the quiet position.
    bounds: Bounds,
    entries: u32,
    cleared: u32,
    coins: Coins,
    candidates: Candidates,
    solver: Solver,
}

impl Search {
    pub(super) const IDLE: Search = Search {
        phase: Phase::Done,
        player: Player::FIRST,
        lead: 0,
        dice: Dice::ZERO,
        work: 0,
        effort: Effort::ZERO,
        plan: Cut::NONE,
        decline: Cut::NONE,
        choice: 0,
        chooses: false,
        proven: false,
        loose: Sacrifice::NOTHING,
        listed: Ranked::START,
        margin: 0,
        bounds: Bounds { lower: 0, upper: 0 },
        entries: 0,
        cleared: 0,
        coins: Coins::ZERO,
        candidates: Candidates::EMPTY,
        solver: Solver::ZERO,
    };

    /// Fills in an idle search, for a game that is not over.
    pub(super) fn start(&mut self, boxes: &Boxes, last: Option<(Player, Move)>, brief: &Brief) {
        let (coins, dice) = (&mut self.coins, &mut self.dice);
        coins.set_up(boxes);
        (self.phase, self.player, *dice) = (Phase::Collect, boxes.to_move(), Dice::new(brief.seed));
        self.lead = boxes.score(self.player) as i16 - boxes.score(self.player.opponent()) as i16;
        self.effort = Effort::of(brief.strength, coins.cells().len(), dice);
        let near = match last {
            Some((_, Move::Horizontal(dot) | Move::Vertical(dot))) => coins.cell_near(dot, dice),
            _ => coins.random_cell(dice),
        };
        let plan = match coins.next_capture() {
            Some(capture) if !self.effort.misses => {
                self.decline = if self.effort.is_greedy { Cut::NONE } else { capture.decline };
                Some(capture.take)
            }
            None if !self.effort.lapses => {
                self.chooses = !self.effort.is_casual;
                coins.safe_from(near, dice).or_else(|| coins.next_sacrifice(Ranked::START).map(Ranked::cut))
            }
            _ => coins.line_from(near, dice),
        };
        self.plan = plan.unwrap_or(Cut::NONE);
        if !self.chooses && self.decline == Cut::NONE {
            self.effort.relax();
        }
    }

    pub(super) fn think(&mut self, memory: &mut [u32], work: u32) {
        for _ in 0..work {
            self.phase = match self.phase {
                Phase::Done => return,
                Phase::Collect => self.collect(),
                Phase::List => self.list(),
                Phase::Pick => self.pick(memory),
                Phase::Fill | Phase::Open => self.simulate(),
                Phase::Unwind => self.unwind(),
                Phase::Clear => self.clear(memory),
                Phase::Solve => self.solve(memory),
            };
            self.work += 1;
        }
    }

    fn collect(&mut self) -> Phase {
        let Some(capture) = self.coins.next_capture() else {
            self.bounds = Bounds::of_coins(self.coins.left);
            return if self.coins.left == 0 { Phase::Done } else { Phase::List };
        };
        let before = self.coins.left;
        self.coins.cut(capture.take);
        self.loose.coins += before - self.coins.left;
        self.loose.toll = self.loose.toll.max(capture.toll);
        Phase::Collect
    }

    fn list(&mut self) -> Phase {
        let Some(next) = self.coins.next_move(self.listed) else { return Phase::Pick };
        self.listed = next;
        if self.candidates.push(next.cut(), next.is_safe(), &mut self.dice).is_some() {
            return Phase::List;
        }
        self.effort.solving = 0;
        // So early in the game, simulations cannot tell one safe line from another.
        if next.is_safe() {
            self.candidates.keep_only(self.coins.random_safe(&mut self.dice).unwrap_or(next.cut()));
            self.effort.relax();
        }
        Phase::Pick
    }

    fn pick(&mut self, memory: &[u32]) -> Phase {
        let candidates = &mut self.candidates;
        // With few safe lines there are few different games.
        let enough = (u32::from(candidates.rivals()) << candidates.safe().min(16)).min(MAX_GAMES.into());
        let has_time = candidates.games == 0 || self.work < self.effort.simulating;
        if let (true, Some(cut)) =
            (has_time && u32::from(candidates.games) < enough, candidates.pick(&mut self.dice))
        {
            self.coins.make(cut);
            return Phase::Fill;
        }
        if self.work >= self.effort.solving || candidates.safe() > self.effort.horizon {
            return Phase::Done;
        }
        self.entries = BoundsCache::capacity(
            memory,
            (self.effort.solving as usize).min(256 << candidates.len().min(12)),
        );
        Phase::Clear
    }

    fn simulate(&mut self) -> Phase {
        let (next, otherwise) = match self.phase {
            Phase::Fill => (self.coins.random_safe(&mut self.dice), Phase::Open),
            _ => (self.coins.next_sacrifice(Ranked::START).map(Ranked::cut), Phase::Unwind),
        };
        next.map(|cut| self.coins.make(cut)).map_or(otherwise, |_| self.phase)
    }

    fn unwind(&mut self) -> Phase {
        if let Some(sacrifice) = self.coins.unmake() {
            self.margin = -sacrifice.worth(self.margin);
            return Phase::Unwind;
        }
        let margin = core::mem::take(&mut self.margin);
        self.candidates.record(margin, self.points(margin));
        Phase::Pick
    }

    fn clear(&mut self, memory: &mut [u32]) -> Phase {
        let uncleared = self.table(memory).0.iter_mut().skip(self.cleared as usize);
        uncleared.take(ENTRIES_CLEARED_A_STEP).for_each(|entry| *entry = [0; 2]);
        self.cleared += ENTRIES_CLEARED_A_STEP as u32;
        if self.cleared < self.entries {
            return Phase::Clear;
        }
        // First what matters most, in case time runs out: whether to decline, or else who wins.
        let target = if self.loose.toll > 0 { -self.loose.toll } else { 1 - self.lead - self.loose.coins };
        self.solver.ask(i32::from(target).max(self.bounds.lower).min(self.bounds.upper), 0);
        Phase::Solve
    }

    fn table<'m>(&self, memory: &'m mut [u32]) -> BoundsCache<'m> {
        BoundsCache(memory.as_chunks_mut().0.get_mut(..self.entries as usize).unwrap_or_default())
    }

    fn solve(&mut self, memory: &mut [u32]) -> Phase {
        let mut table = self.table(memory);
        match self.solver.step(&mut self.coins, &self.candidates, &mut table) {
            Progress::Searching if self.work < self.effort.solving => Phase::Solve,
            Progress::Searching | Progress::TooDeep => {
                // The moves before this one are shown not to win, and nothing is known of it.
                let may_win = !self.proven && self.points(self.bounds.upper) == 2;
                if may_win && self.solver.candidate < self.candidates.len() {
                    self.choice = self.solver.candidate;
                }
                Phase::Done
            }
            Progress::Answered(answer) => {
                self.bounds.learn(self.solver.target(), answer);
                if answer >= self.solver.target() {
                    (self.choice, self.proven) = (self.solver.candidate, true);
                }
                // The moves before the choice have missed a lower target, so they need no second look.
                let target = if self.proven { self.bounds.lower + 1 } else { self.bounds.upper };
                self.solver.ask(target, self.choice);
                if target > self.bounds.upper { Phase::Done } else { Phase::Solve }
            }
        }
    }

    /// Two for a win and one for a draw, if the quiet position has this margin.
    fn points(&self, margin: i32) -> u16 {
        ((i32::from(self.lead) + self.loose.worth(margin)).signum() + 1) as u16
    }

    pub(super) fn is_done(&self) -> bool {
        self.phase == Phase::Done
    }

    pub(super) fn work(&self) -> u32 {
        self.work
    }
}
