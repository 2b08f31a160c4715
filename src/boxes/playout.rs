//! Uniformly random games of Boxes.

use super::Boxes;
use crate::grid::Point;
use crate::play::{Bag, HalfPoints, Move, Player, Playout, Position, Rng};

/// Added to the ten bits of a line's dot.
const VERTICAL: u16 = 1 << 10;

pub(super) fn run(
    start: &Boxes,
    rng: &mut Rng,
    count: u32,
    max_moves: u32,
    mut on_move: impl FnMut(Player, Move),
    mut on_end: impl FnMut(&Boxes, Playout),
) {
    let legal = start.legal_moves();
    let vertical = legal.vertical().iter().map(|dot| dot.to_bits() | VERTICAL);
    let open = Bag::<u16, 1024>::new(legal.horizontal().iter().map(Point::to_bits).chain(vertical));
    for _ in 0..count {
        let (mut position, mut bag, mut moves) = (*start, open.clone(), 0);
        while moves < max_moves
            && let Some(line) = bag.draw(rng, |_| true)
        {
            let dot = Point::from_bits(line);
            let (mv, player) = (
                if line & VERTICAL == 0 { Move::Horizontal(dot) } else { Move::Vertical(dot) },
                position.to_move,
            );
            let _ = position.play(mv);
            on_move(player, mv);
            moves += 1;
        }
        let lead = HalfPoints::whole(i32::from(position.scores[0]) - i32::from(position.scores[1]));
        on_end(&position, Playout { moves, finished: !position.status().is_playing(), lead });
    }
}
