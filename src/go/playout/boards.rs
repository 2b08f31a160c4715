//! A set of points for each of eight games, in a few vectors.
//!
//! Row `y` lies in word `y % WORDS`, so the rows above and below are in the same place of other words. Above
//! each row is a zero bit, so that a shift does not carry a point into another row. With three words:
//!
//! ```text
//!              28    20 19 18    10  9 8      0
//!          +--+--------+--+--------+--+--------+
//! word 0   |  | row 6  |  | row 3  |  | row 0  |
//! word 1   |  | row 7  |  | row 4  |  | row 1  |
//! word 2   |  | row 8  |  | row 5  |  | row 2  |
//!          +--+--------+--+--------+--+--------+
//! ```

use core::ops::{BitAnd, BitOr, BitXor, Sub};

use crate::grid::simd::Octet;
use crate::grid::{PointSet, Size};

/// Steps may leave the board: intersect them with a set that is on it.
#[derive(Clone, Copy)]
pub(super) struct Boards<O, const WORDS: usize>([O; WORDS]);

/// The boards whose word `$i` is `$word`. A closure would be compiled without the back end's instructions.
macro_rules! each {
    (|$i:ident| $word:expr) => {{
        let mut words = [O::splat(0); WORDS];
        for ($i, word) in words.iter_mut().enumerate() {
            *word = $word;
        }
        Boards(words)
    }};
}

impl<O: Octet, const WORDS: usize> Boards<O, WORDS> {
    /// Bits from one row of a word to the next.
    const STRIDE: u32 = if WORDS <= 3 { 10 } else { 16 };

    pub(super) fn can_hold(size: Size) -> bool {
        u32::from(size.width) < Self::STRIDE && u32::from(size.height) <= 32 / Self::STRIDE * WORDS as u32
    }

    /// `set` in every lane.
    #[inline(always)]
    pub(super) fn splat(set: &PointSet) -> Self {
        let word = |i: usize| {
            (0..32 / Self::STRIDE)
                .fold(0, |word, k| word | set.row(k as usize * WORDS + i) << (k * Self::STRIDE))
        };
        each!(|i| O::splat(word(i)))
    }

    #[inline(always)]
    pub(super) fn lane(self, lane: usize) -> PointSet {
        let mut set = PointSet::EMPTY;
        for (y, row) in set.rows.iter_mut().enumerate().take((32 / Self::STRIDE) as usize * WORDS) {
            let word = self.0[y % WORDS].lanes()[lane % 8];
            *row = word >> ((y / WORDS) as u32 * Self::STRIDE) & ((1 << Self::STRIDE) - 1);
        }
        set
    }

    /// The boards of the lanes where `mask` is all ones, and nothing in the others.
    #[inline(always)]
    pub(super) fn only(self, mask: O) -> Self {
        each!(|i| self.0[i] & mask)
    }

    /// Nothing in the lanes where `mask` is all ones.
    #[inline(always)]
    pub(super) fn unless(self, mask: O) -> Self {
        each!(|i| self.0[i].and_not(mask))
    }

    #[inline(always)]
    pub(super) fn east(self) -> Self {
        each!(|i| self.0[i] + self.0[i])
    }

    #[inline(always)]
    pub(super) fn west(self) -> Self {
        each!(|i| self.0[i] >> O::splat(1))
    }

    #[inline(always)]
    pub(super) fn north(self) -> Self {
        each!(|i| self.word_below(i))
    }

    #[inline(always)]
    pub(super) fn south(self) -> Self {
        each!(|i| self.word_above(i))
    }

    #[inline(always)]
    pub(super) fn adjacent(self) -> Self {
        (self.east() | self.west()) | (self.north() | self.south())
    }

    #[inline(always)]
    fn word_above(&self, i: usize) -> O {
        if i == 0 { self.0[WORDS - 1] << O::splat(Self::STRIDE) } else { self.0[i - 1] }
    }

    #[inline(always)]
    fn word_below(&self, i: usize) -> O {
        if i == WORDS - 1 { self.0[0] >> O::splat(Self::STRIDE) } else { self.0[i + 1] }
    }

    /// Grows by one sweep down the words and one up. `across` has the points that are joined to the one on
    /// their right, and `down` those that are joined to the one below.
    #[inline(always)]
    pub(super) fn spread(mut self, across: Self, down: Self) -> Self {
        for i in 0..WORDS {
            let (word, across) = (self.0[i] | (self & down).word_above(i), across.0[i]);
            // The carry of a sum runs east along all the joints at once.
            self.0[i] = word | (((word & across) + across) ^ across) | (word >> O::splat(1) & across);
        }
        for i in (0..WORDS).rev() {
            let word = self.0[i] | (self.word_below(i) & down.0[i]);
            self.0[i] = word | (word >> O::splat(1) & across.0[i]);
        }
        self
    }

    /// All the words of each lane in one, which is zero if its set is empty.
    #[inline(always)]
    pub(super) fn merged(self) -> O {
        let mut all = O::splat(0);
        for word in self.0 {
            all = all | word;
        }
        all
    }

    /// All ones in the lanes whose set is empty.
    #[inline(always)]
    pub(super) fn none(self) -> O {
        self.merged().equals(O::splat(0))
    }

    /// All ones in the lanes whose set has one point at most.
    #[inline(always)]
    pub(super) fn at_most_one(self) -> O {
        let (mut all, mut twice) = (O::splat(0), O::splat(0));
        for word in self.0 {
            (all, twice) = (all | word, twice | (all & word));
        }
        (twice | (all & (all - O::splat(1)))).equals(O::splat(0))
    }

    #[inline(always)]
    pub(super) fn len(self) -> O {
        let mut len = O::splat(0);
        for word in self.0 {
            len = len + word.count_ones();
        }
        len
    }

    /// One point of each set that has any, all equally likely if `random` is below 2²⁴.
    #[inline(always)]
    pub(super) fn draw(self, random: O) -> Self {
        let (zero, splat) = (O::splat(0), O::splat);
        // The point has `rank` points before it: first in its set, then in its word, then in ever fewer bits.
        let mut left = (random * self.len()) >> splat(24);
        let (mut word, mut rank, mut found) = (zero, zero, zero);
        let chosen: Self = each!(|i| {
            let count = self.0[i].count_ones();
            let is_here = count.exceeds(left).and_not(found);
            (word, rank) = (word | (self.0[i] & is_here), rank | (left & is_here));
            (left, found) = (left - count, count.exceeds(left));
            is_here
        });
        let twos = word - (word >> splat(1) & splat(0x5555_5555));
        let fours = (twos & splat(0x3333_3333)) + (twos >> splat(2) & splat(0x3333_3333));
        let eights = (fours + (fours >> splat(4))) & splat(0x0f0f_0f0f);
        let sixteens = eights + (eights >> splat(8));
        let mut bit = zero;
        for (counts, span, mask) in
            [(sixteens, 16, 31), (eights, 8, 15), (fours, 4, 7), (twos, 2, 3), (word, 1, 1)]
        {
            let below = counts >> bit & splat(mask);
            let is_below = below.exceeds(rank);
            (rank, bit) = (rank - below.and_not(is_below), bit | splat(span).and_not(is_below));
        }
        chosen.only(splat(1) << bit)
    }
}

macro_rules! operator {
    ($Op:ident, $op:ident, $lanewise:ident) => {
        impl<O: Octet, const WORDS: usize> $Op for Boards<O, WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $op(self, other: Self) -> Self {
                each!(|i| self.0[i].$lanewise(other.0[i]))
            }
        }
    };
}
operator!(BitAnd, bitand, bitand);
operator!(BitOr, bitor, bitor);
operator!(BitXor, bitxor, bitxor);
operator!(Sub, sub, and_not);
