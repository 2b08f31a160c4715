//! Undo, redo and stepping through a game, within the limit on take-backs.

use gridstone::Event;

use super::{Action, App};
use crate::words::counted;

impl App {
    pub(super) fn check_travel(&self, action: Action) -> Result<(), String> {
        let (taken, limit) =
            (self.game.take_backs(self.computer.side()) as usize, self.undo_limit.unwrap_or(usize::MAX));
        let rule = || format!("the limit is {} in a row", counted(limit as u32, "take-back"));
        match action {
            Action::Undo if self.game.events().all(|event| self.is_computers(event)) => {
                Err("there is nothing to undo".into())
            }
            Action::Redo if self.is_at_end() => Err("there is nothing to redo".into()),
            Action::Undo if taken >= limit => Err(rule()),
            // Looking back is free, but playing on from there would be a take-back.
            _ if action.changes_history() && taken > limit => Err(rule() + "; step forward to play on"),
            _ => Ok(()),
        }
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.game.undone_events().next().is_none()
    }

    fn is_computers(&self, event: Event) -> bool {
        matches!(event, Event::Move(player, _) if self.computer.side() == Some(player))
    }

    pub(super) fn undo(&mut self) {
        while self.game.undo().is_some_and(|change| self.is_computers(change.event)) {}
    }

    pub(super) fn redo(&mut self) {
        self.game.redo();
        while self.game.undone_events().take(1).any(|event| self.is_computers(event)) {
            self.game.redo();
        }
        self.reviewing &= !self.is_at_end();
    }

    pub(super) fn step(&mut self, events: i32) {
        for _ in 0..events.unsigned_abs() {
            if (if events < 0 { self.game.undo() } else { self.game.redo() }).is_none() {
                break;
            }
        }
        self.reviewing = !self.is_at_end();
    }
}
