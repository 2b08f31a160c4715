//! The way to a referee. Sockets live on a thread, so the window never waits for the network.

mod address;
mod guest;
mod host;
mod visitor;

pub use address::{destination, invitation, listening};

use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crate::seat::Keepsake;

/// The version of the protocol.
pub const VERSION: u32 = 2;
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

/// Starts a host, which the window reaches as any client would. It goes on with any match that is `kept`.
pub fn host(
    listener: TcpListener,
    plays_second: Arc<AtomicBool>,
    kept: Option<Keepsake>,
) -> Receiver<Signal> {
    let (signals, receiver) = mpsc::sync_channel(BACKLOG);
    thread::spawn(move || host::run(&listener, &signals, &plays_second, kept.as_ref()));
    receiver
}
