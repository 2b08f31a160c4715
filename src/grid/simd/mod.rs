//! Vectors of 256 bits, with a back end for each kind of CPU. Small cores do their work without them.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[cfg(not(any(gridstone_backend = "portable", gridstone_backend = "rows")))]
#[path = "avx2.rs"]
mod best;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
#[cfg(not(any(gridstone_backend = "portable", gridstone_backend = "rows")))]
#[path = "neon.rs"]
mod best;
#[cfg(any(
    gridstone_backend = "portable",
    gridstone_backend = "rows",
    not(any(
        all(target_arch = "x86_64", target_feature = "sse2"),
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
    ))
))]
mod best {
    #[inline(always)]
    pub(crate) fn dispatch<S, T: super::Task<S>>(task: T, subject: S) -> T::Output {
        task.run::<super::Portable>(subject)
    }
}
mod portable;

use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

/// Runs a task on the best back end that this CPU has.
pub(crate) use best::dispatch;
pub(crate) use portable::Portable;

/// Four 64-bit lanes.
#[allow(dead_code, reason = "a small core has no strided bitboard")]
pub(crate) trait Quad: Copy {
    fn load(words: &[u64; 4]) -> Self;
    fn words(self) -> [u64; 4];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn and_not(self, other: Self) -> Self;
    /// It wraps.
    fn add(self, other: Self) -> Self;
    /// Each count is below 64.
    fn shl(self, counts: Self) -> Self;
    fn shr(self, counts: Self) -> Self;
    /// Lane `i` moves to lane `i + 1`, and the last to the first.
    fn rotate_up(self) -> Self;
    fn rotate_down(self) -> Self;
    /// Lanes 0 and 1 change places, and so do lanes 2 and 3.
    fn swap_pairs(self) -> Self;
    fn is_zero(self) -> bool;
    /// Bit `i` is set if lane `i` is zero.
    fn zero_lanes(self) -> u32;
    /// Takes the lowest byte of each lane of two vectors in turn, and rotates that word down by `bytes`, below 40. Lanes
    /// 0 and 2 get the word of the first pair of vectors, and lanes 1 and 3 that of the second.
    fn low_bytes(pairs: [[Self; 2]; 2], bytes: usize) -> Self;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self::load(&[word; 4])
    }

    #[inline(always)]
    fn decrement(self) -> Self {
        self.add(Self::splat(u64::MAX))
    }

    /// Runs `task` if this back end has an [`Octet`]. Without vector instructions one would not pay.
    #[inline(always)]
    fn run_on_octets<T: OctetTask>(_task: T) -> Option<T::Output> {
        None
    }
}

/// Eight 32-bit lanes. The arithmetic wraps, and each count of a shift is below 32.
pub(crate) trait Octet:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Shl<Self, Output = Self>
    + Shr<Self, Output = Self>
{
    /// Whether an operation on all lanes is a single instruction.
    const IS_ONE_REGISTER: bool;

    fn load(lanes: [u32; 8]) -> Self;
    fn lanes(self) -> [u32; 8];
    fn and_not(self, other: Self) -> Self;
    /// All ones in the lanes that are equal, and zero in the others.
    fn equals(self, other: Self) -> Self;
    /// All ones in the lanes where `self` is greater, as a signed number.
    fn exceeds(self, other: Self) -> Self;
    fn count_ones(self) -> Self;
    /// Bit `i` is the highest bit of lane `i`.
    fn signs(self) -> u32;
    fn is_zero(self) -> bool;

    #[inline(always)]
    fn splat(lane: u32) -> Self {
        Self::load([lane; 8])
    }
}

/// Work that is written once and compiled for each back end.
///
/// `run` and all the vector code that it calls must be `#[inline(always)]`. A function that stays
/// out of line is compiled without AVX2, and then makes a call for every instruction.
pub(crate) trait Task<Subject> {
    type Output;
    fn run<Q: Quad>(self, subject: Subject) -> Self::Output;
}

/// A [`Task`] that needs 32-bit lanes.
#[allow(dead_code, reason = "the portable back end runs none")]
pub(crate) trait OctetTask {
    type Output;
    fn run<O: Octet>(self) -> Self::Output;
}

/// Runs `task` if this CPU has a back end for it.
#[inline(always)]
pub(crate) fn dispatch_octets<T: OctetTask>(task: T) -> Option<T::Output> {
    struct OnOctets;

    impl<T: OctetTask> Task<T> for OnOctets {
        type Output = Option<T::Output>;

        #[inline(always)]
        fn run<Q: Quad>(self, task: T) -> Self::Output {
            Q::run_on_octets(task)
        }
    }
    dispatch(OnOctets, task)
}

/// Runs `work`, which must be `#[inline(always)]`, with the instructions that this CPU has beyond its target's.
#[inline(always)]
pub(crate) fn with_best_cpu<T>(work: impl FnOnce() -> T) -> T {
    struct Call;

    impl<T, F: FnOnce() -> T> Task<F> for Call {
        type Output = T;

        #[inline(always)]
        fn run<Q: Quad>(self, work: F) -> T {
            work()
        }
    }
    dispatch(Call, work)
}

/// Writes methods of two vectors, or with a trait's name its operator, around the macro `$apply`.
macro_rules! binary {
    ($apply:ident: $($name:ident => $operation:expr),* $(,)?) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            $apply!(self, other, $operation)
        }
    )*};
    ($Vector:ty, $apply:ident: $($Op:ident $name:ident => $operation:expr),* $(,)?) => {$(
        impl core::ops::$Op for $Vector {
            type Output = Self;

            binary!($apply: $name => $operation);
        }
    )*};
}
use binary;
