//! Seki, in which the Japanese rules count no territory.
//!
//! Their Article 8 puts every living group that has a neutral point in seki, and expects the other
//! neutral points to be filled first. Players seldom fill them, so this looks for the groups that
//! could not: those that live without two eyes, and share a neutral point with an enemy group that
//! does the same. A group is all that a player's stones reach without crossing the opponent's.

use super::count::End;
use crate::grid::{MAX_SIDE, Point, PointSet, points_of};
use crate::play::{Player, Position};

/// Takes the eyes of groups in seki out of `territory`.
#[inline(never)] // Here and below, so that only the sets in use lie on the stack.
pub(super) fn strike_out(end: &End<'_>, territory: &mut [PointSet; 2]) {
    let mut weak = [PointSet::EMPTY; 2];
    for ((player, territory), weak) in Player::BOTH.into_iter().zip(&*territory).zip(&mut weak) {
        Side { end, player, territory }.find_weak_groups(weak);
    }
    for (territory, own) in territory.iter_mut().zip(&weak) {
        strike_out_beside(&weak, own, territory);
    }
}

/// Points that both players reach are neutral.
#[inline(never)]
fn strike_out_beside(weak: &[PointSet; 2], own: &PointSet, territory: &mut PointSet) {
    let mut seki = PointSet::build(|y| weak[0].row(y) & weak[1].row(y));
    seki.flood(own);
    territory.update(|y, row| row & !seki.row(y));
}

/// One player's view of the finished board.
struct Side<'a> {
    end: &'a End<'a>,
    player: Player,
    territory: &'a PointSet,
}

impl Side<'_> {
    /// Fills `weak` with the groups that have fewer than two eyes.
    #[inline(never)]
    fn find_weak_groups(&self, weak: &mut PointSet) {
        let reachable = |y: usize| self.end.open_row(y) | self.end.row(y, self.player);
        weak.update(|y, _| self.end.row(y, self.player));
        weak.flood_by(&reachable);
        let mut unseen = *self.territory;
        while let Some(seed) = unseen.first() {
            let mut group = PointSet::single(seed);
            group.flood_by(&reachable);
            if self.count_eyes(&group, &mut unseen) >= 2 {
                weak.update(|y, row| row & !group.row(y));
            }
        }
    }

    /// Takes the territory of `group` out of `unseen`.
    #[inline(never)]
    fn count_eyes(&self, group: &PointSet, unseen: &mut PointSet) -> u8 {
        let mut eyes = 0u8;
        loop {
            let Some(seed) = points_of(|y| group.row(y) & unseen.row(y)).next() else { return eyes };
            let mut space = PointSet::single(seed);
            space.flood(unseen);
            unseen.update(|y, row| row & !space.row(y));
            if eyes < 2 {
                eyes += self.eyes_in(&space);
            }
        }
    }

    fn has_living(&self, point: Point, player: Player) -> bool {
        self.end.go.size().contains(point) && self.end.row(point.y.into(), player) >> (point.x % 32) & 1 != 0
    }

    /// How many eyes a surrounded space is worth: 0, 1 or 2.
    #[inline(never)]
    fn eyes_in(&self, space: &PointSet) -> u8 {
        let (size, mut points) = (space.len(), points_of(|y| space.row(y)));
        match size {
            ..=2 => points.any(|point| !self.is_false(point, space)).into(),
            3..=6 if points.any(|point| self.is_lost_vital_point(point, space, size)) => 1,
            _ => 2,
        }
    }

    /// Whether the opponent holds the corners of `point`, and a chain beside it has no other eye.
    #[inline(never)]
    fn is_false(&self, point: Point, space: &PointSet) -> bool {
        let corners = point.corners();
        let on_edge = corners.iter().any(|&corner| !self.end.go.size().contains(corner));
        let held = corners.iter().filter(|&&corner| self.has_living(corner, !self.player)).count();
        let depends_on_it = |&side: &Point| {
            let mut chain = PointSet::single(side);
            chain.flood_by(&|y| self.end.row(y, self.player));
            (0..MAX_SIDE).all(|y| chain.adjacent_row(y) & self.territory.row(y) & !space.row(y) == 0)
        };
        held + usize::from(on_edge) >= 2
            && point.sides().iter().filter(|&&side| self.has_living(side, self.player)).any(depends_on_it)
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
        is_vital && (self.end.go.owner(point).is_some() || in_square && size == 4)
    }
}
