//! Whole-board vector operations, for 64-bit CPUs.

use core::marker::PhantomData;

use super::{Backend, Job, Probe};
use crate::grid::strided::{self, Bits, Packed, Portable, Quad, Task};
use crate::grid::{Point, PointSet, Size};
use crate::play::Player;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::go) struct Stones {
    sets: [Packed; 2],
    /// Every point of the board.
    board: Packed,
    size: Size,
}

#[inline(always)]
pub(in crate::go) fn dispatch<Subject, J: Job<Subject, Stones>>(job: J, subject: Subject) -> J::Output {
    strided::dispatch(OnQuads(job), subject)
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
        Stones { sets: [Packed::EMPTY; 2], board: Packed::full(size), size }
    }

    pub(in crate::go) const fn size(&self) -> Size {
        self.size
    }

    pub(in crate::go) fn has(&self, point: Point, player: Player) -> bool {
        self.size.contains(point) && self.sets[player.index()].row(point.y.into()) >> (point.x % 32) & 1 != 0
    }

    pub(in crate::go) fn of(&self, player: Player) -> PointSet {
        self.bits::<Portable>(player).to_set()
    }

    pub(in crate::go) fn row(&self, y: usize, player: Player) -> u32 {
        if y < self.size.height.into() { self.sets[player.index()].row(y) } else { 0 }
    }

    pub(in crate::go) fn empty(&self) -> PointSet {
        self.empty_bits::<Portable>().to_set()
    }

    pub(in crate::go) fn empty_row(&self, y: usize) -> u32 {
        if y < self.size.height.into() {
            self.board.row(y) & !(self.sets[0].row(y) | self.sets[1].row(y))
        } else {
            0
        }
    }

    #[inline]
    pub(in crate::go) fn toggle(&mut self, point: Point, player: Player) {
        self.toggle_row(point.y.into(), 1 << (point.x % 32), player);
    }

    pub(in crate::go) fn toggle_row(&mut self, y: usize, bits: u32, player: Player) {
        self.sets[player.index()].toggle_row(y, u64::from(bits) << 1);
    }

    pub(in crate::go) fn fingerprint(&self) -> u32 {
        let stir = |hash: u64, word: u64| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
        let hash = |set: &Packed| set.words().iter().copied().fold(1, stir);
        stir(stir(0, hash(&self.sets[0])), hash(&self.sets[1])) as u32
    }

    /// The test of `put_if_plainly_quiet` on a [patch](Packed::patch), for CPUs with no wide registers.
    #[inline(always)]
    fn is_quiet_by_patch(&self, point: Point, player: Player) -> bool {
        const DOT: u64 = 1 << 19;
        let adjacent = |points: u64| points << 1 | points >> 1 | points << 8 | points >> 8;
        let (own, foe) = (self.sets[player.index()].patch(point), self.sets[(!player).index()].patch(point));
        let breathing = adjacent(self.board.patch(point) & !(own | foe | DOT));
        let doubtful = adjacent(DOT) & foe & !(breathing | adjacent(breathing & foe));
        (doubtful | (own | foe) & DOT == 0) & (breathing & (DOT | adjacent(DOT) & own) != 0)
    }

    #[inline(always)]
    fn bits<Q: Quad>(&self, player: Player) -> Bits<Q> {
        Bits::load(&self.sets[player.index()])
    }

    #[inline(always)]
    fn empty_bits<Q: Quad>(&self) -> Bits<Q> {
        Bits::load(&self.board) - (self.bits(Player::Black) | self.bits(Player::White))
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

pub(super) struct Strided<Q>(PhantomData<Q>);

impl<Q: Quad> Backend<Stones> for Strided<Q> {
    /// Most moves end here: every stone concerned has a liberty, or stands beside one that has.
    #[inline(always)]
    fn put_if_plainly_quiet(stones: &mut Stones, point: Point, player: Player) -> bool {
        if !Q::IS_ONE_REGISTER {
            let quiet = stones.is_quiet_by_patch(point, player);
            if quiet {
                stones.toggle(point, player);
            }
            return quiet;
        }
        let (dot, cross) = Bits::<Q>::dot_and_cross(point);
        let (own, foe) = (stones.bits(player), stones.bits(!player));
        let taken = own | foe;
        let breathing = (Bits::load(&stones.board) - (taken | dot)).adjacent();
        let doubtful = (cross & foe) - (breathing | (breathing & foe).adjacent());
        let quiet = (doubtful | (dot & taken)).is_empty() && cross.intersects(breathing & (own | dot));
        if quiet {
            stones.sets[player.index()] = (own | dot).store();
        }
        quiet
    }

    #[inline(always)]
    fn probe(stones: &Stones, point: Point, player: Player, removed: &mut PointSet) -> Probe {
        let (dot, cross) = Bits::<Q>::dot_and_cross(point);
        let empty = stones.empty_bits();
        if !dot.intersects(empty) {
            return Probe::Occupied;
        }
        let (own, foe, empty) = (stones.bits(player) | dot, stones.bits(!player), empty ^ dot);
        let breathing = empty.adjacent();
        let safe_foes = breathing | (breathing & foe).adjacent();
        let (mut doubtful, mut dead) = ((cross & foe) - safe_foes, Bits::empty());
        while !doubtful.is_empty() {
            let (chain, trapped) = trace(doubtful.any_one(), foe, safe_foes);
            if trapped {
                dead = dead | chain;
            }
            doubtful = doubtful - chain;
        }
        if !dead.is_empty() {
            *removed = dead.to_set();
            return Probe::Captures { count: dead.len(), alone: !(cross ^ dot).intersects(own | empty) };
        }
        match trace(cross & own, own, breathing) {
            (_, false) => Probe::Quiet,
            (chain, true) => {
                *removed = chain.to_set();
                Probe::Suffocates { count: chain.len() }
            }
        }
    }

    #[inline(always)]
    fn put(stones: &mut Stones, point: Point, player: Player) {
        stones.sets[player.index()] = (stones.bits::<Q>(player) | Bits::dot_and_cross(point).0).store();
    }

    #[inline(always)]
    fn flip(stones: &mut Stones, points: &PointSet, player: Player) {
        stones.sets[player.index()] = (stones.bits::<Q>(player) ^ Bits::from_set(points)).store();
    }

    /// Only a hole, an empty point with no empty neighbour, can fail. So only chains beside a hole
    /// are flooded, and only until they show a second liberty.
    #[inline(always)]
    fn viable(stones: &Stones, player: Player, or_friend: bool) -> PointSet {
        let (own, foe, empty) = (stones.bits::<Q>(player), stones.bits(!player), stones.empty_bits());
        let (north, west, east, south) = (empty.north(), empty.west(), empty.east(), empty.south());
        let (across, along) = (east | west, north | south);
        let open = empty & (across | along);
        let holes = empty ^ open;
        if holes.is_empty() {
            return open.to_set();
        }
        // Stones whose chain has a liberty besides any one hole.
        let mut safe = open.adjacent() | (east & west) | (north & south) | (across & along);
        for _ in 0..2 {
            safe = safe | ((safe & own).adjacent() & own) | ((safe & foe).adjacent() & foe);
        }
        let sure = if or_friend { own } else { own & safe }.adjacent();
        let mut doubtful = ((holes - sure).adjacent() & (own | foe)) - safe;
        let mut in_atari = Bits::empty();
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
