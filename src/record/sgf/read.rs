//! The main line of an SGF game.

use super::Value;
use super::header::Given;
use super::name::Tag;
use super::play::{Contents, NodePlayer, area_on_board, next_move};
use super::scanner::{Scanner, Token};
use super::shape::Shape;
use crate::play::Plane;
use crate::record::error::Fault;
use crate::record::header::Header;
use crate::record::origin::Origin;
use crate::record::replay::Replay;
use crate::record::source::Source;
use crate::record::{Format, Overrides, Problem, Warning};
use crate::{Move, Player, PointSet};

pub(in crate::record) fn next_game<'a>(
    rest: &mut Source<'a>,
    overrides: &Overrides,
) -> Option<Result<Origin<'a>, Fault<'a>>> {
    let mut given = Given::default();
    let shape = Shape::take(rest, &mut |tag, value, node| given.note(tag, value, node))?;
    Some(origin(&shape, &given, overrides))
}

fn origin<'a>(shape: &Shape<'a>, given: &Given<'a>, overrides: &Overrides) -> Result<Origin<'a>, Fault<'a>> {
    let Shape { text, preamble, declared, nodes, lines, .. } = *shape;
    // What is wrong in a variation does not spoil the main line.
    if let Some((fault, true)) = shape.fault {
        return Err(fault);
    }
    // The nodes before the first play matter again only if they have options of ours.
    let start = if given.has_options() { text } else { text.without(preamble) };
    let line = |take: &mut dyn FnMut(Tag, Value<'a>) -> bool| {
        Scanner::new(start, declared).main_line().all(|(tag, value)| take(tag, value));
    };
    let mut header = given.header(&line, overrides, text)?;
    if lines > 1 {
        header.warn(Warning::Variations);
    }
    if !shape.is_closed {
        header.warn(Warning::Unclosed);
    }
    Ok(Origin { preamble, declared, nodes, lines, ..Origin::new(Format::Sgf, header, text, follow) })
}

fn follow<'a>(origin: &Origin<'a>, replay: &mut Replay<'_>) -> Result<(), Fault<'a>> {
    let scanner = Scanner::new(origin.text.without(origin.preamble), origin.declared);
    let mut line = Line {
        scanner,
        player: NodePlayer::default(),
        left: Contents::default(),
        marked: None,
        text: Source::EMPTY,
    };
    loop {
        let played = match line.next_move(&origin.header, replay) {
            Ok(Some((player, mv))) => replay.play(player, mv, line.left.is_forced, line.text),
            Ok(None) => break,
            Err(problem) => Err(problem),
        };
        played.map_err(|problem| problem.at(line.text))?;
    }
    if let Some(node) = line.marked {
        mark_dead_stones(origin, node, replay);
    }
    Ok(())
}

/// A place on the main line.
struct Line<'a> {
    scanner: Scanner<'a>,
    player: NodePlayer,
    /// What the node in hand has, less the moves that have been taken.
    left: Contents,
    /// The first node with territory that no move has followed.
    marked: Option<Source<'a>>,
    /// The latest move, or the place of a problem.
    text: Source<'a>,
}

impl Line<'_> {
    /// Goes on to the next move that needs care, and makes any setups and plain moves on the way.
    #[inline(never)] // What this needs should not lie on a small stack while the move is played.
    fn next_move(
        &mut self,
        header: &Header,
        replay: &mut Replay<'_>,
    ) -> Result<Option<(Player, Move)>, Problem> {
        while self.left.moves == 0 {
            self.scanner.by_ref().count();
            while let Some((mover, point, text)) = self.scanner.plain_move() {
                (self.marked, self.text) = (None, text);
                replay.play(mover, Move::Place(point), false, text)?;
            }
            match self.scanner.token() {
                Token::Open | Token::Empty => continue,
                Token::Node => self.left = Contents::of(&mut self.scanner.clone()),
                _ => return Ok(None),
            }
            if self.left.moves > 0 || self.marked.is_none() {
                self.marked = self.left.has_territory.then_some(self.scanner.rest);
            }
            if self.left.sets_up {
                self.player.set_up(
                    &mut self.scanner.clone(),
                    &mut self.text,
                    self.left.moves > 0,
                    header,
                    replay,
                )?;
            }
        }
        self.left.moves -= 1;
        next_move(&mut self.scanner, &mut self.text, self.left.is_forced, header, replay).map(Some)
    }
}

/// Stones inside the other player's territory are dead.
#[inline(never)]
fn mark_dead_stones(origin: &Origin<'_>, from: Source<'_>, replay: &mut Replay<'_>) {
    let (mut dead, mut has_territory) = (PointSet::EMPTY, false);
    for (tag, value) in Scanner::in_node(from, origin.declared).main_line() {
        let prisoners = match tag {
            Tag::BlackTerritory => Plane::White,
            Tag::WhiteTerritory => Plane::Black,
            _ => continue,
        };
        // Territory is only markup, so a bad point spoils nothing.
        if let Ok(Some(area)) = area_on_board(value, &origin.header) {
            dead.update(|y, row| match area.row(y) {
                0 => row,
                points => row | points & replay.stage.row(prisoners, y),
            });
            has_territory = true;
        }
    }
    if has_territory {
        // This fails if the rules remove no stones, and the marks are then left out.
        let _ = replay.mark(&dead);
    }
}
