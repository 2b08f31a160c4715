//! Superko: whether a move of Go brings back an earlier board.

use super::entry::{Entry, Step, fingerprint, under_superko};
use crate::go::KoRule;
use crate::grid::PointSet;
use crate::play::{Effect, Move, MoveSet, Position, Report};

/// Whether `next` is forbidden as a repetition. `report` and `last` are of the move that led to it.
#[inline]
pub(super) fn repeats(
    next: &impl Position,
    report: &Report,
    last: Entry,
    past: &[Entry],
    vacated: &PointSet,
) -> bool {
    let Move::Place(point) = report.played else { return false };
    under_superko(next).is_some()
        && (vacated.contains(point) || report.effect == Effect::SelfCaptured)
        && has_seen(next, last, past)
}

/// Whether `position` has stood on the board before. Fingerprints can collide, so a match is confirmed by
/// undoing on a copy.
#[inline(never)]
fn has_seen(position: &impl Position, last: Entry, past: &[Entry]) -> bool {
    let Some(next) = position.as_go() else { return false };
    let fingerprint = fingerprint(position);
    let Some(oldest) = past.iter().position(|entry| entry.fingerprint == fingerprint) else { return false };
    let mut earlier = *position;
    last.revert(&mut earlier);
    past.iter().enumerate().skip(oldest).rev().any(|(index, entry)| {
        entry.revert(&mut earlier);
        let Some(earlier) = earlier.as_go().filter(|_| entry.fingerprint == fingerprint) else {
            return false;
        };
        let in_setup =
            past.get(index.wrapping_sub(1)).is_some_and(|entry| matches!(entry.step(), Step::Toggle(..)));
        // A move out of turn is a pass and a move: both players have faced that board.
        let faced = earlier.to_move() == next.to_move()
            || matches!(entry.step(), Step::Move(player, _) if player == next.to_move());
        !in_setup && (faced || next.rules().ko == KoRule::Positional) && earlier.has_stones_of(next)
    })
}

/// Takes the moves that superko forbids out of `legal`.
#[inline(never)] // Only Go needs the copy of the position, so it stays out of the caller's frame.
pub(super) fn strike_repetitions(
    position: &impl Position,
    past: &[Entry],
    vacated: &PointSet,
    legal: &mut MoveSet,
) {
    let Some(go) = under_superko(position) else { return };
    legal.points_mut().update(|y, mut points| {
        let mut suspects = points & (vacated.row(y) | if go.rules().suicide { go.holes(y) } else { 0 });
        while suspects != 0 {
            let x = suspects.trailing_zeros();
            suspects &= suspects - 1;
            let (mut next, mut report) =
                (*position, Report::quiet(go.to_move(), Move::place(x as u8, y as u8)));
            if Entry::play(&mut next, &mut report)
                .is_ok_and(|last| repeats(&next, &report, last, past, vacated))
            {
                points ^= 1 << x;
            }
        }
        points
    });
}
