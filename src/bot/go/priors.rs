//! What a move is expected to be worth before any simulation, as so many wins and losses.

use super::board::ChainBoard;
use super::cell::Colour;
use super::nakade::LARGEST_NAKADE;
use super::tactics::Fate;
use crate::go::spot::{NO_SPOT, Spot, point_of, spot_of};
use crate::grid::Size;

/// Simulations that are taken as already played.
#[derive(Clone, Copy)]
pub(super) struct Prior {
    pub(super) wins: u32,
    pub(super) losses: u32,
}

impl Prior {
    pub(super) const EVEN: Prior = Prior { wins: 6, losses: 6 };
    /// A pass gains nothing from other simulations, so it needs a good start where it is called for.
    pub(super) const TIMELY_PASS: Prior = Prior { wins: 60, losses: 0 };
}

impl ChainBoard {
    /// The prior of a stone on an empty spot, whose `fate` is not to be illegal.
    pub(super) fn prior(&self, spot: Spot, fate: Fate, size: Size) -> Prior {
        let mut prior = Prior::EVEN;
        if let Fate::SelfAtari(liberty) = fate {
            prior.losses += if self.is_sacrifice(spot, liberty) { 8 } else { 40 };
        } else {
            self.weigh_attacks(spot, &mut prior);
            self.weigh_defences(spot, &mut prior);
            prior.wins += if self.is_urgent(spot) { 10 } else { 0 };
        }
        prior.wins += self.nearness(spot);
        self.weigh_line(spot, size, &mut prior);
        let is_vital = |owner| self.vital_point::<LARGEST_NAKADE>(spot, owner) == Some(spot);
        prior.wins += if is_vital(Colour::BLACK) || is_vital(Colour::WHITE) { 12 } else { 0 };
        prior
    }

    fn weigh_attacks(&self, spot: Spot, prior: &mut Prior) {
        let own = self.turn.colour;
        for stone in self.chains_beside(spot, own.other()) {
            match self.liberties(self.cell(stone)) {
                1 => {
                    let in_atari = |side| self.liberties(self.cell(side)) == 1;
                    let rescues = self.chain(stone).any(|stone| self.sides_with(stone, own).any(in_atari));
                    prior.wins += if rescues || self.is_plural(stone) { 30 } else { 14 };
                }
                2 => {
                    let is_caught = self.is_laddered(stone, self.liberty_besides(stone, spot), spot);
                    prior.wins += if is_caught { 16 } else { 4 };
                }
                _ => {}
            }
        }
    }

    fn weigh_defences(&self, spot: Spot, prior: &mut Prior) {
        for stone in self.chains_beside(spot, self.turn.colour) {
            match self.liberties(self.cell(stone)) {
                1 if self.is_laddered(stone, spot, NO_SPOT) => prior.losses += 24,
                1 => prior.wins += if self.is_plural(stone) { 30 } else { 14 },
                2 if self.gains_liberties(stone, spot, self.liberty_besides(stone, spot)) => prior.wins += 5,
                _ => {}
            }
        }
    }

    fn is_plural(&self, stone: Spot) -> bool {
        self.cell(stone).link() != stone
    }

    /// Wins for being close to the last move, or to its chain.
    fn nearness(&self, spot: Spot) -> u32 {
        let last = Spot::from(self.turn.last);
        if last == NO_SPOT {
            return 0;
        }
        let (here, there) = (point_of(spot), point_of(last));
        match here.x.abs_diff(there.x) + here.y.abs_diff(there.y) {
            ..=2 => 16,
            _ if self.touches(spot, self.cell(last).head()) => 12,
            3 => 7,
            _ => 0,
        }
    }

    /// Far from any stone, the third and fourth lines are good and those below them are bad.
    fn weigh_line(&self, spot: Spot, size: Size, prior: &mut Prior) {
        let point = point_of(spot);
        let far = size.width.wrapping_sub(point.x).min(size.height.wrapping_sub(point.y));
        let line = far.min(point.x.min(point.y).wrapping_add(1));
        let has_stone = |(dx, dy)| {
            let near = point.offset(dx, dy);
            size.contains(near) && self.cell(spot_of(near)).colour().is_stone()
        };
        let mut around = (-2..=2i8).flat_map(|dy| (dy.abs() - 2..=2 - dy.abs()).map(move |dx| (dx, dy)));
        if line > 4 || around.any(has_stone) {
            prior.losses += if line == 1 { 3 } else { 0 };
            return;
        }
        match line {
            1 => prior.losses += 30,
            2 => prior.losses += 12,
            _ => prior.wins += 8,
        }
    }
}
