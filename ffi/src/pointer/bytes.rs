//! Bytes that a caller has lent for as long as they are used.

use core::ffi::c_void;
use core::ptr;

use gridstone::{PlayoutMemory, Position};

use super::{OutArray, check, check_array};
use crate::status::*;

pub(crate) struct LentBytes(*mut [u8]);

impl OutArray<c_void> {
    pub(crate) fn lend_bytes(self) -> Answer<LentBytes> {
        let start = check_array(self.0.cast::<u8>(), self.1)?.cast_mut();
        // SAFETY: checked above. Rust may not read memory that was never written.
        unsafe { start.write_bytes(0, self.1) };
        Ok(LentBytes(ptr::slice_from_raw_parts_mut(start, self.1)))
    }

    pub(crate) fn for_playouts<'a, P: Position>(self) -> Answer<&'a mut PlayoutMemory<P>> {
        let memory = self.0.cast::<PlayoutMemory<P>>();
        check(memory)?;
        require(self.1 >= size_of::<PlayoutMemory<P>>(), GRIDSTONE_BUFFER_TOO_SMALL)?;
        // SAFETY: the memory is aligned and long enough, and zeros are what `PlayoutMemory::new` gives.
        unsafe {
            memory.write_bytes(0, 1);
            Ok(&mut *memory)
        }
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

/// Flash, which changes between the times that it is looked at.
pub(crate) struct MappedBytes(*const [u8]);

impl MappedBytes {
    /// # Safety
    /// The bytes can be read for as long as this is used, and do not change while they are borrowed from it.
    pub(crate) unsafe fn new(start: *const c_void, size: usize) -> Answer<MappedBytes> {
        Ok(MappedBytes(ptr::slice_from_raw_parts(check_array(start.cast::<u8>(), size)?, size)))
    }
}

impl AsRef<[u8]> for MappedBytes {
    fn as_ref(&self) -> &[u8] {
        // SAFETY: promised to `new`.
        unsafe { &*self.0 }
    }
}
