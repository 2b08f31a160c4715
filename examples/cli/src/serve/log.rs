//! The operator's log. A thread writes it, so that a slow terminal or pipe holds up no game.

use std::fmt::Arguments;
use std::io::{self, Write};
use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

/// Lines beyond these are dropped.
const BACKLOG: usize = 50_000;

#[derive(Clone)]
pub struct Log(SyncSender<String>);

impl Log {
    /// The thread ends when the last `Log` is gone and all is written.
    pub fn start() -> (Log, JoinHandle<()>) {
        let (sender, lines) = mpsc::sync_channel::<String>(BACKLOG);
        (
            Log(sender),
            thread::spawn(|| lines.into_iter().for_each(|line| _ = io::stderr().write_all(line.as_bytes()))),
        )
    }

    /// Give it only values that have been parsed, never a client's own bytes.
    pub fn line(&self, message: Arguments<'_>) {
        let _ =
            self.0.try_send(format!("{} {message}\n", humantime::format_rfc3339_seconds(SystemTime::now())));
    }
}
