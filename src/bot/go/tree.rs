//! The search tree, laid out in the caller's words. The children of a node lie side by side.

use super::priors::Prior;
use crate::go::spot::Spot;

/// The reward of a simulation is from 0 to this.
pub(super) const FULL_REWARD: u32 = 255;
pub(super) const NODE_WORDS: usize = 4;
/// The most nodes that the field `first child` can number.
pub(super) const MAX_NODES: usize = 1 << (32 - CHILDREN_SHIFT);

const SPOT_MASK: u32 = 511;
const LAST_CHILD: u32 = 1 << 9;
const RELUCTANT: u32 = 1 << 10;
const CHILDREN_SHIFT: u32 = 11;

const RAVE_SHIFT: u32 = 20;
/// At this count RAVE forgets half of what it knows, which lets a move's own results take over.
const RAVE_LIMIT: u32 = 2048;
/// How much better than the others a reluctant move has to be.
const RELUCTANCE: u32 = FULL_REWARD / 8;

/// A move in the tree. RAVE counts every simulation in which the player made the move at any later time,
/// and starts from the prior. A *reluctant* move is chosen only if it is clearly better than the others.
///
/// ```text
///  31         11      10           9        8    0
/// +-------------+-----------+--------------+------+
/// | first child | reluctant | last sibling | spot |  word 0
/// +-------------+-----------+--------------+------+
///  31     0
/// +--------+
/// | visits |  word 1
/// +--------+
///  31                    0
/// +-----------------------+
/// | rewards of the visits |  word 2
/// +-----------------------+
///  31        20 19           0
/// +------------+--------------+
/// | RAVE count | RAVE rewards |  word 3
/// +------------+--------------+
/// ```
pub(super) type NodeWords = [u32; NODE_WORDS];

#[derive(Clone, Copy)]
pub(super) struct Node(pub(super) NodeWords);

impl Node {
    /// `noise` is less than one reward, and breaks ties.
    pub(super) fn new(spot: Spot, prior: Prior, noise: u32, reluctant: bool) -> Node {
        let rave =
            (prior.wins + prior.losses) << RAVE_SHIFT | (prior.wins * FULL_REWARD).saturating_sub(noise);
        Node([spot as u32 | if reluctant { RELUCTANT } else { 0 }, 0, 0, rave])
    }

    pub(super) fn spot(self) -> Spot {
        (self.0[0] & SPOT_MASK) as Spot
    }

    pub(super) fn visits(self) -> u32 {
        self.0[1]
    }

    /// The root's children come first, so no other node's are at 0.
    pub(super) fn first_child(self) -> Option<usize> {
        Some((self.0[0] >> CHILDREN_SHIFT) as usize).filter(|&first| first != 0)
    }

    fn is_last(self) -> bool {
        self.0[0] & LAST_CHILD != 0
    }

    fn value(self) -> Value {
        let [link, visits, rewards, rave] = self.0;
        let count = visits + (rave >> RAVE_SHIFT);
        let edge = if link & RELUCTANT == 0 { RELUCTANCE } else { 0 };
        Value { rewards: rewards + (rave & ((1 << RAVE_SHIFT) - 1)) + edge * count, count }
    }
}

/// A mean, kept as a fraction because small cores cannot divide.
#[derive(Clone, Copy)]
struct Value {
    rewards: u32,
    count: u32,
}

impl Value {
    fn exceeds(self, other: Value) -> bool {
        u64::from(self.rewards) * u64::from(other.count) > u64::from(other.rewards) * u64::from(self.count)
    }
}

/// A *family* is the children of one node. This gives those from `first` on, with their indices.
fn family(nodes: &[NodeWords], first: usize) -> impl Iterator<Item = (usize, Node)> {
    let mut ended = false;
    let siblings = nodes.iter().map(|&words| Node(words)).enumerate().skip(first);
    siblings.take_while(move |(_, node)| !core::mem::replace(&mut ended, node.is_last()))
}

/// The sibling to try next. It is simply the best so far: RAVE does the exploring.
pub(super) fn select(nodes: &[NodeWords], first: usize) -> Option<(usize, Node)> {
    family(nodes, first).reduce(|best, next| if next.1.value().exceeds(best.1.value()) { next } else { best })
}

/// The root's most visited child, and by how many visits it leads.
pub(super) fn favourite(nodes: &[NodeWords]) -> Option<(Node, u32)> {
    let mut children = family(nodes, 0).map(|(_, node)| node);
    let (mut best, mut second) = (children.next()?, 0);
    for node in children {
        second = second.max(node.visits().min(best.visits()));
        if node.visits() > best.visits()
            || node.visits() == best.visits() && node.value().exceeds(best.value())
        {
            best = node;
        }
    }
    Some((best, best.visits().saturating_sub(second)))
}

/// Puts `node` in the place of the worst of `nodes`, if it is better.
pub(super) fn displace(nodes: &mut [NodeWords], node: Node) {
    let value = |words: &NodeWords| Node(*words).value();
    let worst =
        nodes.iter_mut().reduce(|worst, next| if value(worst).exceeds(value(next)) { next } else { worst });
    if let Some(worst) = worst.filter(|worst| node.value().exceeds(value(worst))) {
        *worst = node.0;
    }
}

/// Ends a family at `last`, and gives it to its parent, unless it is the root's.
pub(super) fn adopt(nodes: &mut [NodeWords], parent: Option<usize>, first: usize, last: usize) {
    if let Some([link, ..]) = nodes.get_mut(last) {
        *link |= LAST_CHILD;
    }
    if let Some([link, ..]) = parent.and_then(|parent| nodes.get_mut(parent)) {
        *link |= (first as u32) << CHILDREN_SHIFT;
    }
}

pub(super) fn visit(nodes: &mut [NodeWords], index: usize, reward: u32) {
    if let Some([_, visits, rewards, _]) = nodes.get_mut(index) {
        (*visits, *rewards) = (*visits + 1, *rewards + reward);
    }
}

/// Gives `reward` to the RAVE of each sibling whose move the same player made in the simulation.
pub(super) fn share(nodes: &mut [NodeWords], first: usize, reward: u32, was_played: impl Fn(Spot) -> bool) {
    for words in nodes.iter_mut().skip(first) {
        let (node, rave) = (Node(*words), &mut words[3]);
        *rave += u32::from(was_played(node.spot())) * (1 << RAVE_SHIFT | reward);
        if *rave >> RAVE_SHIFT >= RAVE_LIMIT {
            // The count is even, so no bit of it falls into the rewards.
            *rave >>= 1;
        }
        if node.is_last() {
            return;
        }
    }
}
