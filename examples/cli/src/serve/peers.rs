//! The connected clients: where each one is, what waits to be sent to it, and how many there may be.

use std::collections::{HashMap, VecDeque};
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::ops::{Index, IndexMut};
use std::rc::Rc;

use gridstone::net::{Connection, News, Reason};
use slab::Slab;
use tokio::sync::Notify;

use super::lobby::Spot;

/// How many may stand at the door. The oldest makes room for the next.
pub const DOOR_PLACES: usize = 256;
/// The milliseconds for which they may.
const DOOR_TIME: u64 = 2000;

/// It is valid until the peer's own task removes it.
pub type PeerId = usize;

#[derive(Clone, Copy)]
pub enum Place {
    /// It came when there was no room, and has until then to show that it has a seat.
    Door(u64),
    Nowhere,
    Waiting(Spot),
    /// It plays or watches.
    Match(u64),
}

pub struct Peer {
    pub address: SocketAddr,
    pub connection: Connection,
    pub place: Place,
    pub queue: Vec<u8>,
    /// Its queue tells of something that is not in the store yet.
    pub is_held: bool,
    /// Why the server is closing the link. The client has been told.
    pub dismissal: Option<Reason>,
    /// Wakes its task.
    pub wake: Rc<Notify>,
}

impl Peer {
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

pub struct Peers {
    pub all: Slab<Peer>,
    most: usize,
    most_per_address: usize,
    /// Those at the door count towards neither limit.
    at_door: VecDeque<PeerId>,
    inside: usize,
    by_address: HashMap<IpAddr, usize>,
}

impl Peers {
    pub fn new(most: usize, most_per_address: Option<usize>) -> Peers {
        let (all, at_door, by_address) = Default::default();
        Peers {
            all,
            most,
            most_per_address: most_per_address.unwrap_or(most),
            at_door,
            inside: 0,
            by_address,
        }
    }

    pub fn insert(&mut self, address: SocketAddr, connection: Connection, now: u64) -> PeerId {
        let (place, queue, wake) = (Place::Door(now + DOOR_TIME), Vec::new(), Rc::default());
        let peer = self.all.insert(Peer {
            address,
            connection,
            place,
            queue,
            is_held: false,
            dismissal: None,
            wake,
        });
        if self.has_room_for(peer) {
            self.let_in(peer);
        } else {
            self.at_door.push_back(peer);
        }
        if let Some(oldest) = (self.at_door.len() > DOOR_PLACES).then(|| self.at_door.pop_front()).flatten() {
            self[oldest].dismiss(Reason::Full);
        }
        peer
    }

    pub fn has_room_for(&self, peer: PeerId) -> bool {
        let neighbours = self.by_address.get(&network_of(self[peer].address)).copied().unwrap_or(0);
        self.inside < self.most && neighbours < self.most_per_address
    }

    /// Takes a peer from the door, whether there is room or not.
    pub fn let_in(&mut self, peer: PeerId) {
        self.at_door.retain(|&other| other != peer);
        self[peer].place = Place::Nowhere;
        self.inside += 1;
        *self.by_address.entry(network_of(self[peer].address)).or_default() += 1;
    }

    /// Lets in those whose time at the door is up, if there is room by now, or sends them away.
    pub fn clear_door(&mut self, now: u64) {
        while let Some(&peer) =
            self.at_door.front().filter(|&&peer| matches!(self[peer].place, Place::Door(end) if end <= now))
        {
            self.at_door.pop_front();
            if self.has_room_for(peer) { self.let_in(peer) } else { self[peer].dismiss(Reason::Full) }
        }
    }

    pub fn remove(&mut self, peer: PeerId) -> Peer {
        let (gone, network) = (&self.all[peer], network_of(self[peer].address));
        if let Place::Door(_) = gone.place {
            self.at_door.retain(|&other| other != peer);
        } else {
            self.inside -= 1;
            if let Some(others @ 1..) = self.by_address.remove(&network).map(|count| count - 1) {
                self.by_address.insert(network, others);
            }
        }
        self.all.remove(peer)
    }
}

/// In IPv6 one household has all the addresses that share their first 64 bits.
fn network_of(address: SocketAddr) -> IpAddr {
    match address.ip().to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

impl Index<PeerId> for Peers {
    type Output = Peer;

    fn index(&self, peer: PeerId) -> &Peer {
        &self.all[peer]
    }
}

impl IndexMut<PeerId> for Peers {
    fn index_mut(&mut self, peer: PeerId) -> &mut Peer {
        &mut self.all[peer]
    }
}
