//! The result of an NGF file, which is a sentence in the language of whoever saved it.

use crate::record::source::Source;
use crate::{Ending, HalfPoints, Player};

/// For each language, its words for Black, White, by resignation, on time, loses, and a half.
const LANGUAGES: [&[u8]; 9] = [
    b"black white resign time lose half",
    "黒 白 中押 時間 負 半".as_bytes(),
    "黑 白 中盘 时 负 半".as_bytes(),
    "黑 白 中盤 時 負 半".as_bytes(),
    "흑 백 불계 시간 패 반".as_bytes(),
    // The last four again, in Shift-JIS, GBK, Big5 and EUC-KR.
    b"\x8d\x95 \x94\x92 \x92\x86\x89\x9f \x8e\x9e\x8a\xd4 \x95\x89 \x94\xbc",
    b"\xba\xda \xb0\xd7 \xd6\xd0\xc5\xcc \xca\xb1 \xb8\xba \xb0\xeb",
    b"\xb6\xc2 \xa5\xd5 \xa4\xa4\xbd\x4c \xae\xc9 \xad\x74 \xa5\x62",
    b"\xc8\xe6 \xb9\xe9 \xba\xd2\xb0\xe8 \xbd\xc3\xb0\xa3 \xc6\xd0 \xb9\xdd",
];

/// `Black wins by 6.5 >> White(50):Black(63)`, `White loses on time`, `232手完、黒2目半勝ち`.
pub(super) fn parse_words(line: Source<'_>) -> Option<Ending> {
    let sentence = { line }.next_field(b">");
    let word = sentence.word();
    let text = if sentence.is_utf16() { word.as_slice() } else { sentence.bytes };
    // Languages share some words, so the one that explains most of the sentence is taken.
    let readings = LANGUAGES.iter().filter_map(|words| read_in(text, words));
    readings.max_by_key(|&(known_words, _)| known_words).map(|(_, ending)| ending)
}

fn read_in(text: &[u8], words: &[u8]) -> Option<(usize, Ending)> {
    let find = |word: &[u8]| {
        let starts_with =
            |start: usize| Some(text.get(start..)?.get(..word.len())?.eq_ignore_ascii_case(word));
        (0..text.len()).find(|&start| starts_with(start) == Some(true))
    };
    let mut places = words.split(|&byte| byte == b' ').map(find);
    let found @ [black, white, resigns, time, loses, half] = [(); 6].map(|()| places.next().flatten());
    let (place, named) = [(black, Player::Black), (white, Player::White)]
        .into_iter()
        .filter_map(|(place, player)| Some((place?, player)))
        .min_by_key(|&(place, _)| place)?;
    let loser = if loses.is_some() { named } else { !named };

    let mut rest = Source::of(text).without(place);
    rest.pass_over(|byte| !byte.is_ascii_digit());
    let margin = HalfPoints::parse(rest.pass_over(|byte| byte.is_ascii_digit() || byte == b'.').bytes);
    let ending = match margin.unwrap_or_default() + HalfPoints(half.is_some().into()) {
        _ if resigns.is_some() => Ending::Resignation { loser },
        _ if time.is_some() => Ending::Time { loser },
        HalfPoints(0) => Ending::Decision { loser },
        lead => Ending::Score(if loser == Player::White { lead } else { -lead }),
    };
    Some((found.iter().flatten().count(), ending))
}
