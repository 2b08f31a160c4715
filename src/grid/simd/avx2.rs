//! The AVX2 back end, chosen at run time.
//!
//! Its types are private and reached only through [`run_avx2`], so their methods run only after the CPU has
//! been checked. That is what "AVX2 is present" rests on below.
#![allow(unsafe_code)]

use core::arch::x86_64::*;
use core::mem::transmute;

use super::{Octet, OctetTask, Portable, Quad, Task, binary};

cpufeatures::new!(cpu, "avx2", "bmi1", "bmi2", "popcnt");

pub(crate) fn dispatch<S, T: Task<S>>(task: T, subject: S) -> T::Output {
    if cpu::get() {
        // SAFETY: the CPU has just been seen to have every feature that the function enables.
        unsafe { run_avx2(task, subject) }
    } else {
        run_portable(task, subject)
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn run_avx2<S, T: Task<S>>(task: T, subject: S) -> T::Output {
    task.run::<Avx2>(subject)
}

/// A function of its own, so that callers of `dispatch` do not grow by a second copy of the task.
#[inline(never)]
fn run_portable<S, T: Task<S>>(task: T, subject: S) -> T::Output {
    task.run::<Portable>(subject)
}

macro_rules! intrinsic {
    ($one:expr, $other:expr, $operation:expr) => {
        // SAFETY: AVX2 is present.
        Self(unsafe { $operation($one.0, $other.0) })
    };
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Quad for Avx2 {
    #[inline(always)]
    fn run_on_octets<T: OctetTask>(task: T) -> Option<T::Output> {
        Some(task.run::<Avx2Octet>())
    }

    binary! { intrinsic:
        and => _mm256_and_si256,
        or => _mm256_or_si256,
        xor => _mm256_xor_si256,
        add => _mm256_add_epi64,
        shl => _mm256_sllv_epi64,
        shr => _mm256_srlv_epi64,
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        intrinsic!(other, self, _mm256_andnot_si256)
    }

    #[inline(always)]
    fn load(words: &[u64; 4]) -> Self {
        // SAFETY: both types are 32 bytes in which any pattern is valid.
        Avx2(unsafe { transmute::<[u64; 4], __m256i>(*words) })
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        // SAFETY: both types are 32 bytes in which any pattern is valid.
        unsafe { transmute::<__m256i, [u64; 4]>(self.0) }
    }

    #[inline(always)]
    fn rotate_up(self) -> Self {
        // SAFETY: AVX2 is present.
        Avx2(unsafe { _mm256_permute4x64_epi64::<0b10_01_00_11>(self.0) })
    }

    #[inline(always)]
    fn rotate_down(self) -> Self {
        // SAFETY: AVX2 is present.
        Avx2(unsafe { _mm256_permute4x64_epi64::<0b00_11_10_01>(self.0) })
    }

    #[inline(always)]
    fn swap_pairs(self) -> Self {
        // SAFETY: AVX2 is present.
        Avx2(unsafe { _mm256_shuffle_epi32::<0b01_00_11_10>(self.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: AVX2 is present.
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        // SAFETY: AVX2 is present.
        unsafe {
            let zero = _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256());
            _mm256_movemask_pd(_mm256_castsi256_pd(zero)) as u32
        }
    }

    #[inline(always)]
    fn low_bytes([first, second]: [[Self; 2]; 2], bytes: usize) -> Self {
        // SAFETY: AVX2 is present, and a row of the table is 32 bytes.
        unsafe {
            let mut halves = _mm256_setzero_si256();
            for side in 0..2 {
                let (first, second) =
                    (_mm256_castsi256_ps(first[side].0), _mm256_castsi256_ps(second[side].0));
                let lows = _mm256_castps_si256(_mm256_shuffle_ps::<0b10_00_10_00>(first, second));
                let places = transmute::<[u8; 32], __m256i>(PLACES[bytes.min(39)][side]);
                halves = _mm256_or_si256(halves, _mm256_shuffle_epi8(lows, places));
            }
            Avx2(_mm256_or_si256(halves, _mm256_permute2x128_si256::<1>(halves, halves)))
        }
    }
}

/// The shuffles of `low_bytes`, for each rotation and each vector of a pair. A shuffle stays within each half of
/// a vector, and an index of 0xff gives zero.
const PLACES: [[[u8; 32]; 2]; 40] = {
    let (mut places, mut index) = ([[[0xff; 32]; 2]; 40], 0);
    while index < 40 * 16 {
        let (rotation, byte) = (index / 16, index % 16);
        let source = (rotation + byte) % 8;
        places[rotation][source % 2][source / 4 * 16 + byte] = (byte / 8 * 8 + source / 2 % 2 * 4) as u8;
        index += 1;
    }
    places
};

#[derive(Clone, Copy)]
struct Avx2Octet(__m256i);

binary! { Avx2Octet, intrinsic:
    BitAnd bitand => _mm256_and_si256,
    BitOr bitor => _mm256_or_si256,
    BitXor bitxor => _mm256_xor_si256,
    Add add => _mm256_add_epi32,
    Sub sub => _mm256_sub_epi32,
    Mul mul => _mm256_mullo_epi32,
    Shl shl => _mm256_sllv_epi32,
    Shr shr => _mm256_srlv_epi32,
}

impl Octet for Avx2Octet {
    const IS_ONE_REGISTER: bool = true;

    binary!(intrinsic: equals => _mm256_cmpeq_epi32, exceeds => _mm256_cmpgt_epi32);

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        intrinsic!(other, self, _mm256_andnot_si256)
    }

    #[inline(always)]
    fn load(lanes: [u32; 8]) -> Self {
        // SAFETY: both types are 32 bytes in which any pattern is valid.
        Self(unsafe { transmute::<[u32; 8], __m256i>(lanes) })
    }

    #[inline(always)]
    fn lanes(self) -> [u32; 8] {
        // SAFETY: both types are 32 bytes in which any pattern is valid.
        unsafe { transmute::<__m256i, [u32; 8]>(self.0) }
    }

    #[inline(always)]
    fn signs(self) -> u32 {
        // SAFETY: AVX2 is present.
        unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(self.0)) as u32 }
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // A shuffle looks up the count of each four bits, and a product adds the bytes of a lane.
        let (counts, four_bits) = (
            Avx2::load(&[
                0x0302_0201_0201_0100,
                0x0403_0302_0302_0201,
                0x0302_0201_0201_0100,
                0x0403_0302_0302_0201,
            ]),
            Self::splat(0x0f0f_0f0f),
        );
        let low = intrinsic!(counts, self & four_bits, _mm256_shuffle_epi8);
        let high = intrinsic!(counts, self >> Self::splat(4) & four_bits, _mm256_shuffle_epi8);
        ((low + high) * Self::splat(0x0101_0101)) >> Self::splat(24)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        Avx2(self.0).is_zero()
    }
}
