//! Piskvork's `.psq`: a header, one `x,y,milliseconds` a line, and a footer.

use super::replay::Replay;
use super::source::{Source, Word, plain_word};
use super::{Location, Overrides, Problem, ReadError};
use crate::gomoku::RuleSet;
use crate::grid::number;
use crate::{AnyRules, GameKind, Move, Size};

const MAGIC: &[u8] = b"piskvorky";

/// The lines that have something on them.
fn lines(mut source: Source<'_>) -> impl Iterator<Item = (Location, Word)> + Clone {
    let lines = core::iter::from_fn(move || source.next_line());
    lines
        .map(|line| (line.location(), plain_word(line)))
        .filter(|(_, word)| fields(word).any(|field| !field.is_empty()))
}

fn fields(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(|byte| b",;".contains(byte)).map(<[u8]>::trim_ascii)
}

fn strip_prefix<'a>(text: &'a [u8], prefix: &[u8]) -> Option<&'a [u8]> {
    text.split_at_checked(prefix.len())
        .filter(|(head, _)| head.eq_ignore_ascii_case(prefix))
        .map(|(_, rest)| rest)
}

pub(super) fn is_psq(source: Source<'_>) -> bool {
    lines(source).next().is_some_and(|(_, line)| strip_prefix(&line, MAGIC).is_some())
}

/// Coordinates count from 1. Engines that fail leave a 0 or a negative one, which is off the board.
fn parse_move(line: &[u8]) -> Option<Move> {
    let mut numbers =
        line.split(|byte| b",; ".contains(byte)).filter(|field| !field.is_empty()).map(|field| match field {
            [b'-', digits @ ..] => number(digits).map(|_| 0),
            digits => number(digits),
        });
    let mut coordinate = || Some((numbers.next()??.min(u8::MAX.into()) as u8).wrapping_sub(1));
    let mv = Move::place(coordinate()?, coordinate()?);
    numbers.all(|number| number.is_some()).then_some(mv)
}

/// The rules in a footer's line such as `1,Renju` or `2,Standard1`, which names a Gomocup league.
fn league_rules(line: &[u8]) -> Option<RuleSet> {
    let league = fields(line).nth(1)?;
    RuleSet::ALL.iter().copied().find(|set| strip_prefix(league, set.name().as_bytes()).is_some())
}

/// Whether a line is a move that was cut short or mistyped, rather than the start of the footer.
fn is_damaged_move(line: &[u8]) -> bool {
    let mut fields = fields(line);
    let (first, second, third) = (fields.next(), fields.next(), fields.next());
    let is_league = second.is_some_and(|name| name.first().is_some_and(u8::is_ascii_alphabetic))
        && third.is_none_or(<[u8]>::is_empty);
    first.and_then(number).is_some() && second.is_some() && !is_league
}

#[inline(never)]
pub(super) fn read_game(
    source: Source<'_>,
    overrides: &Overrides,
    replay: &mut Replay<'_>,
) -> Result<(), ReadError> {
    let mut lines = lines(source);
    let Some((location, header)) = lines.next() else { return Err(Problem::NoGame.anywhere()) };
    let size = strip_prefix(&header, MAGIC).and_then(|rest| fields(rest).next()).unwrap_or_default();
    let fail = |problem: Problem| problem.at(location, size);
    if overrides.kind.is_some_and(|game| game != GameKind::Gomoku) {
        return Err(Problem::OtherGame.at(location, &header));
    }
    let set = lines.clone().filter_map(|(_, line)| league_rules(&line)).last().unwrap_or(RuleSet::Freestyle);
    let rules =
        overrides.apply(AnyRules::Gomoku(set.rules()), false).map_err(|problem| problem.at(location, b""))?;
    replay.begin(Size::parse(size).ok_or(fail(Problem::BadSize))?, rules).map_err(fail)?;

    while let Some((location, line)) = lines.next() {
        let Some(mv) = parse_move(&line) else {
            let more_moves = lines.any(|(_, line)| parse_move(&line).is_some());
            let is_footer = !more_moves && !is_damaged_move(&line);
            return if is_footer { Ok(()) } else { Err(Problem::BadValue.at(location, line.trim_ascii())) };
        };
        replay.play(None, mv, Some(location)).map_err(|problem| problem.at(location, &line))?;
    }
    Ok(())
}
