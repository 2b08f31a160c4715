//! The connected clients: where each one is, and what waits to be sent to it.

use std::net::SocketAddr;
use std::rc::Rc;

use gridstone::net::{News, Reason, Seat};
use slab::Slab;
use tokio::sync::Notify;

use super::lobby::Spot;

/// It is valid until the peer's own task removes it.
pub type PeerId = usize;
pub type Peers = Slab<Peer>;

#[derive(Clone, Copy)]
pub enum Place {
    Nowhere,
    Waiting(Spot),
    Seated(u64, Seat),
}

pub struct Peer {
    pub address: SocketAddr,
    pub place: Place,
    pub queue: Vec<u8>,
    /// Why the server is closing the link. The client has been told.
    pub dismissal: Option<Reason>,
    /// Wakes its task.
    pub wake: Rc<Notify>,
}

impl Peer {
    pub fn new(address: SocketAddr) -> Peer {
        Peer { address, place: Place::Nowhere, queue: Vec::new(), dismissal: None, wake: Rc::default() }
    }

    pub fn send(&mut self, line: &[u8]) {
        if self.dismissal.is_none() {
            self.queue.extend(line);
            self.wake.notify_one();
        }
    }

    pub fn tell(&mut self, news: News) {
        news.write(&mut |line| self.send(line));
    }

    pub fn dismiss(&mut self, reason: Reason) {
        self.tell(News::Error(reason));
        self.dismissal.get_or_insert(reason);
    }
}
