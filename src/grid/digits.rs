//! Decimal numbers in bytes, and the marks that part them, as sizes, moves and records have them.

/// Reads one or more decimal digits. A number too large for `u32` becomes its largest value.
#[inline(never)]
pub(crate) fn number(digits: &[u8]) -> Option<u32> {
    let start = (!digits.is_empty()).then_some(0u32)?;
    digits.iter().try_fold(start, |value, digit| {
        // A saturating product would link 64-bit multiplication on a small core.
        let tens = if value > u32::MAX / 10 { u32::MAX } else { value.wrapping_mul(10) };
        digit.is_ascii_digit().then(|| tens.saturating_add((digit - b'0').into()))
    })
}

/// Whether a number is negative, and its text without `-` or `+`.
pub(crate) fn without_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [b'-', rest @ ..] => (true, rest),
        [b'+', rest @ ..] | rest => (false, rest),
    }
}

/// What stands before the first of `separators` and what after it, each without the space around it.
#[inline(never)]
pub(crate) fn halves<'a>(text: &'a [u8], separators: &[u8]) -> (&'a [u8], Option<&'a [u8]>) {
    let at = text.iter().position(|byte| separators.iter().any(|separator| separator == byte));
    match at.and_then(|at| text.split_at_checked(at)) {
        Some((first, [_, second @ ..])) => (trimmed(first), Some(trimmed(second))),
        _ => (trimmed(text), None),
    }
}

#[inline(never)] // Each copy would take a hundred bytes of flash.
pub(crate) fn trimmed(text: &[u8]) -> &[u8] {
    text.trim_ascii()
}
