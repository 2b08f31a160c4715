//! From ownership to the status of chains and regions, one of them a step.

use super::benson::has_two_vital_regions;
use super::nakade::vital_point_of;
use super::ownership::Survey;
use super::root::Root;
use crate::grid::{Point, PointSet};
use crate::play::Player;

// Shares of the simulations, in percent.
/// A chain is dead if the opponent ends up with its points more often than this.
const DEAD: u32 = 66;
/// A stone is safe if its owner keeps its point more often than this.
const SAFE: u32 = 66;
/// A point within closed borders is settled if its owner keeps it more often than this.
const SETTLED_IF_ENCLOSED: u32 = 66;
const SETTLED_IF_OPEN: u32 = 92;
/// Simulations seldom hit the vital point of an eye space first, so the least doubt counts there.
const SETTLED_IF_VITAL: u32 = 97;
/// A region with more points than this for each stone around it is a framework, not a territory.
const POINTS_PER_WALL_STONE: usize = 4;
/// Stones with fewer enemies than this around each are a group, and are judged as one.
const WALL_STONES_PER_STRAY: usize = 3;

#[derive(Clone)]
#[repr(C)]
pub(super) struct Status {
    pub(super) dead: PointSet,
    pub(super) seki: PointSet,
    /// When looking for a move, the points where a stone would change nothing. When looking for
    /// dead stones, those that Benson's test has not struck out.
    pub(super) settled: PointSet,
    /// What the current pass over the board has yet to look at.
    pending: PointSet,
}

impl Status {
    pub(super) const ZERO: Status = Status {
        dead: PointSet::EMPTY,
        seki: PointSet::EMPTY,
        settled: PointSet::EMPTY,
        pending: PointSet::EMPTY,
    };

    pub(super) fn begin_chains(&mut self, root: &Root) {
        self.pending = PointSet::build(|y| root.occupied_row(y));
    }

    fn next_chain(&mut self, root: &Root) -> Option<(Player, PointSet)> {
        let stone = self.pending.first()?;
        let player =
            if root.stones_of(Player::Black).contains(stone) { Player::Black } else { Player::White };
        let chain = PointSet::region(stone, root.stones_of(player));
        self.pending -= chain;
        Some((player, chain))
    }

    /// Judges a chain. Returns false if none was left.
    #[inline(never)] // Its sets should not add to the stack frame of every step.
    pub(super) fn judge_chain(&mut self, root: &Root, ownership: Survey<'_>) -> bool {
        let Some((player, chain)) = self.next_chain(root) else { return false };
        if root.removal && ownership.holds_all(!player, &chain, DEAD) {
            self.dead |= chain;
        } else if chain
            .adjacent()
            .iter()
            .any(|point| root.size.contains(point) && ownership.stays_neutral(point))
        {
            self.seki |= chain;
        }
        true
    }

    /// Finds dead a few stones that are alone within the opponent's safe walls, and not safe
    /// themselves. Simulations often let them live where there is room, but players who stop with
    /// them there have given them up. Returns false if no chain was left.
    #[inline(never)]
    pub(super) fn judge_stray(&mut self, root: &Root, ownership: Survey<'_>) -> bool {
        let Some((player, mut region)) = self.next_chain(root) else { return false };
        if region.intersects(&self.dead) || ownership.holds_all(player, &region, SAFE) {
            return true;
        }
        let foes = *root.stones_of(!player) - self.dead;
        region.flood(&PointSet::build(|y| root.board_row(y) & !foes.row(y)));
        let wall = PointSet::build(|y| region.adjacent_row(y) & foes.row(y));
        region &= *root.stones_of(player);
        if root.removal
            && wall.len() > WALL_STONES_PER_STRAY * region.len()
            && wall.iter().all(|stone| ownership.holds(!player, stone, SAFE))
            && !region.iter().any(|stone| ownership.holds(player, stone, SAFE))
        {
            self.dead |= region;
        }
        true
    }

    pub(super) fn begin_benson(&mut self, root: &Root) {
        self.begin_chains(root);
        self.settled = self.pending;
    }

    /// Puts a chain to Benson's test. Once all that are left have passed, it takes them out of the
    /// dead stones and the seki, and returns false.
    #[inline(never)]
    pub(super) fn test_chain(&mut self, root: &Root) -> bool {
        let Some((player, chain)) = self.next_chain(root) else {
            self.dead -= self.settled;
            self.seki -= self.settled | self.dead;
            return false;
        };
        if !has_two_vital_regions(root, player, &chain, &self.settled) {
            self.settled -= chain;
            self.pending = self.settled;
        }
        true
    }

    pub(super) fn begin_regions(&mut self, root: &Root) {
        self.pending = PointSet::build(|y| root.board_row(y) & !root.occupied_row(y) | self.dead.row(y));
    }

    /// Finds the settled points of a region between the living stones. Returns false if none was left.
    #[inline(never)]
    pub(super) fn judge_region(&mut self, root: &Root, ownership: Survey<'_>) -> bool {
        let Some(first) = self.pending.first() else { return false };
        let region = PointSet::region(first, &self.pending);
        self.pending -= region;
        let wall = |player| {
            let row = |y| region.adjacent_row(y) & root.stones_of(player).row(y) & !self.dead.row(y);
            (0..root.size.height.into()).map(|y| row(y).count_ones() as usize).sum::<usize>()
        };
        let walls = [wall(Player::Black), wall(Player::White)];
        for player in Player::BOTH {
            let is_enclosed = walls[(!player).index()] == 0
                && region.len() <= POINTS_PER_WALL_STONE * walls[player.index()];
            let percent = if is_enclosed { SETTLED_IF_ENCLOSED } else { SETTLED_IF_OPEN };
            let is_held = |point: Point| {
                let must_be_captured = !root.removal && root.stones_of(!player).contains(point);
                !root.size.contains(point) || !must_be_captured && ownership.holds(player, point, percent)
            };
            for point in &region {
                if is_held(point) && point.sides().into_iter().all(is_held) {
                    self.settled.insert(point);
                }
            }
        }
        if let Some(vital) = vital_point_of(&region)
            && !Player::BOTH.into_iter().any(|player| ownership.holds(player, vital, SETTLED_IF_VITAL))
        {
            self.settled.remove(vital);
        }
        // Once the opponent has passed, neutral points that count for nothing are not worth a turn.
        if root.counts_territory && root.turn.passes > 0 && self.is_neutral(root, ownership, &region) {
            self.settled |= region;
        }
        true
    }

    /// Whether each point of `region` lies between stones of both players that are safe.
    fn is_neutral(&self, root: &Root, ownership: Survey<'_>, region: &PointSet) -> bool {
        let is_between = |point: Point| {
            Player::BOTH.into_iter().all(|player| {
                let around = point.sides().into_iter().chain(point.corners());
                let mut stones = around.filter(|&near| root.stones_of(player).contains(near)).peekable();
                stones.peek().is_some() && stones.all(|stone| ownership.holds(player, stone, SAFE))
            })
        };
        !region.intersects(&self.dead) && region.iter().all(is_between)
    }
}
