//! Finding and counting the bits of a word. A small core has no instruction for either, so its callers share
//! one copy of the code.

/// The place of the lowest bit that is set, or 32.
#[cfg_attr(target_pointer_width = "64", inline(always))]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
pub(crate) fn lowest_bit(word: u32) -> u32 {
    word.trailing_zeros()
}

#[cfg_attr(target_pointer_width = "64", inline(always))]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
pub(crate) fn count_bits(word: u32) -> u32 {
    word.count_ones()
}
