//! What a hand has done to a board that showed the game.

use super::{Advice, Fault, Reading, Verdict};
use crate::game::Step;
use crate::grid::{MAX_SIDE, apart, points_of};
use crate::{Game, Move, Player, Point, PointSet, Position, Refusal, Report};

/// A player and the computer's answer.
const MOST_TAKEN_BACK: usize = 2;

/// On entry `advice.lift` has the new stones, and `advice.place` those that are gone.
#[inline(never)]
pub(super) fn explain<P: Position>(
    game: &Game<P>,
    reading: Reading<'_>,
    ignored: &PointSet,
    caught_up: bool,
    advice: &mut Advice,
) {
    let take_back = if caught_up { moves_taken_back(game, reading, ignored) } else { 0 };
    // The new stones that could be the mover's, and then those of them that fit.
    advice.points = advice.lift;
    if let Reading::Colours(black, white) = reading {
        let others = if game.to_move() == Player::Black { white } else { black };
        advice.points.update(|y, row| row & !others.row(y));
    }
    let (new, movers) = (advice.lift.len(), advice.points.len());
    if new == 0 {
        find_last_liberty(game, advice);
    }
    let mut fault = if new == 0 { Fault::Missing } else { Fault::Colour };
    for y in 0..MAX_SIDE {
        let row = advice.points.row(y);
        for point in points_of(|at| if at == y { row } else { 0 }) {
            if let Err(why) = fits(game, point, advice) {
                advice.points.remove(point);
                fault = if new == 0 { fault } else { why };
            }
        }
    }
    // With colours, a quick answer beside the move is no doubt: the next reading finds it.
    let is_certain = movers == 1 && new <= 2 && take_back == 0;
    advice.verdict = match advice.points.first() {
        Some(point) if is_certain => Verdict::Move(Move::Place(point)),
        Some(_) => Verdict::Ambiguous { take_back },
        None if take_back > 0 => Verdict::TakeBack { moves: take_back },
        None => {
            let fault = if movers > 1 { Fault::Extra } else { fault };
            for y in 0..MAX_SIDE {
                advice.points.rows[y] =
                    if fault == Fault::Missing { advice.missing_row(y) } else { advice.lift.row(y) };
            }
            Verdict::Wrong(fault)
        }
    };
}

/// With stones gone and none added, the only move to think of is the one that captures them.
#[inline(never)]
fn find_last_liberty<P: Position>(game: &Game<P>, advice: &mut Advice) {
    let gone = advice.place[0].first().or(advice.place[1].first());
    if let Some(liberty) = game.position().as_go().zip(gone).and_then(|(go, gone)| go.liberties(gone).first())
    {
        advice.points.insert(liberty);
    }
}

/// [`Game::preview`] of a stone, in less stack. `read` is shown a report that has the removed stones.
#[inline(never)]
pub(super) fn check_move<P: Position>(
    game: &Game<P>,
    point: Point,
    read: &mut dyn FnMut(&Report),
) -> Result<(), Refusal> {
    let mut report = Report::quiet(game.to_move(), Move::Place(point));
    match (game.position().as_go(), game.position().as_gomoku()) {
        (Some(go), _) => _ = apart(|| game.timeline.judge(&game.history, &mut { *go }, &mut report))?,
        _ if !game.standing().is_playing() => return Err(Refusal::GameOver),
        (_, Some(gomoku)) if gomoku.owner(point).is_some() => return Err(Refusal::Occupied),
        (_, Some(gomoku)) => {
            let is_restricted = game.to_move() == Player::Black && !gomoku.rules().forbidden_loses;
            let forbidden = is_restricted.then(|| gomoku.forbidden(point)).flatten();
            forbidden.or((game.room() == 0).then_some(Refusal::HistoryFull)).map_or(Ok(()), Err)?
        }
        _ => return Err(Refusal::NoSuchMove),
    }
    read(&report);
    Ok(())
}

fn removed_row(report: &Report, y: usize) -> u32 {
    report.captured().row(y) | report.self_captured().row(y)
}

/// Whether a stone on `point` is legal, and removes every stone that is gone.
fn fits<P: Position>(game: &Game<P>, point: Point, advice: &Advice) -> Result<(), Fault> {
    let mut is_explained = false;
    let mut look = |report: &Report| {
        is_explained = (0..MAX_SIDE).all(|y| advice.missing_row(y) & !removed_row(report, y) == 0)
    };
    check_move(game, point, &mut look).map_err(Fault::Refused)?;
    if is_explained { Ok(()) } else { Err(Fault::Missing) }
}

/// Takes the move as made, and leaves to lift what it captures and is still there.
#[inline(never)]
pub(super) fn accept<P: Position>(game: &Game<P>, point: Point, advice: &mut Advice) {
    let _ = check_move(game, point, &mut |report| {
        for y in 0..MAX_SIDE {
            advice.lift.rows[y] = removed_row(report, y) & !advice.missing_row(y);
        }
    });
    (advice.points, advice.place) = (PointSet::EMPTY, PointSet::EMPTY_PAIR);
}

/// How many moves back the game looked like `reading`, or 0.
#[inline(never)]
fn moves_taken_back<P: Position>(game: &Game<P>, reading: Reading<'_>, ignored: &PointSet) -> u32 {
    let mut earlier = *game.position();
    let moves = game
        .past()
        .iter()
        .rev()
        .take(MOST_TAKEN_BACK)
        .take_while(|entry| matches!(entry.step(), Step::Move(..)));
    for (entry, count) in moves.zip(1..) {
        entry.revert(&mut earlier);
        if shows(reading, ignored, &earlier) {
            return count;
        }
    }
    0
}

#[inline(never)]
fn shows(reading: Reading<'_>, ignored: &PointSet, position: &impl Position) -> bool {
    let (size, black, white) =
        (position.size(), position.owned(Player::Black), position.owned(Player::White));
    (0..size.height.into()).all(|y| {
        let differs = match reading {
            Reading::Stones(stones) => stones.row(y) ^ (black.row(y) | white.row(y)),
            Reading::Colours(a, b) => (a.row(y) ^ black.row(y)) | (b.row(y) ^ white.row(y)),
        };
        differs & size.row_mask() & !ignored.row(y) == 0
    })
}
