/// A small seeded generator for playouts. It is not for secrets.
///
/// A seed gives the same draws on every platform. They may change between releases.
///
/// ```
/// # use gridstone::*;
/// let roll = Rng::new(42).below(6);
/// assert!(roll < 6 && roll == Rng::new(42).below(6));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(u64);

impl Rng {
    /// A generator whose draws depend only on `seed`.
    pub const fn new(seed: u64) -> Rng {
        Rng(mix(seed))
    }

    /// A number from 0 up to, but not including, `bound`; 0 if that is 0.
    /// Its bias is at most `bound` in 2³².
    pub const fn below(&mut self, bound: u32) -> u32 {
        // Knuth's MMIX generator, of which only the upper half is random enough.
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as u32
    }
}

/// The finaliser of SplitMix64: a bijection in which every bit affects every other.
pub(super) const fn mix(mut word: u64) -> u64 {
    word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}
