//! Filling a caller's buffer: all or nothing, and always with the size that it takes.

use core::ffi::{c_char, c_void};
use core::fmt::{self, Write};
use core::mem::MaybeUninit;

use gridstone::BufferTooSmall;

use crate::pointer::{Out, OutArray, offer, zeroed};
use crate::status::*;

/// Takes items for as long as it has room, and counts them all.
pub(crate) struct Sink<'a, T> {
    slots: &'a mut [MaybeUninit<T>],
    count: usize,
}

impl<T> Sink<'_, T> {
    pub(crate) fn extend(&mut self, items: impl IntoIterator<Item = T>) {
        for item in items {
            offer(self.slots.get_mut(self.count), || item);
            self.count = self.count.saturating_add(1);
        }
    }
}

impl Sink<'_, c_char> {
    pub(crate) fn put_bytes(&mut self, bytes: impl IntoIterator<Item = u8>) {
        self.extend(bytes.into_iter().map(|byte| byte as c_char));
    }
}

impl Write for Sink<'_, c_char> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.put_bytes(text.bytes());
        Ok(())
    }
}

/// Runs `produce` to count its items, and again to store them if they fit. Returns whether they
/// were stored, as they are not when the caller only asks for the size.
pub(crate) fn fill_or_measure<T>(
    buffer: OutArray<T>,
    needed: Out<usize>,
    produce: &mut dyn FnMut(&mut Sink<'_, T>) -> Answer,
) -> Answer<bool> {
    let (slots, needed) = (buffer.slots()?, needed.optional()?);
    require(slots.is_some() || needed.is_some(), GRIDSTONE_NULL_POINTER)?;
    let mut trial = Sink { slots: &mut [], count: 0 };
    produce(&mut trial)?;
    offer(needed, || trial.count);
    let Some(slots) = slots else { return Ok(false) };
    require(trial.count <= slots.len(), GRIDSTONE_BUFFER_TOO_SMALL)?;
    produce(&mut Sink { slots, count: 0 }).map(|()| true)
}

pub(crate) fn fill<T, Items: IntoIterator<Item = T>>(
    buffer: OutArray<T>,
    needed: Out<usize>,
    items: impl Fn() -> Items,
) -> Answer {
    let mut produce = |sink: &mut Sink<'_, T>| {
        sink.extend(items());
        Ok(())
    };
    fill_or_measure(buffer, needed, &mut produce).map(drop)
}

/// [`fill`] for bytes that are at hand, which takes less flash.
#[inline(never)]
pub(crate) fn fill_bytes(buffer: OutArray<c_void>, needed: Out<usize>, bytes: &[u8]) -> Answer {
    let (slots, needed) = (buffer.bytes().slots()?, needed.optional()?);
    require(slots.is_some() || needed.is_some(), GRIDSTONE_NULL_POINTER)?;
    offer(needed, || bytes.len());
    let Some(slots) = slots else { return Ok(()) };
    require(bytes.len() <= slots.len(), GRIDSTONE_BUFFER_TOO_SMALL)?;
    slots.iter_mut().zip(bytes).for_each(|(slot, &byte)| _ = slot.write(byte));
    Ok(())
}

/// [`fill`] for `length` bytes that `write` stores all at once.
pub(crate) fn fill_mask(
    buffer: OutArray<u8>,
    needed: Out<usize>,
    length: usize,
    write: impl FnOnce(&mut [u8]) -> Result<(), BufferTooSmall>,
) -> Answer {
    let (slots, needed) = (buffer.slots()?, needed.optional()?);
    require(slots.is_some() || needed.is_some(), GRIDSTONE_NULL_POINTER)?;
    offer(needed, || length);
    let Some(slots) = slots else { return Ok(()) };
    let written = slots.get_mut(..length).is_some_and(|slots| write(zeroed(slots)).is_ok());
    require(written, GRIDSTONE_BUFFER_TOO_SMALL)
}

/// Stores what `write` writes, and a terminating zero.
pub(crate) fn fill_text<Error: Into<Failure>>(
    buffer: OutArray<c_char>,
    needed: Out<usize>,
    write: impl Fn(&mut Sink<'_, c_char>) -> Result<(), Error>,
) -> Answer {
    let mut produce = |sink: &mut Sink<'_, c_char>| {
        write(sink).map_err(Into::into)?;
        sink.extend([0]);
        Ok(())
    };
    fill_or_measure(buffer, needed, &mut produce).map(drop)
}
