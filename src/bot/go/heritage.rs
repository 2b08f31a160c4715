//! The part of the last search's tree that still applies once the game has gone on.

use super::Search;
use super::board::spots;
use super::cell::Colour;
use super::root::Root;
use super::tree::{self, NodeWords};
use crate::go::spot::{NO_SPOT, point_of, spot_of};
use crate::play::Position;
use crate::{Game, Go};

/// A smaller tree needs all its room for the new search.
const LEAST_NODES: usize = 4096;

#[derive(Clone, Copy)]
pub(in crate::bot) struct Heritage {
    /// The first node of the family that answers the game's last move.
    family: u32,
    nodes: u32,
}

impl Search {
    /// Follows the moves that `game` has made since the start. It leaves the board unfit for more thought.
    ///
    /// Nodes are never moved, so once half of them are used, it leaves nothing and the tree starts again.
    pub(in crate::bot) fn bequeath(
        &mut self,
        game: &Game<impl Position>,
        memory: &[u32],
    ) -> Option<Heritage> {
        let (go, nodes) = (game.position().as_go()?, self.nodes_in(memory));
        if !self.has_root || nodes.len() < LEAST_NODES.max(2 * self.nodes as usize) {
            return None;
        }
        self.board.set_up(self.root.size, &self.root.stones);
        self.board.turn = self.root.turn;
        let mut first = self.root_family as usize;
        for (_, mv) in game.played_moves().skip(self.root.moves as usize) {
            let spot = mv.point().map_or(NO_SPOT, spot_of);
            first = tree::family(nodes, first).find(|(_, node)| node.spot() == spot)?.1.first_child()?;
            self.board.play(spot);
        }
        self.has_come_to(go).then_some(Heritage { family: first as u32, nodes: self.nodes })
    }

    /// Whether the board is as `go` is, and a game is counted the same.
    fn has_come_to(&self, go: &Go) -> bool {
        let is_alike = |spot| {
            self.board.cell(spot).colour() == go.owner(point_of(spot)).map_or(Colour::EMPTY, Colour::of)
        };
        (self.root.size, self.root.komi) == (go.size(), Root::komi_of(go))
            && self.board.turn.colour == Colour::of(go.to_move())
            && spots(go.size()).all(is_alike)
    }

    /// Call it straight after the start.
    pub(in crate::bot) fn inherit(&mut self, heritage: Heritage) {
        if self.effort.work > 0 {
            (self.root_family, self.nodes) = (heritage.family, heritage.nodes);
        }
    }

    /// Makes the new family at `first` the root's. It is always new, since only the root knows superko and
    /// settled points, but it takes over what an inherited one has learned.
    pub(super) fn found_root(&mut self, nodes: &mut [NodeWords], first: usize) {
        if let Some((old, new)) = nodes.split_at_mut_checked(first) {
            for words in new.iter_mut().take(self.nodes as usize - first) {
                let spot = tree::Node(*words).spot();
                let mut elders = tree::family(old, self.root_family as usize);
                if let Some((_, elder)) = elders.find(|(_, node)| node.spot() == spot) {
                    tree::graft(words, elder);
                    self.root_visits += elder.visits();
                }
            }
        }
        (self.root_family, self.has_root) = (first as u32, true);
    }
}
