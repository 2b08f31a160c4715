//! A slice of text in UTF-16 or in any encoding that extends ASCII, which shrinks as it is read.

use crate::grid::number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)] // With no padding, a small core copies a source as three words and without a call.
enum Encoding {
    Bytes,
    Utf16Le,
    Utf16Be,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Source<'a> {
    pub(super) bytes: &'a [u8],
    encoding: Encoding,
}

/// A word or a short value. What does not fit is cut off, which leaves nothing that can be parsed.
pub(super) type Word = heapless::Vec<u8, 64, u8>;

impl<'a> Source<'a> {
    pub(super) const EMPTY: Source<'a> = Source::of(b"");

    /// A whole file, which may be UTF-16.
    pub(super) fn of_file(file: &'a [u8]) -> Source<'a> {
        let (encoding, bytes) = match file {
            [0xef, 0xbb, 0xbf, rest @ ..] => (Encoding::Bytes, rest),
            [0xff, 0xfe, rest @ ..] => (Encoding::Utf16Le, rest),
            [0xfe, 0xff, rest @ ..] => (Encoding::Utf16Be, rest),
            [1..=255, 0, 1..=255, 0, ..] => (Encoding::Utf16Le, file),
            [0, 1..=255, 0, 1..=255, ..] => (Encoding::Utf16Be, file),
            _ => (Encoding::Bytes, file),
        };
        Source { bytes, encoding }
    }

    pub(super) const fn of(bytes: &'a [u8]) -> Source<'a> {
        Source { bytes, encoding: Encoding::Bytes }
    }

    pub(super) fn is_utf16(&self) -> bool {
        self.encoding != Encoding::Bytes
    }

    pub(super) fn is_empty(&self) -> bool {
        self.peek().is_none()
    }

    /// Where it starts. An address orders the parts of one file, and costs nothing to keep up.
    pub(super) fn place(&self) -> usize {
        self.bytes.as_ptr().addr()
    }

    /// The text from here up to `place`.
    pub(super) fn until(self, place: usize) -> Source<'a> {
        Source { bytes: self.bytes.get(..place.wrapping_sub(self.place())).unwrap_or(self.bytes), ..self }
    }

    /// No text, in the same place.
    pub(super) fn emptied(self) -> Source<'a> {
        Source { bytes: self.bytes.split_at(0).0, ..self }
    }

    /// The text without its first `count` bytes.
    pub(super) fn without(self, count: usize) -> Source<'a> {
        Source { bytes: self.bytes.split_at(count.min(self.bytes.len())).1, ..self }
    }

    /// The next byte, or the next 16 bits of UTF-16.
    pub(super) fn peek(&self) -> Option<u16> {
        match (self.encoding, self.bytes) {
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

    /// Reads on while `is_taken` holds of [`peek_ascii`](Self::peek_ascii), and returns what it passed.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn pass_over(&mut self, is_taken: fn(u8) -> bool) -> Source<'a> {
        let start = *self;
        while self.peek_ascii().is_some_and(is_taken) {
            self.next();
        }
        start.until(self.place())
    }

    /// The next character. A byte that is no part of UTF-8 is taken as Latin-1.
    pub(super) fn next_char(&mut self) -> Option<char> {
        let first = u32::from(self.next()?);
        // How many units follow, how each is marked, and how many bits it brings.
        let (count, mark, bits, mut code) = match (self.is_utf16(), first) {
            (true, 0xd800..0xdc00) => (1, 0xdc00, 10, (first & 0x3ff) + 0x40),
            (false, 0xc2..0xe0) => (1, 0x80, 6, first & 0x1f),
            (false, 0xe0..0xf0) => (2, 0x80, 6, first & 0xf),
            (false, 0xf0..0xf5) => (3, 0x80, 6, first & 7),
            _ => (0, 0, 0, first),
        };
        let mut rest = *self;
        let is_whole = (0..count).all(|_| {
            let part = u32::from(rest.next().unwrap_or(0)) ^ mark;
            code = code << bits | part;
            part >> bits == 0
        });
        if is_whole {
            *self = rest;
        }
        Some(char::from_u32(if is_whole { code } else { first }).unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    /// The next line that has something on it, without the space around it. Lines end in LF, CR or both.
    pub(super) fn next_line(&mut self) -> Option<Source<'a>> {
        self.pass_over(|byte| byte <= b' ');
        (!self.is_empty()).then(|| self.pass_over(|byte| byte != b'\n' && byte != b'\r').trimmed())
    }

    pub(super) fn lines(mut self) -> impl Iterator<Item = Source<'a>> + Clone {
        core::iter::from_fn(move || self.next_line())
    }

    /// The text up to the next of `separators`, which it passes too.
    pub(super) fn next_field(&mut self, separators: &[u8]) -> Source<'a> {
        let (start, mut end) = (*self, self.place());
        while self.next().is_some_and(|unit| !separators.contains(&(unit.min(0x80) as u8))) {
            end = self.place();
        }
        start.until(end).trimmed()
    }

    /// What stands before the last `separator`, and what after it.
    pub(super) fn split_last(self, separator: u8) -> Option<(Source<'a>, Source<'a>)> {
        let mut after = self;
        while let Some(last) = after.next_back() {
            if last == separator.into() {
                let rest = self.without(after.bytes.len() + self.unit_len());
                return Some((after.trimmed(), rest.trimmed()));
            }
        }
        None
    }

    /// What follows `prefix`, if the text starts with that in any letter case.
    pub(super) fn after(mut self, prefix: &str) -> Option<Source<'a>> {
        self.take_prefix(prefix.as_bytes()).then_some(self)
    }

    /// Whether it starts with one of `prefixes`, which are parted by `|`.
    #[inline(never)]
    pub(super) fn starts_with_any(self, prefixes: &str) -> bool {
        prefixes.as_bytes().split(|&byte| byte == b'|').any(|prefix| { self }.take_prefix(prefix))
    }

    #[inline(never)]
    fn take_prefix(&mut self, prefix: &[u8]) -> bool {
        prefix.iter().all(|wanted| {
            self.next().is_some_and(|unit| wanted.eq_ignore_ascii_case(&(unit.min(0x80) as u8)))
        })
    }

    pub(super) fn trimmed(mut self) -> Source<'a> {
        self.pass_over(|byte| byte <= b' ');
        while { self }.next_back().is_some_and(|last| last <= b' '.into()) {
            self.next_back();
        }
        self
    }

    /// The [`plain`] characters as far as they fit, with no space around them and no run of spaces.
    #[inline(never)]
    pub(super) fn word(self) -> Word {
        let mut word = Word::new();
        self.fill(&mut word);
        word
    }

    /// [`word`](Self::word) with no copy on the stack.
    #[inline(never)]
    pub(super) fn fill(mut self, word: &mut Word) {
        while let Some(character) = self.next_char() {
            match plain(character) {
                Some(' ') if word.last().is_none_or(|&last| last == b' ') => {}
                Some(character) => push_char(word, character),
                None => {}
            }
        }
        if word.last() == Some(&b' ') {
            word.pop();
        }
    }

    pub(super) fn number(self) -> Option<u32> {
        number(&self.word())
    }

    fn unit_len(&self) -> usize {
        1 + usize::from(self.is_utf16())
    }
}

impl Iterator for Source<'_> {
    type Item = u16;

    fn next(&mut self) -> Option<u16> {
        let unit = self.peek()?;
        *self = self.without(self.unit_len());
        Some(unit)
    }
}

impl DoubleEndedIterator for Source<'_> {
    fn next_back(&mut self) -> Option<u16> {
        // A UTF-16 file that was cut short can end in half a unit.
        let whole = self.bytes.len() & !usize::from(self.is_utf16());
        let (rest, last) = self.bytes.split_at_checked(whole.checked_sub(self.unit_len())?)?;
        self.bytes = rest;
        Source { bytes: last, ..*self }.peek()
    }
}

/// What a typed character stands for: keyboards and word processors have many spaces, dashes and
/// widths. Invisible ones give `None`.
pub(super) fn plain(character: char) -> Option<char> {
    Some(match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\0' | '\u{1a}' => return None,
        '\u{d7}' => 'x',
        '\u{3001}' => ',',
        '\u{3002}' => '.',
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

pub(super) fn push_char(word: &mut Word, character: char) {
    if word.extend_from_slice(encode(character, &mut [0; 4]).as_bytes()).is_err()
        && let Some(last) = word.last_mut()
    {
        *last = b'~';
    }
}

#[inline(never)]
pub(super) fn encode(character: char, room: &mut [u8; 4]) -> &str {
    character.encode_utf8(room)
}
