//! Saving the game, and saying what the file leaves out.

use std::path::PathBuf;

use gridstone::record::Format;

use super::{App, Notice};
use crate::{files, words};

impl App {
    pub(super) fn save(&mut self, replace: bool) -> Result<(), String> {
        let saved = match &self.save_as {
            Some(path) => files::save_as(&self.game, path, replace).map(|()| path.clone()),
            None => files::save_new(&self.game, &self.directory),
        };
        let path = saved.map_err(|error| format!("not saved: {error}"))?;
        self.unsaved &= self.drops_undone();
        self.notice = Some(match self.losses() {
            Some(losses) => Notice::Problem(format!("Saved as {}, without {losses}.", path.display())),
            None => Notice::News(format!("Saved as {}.", path.display())),
        });
        Ok(())
    }

    /// What saving leaves out, if anything.
    pub(super) fn losses(&self) -> Option<String> {
        let later = self.game.total_moves() - self.game.moves();
        let undone = if later > 0 { words::counted(later, "later move") } else { "the game's end".into() };
        let source = self.source.as_ref().filter(|source| !source.extras.is_empty());
        let extras = source.map(|source| format!("the record's {}", source.extras.join(", ")));
        let losses: Vec<String> = self.drops_undone().then_some(undone).into_iter().chain(extras).collect();
        (!losses.is_empty()).then(|| losses.join(" and "))
    }

    /// Only the compact save holds what can be redone.
    fn drops_undone(&self) -> bool {
        !self.is_at_end() && self.save_as.as_deref().map(files::format_of) != Some(Ok(Format::Save))
    }

    /// A window that has been closed can ask nothing, so a game in progress goes to a new file.
    pub fn rescue(&mut self) -> Result<Option<PathBuf>, String> {
        if self.has_quit || !self.is_at_stake() {
            return Ok(None);
        }
        if self.reviewing {
            self.step(i32::MAX);
        }
        let saved = files::save_new(&self.game, &self.directory);
        saved.map(Some).map_err(|error| format!("the unfinished game could not be saved: {error}"))
    }
}
