//! Decimal numbers in bytes, as sizes, moves and records have them.

/// Reads one or more decimal digits. A number too large for `u32` becomes its largest value.
pub(crate) fn number(digits: &[u8]) -> Option<u32> {
    let start = (!digits.is_empty()).then_some(0u32)?;
    digits.iter().try_fold(start, |value, digit| {
        digit.is_ascii_digit().then(|| value.saturating_mul(10).saturating_add((digit - b'0').into()))
    })
}
