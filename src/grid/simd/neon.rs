//! The NEON back end. A vector is two registers.
//!
//! It is compiled only for targets that have NEON, which is what "NEON is present" rests on below.
#![allow(unsafe_code)]

use core::arch::aarch64::*;
use core::mem::transmute;

use super::{Octet, OctetTask, Quad, Task, binary};

#[inline(always)]
pub(crate) fn dispatch<S, T: Task<S>>(task: T, subject: S) -> T::Output {
    task.run::<Neon>(subject)
}

macro_rules! intrinsic {
    ($one:expr, $other:expr, $operation:expr) => {
        // SAFETY: NEON is present.
        Self(unsafe { [$operation($one.0[0], $other.0[0]), $operation($one.0[1], $other.0[1])] })
    };
}

#[derive(Clone, Copy)]
struct Neon([uint64x2_t; 2]);

impl Quad for Neon {
    #[inline(always)]
    fn run_on_octets<T: OctetTask>(task: T) -> Option<T::Output> {
        Some(task.run::<NeonOctet>())
    }

    binary! { intrinsic:
        and => vandq_u64,
        or => vorrq_u64,
        xor => veorq_u64,
        and_not => vbicq_u64,
        add => vaddq_u64,
        shl => |words, counts| vshlq_u64(words, vreinterpretq_s64_u64(counts)),
        shr => |words, counts| vshlq_u64(words, vnegq_s64(vreinterpretq_s64_u64(counts))),
    }

    #[inline(always)]
    fn load(words: &[u64; 4]) -> Self {
        // SAFETY: both types are 32 bytes in which any pattern is valid.
        Neon(unsafe { transmute::<[u64; 4], [uint64x2_t; 2]>(*words) })
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        // SAFETY: both types are 32 bytes in which any pattern is valid.
        unsafe { transmute::<[uint64x2_t; 2], [u64; 4]>(self.0) }
    }

    #[inline(always)]
    fn rotate_up(self) -> Self {
        intrinsic!(Neon([self.0[1], self.0[0]]), self, vextq_u64::<1>)
    }

    #[inline(always)]
    fn rotate_down(self) -> Self {
        intrinsic!(self, Neon([self.0[1], self.0[0]]), vextq_u64::<1>)
    }

    #[inline(always)]
    fn swap_pairs(self) -> Self {
        intrinsic!(self, self, vextq_u64::<1>)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: NEON is present.
        unsafe {
            let all = vreinterpretq_u32_u64(vorrq_u64(self.0[0], self.0[1]));
            vgetq_lane_u64::<0>(vreinterpretq_u64_u32(vpmaxq_u32(all, all))) == 0
        }
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        // SAFETY: NEON is present, and both types are 16 bytes in which any pattern is valid.
        unsafe {
            let [low, high] = [vceqzq_u64(self.0[0]), vceqzq_u64(self.0[1])];
            let zero = vuzp1q_u32(vreinterpretq_u32_u64(low), vreinterpretq_u32_u64(high));
            vaddvq_u32(vandq_u32(zero, transmute::<[u32; 4], uint32x4_t>([1, 2, 4, 8])))
        }
    }

    #[inline(always)]
    fn low_bytes([first, second]: [[Self; 2]; 2], bytes: usize) -> Self {
        // SAFETY: NEON is present, and each cast is between types of one size in which any pattern is valid.
        unsafe {
            let places = transmute::<[u8; 8], uint8x8_t>(PLACES[bytes % 8]);
            let gather = |pair| vqtbl4_u8(transmute::<[Neon; 2], uint8x16x4_t>(pair), places);
            Neon([vreinterpretq_u64_u8(vcombine_u8(gather(first), gather(second))); 2])
        }
    }
}

/// For each rotation, where the bytes of `low_bytes` lie in a pair of vectors.
const PLACES: [[u8; 8]; 8] = {
    let (mut places, mut index) = ([[0; 8]; 8], 0);
    while index < 8 * 8 {
        let source = (index / 8 + index) % 8;
        places[index / 8][index % 8] = (source % 2 * 32 + source / 2 * 8) as u8;
        index += 1;
    }
    places
};

#[derive(Clone, Copy)]
struct NeonOctet([uint32x4_t; 2]);

binary! { NeonOctet, intrinsic:
    BitAnd bitand => vandq_u32,
    BitOr bitor => vorrq_u32,
    BitXor bitxor => veorq_u32,
    Add add => vaddq_u32,
    Sub sub => vsubq_u32,
    Mul mul => vmulq_u32,
    Shl shl => |lanes, counts| vshlq_u32(lanes, vreinterpretq_s32_u32(counts)),
    Shr shr => |lanes, counts| vshlq_u32(lanes, vnegq_s32(vreinterpretq_s32_u32(counts))),
}

impl Octet for NeonOctet {
    const IS_ONE_REGISTER: bool = false;

    binary! { intrinsic:
        and_not => vbicq_u32,
        equals => vceqq_u32,
        exceeds => |one, other| vcgtq_s32(vreinterpretq_s32_u32(one), vreinterpretq_s32_u32(other)),
    }

    #[inline(always)]
    fn load(lanes: [u32; 8]) -> Self {
        // SAFETY: both types are 32 bytes in which any pattern is valid.
        Self(unsafe { transmute::<[u32; 8], [uint32x4_t; 2]>(lanes) })
    }

    #[inline(always)]
    fn lanes(self) -> [u32; 8] {
        // SAFETY: both types are 32 bytes in which any pattern is valid.
        unsafe { transmute::<[uint32x4_t; 2], [u32; 8]>(self.0) }
    }

    #[inline(always)]
    fn signs(self) -> u32 {
        let [low, high] = (Self::splat(0).exceeds(self) & Self::load([1, 2, 4, 8, 16, 32, 64, 128])).0;
        // SAFETY: NEON is present.
        unsafe { vaddvq_u32(vorrq_u32(low, high)) }
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        intrinsic!(self, self, |lanes, _| vpaddlq_u16(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u32(lanes)))))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: NEON is present.
        Neon(unsafe { [vreinterpretq_u64_u32(self.0[0]), vreinterpretq_u64_u32(self.0[1])] }).is_zero()
    }
}
