//! What stands between the values of SGF, and before a game.

use crate::record::source::Source;

/// Editors leave no-break spaces, byte-order marks and end-of-file marks between properties, and NNGS
/// writes `---` between nodes.
pub(super) fn is_blank(byte: u8) -> bool {
    !byte.is_ascii_graphic() || byte == b'-'
}

/// Whether a name and its first `[` follow.
pub(super) fn starts_property(mut text: Source<'_>) -> bool {
    let has_name = text.peek_ascii().is_some_and(|byte| byte.is_ascii_alphabetic());
    text.pass_over(|byte| byte.is_ascii_alphanumeric());
    text.pass_over(|byte| byte.is_ascii_whitespace());
    has_name && text.peek_ascii() == Some(b'[')
}

/// Whether a node follows, as it does after the `(` of a game. Some programs leave out its `;`.
pub(super) fn starts_node(mut text: Source<'_>) -> bool {
    text.pass_over(is_blank);
    text.peek_ascii() == Some(b';') || starts_property(text)
}

/// The text from just after the `(` of the next game. Other brackets may stand before it.
pub(in crate::record) fn find_game(mut text: Source<'_>, skip_comments: bool) -> Option<Source<'_>> {
    loop {
        text.pass_over(|byte| !matches!(byte, b'(' | b';' | b'#'));
        let start = text;
        match text.next()? as u8 {
            b'#' if skip_comments => _ = text.pass_over(|byte| byte != b'\n' && byte != b'\r'),
            b'(' if starts_node(text) => return Some(text),
            // Some of Fox's files lack the first `(`.
            b';' if starts_root(text) => return Some(start),
            _ => {}
        }
    }
}

/// Whether a property follows that only the first node of a game has.
fn starts_root(mut text: Source<'_>) -> bool {
    text.pass_over(is_blank);
    text.starts_with_any("GM[|FF[|SZ[|CA[|AP[")
}
