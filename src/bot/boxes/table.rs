//! Bounds on the margins of the positions met so far, kept in the caller's memory.

/// More would be slower, and would leave fewer bits of the hash to check.
const MAX_ENTRIES: usize = 1 << INDEX_BITS;
const INDEX_BITS: u32 = 20;
/// Beyond every margin. Bounds are stored as their distance from it, so zeros say nothing.
const LIMIT: i32 = 512;

#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Bounds {
    pub(super) lower: i32,
    pub(super) upper: i32,
}

impl Bounds {
    /// All that is known of a position with so many coins.
    pub(super) fn of_coins(coins: i16) -> Bounds {
        Bounds { lower: (-coins).into(), upper: coins.into() }
    }

    /// Takes in the `answer` to whether the margin is at least `target`.
    pub(super) fn learn(&mut self, target: i32, answer: i32) {
        if answer >= target {
            self.lower = self.lower.max(answer);
        } else {
            self.upper = self.upper.min(answer);
        }
    }

    /// The answer to whether the margin is at least `target`, if these give it.
    pub(super) fn answer(self, target: i32) -> Option<i32> {
        (self.lower >= target).then_some(self.lower).or((self.upper < target).then_some(self.upper))
    }
}

/// An entry has two words. The low bits of the hash's first word pick the entry, so they are not stored.
///
/// ```text
///  31                     0
/// +------------------------+
/// | the hash's second word |  word 0
/// +------------------------+
///  31                          20 19           10 9             0
/// +------------------------------+---------------+---------------+
/// | top of the hash's first word | LIMIT - upper | LIMIT + lower |  word 1
/// +------------------------------+---------------+---------------+
/// ```
pub(super) struct BoundsCache<'m>(pub(super) &'m mut [[u32; 2]]);

impl BoundsCache<'_> {
    /// How many entries to use for so many positions: a power of two.
    pub(super) fn capacity(memory: &[u32], positions: usize) -> u32 {
        1 << (memory.len() / 2).min(positions).min(MAX_ENTRIES).checked_ilog2().unwrap_or(0)
    }

    fn index(&self, hash: [u32; 2]) -> usize {
        hash[0] as usize & self.0.len().wrapping_sub(1)
    }

    pub(super) fn get(&self, hash: [u32; 2], coins: i16) -> Bounds {
        match self.0.get(self.index(hash)) {
            Some(&[check, word]) if check == hash[1] && (word ^ hash[0]) >> INDEX_BITS == 0 => Bounds {
                lower: ((word % 1024) as i32 - LIMIT).max((-coins).into()),
                upper: (LIMIT - (word / 1024 % 1024) as i32).min(coins.into()),
            },
            _ => Bounds::of_coins(coins),
        }
    }

    pub(super) fn set(&mut self, hash: [u32; 2], bounds: Bounds) {
        let distances = (bounds.lower + LIMIT) as u32 % 1024 + (LIMIT - bounds.upper) as u32 % 1024 * 1024;
        if let Some(entry) = self.0.get_mut(self.index(hash)) {
            *entry = [hash[1], hash[0] >> INDEX_BITS << INDEX_BITS | distances];
        }
    }
}
