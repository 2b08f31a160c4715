//! Pandanet's `.ugf` and `.ugi`: `Key=value` under `[Header]`, and moves such as `QP,B1,1,0` under `[Data]`.

use super::{Terms, letter_index};
use crate::record::error::Fault;
use crate::record::origin::Origin;
use crate::record::replay::Replay;
use crate::record::rule_names::parse_rules;
use crate::record::source::Source;
use crate::record::title::take_marked;
use crate::record::{Format, Overrides, Problem};
use crate::{AnyRules, Ending, GameKind, HalfPoints, Move, Player, PointSet, SetupError, Size, go};

pub(in crate::record) const MARK: &str = "[Header]";

pub(in crate::record) fn next_game<'a>(
    rest: &mut Source<'a>,
    overrides: &Overrides,
) -> Option<Result<Origin<'a>, Fault<'a>>> {
    Some(origin(take_marked(rest, MARK)?, overrides))
}

fn origin<'a>(text: Source<'a>, overrides: &Overrides) -> Result<Origin<'a>, Fault<'a>> {
    let mut warnings = 0;
    let named = field(text, "Rule", 0).map(|name| parse_rules(GameKind::Go, &name.word(), &mut warnings));
    let rules = if let Some(AnyRules::Go(rules)) = named { rules } else { go::Rules::JAPANESE };
    let komi = field(text, "Hdcp", 1)
        .map_or(Ok(HalfPoints(0)), |komi| HalfPoints::parse(komi.word()).ok_or(Problem::BadValue.at(komi)))?;
    let terms = Terms { rules, komi, size: field(text, "Size", 0), handicap: field(text, "Hdcp", 0) };
    let has_stones = section(text, "[Data]").next().and_then(parse_line).is_some_and(|entry| entry.is_setup);
    let mut header =
        if has_stones { terms.header(overrides, text) } else { terms.header_with_stones(overrides, text) }?;
    header.ending = ending(text);
    header.warnings = if overrides.rules.is_none() { warnings } else { 0 };
    Ok(Origin { detail: Some(detail), ..Origin::new(Format::Ugf, header, text, follow) })
}

fn section<'a>(text: Source<'a>, heading: &'static str) -> impl Iterator<Item = Source<'a>> {
    let lines = text.lines().skip_while(move |line| line.after(heading).is_none()).skip(1);
    lines.take_while(|line| line.after("[").is_none())
}

/// The value of `key` in the header.
fn entry<'a>(text: Source<'a>, key: &str) -> Option<Source<'a>> {
    section(text, MARK).find_map(|line| line.after(key)?.trimmed().after("=")).map(Source::trimmed)
}

/// One of the parts that commas make of that value, unless it is empty.
fn field<'a>(text: Source<'a>, key: &str, index: usize) -> Option<Source<'a>> {
    let mut value = entry(text, key)?;
    (0..index + 1).map(|_| value.next_field(b",")).last().filter(|field| !field.is_empty())
}

/// `Winner=B,2.50`, with `C` for a resignation, `T` for time and `F` for a forfeit in place of the margin.
fn ending(text: Source<'_>) -> Option<Ending> {
    let initial = |index: usize| Some(field(text, "Winner", index)?.peek_ascii()?.to_ascii_uppercase());
    let loser = match initial(0)? {
        b'B' => Player::White,
        b'W' => Player::Black,
        b'D' => return Some(Ending::Draw),
        b'N' => return Some(Ending::NoResult),
        _ => return None,
    };
    Some(match (initial(1), field(text, "Winner", 1).and_then(|margin| HalfPoints::parse(margin.word()))) {
        (_, Some(lead @ HalfPoints(1..))) => Ending::Score(if loser == Player::White { lead } else { -lead }),
        (Some(b'C' | b'R'), _) => Ending::Resignation { loser },
        (Some(b'T'), _) => Ending::Time { loser },
        (Some(b'F'), _) => Ending::Forfeit { loser },
        _ => Ending::Decision { loser },
    })
}

fn detail<'a>(text: Source<'a>, property: &str) -> Option<Source<'a>> {
    match property {
        "CA" => entry(text, "Lang"),
        "PB" => field(text, "PlayerB", 0),
        "BR" => field(text, "PlayerB", 1),
        "PW" => field(text, "PlayerW", 0),
        "WR" => field(text, "PlayerW", 1),
        "DT" => field(text, "Date", 0),
        "EV" => field(text, "Title", 1).or_else(|| field(text, "Title", 0)),
        "PC" => entry(text, "Place"),
        "CP" => entry(text, "Copyright"),
        _ => None,
    }
}

/// A line of `[Data]`.
struct Entry {
    /// The column and the row, from 0.
    letters: (u8, u8),
    /// `None` for a mark that is nobody's move.
    player: Option<Player>,
    is_setup: bool,
}

impl Entry {
    fn as_move(&self, size: Size, rows_from_top: bool) -> Move {
        match self.letters {
            // `YA` is the usual pass, but any point in the columns `Y` and `Z` is one.
            (24.., _) => Move::Pass,
            (x, y) if rows_from_top => Move::place(x, y),
            (x, y) => Move::place(x, size.height.wrapping_sub(y + 1)),
        }
    }
}

fn parse_line(mut line: Source<'_>) -> Option<Entry> {
    let mut next = || line.next_field(b",;\t");
    let (mut point, colour, number) = (next(), next(), next().number()?);
    let player = match colour.peek_ascii()?.to_ascii_uppercase() {
        b'B' => Some(Player::Black),
        b'W' => Some(Player::White),
        _ => colour.after("MK").map(|_| None)?,
    };
    let letters = (letter_index(point.next())?, letter_index(point.next())?);
    point.is_empty().then_some(Entry { letters, player, is_setup: number == 0 })
}

fn follow<'a>(origin: &Origin<'a>, replay: &mut Replay<'_>) -> Result<(), Fault<'a>> {
    let rows_from_top = entry(origin.text, "CoordinateType").is_some_and(|kind| kind.after("JPN").is_some());
    for line in section(origin.text, "[Data]") {
        let entry = parse_line(line).ok_or(Problem::BadValue.at(line))?;
        let done = match (entry.player, entry.as_move(origin.header.size, rows_from_top)) {
            (None, _) => Ok(()),
            (Some(player), mv) if entry.is_setup => add_stone(player, mv, replay),
            (Some(player), mv) => replay.play(player, mv, false, line),
        };
        done.map_err(|problem| problem.at(line))?;
    }
    Ok(())
}

/// White moves first after a handicap, which is two or more black stones and no white one.
#[inline(never)]
fn add_stone(player: Player, mv: Move, replay: &mut Replay<'_>) -> Result<(), Problem> {
    let mut stones = PointSet::EMPTY_PAIR;
    replay.copy_stones(&mut stones);
    if !mv.point().is_some_and(|point| stones[player.index()].insert(point)) {
        return Err(Problem::Setup(SetupError::OffBoard));
    }
    let to_move = if stones[0].len() >= 2 && stones[1].is_empty() { Player::White } else { Player::Black };
    replay.set_up(&stones, to_move)
}
