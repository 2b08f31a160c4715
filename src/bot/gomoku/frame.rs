//! The nodes from the root to the one being searched, which stand in for a call stack.

use super::score::Score;
use crate::grid::Point;

/// The longest line of play that a search follows.
pub(super) const MAX_PLIES: usize = 39;
/// The depth that a quiet move uses up. Forcing moves use less.
pub(super) const PLY: i8 = 4;

/// Which moves a node tries.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Duty {
    /// Any near a stone.
    Choose = 0,
    /// Those that stop an open three, and the player's own fours.
    Parry,
    /// Those that stop a four.
    Block,
    /// Only fours, in the hope of a forced win. This is how a search goes on past its depth.
    Chase,
    /// Fours and open threes, in a proof.
    Threaten,
    /// Those that make five.
    Finish,
}

/// How closely a move is looked at. A move that seems better than the best so far is searched again, more
/// closely.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Scrutiny {
    /// Less deep, and only to see if it is better.
    Glance = 0,
    /// Only to see if it is better.
    Test,
    Full,
}

#[derive(Clone, Copy)]
#[repr(C, align(4))] // Small cores can then copy it by words.
pub(super) struct Frame {
    pub(super) alpha: Score,
    pub(super) beta: Score,
    pub(super) score: Score,
    /// The end of its untried moves in the memory. Its list starts at the end of its parent's.
    pub(super) end: u16,
    pub(super) playing: Point,
    /// The last move that raised `alpha`.
    pub(super) best: Point,
    pub(super) depth: i8,
    pub(super) tried: u8,
    pub(super) duty: Duty,
    pub(super) scrutiny: Scrutiny,
}

impl Frame {
    pub(super) const ZERO: Frame = Frame {
        alpha: 0,
        beta: 0,
        score: 0,
        end: 0,
        playing: Point::new(0, 0),
        best: Point::new(0, 0),
        depth: 0,
        tried: 0,
        duty: Duty::Choose,
        scrutiny: Scrutiny::Glance,
    };

    pub(super) fn new(alpha: Score, beta: Score, depth: i8, end: u16) -> Frame {
        Frame { alpha, beta, depth, end, best: Point::NOWHERE, ..Frame::ZERO }
    }

    /// Whether it only has to say on which side of `beta` the score is.
    pub(super) fn is_narrow(&self) -> bool {
        self.alpha + 1 >= self.beta
    }
}

#[derive(Clone)]
#[repr(C)]
pub(super) struct Path {
    /// The node being searched.
    pub(super) node: Frame,
    len: u32,
    ancestors: [Frame; MAX_PLIES],
}

impl Path {
    pub(super) const ZERO: Path = Path { node: Frame::ZERO, len: 0, ancestors: [Frame::ZERO; MAX_PLIES] };

    /// How far the node is from the root.
    pub(super) fn ply(&self) -> usize {
        self.len as usize
    }

    /// The node's parent for 1, its grandparent for 2, and so on.
    pub(super) fn ancestor(&self, up: usize) -> Option<&Frame> {
        self.ancestors.get(self.ply().wrapping_sub(up))
    }

    /// Where the node's list starts in the memory, or for 1 its parent's.
    pub(super) fn list_start(&self, up: usize) -> usize {
        self.ancestor(up + 1).map_or(0, |parent| parent.end.into())
    }

    /// The moves from the root to the node.
    pub(super) fn moves(&self) -> impl Iterator<Item = Point> {
        self.ancestors.iter().take(self.ply()).map(|frame| frame.playing)
    }

    /// The node must be less than [`MAX_PLIES`] from the root.
    pub(super) fn push(&mut self, child: Frame) {
        if let Some(slot) = self.ancestors.get_mut(self.len as usize) {
            (*slot, self.node, self.len) = (self.node, child, self.len + 1);
        }
    }

    /// Goes back to the parent, if there is one.
    pub(super) fn pop(&mut self) -> bool {
        let Some(&parent) = self.ancestor(1) else { return false };
        (self.node, self.len) = (parent, self.len - 1);
        true
    }
}
