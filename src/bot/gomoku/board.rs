//! The stones, and each player's prospect at every empty point, kept up to date move by move.

use super::cache::Cache;
use super::line::{LinePlace, Sight};
use super::memory::{BAND_ROWS, BAND_WORDS, Memory, PAGE_WORDS};
use super::prospect::{Cross, Prospect, Threat};
use super::shape::MIDDLE;
use super::side::{Crosses, STRIDES, Side, Summary, index_of};
use super::table::Key;
use crate::Gomoku;
use crate::gomoku::{RuleSet, Rules, is_forbidden};
use crate::grid::simd::with_best_cpu;
use crate::grid::{MAX_SIDE, Point, SMALL_CORE, Size, points_of};
use crate::play::{Engine, Plane, Player, Position};

#[derive(Clone, PartialEq, Eq)]
#[repr(C)]
pub(super) struct ShapeBoard {
    pub(super) size: Size,
    pub(super) turn: Player,
    pub(super) rules: Rules,
    pub(super) key: Key,
    sides: [Side; 2],
    crosses: Crosses,
}

impl ShapeBoard {
    pub(super) const ZERO: ShapeBoard = ShapeBoard {
        size: Size::square(0),
        turn: Player::Black,
        rules: Rules::FREESTYLE,
        key: Key([0; 2]),
        sides: [Side::ZERO; 2],
        crosses: [0; MAX_SIDE * MAX_SIDE],
    };

    /// Fills in [`ShapeBoard::ZERO`]. Every point must then be [surveyed](Self::survey) once.
    pub(super) fn set_up(&mut self, position: &Gomoku) {
        let rules = position.rules();
        (self.size, self.turn, self.rules) = (position.size(), position.to_move(), rules);
        // Within a search the stones tell the turn, but a pass or a setup may lie between two searches.
        self.key.0[1] = ((position.stone_count() + self.turn.index()) as u32) << 31;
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
        let bare = self.bare_cross(point, cache);
        for player in Player::BOTH {
            // Without the worth of an empty board, a position counts the same on every size.
            let side = &mut self.sides[player.index()];
            side.summary.add_worth(side.prospect(bare, cache).worth().map(|worth| -worth));
            if !self.is_empty(point) {
                continue;
            }
            let cross = self.scan(point, cache, |direction, place| self.sight(player, direction, place));
            if let Some(both) = self.crosses.get_mut(index_of(point)) {
                *both |= cross.placed(player);
            }
            self.count_point(point, player, cache);
        }
    }

    fn scan(&self, point: Point, cache: &mut Cache, sight: impl Fn(usize, LinePlace) -> Sight) -> Cross {
        (0..4).fold(Cross(0), |cross, direction| {
            let place = LinePlace::of(point, direction, self.size);
            cross.with(direction, cache.shape(sight(direction, place).whole_stretch().view(place.along)))
        })
    }

    /// The cross of a point on an empty board.
    pub(super) fn bare_cross(&self, point: Point, cache: &mut Cache) -> Cross {
        self.scan(point, cache, |_, place| Sight::new(place, 0, 0, false, false))
    }

    /// Adds an empty point's prospect to the summary, or takes out that of a point with a stone.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    fn count_point(&mut self, point: Point, player: Player, cache: &mut Cache) {
        let (prospect, nothing) = (self.prospect(point, player, cache), Prospect::WORTHLESS);
        let (old, new) = if self.is_empty(point) { (nothing, prospect) } else { (prospect, nothing) };
        let summary = &mut self.sides[player.index()].summary;
        let gain = summary.replace(index_of(point), old, new);
        summary.add_worth(gain);
    }

    /// `ply` tells apart the moves that may still be taken back.
    #[inline(never)]
    pub(super) fn play(&mut self, point: Point, ply: usize, memory: &mut Memory) {
        if let Some(page) = memory.journal.get_mut(ply) {
            self.visit_page(point, page, |live, kept| kept.copy_from_slice(live));
        }
        self.toggle(point, self.turn);
        self.turn = !self.turn;
        self.update(point, &mut memory.cache);
    }

    /// Stones must be taken back in the reverse of their order.
    #[inline(never)]
    pub(super) fn take_back(&mut self, point: Point, ply: usize, memory: &mut Memory) {
        self.turn = !self.turn;
        self.toggle(point, self.turn);
        match memory.journal.get_mut(ply) {
            Some(page) => self.visit_page(point, page, |live, kept| live.copy_from_slice(kept)),
            None => self.update(point, &mut memory.cache),
        }
    }

    /// Pairs each part of the board that a stone on `point` can change with its place in a page of the journal.
    #[inline(always)]
    fn visit_page(
        &mut self,
        point: Point,
        page: &mut [u32; PAGE_WORDS],
        copy: impl Fn(&mut [u32], &mut [u32]),
    ) {
        let top = usize::from(point.y).saturating_sub(BAND_ROWS / 2).min(MAX_SIDE - BAND_ROWS);
        copy(&mut self.crosses[top * MAX_SIDE..][..BAND_WORDS], &mut page[..BAND_WORDS]);
        copy(&mut self.sides[0].summary.0, &mut page[BAND_WORDS..][..Summary::WORDS]);
        copy(&mut self.sides[1].summary.0, &mut page[BAND_WORDS + Summary::WORDS..]);
    }

    fn toggle(&mut self, point: Point, player: Player) {
        self.key.toggle(point, player);
        for direction in 0..4 {
            let place = LinePlace::of(point, direction, self.size);
            if let Some(line) = self.sides[player.index()].lines[direction].get_mut(place.line) {
                *line ^= place.bit();
            }
        }
    }

    /// Brings both sides up to date after a stone has come to `point`, or has left it.
    #[inline(never)]
    fn update(&mut self, point: Point, cache: &mut Cache) {
        // A copy of its own lets the compiler keep the cache in registers.
        let mut cache = Cache { shapes: cache.shapes, prospects: cache.prospects, style: cache.style };
        with_best_cpu(
            #[inline(always)]
            move || {
                let cache = &mut cache;
                for player in Player::BOTH {
                    self.count_point(point, player, cache);
                }
                if SMALL_CORE {
                    (0..4).for_each(|direction| self.update_line(point, direction, cache));
                } else {
                    self.update_line(point, 0, cache);
                    self.update_line(point, 1, cache);
                    self.update_line(point, 2, cache);
                    self.update_line(point, 3, cache);
                }
            },
        );
    }

    #[inline(always)]
    fn update_line(&mut self, point: Point, direction: usize, cache: &mut Cache) {
        let place = LinePlace::of(point, direction, self.size);
        let origin = index_of(point).wrapping_sub(STRIDES[direction % 4] * place.along as usize);
        for player in Player::BOTH {
            for stretch in self.sight(player, direction, place).stretches() {
                self.sides[player.index()].rescan(
                    stretch,
                    direction,
                    origin,
                    &mut self.crosses,
                    player,
                    cache,
                );
            }
        }
    }

    #[inline(always)]
    fn sight(&self, player: Player, direction: usize, place: LinePlace) -> Sight {
        let line = |player: Player| self.side(player).line(direction, place.line);
        Sight::new(place, line(player), line(!player), self.side(player).is_exact, self.is_caro())
    }

    /// Whether a five can be shut in, so that no threat is sure to win.
    pub(super) fn is_caro(&self) -> bool {
        self.rules.set == RuleSet::Caro
    }

    /// Which weights serve the rules, or in Renju, White.
    pub(super) fn style(&self) -> usize {
        match self.rules.set {
            RuleSet::Freestyle => 0,
            RuleSet::Standard => 1,
            RuleSet::Caro => 2,
            RuleSet::Renju => 3,
        }
    }

    pub(super) fn style_of(&self, player: Player) -> usize {
        self.style() + usize::from(self.is_restricted(player))
    }

    fn side(&self, player: Player) -> &Side {
        &self.sides[player.index()]
    }

    pub(super) fn row(&self, y: usize, player: Player) -> u32 {
        self.side(player).line(0, y) >> MIDDLE
    }

    /// The stones of row `y`, of which there are none off the board.
    pub(super) fn taken_row(&self, y: usize) -> u32 {
        self.row(y, Player::Black) | self.row(y, Player::White)
    }

    /// The empty points of row `y` that are within two steps of a stone.
    pub(super) fn neighbours_row(&self, y: usize) -> u32 {
        let near = (0..5).fold(0, |near, step| near | self.taken_row((y + step).wrapping_sub(2)));
        let near = near | near << 1 | near >> 1;
        let inside = if y < self.size.height.into() { self.size.row_mask() } else { 0 };
        (near | near << 1 | near >> 1) & !self.taken_row(y) & inside
    }

    pub(super) fn is_empty(&self, point: Point) -> bool {
        self.size.contains(point) && self.taken_row(point.y.into()) >> (point.x % 32) & 1 == 0
    }

    pub(super) fn cross(&self, point: Point, player: Player) -> Cross {
        Cross::of(self.crosses.get(index_of(point)).copied().unwrap_or(0), player)
    }

    pub(super) fn prospect(&self, point: Point, player: Player, cache: &mut Cache) -> Prospect {
        self.side(player).prospect(self.cross(point, player), cache)
    }

    pub(super) fn worth(&self, player: Player) -> [i32; 2] {
        self.side(player).summary.worth()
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
}
