//! The way down the tree to a simulation, and back up with its result.

use super::cell::Colour;
use super::expansion::WIDTH;
use super::tree::{self, FULL_REWARD, MAX_VISITS, Node, NodeWords};
use super::{Phase, Search};
use crate::go::spot::{NO_SPOT, Spot, point_of};
use crate::grid::Size;

const MAX_DEPTH: usize = 24;
/// The visits at which a node gets children, if memory is plentiful.
const VISITS_TO_EXPAND: u32 = 4;
/// The part of a reward that depends on the margin. It keeps play sensible in a decided game.
pub(super) const MARGIN_REWARD: u32 = 24;
/// The simulations between two looks at whether the answer can still change.
const PLAYOUTS_PER_REVIEW: u32 = 32;
/// One simulation in so many counts for ownership.
const PLAYOUTS_PER_COUNT: u32 = 4;
/// A search with more work than this fills its memory as fast as one with so much.
const MOST_PLANNED_WORK: u32 = 50_000_000;

/// The nodes that the current simulation went through.
#[derive(Clone)]
#[repr(C)]
pub(super) struct Path {
    len: u32,
    nodes: [u32; MAX_DEPTH],
}

impl Path {
    pub(super) const EMPTY: Path = Path { len: 0, nodes: [0; MAX_DEPTH] };

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    fn len(&self) -> usize {
        self.len as usize
    }

    fn push(&mut self, index: usize) {
        if let Some(slot) = self.nodes.get_mut(self.len as usize) {
            *slot = index as u32;
            self.len += 1;
        }
    }

    /// The node that `depth` moves lead to. The root has none.
    fn at(&self, depth: usize) -> Option<usize> {
        self.nodes.get(depth.checked_sub(1)?).map(|&index| index as usize)
    }

    pub(super) fn last(&self) -> Option<usize> {
        self.at(self.len())
    }
}

impl Search {
    fn node_at(&self, nodes: &[NodeWords], depth: usize) -> Option<Node> {
        nodes.get(self.path.at(depth)?).map(|&words| Node(words))
    }

    pub(super) fn descend(&mut self, nodes: &[NodeWords]) -> Phase {
        let (first, visits) = match self.node_at(nodes, self.path.len()) {
            None if !self.has_root => return self.begin_expansion(),
            None => (Some(self.root_family as usize), self.root_visits),
            Some(node) if node.first_child().is_none() && self.is_ripe(node, nodes.len()) => {
                return self.begin_expansion();
            }
            Some(node) => (node.first_child(), node.visits()),
        };
        let Some((index, node)) = first.and_then(|first| tree::select(nodes, first, visits)) else {
            return self.begin_simulation();
        };
        self.path.push(index);
        self.board.play(node.spot());
        Phase::Descend
    }

    /// Whether a leaf has earned children, and there is room for them.
    fn is_ripe(&self, leaf: Node, capacity: usize) -> bool {
        let has_room = self.nodes as usize + WIDTH <= capacity;
        // A simulation costs a few times as many units of work as a family has nodes. So if a leaf waits for
        // this many visits, a small memory lasts for the whole search.
        let patience =
            || (self.effort.work.min(MOST_PLANNED_WORK) / 4).checked_div(capacity as u32).unwrap_or(0);
        has_room
            && self.path.len() < MAX_DEPTH
            && self.board.turn.passes < 2
            && leaf.visits() >= VISITS_TO_EXPAND
            && leaf.visits() >= patience()
    }

    pub(super) fn learn_values(&mut self, counts: &mut [u32], nodes: &mut [NodeWords]) -> Phase {
        let lead = self.count() + self.node_at(nodes, 1).map_or(0, |first| self.territory_gain(first.spot()));
        self.outlook.add(lead);
        if self.playouts.is_multiple_of(PLAYOUTS_PER_COUNT) {
            self.count_owners(counts);
        }
        let for_black = (lead.signum() + 1) as u32 * (FULL_REWARD - MARGIN_REWARD) / 2
            + reward_for_margin(lead, self.root.size);
        for depth in (1..=self.path.len()).rev() {
            let (Some(index), Some(node)) = (self.path.at(depth), self.node_at(nodes, depth)) else { break };
            let colour = if depth % 2 == 1 { self.root.turn.colour } else { self.root.turn.colour.other() };
            let reward = if colour == Colour::BLACK { for_black } else { FULL_REWARD - for_black };
            // Without the komi, which may be huge, the sum cannot overflow.
            tree::visit(nodes, index, reward, lead + self.root.komi);
            if node.spot() != NO_SPOT {
                self.board.update(node.spot(), |cell| cell.with_first_player(colour));
            }
            let first = self
                .node_at(nodes, depth - 1)
                .and_then(Node::first_child)
                .unwrap_or(self.root_family as usize);
            tree::spread(nodes, first, reward, |spot| self.board.cell(spot).first_player() == colour);
        }
        (self.playouts, self.root_visits) = (self.playouts + 1, self.root_visits + 1);
        if self.is_decided(nodes) { Phase::Done } else { Phase::Rewind }
    }

    /// What the first move adds to Black's lead when territory is counted, in half points. The komi
    /// charges the mover for half a stone, but a pass costs none and an unanswered stone a whole one.
    fn territory_gain(&self, first: Spot) -> i32 {
        let gain = match first {
            _ if !self.root.counts_territory => 0,
            NO_SPOT => 1,
            _ => -i32::from(self.status.settled.contains(point_of(first))),
        };
        if self.root.turn.colour == Colour::BLACK { gain } else { -gain }
    }

    /// Whether the work is spent, or what is left of it is too little to change the answer.
    fn is_decided(&self, nodes: &[NodeWords]) -> bool {
        let spent = self.work - self.tree_start;
        let Some(left) = self.effort.work.checked_sub(spent) else { return true };
        let is_out_of_reach = || {
            let best = tree::next_best(nodes, self.root_family as usize, None);
            let second = tree::next_best(nodes, self.root_family as usize, best);
            let [best, second] = [best, second].map(|it| it.map_or(0, |(_, node)| node.visits()));
            u64::from(best - second) * u64::from(spent) > u64::from(left) * u64::from(self.playouts)
        };
        self.root_visits >= MAX_VISITS
            || self.playouts.is_multiple_of(PLAYOUTS_PER_REVIEW) && is_out_of_reach()
    }
}

/// The part of Black's reward that is for a lead of so many half points.
pub(super) fn reward_for_margin(lead: i32, size: Size) -> u32 {
    let span = size.area() as i32 / 2 + 16;
    let share = (lead.max(-span).min(span) + span) as u32;
    (share * MARGIN_REWARD + span as u32).checked_div(2 * span as u32).unwrap_or(0)
}
