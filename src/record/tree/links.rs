//! The nodes at the front of a tree's memory, which need no alignment.

use super::{Node, Tree};

/// The numbers that a node consists of. The root is nobody's child or sibling, so 0 links to nothing.
#[derive(Clone, Copy)]
pub(super) enum Link {
    Parent,
    Child,
    Next,
    /// That of a first child is the last, so a variation is added in one step. In a vacant place it is the
    /// next such place.
    Previous,
    /// [`UNUSED`] in a vacant place.
    Depth,
    /// The offset of its properties in the game's text, or [`UNUSED`] if it was added.
    Start,
    /// How far from the back of the memory the text of its edits ends, or 0 if it has none.
    Edits,
}

pub(super) const NODE_BYTES: usize = 4 * (Link::Edits as usize + 1);

pub(super) const UNUSED: u32 = u32::MAX;

/// The most that a tree uses of its memory, and the longest game. Every offset then fits in 32 bits.
pub(super) const MOST_BYTES: usize = i32::MAX as usize;

fn offset(node: Node, link: Link) -> usize {
    (node.0 as usize).wrapping_mul(NODE_BYTES).wrapping_add(4 * link as usize)
}

impl<M: AsRef<[u8]>> Tree<'_, M> {
    pub(super) fn bytes(&self) -> &[u8] {
        let bytes = self.memory.as_ref();
        bytes.get(..MOST_BYTES).unwrap_or(bytes)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn number_at(&self, offset: usize) -> u32 {
        self.bytes().get(offset..).and_then(<[u8]>::first_chunk).map_or(0, |&bytes| u32::from_le_bytes(bytes))
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn get(&self, node: Node, link: Link) -> u32 {
        self.number_at(offset(node, link))
    }

    pub(super) fn follow(&self, node: Node, link: Link) -> Option<Node> {
        Some(Node(self.get(node, link))).filter(|&node| node != Node::ROOT)
    }

    /// The parent, which for the root is the root.
    pub(super) fn up(&self, node: Node) -> Node {
        Node(self.get(node, Link::Parent))
    }

    /// The next node in the order of the file, among those below `top`.
    pub(super) fn following_below(&self, mut node: Node, top: Node) -> Option<Node> {
        let mut next = self.follow(node, Link::Child);
        while next.is_none() && node != top {
            (next, node) = (self.follow(node, Link::Next), self.up(node));
        }
        next
    }
}

impl<M: AsRef<[u8]> + AsMut<[u8]>> Tree<'_, M> {
    pub(super) fn bytes_mut(&mut self) -> &mut [u8] {
        let bytes = self.memory.as_mut();
        bytes.split_at_mut(bytes.len().min(MOST_BYTES)).0
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn put(&mut self, node: Node, link: Link, number: u32) {
        if let Some(bytes) = self.bytes_mut().get_mut(offset(node, link)..).and_then(<[u8]>::first_chunk_mut)
        {
            *bytes = number.to_le_bytes();
        }
    }

    /// Makes the root, or else the last child of `parent`. There must be room for it.
    pub(super) fn new_node(&mut self, parent: Node, start: u32) -> Node {
        let mut node = Node(self.ledger.vacant);
        if node == Node::ROOT {
            node = Node(self.ledger.slots);
            self.ledger.slots += 1;
        } else {
            self.ledger.vacant = self.get(node, Link::Previous);
        }
        self.ledger.nodes += 1;
        for link in [Link::Child, Link::Next, Link::Previous, Link::Depth, Link::Edits] {
            self.put(node, link, 0);
        }
        self.put(node, Link::Parent, parent.0);
        self.put(node, Link::Start, start);
        if node != Node::ROOT {
            self.put(node, Link::Depth, self.get(parent, Link::Depth).wrapping_add(1));
            self.link(node, false);
        }
        node
    }

    /// Makes `node` the first or the last child of its parent.
    pub(super) fn link(&mut self, node: Node, as_first: bool) {
        let parent = self.up(node);
        let first = self.follow(parent, Link::Child);
        let last = first.map_or(node.0, |first| self.get(first, Link::Previous));
        self.put(first.unwrap_or(node), Link::Previous, node.0);
        self.put(node, Link::Previous, last);
        self.put(node, Link::Next, first.filter(|_| as_first).map_or(0, |first| first.0));
        if as_first || first.is_none() {
            self.put(parent, Link::Child, node.0);
        } else {
            self.put(Node(last), Link::Next, node.0);
        }
    }

    /// Takes `node` from among the children of its parent.
    pub(super) fn unlink(&mut self, node: Node) {
        let (parent, previous, next) =
            (self.up(node), self.get(node, Link::Previous), self.get(node, Link::Next));
        let first = Node(self.get(parent, Link::Child));
        if first == node {
            self.put(parent, Link::Child, next);
        } else {
            self.put(Node(previous), Link::Next, next);
        }
        self.put(self.follow(node, Link::Next).unwrap_or(first), Link::Previous, previous);
    }

    /// Leaves the place of `node` to a later one. Its links still lead on to the nodes below it.
    pub(super) fn vacate(&mut self, node: Node) {
        self.put(node, Link::Depth, UNUSED);
        self.put(node, Link::Previous, self.ledger.vacant);
        (self.ledger.vacant, self.ledger.nodes) = (node.0, self.ledger.nodes - 1);
    }
}
