//! Saving games as files. A thread does it, and tries again while the system refuses.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};
use std::{fs, io, process};

use gridstone::net::Seat;
use gridstone_files::Details;

use super::GATHER;
use super::log::Log;
use super::matches::BoxedHost;

const RETRY: Duration = Duration::from_millis(500);
/// While nothing can be written, the oldest records beyond these are given up.
const BACKLOG: usize = 20_000;

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl File {
    /// The present game of the match with the number `id`.
    pub fn of(host: &BoxedHost, id: u64) -> File {
        let mut details = Details::of_today(host.terms().clock());
        Seat::BOTH
            .into_iter()
            .for_each(|seat| details.names[host.player(seat).index()] = host.name(seat).copied());
        let (format, bytes) = details.encode_in_best_format(host.game());
        let time = humantime::format_rfc3339_millis(SystemTime::now()).to_string().replace(['-', ':'], "");
        File { name: format!("{time}-{id}-{}.{}", host.round(), format.extension()), bytes }
    }
}

pub struct Records {
    files: Sender<File>,
    written: Receiver<String>,
    writer: JoinHandle<bool>,
}

impl Records {
    /// Makes the folder, and finds out now if it cannot be written to.
    pub fn open(folder: PathBuf, log: Log) -> io::Result<Records> {
        let trial = folder.join(format!(".trial-{}", process::id()));
        fs::create_dir_all(&folder)
            .and_then(|()| fs::write(&trial, ""))
            .and_then(|()| fs::remove_file(&trial))?;
        let ((files, received), (done, written)) = (mpsc::channel(), mpsc::channel());
        Ok(Records {
            files,
            written,
            writer: thread::spawn(move || write_all(&folder, &received, &done, &log)),
        })
    }

    pub fn write(&self, file: File) {
        let _ = self.files.send(file);
    }

    /// The names of the files that have been written since the last call.
    pub fn take_written(&self) -> Vec<String> {
        self.written.try_iter().collect()
    }

    /// Waits for the files. Returns whether all were written, and the last of those that were.
    pub fn close(self) -> (bool, Vec<String>) {
        drop(self.files);
        (self.writer.join().unwrap_or(false), self.written.try_iter().collect())
    }
}

fn write_all(folder: &Path, files: &Receiver<File>, done: &Sender<String>, log: &Log) -> bool {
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
                Ok(()) => (is_failing, _) = (false, done.send(file.name.clone())),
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
