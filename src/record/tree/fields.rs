//! Reading the properties of a node.

use super::{Node, Tree};
use crate::record::charset::Declared;
use crate::record::property::utf16_as_utf8;
use crate::record::sgf::name::{Tag, letters};
use crate::record::sgf::scanner::Scanner;
use crate::record::source::Source;
use crate::record::{Field, Value};
use crate::{Move, Player, PointSet, Size};

/// Among the edits, the value of a property that has been removed. No text in UTF-8 has this byte.
pub(super) const REMOVED: &[u8] = &[0xff];

/// The values of a node with their tags: those of the file that no edit replaces, and then the edits.
#[derive(Clone, Debug)]
pub(super) struct Values<'t> {
    /// It has the name of the latest value.
    pub(super) scanner: Scanner<'t>,
    /// The edits, until the scanner goes on to them.
    edits: &'t [u8],
    pub(super) is_edited: bool,
    is_replaced: bool,
}

pub(super) fn scan(edits: &[u8]) -> Scanner<'_> {
    Scanner::in_node(Source::of(edits), Declared::NOTHING)
}

/// Reads on to the first value of the property `name`, and returns whether there is one.
pub(super) fn find(scanner: &mut Scanner<'_>, name: Source<'_>) -> bool {
    while scanner.next().is_some() {
        if letters(scanner.name).eq(letters(name)) {
            return true;
        }
    }
    false
}

impl<'t> Iterator for Values<'t> {
    type Item = (Tag, Value<'t>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let name = self.scanner.name.place();
            let Some((tag, value)) = self.scanner.next() else {
                if self.edits.is_empty() {
                    return None;
                }
                (self.scanner, self.is_edited) = (scan(core::mem::take(&mut self.edits)), true);
                continue;
            };
            if self.is_edited {
                self.is_replaced = value.raw.bytes == REMOVED;
            } else if !self.edits.is_empty() && self.scanner.name.place() != name {
                self.is_replaced = find(&mut scan(self.edits), self.scanner.name);
            }
            if !self.is_replaced {
                return Some((tag, value));
            }
        }
    }
}

/// The iterator that [`Tree::fields`] returns.
#[derive(Clone, Debug)]
pub struct Fields<'t>(Values<'t>);

impl<'t> Iterator for Fields<'t> {
    type Item = Field<'t>;

    fn next(&mut self) -> Option<Field<'t>> {
        let (_, value) = self.0.next()?;
        Some(Field::new(self.0.scanner.name, value))
    }
}

impl<M: AsRef<[u8]>> Tree<'_, M> {
    /// Every value of every property of `node`, in the order of the file. What has been set comes last.
    pub fn fields(&self, node: Node) -> Fields<'_> {
        Fields(self.tagged(node))
    }

    /// The values of the property `name`, which is in capitals.
    pub fn values<'t>(&'t self, node: Node, name: &str) -> impl Iterator<Item = Value<'t>> {
        self.fields(node).filter(move |field| field.name() == name).map(|field| field.value())
    }

    /// The first of the [`values`](Self::values), which for most properties is the only one.
    pub fn value(&self, node: Node, name: &str) -> Option<Value<'_>> {
        self.values(node, name).next()
    }

    /// The points of a list such as `AB` or `TR`. It is empty if the node has no such property, and `None` if
    /// a value is not [`Value::points`].
    pub fn points(&self, node: Node, name: &str) -> Option<PointSet> {
        self.values(node, name).try_fold(PointSet::EMPTY, |all, value| Some(all | value.points()?))
    }

    /// The move of `node`, if it has one that can be read.
    pub fn move_at(&self, node: Node) -> Option<(Player, Move)> {
        let size = || {
            self.value(Node::ROOT, "SZ").and_then(|size| Size::parse(size.word())).unwrap_or(Size::square(19))
        };
        self.tagged(node).find_map(|(tag, value)| Some((tag.mover()?, value.as_move(&size)?)))
    }

    /// The first child of `parent` in which either player makes the move `mv`.
    pub fn find_move(&self, parent: Node, mv: Move) -> Option<Node> {
        self.children(parent).find(|&child| self.move_at(child).is_some_and(|(_, played)| played == mv))
    }

    /// The name of the character set that the root declares, such as `Shift_JIS`. It is `UTF-8` for a file in
    /// UTF-16, whose text is handed over as that. Text that has been set is always UTF-8.
    pub fn charset(&self) -> Option<Value<'_>> {
        utf16_as_utf8(self.file.text).or_else(|| self.value(Node::ROOT, "CA"))
    }

    #[inline(never)]
    pub(super) fn tagged(&self, node: Node) -> Values<'_> {
        let edits = if self.contains(node) { self.edits(node) } else { &[] };
        Values { scanner: self.scan_file(node), edits, is_edited: false, is_replaced: false }
    }

    pub(super) fn scan_file(&self, node: Node) -> Scanner<'_> {
        Scanner::in_node(self.text_of(node).unwrap_or(Source::EMPTY), self.file.declared)
    }
}
