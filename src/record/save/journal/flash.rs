//! Flash memory, and writing to it in whole units.

use core::fmt;

use crate::record::save::layout::crc32;

/// The pages of flash that a [`Journal`](super::Journal) has to itself: two or more.
///
/// No unit is written twice between erases, and what erased flash reads as makes no difference.
pub trait Flash {
    /// All of the pages, as they read now.
    fn bytes(&self) -> &[u8];

    /// How many bytes one erase clears.
    fn page_size(&self) -> usize;

    /// Erases the page that starts at `offset`, and returns whether it could.
    fn erase(&mut self, offset: usize) -> bool;

    /// Writes one unit at `offset`, which is a multiple of its length, and returns whether it could.
    fn write(&mut self, offset: usize, unit: &[u8]) -> bool;
}

/// Why a game was not saved in a journal. What was saved before can still be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JournalError {
    /// There are fewer than two pages, or a page is not a whole number of units, or a unit is over 65,535 bytes.
    Pages,
    /// The game does not fit in half of the pages, or has more than 65,535 steps.
    TooLong,
    /// An erase or a write failed, or what was written does not read back.
    Flash,
}

impl fmt::Display for JournalError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            JournalError::Pages => "a journal needs two or more pages, each of whole units",
            JournalError::TooLong => "the game does not fit in half of the journal's pages",
            JournalError::Flash => "the flash could not be erased or written",
        })
    }
}

impl core::error::Error for JournalError {}

/// Writes on from `offset`, and erases each page as it comes to it. After a failure it does nothing.
pub(super) struct Pen<'a> {
    pub(super) flash: &'a mut dyn Flash,
    pub(super) unit: &'a mut [u8],
    /// Where the unit in hand belongs, and how much of it is filled.
    pub(super) offset: usize,
    pub(super) filled: usize,
    pub(super) crc: u32,
    pub(super) has_failed: bool,
}

impl Pen<'_> {
    #[inline(never)]
    pub(super) fn put(&mut self, bytes: &[u8]) {
        self.crc = crc32(self.crc, bytes);
        bytes.iter().for_each(|&byte| self.put_unchecked(byte));
    }

    /// Puts the checksum of all that has been put, but for the checksums.
    #[inline(never)]
    pub(super) fn put_checksum(&mut self) {
        (!self.crc).to_le_bytes().into_iter().for_each(|byte| self.put_unchecked(byte));
    }

    pub(super) fn fill_unit(&mut self) {
        while self.filled != 0 {
            self.put_unchecked(0xff);
        }
    }

    #[inline(never)]
    fn put_unchecked(&mut self, byte: u8) {
        if let Some(slot) = self.unit.get_mut(self.filled) {
            *slot = byte;
        }
        self.filled += 1;
        if self.filled < self.unit.len() {
            return;
        }
        let (flash, start, end) =
            (&mut *self.flash, self.offset, self.offset.saturating_add(self.unit.len()));
        self.has_failed = self.has_failed
            || start.checked_rem(flash.page_size()) == Some(0) && !flash.erase(start)
            || !flash.write(start, self.unit)
            || flash.bytes().get(start..end) != Some(self.unit);
        (self.offset, self.filled) = (end, 0);
    }
}
