//! The one scanner of SGF. It knows bytes and places, and leaves lines and columns to the error.

use super::Value;
use super::brackets::read_value;
use super::name::Tag;
use super::syntax::{is_blank, starts_property};
use crate::record::charset::Declared;
use crate::record::source::Source;
use crate::{Player, Point};

/// What comes between the values.
pub(in crate::record) enum Token {
    Open,
    Close,
    /// A `)` with no node since its `(`. It ends no line.
    Empty,
    /// A `;`, or a property where that is missing.
    Node,
    /// Text outside a property, which the scanner then has as its `name`.
    Stray,
    /// A value with no end, whose place the scanner then has as its `name`.
    Unended,
    End,
}

/// As an iterator it gives the values of the node that it is in. [`token`](Self::token) then leads on.
#[derive(Clone, Debug)]
pub(in crate::record) struct Scanner<'a> {
    pub(in crate::record) rest: Source<'a>,
    pub(in crate::record) declared: Declared,
    /// The name of the latest value, as the file spells it.
    pub(in crate::record) name: Source<'a>,
    /// The property that a further value would belong to.
    tag: Option<Tag>,
    in_node: bool,
    /// The `(` since the latest node.
    opened: u32,
}

impl<'a> Scanner<'a> {
    /// Starts before a `(` or a node.
    pub(in crate::record) fn new(rest: Source<'a>, declared: Declared) -> Scanner<'a> {
        Scanner { rest, declared, name: Source::EMPTY, tag: None, in_node: false, opened: 0 }
    }

    /// Starts at the first property of a node.
    pub(in crate::record) fn in_node(rest: Source<'a>, declared: Declared) -> Scanner<'a> {
        Scanner { in_node: true, ..Scanner::new(rest, declared) }
    }

    /// Takes a node that is nothing but a stone, as most of a file is, and gives the text of its point too.
    #[inline(always)]
    pub(in crate::record) fn plain_move(&mut self) -> Option<(Player, Point, Source<'a>)> {
        // A microcontroller would rather have the flash.
        if cfg!(target_os = "none") {
            return None;
        }
        let [b';', colour, b'[', x, y, b']', rest @ ..] = self.rest.bytes else { return None };
        let (point, rest) = (Point::new(x.wrapping_sub(b'a'), y.wrapping_sub(b'a')), rest.trim_ascii_start());
        let is_move = (*colour == b'B') | (*colour == b'W');
        // From `t` on it may be a pass.
        if !(is_move & (point.x < 19) & (point.y < 19) & !self.rest.is_utf16())
            || !matches!(rest, [b';' | b'(' | b')', ..])
        {
            return None;
        }
        let text = self.rest.without(3).until(self.rest.place() + 5);
        (self.rest.bytes, self.opened) = (rest, 0);
        Some((if *colour == b'B' { Player::Black } else { Player::White }, point, text))
    }

    /// The next token, once the values of the node have been taken.
    pub(in crate::record) fn token(&mut self) -> Token {
        self.rest.pass_over(is_blank);
        let (token, opened) = match self.rest.peek_ascii() {
            None => return Token::End,
            Some(b';') => (Token::Node, 0),
            Some(b'(') => (Token::Open, self.opened.saturating_add(1)),
            Some(b')') if self.opened > 0 => (Token::Empty, self.opened - 1),
            Some(b')') => (Token::Close, 0),
            Some(_) => return self.unexpected(),
        };
        self.rest.next();
        (self.tag, self.in_node, self.opened) = (None, matches!(token, Token::Node), opened);
        token
    }

    #[cold]
    fn unexpected(&mut self) -> Token {
        let start = self.rest;
        if !self.in_node && starts_property(start) {
            (self.in_node, self.opened) = (true, 0);
            return Token::Node;
        }
        // The iterator stops before a value only if that has no end.
        if starts_property(start) || self.tag.is_some() && start.peek_ascii() == Some(b'[') {
            (self.rest, self.name) = (start.without(usize::MAX), start.emptied());
            return Token::Unended;
        }
        if self.rest.pass_over(|byte| byte.is_ascii_alphanumeric()).is_empty() {
            self.rest.next();
        }
        self.name = start.until(self.rest.place());
        Token::Stray
    }

    /// The values from here to the end of the main line, which takes the first branch of every fork and so
    /// ends at the first `)`.
    pub(in crate::record) fn main_line(mut self) -> impl Iterator<Item = (Tag, Value<'a>)> + Clone {
        core::iter::from_fn(move || {
            loop {
                if let value @ Some(_) = self.next() {
                    return value;
                }
                self.next_node()?;
            }
        })
    }

    /// Goes into the next node of the main line, once the values of this one have been taken.
    pub(in crate::record) fn next_node(&mut self) -> Option<()> {
        loop {
            match self.token() {
                Token::Node => return Some(()),
                Token::Open | Token::Empty => {}
                _ => {
                    self.rest = self.rest.without(usize::MAX);
                    return None;
                }
            }
        }
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = (Tag, Value<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        self.rest.pass_over(is_blank);
        let (mut rest, mut name, mut tag) = (self.rest, self.name, self.tag);
        if rest.peek_ascii().filter(|_| self.in_node)?.is_ascii_alphabetic() {
            name = rest.pass_over(|byte| byte.is_ascii_alphanumeric());
            tag = Some(Tag::of(name));
            rest.pass_over(is_blank);
        }
        let tag = tag.filter(|_| rest.next() == Some(b'['.into()))?;
        let charset = self.declared.at(rest);
        let raw = read_value(&mut rest, charset)?;
        if tag == Tag::Charset {
            self.declared.note(raw);
        }
        (self.rest, self.name, self.tag) = (rest, name, Some(tag));
        Some((tag, Value { raw, charset: Some(charset) }))
    }
}
