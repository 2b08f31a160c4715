//! The search tree, laid out in the caller's words. A *family*, the children of one node, lies side by side,
//! with the likeliest move first.

use super::network::DOUBLING;
use crate::go::spot::Spot;

/// The reward of a simulation is from 0 to this.
pub(super) const FULL_REWARD: u32 = 255;
pub(super) const NODE_WORDS: usize = 5;
/// The most nodes that the field `first child` can number.
pub(super) const MAX_NODES: usize = 1 << (32 - CHILDREN_SHIFT);
pub(super) const MAX_VISITS: u32 = (1 << SHARE_SHIFT) - 1;
/// What the shares of a family add up to, about.
pub(super) const ALL_SHARES: u32 = (1 << (32 - SHARE_SHIFT)) - 1;

const SPOT_MASK: u32 = 511;
const LAST_CHILD: u32 = 1 << 9;
const RELUCTANT: u32 = 1 << 10;
const CHILDREN_SHIFT: u32 = 11;
const SHARE_SHIFT: u32 = 20;
const RAVE_SHIFT: u32 = 20;

// These four were tuned in games against itself.
/// RAVE starts with so many draws. At its limit it forgets half of what it knows, which lets a move's own
/// results take over.
const RAVE_START: u32 = 24;
const RAVE_LIMIT: u32 = 1024;
/// How strongly a likely move with few visits is explored.
const ZEAL: u32 = 4;
/// A move takes part once its share, times the visits of its family, is this much.
const ADMISSION: u32 = 3500;

/// The bits of a mean reward below the point.
const FRACTION: u32 = 7;
/// How much better than the others a reluctant move has to be.
const RELUCTANCE: u32 = (FULL_REWARD << FRACTION) / 8;
/// A pass gains nothing from other simulations, so where it is called for it starts with so many wins.
const WINS_OF_TIMELY_PASS: u32 = 60;

/// A move in the tree. Its *share* is how likely the network finds it, and until the family is whole, its
/// appeal. RAVE counts every simulation in which the player made the move at any later time. A *reluctant*
/// move is chosen only if it is clearly better than the others.
///
/// ```text
///  31         11      10           9        8    0
/// +-------------+-----------+--------------+------+
/// | first child | reluctant | last sibling | spot |  word 0
/// +-------------+-----------+--------------+------+
///  31        20 19           0
/// +------------+--------------+
/// | share      | visits       |  word 1
/// +------------+--------------+
/// | RAVE count | RAVE rewards |  word 2
/// +------------+--------------+
/// | rewards of the visits     |  word 3
/// +---------------------------+
/// | Black's leads in them     |  word 4
/// +---------------------------+
/// ```
pub(super) type NodeWords = [u32; NODE_WORDS];

#[derive(Clone, Copy)]
pub(super) struct Node(pub(super) NodeWords);

impl Node {
    pub(super) fn new(spot: Spot, appeal: i32, reluctant: bool) -> Node {
        let share = (appeal + ALL_SHARES as i32 / 2).clamp(0, ALL_SHARES as i32) as u32;
        let rave = RAVE_START << RAVE_SHIFT | (RAVE_START * FULL_REWARD / 2);
        Node([spot as u32 | if reluctant { RELUCTANT } else { 0 }, share << SHARE_SHIFT, rave, 0, 0])
    }

    pub(super) fn with_head_start(mut self) -> Node {
        self.0[2] = WINS_OF_TIMELY_PASS << RAVE_SHIFT | (WINS_OF_TIMELY_PASS * FULL_REWARD);
        self
    }

    pub(super) fn spot(self) -> Spot {
        (self.0[0] & SPOT_MASK) as Spot
    }

    pub(super) fn visits(self) -> u32 {
        self.0[1] & MAX_VISITS
    }

    pub(super) fn share(self) -> u32 {
        self.0[1] >> SHARE_SHIFT
    }

    pub(super) fn appeal(self) -> i32 {
        self.share() as i32 - ALL_SHARES as i32 / 2
    }

    pub(super) fn rewards(self) -> u32 {
        self.0[3]
    }

    pub(super) fn leads(self) -> i32 {
        self.0[4] as i32
    }

    /// The first family is a root's, so no node's children are at 0.
    pub(super) fn first_child(self) -> Option<usize> {
        Some((self.0[0] >> CHILDREN_SHIFT) as usize).filter(|&first| first != 0)
    }

    fn is_last(self) -> bool {
        self.0[0] & LAST_CHILD != 0
    }

    /// Its mean reward, in which its own visits count double, and a bonus for a likely move. `zeal` is that of its family.
    fn promise(self, zeal: u32) -> u32 {
        let rave = self.0[2];
        let count = 2 * self.visits() + (rave >> RAVE_SHIFT);
        let rewards = 2 * self.rewards() + (rave & ((1 << RAVE_SHIFT) - 1));
        let mean = match rewards.leading_zeros() {
            FRACTION.. => (rewards << FRACTION).checked_div(count),
            _ => rewards.checked_div(count >> FRACTION),
        };
        let edge = if self.0[0] & RELUCTANT == 0 { RELUCTANCE } else { 0 };
        mean.unwrap_or(0) + edge + self.share() + self.share() * zeal / (self.visits() + 2)
    }
}

/// The family from `first` on, with the indices.
pub(super) fn family(nodes: &[NodeWords], first: usize) -> impl Iterator<Item = (usize, Node)> {
    let mut ended = false;
    let siblings =
        (first..nodes.len()).zip(nodes.get(first..).unwrap_or_default().iter().map(|&words| Node(words)));
    siblings.take_while(move |(_, node)| !core::mem::replace(&mut ended, node.is_last()))
}

/// The sibling to try next, in a family that has had so many `visits`. The more of them, the less likely a move
/// may be and still take part.
pub(super) fn select(nodes: &[NodeWords], first: usize, visits: u32) -> Option<(usize, Node)> {
    let (zeal, least) = (ZEAL * visits.saturating_add(1).isqrt(), ADMISSION / visits.saturating_add(1));
    let mut siblings = family(nodes, first);
    let mut best = siblings.next()?;
    let mut most = best.1.promise(zeal);
    for sibling in siblings.take_while(|(_, node)| node.share() >= least) {
        let promise = sibling.1.promise(zeal);
        if promise > most {
            (best, most) = (sibling, promise);
        }
    }
    Some(best)
}

/// The sibling that comes after `above` in the order of visits, or else the first. Ties go to the likelier move.
pub(super) fn next_best(
    nodes: &[NodeWords],
    first: usize,
    above: Option<(usize, Node)>,
) -> Option<(usize, Node)> {
    let rank = |&(index, node): &(usize, Node)| (MAX_VISITS - node.visits(), index);
    family(nodes, first).filter(|it| above.is_none_or(|above| rank(it) > rank(&above))).min_by_key(rank)
}

/// Adds `node` in its place by appeal to an unfinished `family`, whose last node drops out.
pub(super) fn insert(family: &mut [NodeWords], mut node: Node) {
    let appeal = node.appeal();
    for words in family.iter_mut().skip_while(|words| Node(**words).appeal() >= appeal) {
        node = Node(core::mem::replace(words, node.0));
    }
}

/// Ends a `family`, and turns its appeals into shares.
pub(super) fn finish(family: &mut [NodeWords]) {
    let best = family.first().map_or(0, |&words| Node(words).appeal());
    let odds = |words: &NodeWords| {
        let gap = (best - Node(*words).appeal()) as u32;
        // A straight line stands in for the curve between two halvings.
        (2 * DOUBLING as u32 - gap % DOUBLING as u32) << 12 >> (gap / DOUBLING as u32).min(18)
    };
    let total: u32 = family.iter().map(odds).sum();
    for words in family.iter_mut() {
        words[1] = (odds(words) * ALL_SHARES).checked_div(total).unwrap_or(0).max(1) << SHARE_SHIFT;
    }
    if let Some([link, ..]) = family.last_mut() {
        *link |= LAST_CHILD;
    }
}

pub(super) fn adopt(nodes: &mut [NodeWords], parent: usize, first: usize) {
    if let Some([link, ..]) = nodes.get_mut(parent) {
        *link |= (first as u32) << CHILDREN_SHIFT;
    }
}

/// Gives a new node the results and the children of an `old` one.
pub(super) fn graft(words: &mut NodeWords, old: Node) {
    let [link, _, rave, rewards, leads] = old.0;
    *words =
        [words[0] | link >> CHILDREN_SHIFT << CHILDREN_SHIFT, words[1] | old.visits(), rave, rewards, leads];
}

pub(super) fn visit(nodes: &mut [NodeWords], index: usize, reward: u32, lead: i32) {
    if let Some([_, visits, _, rewards, leads]) = nodes.get_mut(index) {
        (*visits, *rewards, *leads) = (*visits + 1, *rewards + reward, leads.wrapping_add_signed(lead));
    }
}

/// Gives `reward` to the RAVE of each sibling whose move the same player made in the simulation.
pub(super) fn spread(nodes: &mut [NodeWords], first: usize, reward: u32, was_played: impl Fn(Spot) -> bool) {
    for words in nodes.iter_mut().skip(first) {
        let (node, rave) = (Node(*words), &mut words[2]);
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
