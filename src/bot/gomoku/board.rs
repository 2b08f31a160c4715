//! The stones, and each player's prospect at every empty point, kept up to date move by move.

use super::cache::Cache;
use super::journal::Page;
use super::line::{LinePlace, Sight};
use super::memory::Memory;
use super::prospect::{Cross, DOUBLE_THREE, Prospect, Threat, WIN};
use super::score::{MAX_LEAD, Score};
use super::shape::MIDDLE;
use super::side::{STRIDES, Side, index_of};
use super::table::Key;
use super::weights::{PER_POINT, PRESENT};
use crate::Gomoku;
use crate::gomoku::{RuleSet, is_forbidden};
use crate::grid::{Point, Size, points_of};
use crate::play::{Engine, Plane, Player, Position};

#[derive(Clone, PartialEq, Eq)]
#[repr(C)]
pub(super) struct ShapeBoard {
    pub(super) size: Size,
    pub(super) turn: Player,
    /// Whether a five can be shut in, so that no threat is sure to win.
    pub(super) is_caro: bool,
    pub(super) key: Key,
    sides: [Side; 2],
}

impl ShapeBoard {
    pub(super) const ZERO: ShapeBoard = ShapeBoard {
        size: Size::square(0),
        turn: Player::Black,
        is_caro: false,
        key: Key([0; 2]),
        sides: [Side::ZERO; 2],
    };

    /// Fills in [`ShapeBoard::ZERO`]. Every point must then be [surveyed](Self::survey) once.
    pub(super) fn set_up(&mut self, position: &Gomoku, key: Key) {
        let rules = position.rules();
        (self.size, self.turn, self.key) = (position.size(), position.to_move(), key);
        self.is_caro = rules.set == RuleSet::Caro;
        for player in Player::BOTH {
            let side = &mut self.sides[player.index()];
            side.is_exact = !rules.wins_by_overline(player);
            side.is_restricted = rules.set == RuleSet::Renju && player == Player::Black;
            points_of(|y| position.plane_row(Plane::of(player), y))
                .for_each(|point| self.toggle(point, player));
        }
    }

    /// Works out the prospects of a point for the first time.
    pub(super) fn survey(&mut self, point: Point, cache: &mut Cache) {
        if !self.is_empty(point) {
            return;
        }
        for player in Player::BOTH {
            let cross = (0..4).fold(Cross(0), |cross, direction| {
                let place = LinePlace::of(point, direction, self.size);
                let stretch = self.sight(player, direction, place).whole_stretch();
                cross.with(direction, cache.shape(stretch.view(place.along)))
            });
            let side = &mut self.sides[player.index()];
            side.set_cross(index_of(point), cross);
            side.summary.replace(index_of(point), Prospect::WORTHLESS, side.prospect(cross, cache));
        }
    }

    /// `ply` tells apart the moves that may still be taken back.
    #[inline(never)]
    pub(super) fn play(&mut self, point: Point, ply: usize, memory: &mut Memory) {
        self.toggle(point, self.turn);
        self.turn = !self.turn;
        for player in Player::BOTH {
            let page = memory.journal.get_mut(2 * ply + player.index()).map(Page);
            self.update(point, player, page, &mut memory.cache);
        }
    }

    /// Stones must be taken back in the reverse of their order.
    #[inline(never)]
    pub(super) fn take_back(&mut self, point: Point, ply: usize, memory: &mut Memory) {
        self.turn = !self.turn;
        self.toggle(point, self.turn);
        for player in Player::BOTH {
            match memory.journal.get_mut(2 * ply + player.index()) {
                Some(page) => Page(page).restore(&mut self.sides[player.index()]),
                None => self.update(point, player, None, &mut memory.cache),
            }
        }
    }

    fn toggle(&mut self, point: Point, player: Player) {
        self.key.toggle((2 * index_of(point) + player.index()) as u32);
        for (direction, lines) in self.sides[player.index()].lines.iter_mut().enumerate() {
            let place = LinePlace::of(point, direction, self.size);
            if let Some(line) = lines.get_mut(place.line) {
                *line ^= place.bit();
            }
        }
    }

    /// Brings one side up to date after a stone has come to `point`, or has left it.
    fn update(&mut self, point: Point, player: Player, mut page: Option<Page>, cache: &mut Cache) {
        let (prospect, is_empty) = (self.prospect(point, player, cache), self.is_empty(point));
        let side = &mut self.sides[player.index()];
        page.iter_mut().for_each(|page| page.begin(side));
        let (old, new) =
            if is_empty { (Prospect::WORTHLESS, prospect) } else { (prospect, Prospect::WORTHLESS) };
        side.summary.replace(index_of(point), old, new);

        let mut changes = 0;
        for (direction, stride) in STRIDES.iter().enumerate() {
            let place = LinePlace::of(point, direction, self.size);
            for stretch in self.sight(player, direction, place).stretches() {
                let origin = index_of(point).wrapping_sub(stride * place.along as usize);
                self.sides[player.index()].rescan(stretch, direction, origin, cache, |index, old| {
                    page.iter_mut().for_each(|page| page.note(changes, index, old));
                    changes += 1;
                });
            }
        }
        page.iter_mut().for_each(|page| page.end(changes));
    }

    fn sight(&self, player: Player, direction: usize, place: LinePlace) -> Sight {
        let line = |player: Player| self.side(player).line(direction, place.line);
        Sight::new(place, line(player), line(!player), self.side(player).is_exact, self.is_caro)
    }

    fn side(&self, player: Player) -> &Side {
        &self.sides[player.index()]
    }

    fn row(&self, y: usize, player: Player) -> u32 {
        self.side(player).line(0, y) >> MIDDLE
    }

    /// The stones of row `y`, of which there are none off the board.
    pub(super) fn taken_row(&self, y: usize) -> u32 {
        self.row(y, Player::Black) | self.row(y, Player::White)
    }

    pub(super) fn is_empty(&self, point: Point) -> bool {
        self.size.contains(point) && self.taken_row(point.y.into()) >> (point.x % 32) & 1 == 0
    }

    pub(super) fn cross(&self, point: Point, player: Player) -> Cross {
        self.side(player).cross(point)
    }

    pub(super) fn prospect(&self, point: Point, player: Player, cache: &mut Cache) -> Prospect {
        self.side(player).prospect(self.cross(point, player), cache)
    }

    /// How many empty points have this threat for `player`.
    pub(super) fn count(&self, player: Player, threat: Threat) -> u32 {
        self.side(player).summary.count(threat)
    }

    /// The points of row `y` where `player` makes a four or a five.
    pub(super) fn fours_row(&self, y: usize, player: Player) -> u32 {
        self.side(player).summary.fours_row(y)
    }

    pub(super) fn is_restricted(&self, player: Player) -> bool {
        self.side(player).is_restricted
    }

    /// Whether the player to move may play on the empty `point`.
    pub(super) fn allows(&self, point: Point, cache: &mut Cache) -> bool {
        !(self.is_restricted(self.turn)
            && self.prospect(point, self.turn, cache).is_suspect()
            && is_forbidden(&|y, player| self.row(y, player), self.size, point))
    }

    /// The lead of the player to move, without any search.
    pub(super) fn lead(&self) -> Score {
        let (own, foe) = (&self.side(self.turn).summary, &self.side(!self.turn).summary);
        let mut sum = own.worth()[0] + foe.worth()[1];
        for (threat, [moving, waiting]) in (DOUBLE_THREE..WIN).zip(&PRESENT) {
            sum += i32::from(*moving) * i32::from(own.count(threat) != 0)
                + i32::from(*waiting) * i32::from(foe.count(threat) != 0);
        }
        (sum / PER_POINT).clamp((-MAX_LEAD / 2).into(), (MAX_LEAD / 2).into()) as Score
    }
}
