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
    version: u32,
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
        version: u32,
        terms: Option<Terms>,
        room: Option<Room>,
    ) -> Result<Pairing, Reason> {
        let own = room.map_or(Spot::Open(terms), Spot::Room);
        // Each of the two has to speak a version that has what the other asks for.
        let suits = |waiter: &Waiter| match (waiter.terms, terms) {
            (Some(theirs), Some(ours)) => theirs == ours,
            (theirs, ours) => {
                theirs.or(ours).is_none_or(|terms| terms.version() <= version.min(waiter.version))
            }
        };
        let spot = match own {
            Spot::Open(None) => self.longest_waiting(suits).unwrap_or(own),
            Spot::Open(_)
                if self.waiters.get(&Spot::Open(None)).is_some_and(suits)
                    && !self.waiters.contains_key(&own) =>
            {
                Spot::Open(None)
            }
            _ => own,
        };
        let Some(waiter) = self.waiters.get(&spot) else {
            self.arrivals += 1;
            self.waiters.insert(own, Waiter { peer, version, terms, arrival: self.arrivals });
            return Ok(Pairing::Waits(own));
        };
        if !suits(waiter) {
            return Err(Reason::OtherTerms);
        }
        let pairing = Pairing::Plays(waiter.peer, waiter.terms.or(terms).unwrap_or_default());
        self.leave(spot);
        Ok(pairing)
    }

    pub fn leave(&mut self, spot: Spot) {
        self.waiters.remove(&spot);
    }

    fn longest_waiting(&self, suits: impl Fn(&Waiter) -> bool) -> Option<Spot> {
        let open =
            self.waiters.iter().filter(|(spot, waiter)| matches!(spot, Spot::Open(_)) && suits(waiter));
        open.min_by_key(|(_, waiter)| waiter.arrival).map(|(&spot, _)| spot)
    }
}
