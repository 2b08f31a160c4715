//! Terms as the protocol writes them.

use core::fmt;

use super::MAX_LINE;
use super::line::LineWriter;
use super::words::LineReader;
use crate::net::Terms;

impl Terms {
    /// Reads what follows `play`, such as `boxes` or `go 9 chinese komi=5.5 clock=10m+5x30s`.
    pub fn parse(text: impl AsRef<[u8]>) -> Option<Terms> {
        let mut words = LineReader::new(text.as_ref().trim_ascii_end()).ok()?;
        words.next().and_then(|game| words.terms(game, |_| false))
    }

    /// Whether there is room for them between `play` and the longest name of a room. No other line has less.
    #[inline(never)]
    pub(in crate::net) fn fits_a_line(&self) -> bool {
        LineWriter::new(None).terms(self).as_bytes().len() + "play  room=\n".len() + 32 <= MAX_LINE
    }
}

/// As [`parse`](Terms::parse) reads them.
impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(core::str::from_utf8(LineWriter::new(None).terms(self).as_bytes()).unwrap_or_default())
    }
}
