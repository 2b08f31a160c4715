//! Giving a node its children, one move a step, and deciding whether a pass is among them.

use super::priors::Prior;
use super::tactics::Fate;
use super::tree::{self, FULL_REWARD, Node, NodeWords};
use super::{Phase, Search};
use crate::go::spot::{NO_SPOT, Spot, point_of};

/// With more useful moves than this, a pass cannot be right, even to keep a seki.
const MOVES_THAT_RULE_OUT_A_PASS: u16 = 6;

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

    pub(super) fn expand(&mut self, nodes: &mut [NodeWords]) -> Phase {
        let next = usize::from(self.expansion.weighed);
        if next < self.board.empties.len() {
            self.expansion.weighed += 1;
            if let Some(child) = self.weigh(self.board.empties.get(next)) {
                self.add_child(nodes, child);
            }
            return Phase::Expand;
        }
        match self.expansion.useful {
            0 => self.add_child(nodes, Node::new(NO_SPOT, Prior::TIMELY_PASS, 0, false)),
            1..=MOVES_THAT_RULE_OUT_A_PASS if self.effort.doubts_survey => {
                self.add_child(nodes, Node::new(NO_SPOT, Prior::EVEN, 0, true));
            }
            _ => {}
        }
        let first = self.nodes as usize;
        self.nodes += u32::from(self.expansion.children);
        tree::adopt(nodes, self.path.last(), first, (self.nodes as usize).saturating_sub(1));
        let must_pass = self.nodes == 1 && self.expansion.useful == 0;
        if must_pass { Phase::Done } else { Phase::Descend }
    }

    /// The node for a stone on `spot`, unless that is not worth a thought.
    fn weigh(&mut self, spot: Spot) -> Option<Node> {
        let (fate, at_root) = (self.board.fate(spot), self.nodes == 0);
        if fate == Fate::Illegal
            || self.board.is_own_eye(spot, 1)
            || at_root && !self.legal.contains(point_of(spot))
        {
            return None;
        }
        let is_settled = at_root && self.status.settled.contains(point_of(spot));
        let is_waste = matches!(fate, Fate::SelfAtari(liberty) if !self.board.is_sacrifice(spot, liberty));
        if (is_settled || is_waste && at_root) && !self.effort.doubts_survey {
            return None;
        }
        self.expansion.useful += u16::from(!is_settled && fate == Fate::Safe);
        let noise = self.dice.below(FULL_REWARD as usize / 2) as u32;
        Some(Node::new(spot, self.board.prior(spot, fate, self.root.size), noise, is_settled))
    }

    /// Only the root's family can lack room. It then keeps the most promising moves.
    fn add_child(&mut self, nodes: &mut [NodeWords], child: Node) {
        match nodes.get_mut(self.nodes as usize + usize::from(self.expansion.children)) {
            Some(slot) => {
                *slot = child.0;
                self.expansion.children += 1;
            }
            None => tree::displace(nodes, child),
        }
    }
}
