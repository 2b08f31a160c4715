//! Lines and columns, which are counted only when someone has to be told of a place.

use core::fmt;

use super::source::Source;
use crate::play::Out;

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The line, from 1.
    pub line: u32,
    /// The character in that line, from 1.
    pub column: u32,
}

impl Location {
    pub(super) fn write(self, out: &mut Out<'_>) -> fmt::Result {
        out.filled("line #, column #", &[self.line, self.column])
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Out::display(f, |out| self.write(out))
    }
}

/// A part of a file with the location of its start. A reader moves one from game to game, so that the
/// errors of a collection do not each count from the top.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landmark<'a> {
    text: Source<'a>,
    location: Location,
}

impl<'a> Landmark<'a> {
    pub(super) fn top_of(text: Source<'a>) -> Landmark<'a> {
        Landmark { text, location: Location { line: 1, column: 1 } }
    }

    pub(super) fn move_to(&mut self, place: usize) {
        self.location = self.locate(place);
        self.text = self.text.without(place.wrapping_sub(self.text.place()));
    }

    /// Where the [`place`](Source::place) of a later part of the text is.
    pub(super) fn locate(&self, place: usize) -> Location {
        let (mut passed, Location { mut line, mut column }) = (self.text.until(place), self.location);
        // A microcontroller has no vector code, and does without this shortcut.
        if cfg!(not(target_os = "none"))
            && !passed.is_utf16()
            && let Some(last) = passed.bytes.iter().rposition(|&byte| byte == b'\n')
        {
            (line, column) = (line.saturating_add(line_ends(passed.bytes, last)), 1);
            passed = passed.without(last + 1);
        }
        while let Some(unit) = passed.next() {
            if ends_line(unit.min(0x80) as u8, passed.peek_ascii().unwrap_or(0)) {
                (line, column) = (line.saturating_add(1), 1);
            } else if passed.is_utf16() || unit & 0xc0 != 0x80 {
                column = column.saturating_add(1);
            }
        }
        Location { line, column }
    }
}

fn ends_line(byte: u8, next: u8) -> bool {
    (byte == b'\n') | (byte == b'\r') & (next != b'\n')
}

/// How many lines end up to the line feed at `last`. Short sums of bytes compile to vector code.
fn line_ends(bytes: &[u8], last: usize) -> u32 {
    let (these, next) = (bytes.get(..last).unwrap_or_default(), bytes.get(1..).unwrap_or_default());
    these.chunks(128).zip(next.chunks(128)).fold(1, |lines: u32, (these, next)| {
        let ends = these.iter().zip(next).map(|(&byte, &next)| u8::from(ends_line(byte, next)));
        lines.saturating_add(ends.fold(0, u8::wrapping_add).into())
    })
}
