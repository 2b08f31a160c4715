//! Opening and saving files, and saying what a file leaves out.

use std::path::{Path, PathBuf};

use gridstone::record::{Format, Overrides};

use super::{App, Notice};
use crate::choice::Choice;
use crate::files;
use crate::study::Written;

/// A folder from which a record is picked.
pub struct Browser {
    pub folder: PathBuf,
    pub paths: Vec<PathBuf>,
    pub selected: usize,
}

impl Browser {
    pub fn name_of(&self, index: usize) -> String {
        let Some(path) = self.paths.get(index) else { return String::new() };
        let name = if Some(path.as_path()) == self.folder.parent() {
            "..".as_ref()
        } else {
            path.file_name().unwrap_or_default()
        };
        format!("{}{}", name.display(), if path.is_dir() { "/" } else { "" })
    }
}

impl App {
    pub(super) fn browse(&mut self, folder: &Path) -> Result<(), String> {
        let folder = Path::new(".").join(folder).canonicalize().map_err(super::text)?;
        self.browser = Some(Browser { paths: files::list(&folder)?, folder, selected: 0 });
        Ok(())
    }

    pub(super) fn picked(&self, index: usize) -> Option<&PathBuf> {
        self.browser.as_ref()?.paths.get(index)
    }

    /// A file that cannot be read leaves the game as it was.
    pub(super) fn open(&mut self, path: &Path, overrides: Overrides) -> Result<(), String> {
        let opened = files::open(path, overrides).map_err(|error| format!("{}: {error}", path.display()))?;
        self.start(Choice::like(opened.game.position()))?;
        (self.study, self.game, self.losses) = (opened.study, opened.game, opened.losses);
        (self.reviewing, self.shows_setup, self.browser) = (!self.study.is_at_end(), false, None);
        let name = path.file_name().unwrap_or_default().display();
        self.notice = Some(match opened.warnings.join("; ").as_str() {
            "" => Notice::News(format!("Opened {name}. The arrow keys and the wheel step through it.")),
            warnings => Notice::Problem(format!("Opened {name}: {warnings}.")),
        });
        Ok(())
    }

    pub(super) fn save(&mut self, replace: bool) -> Result<(), String> {
        let saved = match self.save_as.clone() {
            Some(path) => self
                .write_as(&path)
                .and_then(|written| files::save_as(&written.bytes, &path, replace).map(|()| (path, written))),
            None => self.save_new(),
        };
        let (path, written) = saved.map_err(|error| format!("not saved: {error}"))?;
        self.unsaved &= written.losses.contains(&Written::VARIATIONS);
        self.notice = Some(match written.losses.join(", ").as_str() {
            "" => Notice::News(format!("Saved as {}.", path.display())),
            losses => Notice::Problem(format!("Saved as {}, without {losses}.", path.display())),
        });
        Ok(())
    }

    pub(super) fn write_as(&mut self, path: &Path) -> Result<Written, String> {
        self.write(files::format_of(path)?)
    }

    fn write(&mut self, format: Format) -> Result<Written, String> {
        let mut written = self.study.write(format, self.is_taking_back)?;
        written.losses.extend(&self.losses);
        Ok(written)
    }

    /// Writes a new file, in the first format that can hold the game.
    fn save_new(&mut self) -> Result<(PathBuf, Written), String> {
        let mut all = Format::WRITABLE.iter().map(|&format| Ok::<_, String>((format, self.write(format)?)));
        let (format, written) = all.find(Result::is_ok).ok_or("no format can hold the game")??;
        Ok((files::save_new(&written.bytes, self.game.board().kind(), format, &self.directory)?, written))
    }

    /// Where nothing can be asked, a game that no file has goes to a new one.
    pub fn rescue(&mut self) -> Result<Option<PathBuf>, String> {
        if self.has_quit || !self.is_at_stake() {
            return Ok(None);
        }
        self.save_new()
            .map(|(path, _)| Some(path))
            .map_err(|error| format!("the game could not be saved: {error}"))
    }
}
