//! The main line of an SGF game.

use super::Value;
use super::header::Given;
use super::name::Tag;
use super::play::{Contents, NodePlayer, area_on_board};
use super::scanner::{Scanner, Token};
use super::shape::Shape;
use crate::play::Plane;
use crate::record::error::Fault;
use crate::record::origin::Origin;
use crate::record::replay::Replay;
use crate::record::source::Source;
use crate::record::{Format, Overrides, Warning};
use crate::{Move, PointSet};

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
    let mut scanner = Scanner::new(origin.text.without(origin.preamble), origin.declared);
    let mut player = NodePlayer::default();
    // The first node with territory that no move has followed.
    let mut marked = None;
    loop {
        while let Some((mover, point, text)) = scanner.plain_move() {
            replay.play(mover, Move::Place(point), false, text).map_err(|problem| problem.at(text))?;
            marked = None;
        }
        match scanner.token() {
            Token::Open | Token::Empty => continue,
            Token::Node => {}
            _ => break,
        }
        let (node, contents) = (scanner.rest, Contents::of(&mut scanner));
        player.play(Scanner::in_node(node, origin.declared), contents, &origin.header, replay)?;
        marked = marked.filter(|_| contents.moves == 0).or(contents.has_territory.then_some(node));
    }
    if let Some(node) = marked {
        mark_dead_stones(origin, node, replay);
    }
    Ok(())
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
            dead.update(|y, row| {
                if area.row(y) == 0 { row } else { row | area.row(y) & replay.stage.row(prisoners, y) }
            });
            has_territory = true;
        }
    }
    if has_territory {
        // This fails if the rules remove no stones, and the marks are then left out.
        let _ = replay.mark(&dead);
    }
}
