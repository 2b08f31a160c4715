//! Where a value ends.
//!
//! In Shift-JIS, GBK and Big5 the second byte of a character can be `\` or `]`, and the declared
//! character set can be wrong or missing. So text that is valid UTF-8 is taken as that, and in other
//! text a doubtful `]` ends the value if SGF follows it.

use super::syntax::{starts_node, starts_property};
use crate::record::charset::Charset;
use crate::record::source::Source;

/// Reads from after the `[` to after the `]`, and returns what is between them. `None` if the text ends
/// first.
#[inline]
pub(super) fn read_value<'a>(text: &mut Source<'a>, charset: Charset) -> Option<Source<'a>> {
    // Nearly every value has no `[` and no `\`, and so ends at its first `]`.
    if !text.is_utf16()
        && let Some(end) = text.bytes.iter().position(|byte| matches!(byte, b'['..=b']'))
        && let Some((value, [b']', rest @ ..])) = text.bytes.split_at_checked(end)
        && (value.last().is_none_or(u8::is_ascii) || sgf_follows(Source::of(rest)))
    {
        text.bytes = rest;
        return Some(Source::of(value));
    }
    read_with_care(text, charset)
}

#[inline(never)]
fn read_with_care<'a>(text: &mut Source<'a>, charset: Charset) -> Option<Source<'a>> {
    let start = *text;
    let mut utf8 = Utf8::default();
    // `doubtful` holds after a lead byte and any backslashes that follow it.
    let (mut escaped, mut lead, mut doubtful, mut open_brackets) = (false, false, false, 0u32);
    loop {
        let (end, unit) = (text.place(), text.next()?);
        utf8.feed(if text.is_utf16() { 0 } else { unit as u8 });
        if unit == b']'.into() {
            let ends = match () {
                _ if doubtful && utf8.broken => sgf_follows(*text),
                _ if escaped => false,
                // Some programs leave `[5k]` in a comment unescaped.
                _ => open_brackets == 0 || sgf_follows(*text),
            };
            if ends {
                return Some(start.until(end));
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

/// Whether what follows is another value, another property or the end of the game. It looks no further
/// than the next `]`, so the time stays in proportion to the text.
#[inline(never)]
fn sgf_follows(mut text: Source<'_>) -> bool {
    text.pass_over(|byte| byte.is_ascii_whitespace());
    let mut marks = text.pass_over(|byte| matches!(byte, 0..=b' ' | b';' | b'(' | b')' | b'-'));
    if text.is_empty() || starts_property(text) || marks.is_empty() && text.peek_ascii() == Some(b'[') {
        return true;
    }
    marks.any(|mark| mark == b')'.into()) && !has_closing_bracket(text)
}

/// Whether a `]` comes before any other game. If none does, a value cannot run on into this text.
fn has_closing_bracket(mut text: Source<'_>) -> bool {
    while let Some(unit) = text.next() {
        if unit == b']'.into() || unit == b'('.into() && starts_node(text) {
            return unit == b']'.into();
        }
    }
    false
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
