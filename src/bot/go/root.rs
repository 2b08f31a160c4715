//! What a search copies from the game.

use super::board::SimulatedTurn;
use super::cell::Colour;
use crate::go::Scoring;
use crate::go::spot::{NO_SPOT, point_of, spot_of};
use crate::grid::{PointSet, Size};
use crate::play::{Player, Position};
use crate::{Game, Go};

#[derive(Clone)]
#[repr(C)]
pub(super) struct Root {
    pub(super) turn: SimulatedTurn,
    pub(super) size: Size,
    /// Whether dead stones are removed, rather than having to be captured.
    pub(super) removal: bool,
    /// Whether a neutral point is worth nothing.
    pub(super) counts_territory: bool,
    /// What to take from Black's lead in area to get the lead under the rules, in half points.
    pub(super) komi: i32,
    /// How many the game has had.
    pub(super) moves: u32,
    pub(super) stones: [PointSet; 2],
}

impl Root {
    pub(super) const ZERO: Root = Root {
        turn: SimulatedTurn::ZERO,
        size: Size::square(0),
        removal: false,
        counts_territory: false,
        komi: 0,
        moves: 0,
        stones: [PointSet::EMPTY; 2],
    };

    /// Takes the last two moves, once the rest is [copied](Self::copy).
    pub(super) fn recall(&mut self, game: &Game<impl Position>) {
        let mut spots = game.played_moves().rev().map(|(_, mv)| mv.point().map_or(NO_SPOT, spot_of));
        // A setup may have followed the last move.
        let last = spots.next().filter(|&spot| self.stones_of(!game.to_move()).contains(point_of(spot)));
        (self.turn.last, self.turn.earlier) =
            (last.unwrap_or(NO_SPOT) as u16, spots.next().unwrap_or(NO_SPOT) as u16);
        self.moves = game.moves();
    }

    pub(super) fn copy(&mut self, go: &Go) {
        self.turn = SimulatedTurn {
            colour: Colour::of(go.to_move()),
            passes: go.passes(),
            ko: go.ko().map_or(NO_SPOT, spot_of) as u16,
            ..SimulatedTurn::ZERO
        };
        for (stones, player) in self.stones.iter_mut().zip(Player::BOTH) {
            *stones = go.owned(player);
        }
        let rules = go.rules();
        (self.size, self.removal) = (go.size(), rules.removal);
        self.counts_territory = rules.scoring == Scoring::Territory;
        self.komi = Root::komi_of(go);
    }

    /// The komi, and by how many half points an area count favours Black more than the count of the rules.
    pub(super) fn komi_of(go: &Go) -> i32 {
        let rules = go.rules();
        let surplus = match rules.scoring {
            Scoring::Area => 2 * i32::from(rules.compensation_points()),
            Scoring::PassStones => 2 * i32::from(rules.handicap.saturating_sub(1)),
            // Area has a point for each stone played. Who moves now may or may not play one more.
            Scoring::Territory => {
                let [black, white] = Player::BOTH.map(|player| go.owned(player).len() as i32);
                let lost = go.prisoners(Player::White).wrapping_sub(go.prisoners(Player::Black)) as i32;
                2 * (black - white + lost.clamp(-9999, 9999))
                    + if go.to_move() == Player::Black { 1 } else { -1 }
            }
        };
        rules.komi.0 + surplus
    }

    pub(super) fn stones_of(&self, player: Player) -> &PointSet {
        &self.stones[player.index()]
    }

    /// Row `y` of all the stones.
    pub(super) fn occupied_row(&self, y: usize) -> u32 {
        self.stones[0].row(y) | self.stones[1].row(y)
    }

    /// Row `y` of the whole board.
    pub(super) fn board_row(&self, y: usize) -> u32 {
        if y < self.size.height.into() { self.size.row_mask() } else { 0 }
    }
}
