//! Reading one half of a journal's flash: a head, a save, and the entries that follow it.

use super::state::{self, GAME};
use crate::record::save::LoadError;
use crate::record::save::layout::crc32;
use crate::record::save::layout::{Save, Sequel};

pub(super) const MAGIC: [u8; 4] = *b"\x89GSJ";
pub(super) const VERSION: u8 = 1;
pub(super) const HEAD_LEN: usize = 16;
/// The bytes of an entry beside its steps and changes: three counts and a checksum.
pub(super) const ENTRY_OVERHEAD: usize = 8;
/// Of larger banks no more is used, so that a journal is quick to read.
const MOST_BYTES: usize = 1 << 17;

/// The bytes of a bank in flash of `len` bytes, and where the second one starts.
pub(super) fn bank_len(len: usize, page_size: usize) -> (usize, usize) {
    let second = len.checked_div(page_size).unwrap_or(0) / 2 * page_size;
    (second.min(MOST_BYTES), second)
}

/// A bank whose head, save and first entry are whole.
pub(super) struct Bank<'a> {
    pub(super) save: Save<'a>,
    pub(super) entries: Entries<'a>,
}

/// The head of a bank, which every version has.
#[derive(Clone, Copy)]
pub(super) struct Head {
    pub(super) start: usize,
    pub(super) generation: u32,
}

impl<'a> Bank<'a> {
    /// The later of the two banks. One of a newer version counts as whole.
    #[inline(never)]
    pub(super) fn newest(flash: &[u8], page_size: usize) -> Option<Head> {
        let mut newest: Option<Head> = None;
        for start in [0, bank_len(flash.len(), page_size).1] {
            let head = flash.get(start..).unwrap_or_default().as_chunks().0.first_chunk();
            if let (Ok(_) | Err(LoadError::NewerVersion(_)), Some(&[_, _, generation])) =
                (Bank::at(flash, page_size, start), head)
            {
                let generation = u32::from_le_bytes(generation);
                if newest.is_none_or(|other| generation.wrapping_sub(other.generation) as i32 > 0) {
                    newest = Some(Head { start, generation });
                }
            }
        }
        newest
    }

    /// The bank that starts at `start`.
    #[inline(never)]
    pub(super) fn at(flash: &'a [u8], page_size: usize, start: usize) -> Result<Bank<'a>, LoadError> {
        let len = bank_len(flash.len(), page_size).0;
        let bytes = flash.get(start..).and_then(|bytes| bytes.get(..len)).unwrap_or_default();
        let (head, rest) = bytes.split_first_chunk::<HEAD_LEN>().ok_or(LoadError::NotASave)?;
        let [fields @ .., _, _, _, _] = head;
        let (&[magic, [version, _, unit_low, unit_high], _, checksum], crc) =
            (head.as_chunks().0, crc32(!0, fields))
        else {
            return Err(LoadError::NotASave);
        };
        match version {
            _ if magic != MAGIC || !crc != u32::from_le_bytes(checksum) => return Err(LoadError::NotASave),
            0 => return Err(LoadError::Damaged),
            1..=VERSION => {}
            _ => return Err(LoadError::NewerVersion(version)),
        }
        // A torn save can seem to be of any version.
        let save = Save::parse(rest).map_err(|_| LoadError::Damaged)?;
        let mut entries = Entries {
            bytes,
            offset: HEAD_LEN + save.len(),
            unit: u16::from_le_bytes([unit_low, unit_high]).into(),
            steps: save.header.steps as usize,
        };
        let (mut crc, mut end) = (crc32(crc, rest.get(..save.len()).unwrap_or_default()), None);
        let mut trial = entries;
        while let Some(entry) = trial.next() {
            crc = crc32(crc, entry.body);
            if !crc != entry.checksum {
                break;
            }
            end = Some(trial.offset);
        }
        entries.bytes = bytes.get(..end.ok_or(LoadError::Damaged)?.min(bytes.len())).unwrap_or_default();
        Ok(Bank { save, entries })
    }
}

/// One saving of the game.
pub(super) struct Entry<'a> {
    /// How many steps stay, of the `before` that there were.
    pub(super) kept: usize,
    before: usize,
    /// The steps that follow those.
    pub(super) codes: &'a [[u8; 2]],
    /// An index into the state, and the new byte there.
    changes: &'a [[u8; 2]],
    body: &'a [u8],
    checksum: u32,
}

/// It does not look at the checksums: `bytes` ends before the first wrong one.
#[derive(Clone, Copy)]
pub(super) struct Entries<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) offset: usize,
    pub(super) unit: usize,
    /// The steps of the game before the entry at `offset`.
    pub(super) steps: usize,
}

impl<'a> Iterator for Entries<'a> {
    type Item = Entry<'a>;

    #[inline(never)]
    fn next(&mut self) -> Option<Entry<'a>> {
        let rest = self.bytes.get(self.offset..)?;
        let &[low, high, added, changed] = rest.first_chunk()?;
        let (kept, added) = (usize::from(u16::from_le_bytes([low, high])), usize::from(added));
        let (body, rest) = rest.split_at_checked(4 + 2 * (added + usize::from(changed)))?;
        let (codes, changes) = body.as_chunks().0.get(2..)?.split_at_checked(added)?;
        let (checksum, before) = (u32::from_le_bytes(*rest.first_chunk()?), self.steps);
        let next =
            (self.offset + body.len() + 4).checked_next_multiple_of(self.unit).filter(|_| kept <= before)?;
        (self.offset, self.steps) = (next, kept + added);
        Some(Entry { kept, before, codes, changes, body, checksum })
    }
}

impl Entries<'_> {
    /// Fills `state`, or as much of it as is given, with what the entries leave. Returns the number of steps.
    #[inline(never)]
    pub(super) fn sum_up(mut self, state: &mut [u8]) -> usize {
        state.fill(0);
        for &[index, byte] in self.by_ref().flat_map(|entry| entry.changes) {
            if let Some(slot) = state.get_mut(usize::from(index)) {
                *slot = byte;
            }
        }
        self.steps
    }

    /// The last of the entries that take back the most, and the steps that it keeps.
    #[inline(never)]
    fn deepest_cut(mut self) -> Option<(usize, Self)> {
        let mut deepest: Option<(usize, Self)> = None;
        while let (place, Some(entry)) = (self, self.next()) {
            if entry.kept < entry.before && deepest.is_none_or(|(kept, _)| entry.kept <= kept) {
                deepest = Some((entry.kept, place));
            }
        }
        deepest
    }
}

/// The game as the entries leave it.
pub(super) struct Latest<'a> {
    pub(super) bank: &'a Bank<'a>,
    pub(super) state: &'a [u8; GAME],
}

impl Sequel for Latest<'_> {
    fn codes(&self) -> impl Iterator<Item = u16> {
        let (mut codes, mut entries, mut index) = (self.bank.save.steps(), self.bank.entries, 0);
        let mut cut = entries.deepest_cut();
        core::iter::from_fn(move || {
            loop {
                // The steps from here to the cut were all taken back.
                if let Some((_, place)) = cut.filter(|&(kept, _)| kept == index) {
                    entries = place;
                    codes = entries.next()?.codes;
                    cut = entries.deepest_cut();
                } else if let [code, rest @ ..] = codes {
                    (codes, index) = (rest, index + 1);
                    return Some(u16::from_le_bytes(*code));
                } else {
                    codes = entries.next()?.codes;
                }
            }
        })
    }

    fn dead_row(&self, y: usize) -> u32 {
        state::dead_row(self.state, y)
    }
}
