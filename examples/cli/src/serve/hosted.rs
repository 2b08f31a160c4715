//! One match: its referee, and the peers in its seats.

use std::io;

use gridstone::net::{Limits, Presence, Referee, Seat, Secret, Terms};
use gridstone::{AnyPosition, Game, boxed_game};

use super::peers::{PeerId, Peers, Place};

pub type BoxedReferee = Referee<Box<Game<AnyPosition>>>;
pub type Send<'a> = &'a mut dyn FnMut(Seat, &[u8]);

pub struct HostedMatch {
    pub referee: BoxedReferee,
    pub secrets: [Secret; 2],
    pub seated: [Option<PeerId>; 2],
    /// The last game of the match that has been logged and saved.
    pub recorded: u32,
}

impl HostedMatch {
    pub fn new(
        terms: &Terms,
        limits: &Limits,
        players: [PeerId; 2],
        peers: &mut Peers,
        now: u64,
    ) -> io::Result<HostedMatch> {
        let mut random = [[0; 16]; 2];
        getrandom::fill(random.as_flattened_mut())?;
        let secrets = random.map(Secret::new);
        let game =
            boxed_game!(AnyPosition::default(), terms.capacity(limits)).ok_or(io::ErrorKind::OutOfMemory)?;
        let mut send = |seat: Seat, line: &[u8]| peers[players[seat.index()]].send(line);
        let referee = Referee::new(game, terms, limits, secrets, now, &mut send).map_err(io::Error::other)?;
        Ok(HostedMatch { referee, secrets, seated: players.map(Some), recorded: 0 })
    }

    /// Lets the referee do something, with its lines going to the peers.
    pub fn call(&mut self, peers: &mut Peers, call: impl FnOnce(&mut BoxedReferee, Send<'_>)) {
        call(&mut self.referee, &mut |seat, line| {
            self.seated[seat.index()].into_iter().for_each(|peer| peers[peer].send(line));
        });
        for seat in Seat::BOTH {
            if let Some(peer) =
                self.seated[seat.index()].take_if(|_| self.referee.presence(seat) != Presence::Here)
            {
                peers[peer].place = Place::Nowhere;
            }
        }
    }
}
