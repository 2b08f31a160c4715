//! What stands between the values of SGF.

use crate::record::source::Source;

/// Editors leave no-break spaces, byte-order marks and end-of-file marks between properties.
pub(super) fn is_blank(byte: u8) -> bool {
    !byte.is_ascii_graphic()
}

/// Whether a name and its first `[` follow.
pub(super) fn starts_property(mut source: Source<'_>) -> bool {
    let has_name = source.peek_ascii().is_some_and(|byte| byte.is_ascii_alphabetic());
    source.pass_over(|byte| byte.is_ascii_alphanumeric());
    source.pass_over(|byte| byte.is_ascii_whitespace());
    has_name && source.peek_ascii() == Some(b'[')
}
