//! Finding the games of an SGF file, and indexing one.

use super::links::{Link, MOST_BYTES, NODE_BYTES};
use super::{File, Ledger, Node, Tree, TreeError};
use crate::record::location::Landmark;
use crate::record::sgf::scanner::{Scanner, Token};
use crate::record::sgf::shape::Shape;
use crate::record::source::Source;
use crate::record::{Problem, ReadError};

/// The games of an SGF file, each ready to become a [`Tree`].
///
/// A game that is not well formed, in any variation, gives an error, and the next one follows. A file with
/// no game gives one error. No rules are asked, so it links no game.
pub fn outlines(bytes: &[u8]) -> Outlines<'_> {
    let rest = Source::of_file(bytes);
    Outlines { rest, landmark: Landmark::top_of(rest), is_first: true }
}

/// The iterator that [`outlines`] returns.
#[derive(Clone, Debug)]
pub struct Outlines<'a> {
    rest: Source<'a>,
    landmark: Landmark<'a>,
    is_first: bool,
}

impl<'a> Iterator for Outlines<'a> {
    type Item = Result<Outline<'a>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let is_first = core::mem::take(&mut self.is_first);
        let Some(shape) = Shape::take(&mut self.rest, &mut |_, _, _| ()) else {
            return is_first
                .then(|| Err(Problem::NoGame.anywhere().explain(&self.landmark, Problem::word_for_sgf)));
        };
        let Shape { text, declared, nodes, lines, is_closed, .. } = shape;
        self.landmark.move_to(text.place());
        let file = File { text: text.until(self.rest.place()), declared, landmark: self.landmark };
        Some(match shape.fault {
            Some((fault, _)) => Err(fault.explain(&self.landmark, Problem::word_for_sgf)),
            None => Ok(Outline { file, nodes, lines, is_closed }),
        })
    }
}

/// A game that has been measured, and not yet indexed.
#[derive(Clone, Copy, Debug)]
pub struct Outline<'a> {
    file: File<'a>,
    nodes: u32,
    lines: u32,
    is_closed: bool,
}

impl Outline<'_> {
    /// The nodes of its tree.
    pub const fn nodes(&self) -> u32 {
        self.nodes
    }

    /// Its lines of play, from the root to a leaf.
    pub const fn lines(&self) -> u32 {
        self.lines
    }

    /// Whether it has its last `)`. If not, the file may be cut short.
    pub const fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// The memory that its [`Tree`] needs before any edit.
    pub const fn bytes(&self) -> usize {
        (self.nodes as usize).saturating_mul(NODE_BYTES)
    }
}

impl<'a, M: AsRef<[u8]> + AsMut<[u8]>> Tree<'a, M> {
    /// Indexes a game in `memory`, which needs [`Outline::bytes`], and more for any edits.
    pub fn new(outline: &Outline<'a>, memory: M) -> Result<Tree<'a, M>, TreeError> {
        if outline.bytes().max(outline.file.text.bytes.len()) > MOST_BYTES {
            return Err(TreeError::TooLarge);
        }
        let mut tree = Tree { file: outline.file, ledger: Ledger::default(), memory };
        tree.reserve(outline.bytes())?;
        tree.index();
        Ok(tree)
    }

    /// In place of a stack, each node holds the number of `(` before it until they are closed. There are no
    /// edits yet, so it borrows their link.
    fn index(&mut self) {
        let mut scanner = Scanner::new(self.file.text, self.file.declared);
        let (top, mut latest, mut opened) = (self.file.text.place(), Node::ROOT, 0u32);
        loop {
            let before = scanner.rest.place();
            let start = match scanner.plain_move().map_or_else(|| Err(scanner.token()), Ok) {
                Ok(_) => before + 1,
                Err(Token::Node) => scanner.rest.place(),
                Err(Token::Open) => {
                    opened += 1;
                    continue;
                }
                Err(Token::Close | Token::Empty) => {
                    (latest, opened) = self.close(latest, opened);
                    continue;
                }
                Err(Token::Stray | Token::Unended | Token::End) => break,
            };
            latest = self.new_node(latest, (start - top) as u32);
            self.put(latest, Link::Edits, core::mem::take(&mut opened));
            scanner.by_ref().count();
        }
        while latest != Node::ROOT {
            (latest, _) = self.close(latest, 0);
        }
    }

    /// Takes a `)`. Returns the node that the next one follows, and the number of `(` since that.
    fn close(&mut self, mut latest: Node, mut opened: u32) -> (Node, u32) {
        while opened == 0 && latest != Node::ROOT {
            opened = self.get(latest, Link::Edits);
            self.put(latest, Link::Edits, 0);
            latest = self.up(latest);
        }
        (latest, opened.saturating_sub(1))
    }
}
