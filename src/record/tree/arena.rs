//! The edits at the back of a tree's memory.
//!
//! Each edited node has one block of SGF in UTF-8, whose properties replace the file's of the same name.
//! A further edit writes a new block, and the old ones are cleared away when the room runs out.
//!
//! ```text
//! | nodes | room | text, node, length | text, node, length |
//! ```

use core::cell::Cell;
use core::ops::Range;

use super::links::{Link, NODE_BYTES};
use super::{Node, Tree, TreeError};
use crate::record::Buffer;

/// The two numbers after the text of a block.
pub(super) const TRAILER: usize = 8;

impl<M: AsRef<[u8]>> Tree<'_, M> {
    /// The text of the edits of `node`.
    pub(super) fn edits(&self, node: Node) -> &[u8] {
        self.bytes().get(self.block_of(node)).unwrap_or_default()
    }

    fn block_of(&self, node: Node) -> Range<usize> {
        match self.get(node, Link::Edits) as usize {
            0 => 0..0,
            from_back => self.block_before(self.bytes().len().wrapping_sub(from_back)),
        }
    }

    fn block_before(&self, trailer: usize) -> Range<usize> {
        trailer.wrapping_sub(self.number_at(trailer.wrapping_add(4)) as usize)..trailer
    }
}

impl<M: AsRef<[u8]> + AsMut<[u8]>> Tree<'_, M> {
    /// Makes room for `bytes` between the nodes and the edits.
    pub(super) fn reserve(&mut self, bytes: usize) -> Result<(), TreeError> {
        let taken = self.ledger.slots as usize * NODE_BYTES + self.ledger.arena;
        let needed = (taken - self.ledger.outdated).saturating_add(bytes);
        if needed > self.bytes().len() {
            return Err(TreeError::Full { needed });
        }
        if taken + bytes > self.bytes().len() {
            self.compact();
        }
        Ok(())
    }

    /// Replaces the block of `node` with the `len` bytes that `fill` makes from its old text.
    pub(super) fn rewrite(
        &mut self,
        node: Node,
        len: usize,
        fill: &dyn Fn(&[u8], &mut Buffer<'_>),
    ) -> Result<(), TreeError> {
        if len == 0 {
            self.forget_edits(node);
            return Ok(());
        }
        self.reserve(len.saturating_add(TRAILER))?;
        let (old, end) = (self.block_of(node), self.bytes().len().wrapping_sub(self.ledger.arena));
        if let Some((room, arena)) = self.bytes_mut().split_at_mut_checked(end)
            && let Some(block) = room.get_mut(end.wrapping_sub(len + TRAILER)..)
            && let Some((text, trailer)) = block.split_last_chunk_mut::<TRAILER>()
        {
            let old = arena.get(old.start.wrapping_sub(end)..old.end.wrapping_sub(end));
            fill(old.unwrap_or_default(), &mut Buffer::new(text));
            *trailer = (u64::from(node.0) | (len as u64) << 32).to_le_bytes();
        }
        self.forget_edits(node);
        self.put(node, Link::Edits, (self.ledger.arena + TRAILER) as u32);
        self.ledger.arena += len + TRAILER;
        Ok(())
    }

    pub(super) fn forget_edits(&mut self, node: Node) {
        if self.get(node, Link::Edits) != 0 {
            self.ledger.outdated += self.block_of(node).len() + TRAILER;
            self.put(node, Link::Edits, 0);
        }
    }

    /// Moves the blocks that are still in use to the back.
    fn compact(&mut self) {
        let (back, mut seen, mut kept) = (self.bytes().len(), 0, 0);
        while seen < self.ledger.arena {
            let text = self.block_before(back.wrapping_sub(seen + TRAILER));
            let (node, len) = (Node(self.number_at(text.end)), text.len() + TRAILER);
            if self.get(node, Link::Edits) as usize == seen + TRAILER {
                // The block moves from the start of this part to its end. `copy_within` would link a kilobyte.
                let part = self.bytes_mut().get_mut(text.start..back.wrapping_sub(kept)).unwrap_or_default();
                let cells = Cell::from_mut(part).as_slice_of_cells();
                cells
                    .iter()
                    .take(len)
                    .rev()
                    .zip(cells.iter().rev())
                    .for_each(|(from, to)| to.set(from.get()));
                self.put(node, Link::Edits, (kept + TRAILER) as u32);
                kept += len;
            }
            seen += len;
        }
        (self.ledger.arena, self.ledger.outdated) = (kept, 0);
    }
}
