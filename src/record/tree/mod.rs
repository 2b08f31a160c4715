//! An SGF game with all its variations: an index in the caller's memory, over the file's bytes.

mod arena;
mod cursor;
mod edit;
mod error;
mod fields;
mod links;
mod outline;
mod write;

pub use cursor::Cursor;
pub use error::{Obstacle, TreeError, VisitError};
pub use fields::Fields;
pub use outline::{Outline, Outlines, outlines};

use core::fmt;

use links::{Link, NODE_BYTES, UNUSED};

use super::Location;
use super::charset::Declared;
use super::location::Landmark;
use super::source::Source;

/// Names a node of a [`Tree`] until that is removed. A node that is added later may get the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Node(pub u32);

impl Node {
    /// The first node of every tree.
    pub const ROOT: Node = Node(0);
}

/// One SGF game with all its variations and properties, of any game and any size of board.
///
/// It borrows the file and copies none of it. `M` is its memory, such as an array, a `&mut [u8]` or a `Vec`.
/// What the index leaves of that takes the edits. For a node that it does not have, a tree has no answer.
///
/// ```
/// use gridstone::record::{Node, Tree, outlines};
///
/// let outline = outlines(b"(;SZ[9];B[ee](;W[cc])(;W[gc]C[Better]))").next().unwrap()?;
/// let mut tree = Tree::new(&outline, vec![0; outline.bytes() + 100])?;
/// let better = tree.lines().nth(1).unwrap();
/// assert!(tree.value(better, "C").unwrap().text().eq(*b"Better"));
///
/// tree.make_main(better)?;
/// tree.set(Node::ROOT, "EV", ["Club night"])?;
/// let mut sgf = Vec::<u8>::new();
/// tree.write(&mut |bytes| sgf.extend(bytes))?;
/// assert_eq!(sgf, b"(;SZ[9]EV[Club night]\n;B[ee]\n(;W[gc]C[Better])\n(;W[cc]))\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Tree<'a, M> {
    file: File<'a>,
    ledger: Ledger,
    /// The nodes fill it from the front, and the edits from the back.
    memory: M,
}

#[derive(Clone, Copy, Debug)]
struct File<'a> {
    /// The game, from after its `(`.
    text: Source<'a>,
    declared: Declared,
    landmark: Landmark<'a>,
}

/// What a tree has done with its memory.
#[derive(Clone, Copy, Debug, Default)]
struct Ledger {
    nodes: u32,
    /// The places for nodes at the front, with those that removed nodes have left.
    slots: u32,
    /// The first of the places that have been left, or 0.
    vacant: u32,
    /// The bytes of edits at the back, and those of them that later edits have replaced.
    arena: usize,
    outdated: usize,
    /// Counts the edits that can change the game at a node, after which a cursor starts again.
    revision: u32,
}

impl<'a, M: AsRef<[u8]>> Tree<'a, M> {
    /// How many nodes it has.
    pub const fn node_count(&self) -> u32 {
        self.ledger.nodes
    }

    /// Whether it has `node`.
    pub fn contains(&self, node: Node) -> bool {
        node.0 < self.ledger.slots && self.get(node, Link::Depth) != UNUSED
    }

    /// How many nodes lie above `node`.
    pub fn depth(&self, node: Node) -> Option<u32> {
        self.contains(node).then(|| self.get(node, Link::Depth))
    }

    /// The node before `node`.
    pub fn parent(&self, node: Node) -> Option<Node> {
        (self.contains(node) && node != Node::ROOT).then(|| self.up(node))
    }

    /// The main continuation after `node`.
    pub fn first_child(&self, node: Node) -> Option<Node> {
        self.follow(node, Link::Child).filter(|_| self.contains(node))
    }

    /// The next variation in place of `node`.
    pub fn next_sibling(&self, node: Node) -> Option<Node> {
        self.follow(node, Link::Next).filter(|_| self.contains(node))
    }

    /// The variation before `node`.
    pub fn previous_sibling(&self, node: Node) -> Option<Node> {
        self.follow(node, Link::Previous).filter(|&previous| self.next_sibling(previous) == Some(node))
    }

    /// The continuations after `node`, the main one first.
    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        core::iter::successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    /// The node that a file has after `node`: its child, or else the start of the next variation.
    pub fn following(&self, node: Node) -> Option<Node> {
        self.contains(node).then(|| self.following_below(node, Node::ROOT))?
    }

    /// Every node, in the order of the file.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        core::iter::successors(Some(Node::ROOT), |&node| self.following_below(node, Node::ROOT))
    }

    /// The last node of each line of play, in the order of the file. The main line is the first.
    pub fn lines(&self) -> impl Iterator<Item = Node> {
        self.nodes().filter(|&node| self.follow(node, Link::Child).is_none())
    }

    /// Where the file has `node`, unless that was added. It counts the lines from the start of the game.
    pub fn location(&self, node: Node) -> Option<Location> {
        Some(self.file.landmark.locate(self.text_of(node)?.place()))
    }

    /// The same tree in other memory, which gives a full tree more room. Nodes and cursors stay valid.
    pub fn copy_to<N: AsRef<[u8]> + AsMut<[u8]>>(&self, memory: N) -> Result<Tree<'a, N>, TreeError> {
        let mut copy = Tree { file: self.file, ledger: self.ledger, memory };
        let (front, back) = (self.ledger.slots as usize * NODE_BYTES, self.ledger.arena);
        if copy.bytes().len() < front + back {
            return Err(TreeError::Full { needed: front + back });
        }
        copy.bytes_mut().iter_mut().zip(self.bytes()).take(front).for_each(|(to, from)| *to = *from);
        let backs = copy.bytes_mut().iter_mut().rev().zip(self.bytes().iter().rev());
        backs.take(back).for_each(|(to, from)| *to = *from);
        Ok(copy)
    }

    /// The file from the first property of `node` on.
    fn text_of(&self, node: Node) -> Option<Source<'a>> {
        let start = self.get(node, Link::Start);
        (self.contains(node) && start != UNUSED).then(|| self.file.text.without(start as usize))
    }
}

impl<M> fmt::Debug for Tree<'_, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tree").field("nodes", &self.ledger.nodes).finish_non_exhaustive()
    }
}
