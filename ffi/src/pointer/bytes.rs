//! Bytes that a caller has lent for as long as they are used.

use core::ffi::c_void;
use core::ptr;

use super::{OutArray, check_array};
use crate::status::*;

pub(crate) struct LentBytes(*mut [u8]);

impl OutArray<c_void> {
    pub(crate) fn lend_bytes(self) -> Answer<LentBytes> {
        let start = check_array(self.0.cast::<u8>(), self.1)?.cast_mut();
        // SAFETY: checked above. Rust may not read memory that was never written.
        unsafe { start.write_bytes(0, self.1) };
        Ok(LentBytes(ptr::slice_from_raw_parts_mut(start, self.1)))
    }
}

impl AsRef<[u8]> for LentBytes {
    fn as_ref(&self) -> &[u8] {
        // SAFETY: `lend_bytes` checked them, and the header asks that they are left to their borrower.
        unsafe { &*self.0 }
    }
}

impl AsMut<[u8]> for LentBytes {
    fn as_mut(&mut self) -> &mut [u8] {
        // SAFETY: as for `as_ref`.
        unsafe { &mut *self.0 }
    }
}
