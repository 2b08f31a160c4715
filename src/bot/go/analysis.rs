//! What a search can tell at any moment: its best moves, and who will own each point.

use super::cell::Colour;
use super::descent::{MARGIN_REWARD, reward_for_margin};
use super::ownership::Survey;
use super::tree::{self, ALL_SHARES, FULL_REWARD, Node};
use super::{Goal, Search};
use crate::bot::{Assessment, Candidate};
use crate::go::spot::{NO_SPOT, Spot, point_of};
use crate::grid::Point;
use crate::play::{HalfPoints, Move};

fn move_of(spot: Spot) -> Move {
    if spot == NO_SPOT { Move::Pass } else { Move::Place(point_of(spot)) }
}

impl Search {
    /// The root's moves, the most visited first.
    fn ranking(&self, memory: &[u32]) -> impl Iterator<Item = Node> {
        let nodes = if self.has_root { self.nodes_in(memory) } else { &[] };
        let mut above = None;
        core::iter::from_fn(move || {
            above = Some(tree::next_best(nodes, self.root_family as usize, above)?);
            above.map(|(_, node)| node)
        })
    }

    pub(in crate::bot) fn best_move(&self, memory: &[u32]) -> Option<Move> {
        let spot = self.ranking(memory).next().map_or(self.first_thought.into(), Node::spot);
        (self.goal == Goal::Move).then(|| move_of(spot))
    }

    pub(in crate::bot) fn assessment(&self) -> Option<Assessment> {
        self.outlook.assessment()
    }

    /// The best move counts even without a visit, with the assessment of the survey.
    pub(in crate::bot) fn candidate(&self, rank: usize, memory: &[u32]) -> Option<Candidate> {
        let (node, nodes) = (self.ranking(memory).nth(rank)?, self.nodes_in(memory));
        let assessment = self.assess(node).or(self.assessment().filter(|_| rank == 0))?;
        let reply = |node: &Node| {
            Some(tree::next_best(nodes, node.first_child()?, None)?.1).filter(|it| it.visits() > 0)
        };
        let sequel = core::iter::successors(reply(&node), reply).map(|node| move_of(node.spot()));
        let mut candidate = Candidate::new(move_of(node.spot()), assessment);
        candidate.expect(sequel);
        (candidate.visits, candidate.prior) = (node.visits(), (node.share() * 10_000 / ALL_SHARES) as u16);
        Some(candidate)
    }

    fn assess(&self, node: Node) -> Option<Assessment> {
        let visits = i64::from(node.visits());
        let lead =
            (2 * i64::from(node.leads()) + visits).checked_div_euclid(2 * visits)? as i32 - self.root.komi;
        let own = (1000 * i64::from(node.rewards())).checked_div(visits)?;
        let for_black =
            if self.root.turn.colour == Colour::BLACK { own } else { 1000 * i64::from(FULL_REWARD) - own };
        let for_wins = for_black - 1000 * i64::from(reward_for_margin(lead, self.root.size));
        let chance = (for_wins / i64::from(FULL_REWARD - MARGIN_REWARD)).clamp(0, 1000) as u16;
        Some(Assessment { chance, lead: HalfPoints(lead) })
    }

    pub(in crate::bot) fn ownership(&self, point: Point, memory: &[u32]) -> Option<i16> {
        let survey = Survey { memory, size: self.root.size, playouts: self.counted.into() };
        survey.thousandths(point).filter(|_| self.root.size.contains(point))
    }
}
