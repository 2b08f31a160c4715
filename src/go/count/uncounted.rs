//! The surrounded points that are no territory: those that the owner would have to fill, and those in seki.
//!
//! Players seldom fill every neutral point before they pass, so both are judged as if they had. A
//! player's *group* is a connected part of their [reach](super::reach), and its *room* is the part
//! that the opponent's reach does not touch. First every chain with one liberty left in that room
//! fills it. Then what remains of the room is counted in eyes, and a group with fewer than two can
//! only be alive in seki. The ideas are those of David Wu's goscorer.

use super::eyes::{Eyes, eyes_in};
use super::final_board::FinalBoard;
use super::reach::find_reach;
use crate::grid::{MAX_SIDE, PointSet, count_bits};
use crate::play::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Uncounted {
    pub(super) must_fill: PointSet,
    pub(super) in_seki: PointSet,
}

impl Uncounted {
    pub(super) const NONE: Uncounted = Uncounted { must_fill: PointSet::EMPTY, in_seki: PointSet::EMPTY };

    /// Finds both kinds among all the points of the board, surrounded or not.
    #[inline(never)] // Here and below, so that only the sets in use lie on the stack.
    pub(super) fn find(&mut self, end: &FinalBoard<'_>) {
        let (mut reach, mut room) = (PointSet::EMPTY_PAIR, PointSet::EMPTY);
        for &player in &Player::BOTH {
            find_reach(end, player, &mut reach[player.index()]);
        }
        self.in_seki.update(|y, _| end.open_row(y));
        for &player in &Player::BOTH {
            let (own, foe) = (&reach[player.index()], &reach[(!player).index()]);
            room.update(|y, _| own.row(y) & end.open_row(y) & !(foe.row(y) | foe.adjacent_row(y)));
            let mut side = Side { end, reach: own, room: &mut room };
            while side.fill_last_liberties(&mut self.must_fill) {}
            side.strike_out_living_groups(&mut self.in_seki);
        }
    }

    /// Keeps only its points that are in `territory`, and takes them out of that.
    pub(super) fn take_from(&mut self, territory: &mut [PointSet; 2]) {
        let surrounded = |y: usize| territory[0].row(y) | territory[1].row(y);
        self.in_seki.update(|y, row| row & surrounded(y));
        // An eye in seki is also a chain's last liberty, but nobody would fill it.
        self.must_fill.update(|y, row| row & surrounded(y) & !self.in_seki.row(y));
        for points in territory {
            points.update(|y, row| row & !(self.must_fill.row(y) | self.in_seki.row(y)));
        }
    }
}

/// One player's view of the finished board.
struct Side<'a> {
    end: &'a FinalBoard<'a>,
    reach: &'a PointSet,
    /// The room that has been neither filled nor counted yet.
    room: &'a mut PointSet,
}

impl Side<'_> {
    /// Moves the points that chains in atari have to fill from the room to `must_fill`, and returns
    /// whether there were any. Chains that a neutral point can join are taken as one. All of them fill
    /// at once, so that the answer does not depend on their order.
    #[inline(never)]
    fn fill_last_liberties(&mut self, must_fill: &mut PointSet) -> bool {
        let mut unseen = *self.reach;
        let mut chain = PointSet::EMPTY;
        unseen.update(|y, row| row & !self.room.row(y));
        while take_part(&mut unseen, &mut chain) {
            let (1, Some(liberty)) = (self.step_into_room(&mut chain), chain.first()) else { continue };
            // A liberty that opens into more room is a weakness to read out, not a false eye.
            if self.step_into_room(&mut chain) >= 2 {
                continue;
            }
            must_fill.insert(liberty);
            // A dead stone on that point has to be captured first, from the point beyond it.
            if let Some(next) = chain.first().filter(|_| self.end.dead.contains(liberty)) {
                must_fill.insert(next);
            }
        }
        let has_filled = self.room.intersects(must_fill);
        self.room.update(|y, row| row & !must_fill.row(y));
        has_filled
    }

    /// Replaces `points` by the room beside them, and returns how much that is.
    #[inline(never)]
    fn step_into_room(&self, points: &mut PointSet) -> usize {
        let mut above = 0;
        for y in 0..MAX_SIDE {
            let row = points.rows[y];
            points.rows[y] = (row << 1 | row >> 1 | above | points.row(y + 1)) & self.room.row(y);
            above = row;
        }
        points.len()
    }

    /// Takes the groups with two eyes out of `in_seki`. It uses up the room.
    #[inline(never)]
    fn strike_out_living_groups(&mut self, in_seki: &mut PointSet) {
        let mut space = PointSet::EMPTY;
        while take_part(self.room, &mut space) {
            self.judge_group(eyes_in(self.end, &space), &mut space, in_seki);
        }
    }

    /// Grows `group` from a space that is worth `eyes`, and judges it. Any other space in it is a second eye.
    fn judge_group(&mut self, eyes: Eyes, group: &mut PointSet, in_seki: &mut PointSet) {
        group.flood(self.reach);
        // With no neutral point and no ko a group is in no seki, so the players have left it alive.
        let open = |y| count_bits(group.adjacent_row(y) & self.end.open_row(y));
        let is_closed_square = || eyes == Eyes::SquareOfFour && (0..MAX_SIDE).map(open).sum::<u32>() == 4;
        if eyes == Eyes::Two || group.intersects(self.room) || is_closed_square() {
            in_seki.update(|y, row| row & !group.row(y));
        }
        self.room.update(|y, row| row & !group.row(y));
    }
}

/// Moves a connected part of `points` to `part`. Returns false if none is left.
#[inline(never)]
fn take_part(points: &mut PointSet, part: &mut PointSet) -> bool {
    let Some(seed) = points.first() else { return false };
    *part = PointSet::EMPTY;
    part.toggle(seed);
    part.flood(points);
    points.update(|y, row| row & !part.row(y));
    true
}
