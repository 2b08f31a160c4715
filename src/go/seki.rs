//! Seki, in which the Japanese rules count no territory.
//!
//! Their Article 8 puts every living group that has a neutral point in seki, and expects the other
//! neutral points to be filled first. Players seldom fill them, so this looks for the groups that
//! could not: those that live without two eyes, and share a neutral point with an enemy group that
//! does the same. A group is all that a player's stones reach without crossing the opponent's.

use super::final_board::FinalBoard;
use crate::grid::{MAX_SIDE, Point, PointSet, points_of};
use crate::play::{Player, Position};

/// Takes the eyes of groups in seki out of `territory`.
#[inline(never)] // Here and below, so that only the sets in use lie on the stack.
pub(super) fn strike_out(end: &FinalBoard<'_>, territory: &mut [PointSet; 2]) {
    let mut weak = [PointSet::EMPTY; 2];
    for &player in &Player::BOTH {
        Side { end, player, territory: &territory[player.index()] }
            .find_weak_groups(&mut weak[player.index()]);
    }
    strike_out_beside(&weak, &weak[0], &mut territory[0]);
    strike_out_beside(&weak, &weak[1], &mut territory[1]);
}

/// Points that both players reach are neutral.
fn strike_out_beside(weak: &[PointSet; 2], own: &PointSet, territory: &mut PointSet) {
    let mut seki = PointSet::build(|y| weak[0].row(y) & weak[1].row(y));
    seki.flood(own);
    territory.update(|y, row| row & !seki.row(y));
}

/// One player's view of the finished board.
struct Side<'a> {
    end: &'a FinalBoard<'a>,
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
            let mut group = PointSet::EMPTY;
            group.toggle(seed);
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
            let mut space = PointSet::EMPTY;
            space.toggle(seed);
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
        let size = space.len();
        let makes_it_one = |point: Point| match size {
            ..=2 => !self.is_false(point, space),
            _ => self.is_lost_vital_point(point, space, size),
        };
        match (size, size <= 6 && points_of(|y| space.row(y)).any(makes_it_one)) {
            (_, true) => 1,
            (..=2, false) => 0,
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
            let mut chain = PointSet::EMPTY;
            chain.toggle(side);
            chain.flood_by(&|y| self.end.row(y, self.player));
            (0..MAX_SIDE).all(|y| chain.adjacent_row(y) & self.territory.row(y) & !space.row(y) == 0)
        };
        held + usize::from(on_edge) >= 2
            && point.sides().iter().filter(|&&side| self.has_living(side, self.player)).any(depends_on_it)
    }

    /// Whether `space` is one big eye around `point`, and its owner cannot divide it there.
    fn is_lost_vital_point(&self, point: Point, space: &PointSet, size: usize) -> bool {
        let y = usize::from(point.y);
        // The three columns around the point, in the rows above, at and below it.
        let near = |y: usize| (space.row(y) << 1) >> (point.x % 32) & 0b111;
        let (above, level, below) = (near(y.wrapping_sub(1)), near(y), near(y + 1));
        let cross = ((above & 0b010) << 3 | (below & 0b010) << 4 | level).count_ones();
        let has_pair = |row: u32| row & row >> 1 != 0;
        let in_square = has_pair(above & level) || has_pair(below & level);
        let is_vital = cross as usize + usize::from(in_square) == size;
        // A square of four is one eye whoever plays first.
        is_vital && (self.end.go.owner(point).is_some() || in_square && size == 4)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go::Rules;
    use crate::{Go, Setup, Size};

    /// What Black's first surrounded space is worth, in every orientation. `o` is a dead stone.
    fn eyes(rows: &str) -> u8 {
        let size = Size::new(rows.find('/').unwrap() as u8, rows.split('/').count() as u8);
        let points = |symbols: &str| -> PointSet {
            let marks = size.points().zip(rows.chars().filter(|&symbol| symbol != '/'));
            marks.filter(|&(_, symbol)| symbols.contains(symbol)).map(|(point, _)| point).collect()
        };
        let mut go = Go::new(size, Rules::CHINESE).unwrap();
        go.set_up(&Setup::with_stones(points("X"), points("Oo"), Player::Black)).unwrap();
        let territory = *go.count(&points("o")).territory(Player::Black);
        let space = PointSet::region(territory.first().unwrap(), &territory);
        let answers = crate::Symmetry::ALL.map(|symmetry| {
            let [dead, territory, space] =
                [points("o"), territory, space].map(|set| symmetry.points(&set, size));
            let end = FinalBoard { go: &go.transformed(symmetry), dead: &dead };
            Side { end: &end, player: Player::Black, territory: &territory }.eyes_in(&space)
        });
        assert_eq!(answers, [answers[0]; 8], "{rows}");
        answers[0]
    }

    #[test]
    fn a_small_eye_is_false_if_the_opponent_holds_its_corners() {
        for (rows, worth) in [
            (".X.O/XX../....", 1),
            (".X../XO../....", 0),
            ("X.X../XXX../....O", 1),
            ("X.X../XXO../.....", 0),
            ("...../.OXX./.X.X./.XXX./.....", 1),
            ("...../.OXX./.X.X./.XXO./.....", 0),
            // Of two points, one real one is enough.
            ("..X../XXO../.....", 1),
            ("X..X./OXXO./.....", 0),
            // It is real again if every chain beside it has another eye.
            (".XX.X./XOXXX./X...../....../......", 0),
            (".XX.X./XOXXX./X...../XX..../.X....", 1),
        ] {
            assert_eq!(eyes(rows), worth, "{rows}");
        }
    }

    #[test]
    fn a_big_eye_is_one_eye_if_its_vital_point_is_lost() {
        for (space, worth) in [
            (["...X", "XXXX", "XXXX"], 2),
            (["o..X", "XXXX", "XXXX"], 2),
            ([".o.X", "XXXX", "XXXX"], 1),
            (["o.XX", ".XXX", "XXXX"], 1),
            (["..XX", "..XX", "XXXX"], 1),
            (["...X", "X.XX", "XXXX"], 2),
            ([".o.X", "X.XX", "XXXX"], 1),
            ([".o..", "XXXX", "XXXX"], 2),
            ([".oXX", "X..X", "XXXX"], 2),
            (["...X", "..XX", "XXXX"], 2),
            ([".o.X", "..XX", "XXXX"], 1),
            (["X.XX", ".o.X", "X.XX"], 1),
            (["..XX", ".o.X", "X.XX"], 1),
            ([".o.X", "...X", "XXXX"], 2),
            (["..XX", ".o.X", "X..X"], 2),
        ] {
            let rows = std::format!("{}X./XXXXX./.....O", space.join("X./"));
            assert_eq!(eyes(&rows), worth, "{rows}");
        }
    }
}
