//! What is asked before something is lost.

use super::{Action, App};
use crate::remote::Remote;
use crate::words::{self, counted};

pub struct Question {
    pub headline: String,
    pub detail: String,
    /// The label of the button that goes ahead.
    pub verb: &'static str,
    pub(super) action: Action,
}

impl App {
    pub(super) fn question_before(&self, action: Action) -> Option<Question> {
        let later = self.game.total_moves() - self.game.moves();
        let unsaved = || format!("It has {} and is not saved.", counted(self.game.total_moves(), "move"));
        let (headline, detail, verb) = match action {
            Action::Quit if self.remote.as_ref().is_some_and(Remote::is_playing) => {
                ("Leave this game?".into(), "Your opponent wins by forfeit.".into(), "Leave")
            }
            Action::Start(_) | Action::NextRules if self.is_at_stake() => {
                ("Discard this game?".into(), unsaved(), "Discard")
            }
            Action::Quit if self.is_at_stake() => ("Quit this game?".into(), unsaved(), "Quit"),
            Action::Resign => {
                let loser = words::player(&self.game, self.resigner());
                (format!("Resign for {loser}?"), "This ends the game.".into(), "Resign")
            }
            Action::Save => {
                let path = self.save_as.as_ref().filter(|path| path.exists())?;
                let loss = self.losses().map(|losses| format!(" Saving drops {losses}."));
                let detail = format!("{} exists.{}", path.display(), loss.unwrap_or_default());
                ("Replace the file?".into(), detail, "Replace")
            }
            _ if action.changes_history() && self.has_later_moves_at_stake() => {
                let detail = format!("This drops {} of an unsaved game.", counted(later, "later move"));
                ("Play on from here?".into(), detail, "Play on")
            }
            _ => return None,
        };
        Some(Question { headline, detail, verb, action })
    }

    /// Whether playing on from here would lose moves that no file has and nobody took back.
    pub fn has_later_moves_at_stake(&self) -> bool {
        self.reviewing && self.unsaved && self.game.moves() < self.game.total_moves()
    }

    /// Whether a game is in progress that no file has.
    pub(super) fn is_at_stake(&self) -> bool {
        self.unsaved && self.game.total_moves() > 0 && self.game.standing().outcome().is_none()
    }
}
