use super::words::{Words, without_number};
use crate::grid::number;
use crate::play::find_by_name;
use crate::record::options::{option_named, set_option};
use crate::record::replay::Replay;
use crate::record::result::parse_result;
use crate::record::source::{Source, Word, push_char};
use crate::record::{Overrides, Problem, ReadError};
use crate::{
    AnyPosition, AnyRules, Board, CountError, GameKind, HalfPoints, Move, Player, Point, PointSet, Position,
    Setup, Size,
};

/// What a line holds, by its first word.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LineKind {
    Header,
    Komi,
    Handicap,
    Option(&'static str),
    Setup,
    Dead,
    Result,
    Moves,
}

impl LineKind {
    /// Returns the kind, and the words that follow its keyword.
    fn of<'a>(line: Words<'a>, rules: &AnyRules) -> (LineKind, Words<'a>) {
        let mut rest = line;
        let keyword = rest.keyword();
        let kind = match (keyword.as_slice(), rules.kind()) {
            _ if GameKind::parse(&keyword).is_some() => LineKind::Header,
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

fn game_of(mut line: Words<'_>) -> Option<GameKind> {
    GameKind::parse(line.keyword())
}

/// Whether the text starts as a record does. With the game given, it needs no header.
pub(in crate::record) fn check_opening(source: Source<'_>, overrides: &Overrides) -> Result<(), ReadError> {
    match Words::lines(source).next() {
        Some(line) if game_of(line).or(overrides.kind).is_some() => Ok(()),
        Some(mut line) => Err(Problem::NoGame.at(line.location(), &line.word())),
        None => Err(Problem::NoGame.anywhere()),
    }
}

/// Takes the lines up to the next header.
pub(in crate::record) fn next_game<'a>(rest: &mut Source<'a>) -> Option<Source<'a>> {
    let start = *rest;
    while Words::new(rest.next_line()?).is_done() {}
    let mut ahead = *rest;
    while ahead.next_line().is_some_and(|line| game_of(Words::new(line)).is_none()) {
        *rest = ahead;
    }
    Some(start.until(rest))
}

#[inline(never)]
pub(in crate::record) fn read_game(
    source: Source<'_>,
    overrides: &Overrides,
    replay: &mut Replay<'_>,
) -> Result<(), ReadError> {
    let rules = read_rules(source, overrides, replay)?;
    let board = replay.position.board();
    let (mut written, mut dead, mut ending) = (0, None, None);
    for line in Words::lines(source) {
        let (kind, mut words) = LineKind::of(line, &rules);
        let location = words.location();
        match kind {
            LineKind::Moves => read_moves(words, &mut written, replay)?,
            LineKind::Setup if written > 0 => return Err(Problem::LateSetup.at(line.location(), b"")),
            LineKind::Setup => {
                replay.set_up(&read_setup(words, board)?).map_err(|problem| problem.at(location, b""))?
            }
            LineKind::Result => {
                ending =
                    Some(parse_result(&words.rest()).ok_or(Problem::BadValue.at(location, &words.rest()))?)
            }
            LineKind::Dead => {
                let (_, stones) = dead.get_or_insert((location, PointSet::EMPTY));
                while !words.is_done() {
                    let (location, word) = (words.location(), words.word());
                    let point = board
                        .parse_move(&word)
                        .and_then(Move::point)
                        .filter(|&point| board.size().contains(point));
                    stones.insert(point.ok_or(Problem::BadValue.at(location, &word))?);
                }
            }
            _ => {}
        }
    }
    if let Some((location, stones)) = dead {
        if !stones.is_empty() && replay.illegal.is_none() && !replay.is_counting() {
            return Err(Problem::Count(CountError::NotCounting).at(location, b""));
        }
        replay.mark(&stones).map_err(|problem| problem.at(location, b""))?;
    }
    replay.end(ending);
    Ok(())
}

/// Reads the header and the options, wherever they stand, and starts `replay`.
#[inline(never)]
fn read_rules(
    source: Source<'_>,
    overrides: &Overrides,
    replay: &mut Replay<'_>,
) -> Result<AnyRules, ReadError> {
    let first = Words::lines(source).next().ok_or(Problem::NoGame.anywhere())?;
    let game = overrides.kind.or(game_of(first)).ok_or(Problem::NoGame.anywhere())?;
    let (mut size, mut rules) = (game.default_size(), AnyRules::default_for(game));
    let (mut has_komi, mut has_setup, mut handicap_location) = (false, false, None);
    for line in Words::lines(source) {
        let (kind, words) = LineKind::of(line, &rules);
        let value = if kind == LineKind::Moves { continue } else { words.rest() };
        let fail = |problem: Problem| problem.at(words.location(), &value);
        match (kind, &mut rules) {
            (LineKind::Header, _) => {
                let (size_text, name) = split_header(&value);
                if !size_text.is_empty() {
                    size = Size::parse(&size_text)
                        .ok_or(Problem::BadSize.at(words.location(), size_text.trim_ascii()))?;
                }
                match AnyRules::parse(&name).filter(|named| named.kind() == game) {
                    Some(named) => rules = named,
                    None if name.trim_ascii().is_empty() || overrides.rules.is_some() => {}
                    None => return Err(Problem::UnknownRules(game).at(words.location(), name.trim_ascii())),
                }
            }
            (LineKind::Komi, AnyRules::Go(rules)) => {
                (rules.komi, has_komi) = (HalfPoints::parse(&value).ok_or(fail(Problem::BadValue))?, true);
            }
            (LineKind::Handicap, AnyRules::Go(rules)) => {
                rules.handicap =
                    number(&value).and_then(|count| count.try_into().ok()).ok_or(fail(Problem::BadValue))?;
                handicap_location = (rules.handicap >= 2).then_some(words.location());
            }
            (LineKind::Option(option), rules) => {
                set_option(rules, option, &value).ok_or(fail(Problem::BadValue))?
            }
            _ => has_setup |= kind == LineKind::Setup,
        }
    }
    let begun = overrides.apply(rules, has_komi).and_then(|rules| replay.begin(size, rules));
    begun.map_err(|problem| problem.at(first.location(), b""))?;
    if let (Some(location), false, AnyPosition::Go(mut go)) = (handicap_location, has_setup, replay.position)
    {
        go.place_handicap(go.rules().handicap).map_err(|error| Problem::Setup(error).at(location, b""))?;
        replay.change_to(&go.into());
    }
    Ok(rules)
}

/// Parts `9 x 9, new zealand` into the size and the name of the rules, whichever comes first.
fn split_header(text: &[u8]) -> (Word, Word) {
    let (mut size, mut name, mut in_size) = (Word::new(), Word::new(), false);
    for &byte in text {
        let starts_size = size.is_empty() && name.last().is_none_or(|&last| last == b' ');
        in_size = byte.is_ascii_digit() && (in_size || starts_size) || in_size && b" xX:".contains(&byte);
        let part = if in_size { &mut size } else { &mut name };
        // Both parts have as much room as the whole.
        let _ = part.push(if b",;".contains(&byte) { b' ' } else { byte });
    }
    (size, name)
}

/// `written` counts the moves so far, legal or not.
#[inline(never)]
fn read_moves(mut words: Words<'_>, written: &mut u32, replay: &mut Replay<'_>) -> Result<(), ReadError> {
    let board = replay.position.board();
    while !words.is_done() {
        let (location, word) = (words.location(), words.word());
        let text = match without_number(&word) {
            [text @ .., b'.'] | text => text,
        };
        // A number with no dot could be a slip for a move, unless it is the one that is due.
        let is_due = |number: u32| number == written.saturating_add(1) || number == *written / 2 + 1;
        if text.is_empty() || number(text).is_some_and(is_due) {
            continue;
        }
        if text.eq_ignore_ascii_case(b"resume") && board.kind() == GameKind::Go {
            replay.resume();
            continue;
        }
        // In `H8, 2 H9` the comma parts a move from a number.
        let text = text.split(|&byte| byte == b',' && board.kind() != GameKind::Boxes).next().unwrap_or(text);
        let mv = board.parse_move(text).ok_or(Problem::NoMove(board.kind()).at(location, text))?;
        replay.play(None, mv, Some(location)).map_err(|problem| problem.at(location, text))?;
        *written = written.saturating_add(1);
    }
    Ok(())
}

/// A board and who moves. In Boxes, each owned box brings its four sides.
#[inline(never)]
fn read_setup(mut words: Words<'_>, board: Board) -> Result<Setup, ReadError> {
    let (game, size, location) = (board.kind(), board.size(), words.location());
    let (mut setup, mut point, mut fits, mut start) =
        (Setup::new(Player::Black), Point::new(0, 0), true, Word::new());
    words.long_word(|symbol| {
        push_char(&mut start, symbol);
        if symbol == '/' {
            fits &= point.x == size.width;
            point = Point::new(0, point.y.saturating_add(1));
            return;
        }
        let owner =
            Player::BOTH.into_iter().find(|&player| game.symbol(Some(player)) == symbol.to_ascii_uppercase());
        fits &= size.contains(point) && (owner.is_some() || symbol == '.');
        setup.put(point, owner);
        if owner.is_some() && game == GameKind::Boxes {
            Move::around(point).into_iter().for_each(|line| setup.draw(line, true));
        }
        point.x = point.x.saturating_add(1);
    });
    if !fits || point != Point::new(size.width, size.height.wrapping_sub(1)) {
        return Err(Problem::BadBoard.at(location, &start));
    }
    let name = words.rest();
    if !name.is_empty() {
        let named = Player::BOTH.map(|player| (player, game.player_name(player)));
        setup.to_move = find_by_name(&named, |(_, name)| name, &name)
            .ok_or(Problem::BadValue.at(words.location(), &name))?
            .0;
    }
    Ok(setup)
}
