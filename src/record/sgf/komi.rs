//! The many ways in which programs write a komi.

use crate::record::source::Source;
use crate::{HalfPoints, go};

/// The word for a half, as in `6目半` and `6집반`, in UTF-8, Shift-JIS, EUC-JP, GBK, Big5 and EUC-KR.
const HALF: &[u8] = b"\xe5\x8d\x8a|\xeb\xb0\x98|\x94\xbc|\xc8\xbe|\xb0\xeb|\xa5\x62|\xb9\xdd";

/// The unit `子`, a stone, in UTF-8, GBK and Big5.
const STONE: &[u8] = b"\xe5\xad\x90|\xd7\xd3|\xa4\x6c";

/// A `literal` komi is one that we wrote, and so not in Fox's spelling.
#[inline(never)]
pub(super) fn parse_komi(text: Source<'_>, literal: bool) -> Option<HalfPoints> {
    let word = text.word();
    // An older character set shows only in the bytes as they are.
    let ending = if text.is_utf16() { &word } else { text.trimmed().bytes };
    let mut quarters = i32::from(i16::try_from(HalfPoints::quarters(without_words(&word)?)?).ok()?);
    quarters += if ends_in(ending, HALF) { 2 } else { 0 };
    let mut in_stones = ends_in(ending, STONE);
    // Fox leaves out the point: 650 for 6.5, and 325 for the same in stones.
    if let Some(meant) = (8..41).find(|meant| !literal && 100 * meant == quarters) {
        (quarters, in_stones) = (meant, meant < 16);
    }
    // Chinese programs count in stones, of two points each.
    let komi = HalfPoints(if in_stones || quarters & 1 != 0 { quarters } else { quarters >> 1 });
    (komi.abs() <= go::Rules::MAX_KOMI).then_some(komi)
}

#[inline(never)]
fn ends_in(text: &[u8], units: &[u8]) -> bool {
    units.split(|&byte| byte == b'|').any(|unit| text.ends_with(unit))
}

/// The number in `6.5 points` or `黒6目半`. Another word of English could change its meaning.
fn without_words(text: &[u8]) -> Option<&[u8]> {
    fn is_numeric(byte: u8) -> bool {
        matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'.' | b',')
    }
    let mut rest = Source::of(text);
    let (before, number) = (rest.pass_over(|byte| !is_numeric(byte)), rest.pass_over(is_numeric));
    let (unit, is_foreign) =
        (rest.trimmed(), |words: Source<'_>| words.peek().is_none_or(|first| first > 0x7f));
    let is_unit = is_foreign(unit) || unit.starts_with_any("point|pt|moku");
    (is_foreign(before) && is_unit && !unit.bytes.iter().any(u8::is_ascii_digit)).then_some(number.bytes)
}
