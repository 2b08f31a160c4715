//! The names of properties.

use crate::Player;
use crate::record::source::Source;

/// A name is read again for each of its values, so a limit keeps the time in proportion to the file.
const MOST_LETTERS: usize = 64;

/// The properties that the reader acts on. Those of the header come first, and index an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::record) enum Tag {
    Game,
    Size,
    Rules,
    Komi,
    Handicap,
    /// Oro's `HD`.
    OroHandicap,
    Result,
    Application,
    /// Our own `GS`.
    Option,
    /// `KO`, which forces a move. Oro's root has the komi in it.
    Ko,
    Charset,
    Black,
    White,
    AddBlack,
    AddWhite,
    Erase,
    Turn,
    BlackTerritory,
    WhiteTerritory,
    Other,
}

const NAMES: &[([u8; 2], Tag)] = &[
    (*b"\0B", Tag::Black),
    (*b"\0W", Tag::White),
    (*b"AB", Tag::AddBlack),
    (*b"AW", Tag::AddWhite),
    (*b"AE", Tag::Erase),
    (*b"PL", Tag::Turn),
    (*b"TB", Tag::BlackTerritory),
    (*b"TW", Tag::WhiteTerritory),
    (*b"GM", Tag::Game),
    (*b"SZ", Tag::Size),
    (*b"RU", Tag::Rules),
    (*b"KM", Tag::Komi),
    (*b"HA", Tag::Handicap),
    (*b"HD", Tag::OroHandicap),
    (*b"RE", Tag::Result),
    (*b"AP", Tag::Application),
    (*b"GS", Tag::Option),
    (*b"KO", Tag::Ko),
    (*b"CA", Tag::Charset),
];

impl Tag {
    pub(super) const IN_HEADER: usize = Tag::Ko as usize + 1;

    #[inline(never)]
    pub(in crate::record) fn of(spelled: Source<'_>) -> Tag {
        let code = letters(spelled).fold(0u32, |code, letter| code.min(1 << 16) << 8 | u32::from(letter));
        NAMES
            .iter()
            .find(|(name, _)| u32::from(u16::from_be_bytes(*name)) == code)
            .map_or(Tag::Other, |&(_, tag)| tag)
    }

    /// The player whose move the property is.
    pub(in crate::record) fn mover(self) -> Option<Player> {
        match self {
            Tag::Black => Some(Player::Black),
            Tag::White => Some(Player::White),
            _ => None,
        }
    }

    pub(super) fn sets_up(self) -> bool {
        matches!(self, Tag::AddBlack | Tag::AddWhite | Tag::Erase | Tag::Turn)
    }
}

/// The letters of a name that count. In old files those are the capitals of `SiZe`, and a name with no
/// capital was typed by hand.
pub(in crate::record) fn letters(spelled: Source<'_>) -> impl Iterator<Item = u8> + Clone {
    let all = spelled.take(MOST_LETTERS).map(|unit| unit as u8);
    let has_capital = all.clone().any(|letter| letter.is_ascii_uppercase());
    all.filter(move |letter| !has_capital || !letter.is_ascii_lowercase())
        .map(|letter| letter.to_ascii_uppercase())
}
