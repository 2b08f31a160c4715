//! The way to a referee. Sockets live on a thread, so the window never waits for the network.

mod address;
mod guest;
mod host;
mod visitor;

pub use address::{destination, listening};

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

/// How long a thread waits on one side before it looks at the other.
const POLL: Duration = Duration::from_millis(15);
/// A thread that is this far ahead of the window waits for it.
const BACKLOG: usize = 256;

pub enum Signal {
    /// A new link, which takes lines from this sender, and ends when that is dropped.
    Up(Sender<Vec<u8>>),
    Bytes(Vec<u8>),
    /// There is no link, for this reason. A guest's thread keeps trying.
    Down(String),
}

/// Connects to `address`, again and again, until the receiver is dropped.
pub fn join(address: String) -> Receiver<Signal> {
    let (signals, receiver) = mpsc::sync_channel(BACKLOG);
    thread::spawn(move || guest::run(&address, &signals));
    receiver
}

/// Starts a referee, which the window reaches as any client would. Returns what to tell a friend.
pub fn host(
    address: SocketAddr,
    plays_second: Arc<AtomicBool>,
) -> std::io::Result<(Receiver<Signal>, String)> {
    let listener = TcpListener::bind(address)?;
    listener.set_nonblocking(true)?;
    let (invitation, (signals, receiver)) =
        (address::invitation(listener.local_addr()?), mpsc::sync_channel(BACKLOG));
    thread::spawn(move || host::run(&listener, signals, plays_second));
    Ok((receiver, invitation))
}
