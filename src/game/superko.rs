//! Superko: whether a move of Go brings back an earlier board.

use super::{Entry, Step};
use crate::Go;
use crate::go::Ko;
use crate::grid::{PointSet, points_of};
use crate::play::{Effect, Move, MoveSet, Position, Report};

fn has_superko(go: &Go) -> bool {
    go.rules().ko != Ko::Simple
}

/// What an entry keeps of the board before it.
pub(super) fn fingerprint(position: &impl Position) -> u32 {
    position.as_go().filter(|go| has_superko(go)).map_or(0, Go::fingerprint)
}

/// Whether `next` is forbidden as a repetition. `report` and `last` are of the move that led to it.
#[inline]
pub(super) fn repeats(next: &Go, report: &Report, last: Entry, past: &[Entry], vacated: &PointSet) -> bool {
    let Move::Place(point) = report.played else { return false };
    has_superko(next)
        && (vacated.contains(point) || report.effect == Effect::SelfCaptured)
        && has_seen(next, last, past)
}

/// A match of fingerprints is confirmed by undoing on a copy.
#[inline(never)]
fn has_seen(next: &Go, last: Entry, past: &[Entry]) -> bool {
    let fingerprint = next.fingerprint();
    let Some(oldest) = past.iter().position(|entry| entry.fingerprint == fingerprint) else { return false };
    let mut earlier = *next;
    last.revert(&mut earlier);
    past.iter().enumerate().skip(oldest).rev().any(|(index, entry)| {
        entry.revert(&mut earlier);
        if entry.fingerprint != fingerprint {
            return false;
        }
        let in_setup =
            past.get(index.wrapping_sub(1)).is_some_and(|entry| matches!(entry.step(), Step::Toggle(..)));
        // A move out of turn is a pass and a move: both players have faced that board.
        let faced = earlier.to_move() == next.to_move()
            || matches!(entry.step(), Step::Move(player, _) if player == next.to_move());
        !in_setup && (faced || next.rules().ko == Ko::Positional) && earlier.has_stones_of(next)
    })
}

/// Takes the moves that superko forbids out of `legal`.
#[inline(never)] // Its copy of the position should not lie under the other games' stacks.
pub(super) fn strike_repetitions(go: &Go, past: &[Entry], vacated: &PointSet, legal: &mut MoveSet) {
    if !has_superko(go) {
        return;
    }
    // Only an empty point with no empty neighbour can be a suicide.
    let empty = if go.rules().suicide { go.empty_points() } else { PointSet::EMPTY };
    for mv in points_of(|y| vacated.row(y) | empty.row(y) & !empty.adjacent_row(y)).map(Move::Place) {
        if legal.contains(mv) {
            let (mut next, mut report) = (*go, Report::quiet(go.to_move(), mv));
            if Entry::play(&mut next, &mut report)
                .is_ok_and(|last| repeats(&next, &report, last, past, vacated))
            {
                legal.remove(mv);
            }
        }
    }
}
