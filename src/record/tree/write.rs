//! Writing a tree as SGF.

use super::links::Link;
use super::{Node, Tree};
use crate::record::WriteError;
use crate::record::sgf::name::{Tag, letters};
use crate::record::source::Source;

const NODES_PER_LINE: u32 = 12;

type Sink<'s> = &'s mut dyn FnMut(&[u8]);

/// Hands its second argument the text that the bytes stand for, in one piece or in several.
type Decoder<'d> = &'d mut dyn FnMut(&[u8], &mut dyn FnMut(&str));

impl<M: AsRef<[u8]>> Tree<'_, M> {
    /// Hands `sink` the game as SGF, with every variation and every property.
    ///
    /// The file's text keeps its bytes, except that UTF-16 becomes UTF-8. Text that has been set is UTF-8. If
    /// that is not ASCII and the file has text in another character set, nothing is written, and
    /// [`write_utf8`](Self::write_utf8) is the way.
    pub fn write(&self, sink: &mut dyn FnMut(&[u8])) -> Result<(), WriteError> {
        let (mut needs_utf8, mut has_other) = (self.file.text.is_utf16(), false);
        if !needs_utf8 && self.ledger.arena > 0 {
            for node in self.nodes() {
                let mut values = self.tagged(node);
                while let Some((_, value)) = values.next() {
                    needs_utf8 |= values.is_edited && !value.raw.bytes.is_ascii();
                    has_other |= str::from_utf8(value.raw.bytes).is_err();
                }
            }
        }
        if needs_utf8 && has_other {
            return Err(WriteError::MixedCharsets);
        }
        self.write_nodes(&mut Writer { sink, decoder: None, declares_utf8: needs_utf8 });
        Ok(())
    }

    /// [`write`](Self::write) in UTF-8, whatever the file's character set.
    ///
    /// `decoder` gets the bytes of each of the file's values that is not ASCII, and a function to hand their
    /// text to. It should decode by [`charset`](Self::charset), and leave backslashes as they are.
    ///
    /// ```
    /// # use gridstone::record::*;
    /// let outline = outlines(b"(;CA[ISO-8859-1]PB[Ren\xe9])").next().unwrap()?;
    /// let mut latin_1 = |bytes: &[u8], take: &mut dyn FnMut(&str)| {
    ///     take(&bytes.iter().map(|&byte| char::from(byte)).collect::<String>())
    /// };
    /// let mut sgf = Vec::<u8>::new();
    /// Tree::new(&outline, [0; 32])?.write_utf8(&mut latin_1, &mut |bytes| sgf.extend(bytes));
    /// assert_eq!(sgf, "(;CA[UTF-8]PB[René])\n".as_bytes());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_utf8(&self, decoder: Decoder<'_>, sink: &mut dyn FnMut(&[u8])) {
        self.write_nodes(&mut Writer { sink, decoder: Some(decoder), declares_utf8: true });
    }

    fn write_nodes(&self, writer: &mut Writer<'_, '_>) {
        let starts_variation = |node| self.get(node, Link::Previous) != node.0;
        let mut next = Some(Node::ROOT);
        while let Some(mut node) = next {
            (writer.sink)(match self.get(node, Link::Depth) {
                0 => b"(;",
                _ if starts_variation(node) => b"\n(;",
                depth if depth % NODES_PER_LINE == 1 => b"\n;",
                _ => b";",
            });
            self.write_properties(node, writer);
            next = self.follow(node, Link::Child);
            while next.is_none() && node != Node::ROOT {
                (writer.sink)(if starts_variation(node) { b")" } else { b"" });
                (next, node) = (self.follow(node, Link::Next), self.up(node));
            }
        }
        (writer.sink)(b")\n");
    }

    fn write_properties(&self, node: Node, writer: &mut Writer<'_, '_>) {
        if writer.declares_utf8
            && node == Node::ROOT
            && !self.tagged(node).any(|(tag, _)| tag == Tag::Charset)
        {
            (writer.sink)(b"CA[UTF-8]");
        }
        let (mut values, mut latest) = (self.tagged(node), Source::EMPTY);
        while let Some((tag, value)) = values.next() {
            let name = values.scanner.name;
            if name.place() != latest.place() && !letters(name).eq(letters(latest)) {
                // A name cannot start with a digit, as that of `a1B` would.
                letters(name).skip_while(u8::is_ascii_digit).for_each(|letter| (writer.sink)(&[letter]));
            }
            latest = name;
            let is_outdated = writer.declares_utf8 && tag == Tag::Charset;
            writer.value(if is_outdated { Source::of(b"UTF-8") } else { value.raw }, values.is_edited);
        }
    }
}

struct Writer<'s, 'd> {
    sink: Sink<'s>,
    decoder: Option<Decoder<'d>>,
    declares_utf8: bool,
}

impl Writer<'_, '_> {
    fn value(&mut self, mut raw: Source<'_>, is_edited: bool) {
        (self.sink)(b"[");
        let mut escaper = Escaper { sink: self.sink, has_backslash: false };
        match &mut self.decoder {
            _ if raw.is_utf16() => {
                while let Some(character) = raw.next_char() {
                    escaper.take(character.encode_utf8(&mut [0; 4]).as_bytes());
                }
            }
            Some(decoder) if !is_edited && !raw.bytes.is_ascii() => {
                decoder(raw.bytes, &mut |text| escaper.take(text.as_bytes()));
            }
            _ if str::from_utf8(raw.bytes).is_ok() => escaper.take(raw.bytes),
            // A bracket or a backslash may be half of a character here.
            _ => (self.sink)(raw.bytes),
        }
        (self.sink)(b"]");
    }
}

/// Passes on UTF-8 with its escapes, and mends them: a bare `]` gets its backslash, and a last backslash that
/// escapes nothing is dropped. So a value stays one value, whatever a decoder makes of it.
struct Escaper<'s> {
    sink: Sink<'s>,
    has_backslash: bool,
}

impl Escaper<'_> {
    fn take(&mut self, text: &[u8]) {
        if !self.has_backslash && !text.iter().any(|byte| matches!(byte, b'\\' | b']')) {
            return (self.sink)(text);
        }
        for &byte in text {
            match (core::mem::take(&mut self.has_backslash), byte) {
                (false, b'\\') => self.has_backslash = true,
                (true, _) | (false, b']') => (self.sink)(&[b'\\', byte]),
                (false, _) => (self.sink)(&[byte]),
            }
        }
    }
}
