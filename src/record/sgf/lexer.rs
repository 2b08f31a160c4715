//! The tokens of SGF.

use super::syntax::is_blank;
use super::value::{Charset, Value};
use crate::record::Location;
use crate::record::source::Source;

/// A property's name: its capitals. Longer names than this are cut, and are none that we know.
pub(super) type PropertyName = heapless::Vec<u8, 8, u8>;

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// One value of a property.
    Value(PropertyName, Value<'a>),
    /// Text that is none of these.
    Stray(Source<'a>),
    /// A value that the file ends in.
    OpenValue(Location),
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    pub(super) source: Source<'a>,
    /// The property that a further value would belong to.
    name: PropertyName,
    charset: Charset,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(source: Source<'a>) -> Lexer<'a> {
        Lexer { source, name: PropertyName::new(), charset: Charset::Unknown }
    }

    /// In old files only the capitals of `SiZe` count. A name with none was typed by hand.
    fn read_name(&mut self) {
        let (mut capitals, mut all) = (PropertyName::new(), PropertyName::new());
        while let Some(byte) = self.source.peek_ascii().filter(u8::is_ascii_alphanumeric) {
            let _ = all.push(byte.to_ascii_uppercase());
            if !byte.is_ascii_lowercase() {
                let _ = capitals.push(byte);
            }
            self.source.next();
        }
        self.name = if capitals.is_empty() { all } else { capitals };
        self.source.pass_over(is_blank);
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.source.pass_over(is_blank);
        let start = self.source;
        if self.source.peek_ascii()?.is_ascii_alphabetic() {
            self.read_name();
            if self.source.peek_ascii() != Some(b'[') {
                return Some(Token::Stray(start.until(&self.source)));
            }
        }
        let token = match self.source.next()? as u8 {
            b'[' if !self.name.is_empty() => {
                let Some(value) = Value::read(&mut self.source, self.charset) else {
                    return Some(Token::OpenValue(start.location()));
                };
                if self.name == b"CA" {
                    self.charset = Charset::named(&value.word());
                }
                return Some(Token::Value(self.name.clone(), value));
            }
            b'(' => Token::Open,
            b')' => Token::Close,
            b';' => Token::Node,
            _ => return Some(Token::Stray(start.until(&self.source))),
        };
        self.name.clear();
        Some(token)
    }
}
