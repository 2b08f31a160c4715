//! The formats of Go servers. Each has a header and then a move a line, and is ASCII but for names.

pub(super) mod gib;
pub(super) mod ngf;
mod outcome;
pub(super) mod ugf;

use super::error::Fault;
use super::header::Header;
use super::source::Source;
use super::{Overrides, Problem};
use crate::{AnyRules, HalfPoints, Size, go};

/// What such a header says of the game, each in the file's words. `None` stands for the usual.
struct Terms<'a> {
    rules: go::Rules,
    komi: HalfPoints,
    size: Option<Source<'a>>,
    handicap: Option<Source<'a>>,
}

impl<'a> Terms<'a> {
    /// `game` is the place for a fault that is in no one value.
    fn header(&self, overrides: &Overrides, game: Source<'a>) -> Result<Header, Fault<'a>> {
        let handicap = self.handicap.map_or(Ok(0), small_number)?;
        let rules =
            overrides.apply(AnyRules::Go(go::Rules { komi: self.komi, handicap, ..self.rules }), true);
        let rules = rules.map_err(|problem| problem.near(game))?;
        let size = self
            .size
            .map_or(Ok(Size::square(19)), |size| Size::parse(size.word()).ok_or(Problem::BadSize.at(size)));
        Header::new(size?, rules).map_err(|problem| problem.near(self.size.unwrap_or(game)))
    }

    /// The same, for a format that leaves the handicap stones to the reader.
    fn header_with_stones(&self, overrides: &Overrides, game: Source<'a>) -> Result<Header, Fault<'a>> {
        let mut header = self.header(overrides, game)?;
        let fits = header.place_handicap(go::SideStones::LeftAndRight);
        fits.then_some(header)
            .ok_or(Problem::Setup(crate::SetupError::Handicap).at(self.handicap.unwrap_or(game)))
    }
}

fn small_number(text: Source<'_>) -> Result<u8, Fault<'_>> {
    text.number().and_then(|number| number.try_into().ok()).ok_or(Problem::BadValue.at(text))
}

/// The place of a letter in the alphabet, from 0.
fn letter_index(unit: Option<u16>) -> Option<u8> {
    let letter = u8::try_from(unit?).ok().filter(u8::is_ascii_alphabetic)?;
    Some(letter.to_ascii_uppercase() - b'A')
}
