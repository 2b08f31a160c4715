//! Tygem's `.gib`: lines of `\[KEY=VALUE\]` between `\HS` and `\HE`, and moves between `\GS` and `\GE`.

use super::{Terms, small_number};
use crate::record::error::Fault;
use crate::record::origin::Origin;
use crate::record::replay::Replay;
use crate::record::source::Source;
use crate::record::title::take_marked;
use crate::record::{Format, Overrides, Problem, Warning};
use crate::{Ending, HalfPoints, Move, Player, go};

pub(in crate::record) const MARK: &str = r"\HS";

pub(in crate::record) fn next_game<'a>(
    rest: &mut Source<'a>,
    overrides: &Overrides,
) -> Option<Result<Origin<'a>, Fault<'a>>> {
    Some(origin(take_marked(rest, MARK)?, overrides))
}

fn origin<'a>(text: Source<'a>, overrides: &Overrides) -> Result<Origin<'a>, Fault<'a>> {
    let komi = fact(text, "GONGJE:", "G")
        .map_or(Ok(HalfPoints(0)), |komi| tenths(komi).ok_or(Problem::BadValue.at(komi)))?;
    let handicap = play_lines(text).find_map(|line| words(line.after("INI")?).nth(2));
    let mut header = Terms { rules: go::Rules::JAPANESE, komi, size: None, handicap }
        .header_with_stones(overrides, text)?;
    header.ending = ending(text);
    if !text.lines().any(|line| line.after(r"\GE").is_some()) {
        header.warn(Warning::Unclosed);
    }
    Ok(Origin { detail: Some(detail), ..Origin::new(Format::Gib, header, text, follow) })
}

/// The value of `\[KEY=VALUE\]`.
fn entry<'a>(text: Source<'a>, key: &str) -> Option<Source<'a>> {
    let mut header = text.lines().take_while(|line| line.after(r"\GS").is_none());
    let value = header.find_map(|line| line.after(r"\[")?.after(key)?.after("="))?;
    Some(value.split_last(b'\\').map_or(value, |(value, _)| value))
}

/// An item of the list `GAMEINFOMAIN`, or else of `GAMETAG`, which repeats it under a letter.
fn fact<'a>(text: Source<'a>, name: &str, letter: &str) -> Option<Source<'a>> {
    item(text, "GAMEINFOMAIN", name).or_else(|| item(text, "GAMETAG", letter))
}

fn item<'a>(text: Source<'a>, key: &str, name: &str) -> Option<Source<'a>> {
    let mut list = entry(text, key)?;
    let mut items = core::iter::from_fn(|| (!list.is_empty()).then(|| list.next_field(b",")));
    items.find_map(|item| item.after(name)).filter(|value| !value.is_empty())
}

fn tenths(text: Source<'_>) -> Option<HalfPoints> {
    let halves = HalfPoints::parse(text.word())?.0;
    (halves % 10 == 0).then_some(HalfPoints(halves / 10))
}

fn ending(text: Source<'_>) -> Option<Ending> {
    let code = fact(text, "GRLT:", "W")?.number()?;
    let loser = if matches!(code, 0 | 3 | 7) { Player::White } else { Player::Black };
    Some(match code {
        0 | 1 => match fact(text, "ZIPSU:", "Z").and_then(tenths) {
            Some(lead @ HalfPoints(1..)) => Ending::Score(if code == 0 { lead } else { -lead }),
            _ => Ending::Decision { loser },
        },
        3 | 4 => Ending::Resignation { loser },
        7 | 8 => Ending::Time { loser },
        _ => return None,
    })
}

fn detail<'a>(text: Source<'a>, property: &str) -> Option<Source<'a>> {
    // A player is written as `name (rank)`.
    let player = |key: &str| {
        let both = entry(text, key)?;
        let parts = both.split_last(b'(').and_then(|(name, rank)| Some((name, rank.split_last(b')')?.0)));
        Some(parts.unwrap_or((both, Source::EMPTY)))
    };
    match property {
        "PB" => Some(player("GAMEBLACKNAME")?.0),
        "BR" => Some(player("GAMEBLACKNAME")?.1),
        "PW" => Some(player("GAMEWHITENAME")?.0),
        "WR" => Some(player("GAMEWHITENAME")?.1),
        "DT" => item(text, "GAMEINFOSUB", "GDATE:").or_else(|| entry(text, "GAMEDATE")),
        "EV" => entry(text, "GAMENAME"),
        "PC" => entry(text, "GAMEPLACE"),
        _ => None,
    }
}

fn play_lines(text: Source<'_>) -> impl Iterator<Item = Source<'_>> {
    text.lines()
        .skip_while(|line| line.after(r"\GS").is_none())
        .take_while(|line| line.after(r"\GE").is_none())
}

fn words(mut line: Source<'_>) -> impl Iterator<Item = Source<'_>> {
    let fields = core::iter::from_fn(move || (!line.is_empty()).then(|| line.next_field(b" \t")));
    fields.filter(|word| !word.is_empty())
}

fn follow<'a>(origin: &Origin<'a>, replay: &mut Replay<'_>) -> Result<(), Fault<'a>> {
    for line in play_lines(origin.text) {
        let (player, mv) = match line.after("STO") {
            Some(rest) => parse_stone(rest).ok_or(Problem::BadValue.at(line))?,
            None if line.after("SKI").is_some() => (replay.to_move(), Move::Pass),
            None => continue,
        };
        replay.play(player, mv, false, line).map_err(|problem| problem.at(line))?;
    }
    Ok(())
}

/// `0 NUMBER COLOUR X Y`.
fn parse_stone(text: Source<'_>) -> Option<(Player, Move)> {
    let mut numbers = words(text).skip(2).map(|word| small_number(word).ok());
    let player = *Player::BOTH.get(usize::from(numbers.next()??).checked_sub(1)?)?;
    Some((player, Move::place(numbers.next()??, numbers.next()??)))
}
