//! The bitboard of 64-bit CPUs: a whole board in two 256-bit vectors of four words.
//!
//! A word holds three rows of 20 columns. Below each row lies a zero bit, so that a shift does not carry
//! a point from one row into the next.
//!
//! ```text
//!                 62     43 42 41     22 21 20      1  0
//!                +---------+--+---------+--+---------+--+
//! even, word 0   | row 16  |  | row  8  |  | row  0  |  |
//!       word 1   | row 18  |  | row 10  |  | row  2  |  |
//!       word 2   |         |  | row 12  |  | row  4  |  |
//!       word 3   |         |  | row 14  |  | row  6  |  |
//!                +---------+--+---------+--+---------+--+
//! odd,  word 0   | row 17  |  | row  9  |  | row  1  |  |
//!       word 1   | row 19  |  | row 11  |  | row  3  |  |
//!       word 2   |         |  | row 13  |  | row  5  |  |
//!       word 3   |         |  | row 15  |  | row  7  |  |
//!                +---------+--+---------+--+---------+--+
//! ```
//!
//! So a horizontal step is a shift, and a vertical step swaps the vectors and rotates the words of one. A
//! row stays in one piece, so a few shifts turn the board into a [`PointSet`].

#[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(gridstone_backend = "portable")))]
mod avx2;
mod portable;

use core::ops::{BitAnd, BitOr, BitXor, Sub};

use super::{MAX_SIDE, Point, PointSet, Size};

pub(crate) use portable::Portable;

/// Bits from one row of a word to the next: 20 columns, and one that keeps rows apart.
const STRIDE: u32 = 21;
const ROW: u64 = (1 << MAX_SIDE) - 1;

/// Four 64-bit lanes: all that a CPU back end provides.
pub(crate) trait Quad: Copy {
    /// Whether an operation on all lanes costs no more than one on a word.
    const IS_ONE_REGISTER: bool;

    fn load(words: &[u64; 4]) -> Self;
    fn words(self) -> [u64; 4];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn and_not(self, other: Self) -> Self;
    /// Subtracts one from each lane, wrapping.
    fn decrement(self) -> Self;
    /// Each count is below 64.
    fn shl(self, counts: [u32; 4]) -> Self;
    fn shr(self, counts: [u32; 4]) -> Self;
    /// Lane `i` moves to lane `i + 1`, and the last to the first.
    fn rotate_up(self) -> Self;
    fn rotate_down(self) -> Self;
    fn is_zero(self) -> bool;
    /// Bit `i` is set if lane `i` is zero.
    fn zero_lanes(self) -> u32;
}

/// Work that is written once and compiled for each back end.
///
/// `run` and all the vector code that it calls must be `#[inline(always)]`. A function that stays
/// out of line is compiled without AVX2, and then makes a call for every instruction.
pub(crate) trait Task<Subject> {
    type Output;
    fn run<Q: Quad>(self, subject: Subject) -> Self::Output;
}

/// Runs `task` on the best back end that this CPU has.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(gridstone_backend = "portable")))]
pub(crate) use avx2::dispatch;

/// Runs `task` on the only back end that this target has.
#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2", not(gridstone_backend = "portable"))))]
pub(crate) fn dispatch<S, T: Task<S>>(task: T, subject: S) -> T::Output {
    task.run::<Portable>(subject)
}

/// A bitboard in memory. Its bytes are the same for every back end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Packed([[u64; 4]; 2]);

impl Packed {
    pub(crate) const EMPTY: Packed = Packed([[0; 4]; 2]);

    pub(crate) const fn full(size: Size) -> Packed {
        let mut words = Packed::EMPTY;
        let mut y = 0;
        while y < MAX_SIDE && y < size.height as usize {
            words.toggle_row(y, (size.row_mask() as u64) << 1);
            y += 1;
        }
        words
    }

    pub(crate) fn row(&self, y: usize) -> u32 {
        (self.0[y % 2][y / 2 % 4].wrapping_shr(STRIDE * (y as u32 / 8) + 1) & ROW) as u32
    }

    /// The five rows and seven columns around `point`, in one word. The two columns beyond the board's
    /// edge are empty, and a third may hold anything. These are the bits:
    ///
    /// ```text
    ///  0  1  2   3   4  5  6
    ///  8  9 10  11  12 13 14
    /// 16 17 18 [19] 20 21 22     19 is the point
    /// 24 25 26  27  28 29 30
    /// 32 33 34  35  36 37 38
    /// ```
    #[inline(always)]
    pub(crate) fn patch(&self, point: Point) -> u64 {
        let row = |index: usize| {
            let (word, shift) = PLACES[usize::from(point.y) % 32 + index];
            let bits =
                (self.words()[usize::from(word) % 8] << 2).wrapping_shr(shift.wrapping_add(point.x).into());
            (bits & 0x7f) << (8 * index)
        };
        row(0) | row(1) | row(2) | row(3) | row(4)
    }

    #[inline]
    pub(crate) fn words(&self) -> &[u64] {
        self.0.as_flattened()
    }

    /// Bit 0 of `bits` is the column to the left of the board.
    pub(crate) const fn toggle_row(&mut self, y: usize, bits: u64) {
        self.0[y % 2][y / 2 % 4] ^= bits.wrapping_shl(STRIDE * (y as u32 / 8));
    }
}

/// For each row from -2 on, its word and its first bit. Rows -2 and -1 are the unused 22 and 23.
const PLACES: [(u8, u8); 36] = {
    let mut places = [(0, 0); 36];
    let mut index = 0;
    while index < places.len() {
        let y = (index as u8 + 22) % 24;
        places[index] = (y % 2 * 4 + y / 2 % 4, STRIDE as u8 * (y / 8));
        index += 1;
    }
    places
};

/// For each row, its point in column 0: alone, and with its four neighbours. A shift gives other columns.
static SHAPES: [[Packed; 2]; MAX_SIDE] = {
    let mut shapes = [[Packed::EMPTY; 2]; MAX_SIDE];
    let mut y = 0;
    while y < MAX_SIDE {
        let [dot, cross] = &mut shapes[y];
        dot.toggle_row(y, 0b010);
        cross.toggle_row(y, 0b111);
        cross.toggle_row(y + 1, 0b010);
        if y > 0 {
            cross.toggle_row(y - 1, 0b010);
        }
        y += 1;
    }
    shapes
};

/// For each of the eight words, a board with all the bits of that word and no others. They are in the
/// order of [`Bits::zero_lanes`].
static LANES: [Packed; 8] = {
    let mut lanes = [Packed::EMPTY; 8];
    let mut lane = 0;
    while lane < 8 {
        lanes[lane].0[lane / 4][lane % 4] = u64::MAX;
        lane += 1;
    }
    lanes
};

/// A bitboard in registers. Steps may leave the board: intersect them with a set that is on it.
#[derive(Clone, Copy)]
pub(crate) struct Bits<Q> {
    even: Q,
    odd: Q,
}

impl<Q: Quad> Bits<Q> {
    #[inline(always)]
    pub(crate) fn load(words: &Packed) -> Self {
        Bits { even: Q::load(&words.0[0]), odd: Q::load(&words.0[1]) }
    }

    #[inline(always)]
    pub(crate) fn store(self) -> Packed {
        Packed([self.even.words(), self.odd.words()])
    }

    #[inline(always)]
    pub(crate) fn empty() -> Self {
        Self::load(&Packed::EMPTY)
    }

    /// `point` alone, and `point` with its four neighbours.
    #[inline(always)]
    pub(crate) fn dot_and_cross(point: Point) -> (Self, Self) {
        let [dot, cross] = &SHAPES[usize::from(point.y).min(MAX_SIDE - 1)];
        let x = u32::from(point.x) % 32;
        (Self::load(dot).shl(x), Self::load(cross).shl(x))
    }

    #[inline(always)]
    pub(crate) fn from_set(set: &PointSet) -> Self {
        let mut bits = Self::empty();
        for group in 0..3 {
            let mut pairs = [0; 4];
            for (lane, pair) in pairs.iter_mut().enumerate() {
                let y = 8 * group + 2 * lane;
                *pair = u64::from(set.row(y)) | u64::from(set.row(y + 1)) << 32;
            }
            let pairs = Q::load(&pairs);
            let rows = Bits { even: pairs.and(Q::load(&[ROW; 4])), odd: pairs.shr([32; 4]) };
            bits = bits | rows.shl(STRIDE * group as u32 + 1);
        }
        bits
    }

    #[inline(always)]
    pub(crate) fn to_set(self) -> PointSet {
        let mut set = PointSet::EMPTY;
        let mask = Q::load(&[ROW; 4]);
        for group in 0..3 {
            let rows = self.shr(STRIDE * group as u32 + 1);
            let pairs = rows.even.and(mask).or(rows.odd.and(mask).shl([32; 4])).words();
            for (lane, pair) in pairs.into_iter().enumerate() {
                let y = 8 * group + 2 * lane;
                if let Some([even, odd]) = set.rows.get_mut(y..y + 2) {
                    (*even, *odd) = (pair as u32, (pair >> 32) as u32);
                }
            }
        }
        set
    }

    #[inline(always)]
    pub(crate) fn east(self) -> Self {
        self.shl(1)
    }

    #[inline(always)]
    pub(crate) fn west(self) -> Self {
        self.shr(1)
    }

    #[inline(always)]
    pub(crate) fn north(self) -> Self {
        Bits { even: self.odd, odd: self.even.rotate_down().shr([0, 0, 0, STRIDE]) }
    }

    #[inline(always)]
    pub(crate) fn south(self) -> Self {
        Bits { even: self.odd.rotate_up().shl([STRIDE, 0, 0, 0]), odd: self.even }
    }

    #[inline(always)]
    pub(crate) fn adjacent(self) -> Self {
        (self.east() | self.west()) | (self.north() | self.south())
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.even.or(self.odd).is_zero()
    }

    #[inline(always)]
    pub(crate) fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub(crate) fn len(self) -> u32 {
        let Packed([even, odd]) = self.store();
        let mut count = 0;
        for lane in 0..4 {
            count += even[lane].count_ones() + odd[lane].count_ones();
        }
        count
    }

    /// One point of the set, alone. Which one is not specified.
    #[inline(always)]
    pub(crate) fn any_one(self) -> Self {
        let lowest = self - Bits { even: self.even.decrement(), odd: self.odd.decrement() };
        lowest & Self::load(&LANES[self.zero_lanes().trailing_ones() as usize % 8])
    }

    /// Whether there are two points or more.
    #[inline(always)]
    pub(crate) fn has_several(self) -> bool {
        let merged = self.even.or(self.odd);
        let doubled = self.even.and(self.odd).or(merged.and(merged.decrement()));
        let lanes = merged.zero_lanes() ^ 0b1111;
        !doubled.is_zero() | (lanes & lanes.wrapping_sub(1) != 0)
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        self.even.zero_lanes() | self.odd.zero_lanes() << 4
    }

    #[inline(always)]
    fn shl(self, count: u32) -> Self {
        Bits { even: self.even.shl([count; 4]), odd: self.odd.shl([count; 4]) }
    }

    #[inline(always)]
    fn shr(self, count: u32) -> Self {
        Bits { even: self.even.shr([count; 4]), odd: self.odd.shr([count; 4]) }
    }
}

macro_rules! operator {
    ($Op:ident, $op:ident, $lanewise:ident) => {
        impl<Q: Quad> $Op for Bits<Q> {
            type Output = Self;

            #[inline(always)]
            fn $op(self, other: Self) -> Self {
                Bits { even: self.even.$lanewise(other.even), odd: self.odd.$lanewise(other.odd) }
            }
        }
    };
}
operator!(BitAnd, bitand, and);
operator!(BitOr, bitor, or);
operator!(BitXor, bitxor, xor);
operator!(Sub, sub, and_not);
