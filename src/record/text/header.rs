//! The lines of a text record that give its rules, wherever they stand.

use super::heading::Heading;
use super::words::Words;
use crate::go::SideStones;
use crate::grid::number;
use crate::record::error::Fault;
use crate::record::header::Header;
use crate::record::options::{option_named, set_option};
use crate::record::source::Source;
use crate::record::{Overrides, Problem};
use crate::{AnyRules, GameKind, HalfPoints, SetupError};

/// What a line holds, by its first word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineKind {
    Heading,
    Komi,
    Handicap,
    Option(usize),
    Setup,
    Dead,
    Result,
    Moves,
}

impl LineKind {
    /// Returns the kind, and the words that follow its keyword.
    #[inline(never)]
    pub(super) fn of<'a>(line: Words<'a>, rules: &AnyRules) -> (LineKind, Words<'a>) {
        if Heading::of(line).is_some() {
            return (LineKind::Heading, line);
        }
        let mut rest = line;
        let keyword = rest.keyword();
        let kind = match (keyword.as_slice(), rules.kind()) {
            (b"komi", GameKind::Go) => LineKind::Komi,
            (b"handicap", GameKind::Go) => LineKind::Handicap,
            (b"dead", GameKind::Go) => LineKind::Dead,
            (b"setup", _) => LineKind::Setup,
            (b"result", _) => LineKind::Result,
            _ => match option_named(rules, &keyword) {
                Some(option) => LineKind::Option(option),
                None => return (LineKind::Moves, line),
            },
        };
        (kind, rest)
    }
}

/// `first` is the first line of `text`.
#[inline(never)]
pub(super) fn read_header<'a>(
    text: Source<'a>,
    first: Words<'a>,
    overrides: &Overrides,
) -> Result<Header, Fault<'a>> {
    let heading = Heading::of(first);
    let named = heading.as_ref().map(|heading| heading.rules.kind());
    let game = overrides.kind.or(named).ok_or(Problem::NoGame.near(text))?;
    let usual = Ok((game.default_size(), AnyRules::default_for(game)));
    let (size, mut rules) =
        heading.map_or(usual, |heading| heading.terms(game, overrides.rules.is_some()))?;
    let (mut has_komi, mut has_setup, mut handicap) = (false, false, text);
    for line in Words::lines(text) {
        let (kind, words) = LineKind::of(line, &rules);
        set_rule(&mut rules, kind, words).ok_or(Problem::BadValue.at(words.text()))?;
        (has_komi, has_setup) = (has_komi || kind == LineKind::Komi, has_setup || kind == LineKind::Setup);
        if kind == LineKind::Handicap {
            handicap = words.text();
        }
    }
    let header = overrides.apply(rules, has_komi).and_then(|rules| Header::new(size, rules));
    let mut header = header.map_err(|problem| problem.near(text))?;
    let fits = has_setup || header.place_handicap(SideStones::LeftAndRight);
    fits.then_some(header).ok_or(Problem::Setup(SetupError::Handicap).near(handicap))
}

/// Returns `None` if the line gives a rule a value that it cannot have.
#[inline(never)]
fn set_rule(rules: &mut AnyRules, kind: LineKind, value: Words<'_>) -> Option<()> {
    match (kind, rules) {
        (LineKind::Komi, AnyRules::Go(rules)) => rules.komi = HalfPoints::parse(value.rest())?,
        (LineKind::Handicap, AnyRules::Go(rules)) => {
            rules.handicap = number(&value.rest())?.try_into().ok()?
        }
        (LineKind::Option(option), rules) => set_option(rules, option, &value.rest())?,
        _ => {}
    }
    Some(())
}
