//! Uniformly random games of Go.
//!
//! One at a time they run on [`Field`], which keeps chains and liberties up to date from move to move. Small
//! boards can also be played eight at a time, in the lanes of a vector.

mod boards;
mod cells;
mod field;
mod lanes;
mod ownership;

pub use ownership::Ownership;

pub(super) use field::Field;

use super::Go;
use super::stones::Stones;
use crate::grid::PointSet;
use crate::play::{Move, Player, Playout, Position, Rng, Totals, repeat};

pub(super) fn run(
    start: &Go,
    field: &mut Field,
    rng: &mut Rng,
    count: u32,
    max_moves: u32,
    mut on_move: impl FnMut(Player, Move),
    mut on_end: impl FnMut(&Go, Playout),
) {
    repeat(
        count,
        field,
        |field| field.copy_from(start),
        |field| {
            let mut end = *start;
            let moves = play_out(field, &mut end, rng, max_moves, &mut on_move);
            end.stones = Stones::new(start.size());
            field.copy_to(&mut end);
            on_end(&end, Playout { moves, finished: end.passes >= 2, lead: end.lead() });
        },
    );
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

/// The games that a caller wants.
struct Order<'a> {
    start: &'a Go,
    count: u32,
    max_moves: u32,
}

/// What is shown of games that may be played side by side, each in a numbered lane.
trait Observer {
    /// Only tests look at the moves, which take time to bring out of the lanes.
    const SEES_MOVES: bool = false;

    fn on_move(&mut self, _lane: usize, _mv: Move) {}

    /// `area` gives a player's stones and territory.
    fn on_end(&mut self, lane: usize, playout: Playout, area: impl Fn(Player) -> PointSet);
}

struct Sums<'a>(Totals, Option<&'a mut Ownership>);

impl Observer for Sums<'_> {
    #[inline(always)]
    fn on_end(&mut self, _lane: usize, playout: Playout, area: impl Fn(Player) -> PointSet) {
        self.0 += playout;
        if let Some(ownership) = &mut self.1 {
            ownership.add(area);
        }
    }
}

impl Order<'_> {
    fn play_in_turn(&self, rng: &mut Rng, observer: &mut impl Observer) {
        let on_end = |end: &Go, playout| observer.on_end(0, playout, |player| end.area_of(player));
        run(self.start, &mut { Field::BLANK }, rng, self.count, self.max_moves, |_, _| {}, on_end);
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
        let mut sums = Sums(Totals::default(), Some(ownership));
        Order { start: self, count, max_moves }.play_in_turn(rng, &mut sums);
        sums.0
    }

    /// [`Position::playouts`] in the quickest way that this CPU has, which also adds to `ownership` if that is
    /// given. The games follow the same rules, but a seed gives other ones, and not the same on every CPU.
    ///
    /// ```
    /// # use gridstone::*;
    /// let position = Go::new(Size::square(9), go::Rules::CHINESE)?;
    /// let totals = position.fastest_playouts(&mut Rng::new(1), 1000, 243, None);
    /// assert!((350..500).contains(&totals.wins[Player::Black.index()]));
    /// # Ok::<(), SetupError>(())
    /// ```
    pub fn fastest_playouts(
        &self,
        rng: &mut Rng,
        count: u32,
        max_moves: u32,
        ownership: Option<&mut Ownership>,
    ) -> Totals {
        let (order, mut sums) = (Order { start: self, count, max_moves }, Sums(Totals::default(), ownership));
        if !lanes::play(&order, rng, &mut sums) {
            order.play_in_turn(rng, &mut sums);
        }
        sums.0
    }
}
