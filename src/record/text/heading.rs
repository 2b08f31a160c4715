//! The line that starts a game, such as `go 9x9 chinese`, and the title that may stand above it.

use super::words::{Words, is_point, without_number};
use crate::play::find_by_name;
use crate::record::error::Fault;
use crate::record::source::{Source, Word};
use crate::record::title::MOST_TITLE_LINES;
use crate::record::{Overrides, Problem};
use crate::{AnyRules, GameKind, Size, gomoku};

/// Other names of the games. Those of Renju and Caro name the rules too.
const ALIASES: [(&str, AnyRules); 6] = [
    ("baduk", AnyRules::default_for(GameKind::Go)),
    ("weiqi", AnyRules::default_for(GameKind::Go)),
    ("igo", AnyRules::default_for(GameKind::Go)),
    ("renju", AnyRules::Gomoku(gomoku::Rules::RENJU)),
    ("caro", AnyRules::Gomoku(gomoku::Rules::CARO)),
    ("dots-and-boxes", AnyRules::Boxes),
];

pub(super) struct Heading<'a> {
    /// The game, with the rules that its name implies.
    pub(super) rules: AnyRules,
    /// What follows the name.
    words: Words<'a>,
}

impl<'a> Heading<'a> {
    #[inline(never)]
    pub(super) fn of(mut words: Words<'a>) -> Option<Heading<'a>> {
        let name = words.keyword();
        let rules = if name == b"dots" {
            let is_spelled_out =
                matches!(words.keyword().as_slice(), b"and" | b"&") && words.keyword() == b"boxes";
            is_spelled_out.then_some(AnyRules::Boxes)
        } else {
            let alias = || find_by_name(&ALIASES, |(name, _)| name, &name).map(|(_, rules)| rules);
            GameKind::parse(&name).map(AnyRules::default_for).or_else(alias)
        };
        Some(Heading { rules: rules?, words })
    }

    /// The size and the rules, if it is a heading of `game`. Unknown rules pass if they are `overridden`.
    #[inline(never)]
    pub(super) fn terms(&self, game: GameKind, overridden: bool) -> Result<(Size, AnyRules), Fault<'a>> {
        let mut text = self.words.text();
        let (mut size, mut name) = (Word::new(), Word::new());
        split_header(self.words, &mut size, &mut name);
        let size = if size.is_empty() {
            game.default_size()
        } else {
            Size::parse(&size).ok_or(Problem::BadSize.at(text))?
        };
        let implied = if self.rules.kind() == game { self.rules } else { AnyRules::default_for(game) };
        match AnyRules::parse(&name).filter(|named| named.kind() == game) {
            Some(named) => Ok((size, named)),
            None if name.trim_ascii().is_empty() || overridden => Ok((size, implied)),
            None => {
                let fault = Problem::UnknownRules(game).near(text);
                text.pass_over(|byte| byte.is_ascii_digit() || b" xX:,;".contains(&byte));
                Err(Fault { word: text, ..fault })
            }
        }
    }
}

/// Parts `9 x 9, new zealand` into the size and the name of the rules, whichever comes first.
fn split_header(words: Words<'_>, size: &mut Word, name: &mut Word) {
    let mut in_size = false;
    for &byte in &words.rest() {
        let starts_size = size.is_empty() && name.last().is_none_or(|&last| last == b' ');
        in_size = byte.is_ascii_digit() && (in_size || starts_size) || in_size && b" xX:".contains(&byte);
        let part = if in_size { &mut *size } else { &mut *name };
        // Both parts have as much room as the whole.
        let _ = part.push(if b",;".contains(&byte) { b' ' } else { byte });
    }
}

/// The first line of the next game. Lines above a heading are a title, unless they look like part of a game.
#[inline(never)]
pub(super) fn first_line(text: Source<'_>) -> Option<Words<'_>> {
    let mut lines = Words::lines(text).take(MOST_TITLE_LINES + 1).peekable();
    let first = *lines.peek()?;
    while let Some(line) = lines.next() {
        let Some(heading) = Heading::of(line) else {
            if is_part_of_game(line) {
                break;
            }
            continue;
        };
        // A title can start with the name of the game, as `Go club, round 3` does.
        let is_title = lines.peek().is_some_and(|&next| Heading::of(next).is_some())
            && heading
                .terms(heading.rules.kind(), false)
                .is_err_and(|fault| matches!(fault.problem, Problem::UnknownRules(_)));
        if !is_title {
            return Some(line);
        }
    }
    Some(first)
}

fn is_part_of_game(mut line: Words<'_>) -> bool {
    let has_move =
        |word: &[u8]| without_number(word).split(|&byte| byte == b',').next().is_some_and(is_point);
    matches!({ line }.keyword().as_slice(), b"komi" | b"handicap" | b"setup")
        || core::iter::from_fn(|| (!line.is_done()).then(|| line.word().0)).any(|word| has_move(&word))
}

/// Whether the text starts as a record does. With the game given, it needs no heading.
pub(in crate::record) fn is_text(text: Source<'_>, overrides: &Overrides) -> bool {
    first_line(text).is_some_and(|line| overrides.kind.is_some() || Heading::of(line).is_some())
}
