//! The many ways in which programs write a komi.

use crate::record::source::Source;
use crate::{HalfPoints, go};

/// The word for a half, as in `6目半` and `6집반`, in UTF-8, Shift-JIS, EUC-JP, GBK, Big5 and EUC-KR.
const HALF: [&[u8]; 7] =
    ["半".as_bytes(), "반".as_bytes(), b"\x94\xbc", b"\xc8\xbe", b"\xb0\xeb", b"\xa5\x62", b"\xb9\xdd"];

/// The unit `子`, a stone, in UTF-8, GBK and Big5.
const STONE: [&[u8]; 3] = ["子".as_bytes(), b"\xd7\xd3", b"\xa4\x6c"];

/// A `literal` komi is one that we wrote, and so not in Fox's spelling.
#[inline(never)]
pub(super) fn parse_komi(text: Source<'_>, literal: bool) -> Option<HalfPoints> {
    let word = text.word();
    let ends_in = |units: &[&[u8]]| {
        units.iter().any(|unit| word.ends_with(unit) || text.trimmed().bytes.ends_with(unit))
    };
    let mut hundredths = HalfPoints::hundredths(without_words(&word)?)? + if ends_in(&HALF) { 50 } else { 0 };
    let mut in_stones = ends_in(&STONE);
    // Fox leaves out the point: 650 for 6.5, and 325 for the same in stones.
    if !literal && (20_000..=100_000).contains(&hundredths) && hundredths % 2500 == 0 {
        hundredths /= 100;
        in_stones = hundredths < 400;
    }
    // Chinese programs count in stones, of two points each.
    if in_stones || hundredths % 50 != 0 {
        hundredths *= 2;
    }
    let komi = HalfPoints((hundredths / 50).try_into().ok()?);
    (hundredths % 50 == 0 && komi.abs() <= go::Rules::MAX_KOMI).then_some(komi)
}

/// The number in `6.5 points` or `黒6目半`. Another word of English could change its meaning.
fn without_words(text: &[u8]) -> Option<&[u8]> {
    let is_numeric = |byte: u8| byte.is_ascii_digit() || b"+-.,".contains(&byte);
    let mut rest = Source::of(text);
    let (before, number) = (rest.pass_over(|byte| !is_numeric(byte)), rest.pass_over(is_numeric));
    let (unit, is_foreign) =
        (rest.trimmed(), |words: Source<'_>| words.peek().is_none_or(|first| first > 0x7f));
    let is_unit = is_foreign(unit) || ["point", "pt", "moku"].iter().any(|name| unit.after(name).is_some());
    (is_foreign(before) && is_unit && !unit.bytes.iter().any(u8::is_ascii_digit)).then_some(number.bytes)
}
