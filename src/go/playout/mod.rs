//! Uniformly random games of Go.
//!
//! Flood fills are too slow for these, so they run on [`Field`], which keeps chains and liberties
//! up to date from move to move.

mod cells;
mod field;

use super::Go;
use super::stones::Stones;
use crate::grid::Point;
use crate::play::{Move, Player, Playout, Position, Rng, Totals};
use field::Field;

pub(super) fn run(
    start: &Go,
    rng: &mut Rng,
    count: u32,
    max_moves: u32,
    mut on_move: impl FnMut(Player, Move),
    mut on_end: impl FnMut(&Go, Playout),
) {
    let opening = Field::new(start);
    for _ in 0..count {
        let mut field = opening.clone();
        let mut end = *start;
        let moves = play_out(&mut field, &mut end, rng, max_moves, &mut on_move);
        end.stones = Stones::new(start.size());
        field.copy_to(&mut end);
        on_end(&end, Playout { moves, finished: end.passes >= 2, lead: end.lead() });
    }
}

/// Keeps the turn and the passes in `end`, and returns the number of moves.
fn play_out(
    field: &mut Field,
    end: &mut Go,
    shared_rng: &mut Rng,
    max_moves: u32,
    on_move: &mut impl FnMut(Player, Move),
) -> u32 {
    // These are copied into locals, which the compiler can keep in registers.
    let (mut rng, mut player, mut passes, mut moves) = (shared_rng.clone(), end.to_move, end.passes, 0);
    while passes < 2 && moves < max_moves {
        // Two copies of the step, each with a constant colour, are faster than one.
        let point = match player {
            Player::Black => field.step(Player::Black, &mut rng),
            Player::White => field.step(Player::White, &mut rng),
        };
        if point.is_some() {
            passes = 0;
        } else {
            passes += 1;
            end.passed[player.index()] = end.passed[player.index()].wrapping_add(1);
        }
        on_move(player, point.map_or(Move::Pass, Move::Place));
        player = !player;
        moves += 1;
    }
    (*shared_rng, end.to_move, end.passes) = (rng, player, passes);
    moves
}

/// For each point, in how many playouts it ended as each player's stone or territory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ownership([[[u32; 19]; 19]; 2]);

impl Ownership {
    /// All counts zero.
    pub const fn new() -> Ownership {
        Ownership([[[0; 19]; 19]; 2])
    }

    /// In how many playouts `point` went to `player`.
    pub fn count(&self, point: Point, player: Player) -> u32 {
        let row = self.0[player.index()].get(usize::from(point.y));
        row.and_then(|row| row.get(usize::from(point.x))).copied().unwrap_or(0)
    }

    fn add(&mut self, end: &Go) {
        for (counts, player) in self.0.iter_mut().zip(Player::BOTH) {
            for (counts, row) in counts.iter_mut().zip(end.area_of(player).rows()) {
                for (x, count) in counts.iter_mut().enumerate() {
                    *count = count.wrapping_add((row & 1 << x != 0).into());
                }
            }
        }
    }
}

impl Default for Ownership {
    fn default() -> Ownership {
        Ownership::new()
    }
}

impl Go {
    /// [`Position::playouts`] that also adds the owner of each point at each end to `ownership`.
    pub fn playouts_with_ownership(
        &self,
        rng: &mut Rng,
        count: u32,
        max_moves: u32,
        ownership: &mut Ownership,
    ) -> Totals {
        let mut totals = Totals::default();
        let on_end = |end: &Go, playout: Playout| {
            totals += playout;
            ownership.add(end);
        };
        run(self, rng, count, max_moves, |_, _| {}, on_end);
        totals
    }
}
