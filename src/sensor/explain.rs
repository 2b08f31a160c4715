//! What a hand has done to a board that showed the game.

use super::{Advice, Fault, Reading, Verdict};
use crate::game::Step;
use crate::{Game, Move, Player, Point, PointSet, Position};

/// A player and the computer's answer.
const MOST_TAKEN_BACK: usize = 2;

/// On entry `advice.lift` has the new stones, and `advice.place` those that are gone.
pub(super) fn explain<P: Position>(
    game: &Game<P>,
    reading: Reading<'_>,
    caught_up: bool,
    advice: &mut Advice,
) {
    let take_back = if caught_up { moves_taken_back(game, reading) } else { 0 };
    // The new stones that could be the mover's, and then those of them that fit.
    advice.points = advice.lift;
    if let Reading::Colours(black, white) = reading {
        advice.points -= *if game.to_move() == Player::Black { white } else { black };
    }
    let (new, movers) = (advice.lift.len(), advice.points.len());
    if new == 0 {
        find_last_liberty(game, advice);
    }
    let mut fault = if new == 0 { Fault::Missing } else { Fault::Colour };
    for point in advice.points {
        if let Err(why) = fits(game, point, advice) {
            advice.points.remove(point);
            fault = if new == 0 { fault } else { why };
        }
    }
    // With colours, a quick answer beside the move is no doubt: the next reading finds it.
    let is_certain = movers == 1 && new <= 2 && take_back == 0;
    advice.verdict = match advice.points.first() {
        Some(point) if is_certain => return accept(game, point, advice),
        Some(_) => Verdict::Ambiguous { take_back },
        None if take_back > 0 => Verdict::TakeBack { moves: take_back },
        None => {
            let fault = if movers > 1 { Fault::Extra } else { fault };
            advice.points =
                if fault == Fault::Missing { advice.place[0] | advice.place[1] } else { advice.lift };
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

/// Whether a stone on `point` is legal, and removes every stone that is gone.
#[inline(never)]
fn fits<P: Position>(game: &Game<P>, point: Point, advice: &Advice) -> Result<(), Fault> {
    let answer = game.preview(Move::Place(point));
    let report = answer.as_ref().map_err(|&refusal| Fault::Refused(refusal))?;
    let is_explained = |y: usize| {
        (advice.place[0].row(y) | advice.place[1].row(y))
            & !(report.captured().row(y) | report.self_captured().row(y))
            == 0
    };
    if (0..crate::grid::MAX_SIDE).all(is_explained) { Ok(()) } else { Err(Fault::Missing) }
}

/// Says that the move was made, and leaves to lift what it captures and is still there.
#[inline(never)]
fn accept<P: Position>(game: &Game<P>, point: Point, advice: &mut Advice) {
    advice.lift.remove(point);
    if let Ok(report) = &game.preview(Move::Place(point)) {
        for (y, lift) in advice.lift.rows.iter_mut().enumerate() {
            let removed = report.captured().row(y) | report.self_captured().row(y);
            *lift |= removed & !(advice.place[0].row(y) | advice.place[1].row(y));
        }
    }
    (advice.verdict, advice.points, advice.place) =
        (Verdict::Move(Move::Place(point)), PointSet::EMPTY, [PointSet::EMPTY; 2]);
}

/// How many moves back the game looked like `reading`, or 0.
#[inline(never)]
fn moves_taken_back<P: Position>(game: &Game<P>, reading: Reading<'_>) -> u32 {
    let mut earlier = *game.position();
    let moves = game
        .past()
        .iter()
        .rev()
        .take(MOST_TAKEN_BACK)
        .take_while(|entry| matches!(entry.step(), Step::Move(..)));
    for (entry, count) in moves.zip(1..) {
        entry.revert(&mut earlier);
        if shows(reading, &earlier) {
            return count;
        }
    }
    0
}

#[inline(never)]
fn shows(reading: Reading<'_>, position: &impl Position) -> bool {
    let (size, black, white) =
        (position.size(), position.owned(Player::Black), position.owned(Player::White));
    (0..size.height.into()).all(|y| {
        let differs = match reading {
            Reading::Stones(stones) => stones.row(y) ^ (black.row(y) | white.row(y)),
            Reading::Colours(a, b) => (a.row(y) ^ black.row(y)) | (b.row(y) ^ white.row(y)),
        };
        differs & size.row_mask() == 0
    })
}
