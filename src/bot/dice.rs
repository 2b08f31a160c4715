use crate::play::Rng;

/// The random draws of a search. Unlike [`Rng`] it multiplies only 32 bits, which a Cortex-M0 does
/// in one instruction, and it is aligned alike on every target.
#[derive(Clone)]
pub(super) struct Dice(u32);

impl Dice {
    pub(super) const ZERO: Dice = Dice(0);

    pub(super) fn new(seed: u64) -> Dice {
        Dice(Rng::new(seed).below(u32::MAX))
    }

    /// A number below `bound`, which must be far below 2¹⁶.
    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((self.0 >> 16).wrapping_mul(bound as u32) >> 16) as usize
    }

    /// True `percent` times in a hundred.
    pub(super) fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }
}
