//! The stones, and each player's prospect at every empty point, kept up to date move by move.

use super::memory::Cache;
use super::prospect::{Cross, LONE_FOUR, Prospect, THREATS, Threat};
use super::score::{MAX_LEAD, Score};
use super::shape::{DEAD, MIDDLE, Shape, View};
use super::table::Key;
use super::weights::{PER_POINT, PRESENT};
use crate::Gomoku;
use crate::gomoku::{DIRECTIONS, RuleSet, is_forbidden};
use crate::grid::{MAX_SIDE, Point, Size, points_of};
use crate::play::{Engine, Plane, Player, Position};

/// What the board knows of one player.
#[derive(Clone, PartialEq, Eq)]
#[repr(C)]
struct Side {
    /// Whether only exactly five win.
    is_exact: bool,
    /// Whether Renju's bans apply.
    is_restricted: bool,
    /// The empty points with each threat.
    threats: [u16; THREATS],
    /// The sum of the empty points' worth.
    worth: [i32; 2],
    /// The empty points that make a four or a five, by rows.
    fours: [u32; MAX_SIDE],
    /// The stones by direction and [`Place`]. Two diagonals share a word.
    lines: [[u32; MAX_SIDE]; 4],
    /// Under a stone it keeps its last value, which is right again when the stone is taken back.
    crosses: [Cross; MAX_SIDE * MAX_SIDE],
}

impl Side {
    const ZERO: Side = Side {
        is_exact: false,
        is_restricted: false,
        threats: [0; THREATS],
        worth: [0; 2],
        fours: [0; MAX_SIDE],
        lines: [[0; MAX_SIDE]; 4],
        crosses: [Cross(0); MAX_SIDE * MAX_SIDE],
    };

    #[inline(always)]
    fn line(&self, direction: usize, index: usize) -> u32 {
        self.lines[direction % 4].get(index).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn cross(&self, point: Point) -> Cross {
        self.crosses.get(index_of(point)).copied().unwrap_or(Cross(0))
    }

    #[inline(always)]
    fn prospect(&self, cross: Cross, cache: &mut Cache) -> Prospect {
        let prospect = cache.prospect(cross);
        if self.is_restricted { prospect.restricted() } else { prospect }
    }

    /// Adds the prospect of an empty point to the sums with a `sign` of 1, and takes it out with -1.
    #[inline(always)]
    fn count(&mut self, point: Point, prospect: Prospect, sign: i16) {
        for (sum, worth) in self.worth.iter_mut().zip(prospect.worth()) {
            *sum += i32::from(sign) * worth;
        }
        let threat = prospect.threat();
        if threat != 0 {
            let count = &mut self.threats[usize::from(threat)];
            *count = count.wrapping_add_signed(sign);
            if let Some(row) = self.fours.get_mut(usize::from(point.y)) {
                *row ^= u32::from(threat >= LONE_FOUR) << (point.x % 32);
            }
        }
    }

    #[inline(always)]
    fn reshape(&mut self, point: Point, direction: usize, shape: Shape, cache: &mut Cache) {
        let Some(cross) = self.crosses.get_mut(index_of(point)) else { return };
        let (old, new) = (*cross, cross.with(direction, shape));
        if new != old {
            *cross = new;
            self.count(point, self.prospect(old, cache), -1);
            self.count(point, self.prospect(new, cache), 1);
        }
    }
}

#[inline(always)]
fn index_of(point: Point) -> usize {
    usize::from(point.y) * MAX_SIDE + usize::from(point.x)
}

/// Where a point is among the lines of one direction.
#[derive(Clone, Copy)]
struct Place {
    line: usize,
    /// Its bit, less the margin of [`MIDDLE`] bits.
    along: u32,
    /// The bits of its line that are on the board.
    inside: u32,
}

impl Place {
    #[inline(always)]
    fn of(point: Point, direction: usize, size: Size) -> Place {
        let (x, y) = (u32::from(point.x), u32::from(point.y));
        let (right, down) = (u32::from(size.width) - 1 - x, u32::from(size.height) - 1 - y);
        let side = MAX_SIDE as u32;
        let (line, along, back, ahead) = match direction {
            0 => (y, x, x, right),
            1 => (x, y, y, down),
            2 => (x + side - y, y, x.min(y), right.min(down)),
            _ => (x + y, y, right.min(y), x.min(down)),
        };
        let inside = (2u32 << MIDDLE << (along + ahead)) - (1 << MIDDLE << (along - back));
        Place { line: (if line < side { line } else { line - side }) as usize, along, inside }
    }
}

/// One line as one player sees it.
#[derive(Clone, Copy)]
struct Sight {
    own: u32,
    foe: u32,
    blocked: u32,
    is_exact: bool,
    is_caro: bool,
}

impl Sight {
    #[inline(always)]
    fn shape(self, along: u32, cache: &mut Cache) -> Shape {
        let view = View::new(self.own >> along, self.blocked >> along, self.is_exact);
        if self.is_caro && view.is_shut_in(self.foe >> along) { DEAD } else { cache.shape(view) }
    }

    /// The empty points whose shape depends on the point at `along`, without the margin.
    #[inline(always)]
    fn affected(self, along: u32) -> u32 {
        // In Caro a stone just beyond a five matters too.
        let reach = View::reach(self.is_exact | self.is_caro);
        let at = 1u32 << MIDDLE << along;
        let above = self.blocked & (at << 1).wrapping_neg() | at << 1 << reach;
        let below = self.blocked & (at - 1) | at >> 1 >> reach;
        let room = (above & above.wrapping_neg()).wrapping_sub(2 << (below | 1).ilog2());
        (room & !self.own & !at) >> MIDDLE
    }
}

#[derive(Clone, PartialEq, Eq)]
#[repr(C)]
pub(super) struct Board {
    pub(super) size: Size,
    pub(super) turn: Player,
    /// Whether a five can be shut in, so that no threat is sure to win.
    pub(super) is_caro: bool,
    pub(super) key: Key,
    sides: [Side; 2],
}

impl Board {
    pub(super) const ZERO: Board = Board {
        size: Size::square(0),
        turn: Player::Black,
        is_caro: false,
        key: Key([0; 2]),
        sides: [Side::ZERO; 2],
    };

    /// Fills in [`Board::ZERO`]. Every point must then be [surveyed](Self::survey) once.
    pub(super) fn set_up(&mut self, position: &Gomoku, key: Key) {
        let rules = position.rules();
        (self.size, self.turn, self.key) = (position.size(), position.to_move(), key);
        self.is_caro = rules.set == RuleSet::Caro;
        for player in Player::BOTH {
            let side = &mut self.sides[player.index()];
            side.is_exact = !rules.wins_by_overline(player);
            side.is_restricted = rules.set == RuleSet::Renju && player == Player::Black;
            for point in points_of(|y| position.plane_row(Plane::of(player), y)) {
                (0..4).for_each(|direction| _ = self.toggle(point, direction, player));
            }
        }
    }

    /// Works out the prospects of a point for the first time.
    pub(super) fn survey(&mut self, point: Point, cache: &mut Cache) {
        if !self.is_empty(point) {
            return;
        }
        for player in Player::BOTH {
            let cross = (0..4).fold(Cross(0), |cross, direction| {
                let place = Place::of(point, direction, self.size);
                cross.with(direction, self.sight(player, direction, place).shape(place.along, cache))
            });
            let side = &mut self.sides[player.index()];
            if let Some(slot) = side.crosses.get_mut(index_of(point)) {
                *slot = cross;
            }
            side.count(point, side.prospect(cross, cache), 1);
        }
    }

    pub(super) fn play(&mut self, point: Point, cache: &mut Cache) {
        self.change(point, self.turn, -1, cache);
    }

    /// Stones must be taken back in the reverse of their order.
    pub(super) fn take_back(&mut self, point: Point, cache: &mut Cache) {
        self.change(point, !self.turn, 1, cache);
    }

    #[inline(never)]
    fn change(&mut self, point: Point, mover: Player, sign: i16, cache: &mut Cache) {
        self.turn = !self.turn;
        self.key.toggle((2 * index_of(point) + mover.index()) as u32);
        for side in &mut self.sides {
            side.count(point, side.prospect(side.cross(point), cache), sign);
        }
        for (direction, (dx, dy)) in DIRECTIONS.into_iter().enumerate() {
            let place = self.toggle(point, direction, mover);
            for player in Player::BOTH {
                let sight = self.sight(player, direction, place);
                let side = &mut self.sides[player.index()];
                let mut affected = sight.affected(place.along);
                while affected != 0 {
                    let along = affected.trailing_zeros();
                    affected &= affected - 1;
                    let steps = along as i8 - place.along as i8;
                    let shape = sight.shape(along, cache);
                    side.reshape(point.offset(dx * steps, dy * steps), direction, shape, cache);
                }
            }
        }
    }

    #[inline(always)]
    fn toggle(&mut self, point: Point, direction: usize, player: Player) -> Place {
        let place = Place::of(point, direction, self.size);
        if let Some(line) = self.sides[player.index()].lines[direction % 4].get_mut(place.line) {
            *line ^= 1 << MIDDLE << place.along;
        }
        place
    }

    #[inline(always)]
    fn sight(&self, player: Player, direction: usize, place: Place) -> Sight {
        let line = |player: Player| self.side(player).line(direction, place.line) & place.inside;
        let (own, foe, is_exact) = (line(player), line(!player), self.side(player).is_exact);
        Sight { own, foe, blocked: foe | !place.inside, is_exact, is_caro: self.is_caro }
    }

    #[inline(always)]
    fn side(&self, player: Player) -> &Side {
        &self.sides[player.index()]
    }

    #[inline(always)]
    fn row(&self, y: usize, player: Player) -> u32 {
        self.side(player).line(0, y) >> MIDDLE
    }

    /// The stones of row `y`, of which there are none off the board.
    #[inline(always)]
    pub(super) fn taken_row(&self, y: usize) -> u32 {
        self.row(y, Player::Black) | self.row(y, Player::White)
    }

    #[inline(always)]
    pub(super) fn is_empty(&self, point: Point) -> bool {
        self.size.contains(point) && self.taken_row(point.y.into()) >> (point.x % 32) & 1 == 0
    }

    #[inline(always)]
    pub(super) fn cross(&self, point: Point, player: Player) -> Cross {
        self.side(player).cross(point)
    }

    #[inline(always)]
    pub(super) fn prospect(&self, point: Point, player: Player, cache: &mut Cache) -> Prospect {
        self.side(player).prospect(self.cross(point, player), cache)
    }

    /// How many empty points have this threat for `player`.
    #[inline(always)]
    pub(super) fn count(&self, player: Player, threat: Threat) -> u16 {
        self.side(player).threats[usize::from(threat) % THREATS]
    }

    /// The points of row `y` where `player` makes a four or a five.
    #[inline(always)]
    pub(super) fn fours_row(&self, y: usize, player: Player) -> u32 {
        self.side(player).fours.get(y).copied().unwrap_or(0)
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
        let (own, foe) = (self.side(self.turn), self.side(!self.turn));
        let mut sum = own.worth[0] + foe.worth[1];
        for (([moving, waiting], own), foe) in PRESENT.iter().zip(&own.threats[1..]).zip(&foe.threats[1..]) {
            sum += i32::from(*moving) * i32::from(*own != 0) + i32::from(*waiting) * i32::from(*foe != 0);
        }
        (sum / PER_POINT).clamp((-MAX_LEAD / 2).into(), (MAX_LEAD / 2).into()) as Score
    }
}
