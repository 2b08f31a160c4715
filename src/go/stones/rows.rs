//! One `u32` a row, for 32-bit cores. Work stays near the move and floods only when it must.

use super::{Backend, Job, Probe};
use crate::grid::{Point, PointSet, Size, lowest_bit};
use crate::play::Player;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::go) struct Stones {
    sets: [PointSet; 2],
    size: Size,
}

#[inline(always)]
pub(in crate::go) fn dispatch<Subject, J: Job<Subject, Stones>>(job: J, subject: Subject) -> J::Output {
    job.run::<Rows>(subject)
}

impl Stones {
    pub(in crate::go) const fn new(size: Size) -> Stones {
        Stones { sets: [PointSet::EMPTY; 2], size }
    }

    pub(in crate::go) const fn size(&self) -> Size {
        self.size
    }

    pub(in crate::go) fn has(&self, point: Point, player: Player) -> bool {
        self.sets[player.index()].contains(point)
    }

    pub(in crate::go) fn of(&self, player: Player) -> PointSet {
        self.sets[player.index()]
    }

    pub(in crate::go) fn row(&self, y: usize, player: Player) -> u32 {
        self.sets[player.index()].row(y)
    }

    pub(in crate::go) fn empty(&self) -> PointSet {
        PointSet::build(|y| self.empty_row(y))
    }

    pub(in crate::go) fn toggle(&mut self, point: Point, player: Player) {
        self.sets[player.index()].toggle(point);
    }

    pub(in crate::go) fn toggle_row(&mut self, y: usize, bits: u32, player: Player) {
        if let Some(row) = self.sets[player.index()].rows.get_mut(y) {
            *row ^= bits;
        }
    }

    pub(in crate::go) fn fingerprint(&self) -> usize {
        let [black, white] = &self.sets;
        let stir = |hash: usize, &row: &u32| (hash ^ row as usize).wrapping_mul(0x9e37_79b1).rotate_left(15);
        black.rows.iter().zip(&white.rows).fold(1, |hash, (black, white)| stir(stir(hash, black), white))
    }

    #[inline(never)] // It has many callers, and flash is short.
    pub(in crate::go) fn empty_row(&self, y: usize) -> u32 {
        if y >= self.size.height.into() {
            return 0;
        }
        self.size.row_mask() & !(self.sets[0].row(y) | self.sets[1].row(y))
    }

    fn empty_row_but(&self, y: usize, point: Point) -> u32 {
        self.empty_row(y) & !(u32::from(y == point.y.into()) << (point.x % 32))
    }

    /// The points of row `y` that have an empty neighbour other than `filled`.
    fn breathing_row(&self, y: usize, filled: Point) -> u32 {
        let empty = |y: usize| self.empty_row_but(y, filled);
        let level = empty(y);
        level << 1 | level >> 1 | empty(y.wrapping_sub(1)) | empty(y + 1)
    }

    /// If a stone on `filled` leaves the chain of `player` on `seed` no liberty, adds that chain to
    /// `removed` and returns true.
    fn smother(&self, seed: Point, player: Player, filled: Point, removed: &mut PointSet) -> bool {
        let y = usize::from(seed.y % 32);
        if self.breathing_row(y, filled) >> (seed.x % 32) & 1 != 0 {
            return false;
        }
        let mut chain = PointSet::EMPTY;
        chain.toggle(seed);
        let mut breathes = |y: usize, row: u32| self.breathing_row(y, filled) & row != 0;
        if chain.flood_until(1 << y, &|y| self.row(y, player), &mut breathes) {
            return false;
        }
        removed.update(|y, row| row | chain.row(y));
        true
    }
}

struct Rows;

impl Rows {
    /// What `place` would answer.
    fn probe(stones: &Stones, point: Point, player: Player, removed: &mut PointSet) -> Probe {
        if stones.empty_row(point.y.into()) >> (point.x % 32) & 1 == 0 {
            return Probe::Occupied;
        }
        let (mut captures, mut alone) = (false, true);
        for &side in &point.sides() {
            if !stones.has(side, !player) {
                alone &= !stones.size.contains(side);
            } else if !removed.contains(side) {
                captures |= stones.smother(side, !player, point, removed);
            }
        }
        if !captures && !stones.smother(point, player, point, removed) {
            return Probe::Quiet;
        }
        let count = removed.len() as u32;
        if captures { Probe::Captures { count, alone } } else { Probe::Suffocates { count } }
    }
}

impl Backend<Stones> for Rows {
    fn place(stones: &mut Stones, point: Point, player: Player, removed: &mut PointSet) -> Probe {
        let probe = Rows::probe(stones, point, player, removed);
        if let Probe::Captures { .. } = probe {
            Rows::flip(stones, removed, !player);
        }
        if let Probe::Quiet | Probe::Captures { .. } = probe {
            stones.toggle(point, player);
        }
        probe
    }

    fn flip(stones: &mut Stones, points: &PointSet, player: Player) {
        stones.sets[player.index()].update(|y, row| row ^ points.row(y));
    }

    fn viable(stones: &Stones, player: Player, or_friend: bool, ko: Point) -> PointSet {
        PointSet::build(|y| {
            let mut viable = stones.empty_row_but(y, ko);
            let mut holes = viable & !stones.breathing_row(y, Point::NOWHERE);
            while holes != 0 {
                let x = lowest_bit(holes);
                holes &= holes - 1;
                let probe =
                    Rows::probe(stones, Point::new(x as u8, y as u8), player, &mut { PointSet::EMPTY });
                if matches!(probe, Probe::Suffocates { count } if count == 1 || !or_friend) {
                    viable ^= 1 << x;
                }
            }
            viable
        })
    }

    fn reach(stones: &Stones, player: Player) -> PointSet {
        let mut reach = stones.of(player);
        reach.flood_by(&|y| stones.empty_row(y));
        reach
    }

    fn area(stones: &Stones) -> i32 {
        Player::BOTH.iter().fold(0, |other, &player| Rows::reach(stones, !player).len() as i32 - other)
    }
}
