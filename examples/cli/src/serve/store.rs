//! Keys and values that outlast the process. They are kept twice, so that a damaged file costs nothing.

use std::collections::BTreeMap;
use std::io::ErrorKind::{NotFound, PermissionDenied};
use std::path::Path;
use std::{fs, io, panic, thread};

use redb::{Builder, Database, DatabaseError, ReadableTable, StorageError, TableDefinition};

use super::log::Log;

const FILES: [&str; 2] = ["matches-a.redb", "matches-b.redb"];
const ENTRIES: TableDefinition<&str, &[u8]> = TableDefinition::new("entries");
/// The version of the format, and the number of commits.
const STAMP: TableDefinition<(), (u32, u64)> = TableDefinition::new("stamp");
const VERSION: u32 = 1;
const CACHE_BYTES: usize = 8 << 20;

type Failure = Box<dyn std::error::Error + Send + Sync>;
pub type Entries = BTreeMap<String, Vec<u8>>;
/// `None` removes the key.
pub type Changes = BTreeMap<String, Option<Vec<u8>>>;

pub struct Store {
    copies: Vec<Database>,
    commits: u64,
}

struct Copy {
    version: u32,
    commits: u64,
    entries: Entries,
}

impl Store {
    /// Reads the later of the sound copies, and writes both anew. Damage that no check has seen is then gone too.
    pub fn open(folder: &Path, log: &Log) -> io::Result<(Store, Entries)> {
        let mut builder = fs::DirBuilder::new();
        // The files hold the secrets of all seats.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;

        let paths = FILES.map(|name| folder.join(name));
        let found = [read_or_set_aside(&paths[0], log)?, read_or_set_aside(&paths[1], log)?];
        let latest = found.iter().flatten().max_by_key(|copy| copy.commits);
        let (commits, entries) = latest.map(|copy| (copy.commits, copy.entries.clone())).unwrap_or_default();
        let all: Changes = entries.iter().map(|(key, value)| (key.clone(), Some(value.clone()))).collect();
        let mut copies = Vec::new();
        for (path, copy) in paths.iter().zip(found) {
            // A kill can come between the two halves of one commit.
            if commits > copy.map_or(0, |copy| copy.commits + 1) {
                log.line(format_args!("{} lacks matches, and is made again from its twin", path.display()));
            }
            let draft = path.with_extension("new");
            let file = fs::File::options().read(true).write(true).create(true).truncate(true).open(&draft)?;
            let database = settings().create_file(file).map_err(io::Error::other)?;
            write(&database, commits, &all).map_err(io::Error::other)?;
            fs::rename(draft, path)?;
            copies.push(database);
        }
        // Not every system can do this for a folder.
        let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
        Ok((Store { copies, commits }, entries))
    }

    /// Returns when both copies are on the disk.
    pub fn commit(&mut self, changes: &Changes) -> io::Result<()> {
        self.commits += 1;
        let write = |copy: usize| write(&self.copies[copy], self.commits, changes).map_err(io::Error::other);
        thread::scope(|scope| {
            let twin = thread::Builder::new().spawn_scoped(scope, || write(1))?;
            write(0).and(twin.join().unwrap_or_else(|_| Err(io::Error::other("a copy is damaged"))))
        })
    }
}

fn settings() -> Builder {
    let mut builder = Builder::new();
    builder.set_cache_size(CACHE_BYTES).create_with_file_format_v3(true);
    builder
}

/// `None` if the file is missing or damaged. An error means that it may be sound, and so must be left alone.
fn read_or_set_aside(path: &Path, log: &Log) -> io::Result<Option<Copy>> {
    // The store answers some kinds of damage with a panic.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let copy = panic::catch_unwind(|| read(path));
    panic::set_hook(hook);
    match copy.map(|copy| copy.map_err(|error| error.downcast::<DatabaseError>().ok().map(|error| *error))) {
        Ok(Ok(copy)) if copy.version > VERSION => Err(io::Error::other("a later release has written it")),
        Ok(Ok(copy)) => Ok(Some(copy)),
        Ok(Err(Some(DatabaseError::DatabaseAlreadyOpen))) => {
            Err(io::Error::other("another server is using it"))
        }
        Ok(Err(Some(DatabaseError::Storage(StorageError::Io(error)))))
            if matches!(error.kind(), NotFound | PermissionDenied) =>
        {
            if error.kind() == NotFound {
                Ok(None)
            } else {
                Err(error)
            }
        }
        _ => {
            let aside = path.with_extension("damaged");
            log.line(format_args!("{} is damaged, and is now {}", path.display(), aside.display()));
            fs::rename(path, aside).map(|()| None)
        }
    }
}

fn read(path: &Path) -> Result<Copy, Failure> {
    let mut database = settings().open(path)?;
    database.check_integrity()?;
    let reading = database.begin_read()?;
    let stamp = reading.open_table(STAMP)?.get(())?;
    let (version, commits) = stamp.map(|stamp| stamp.value()).unwrap_or_default();
    let mut entries = Entries::new();
    for entry in reading.open_table(ENTRIES)?.iter()? {
        let (key, value) = entry?;
        entries.insert(key.value().into(), value.value().into());
    }
    Ok(Copy { version, commits, entries })
}

fn write(database: &Database, commits: u64, changes: &Changes) -> Result<(), Failure> {
    let writing = database.begin_write()?;
    writing.open_table(STAMP)?.insert((), (VERSION, commits))?;
    let mut entries = writing.open_table(ENTRIES)?;
    for (key, value) in changes {
        match value {
            Some(value) => entries.insert(key.as_str(), value.as_slice()),
            None => entries.remove(key.as_str()),
        }?;
    }
    drop(entries);
    Ok(writing.commit()?)
}
