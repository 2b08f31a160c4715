//! The setup, the moves and the end of a text record.

use super::header::{LineKind, read_header};
use super::heading::{Heading, first_line};
use super::words::{Words, without_number};
use crate::grid::number;
use crate::play::find_by_name;
use crate::record::error::Fault;
use crate::record::origin::Origin;
use crate::record::replay::Replay;
use crate::record::result::parse_result;
use crate::record::source::Source;
use crate::record::{Format, Overrides, Problem};
use crate::{Board, CountError, Ending, GameKind, Move, Player, Point, PointSet, Setup};

/// Takes the lines up to the next heading.
pub(in crate::record) fn next_game<'a>(
    rest: &mut Source<'a>,
    overrides: &Overrides,
) -> Option<Result<Origin<'a>, Fault<'a>>> {
    let all = core::mem::replace(rest, rest.without(usize::MAX));
    let mut first = first_line(all)?;
    if overrides.kind.is_none() && Heading::of(first).is_none() {
        return Some(Err(Problem::NoGame.at(first.word().1)));
    }
    let mut text = all.without(first.text().place() - all.place());
    if let Some(next) = Words::lines(text).skip(1).find(|&line| Heading::of(line).is_some()) {
        text = text.until(next.text().place());
        *rest = all.without(next.text().place() - all.place());
    }
    Some(read_header(text, first, overrides).map(|header| Origin::new(Format::Text, header, text, follow)))
}

/// What the lines so far have said.
#[derive(Default)]
struct Progress<'a> {
    /// The moves, legal or not.
    written: u32,
    /// The colour that is named for the next move.
    named: Option<Player>,
    /// A resignation or a result among the moves, which no move may follow.
    last_word: Option<Source<'a>>,
    ending: Option<Ending>,
}

fn follow<'a>(origin: &Origin<'a>, replay: &mut Replay<'_>) -> Result<(), Fault<'a>> {
    let mut progress = Progress::default();
    for line in Words::lines(origin.text) {
        match LineKind::of(line, &origin.header.rules) {
            (LineKind::Moves, words) => progress.read_moves(words, replay)?,
            (LineKind::Setup, _) if progress.written > 0 => return Err(Problem::LateSetup.near(line.text())),
            (LineKind::Setup, words) => set_up(words, replay)?,
            (LineKind::Result, words) => progress.ending = Some(read_result(words)?),
            _ => {}
        }
    }
    mark_dead_stones(origin, replay)?;
    replay.end(progress.ending);
    Ok(())
}

#[inline(never)]
fn read_result(words: Words<'_>) -> Result<Ending, Fault<'_>> {
    parse_result(&words.rest()).ok_or(Problem::BadValue.at(words.text()))
}

/// What a word among the moves is.
enum Item {
    Number,
    Colour(Player),
    Move(Move),
    Resume,
    Resign,
    Result(Ending),
}

impl<'a> Progress<'a> {
    fn read_moves(&mut self, mut words: Words<'a>, replay: &mut Replay<'_>) -> Result<(), Fault<'a>> {
        let board = replay.board();
        while !words.is_done() {
            let (item, text) = self.next_item(&mut words, board);
            match item.ok_or(Problem::NoMove(board.kind()).at(text))? {
                Item::Number => {}
                Item::Colour(player) => self.named = Some(player),
                Item::Resume => _ = replay.resume(),
                Item::Resign => {
                    let loser = self.named.take().unwrap_or(replay.to_move());
                    (self.ending, self.last_word) =
                        (self.ending.or(Some(Ending::Resignation { loser })), Some(text));
                }
                Item::Result(ending) => (self.ending, self.last_word) = (Some(ending), Some(text)),
                Item::Move(mv) => {
                    if let Some(word) = self.last_word {
                        return Err(Problem::NoMove(board.kind()).at(word));
                    }
                    let player = replay.to_move();
                    if self.named.take().is_some_and(|named| named != player) && replay.illegal.is_none() {
                        return Err(Problem::OutOfTurn.at(text));
                    }
                    replay.play(player, mv, false, text).map_err(|problem| problem.at(text))?;
                    self.written = self.written.saturating_add(1);
                }
            }
        }
        // A colour with no move after it is half a point's name.
        match self.named.take() {
            Some(_) => Err(Problem::NoMove(board.kind()).near(words.text())),
            None => Ok(()),
        }
    }

    #[inline(never)] // The word should not lie on the stack while the move is played.
    fn next_item(&self, words: &mut Words<'a>, board: Board) -> (Option<Item>, Source<'a>) {
        let (word, place) = words.word();
        let text = match without_number(&word) {
            [text @ .., b'.' | b':'] | text => text,
        };
        let is = |name: &str| text.eq_ignore_ascii_case(name.as_bytes());
        // A number with no dot could be a slip for a move, unless it is the one that is due.
        let is_due = |number: u32| number == self.written.saturating_add(1) || number == self.written / 2 + 1;
        let is_named = |player: Player| {
            let initial = if player == Player::Black { "b" } else { "w" };
            is(board.kind().player_name(player)) || is(initial) && board.kind() != GameKind::Boxes
        };
        // In `H8, 2 H9` the comma parts a move from a number.
        let name = text.split(|&byte| byte == b',' && board.kind() != GameKind::Boxes).next().unwrap_or(text);
        let item = match board.parse_move(name) {
            Some(mv) => Some(Item::Move(mv)),
            None if text.is_empty() || number(text).is_some_and(is_due) => Some(Item::Number),
            None if is("resume") && board.kind() == GameKind::Go => Some(Item::Resume),
            None if is("resign") || is("resigns") || is("resigned") => Some(Item::Resign),
            None if text.contains(&b'+') => parse_result(text).map(Item::Result),
            None => Player::BOTH.into_iter().find(|&player| is_named(player)).map(Item::Colour),
        };
        (item, place)
    }
}

#[inline(never)]
fn mark_dead_stones<'a>(origin: &Origin<'a>, replay: &mut Replay<'_>) -> Result<(), Fault<'a>> {
    let (board, mut dead, mut place) = (replay.board(), PointSet::EMPTY, None);
    for line in Words::lines(origin.text) {
        let (LineKind::Dead, mut words) = LineKind::of(line, &origin.header.rules) else { continue };
        place = place.or(Some(words.text()));
        while !words.is_done() {
            let (word, text) = words.word();
            let point =
                board.parse_move(&word).and_then(Move::point).filter(|&point| board.size().contains(point));
            dead.insert(point.ok_or(Problem::BadValue.at(text))?);
        }
    }
    let Some(place) = place else { return Ok(()) };
    let may_mark = dead.is_empty() || replay.illegal.is_some() || replay.is_counting();
    let marked = if may_mark { replay.mark(&dead) } else { Err(CountError::NotCounting) };
    marked.map_err(|error| Problem::Count(error).near(place))
}

#[inline(never)]
fn set_up<'a>(words: Words<'a>, replay: &mut Replay<'_>) -> Result<(), Fault<'a>> {
    let mut setup = const { Setup::new(Player::Black) };
    read_setup(words, replay.board(), &mut setup)?;
    replay.set_up(&setup, setup.to_move).map_err(|problem| problem.near(words.text()))
}

/// A board and who moves. In Boxes, each owned box brings its four sides.
#[inline(never)]
fn read_setup<'a>(mut words: Words<'a>, board: Board, setup: &mut Setup) -> Result<(), Fault<'a>> {
    let (game, size) = (board.kind(), board.size());
    let (mut point, mut fits) = (Point::new(0, 0), true);
    let text = words.long_word(|symbol| {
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
        return Err(Problem::BadBoard.at(text));
    }
    if !words.is_done() {
        let named = Player::BOTH.map(|player| (player, game.player_name(player)));
        setup.to_move = find_by_name(&named, |(_, name)| name, &words.rest())
            .ok_or(Problem::BadValue.at(words.text()))?
            .0;
    }
    Ok(())
}
