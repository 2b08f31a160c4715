use super::MAX_LINE;
use crate::net::Reason;

/// Gathers lines from bytes that come in pieces of any size.
#[derive(Clone, Debug)]
pub(in crate::net) struct Splitter {
    line: heapless::Vec<u8, { MAX_LINE - 1 }, u8>,
    /// The line has been handed out.
    is_whole: bool,
    /// A serial terminal ends a line with CR alone, so an LF after it is not waited for.
    after_cr: bool,
}

impl Splitter {
    pub(in crate::net) const fn new() -> Splitter {
        Splitter { line: heapless::Vec::new(), is_whole: false, after_cr: false }
    }

    /// Takes `bytes` up to the end of a line and returns that line, or takes them all.
    pub(in crate::net) fn next_line(&mut self, bytes: &mut &[u8]) -> Result<Option<&[u8]>, Reason> {
        if core::mem::take(&mut self.is_whole) {
            self.line.clear();
        }
        while let Some(&byte) = bytes.split_off_first() {
            if core::mem::replace(&mut self.after_cr, byte == b'\r') && byte == b'\n' {
                continue;
            }
            if matches!(byte, b'\n' | b'\r') {
                self.is_whole = true;
                return Ok(Some(&self.line));
            }
            self.line.push(byte).map_err(|_| Reason::LineTooLong)?;
        }
        Ok(None)
    }
}
