//! All that the links share: it takes each request to the lobby or to a referee. It does no I/O.

use std::collections::HashMap;

use gridstone::Board;
use gridstone::net::{Action, Limits, News, Reason, Request, Room, Seat, Secret, Terms};

use super::hosted::{BoxedReferee, HostedMatch, Send};
use super::lobby::{Lobby, Pairing};
use super::log::Log;
use super::peers::{Peer, PeerId, Peers, Place};
use super::records::Records;

pub struct Hub {
    pub peers: Peers,
    pub limits: Limits,
    pub log: Log,
    pub records: Option<Records>,
    /// Of peers, and of matches, which outlast their peers by the grace period.
    capacity: usize,
    lobby: Lobby,
    matches: HashMap<u64, HostedMatch>,
    secrets: HashMap<Secret, u64>,
    last_id: u64,
}

impl Hub {
    pub fn new(limits: Limits, capacity: usize, records: Option<Records>, log: Log) -> Hub {
        let (peers, lobby, matches, secrets) = Default::default();
        Hub { peers, limits, log, records, capacity, lobby, matches, secrets, last_id: 0 }
    }

    pub fn admit(&mut self, mut peer: Peer) -> PeerId {
        if self.peers.len() >= self.capacity {
            peer.dismiss(Reason::Full);
        }
        self.peers.insert(peer)
    }

    /// Forgets a peer whose link has ended, for `reason` if the server ended it.
    pub fn remove(&mut self, peer: PeerId, reason: Option<Reason>, now: u64) -> Peer {
        let Peer { address, place, .. } = self.peers[peer];
        if let Some(reason) = reason.filter(|&reason| reason != Reason::Stopping) {
            self.log.line(format_args!("{address} is dropped: {}", reason.name()));
        }
        match place {
            Place::Nowhere => {}
            Place::Waiting(spot) => self.lobby.leave(spot),
            Place::Seated(id, seat) => {
                self.log.line(format_args!("match {id}: {address} is away"));
                self.call(id, |referee, send| referee.disconnect(seat, now, send));
            }
        }
        self.peers.remove(peer)
    }

    pub fn board(&self, peer: PeerId) -> Option<Board> {
        let Place::Seated(id, _) = self.peers[peer].place else { return None };
        Some(self.matches.get(&id)?.referee.game().board())
    }

    pub fn receive(&mut self, peer: PeerId, request: &Request, now: u64) {
        match (self.peers[peer].place, *request) {
            (Place::Seated(id, seat), _) => {
                self.call(id, |referee, send| referee.receive(seat, request, now, send))
            }
            (Place::Nowhere, Request::Play { terms, room }) => self.pair(peer, terms, room, now),
            (Place::Nowhere, Request::Return { secret, .. }) => self.reseat(peer, &secret, request, now),
            (Place::Waiting(spot), Request::Act { action: Action::Leave, .. }) => {
                self.lobby.leave(spot);
                self.peers[peer].place = Place::Nowhere;
            }
            (_, Request::Act { .. }) => self.peers[peer].tell(News::Refused(Reason::NoSeat)),
            _ => self.peers[peer].tell(News::Refused(Reason::Seated)),
        }
    }

    pub fn tick(&mut self, now: u64) {
        let is_due = |hosted: &HostedMatch| hosted.referee.deadline().is_some_and(|deadline| deadline <= now);
        let due: Vec<u64> =
            self.matches.iter().filter(|(_, hosted)| is_due(hosted)).map(|(&id, _)| id).collect();
        due.into_iter().for_each(|id| self.call(id, |referee, send| referee.tick(now, send)));
    }

    /// Saves the unfinished games, and dismisses everybody.
    pub fn stop(&mut self) {
        for (id, mut hosted) in std::mem::take(&mut self.matches) {
            record(id, &mut hosted, self.records.as_ref(), &self.log);
        }
        for (_, peer) in &mut self.peers {
            peer.place = Place::Nowhere;
            peer.dismiss(Reason::Stopping);
        }
    }

    fn pair(&mut self, peer: PeerId, terms: Option<Terms>, room: Option<Room>, now: u64) {
        if self.matches.len() >= self.capacity {
            return self.peers[peer].dismiss(Reason::Full);
        }
        match self.lobby.arrive(peer, terms, room) {
            Ok(Pairing::Plays(earlier, terms)) => self.start([earlier, peer], &terms, now),
            Ok(Pairing::Waits(spot)) => {
                self.peers[peer].place = Place::Waiting(spot);
                self.peers[peer].tell(News::Waiting);
            }
            Err(reason) => self.peers[peer].tell(News::Refused(reason)),
        }
    }

    fn start(&mut self, players: [PeerId; 2], terms: &Terms, now: u64) {
        let hosted = match HostedMatch::new(terms, &self.limits, players, &mut self.peers, now) {
            Ok(hosted) => hosted,
            Err(error) => {
                self.log.line(format_args!("cannot start a match: {error}"));
                self.peers[players[0]].place = Place::Nowhere;
                return players.into_iter().for_each(|peer| self.peers[peer].dismiss(Reason::Full));
            }
        };
        self.last_id += 1;
        let (id, [a, b]) = (self.last_id, players.map(|peer| self.peers[peer].address));
        self.log.line(format_args!("match {id}: {a} plays {b} at {terms}"));
        for (peer, seat) in players.into_iter().zip(Seat::BOTH) {
            self.peers[peer].place = Place::Seated(id, seat);
        }
        self.secrets.extend(hosted.secrets.map(|secret| (secret, id)));
        self.matches.insert(id, hosted);
    }

    fn reseat(&mut self, peer: PeerId, secret: &Secret, request: &Request, now: u64) {
        let id = self.secrets.get(secret).copied().unwrap_or_default();
        // The match may have run out since the last tick.
        self.call(id, |referee, send| referee.tick(now, send));
        let found =
            self.matches.get_mut(&id).and_then(|hosted| Some((hosted.referee.seat_of(secret)?, hosted)));
        let Some((seat, hosted)) = found else { return self.peers[peer].dismiss(Reason::BadSecret) };
        if let Some(old) = hosted.seated[seat.index()].replace(peer) {
            self.peers[old].place = Place::Nowhere;
            self.peers[old].dismiss(Reason::Replaced);
        }
        self.peers[peer].place = Place::Seated(id, seat);
        self.log.line(format_args!("match {id}: {} has returned", self.peers[peer].address));
        self.call(id, |referee, send| referee.receive(seat, request, now, send));
    }

    /// Lets the referee of a match do something, and sees to what has ended by it.
    fn call(&mut self, id: u64, call: impl FnOnce(&mut BoxedReferee, Send<'_>)) {
        let Some(hosted) = self.matches.get_mut(&id) else { return };
        hosted.call(&mut self.peers, call);
        if hosted.referee.game().standing().outcome().is_some() {
            record(id, hosted, self.records.as_ref(), &self.log);
        }
        if hosted.referee.is_finished() {
            hosted.secrets.iter().for_each(|secret| _ = self.secrets.remove(secret));
            self.matches.remove(&id);
        }
    }
}

/// Logs and saves the match's present game, once.
fn record(id: u64, hosted: &mut HostedMatch, records: Option<&Records>, log: &Log) {
    let (game, round) = (hosted.referee.game(), hosted.referee.round());
    if std::mem::replace(&mut hosted.recorded, round) == round {
        return;
    }
    let result = game.standing().outcome().map_or("unfinished".into(), |outcome| {
        let winner = outcome.winner.map_or("nobody", |winner| game.board().kind().player_name(winner));
        format!("{winner} wins ({})", outcome.cause.text())
    });
    let file = records.map_or(String::new(), |records| format!(", in {}", records.save(game, id, round)));
    log.line(format_args!("match {id}: game {round}, {} moves, {result}{file}", game.moves()));
}
