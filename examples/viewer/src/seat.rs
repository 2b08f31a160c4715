//! What a viewer that is killed needs to take its seat back. Without a place for the files, it does without.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How many viewers of one user can play at one address.
const PLACES: usize = 16;
/// By then the game has long been lost.
const STALE: Duration = Duration::from_secs(60 * 60);

pub fn folder() -> Option<PathBuf> {
    Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("gridstone").join("seats"))
}

/// The files of one viewer. No other takes them while its process lives.
pub struct Seat {
    pub secret: Keepsake,
    /// Only a host has the match.
    pub hosted: Keepsake,
    _lock: File,
    lock_path: PathBuf,
}

impl Seat {
    /// Takes the files that a killed viewer has left for `place`, or else new ones.
    pub fn claim(folder: &Path, place: &str) -> Option<Seat> {
        fs::create_dir_all(folder).ok()?;
        let name = place.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
        let file = |number: usize, kind: &str| Keepsake(folder.join(format!("{name}.{number}.{kind}")));
        let mut numbers = Vec::from_iter(0..PLACES);
        numbers.sort_by_key(|&number| file(number, "secret").read().is_none());
        numbers.into_iter().find_map(|number| {
            let lock_path = file(number, "lock").0;
            let lock = File::create(&lock_path).ok().filter(|lock| fs4::FileExt::try_lock(lock).is_ok())?;
            Some(Seat {
                secret: file(number, "secret"),
                hosted: file(number, "match"),
                _lock: lock,
                lock_path,
            })
        })
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.lock_path);
    }
}

/// A file that only its user can read, and that is whole or missing.
#[derive(Clone)]
pub struct Keepsake(PathBuf);

impl Keepsake {
    pub fn read(&self) -> Option<Vec<u8>> {
        let age = self.0.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default();
        fs::read(&self.0).ok().filter(|_| age < STALE)
    }

    /// `None` removes it.
    pub fn keep(&self, bytes: Option<&[u8]>) {
        let _ = bytes.map_or_else(|| fs::remove_file(&self.0), |bytes| self.write(bytes));
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let mut draft = tempfile::NamedTempFile::new_in(self.0.parent().unwrap_or(&self.0))?;
        draft.write_all(bytes)?;
        draft.persist(&self.0)?;
        Ok(())
    }
}
