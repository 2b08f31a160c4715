//! Superko: whether a move of Go brings back an earlier board.

use super::{Game, Step};
use crate::Go;
use crate::go::Ko;
use crate::grid::PointSet;
use crate::play::{Move, MoveSet, Player, Position, Report};

impl<P: Position> Game<P> {
    /// The position, if it is one of Go under superko.
    fn under_superko(&self) -> Option<&Go> {
        self.position.as_go().filter(|go| go.rules().ko != Ko::Simple)
    }

    /// What an entry keeps of the board before it.
    pub(super) fn fingerprint(&self) -> u32 {
        self.under_superko().map_or(0, Go::fingerprint)
    }

    /// Notes the points that stones leave on the way to `next`.
    #[inline(never)] // Its sets should not add to the stack frame of every move.
    pub(super) fn note_vacated(&mut self, next: &P) {
        if self.under_superko().is_some() {
            for player in Player::BOTH {
                self.line.vacated |= self.position.owned(player) - next.owned(player);
            }
        }
    }

    /// Whether `next`, reached by the move of `report`, is forbidden as a repetition.
    pub(super) fn repeats(&self, next: &P, report: &Report) -> bool {
        let (Some(_), Some(next), Move::Place(point)) = (self.under_superko(), next.as_go(), report.played)
        else {
            return false;
        };
        if !self.line.vacated.contains(point) && report.self_captured().first().is_none() {
            return false;
        }
        let fingerprint = next.fingerprint();
        let oldest = self.past().iter().position(|entry| entry.fingerprint == fingerprint);
        oldest.is_some_and(|oldest| self.has_seen(next, oldest))
    }

    /// Confirms a match of fingerprints by undoing the entries from `oldest` on, on a copy.
    #[inline(never)]
    fn has_seen(&self, next: &Go, oldest: usize) -> bool {
        let Some(mut earlier) = self.position.as_go().copied() else { return false };
        let (past, fingerprint) = (self.past(), next.fingerprint());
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
    pub(super) fn strike_repetitions(&self, legal: &mut MoveSet) {
        let Some(go) = self.under_superko() else { return };
        let mut suspects = self.line.vacated;
        if go.rules().suicide {
            suspects |= holes(&go.empty_points());
        }
        for mv in suspects.iter().map(Move::Place) {
            if legal.contains(mv) && self.judge(&mut { self.position }, go.to_move(), mv).is_err() {
                legal.remove(mv);
            }
        }
    }
}

/// The empty points with no empty neighbour. Only there can a move be suicide.
fn holes(empty: &PointSet) -> PointSet {
    PointSet::build(|y| empty.row(y) & !empty.adjacent_row(y))
}
