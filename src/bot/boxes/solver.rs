//! The exact search. It asks whether the margin on the coins left reaches a target, and each answer
//! is a bound on that margin: a lower one for yes, an upper one for no.

use super::candidates::Candidates;
use super::coins::{Coins, Sacrifice};
use super::moves::Ranked;
use super::table::{Bounds, BoundsCache};

/// A game with more turns left than this cannot be solved in time anyway.
const MAX_DEPTH: usize = 35;

/// A position whose moves are being tried.
#[derive(Clone, Copy)]
#[repr(C)]
struct Frame {
    tried: Ranked,
    sacrifice: Sacrifice,
    target: i16,
    /// The most that a move tried so far may be worth.
    best: i16,
    /// What the move is worth at least if the taker declines, once that is known to be enough.
    declined: i16,
    asking_declined: bool,
}

impl Frame {
    const ZERO: Frame = Frame {
        tried: Ranked::START,
        sacrifice: Sacrifice::NOTHING,
        target: 0,
        best: 0,
        declined: 0,
        asking_declined: false,
    };

    fn new(target: i32) -> Frame {
        Frame { target: target as i16, best: i16::MIN, ..Frame::ZERO }
    }

    /// What the move gains if the taker hands back the toll, and so the mover has to go on.
    fn gain_if_declined(&self) -> i32 {
        i32::from(2 * self.sacrifice.toll - self.sacrifice.coins)
    }

    /// The target for the position after the move.
    fn question(&self) -> i32 {
        let target = i32::from(self.target);
        if self.asking_declined {
            target - self.gain_if_declined()
        } else {
            1 - target - i32::from(self.sacrifice.coins)
        }
    }
}

pub(super) enum Progress {
    Searching,
    /// The question about the root has this answer.
    Answered(i32),
    TooDeep,
}

#[derive(Clone)]
#[repr(C)]
pub(super) struct Solver {
    /// The root's move that is being tried, or that gave a yes.
    pub(super) candidate: u16,
    depth: u16,
    /// The answer about the position after the top frame's move, if `answered`.
    answer: i16,
    answered: bool,
    frames: [Frame; MAX_DEPTH],
}

impl Solver {
    pub(super) const ZERO: Solver =
        Solver { candidate: 0, depth: 0, answer: 0, answered: false, frames: [Frame::ZERO; MAX_DEPTH] };

    /// Begins a question about the root, with the moves from `candidate` on.
    pub(super) fn ask(&mut self, target: i32, candidate: u16) {
        (self.frames[0], self.candidate, self.depth, self.answered) =
            (Frame::new(target), candidate, 0, false);
    }

    pub(super) fn target(&self) -> i32 {
        self.frames[0].target.into()
    }

    /// Tries one move, or takes in what one has led to.
    pub(super) fn step(&mut self, coins: &mut Coins, root: &Candidates, table: &mut BoundsCache) -> Progress {
        let at_root = self.depth == 0;
        let Some(frame) = self.frames.get_mut(usize::from(self.depth)) else { return Progress::TooDeep };
        let target = i32::from(frame.target);
        let mut answer = core::mem::take(&mut self.answered).then_some(i32::from(self.answer));
        if answer.is_none() {
            let next = if at_root {
                root.get(self.candidate)
            } else {
                coins.next_move(frame.tried).inspect(|&next| frame.tried = next).map(Ranked::cut)
            };
            let Some(cut) = next else {
                let best = frame.best.into();
                return self.leave(coins, table, target, best);
            };
            frame.sacrifice = coins.make(cut);
            (frame.asking_declined, frame.declined) = (frame.sacrifice.toll > 0, i16::MAX);
        }
        let worth = loop {
            // With the choice of who moves next, the taker loses nothing beyond the toll.
            let ceiling = i32::from(frame.sacrifice.toll - frame.sacrifice.coins);
            if frame.asking_declined && ceiling < target {
                break ceiling;
            }
            let question = frame.question();
            let Some(rest) = answer.take().or_else(|| table.get(coins.hash, coins.left).answer(question))
            else {
                return self.enter(question);
            };
            if !frame.asking_declined {
                break (-rest - i32::from(frame.sacrifice.coins)).min(frame.declined.into());
            }
            let declined = rest + frame.gain_if_declined();
            if declined < target {
                break declined;
            }
            (frame.asking_declined, frame.declined) = (false, declined as i16);
        };
        coins.unmake();
        if worth >= target {
            return self.leave(coins, table, target, worth);
        }
        frame.best = frame.best.max(worth as i16);
        self.candidate += u16::from(at_root);
        Progress::Searching
    }

    fn enter(&mut self, target: i32) -> Progress {
        self.depth += 1;
        let Some(frame) = self.frames.get_mut(usize::from(self.depth)) else { return Progress::TooDeep };
        *frame = Frame::new(target);
        Progress::Searching
    }

    fn leave(&mut self, coins: &Coins, table: &mut BoundsCache, target: i32, answer: i32) -> Progress {
        let Some(depth) = self.depth.checked_sub(1) else { return Progress::Answered(answer) };
        let mut bounds: Bounds = table.get(coins.hash, coins.left);
        bounds.learn(target, answer);
        table.set(coins.hash, bounds);
        (self.depth, self.answer, self.answered) = (depth, answer as i16, true);
        Progress::Searching
    }
}
