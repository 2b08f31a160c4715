//! A hash table of the boards that a game has had, in the spare word of its entries.
//!
//! Two entries make a *bucket*, which is a stack of up to three *tags*. A tag is 20 bits of a board's
//! fingerprint, with a half in each of the two words. Each step adds the board before it, so the table is
//! never more than two thirds full. A tag whose bucket is full goes to the next one that is not.
//!
//! ```text
//!    31     30 29      20 19      10 9        0
//! +-------+---+----------+----------+----------+
//! | added |   |  oldest  |          |  newest  |
//! +-------+---+----------+----------+----------+
//! ```
//!
//! `added` belongs to the entry, not to its bucket: it says that the step added a tag, rather than finding
//! it there. Steps are undone in the reverse order, so the tag to remove is always the newest of its bucket.

use super::entry::Entry;

const ADDED: u32 = 1 << 31;
const HALF_BITS: u32 = 10;
const HALF: u32 = (1 << HALF_BITS) - 1;
/// The lowest bit of each half in a word.
const LOWEST: u32 = 1 | 1 << HALF_BITS | 1 << (2 * HALF_BITS);

/// The first half is odd, so that it is never that of an unused place.
fn tag(fingerprint: usize) -> [u32; 2] {
    [fingerprint as u32 & HALF | 1, fingerprint as u32 >> HALF_BITS & HALF]
}

/// The bucket that has the tag or else would take it, and whether it has. `None` if there is no such bucket.
#[cfg_attr(target_pointer_width = "64", inline(always))]
fn find(table: &[Entry], fingerprint: usize) -> Option<(usize, bool)> {
    const SHIFT: u32 = usize::BITS / 2;
    let (buckets, [low, high]) = (table.as_chunks().0, tag(fingerprint));
    let mut index = (fingerprint >> SHIFT).wrapping_mul(buckets.len()) >> SHIFT;
    for _ in buckets {
        let [first, second] = buckets.get(index)?;
        let differences = (first.table ^ (low * LOWEST)) | (second.table ^ (high * LOWEST));
        // Taking one from a half borrows its top bit only if it is zero.
        let found = differences.wrapping_sub(LOWEST) & !differences & LOWEST << (HALF_BITS - 1) != 0;
        if found || first.table & 1 << (2 * HALF_BITS) == 0 {
            return Some((index, found));
        }
        index = if index + 1 == buckets.len() { 0 } else { index + 1 };
    }
    None
}

/// It is never wrongly false.
#[inline]
pub(super) fn may_have(table: &[Entry], fingerprint: usize) -> bool {
    find(table, fingerprint).is_none_or(|(_, found)| found)
}

/// Whether the step of `entry` added a tag. If so, no earlier step had the same board before it.
pub(super) fn was_new(entry: &Entry) -> bool {
    entry.table & ADDED != 0
}

pub(super) fn clear(table: &mut [Entry]) {
    table.iter_mut().for_each(|entry| entry.table = 0);
}

/// Adds the board before the step at `index`.
#[inline]
pub(super) fn add(table: &mut [Entry], index: usize, fingerprint: usize) {
    if let Some((bucket, false)) = find(table, fingerprint)
        && let Some(bucket) = table.as_chunks_mut::<2>().0.get_mut(bucket)
    {
        for (entry, half) in bucket.iter_mut().zip(tag(fingerprint)) {
            entry.table = entry.table & ADDED | entry.table << HALF_BITS | half;
        }
        table.get_mut(index).into_iter().for_each(|entry| entry.table |= ADDED);
    }
}

/// Undoes the latest [`add`], which had these arguments.
pub(super) fn remove(table: &mut [Entry], index: usize, fingerprint: usize) {
    let Some(entry) = table.get_mut(index).filter(|entry| was_new(entry)) else { return };
    entry.table ^= ADDED;
    if let Some((bucket, _)) = find(table, fingerprint)
        && let Some(bucket) = table.as_chunks_mut::<2>().0.get_mut(bucket)
    {
        for entry in bucket {
            entry.table = entry.table & ADDED | (entry.table & !ADDED) >> HALF_BITS;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::Rng;

    /// With a few tags and places only, different boards often have the same tag.
    #[test]
    fn boards_stay_until_their_step_is_undone() {
        let mut rng = Rng::new(1);
        for capacity in 1..40 {
            let mut table = std::vec![Entry::EMPTY; capacity];
            let mut steps: Vec<(usize, Vec<Entry>)> = Vec::new();
            for _ in 0..500 {
                if steps.len() < capacity && rng.below(5) < 3 {
                    let fingerprint =
                        (rng.below(8) as usize) << (usize::BITS - 3) | (97 * rng.below(40) as usize);
                    steps.push((fingerprint, table.clone()));
                    add(&mut table, steps.len() - 1, fingerprint);
                } else if let Some((fingerprint, before)) = steps.pop() {
                    remove(&mut table, steps.len(), fingerprint);
                    assert_eq!(table, before);
                }
                assert!(steps.iter().all(|(fingerprint, _)| may_have(&table, *fingerprint)));
                assert!(capacity < 4 || !may_have(&table, 0xf_ffff));
            }
        }
    }
}
