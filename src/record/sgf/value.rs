//! Where a value ends, and what it says.
//!
//! In Shift-JIS, GBK and Big5 the second byte of a character can be `\` or `]`, and the declared
//! character set can be wrong or missing. So text that is valid UTF-8 is taken as that, and in other
//! text a doubtful `]` ends the value if SGF follows it.

use super::syntax::starts_property;
use crate::play::find_by_name;
use crate::record::Location;
use crate::record::source::{Source, Word, plain_word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Charset {
    Unknown,
    /// Every character of two bytes starts with a high byte, and every high byte starts one.
    DoubleByte,
    /// The same, but for katakana of one high byte.
    ShiftJis,
}

impl Charset {
    pub(super) fn named(name: &[u8]) -> Charset {
        let is = |names: &[&'static str]| find_by_name(names, |name| name, name.trim_ascii()).is_some();
        match () {
            _ if is(&["shiftjis", "sjis", "xsjis", "cp932", "ms932", "windows31j"]) => Charset::ShiftJis,
            _ if is(&["gb2312", "gbk", "gb18030", "cp936", "big5", "cp950", "euckr", "cp949", "eucjp"]) => {
                Charset::DoubleByte
            }
            _ => Charset::Unknown,
        }
    }

    /// Whether `unit` may be the first of two bytes, given the same of the unit before it.
    fn leads(self, unit: u16, after_lead: bool) -> bool {
        match self {
            Charset::Unknown => unit > 0x80,
            Charset::DoubleByte => unit > 0x80 && !after_lead,
            Charset::ShiftJis => matches!(unit, 0x81..=0x9f | 0xe0..) && !after_lead,
        }
    }
}

/// The text between a pair of brackets, with its escapes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value<'a> {
    raw: Source<'a>,
    /// The character set, if the text is neither UTF-8 nor UTF-16.
    legacy: Option<Charset>,
}

impl<'a> Value<'a> {
    /// Reads from after the `[` to after the `]`. Returns `None` if the text ends first.
    pub(super) fn read(source: &mut Source<'a>, charset: Charset) -> Option<Value<'a>> {
        let start = *source;
        let mut utf8 = Utf8::default();
        // `doubtful` holds after a lead byte and any backslashes that follow it.
        let (mut escaped, mut lead, mut doubtful, mut open_brackets) = (false, false, false, 0u32);
        loop {
            let end = *source;
            let unit = source.next()?;
            utf8.feed(if source.is_utf16() { 0 } else { unit as u8 });
            if unit == b']'.into() {
                let ends = match () {
                    _ if doubtful && utf8.broken => sgf_follows(*source, charset),
                    _ if escaped => false,
                    // Some programs leave `[5k]` in a comment unescaped.
                    _ => open_brackets == 0 || sgf_follows(*source, charset),
                };
                if ends {
                    return Some(Value { raw: start.until(&end), legacy: utf8.broken.then_some(charset) });
                }
                open_brackets = open_brackets.saturating_sub(1);
            }
            open_brackets = open_brackets.saturating_add((unit == b'['.into()).into());
            let is_backslash = unit == b'\\'.into();
            escaped = is_backslash && !escaped;
            lead = charset.leads(unit, lead);
            doubtful = lead || doubtful && is_backslash;
        }
    }

    pub(super) fn location(&self) -> Location {
        self.raw.location()
    }

    /// A value that is a number, a point or a name, without the space around it.
    pub(super) fn word(&self) -> Word {
        let mut word = plain_word(self.raw);
        if word.last() == Some(&b' ') {
            word.pop();
        }
        word
    }

    /// The text without escapes, and with LF for line ends. UTF-16 becomes UTF-8.
    pub(super) fn bytes(self) -> impl Iterator<Item = u8> + use<'a> {
        let (mut source, mut lead) = (self.raw, false);
        let pieces = core::iter::from_fn(move || {
            let mut unit = source.peek()?;
            let is_trail =
                lead && (self.legacy != Some(Charset::Unknown) || { source }.nth(1) != Some(b']'.into()));
            let escaped = unit == b'\\'.into() && !is_trail;
            if escaped {
                source.next();
                unit = source.peek()?;
            }
            lead = self.legacy.is_some_and(|charset| charset.leads(unit, lead));
            let mut piece = [unit as u8, 0, 0, 0];
            let len = if unit > 0x7f && source.is_utf16() {
                source.next_char()?.encode_utf8(&mut piece).len()
            } else if matches!(source.next()? as u8, b'\r' | b'\n') {
                if source.peek() == Some(unit ^ u16::from(b'\r' ^ b'\n')) {
                    source.next();
                }
                piece[0] = b'\n';
                // An escaped line end is a soft one.
                usize::from(!escaped)
            } else {
                1
            };
            Some(piece.into_iter().take(len))
        });
        pieces.flatten()
    }
}

/// Whether what follows is another value, another property or the end of the game.
fn sgf_follows(mut source: Source<'_>, charset: Charset) -> bool {
    source.pass_over(|byte| byte.is_ascii_whitespace());
    let next = source.peek_ascii();
    let closes_line = next == Some(b')') && matches!({ source }.nth(1), Some(0x0a | 0x0d));
    source.pass_over(|byte| byte <= b' ' || b";()".contains(&byte));
    next == Some(b'[')
        || source.peek().is_none()
        || starts_property(source)
        || closes_line && charset == Charset::Unknown
}

/// Follows the shape of UTF-8: each lead byte, and then as many continuation bytes as it says.
#[derive(Default)]
struct Utf8 {
    due: u8,
    broken: bool,
}

impl Utf8 {
    fn feed(&mut self, byte: u8) {
        self.broken |= (self.due > 0) != (byte & 0xc0 == 0x80);
        self.due = match byte {
            ..0x80 => 0,
            0x80..0xc0 => self.due.saturating_sub(1),
            _ => byte.leading_ones() as u8 - 1,
        };
    }
}
