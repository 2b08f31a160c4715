use core::fmt::Write;

use crate::any::rules_of;
use crate::game::Step;
use crate::grid::points_of;
use crate::play::Out;
use crate::record::WriteError;
use crate::record::marks::are_agreed;
use crate::record::options::changed_options;
use crate::record::result::write_result;
use crate::record::writer::needs_setup;
use crate::{AnyRules, Event, Game, Move, Position};

const MOVES_PER_LINE: usize = 10;

/// Writes the played part of `game` as a text record, with its dead stones and its result.
///
/// ```
/// # use gridstone::*;
/// let (mut game, mut text) = (FixedGame::<Boxes, 84>::default(), String::new());
/// game.play(Move::Horizontal(Point::new(2, 0)))?;
/// record::write_text(&game, &mut text)?;
/// assert_eq!(text, "boxes 6x6\nh2,0\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_text<P: Position>(game: &Game<P>, out: &mut impl Write) -> Result<(), WriteError> {
    write_start(game, out)?;
    write_moves(game, out)?;
    write_end(game, out)
}

#[inline(never)] // Here and below, so that a small stack holds one position or one count at a time.
fn write_start<P: Position>(game: &Game<P>, out: &mut dyn Write) -> Result<(), WriteError> {
    let mut position = game.start_position();
    begin_as_text(game, &mut position)?;
    for event in game.events() {
        match event {
            Event::Setup => return Err(WriteError::LateSetup),
            Event::Move(player, _) if player != position.to_move() => return Err(WriteError::OutOfTurn),
            Event::Move(player, mv) => _ = Step::Move(player, mv).apply(&mut position),
            _ => {}
        }
        Step::Resume.apply(&mut position);
    }
    position = game.start_position();
    begin_as_text(game, &mut position)?;
    Ok(write_header(&position, out)?)
}

#[inline(never)]
fn write_moves<P: Position>(game: &Game<P>, out: &mut dyn Write) -> core::fmt::Result {
    let board = game.board();
    let (mut events, mut words) = (game.events().peekable(), 0);
    while let Some(event) = events.next() {
        let separator = if words == 0 {
            ""
        } else if words % MOVES_PER_LINE == 0 {
            "\n"
        } else {
            " "
        };
        match event {
            Event::Move(_, mv) => write!(out, "{separator}{}", board.move_name(mv))?,
            // A move after two passes shows that play resumed, so nothing else has to.
            Event::Resume if !matches!(events.peek(), Some(Event::Move(..))) => {
                write!(out, "{separator}resume")?
            }
            _ => continue,
        }
        words += 1;
    }
    if words > 0 { out.write_char('\n') } else { Ok(()) }
}

fn write_end<P: Position>(game: &Game<P>, out: &mut dyn Write) -> Result<(), WriteError> {
    let board = game.board();
    if are_agreed(game.position(), game.dead(), game.ending()) {
        out.write_str("dead")?;
        points_of(|y| game.dead().row(y))
            .try_for_each(|point| write!(out, " {}", board.move_name(Move::Place(point))))?;
        out.write_char('\n')?;
    }
    if let Some(ending) = game.ending() {
        out.write_str("result ")?;
        write_result(board.kind(), ending, &mut Out(&mut |text| out.write_str(text)))?;
        out.write_char('\n')?;
    }
    Ok(())
}

/// Makes `start` what a reader makes of a setup line, if that holds all of its board.
#[inline(never)]
fn begin_as_text<P: Position>(game: &Game<P>, start: &mut P) -> Result<(), WriteError> {
    needs_setup(start)?;
    // Whoever moved first was to move.
    let to_move = game.played_moves().next().map_or(start.to_move(), |(player, _)| player);
    let has_loose_lines = start.as_boxes().is_some_and(|boxes| {
        let is_of_a_box = |line: Move| {
            let Some(dot) = line.point() else { return false };
            let other = if matches!(line, Move::Vertical(_)) { dot.offset(-1, 0) } else { dot.offset(0, -1) };
            boxes.owner(dot).or(boxes.owner(other)).is_some()
        };
        !boxes.lines().iter().all(is_of_a_box)
    });
    if has_loose_lines || start.finish_setup(to_move).is_err() { Err(WriteError::Start) } else { Ok(()) }
}

#[inline(never)]
fn write_header(start: &impl Position, out: &mut dyn Write) -> core::fmt::Result {
    let (game, rules) = (start.board().kind(), rules_of(start));
    write!(out, "{} {}", game.name(), start.size())?;
    rules.name().map_or(Ok(()), |name| write!(out, " {name}"))?;
    out.write_char('\n')?;
    let mut needs_setup = needs_setup(start) == Ok(true);
    if let AnyRules::Go(rules) = rules {
        writeln!(out, "komi {}", rules.komi)?;
        if rules.handicap > 0 {
            writeln!(out, "handicap {}", rules.handicap)?;
            // Without a setup, that line would place stones.
            needs_setup = true;
        }
    }
    changed_options(&rules).try_for_each(|(option, value)| writeln!(out, "{option} {value}"))?;
    if needs_setup {
        writeln!(out, "setup {} {}", start.board_text(), game.player_name(start.to_move()))?;
    }
    Ok(())
}
