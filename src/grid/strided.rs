//! The bitboard of 64-bit CPUs: a whole board in two 256-bit vectors of four words.
//!
//! A word holds three rows of 19 columns. Between rows lies a zero bit, so that a shift does not carry a
//! point from one row into the next.
//!
//! ```text
//!                    61     43 42 41     23 22 21      3 2  0
//!                +--+---------+--+---------+--+---------+----+
//! even, word 0   |  | row 16  |  | row  8  |  | row  0  |    |
//!       word 1   |  | row 18  |  | row 10  |  | row  2  |    |
//!       word 2   |  |         |  | row 12  |  | row  4  |    |
//!       word 3   |  |         |  | row 14  |  | row  6  |    |
//!                +--+---------+--+---------+--+---------+----+
//! odd,  word 0   |  | row 17  |  | row  9  |  | row  1  |    |
//!       word 1   |  |         |  | row 11  |  | row  3  |    |
//!       word 2   |  |         |  | row 13  |  | row  5  |    |
//!       word 3   |  |         |  | row 15  |  | row  7  |    |
//!                +--+---------+--+---------+--+---------+----+
//! ```
//!
//! So a horizontal step is a shift, and a vertical step swaps the vectors and rotates the words of one. A
//! row stays in one piece, so a few shifts turn the board into a [`PointSet`]. Any eight rows in a run lie
//! in eight different words, so one shift of each vector cuts out a
//! [patch](Bits::patches).

use core::ops::{BitAnd, BitOr, BitXor, Sub};

use super::simd::Quad;
use super::{MAX_SIDE, Point, PointSet, Size};

/// Bits from one row of a word to the next: 19 columns, and one that keeps rows apart.
const STRIDE: u32 = 20;
/// The bits below a word's first row. A patch reaches this far beyond the board.
const MARGIN: u32 = 3;
const ROW: u64 = (1 << (STRIDE - 1)) - 1;

/// A bitboard in memory. Its bytes are the same for every back end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Packed([[u64; 4]; 2]);

impl Packed {
    pub(crate) const EMPTY: Packed = Packed([[0; 4]; 2]);

    pub(crate) const fn full(size: Size) -> Packed {
        let mut words = Packed::EMPTY;
        let mut y = 0;
        while y < MAX_SIDE && y < size.height as usize {
            words.toggle_row(y, size.row_mask());
            y += 1;
        }
        words
    }

    pub(crate) fn row(&self, y: usize) -> u32 {
        (self.0[y % 2][y / 2 % 4].wrapping_shr(STRIDE * (y as u32 / 8) + MARGIN) & ROW) as u32
    }

    #[inline]
    pub(crate) fn words(&self) -> &[u64] {
        self.0.as_flattened()
    }

    #[inline]
    pub(crate) const fn toggle_row(&mut self, y: usize, row: u32) {
        self.toggle_bits(y, (row as u64) << MARGIN);
    }

    /// Flips `point` by storing a whole vector. The next load of it would have to wait for a smaller store.
    #[inline(always)]
    pub(crate) fn toggle_whole<Q: Quad>(&mut self, point: Point) {
        let y = usize::from(point.y) % 32;
        let dot = Q::load(&SHAPES[y].dot_vector).shl(column(point));
        self.0[y % 2] = Q::load(&self.0[y % 2]).xor(dot).words();
    }

    /// Bit `MARGIN` of `bits` is column 0.
    #[inline]
    const fn toggle_bits(&mut self, y: usize, bits: u64) {
        self.0[y % 2][y / 2 % 4] ^= bits.wrapping_shl(STRIDE * (y as u32 / 8));
    }
}

/// What is looked up for a row. The shapes are at its column 0, and a shift gives other columns.
#[derive(Clone, Copy)]
#[repr(align(256))] // A shift then finds a row.
struct RowShapes {
    dot: Packed,
    /// The dot with its four neighbours.
    cross: Packed,
    /// For each word, where the row that it gives to a patch starts, less the margin.
    patch_shifts: Packed,
    /// The one vector of `dot` that is not empty.
    dot_vector: [u64; 4],
}

/// It has a power of two of rows, so that a mask proves an index to be in range.
const SHAPES: [RowShapes; 32] = {
    let mut shapes = [RowShapes {
        dot: Packed::EMPTY,
        cross: Packed::EMPTY,
        patch_shifts: Packed::EMPTY,
        dot_vector: [0; 4],
    }; 32];
    let mut y = 0;
    while y < MAX_SIDE {
        let RowShapes { dot, cross, patch_shifts, dot_vector } = &mut shapes[y];
        dot.toggle_row(y, 1);
        *dot_vector = dot.0[y % 2];
        cross.toggle_bits(y, 0b111 << (MARGIN - 1));
        cross.toggle_row(y + 1, 1);
        if y > 0 {
            cross.toggle_row(y - 1, 1);
        }
        let mut line = 0;
        while line < 8 {
            // The three rows above the board are the unused 21 to 23.
            let row = (y + line + 21) % 24;
            patch_shifts.0[row % 2][row / 2 % 4] = STRIDE as u64 * (row as u64 / 8);
            line += 1;
        }
        y += 1;
    }
    shapes
};

/// The column of `point` in every lane. A load is quicker than a move from a general register.
#[inline(always)]
fn column<Q: Quad>(point: Point) -> Q {
    const COLUMNS: [u64; 32] = {
        let (mut columns, mut x) = ([0; 32], 0);
        while x < 32 {
            columns[x] = x as u64;
            x += 1;
        }
        columns
    };
    Q::splat(COLUMNS[usize::from(point.x) % 32])
}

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
        let (shapes, x) = (&SHAPES[usize::from(point.y) % 32], u32::from(point.x) % 32);
        (Self::load(&shapes.dot).shl(x), Self::load(&shapes.cross).shl(x))
    }

    /// The *patch* of this board and that of `other`, in turn: the eight rows and columns around `point`.
    /// Beyond the board's edge come three empty rows or one empty column, and then anything.
    ///
    /// ```text
    ///  0  1  2   3   4  5  6  7
    ///  8  9 10  11  12 13 14 15
    /// 16 17 18  19  20 21 22 23
    /// 24 25 26 [27] 28 29 30 31     27 is the point
    /// 32 33 34  35  36 37 38 39
    /// ...
    /// ```
    #[inline(always)]
    pub(crate) fn patches(self, other: Self, point: Point) -> Q {
        let shifts = Self::load(&SHAPES[usize::from(point.y) % 32].patch_shifts);
        let x = column(point);
        let (even, odd) = (shifts.even.add(x), shifts.odd.add(x));
        let pairs = [[self.even.shr(even), self.odd.shr(odd)], [other.even.shr(even), other.odd.shr(odd)]];
        Q::low_bytes(pairs, usize::from(point.y) % 32 + 8 - MARGIN as usize)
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
            let rows = Bits { even: pairs.and(Q::splat(ROW)), odd: pairs.shr(Q::splat(32)) };
            bits = bits | rows.shl(STRIDE * group as u32 + MARGIN);
        }
        bits
    }

    #[inline(always)]
    pub(crate) fn to_set(self) -> PointSet {
        let mut set = PointSet::EMPTY;
        let mask = Q::splat(ROW);
        for group in 0..3 {
            let rows = self.shr(STRIDE * group as u32 + MARGIN);
            let pairs = rows.even.and(mask).or(rows.odd.and(mask).shl(Q::splat(32))).words();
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
        Bits { even: self.odd, odd: self.even.rotate_down().shr(Q::load(&[0, 0, 0, STRIDE.into()])) }
    }

    #[inline(always)]
    pub(crate) fn south(self) -> Self {
        Bits { even: self.odd.rotate_up().shl(Q::load(&[STRIDE.into(), 0, 0, 0])), odd: self.even }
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
        Bits { even: self.even.shl(Q::splat(count.into())), odd: self.odd.shl(Q::splat(count.into())) }
    }

    #[inline(always)]
    fn shr(self, count: u32) -> Self {
        Bits { even: self.even.shr(Q::splat(count.into())), odd: self.odd.shr(Q::splat(count.into())) }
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
