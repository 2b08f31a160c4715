//! Small eye spaces: their vital points, the sacrifices that kill them, and the moves that would
//! turn a seki into a death.

use super::board::ChainBoard;
use super::cell::Colour;
use super::list::SpotList;
use crate::go::spot::{STRIDE, Spot, corners_of, point_of, spot_of};
use crate::grid::{Point, PointSet};

/// The most points that can be worth only one eye.
pub(super) const LARGEST_NAKADE: usize = 6;

type Shape = SpotList<LARGEST_NAKADE>;

impl ChainBoard {
    /// The point that decides whether the space around `spot` is one eye or two, if it has at most
    /// `MOST` points and only stones of `owner` surround it.
    pub(super) fn vital_point<const MOST: usize>(&self, spot: Spot, owner: Colour) -> Option<Spot> {
        let mut space = SpotList::<MOST>::EMPTY;
        space.push(spot);
        let mut visited = 0;
        while visited < space.len() {
            let spot = space.get(visited);
            let empty = self.sides_with(spot, Colour::EMPTY);
            if self.sides_with(spot, owner.other()).exist() | (empty.len() >= MOST) {
                return None;
            }
            for side in empty {
                if !space.contains(side) && !space.push(side) {
                    return None;
                }
            }
            visited += 1;
        }
        if space.len() >= 3 { centre(&space) } else { None }
    }

    /// The stones that a self-atari on `spot` offers, if they would leave their captor only one eye.
    fn offering(&self, spot: Spot, liberty: Spot) -> Option<Shape> {
        let own = self.turn.colour;
        let mut shape = Shape::EMPTY;
        shape.push(spot);
        for side in self.chains_beside(spot, own) {
            if !self.chain(side).all(|stone| shape.push(stone)) {
                return None;
            }
        }
        // A liberty that also serves other stones of the player is no part of an enemy's eye.
        let is_inside = || {
            self.sides_with(liberty, own).all(|side| shape.contains(side))
                && self.sides_with(liberty, own.other()).exist()
        };
        (shape.len() == 1 || is_inside() && centre(&shape).is_some()).then_some(shape)
    }

    /// Whether a self-atari could be a throw-in or a nakade. Any other throws stones away.
    pub(super) fn is_sacrifice(&self, spot: Spot, liberty: Spot) -> bool {
        self.offering(spot, liberty).is_some()
    }

    /// Whether it is a sacrifice whose time has come. Several stones are given up only to an enemy
    /// with no liberty elsewhere: if that is an eye this breaks a seki, and if not it can be filled first.
    pub(super) fn is_timely_sacrifice(&self, spot: Spot, liberty: Spot) -> bool {
        let Some(shape) = self.offering(spot, liberty) else { return false };
        if shape.len() == 1 {
            return true;
        }
        let own = self.turn.colour;
        let is_elsewhere = |other| other != spot && other != liberty && !self.is_false_eye(other, &shape);
        let mut seen = SpotList::<8>::EMPTY;
        for stone in shape.iter() {
            for foe in self.sides_with(stone, own.other()).map(|side| self.cell(side).head()) {
                if !seen.contains(foe) && seen.push(foe) && self.has_liberty(foe, is_elsewhere) {
                    return false;
                }
            }
        }
        true
    }

    /// Whether `spot` is an eye of the opponent that stays false once `offered` has been captured.
    fn is_false_eye(&self, spot: Spot, offered: &Shape) -> bool {
        let own = self.turn.colour;
        let holds = |&corner: &Spot| self.cell(corner).colour() == own && !offered.contains(corner);
        !self.sides_where(spot, |cell| cell.is_empty() | (cell.colour() == own)).exist()
            && corners_of(spot).into_iter().filter(holds).count() + usize::from(self.is_on_edge(spot)) >= 2
    }

    /// Whether a stone on `spot` starts to capture a dead shape inside the player's own chain, while
    /// that has outside liberties. When they are gone, this is either safe or plainly a seki.
    pub(super) fn is_hasty_capture(&self, spot: Spot) -> bool {
        let foe = self.turn.colour.other();
        !self.sides_with(spot, Colour::EMPTY).exist()
            && self
                .sides_where(spot, |cell| (cell.colour() == foe) & (self.liberties(cell) == 2))
                .any(|stone| self.can_wait(stone, spot))
    }

    fn can_wait(&self, intruder: Spot, spot: Spot) -> bool {
        let own = self.turn.colour;
        let mut shape = Shape::EMPTY;
        if !self.chain(intruder).all(|stone| shape.push(stone)) || shape.len() < 3 {
            return false;
        }
        let Some(wall) = self.sides_with(spot, own).next().map(|side| self.cell(side).head()) else {
            return false;
        };
        let other = self.liberty_besides(intruder, spot);
        let is_walled = |spot| self.sides_with(spot, own).all(|side| self.cell(side).head() == wall);
        let is_outside =
            |liberty| liberty != spot && liberty != other && self.sides_with(liberty, own.other()).exist();
        !self.sides_with(other, Colour::EMPTY).exist()
            && shape.iter().chain([spot, other]).all(is_walled)
            && centre(&shape).is_some()
            && self.has_liberty(wall, is_outside)
    }

    fn has_liberty(&self, stone: Spot, test: impl Fn(Spot) -> bool) -> bool {
        self.chain(stone).any(|stone| self.sides_with(stone, Colour::EMPTY).any(&test))
    }
}

/// The vital point of a connected `region`, if it has one.
pub(super) fn vital_point_of(region: &PointSet) -> Option<Point> {
    let mut shape = Shape::EMPTY;
    let is_small = region.iter().all(|point| shape.push(spot_of(point)));
    if is_small && shape.len() >= 3 { centre(&shape).map(point_of) } else { None }
}

/// The spot that all the others of a connected shape lie around, if there is one.
fn centre<const N: usize>(shape: &SpotList<N>) -> Option<Spot> {
    let beside = |spot: Spot| shape.iter().filter(|other| matches!(other.abs_diff(spot), 1 | STRIDE)).count();
    let has_square = shape.iter().map(beside).sum::<usize>() >= 2 * shape.len();
    shape.iter().find(|&spot| 1 + beside(spot) + usize::from(has_square) == shape.len())
}
