//! All that the links share: it takes each request to the lobby or to a referee. It does no I/O.

use std::collections::HashMap;

use gridstone::Board;
use gridstone::net::{Action, Limits, News, Reason, Request, Room, Seat, Secret, Terms};

use super::lobby::{Lobby, Pairing};
use super::log::Log;
use super::peers::{Peer, PeerId, Peers, Place};
use super::records::Records;
use super::table::{BoxedReferee, Send, Table};

pub struct Hub {
    pub peers: Peers,
    pub limits: Limits,
    pub log: Log,
    pub records: Option<Records>,
    /// Of peers, and of matches, which outlast their peers by the grace period.
    capacity: usize,
    lobby: Lobby,
    tables: HashMap<u64, Table>,
    secrets: HashMap<Secret, u64>,
    last_id: u64,
}

impl Hub {
    pub fn new(limits: Limits, capacity: usize, records: Option<Records>, log: Log) -> Hub {
        let (peers, lobby, tables, secrets) = Default::default();
        Hub { peers, limits, log, records, capacity, lobby, tables, secrets, last_id: 0 }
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
        Some(self.tables.get(&id)?.referee.game().board())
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
        let is_due = |table: &Table| table.referee.deadline().is_some_and(|deadline| deadline <= now);
        let due: Vec<u64> =
            self.tables.iter().filter(|(_, table)| is_due(table)).map(|(&id, _)| id).collect();
        due.into_iter().for_each(|id| self.call(id, |referee, send| referee.tick(now, send)));
    }

    /// Saves the unfinished games, and dismisses everybody.
    pub fn stop(&mut self) {
        for (id, mut table) in std::mem::take(&mut self.tables) {
            record(id, &mut table, self.records.as_ref(), &self.log);
        }
        for (_, peer) in &mut self.peers {
            peer.place = Place::Nowhere;
            peer.dismiss(Reason::Stopping);
        }
    }

    fn pair(&mut self, peer: PeerId, terms: Option<Terms>, room: Option<Room>, now: u64) {
        if self.tables.len() >= self.capacity {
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
        let table = match Table::new(terms, &self.limits, players, &mut self.peers, now) {
            Ok(table) => table,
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
        self.secrets.extend(table.secrets.map(|secret| (secret, id)));
        self.tables.insert(id, table);
    }

    fn reseat(&mut self, peer: PeerId, secret: &Secret, request: &Request, now: u64) {
        let id = self.secrets.get(secret).copied().unwrap_or_default();
        // The match may have run out since the last tick.
        self.call(id, |referee, send| referee.tick(now, send));
        let found = self.tables.get_mut(&id).and_then(|table| Some((table.referee.seat_of(secret)?, table)));
        let Some((seat, table)) = found else { return self.peers[peer].dismiss(Reason::BadSecret) };
        if let Some(old) = table.seated[seat.index()].replace(peer) {
            self.peers[old].place = Place::Nowhere;
            self.peers[old].dismiss(Reason::Replaced);
        }
        self.peers[peer].place = Place::Seated(id, seat);
        self.log.line(format_args!("match {id}: {} has returned", self.peers[peer].address));
        self.call(id, |referee, send| referee.receive(seat, request, now, send));
    }

    /// Lets the referee of a match do something, and sees to what has ended by it.
    fn call(&mut self, id: u64, call: impl FnOnce(&mut BoxedReferee, Send<'_>)) {
        let Some(table) = self.tables.get_mut(&id) else { return };
        table.call(&mut self.peers, call);
        if table.referee.game().standing().outcome().is_some() {
            record(id, table, self.records.as_ref(), &self.log);
        }
        if table.referee.is_finished() {
            table.secrets.iter().for_each(|secret| _ = self.secrets.remove(secret));
            self.tables.remove(&id);
        }
    }
}

/// Logs and saves the table's present game, once.
fn record(id: u64, table: &mut Table, records: Option<&Records>, log: &Log) {
    let (game, round) = (table.referee.game(), table.referee.round());
    if std::mem::replace(&mut table.recorded, round) == round {
        return;
    }
    let result = game.standing().outcome().map_or("unfinished".into(), |outcome| {
        let winner = outcome.winner.map_or("nobody", |winner| game.board().kind().player_name(winner));
        format!("{winner} wins ({})", outcome.cause.text())
    });
    let file = match records.map(|records| records.save(game, id, round)) {
        Some(Ok(name)) => format!(", in {name}"),
        Some(Err(error)) => format!(", not saved: {error}"),
        None => String::new(),
    };
    log.line(format_args!("match {id}: game {round}, {} moves, {result}{file}", game.moves()));
}
