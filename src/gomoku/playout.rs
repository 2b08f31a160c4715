//! Uniformly random games of Gomoku.

use super::Gomoku;
use crate::grid::{Point, PointSet};
use crate::play::{Bag, Move, Player, Playout, Position, Rng, repeat};

/// The empty points.
pub(crate) type Vacancies = Bag<Point, 512>;

pub(super) fn run(
    start: &Gomoku,
    bag: &mut Vacancies,
    rng: &mut Rng,
    count: u32,
    max_moves: u32,
    mut on_move: impl FnMut(Player, Move),
    mut on_end: impl FnMut(&Gomoku, Playout),
) {
    let mut line = PointSet::EMPTY;
    repeat(
        count,
        bag,
        |bag| bag.refill(start.empty_points().iter()),
        |bag| {
            let (mut position, mut moves) = (*start, 0);
            while position.standing.is_playing() && moves < max_moves {
                let player = position.to_move;
                let point = bag.draw(rng, |point| position.place(point, &mut line).is_ok());
                if point.is_none() {
                    // Only Renju can leave a player with no point.
                    position.pass();
                }
                on_move(player, point.map_or(Move::Pass, Move::Place));
                moves += 1;
            }
            on_end(
                &position,
                Playout { moves, finished: !position.standing.is_playing(), lead: position.lead() },
            );
        },
    );
}
