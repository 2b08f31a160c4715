//! Giving a node its children, one move a step, and deciding whether a pass is among them.

use super::inputs::steps_between;
use super::network::{DOUBLING, Network};
use super::tactics::Fate;
use super::tree::{self, Node, NodeWords};
use super::{Phase, Search};
use crate::go::spot::{NO_SPOT, Spot, point_of};

/// The most moves of a family. The root's may have twice as many.
pub(super) const WIDTH: usize = 32;
/// With more useful moves than this, a pass cannot be right, even to keep a seki.
const MOVES_THAT_RULE_OUT_A_PASS: u16 = 6;
/// What a reluctant move loses of its appeal.
const RELUCTANCE: i32 = 3 * DOUBLING;
/// A weak player finds all moves beyond so many steps from the last one equally far.
const FAR: u32 = 5;

#[derive(Clone)]
#[repr(C)]
pub(super) struct Expansion {
    /// How many of the board's empty spots have been weighed.
    weighed: u16,
    children: u16,
    /// The moves that are neither self-atari nor on settled points.
    useful: u16,
}

impl Expansion {
    pub(super) const ZERO: Expansion = Expansion { weighed: 0, children: 0, useful: 0 };
}

impl Search {
    pub(super) fn begin_expansion(&mut self) -> Phase {
        self.expansion = Expansion::ZERO;
        Phase::Expand
    }

    pub(super) fn expand(&mut self, nodes: &mut [NodeWords], network: Network) -> Phase {
        let (next, first) = (usize::from(self.expansion.weighed), self.nodes as usize);
        let end = nodes.len().min(first + if self.has_root { WIDTH } else { 2 * WIDTH });
        let room = nodes.get_mut(first..end).unwrap_or_default();
        if next < self.board.empties.len() {
            self.expansion.weighed += 1;
            if let Some(child) = self.weigh(self.board.empties.get(next), network) {
                self.add_child(room, child);
            }
            return Phase::Expand;
        }
        let best =
            room.first().filter(|_| self.expansion.children > 0).map_or(0, |&words| Node(words).appeal());
        match self.expansion.useful {
            0 => self.add_child(room, Node::new(NO_SPOT, best + 1, false).with_head_start()),
            1..=MOVES_THAT_RULE_OUT_A_PASS if self.effort.doubts_survey => {
                self.add_child(room, Node::new(NO_SPOT, best - RELUCTANCE, true));
            }
            _ => {}
        }
        tree::finish(room.get_mut(..self.expansion.children.into()).unwrap_or_default());
        self.nodes += u32::from(self.expansion.children);
        if let Some(parent) = self.path.last() {
            tree::adopt(nodes, parent, first);
            return Phase::Descend;
        }
        self.found_root(nodes, first);
        let must_pass = self.expansion.children == 1 && self.expansion.useful == 0;
        if must_pass || self.effort.work == 0 { Phase::Done } else { Phase::Descend }
    }

    /// The node for a stone on `spot`, unless that is not worth a thought.
    fn weigh(&mut self, spot: Spot, network: Network) -> Option<Node> {
        let (fate, at_root) = (self.board.fate(spot), !self.has_root);
        if fate == Fate::Illegal
            || self.board.is_own_eye(spot, 1)
            || at_root && !self.legal.contains(point_of(spot))
        {
            return None;
        }
        let is_settled = at_root && self.status.settled.contains(point_of(spot));
        let is_waste = matches!(fate, Fate::SelfAtari(liberty) if !self.board.is_sacrifice(spot, liberty));
        if (is_settled || is_waste && at_root && !self.effort.is_careless) && !self.effort.doubts_survey {
            return None;
        }
        self.expansion.useful += u16::from(!is_settled && fate == Fate::Safe);
        let mut appeal = network(&self.board.inputs(spot, fate, self.root.size, !self.effort.overlooks));
        if at_root {
            let last = Spot::from(self.board.turn.last);
            let steps = if last == NO_SPOT { 0 } else { steps_between(spot, last).min(FAR) as i32 };
            appeal += self.dice.below(self.effort.blur.into()) as i32 - steps * i32::from(self.effort.pull);
        }
        Some(Node::new(spot, appeal - if is_settled { RELUCTANCE } else { 0 }, is_settled))
    }

    /// A family that has filled its `room` keeps the likeliest moves.
    fn add_child(&mut self, room: &mut [NodeWords], child: Node) {
        if let Some(slot) = room.get_mut(usize::from(self.expansion.children)) {
            *slot = child.0;
            self.expansion.children += 1;
        }
        tree::insert(room.get_mut(..self.expansion.children.into()).unwrap_or_default(), child);
    }
}
