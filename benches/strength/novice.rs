//! A script that plays as a novice does. It takes what is on offer, answers a direct threat four times in five, and
//! otherwise plays near the last move.

use gridstone::{AnyPosition, Game, Move, Point, Position, Rng};

/// Moves within so many steps of the last one are equally near.
const NEAR: u8 = 2;

pub fn choose(game: &Game<AnyPosition>, rng: &mut Rng) -> Move {
    let mut moves = Vec::from_iter(game.legal_moves().iter().filter(|&mv| is_thinkable(game.position(), mv)));
    let is_alert = rng.below(5) != 0;
    let last = game.last_move().and_then(|(_, mv)| place_of(mv));
    let rank = |mv: Move| {
        let steps =
            place_of(mv).zip(last).map_or(0, |(at, last)| at.x.abs_diff(last.x).max(at.y.abs_diff(last.y)));
        (!takes(game.position(), mv), !(is_alert && defends(game.position(), mv)), steps.max(NEAR))
    };
    let best = moves.iter().map(|&mv| rank(mv)).min();
    moves.retain(|&mv| Some(rank(mv)) == best);
    moves.get(rng.below(moves.len().max(1) as u32) as usize).copied().unwrap_or(Move::Pass)
}

fn place_of(mv: Move) -> Option<Point> {
    if let Move::Horizontal(dot) | Move::Vertical(dot) = mv { Some(dot) } else { mv.point() }
}

/// It does not pass while it can play, nor fill a point of Go that only its own safe stones touch.
fn is_thinkable(position: &AnyPosition, mv: Move) -> bool {
    match (position, mv) {
        (AnyPosition::Go(go), Move::Place(point)) => {
            let is_beside = |other: &Point| other.x.abs_diff(point.x) + other.y.abs_diff(point.y) == 1;
            let is_safe = |stone| go.owner(stone) == Some(go.to_move()) && go.liberties(stone).len() > 1;
            !go.size().points().filter(is_beside).all(is_safe)
        }
        _ => mv != Move::Pass,
    }
}

fn after(position: &AnyPosition, mv: Move) -> AnyPosition {
    let mut next = *position;
    next.play(mv).unwrap();
    next
}

/// Whether it captures, makes five or completes a box.
fn takes(position: &AnyPosition, mv: Move) -> bool {
    let (next, own) = (after(position, mv), position.to_move());
    match position {
        AnyPosition::Go(_) => next.owned(!own) != position.owned(!own),
        AnyPosition::Gomoku(_) => next.standing().winner() == Some(own),
        _ => next.owned(own) != position.owned(own),
    }
}

/// Whether it extends from atari, blocks a five, or offers no box.
fn defends(position: &AnyPosition, mv: Move) -> bool {
    let own = position.to_move();
    match (position, after(position, mv), mv) {
        (AnyPosition::Go(go), AnyPosition::Go(next), Move::Place(point)) => {
            next.chain(point).iter().any(|stone| stone != point && go.liberties(stone).len() == 1)
        }
        (AnyPosition::Gomoku(gomoku), ..) => {
            let mut other = *gomoku;
            other.play_as(!own, mv).is_ok_and(|report| report.standing.winner() == Some(!own))
        }
        (_, AnyPosition::Boxes(next), _) => next.chains().all(|chain| !chain.is_open),
        _ => false,
    }
}
