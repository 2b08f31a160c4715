//! The operator's log. A thread writes it, so that a slow terminal or pipe holds up no game.

use std::fmt::Arguments;
use std::io::{self, Write};
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::{Duration, SystemTime};

use super::GATHER;

/// Lines beyond these are dropped.
const BACKLOG: usize = 50_000;
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Log(SyncSender<String>);

impl Log {
    /// Runs `work` with a log, and then gives the last lines a moment to be written.
    pub fn during<T>(work: impl FnOnce(Log) -> T) -> T {
        let ((sender, lines), (done, written)) = (mpsc::sync_channel::<String>(BACKLOG), mpsc::channel());
        thread::spawn(move || {
            for mut batch in &lines {
                batch.extend(lines.try_iter().take(BACKLOG));
                let _ = io::stderr().write_all(batch.as_bytes());
                thread::sleep(GATHER);
            }
            done.send(())
        });
        let result = work(Log(sender));
        let _ = written.recv_timeout(PATIENCE);
        result
    }

    /// Give it only values that have been parsed, never a client's own bytes.
    pub fn line(&self, message: Arguments<'_>) {
        let _ =
            self.0.try_send(format!("{} {message}\n", humantime::format_rfc3339_seconds(SystemTime::now())));
    }
}
