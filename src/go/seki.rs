//! Seki, in which the Japanese rules count no territory.
//!
//! Their Article 8 puts every living group that has a neutral point in seki, and expects the other
//! neutral points to be filled first. Players seldom fill them, so this looks for the groups that
//! could not: those that live without two eyes, and share a neutral point with an enemy group that
//! does the same. A group is all that a player's stones reach without crossing the opponent's.

use super::Go;
use crate::grid::{Point, PointSet};
use crate::play::{Player, Position};

/// Takes the eyes of groups in seki out of `territory`.
pub(super) fn strike_out(go: &Go, living: &[PointSet; 2], territory: &mut [PointSet; 2]) {
    let mut weak = [PointSet::EMPTY; 2];
    for player in Player::BOTH {
        let side = Side {
            go,
            own: &living[player.index()],
            foe: &living[(!player).index()],
            territory: &territory[player.index()],
        };
        side.find_weak_groups(&mut weak[player.index()]);
    }
    // Both players reach only neutral points, and the other's territory, which has no weak group.
    let shared = PointSet::build(|y| weak[0].row(y) & weak[1].row(y));
    for (territory, weak) in territory.iter_mut().zip(&weak) {
        let mut seki = shared;
        seki.flood(weak);
        *territory -= seki;
    }
}

/// One player's view of the finished board.
struct Side<'a> {
    go: &'a Go,
    own: &'a PointSet,
    foe: &'a PointSet,
    territory: &'a PointSet,
}

impl Side<'_> {
    /// Adds the groups with fewer than two eyes to `weak`.
    #[inline(never)] // Its sets should not add to the caller's stack frame.
    fn find_weak_groups(&self, weak: &mut PointSet) {
        for group in (PointSet::full(self.go.size()) - *self.foe).regions() {
            if group.intersects(self.own) && !self.has_two_eyes(&group) {
                *weak |= group;
            }
        }
    }

    #[inline(never)]
    fn has_two_eyes(&self, group: &PointSet) -> bool {
        let mut eyes = 0;
        (*group & *self.territory).regions().any(|space| {
            eyes += self.eyes_in(&space);
            eyes >= 2
        })
    }

    /// How many eyes a surrounded space is worth: 0, 1 or 2.
    #[inline(never)]
    fn eyes_in(&self, space: &PointSet) -> u8 {
        match space.len() {
            size @ ..=2 => u8::from(space.iter().filter(|&point| self.is_false(point, space)).count() < size),
            size @ ..=6 if space.iter().any(|point| self.is_lost_vital_point(point, space, size)) => 1,
            _ => 2,
        }
    }

    /// Whether the opponent holds the corners of `point`, and a chain beside it has no other eye.
    #[inline(never)]
    fn is_false(&self, point: Point, space: &PointSet) -> bool {
        let corners = point.corners();
        let on_edge = corners.iter().any(|&corner| !self.go.size().contains(corner));
        let held = corners.iter().filter(|&&corner| self.foe.contains(corner)).count();
        let depends_on_it = |&side: &Point| {
            let chain = PointSet::region(side, self.own);
            (0..self.go.size().height.into())
                .all(|y| chain.adjacent_row(y) & self.territory.row(y) & !space.row(y) == 0)
        };
        held + usize::from(on_edge) >= 2
            && point.sides().iter().filter(|&&side| self.own.contains(side)).any(depends_on_it)
    }

    /// Whether `space` is one big eye around `point`, and its owner cannot divide it there.
    fn is_lost_vital_point(&self, point: Point, space: &PointSet, size: usize) -> bool {
        let beside = |point: Point| point.sides().iter().filter(|&&side| space.contains(side)).count();
        let fills_a_square = |corner: &Point| {
            let square = [*corner, Point::new(corner.x, point.y), Point::new(point.x, corner.y)];
            square.iter().all(|&part| space.contains(part))
        };
        let in_square = point.corners().iter().any(fills_a_square);
        let is_vital = 1 + beside(point) + usize::from(in_square) == size;
        // A square of four is one eye whoever plays first.
        is_vital && (self.go.owner(point).is_some() || in_square && size == 4)
    }
}
