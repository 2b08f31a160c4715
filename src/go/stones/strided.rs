//! Whole-board vector operations, for 64-bit CPUs.

use core::marker::PhantomData;

use super::{Backend, Job, Probe};
use crate::grid::simd::{self, Portable, Quad, Task};
use crate::grid::strided::{Bits, Packed};
use crate::grid::{MAX_SIDE, Point, PointSet, Size};
use crate::play::Player;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::go) struct Stones {
    /// For each player, their stones and the empty points. So two sets tell all four kinds of place apart:
    /// an empty point is in both, and one off the board in neither.
    open: [Packed; 2],
    size: Size,
}

#[inline(always)]
pub(in crate::go) fn dispatch<Subject, J: Job<Subject, Stones>>(job: J, subject: Subject) -> J::Output {
    simd::dispatch(OnQuads(job), subject)
}

struct OnQuads<J>(J);

impl<Subject, J: Job<Subject, Stones>> Task<Subject> for OnQuads<J> {
    type Output = J::Output;

    #[inline(always)]
    fn run<Q: Quad>(self, subject: Subject) -> J::Output {
        self.0.run::<Strided<Q>>(subject)
    }
}

impl Stones {
    pub(in crate::go) const fn new(size: Size) -> Stones {
        Stones { open: [Packed::full(size); 2], size }
    }

    pub(in crate::go) const fn size(&self) -> Size {
        self.size
    }

    pub(in crate::go) fn has(&self, point: Point, player: Player) -> bool {
        self.size.contains(point) && self.row(point.y.into(), player) >> (point.x % 32) & 1 != 0
    }

    pub(in crate::go) fn of(&self, player: Player) -> PointSet {
        self.bits::<Portable>(player).to_set()
    }

    /// Unlike [`of`](Self::of), this also sees a point that a setup has given to both players.
    pub(in crate::go) fn row(&self, y: usize, player: Player) -> u32 {
        if y < self.size.height.into() {
            self.size.row_mask() & !self.open[(!player).index()].row(y)
        } else {
            0
        }
    }

    pub(in crate::go) fn empty(&self) -> PointSet {
        self.empty_bits::<Portable>().to_set()
    }

    pub(in crate::go) fn empty_row(&self, y: usize) -> u32 {
        if y < MAX_SIDE { self.open[0].row(y) & self.open[1].row(y) } else { 0 }
    }

    #[inline]
    pub(in crate::go) fn toggle(&mut self, point: Point, player: Player) {
        self.toggle_row(point.y.into(), 1 << (point.x % 32), player);
    }

    pub(in crate::go) fn toggle_row(&mut self, y: usize, bits: u32, player: Player) {
        self.open[(!player).index()].toggle_row(y, bits);
    }

    #[inline]
    pub(in crate::go) fn fingerprint(&self) -> usize {
        // No word has its lowest bit set, so no factor is zero. No product waits for another.
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let pairs = self.open[0].words().iter().zip(self.open[1].words());
        let (mut hash, mut key) = (0, ODD);
        for (black, white) in pairs {
            key = key.wrapping_mul(ODD);
            let product = u128::from(black ^ key) * u128::from(white ^ ODD);
            hash ^= product as u64 ^ (product >> 64) as u64;
        }
        hash as usize
    }

    #[inline(always)]
    fn open_to<Q: Quad>(&self, player: Player) -> Bits<Q> {
        Bits::load(&self.open[player.index()])
    }

    #[inline(always)]
    fn bits<Q: Quad>(&self, player: Player) -> Bits<Q> {
        self.open_to(player) - self.open_to(!player)
    }

    #[inline(always)]
    fn empty_bits<Q: Quad>(&self) -> Bits<Q> {
        self.open_to(Player::Black) & self.open_to(Player::White)
    }

    #[inline(always)]
    fn flip<Q: Quad>(&mut self, points: Bits<Q>, player: Player) {
        self.open[(!player).index()] = (self.open_to(!player) ^ points).store();
    }

    #[inline(always)]
    fn reach_bits<Q: Quad>(&self, player: Player) -> Bits<Q> {
        let (mut reach, empty) = (self.bits(player), self.empty_bits());
        loop {
            let more = (reach.adjacent() & empty) - reach;
            if more.is_empty() {
                return reach;
            }
            reach = reach | more;
        }
    }
}

/// Grows `part` within `stones`. Returns what it reached, and whether that is a whole chain with
/// no stone in `safe`.
#[inline(always)]
fn trace<Q: Quad>(mut part: Bits<Q>, stones: Bits<Q>, safe: Bits<Q>) -> (Bits<Q>, bool) {
    loop {
        let grown = part | (part.adjacent() & stones);
        if grown.intersects(safe) {
            return (grown, false);
        }
        if (grown - part).is_empty() {
            return (part, true);
        }
        part = grown;
    }
}

/// The neighbours of the points in each [patch](Bits::patches), but for some of those of its last row.
#[inline(always)]
fn beside<Q: Quad>(points: Q) -> Q {
    let slanted = points.or(points.shl(Q::splat(7)));
    slanted.add(slanted).or(slanted.shr(Q::splat(8)))
}

pub(super) struct Strided<Q>(PhantomData<Q>);

impl<Q: Quad> Backend<Stones> for Strided<Q> {
    /// Most moves end here: every chain concerned has a liberty close by.
    #[inline(always)]
    fn put_if_plainly_quiet(stones: &mut Stones, point: Point, player: Player) -> bool {
        const DOT: u64 = 1 << 27;
        const SIDES: u64 = DOT << 1 | DOT >> 1 | DOT << 8 | DOT >> 8;
        // Without its last column, a step does not lead from one row of a patch into the next.
        const COLUMNS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        let open = stones.open_to::<Q>(player).patches(stones.open_to(!player), point);
        let after = open.and(Q::load(&[COLUMNS, COLUMNS ^ DOT, COLUMNS, COLUMNS ^ DOT]));
        let empty = after.and(after.swap_pairs());
        let own_and_foe = after.xor(empty);
        let concerned = own_and_foe.and(Q::load(&[DOT, SIDES, DOT, SIDES]));
        let occupied = Q::splat(DOT).and_not(open);
        let mut safe = beside(empty);
        // The first round settles nine moves in ten, and the second nearly all others that are quiet.
        for steps in [1, 2] {
            for _ in 0..steps {
                safe = safe.or(beside(safe.and(own_and_foe)));
            }
            if concerned.and_not(safe).or(occupied).is_zero() {
                stones.open[(!player).index()].toggle_whole::<Q>(point);
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn place(stones: &mut Stones, point: Point, player: Player, removed: &mut PointSet) -> Probe {
        let (dot, cross) = Bits::<Q>::dot_and_cross(point);
        let empty = stones.empty_bits();
        if !dot.intersects(empty) {
            return Probe::Occupied;
        }
        let (own, foe, empty) = (stones.bits(player) | dot, stones.bits(!player), empty ^ dot);
        let breathing = empty.adjacent();
        let safe = breathing | (breathing & foe).adjacent();
        let mut doubtful = (cross & foe) - safe;
        // Most captures are of lone stones, which need no tracing.
        let mut dead = doubtful - foe.adjacent();
        doubtful = doubtful ^ dead;
        while !doubtful.is_empty() {
            let (chain, trapped) = trace(doubtful.any_one(), foe, safe);
            if trapped {
                dead = dead | chain;
            }
            doubtful = doubtful - chain;
        }
        if !dead.is_empty() {
            stones.flip(dot, player);
            stones.flip(dead, !player);
            *removed = dead.to_set();
            return Probe::Captures { count: dead.len(), alone: !(cross ^ dot).intersects(own | empty) };
        }
        if let (chain, true) = trace(cross & own, own, breathing) {
            *removed = chain.to_set();
            return Probe::Suffocates { count: chain.len() };
        }
        stones.flip(dot, player);
        Probe::Quiet
    }

    #[inline(always)]
    fn flip(stones: &mut Stones, points: &PointSet, player: Player) {
        stones.flip(Bits::<Q>::from_set(points), player);
    }

    /// Only a hole, an empty point with no empty neighbour, can fail. So only chains beside a hole
    /// are flooded, and only until they show a second liberty.
    #[inline(always)]
    fn viable(stones: &Stones, player: Player, or_friend: bool, ko: Point) -> PointSet {
        let (own, foe, empty) = (stones.bits::<Q>(player), stones.bits(!player), stones.empty_bits());
        let (north, west, east, south) = (empty.north(), empty.west(), empty.east(), empty.south());
        let (across, along) = (east | west, north | south);
        let open = empty & (across | along);
        let holes = empty - open - Bits::dot_and_cross(ko).0;
        if holes.is_empty() {
            return open.to_set();
        }
        // Stones whose chain has a liberty besides any one hole.
        let mut safe = open.adjacent() | (east & west) | (north & south) | (across & along);
        let linked = (own & own.adjacent()) | (foe & foe.adjacent());
        // A lone stone that is not safe by now has one liberty.
        let mut in_atari = (own | foe) - linked - safe;
        for _ in 0..2 {
            safe = safe | ((safe & own).adjacent() & own) | ((safe & foe).adjacent() & foe);
        }
        let sure = if or_friend { own } else { own & safe }.adjacent();
        let mut doubtful = ((holes - sure).adjacent() & linked) - safe;
        while !doubtful.is_empty() {
            let mut chain = doubtful.any_one();
            let colour = if chain.intersects(own) { own } else { foe };
            loop {
                let around = chain.adjacent();
                if around.intersects(safe & colour) | (around & empty).has_several() {
                    break;
                }
                if ((around & colour) - chain).is_empty() {
                    in_atari = in_atari | chain;
                    break;
                }
                chain = chain | (around & colour);
            }
            doubtful = doubtful - chain;
        }
        // A hole is playable beside a friend that is not in atari, or a foe that is.
        let helpers = own ^ in_atari;
        (open | (holes & (sure | helpers.adjacent()))).to_set()
    }

    #[inline(always)]
    fn reach(stones: &Stones, player: Player) -> PointSet {
        stones.reach_bits::<Q>(player).to_set()
    }

    #[inline(always)]
    fn area(stones: &Stones) -> i32 {
        stones.reach_bits::<Q>(Player::Black).len() as i32
            - stones.reach_bits::<Q>(Player::White).len() as i32
    }
}
