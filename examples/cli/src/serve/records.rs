//! Saving games as files. A thread does it, and tries again while the system refuses.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};
use std::{fs, io, process};

use gridstone::{AnyPosition, Game};

use super::GATHER;
use super::log::Log;

const RETRY: Duration = Duration::from_millis(500);
/// While nothing can be written, the oldest records beyond these are given up.
const BACKLOG: usize = 20_000;

struct File {
    name: String,
    bytes: Vec<u8>,
}

pub struct Records {
    files: Sender<File>,
    writer: JoinHandle<bool>,
}

impl Records {
    /// Makes the folder, and finds out now if it cannot be written to.
    pub fn open(folder: PathBuf, log: Log) -> io::Result<Records> {
        let trial = folder.join(format!(".trial-{}", process::id()));
        fs::create_dir_all(&folder)
            .and_then(|()| fs::write(&trial, ""))
            .and_then(|()| fs::remove_file(&trial))?;
        let (files, received) = mpsc::channel();
        Ok(Records { files, writer: thread::spawn(move || write_all(&folder, &received, &log)) })
    }

    /// Returns the name that the file will have.
    pub fn save(&self, game: &Game<AnyPosition>, id: u64, round: u32) -> String {
        let (format, bytes) = gridstone_files::encode_in_best_format(game);
        let extension = format.extension();
        let time = humantime::format_rfc3339_millis(SystemTime::now()).to_string().replace(['-', ':'], "");
        let name = format!("{time}-{id}-{round}.{extension}");
        let _ = self.files.send(File { name: name.clone(), bytes });
        name
    }

    /// Waits for the files, and returns whether all were written.
    pub fn close(self) -> bool {
        drop(self.files);
        self.writer.join().unwrap_or(false)
    }
}

fn write_all(folder: &Path, files: &Receiver<File>, log: &Log) -> bool {
    // When many games end at once, their files can wait and the moves cannot. Only Linux can say so of one thread.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
    let (mut backlog, mut lost, mut is_failing) = (VecDeque::new(), 0, false);
    loop {
        let next = files.recv_timeout(RETRY);
        let is_last = matches!(next, Err(RecvTimeoutError::Disconnected));
        backlog.extend(next.into_iter().chain(files.try_iter()));
        while let Some(file) = backlog.front() {
            match write(folder, file) {
                Ok(()) => is_failing = false,
                Err(error) if is_last || backlog.len() > BACKLOG => {
                    log.line(format_args!("the record {} is lost: {error}", file.name));
                    lost += 1;
                }
                Err(error) => {
                    if !std::mem::replace(&mut is_failing, true) {
                        log.line(format_args!("cannot write records, and will try again: {error}"));
                    }
                    break;
                }
            }
            backlog.pop_front();
        }
        if is_last {
            return lost == 0;
        }
        thread::sleep(GATHER);
    }
}

/// A file has its name only when it is whole.
fn write(folder: &Path, file: &File) -> io::Result<()> {
    let partial = folder.join(format!(".{}.part", file.name));
    fs::write(&partial, &file.bytes).and_then(|()| fs::rename(&partial, folder.join(&file.name)))
}
