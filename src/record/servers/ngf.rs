//! WBaduk's and Cyberoro's `.ngf`: a header of one value a line, and then moves such as `PMABBQEEQ`.

use super::outcome::parse_words;
use super::{Terms, letter_index};
use crate::record::error::Fault;
use crate::record::origin::Origin;
use crate::record::replay::Replay;
use crate::record::source::Source;
use crate::record::title::MOST_TITLE_LINES;
use crate::record::{Format, Overrides, Problem};
use crate::{HalfPoints, Move, Player, go};

const HEADER_LINES: usize = 12;

/// The lines of a header.
struct Lines<'a> {
    title: Source<'a>,
    white: Source<'a>,
    black: Source<'a>,
    site: Source<'a>,
    size: Source<'a>,
    handicap: Source<'a>,
    komi: Source<'a>,
    date: Source<'a>,
    result: Source<'a>,
}

impl<'a> Lines<'a> {
    fn of(text: Source<'a>) -> Option<Lines<'a>> {
        let lines =
            text.lines().take(MOST_TITLE_LINES + HEADER_LINES).take_while(|&line| parse_move(line).is_none());
        Lines::of_old(lines.clone()).or_else(|| Lines::of_new(lines))
    }

    /// Old files start each line with `GI`, and have no result.
    fn of_old(lines: impl Iterator<Item = Source<'a>>) -> Option<Lines<'a>> {
        let mut lines = lines.filter_map(|line| line.after("GI"));
        let mut next = || lines.next();
        let (title, white, black, _, _, date) = (next()?, next()?, next()?, next()?, next()?, next()?);
        let (size, handicap, _flag, komi) = (next()?, next()?, next()?, next()?);
        size.number()?;
        Some(Lines {
            title,
            white,
            black,
            site: Source::EMPTY,
            size,
            handicap,
            komi,
            date,
            result: Source::EMPTY,
        })
    }

    /// A line of text may be empty, and editors add empty lines. So the numbers show which line is which.
    fn of_new(mut lines: impl Iterator<Item = Source<'a>> + Clone) -> Option<Lines<'a>> {
        let is_number = |line: &Source<'a>| HalfPoints::parse(line.word()).is_some();
        let (mut title, mut size) = (Source::EMPTY, lines.next()?);
        while !is_number(&size) || lines.clone().next().as_ref().is_some_and(is_number) {
            (title, size) = (size, lines.next()?);
        }
        let (white, black) = (lines.next()?, lines.next()?);
        let site = if is_number(&lines.clone().next()?) { Source::EMPTY } else { lines.next()? };
        let mut number = || lines.next().filter(is_number);
        let (handicap, _flag, komi) = (number()?, number()?, number()?);
        let date =
            lines.next().filter(|&(mut date)| date.pass_over(|byte| byte.is_ascii_digit()).count() >= 4)?;
        let result = lines.find(|line| !is_number(line)).unwrap_or(Source::EMPTY);
        Some(Lines { title, white, black, site, size, handicap, komi, date, result })
    }
}

pub(in crate::record) fn is_ngf(text: Source<'_>) -> bool {
    Lines::of(text).is_some()
        || text.lines().take(MOST_TITLE_LINES + HEADER_LINES + 1).any(|line| parse_move(line).is_some())
}

pub(in crate::record) fn next_game<'a>(
    rest: &mut Source<'a>,
    overrides: &Overrides,
) -> Option<Result<Origin<'a>, Fault<'a>>> {
    let text = core::mem::replace(rest, rest.without(usize::MAX));
    is_ngf(text).then(|| origin(text, overrides))
}

fn origin<'a>(text: Source<'a>, overrides: &Overrides) -> Result<Origin<'a>, Fault<'a>> {
    let lines = Lines::of(text).ok_or(Problem::BadHeader.near(text))?;
    let mut komi = HalfPoints::parse(lines.komi.word()).ok_or(Problem::BadValue.at(lines.komi))?;
    // In an even game the komi is written without its half.
    if lines.handicap.number() == Some(0) && komi.0 % 2 == 0 {
        komi = komi + HalfPoints(if komi.0 < 0 { -1 } else { 1 });
    }
    let terms =
        Terms { rules: go::Rules::JAPANESE, komi, size: Some(lines.size), handicap: Some(lines.handicap) };
    let mut header = terms.header_with_stones(overrides, text)?;
    header.ending = parse_words(lines.result);
    Ok(Origin { detail: Some(detail), ..Origin::new(Format::Ngf, header, text, follow) })
}

fn detail<'a>(text: Source<'a>, property: &str) -> Option<Source<'a>> {
    let lines = Lines::of(text)?;
    // The rank is the last word of a player's line.
    let [black, white] =
        [lines.black, lines.white].map(|line| line.split_last(b' ').unwrap_or((line, Source::EMPTY)));
    Some(match property {
        "PB" => black.0,
        "BR" => black.1,
        "PW" => white.0,
        "WR" => white.1,
        "DT" => lines.date,
        "EV" => lines.title,
        "PC" => lines.site,
        _ => return None,
    })
}

fn follow<'a>(origin: &Origin<'a>, replay: &mut Replay<'_>) -> Result<(), Fault<'a>> {
    let mut lines = origin.text.lines().skip_while(|&line| parse_move(line).is_none());
    while let Some(line) = lines.next() {
        let Some((player, mv)) = parse_move(line) else {
            // Comments can follow the moves, but no move follows them.
            let is_damaged = line.after("PM").is_some() || lines.any(|line| parse_move(line).is_some());
            return if is_damaged { Err(Problem::BadValue.at(line)) } else { Ok(()) };
        };
        replay.play(player, mv, false, line).map_err(|problem| problem.at(line))?;
    }
    Ok(())
}

/// `PM`, two letters for the number, the colour, and then the point forwards and backwards.
fn parse_move(line: Source<'_>) -> Option<(Player, Move)> {
    let mut rest = line.after("PM")?;
    let [_, _, colour, x, y, again_y, again_x] = [(); 7].map(|()| letter_index(rest.next()));
    let player = match colour? + b'A' {
        b'B' => Player::Black,
        b'W' => Player::White,
        _ => return None,
    };
    // The first column and row are `B`.
    let mv =
        if (x?, y?) == (0, 0) { Move::Pass } else { Move::place(x?.wrapping_sub(1), y?.wrapping_sub(1)) };
    ((x, y) == (again_x, again_y)).then_some((player, mv))
}
