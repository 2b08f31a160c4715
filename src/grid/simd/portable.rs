//! The back end for any 64-bit CPU. Compilers turn parts of it into vector instructions.

use core::ops::{BitAnd, BitOr, BitXor};

use super::{Quad, binary};

macro_rules! lanewise {
    ($one:expr, $other:expr, $operation:expr) => {
        Self::each(
            #[inline(always)]
            |i| $operation($one.0[i], $other.0[i]),
        )
    };
}

#[derive(Clone, Copy)]
pub(crate) struct Portable([u64; 4]);

impl Portable {
    #[inline(always)]
    fn each(lane: impl Fn(usize) -> u64) -> Self {
        Self([lane(0), lane(1), lane(2), lane(3)])
    }
}

impl Quad for Portable {
    binary! { lanewise:
        and => u64::bitand,
        or => u64::bitor,
        xor => u64::bitxor,
        and_not => |one, other: u64| one & !other,
        add => u64::wrapping_add,
        shl => |word: u64, count| word.wrapping_shl(count as u32),
        shr => |word: u64, count| word.wrapping_shr(count as u32),
    }

    fn load(words: &[u64; 4]) -> Self {
        Portable(*words)
    }

    fn words(self) -> [u64; 4] {
        self.0
    }

    #[inline(always)]
    fn rotate_up(self) -> Self {
        Self::each(|i| self.0[(i + 3) % 4])
    }

    #[inline(always)]
    fn rotate_down(self) -> Self {
        Self::each(|i| self.0[(i + 1) % 4])
    }

    #[inline(always)]
    fn swap_pairs(self) -> Self {
        Self::each(|i| self.0[i ^ 1])
    }

    fn is_zero(self) -> bool {
        (self.0[0] | self.0[2]) | (self.0[1] | self.0[3]) == 0
    }

    fn zero_lanes(self) -> u32 {
        let zero = |i: usize| u32::from(self.0[i] == 0) << i;
        zero(0) | zero(1) | zero(2) | zero(3)
    }

    #[inline(always)]
    fn low_bytes([first, second]: [[Self; 2]; 2], bytes: usize) -> Self {
        let gather = |[even, odd]: [Self; 2]| {
            let pair = |i: usize| (even.0[i] & 0xff | (odd.0[i] & 0xff) << 8) << (16 * i);
            (pair(0) | pair(1) | pair(2) | pair(3)).rotate_right(8 * (bytes % 8) as u32)
        };
        let (first, second) = (gather(first), gather(second));
        Portable([first, second, first, second])
    }
}
