//! The thread of a viewer that joins. It only carries bytes.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::sync::mpsc::{self, SyncSender, TryRecvError};
use std::thread;
use std::time::Duration;

use super::{POLL, Signal, address};

const PATIENCE: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_secs(1);

pub fn run(address: &str, signals: &SyncSender<Signal>) {
    loop {
        let ended = connect(address).and_then(|stream| carry(stream, signals));
        let reason = ended.map_or_else(|error| describe(&error), |()| "the link was closed".into());
        if signals.send(Signal::Down(reason)).is_err() {
            return;
        }
        thread::sleep(PAUSE);
    }
}

fn connect(address: &str) -> io::Result<TcpStream> {
    let mut stream = Err(io::Error::other("the name is not known"));
    for address in address::resolve(address).unwrap_or_default() {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&address, PATIENCE));
    }
    stream
}

fn carry(mut stream: TcpStream, signals: &SyncSender<Signal>) -> io::Result<()> {
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(POLL))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let ((sender, lines), mut buffer) = (mpsc::channel(), [0; 4096]);
    let _ = signals.send(Signal::Up(sender));
    loop {
        match lines.try_recv() {
            Ok(line) => stream.write_all(&line)?,
            Err(TryRecvError::Disconnected) => return Ok(()),
            Err(TryRecvError::Empty) => match stream.read(&mut buffer) {
                Ok(0) => return Ok(()),
                Ok(count) => _ = signals.send(Signal::Bytes(buffer[..count].into())),
                Err(error) if is_passing(&error) => {}
                Err(error) => return Err(error),
            },
        }
    }
}

pub(super) fn is_passing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted)
}

/// Without the system's error number.
fn describe(error: &io::Error) -> String {
    if error.raw_os_error().is_some() { error.kind().to_string() } else { error.to_string() }
}
