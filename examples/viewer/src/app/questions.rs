//! What is asked before something is lost.

use super::{Action, App};
use crate::remote::Remote;
use crate::words;

pub struct Question {
    pub headline: String,
    pub detail: String,
    /// The label of the button that goes ahead.
    pub verb: &'static str,
    pub(super) action: Action,
}

impl App {
    pub(super) fn question_before(&mut self, action: Action) -> Option<Question> {
        let unsaved = || "It has moves that are not saved.".into();
        let opens_file =
            matches!(action, Action::Pick(index) if self.picked(index).is_some_and(|path| !path.is_dir()));
        let (headline, detail, verb) = match action {
            Action::Quit if self.remote.as_ref().is_some_and(Remote::is_playing) => {
                ("Leave this game?".into(), "Your opponent wins by forfeit.".into(), "Leave")
            }
            Action::Quit if self.is_at_stake() => ("Quit this game?".into(), unsaved(), "Quit"),
            _ if (opens_file || matches!(action, Action::Start(_))) && self.is_at_stake() => {
                ("Discard this game?".into(), unsaved(), "Discard")
            }
            Action::Resign => {
                let loser = words::player(&self.game, self.resigner());
                (format!("Resign for {loser}?"), "This ends the game.".into(), "Resign")
            }
            Action::Save => {
                let path = self.save_as.clone().filter(|path| path.exists())?;
                let losses = self.write_as(&path).ok()?.losses.join(", ");
                let loss = if losses.is_empty() { losses } else { format!(" Saving drops {losses}.") };
                ("Replace the file?".into(), format!("{} exists.{loss}", path.display()), "Replace")
            }
            _ => return None,
        };
        Some(Question { headline, detail, verb, action })
    }

    /// Whether there is play that no file has.
    pub(super) fn is_at_stake(&self) -> bool {
        self.unsaved && self.study.line().iter().any(|stop| stop.played.is_some() || stop.fork.1 > 1)
    }
}
