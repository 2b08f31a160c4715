//! The AVX2 back end, chosen at run time.
//!
//! [`Avx2`] is private and named only in [`run_avx2`], so its methods run only after the CPU has
//! been checked. That is what "AVX2 is present" rests on below.
#![allow(unsafe_code)]

use core::arch::x86_64::*;
use core::mem::transmute;

use super::{Portable, Quad, Task};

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

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Avx2 {
    #[inline(always)]
    fn counts([a, b, c, d]: [u32; 4]) -> __m256i {
        Avx2::load(&[a.into(), b.into(), c.into(), d.into()]).0
    }
}

impl Quad for Avx2 {
    const IS_ONE_REGISTER: bool = true;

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
    fn and(self, other: Self) -> Self {
        // SAFETY: AVX2 is present.
        Avx2(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: AVX2 is present.
        Avx2(unsafe { _mm256_or_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        // SAFETY: AVX2 is present.
        Avx2(unsafe { _mm256_xor_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        // SAFETY: AVX2 is present.
        Avx2(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn decrement(self) -> Self {
        // SAFETY: AVX2 is present.
        Avx2(unsafe { _mm256_add_epi64(self.0, _mm256_set1_epi64x(-1)) })
    }

    #[inline(always)]
    fn shl(self, counts: [u32; 4]) -> Self {
        // SAFETY: AVX2 is present.
        Avx2(unsafe { _mm256_sllv_epi64(self.0, Avx2::counts(counts)) })
    }

    #[inline(always)]
    fn shr(self, counts: [u32; 4]) -> Self {
        // SAFETY: AVX2 is present.
        Avx2(unsafe { _mm256_srlv_epi64(self.0, Avx2::counts(counts)) })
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
}
