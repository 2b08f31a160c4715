//! Who is waiting, and whom a newcomer plays.

use std::collections::HashMap;

use gridstone::net::{Reason, Room, Terms};

use super::peers::PeerId;

/// Players wait side by side only if they cannot be paired, so each key has one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Spot {
    Room(Room),
    Open(Option<Terms>),
}

struct Waiter {
    peer: PeerId,
    terms: Option<Terms>,
    arrival: u64,
}

pub enum Pairing {
    Waits(Spot),
    Plays(PeerId, Terms),
}

#[derive(Default)]
pub struct Lobby {
    waiters: HashMap<Spot, Waiter>,
    arrivals: u64,
}

impl Lobby {
    pub fn arrive(
        &mut self,
        peer: PeerId,
        terms: Option<Terms>,
        room: Option<Room>,
    ) -> Result<Pairing, Reason> {
        let own = room.map_or(Spot::Open(terms), Spot::Room);
        let spot = match own {
            Spot::Open(None) => self.longest_waiting().unwrap_or(own),
            Spot::Open(_) if !self.waiters.contains_key(&own) => Spot::Open(None),
            _ => own,
        };
        let Some(waiter) = self.waiters.get(&spot) else {
            self.arrivals += 1;
            self.waiters.insert(own, Waiter { peer, terms, arrival: self.arrivals });
            return Ok(Pairing::Waits(own));
        };
        if waiter.terms.zip(terms).is_some_and(|(theirs, ours)| theirs != ours) {
            return Err(Reason::OtherTerms);
        }
        let pairing = Pairing::Plays(waiter.peer, waiter.terms.or(terms).unwrap_or_default());
        self.leave(spot);
        Ok(pairing)
    }

    pub fn leave(&mut self, spot: Spot) {
        self.waiters.remove(&spot);
    }

    fn longest_waiting(&self) -> Option<Spot> {
        let open = self.waiters.iter().filter(|(spot, _)| matches!(spot, Spot::Open(_)));
        open.min_by_key(|(_, waiter)| waiter.arrival).map(|(&spot, _)| spot)
    }
}
