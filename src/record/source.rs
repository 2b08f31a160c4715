//! A cursor over text in UTF-16 or in any encoding that extends ASCII.

use super::Location;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Bytes,
    Utf16Le,
    Utf16Be,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Source<'a> {
    rest: &'a [u8],
    encoding: Encoding,
    location: Location,
}

/// A word or a short value. What does not fit is cut off, which leaves nothing that can be parsed.
pub(super) type Word = heapless::Vec<u8, 64, u8>;

impl<'a> Source<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Source<'a> {
        let (encoding, rest) = match bytes {
            [0xef, 0xbb, 0xbf, rest @ ..] => (Encoding::Bytes, rest),
            [0xff, 0xfe, rest @ ..] => (Encoding::Utf16Le, rest),
            [0xfe, 0xff, rest @ ..] => (Encoding::Utf16Be, rest),
            [1..=255, 0, 1..=255, 0, ..] => (Encoding::Utf16Le, bytes),
            [0, 1..=255, 0, 1..=255, ..] => (Encoding::Utf16Be, bytes),
            _ => (Encoding::Bytes, bytes),
        };
        Source { rest, encoding, location: Location { line: 1, column: 1 } }
    }

    pub(super) fn location(&self) -> Location {
        self.location
    }

    pub(super) fn is_utf16(&self) -> bool {
        self.encoding != Encoding::Bytes
    }

    /// The text from here up to where `end` stands.
    pub(super) fn until(self, end: &Source<'a>) -> Source<'a> {
        let rest = self.rest.get(..self.rest.len().saturating_sub(end.rest.len())).unwrap_or_default();
        Source { rest, ..self }
    }

    /// The next byte, or the next 16 bits of UTF-16.
    pub(super) fn peek(&self) -> Option<u16> {
        match (self.encoding, self.rest) {
            (Encoding::Bytes, &[byte, ..]) => Some(byte.into()),
            (Encoding::Utf16Le, &[low, high, ..]) | (Encoding::Utf16Be, &[high, low, ..]) => {
                Some(u16::from_le_bytes([low, high]))
            }
            _ => None,
        }
    }

    /// The next unit if it is ASCII, and 0x80 for any other.
    pub(super) fn peek_ascii(&self) -> Option<u8> {
        self.peek().map(|unit| unit.min(0x80) as u8)
    }

    pub(super) fn pass_over(&mut self, skip: impl Fn(u8) -> bool) {
        while self.peek_ascii().is_some_and(&skip) {
            self.next();
        }
    }

    /// The next character. A byte that is no part of UTF-8 is taken as Latin-1.
    pub(super) fn next_char(&mut self) -> Option<char> {
        if self.is_utf16() {
            let character = char::decode_utf16(*self).next()?.unwrap_or(char::REPLACEMENT_CHARACTER);
            self.nth(character.len_utf16() - 1);
            return Some(character);
        }
        let head = self.rest.get(..4).unwrap_or(self.rest);
        let first = self.next()? as u8;
        if first.is_ascii() {
            return Some(first.into());
        }
        let decoded = head.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
        for _ in 1..decoded.map_or(1, char::len_utf8) {
            self.next();
        }
        decoded.or(Some(first.into()))
    }

    /// The next line without its end, which is LF, CR or both.
    pub(super) fn next_line(&mut self) -> Option<Source<'a>> {
        self.peek()?;
        let start = *self;
        self.pass_over(|byte| byte != b'\n' && byte != b'\r');
        let line = start.until(self);
        if self.next() == Some(b'\r'.into()) && self.peek_ascii() == Some(b'\n') {
            self.next();
        }
        Some(line)
    }
}

impl Iterator for Source<'_> {
    type Item = u16;

    fn next(&mut self) -> Option<u16> {
        let unit = self.peek()?;
        self.rest = self.rest.get(1 + usize::from(self.is_utf16())..).unwrap_or_default();
        if unit == b'\n'.into() || unit == b'\r'.into() && self.peek_ascii() != Some(b'\n') {
            self.location = Location { line: self.location.line.saturating_add(1), column: 1 };
        } else if self.is_utf16() || unit & 0xc0 != 0x80 {
            self.location.column = self.location.column.saturating_add(1);
        }
        Some(unit)
    }
}

/// What a typed character stands for: keyboards and word processors have many spaces, dashes and
/// widths. Invisible ones give `None`.
pub(super) fn plain(character: char) -> Option<char> {
    Some(match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\0' | '\u{1a}' => return None,
        '\u{d7}' => 'x',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '"'
        | '\u{201c}'
        | '\u{201d}'
        | '\t'..='\r'
        | '\u{a0}'
        | '\u{2000}'..='\u{200a}'
        | '\u{202f}'
        | '\u{3000}' => ' ',
        other => other,
    })
}

/// The [`plain`] characters of `source`, as far as they fit.
pub(super) fn plain_word(mut source: Source<'_>) -> Word {
    let mut word = Word::new();
    while let Some(character) = source.next_char() {
        match plain(character) {
            // Runs of spaces do not use up the room.
            Some(' ') if word.last().is_none_or(|&last| last == b' ') => {}
            Some(character) => push_char(&mut word, character),
            None => {}
        }
    }
    word
}

pub(super) fn push_char(word: &mut Word, character: char) {
    if word.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()).is_err()
        && let Some(last) = word.last_mut()
    {
        *last = b'~';
    }
}
