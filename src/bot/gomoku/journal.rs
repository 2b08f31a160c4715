//! What a move changed in a side, so that taking it back needs no line scans.

use super::prospect::Cross;
use super::side::{Side, Summary};

/// A page holds the old summary, the number of crosses that changed, and a word for each. At most 40
/// change: the points within five steps on four lines.
///
/// ```text
///  31               16 15            0
/// +-------------------+---------------+
/// | the point's index | its old cross |
/// +-------------------+---------------+
/// ```
pub(super) const PAGE_WORDS: usize = Summary::WORDS + 1 + 40;

/// The changes of one move to one side.
pub(super) struct Page<'a>(pub(super) &'a mut [u32; PAGE_WORDS]);

impl Page<'_> {
    pub(super) fn begin(&mut self, side: &Side) {
        self.0[..Summary::WORDS].copy_from_slice(&side.summary.0);
    }

    /// Notes the change with this number, from 0.
    pub(super) fn note(&mut self, number: usize, index: usize, old: Cross) {
        if let Some(word) = self.0[Summary::WORDS + 1..].get_mut(number) {
            *word = (index as u32) << 16 | u32::from(old.0);
        }
    }

    pub(super) fn end(&mut self, changes: usize) {
        self.0[Summary::WORDS] = changes as u32;
    }

    pub(super) fn restore(&self, side: &mut Side) {
        side.summary.0.copy_from_slice(&self.0[..Summary::WORDS]);
        for &word in self.0[Summary::WORDS + 1..].iter().take(self.0[Summary::WORDS] as usize) {
            side.set_cross((word >> 16) as usize, Cross(word as u16));
        }
    }
}
