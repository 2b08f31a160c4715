//! The back end for any 64-bit CPU. Compilers turn parts of it into SSE2 or NEON.

use super::Quad;

#[derive(Clone, Copy)]
pub(crate) struct Portable([u64; 4]);

impl Portable {
    fn each(lane: impl Fn(usize) -> u64) -> Portable {
        Portable([lane(0), lane(1), lane(2), lane(3)])
    }
}

impl Quad for Portable {
    const IS_ONE_REGISTER: bool = false;

    fn load(words: &[u64; 4]) -> Self {
        Portable(*words)
    }

    fn words(self) -> [u64; 4] {
        self.0
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self::each(|i| self.0[i] & other.0[i])
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self::each(|i| self.0[i] | other.0[i])
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self::each(|i| self.0[i] ^ other.0[i])
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        Self::each(|i| self.0[i] & !other.0[i])
    }

    #[inline(always)]
    fn decrement(self) -> Self {
        Self::each(|i| self.0[i].wrapping_sub(1))
    }

    #[inline(always)]
    fn shl(self, counts: [u32; 4]) -> Self {
        Self::each(|i| self.0[i] << counts[i])
    }

    #[inline(always)]
    fn shr(self, counts: [u32; 4]) -> Self {
        Self::each(|i| self.0[i] >> counts[i])
    }

    #[inline(always)]
    fn rotate_up(self) -> Self {
        Self::each(|i| self.0[(i + 3) % 4])
    }

    #[inline(always)]
    fn rotate_down(self) -> Self {
        Self::each(|i| self.0[(i + 1) % 4])
    }

    fn is_zero(self) -> bool {
        (self.0[0] | self.0[2]) | (self.0[1] | self.0[3]) == 0
    }

    fn zero_lanes(self) -> u32 {
        let zero = |i: usize| u32::from(self.0[i] == 0) << i;
        zero(0) | zero(1) | zero(2) | zero(3)
    }
}
