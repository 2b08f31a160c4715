//! Opponents that lie in a caller's memory.

use core::ffi::c_void;
use core::ptr;

use gridstone::bot::{self, Opponent};

use super::{OutArray, check};
use crate::status::*;

/// An opponent in memory that the caller has lent for as long as this is used.
pub(crate) struct LentOpponent<P>(*mut Opponent<P>);

impl<P> LentOpponent<P> {
    pub(crate) fn read(&self) -> &Opponent<P> {
        // SAFETY: `lend_to_opponent` made it, and the header asks that the memory is left to it.
        unsafe { &*self.0 }
    }

    pub(crate) fn edit(&mut self) -> &mut Opponent<P> {
        // SAFETY: as for `read`.
        unsafe { &mut *self.0 }
    }
}

impl OutArray<c_void> {
    /// Lays an opponent that has not been started over this memory.
    pub(crate) fn lend_to_opponent<P>(self) -> Answer<LentOpponent<P>> {
        let start = self.0.cast::<u32>();
        check(start)?;
        require(self.1 <= isize::MAX as usize, GRIDSTONE_OUT_OF_RANGE)?;
        require(self.1 >= bot::MIN_BYTES, GRIDSTONE_BUFFER_TOO_SMALL)?;
        // SAFETY: the memory is that long. Zeros are an idle opponent, and Rust may not read
        // memory that was never written.
        unsafe { start.cast::<u8>().write_bytes(0, self.1) };
        Ok(LentOpponent(ptr::slice_from_raw_parts_mut(start, bot::words(self.1)) as *mut Opponent<P>))
    }
}
