//! Piskvork's `.psq`: a header, one `x,y,milliseconds` a line, and a footer.

use super::error::Fault;
use super::header::Header;
use super::origin::Origin;
use super::replay::Replay;
use super::source::Source;
use super::title::take_marked;
use super::{Format, Overrides, Problem};
use crate::gomoku::RuleSet;
use crate::grid::number;
use crate::{AnyRules, Move, Size};

pub(super) const MARK: &str = "piskvorky";

pub(super) fn next_game<'a>(
    rest: &mut Source<'a>,
    overrides: &Overrides,
) -> Option<Result<Origin<'a>, Fault<'a>>> {
    let text = take_marked(rest, MARK)?;
    Some(read_header(text, overrides).map(|header| Origin::new(Format::Psq, header, text, follow)))
}

fn read_header<'a>(text: Source<'a>, overrides: &Overrides) -> Result<Header, Fault<'a>> {
    let set = text.lines().skip(1).filter_map(league_rules).last().unwrap_or(RuleSet::Freestyle);
    let rules =
        overrides.apply(AnyRules::Gomoku(set.rules()), false).map_err(|problem| problem.near(text))?;
    let size = text.after(MARK).unwrap_or(text).next_field(b",;\r\n");
    let header = Size::parse(size.word()).ok_or(Problem::BadSize).and_then(|size| Header::new(size, rules));
    header.map_err(|problem| Fault { word: size, ..problem.near(text) })
}

fn follow<'a>(origin: &Origin<'a>, replay: &mut Replay<'_>) -> Result<(), Fault<'a>> {
    let is_filled = |line: &Source<'_>| fields(&line.word()).any(|field| !field.is_empty());
    let mut lines = origin.text.lines().skip(1).filter(is_filled);
    while let Some(line) = lines.next() {
        let Some(mv) = parse_move(&line.word()) else {
            let more_moves = lines.any(|line| parse_move(&line.word()).is_some());
            let is_footer = !more_moves && !is_damaged_move(&line.word());
            return if is_footer { Ok(()) } else { Err(Problem::BadValue.at(line)) };
        };
        replay.play(replay.to_move(), mv, false, line).map_err(|problem| problem.at(line))?;
    }
    Ok(())
}

fn fields(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(|byte| b",;".contains(byte)).map(<[u8]>::trim_ascii)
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
fn league_rules(line: Source<'_>) -> Option<RuleSet> {
    let line = line.word();
    let league = Source::of(fields(&line).nth(1)?);
    RuleSet::ALL.iter().copied().find(|set| league.after(set.name()).is_some())
}

/// Whether a line is a move that was cut short or mistyped, rather than the start of the footer.
fn is_damaged_move(line: &[u8]) -> bool {
    let mut fields = fields(line);
    let (first, second, third) = (fields.next(), fields.next(), fields.next());
    let is_league = second.is_some_and(|name| name.first().is_some_and(u8::is_ascii_alphabetic))
        && third.is_none_or(<[u8]>::is_empty);
    first.and_then(number).is_some() && second.is_some() && !is_league
}
