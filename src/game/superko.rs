//! Superko: whether a move of Go brings back an earlier board.
//!
//! Boards are compared by undoing on a copy. In an ordinary game that ends after a step or two, at a stone
//! that no earlier board had. A game that runs out of such stones keeps a table of its boards, and undoes
//! only if that has a match. Either way, a move takes no longer as the game grows.

use super::entry::{Entry, Step};
use super::{Game, Timeline, seen};
use crate::go::{Go, KoRule};
use crate::grid::{Point, SMALL_CORE, lowest_bit};
use crate::play::{Effect, Move, MoveSet, Player, Position, Report};

/// The position, if it is one of Go under superko.
fn under_superko(position: &impl Position) -> Option<&Go> {
    position.as_go().filter(|go| go.rules().ko != KoRule::Simple)
}

/// A game gets its table once this many steps in a row have put no stone on new ground.
const PATIENCE: usize = 16;

impl Timeline {
    /// How many entries of a history the table of boards lies across. It grows with the game, so that a short
    /// game in a large history has little to clear. A small core takes them all from the first move on, which
    /// is less code.
    #[inline]
    fn table_len(&self, capacity: usize) -> usize {
        if SMALL_CORE {
            capacity
        } else {
            capacity.min(128usize.wrapping_shl(2 * u32::from(self.table_growths)))
        }
    }

    #[inline]
    pub(super) fn has_table(&self) -> bool {
        SMALL_CORE || self.table_growths != 0
    }

    /// The stone that `entry` put, if that was on *new ground*: no stone has ever left its point. No board
    /// before that step can come back while the stone stays.
    #[inline]
    fn on_new_ground(&self, entry: &Entry) -> Option<(Point, Player)> {
        entry.stone().filter(|&(point, _)| !self.vacated.contains(point))
    }

    /// Whether `next` is forbidden as a repetition. `report` and `last` are of the move that led to it.
    #[inline]
    pub(super) fn repeats(
        &self,
        history: &[Entry],
        next: &impl Position,
        report: &Report,
        last: Entry,
    ) -> bool {
        let Move::Place(point) = report.played else { return false };
        under_superko(next).is_some()
            && (self.vacated.contains(point) || report.effect == Effect::SelfCaptured)
            && self.has_seen(history, next, last)
    }

    /// Whether `position` has stood on the board before.
    #[inline(never)]
    fn has_seen(&self, history: &[Entry], position: &impl Position, last: Entry) -> bool {
        let (Some(next), Some(mut past)) = (position.as_go(), history.get(..self.played as usize)) else {
            return false;
        };
        let table = history.get(..self.table_len(history.len())).unwrap_or_default();
        if self.has_table() && !seen::may_have(table, next.fingerprint()) {
            return false;
        }
        let mut earlier = *position;
        last.revert(&mut earlier);
        while let [older @ .., entry] = past {
            if !SMALL_CORE && self.on_new_ground(entry).is_some_and(|(point, _)| next.owner(point).is_some())
            {
                break;
            }
            past = older;
            entry.revert(&mut earlier);
            if !earlier.as_go().is_some_and(|earlier| earlier.has_stones_of(next)) {
                continue;
            }
            let in_setup = older.last().is_some_and(|entry| matches!(entry.step(), Step::Toggle(..)));
            // A move out of turn is a pass and a move: both players have faced that board.
            let faced = earlier.to_move() == next.to_move()
                || matches!(entry.step(), Step::Move(player, _) if player == next.to_move());
            if !in_setup && (faced || next.rules().ko == KoRule::Positional) {
                return true;
            }
            if self.has_table() && seen::was_new(entry) {
                break;
            }
        }
        false
    }
}

impl<P: Position> Game<P> {
    fn table(&mut self) -> &mut [Entry] {
        let len = self.timeline.table_len(self.capacity());
        self.history.get_mut(..len).unwrap_or_default()
    }

    /// A hash of the board now, if there is a table for it.
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(super) fn fingerprint(&self) -> Option<usize> {
        under_superko(&self.position).filter(|_| self.timeline.has_table()).map(Go::fingerprint)
    }

    /// Notes the board `before` the last played step.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    pub(super) fn remember(&mut self, before: Option<usize>) {
        let index = self.timeline.played.wrapping_sub(1) as usize;
        match before {
            Some(before) if SMALL_CORE || index < self.table().len() => {
                if SMALL_CORE && core::mem::replace(&mut self.timeline.table_growths, 1) == 0 {
                    seen::clear(self.table());
                }
                seen::add(self.table(), index, before);
            }
            Some(_) => self.grow_table(),
            None if !SMALL_CORE && self.needs_table() => self.grow_table(),
            None => {}
        }
    }

    /// Forgets the board now, to which an undo has just returned.
    pub(super) fn forget_board(&mut self) {
        if let (Some(board), index) = (self.fingerprint(), self.timeline.played as usize) {
            seen::remove(self.table(), index, board);
        }
    }

    fn needs_table(&self) -> bool {
        let is_old = |entry| self.timeline.on_new_ground(entry).is_none();
        under_superko(&self.position).is_some()
            && self.past().last_chunk::<PATIENCE>().is_some_and(|latest| latest.iter().rev().all(is_old))
    }

    /// Makes a table with room for the played steps. A tag does not say where it belongs in a larger one, so the
    /// game is played again on a copy.
    #[cold]
    fn grow_table(&mut self) {
        let steps = self.timeline.played as usize;
        while !self.timeline.has_table() || self.table().len() < steps {
            self.timeline.table_growths += 1;
        }
        seen::clear(self.table());
        let mut position = self.position;
        self.history.iter().take(steps).rev().for_each(|entry| entry.revert(&mut position));
        for index in 0..steps {
            let (Some(&entry), Some(go)) = (self.history.get(index), position.as_go()) else { return };
            seen::add(self.table(), index, go.fingerprint());
            entry.step().apply(&mut position);
        }
    }

    /// Whether each player's last move was on new ground. Only the board between those moves could then come
    /// back, and simple ko forbids that.
    #[inline]
    pub(super) fn is_on_new_ground(&self) -> bool {
        let is_new =
            |entry, player| self.timeline.on_new_ground(entry).is_some_and(|stone| stone.1 == player);
        matches!(self.past(), [.., own, reply] if is_new(own, self.to_move()) && is_new(reply, !self.to_move()))
    }

    /// Takes the moves that superko forbids out of `legal`.
    #[inline(never)] // Only Go needs the copy of the position, so it stays out of the caller's frame.
    pub(super) fn strike_repetitions(&self, legal: &mut MoveSet) {
        let Some(go) = under_superko(&self.position) else { return };
        legal.points_mut().update(|y, mut points| {
            let suicides = if go.rules().suicide { go.holes(y) } else { 0 };
            let mut suspects = points & (self.timeline.vacated.row(y) | suicides);
            while suspects != 0 {
                let x = lowest_bit(suspects);
                suspects &= suspects - 1;
                let (mut next, mut report) =
                    (self.position, Report::quiet(go.to_move(), Move::place(x as u8, y as u8)));
                if Entry::play(&mut next, &mut report)
                    .is_ok_and(|last| self.timeline.repeats(&self.history, &next, &report, last))
                {
                    points ^= 1 << x;
                }
            }
            points
        });
    }
}
