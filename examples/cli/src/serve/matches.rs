//! The matches: finding one, making room for one, and keeping them over a restart.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::{io, mem};

use gridstone::net::{Host, Limits, Presence, Room, Seat, Secret, Terms};
use gridstone::{AnyPosition, Game, boxed_game};

use super::log::Log;
use super::records::{File, Records};
use super::store::{Changes, Entries, Store};

pub type BoxedHost = Host<Box<Game<AnyPosition>>>;

/// The keys of the store. A match is a line with its capacity and its room, and then its host's save.
const LAST_ID: &str = "last-match";
const MATCH: &str = "match ";
/// A record is kept until it is in its folder.
const RECORD: &str = "record ";

struct Match {
    host: BoxedHost,
    room: Option<Room>,
    /// The last game of the match that has been logged and saved.
    recorded: u32,
}

pub struct Matches {
    all: BTreeMap<u64, Match>,
    by_secret: HashMap<Secret, u64>,
    /// The latest match that was paired in each room.
    by_room: HashMap<Room, u64>,
    /// Those whose game is over and whose players are gone. They wait only to tell a result.
    spent: BTreeSet<u64>,
    last_id: u64,
    records: Option<Records>,
    store: Option<Store>,
    /// What the store does not have yet.
    changed: BTreeSet<u64>,
    new_records: Vec<File>,
    log: Log,
}

impl Matches {
    pub fn new(state: Option<(Store, Entries)>, records: Option<Records>, log: Log) -> Matches {
        let (all, by_secret, by_room, spent, changed, new_records) = Default::default();
        let (store, entries) = state.unzip();
        let mut matches =
            Matches { all, by_secret, by_room, spent, last_id: 0, records, store, changed, new_records, log };
        for (key, value) in entries.into_iter().flatten() {
            if let Err(error) = matches.take_up(&key, value) {
                matches.log.line(format_args!("{key} cannot be taken up: {error}"));
            }
        }
        if matches.store.is_some() {
            matches.log.line(format_args!("matches taken up: {}", matches.all.len()));
        }
        matches
    }

    fn take_up(&mut self, key: &str, value: Vec<u8>) -> Result<(), Box<dyn std::error::Error>> {
        if let Some(name) = key.strip_prefix(RECORD) {
            self.records
                .iter()
                .for_each(|records| records.write(File { name: name.into(), bytes: value.clone() }));
        } else if let Some(id) = key.strip_prefix(MATCH) {
            let (head, save) =
                value.split_at(value.iter().position(|&byte| byte == b'\n').ok_or("no save")? + 1);
            let (capacity, room) = str::from_utf8(head)?.split_once(' ').ok_or("no room")?;
            let host = Host::load(new_game(capacity.parse()?)?, save, 0)?;
            let recorded = host.round() - u32::from(!is_over(&host));
            self.insert(id.parse()?, Match { host, room: Room::parse(room.trim()), recorded });
        } else if key == LAST_ID {
            self.last_id = str::from_utf8(&value)?.parse()?;
        }
        Ok(())
    }

    /// Makes a match with two free seats, and returns its number.
    pub fn open(&mut self, terms: &Terms, limits: &Limits, room: Option<Room>) -> io::Result<u64> {
        let mut random = [[0; 16]; 2];
        getrandom::fill(random.as_flattened_mut())?;
        let host = Host::new(new_game(terms.capacity(limits))?, terms, limits, random.map(Secret::new));
        let host = host.map_err(io::Error::other)?;
        self.last_id += 1;
        self.insert(self.last_id, Match { host, room, recorded: 0 });
        Ok(self.last_id)
    }

    fn insert(&mut self, id: u64, new: Match) {
        self.by_secret.extend(Seat::BOTH.map(|seat| (new.host.secret(seat), id)));
        if let Some(room) = new.room {
            self.by_room.entry(room).and_modify(|latest| *latest = id.max(*latest)).or_insert(id);
        }
        self.spent.extend(is_spent(&new.host).then_some(id));
        self.all.insert(id, new);
    }

    fn forget(&mut self, id: u64) {
        let Some(old) = self.all.remove(&id) else { return };
        Seat::BOTH.into_iter().for_each(|seat| _ = self.by_secret.remove(&old.host.secret(seat)));
        if let Some(room) = old.room.filter(|room| self.by_room.get(room) == Some(&id)) {
            self.by_room.remove(&room);
        }
        self.spent.remove(&id);
        self.note_change(id);
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn oldest_spent(&self) -> Option<u64> {
        self.spent.first().copied()
    }

    pub fn host(&self, id: u64) -> Option<&BoxedHost> {
        Some(&self.all.get(&id)?.host)
    }

    pub fn with_secret(&self, secret: &Secret) -> Option<u64> {
        self.by_secret.get(secret).copied()
    }

    pub fn in_room(&self, room: &Room) -> Option<u64> {
        self.by_room.get(room).copied()
    }

    pub fn due(&self, now: u64) -> Vec<u64> {
        let is_due = |host: &BoxedHost| host.deadline().is_some_and(|deadline| deadline <= now);
        self.all.iter().filter(|(_, one)| is_due(&one.host)).map(|(&id, _)| id).collect()
    }

    /// Lets the host of a match do something, and sees to what has ended by it.
    pub fn call(&mut self, id: u64, call: impl FnOnce(&mut BoxedHost)) {
        let Some(Match { host, .. }) = self.all.get_mut(&id) else { return };
        let revision = host.revision();
        call(host);
        _ = if is_spent(host) { self.spent.insert(id) } else { self.spent.remove(&id) };
        if host.revision() == revision {
            return;
        }
        let (is_over, is_finished) = (is_over(host), host.is_finished());
        self.note_change(id);
        if is_over {
            self.record(id);
        }
        if is_finished {
            self.forget(id);
        }
    }

    fn note_change(&mut self, id: u64) {
        self.changed.extend(self.store.is_some().then_some(id));
    }

    /// Logs and saves the match's present game, once.
    fn record(&mut self, id: u64) {
        let Some(Match { host, recorded, .. }) = self.all.get_mut(&id) else { return };
        let (game, round) = (host.game(), host.round());
        if mem::replace(recorded, round) == round {
            return;
        }
        let result = game.standing().outcome().map_or("unfinished".into(), |outcome| {
            let winner = outcome.winner.map_or("nobody", |winner| game.board().kind().player_name(winner));
            format!("{winner} wins ({})", outcome.cause.text())
        });
        let file = self.records.as_ref().map(|_| File::of(host, id));
        let place = file.as_ref().map_or(String::new(), |file| format!(", in {}", file.name));
        self.log.line(format_args!("match {id}: game {round}, {} moves, {result}{place}", game.moves()));
        self.new_records.extend(file);
        if self.store.is_none() {
            self.hand_over_records();
        }
    }

    fn hand_over_records(&mut self) {
        let files = self.new_records.drain(..);
        files.for_each(|file| self.records.as_ref().map_or((), |records| records.write(file)));
    }

    /// Whether a restart would lose something. Nobody may be told of that yet.
    pub fn has_unsaved(&self) -> bool {
        !self.changed.is_empty()
    }

    pub fn commit(&mut self, now: u64) -> io::Result<()> {
        let written = self.records.as_ref().map(Records::take_written).unwrap_or_default();
        self.commit_without(written, now)
    }

    /// Stores what has changed, and lets go of the records that have been `written`.
    fn commit_without(&mut self, written: Vec<String>, now: u64) -> io::Result<()> {
        let Some(store) = self.store.as_mut().filter(|_| self.changed.len() + written.len() > 0) else {
            return Ok(());
        };
        let mut changes = Changes::from([(LAST_ID.into(), Some(self.last_id.to_string().into()))]);
        changes.extend(written.iter().map(|name| (format!("{RECORD}{name}"), None)));
        changes.extend(
            self.new_records.iter().map(|file| (format!("{RECORD}{}", file.name), Some(file.bytes.clone()))),
        );
        for id in &self.changed {
            let value = self.all.get(id).map(|Match { host, room, .. }| {
                let mut value = Vec::from(format!(
                    "{} {}\n",
                    host.game().capacity(),
                    room.as_ref().map_or("", Room::as_str)
                ));
                host.save_to(now, &mut |bytes| value.extend(bytes));
                value
            });
            changes.insert(format!("{MATCH}{id}"), value);
        }
        store.commit(&changes)?;
        self.changed.clear();
        self.hand_over_records();
        Ok(())
    }

    /// Has the next commit keep each match with its clocks, or with no store saves the unfinished games.
    pub fn stop(&mut self) {
        for id in Vec::from_iter(self.all.keys().copied()) {
            if self.store.is_some() { self.note_change(id) } else { self.record(id) }
        }
    }

    /// Waits for the records, and returns whether all were written.
    pub fn close(&mut self) -> bool {
        let Some((is_whole, written)) = self.records.take().map(Records::close) else { return true };
        // If this fails, the next start writes those records again.
        let _ = self.has_unsaved() || self.commit_without(written, 0).is_ok();
        is_whole
    }
}

fn new_game(capacity: usize) -> io::Result<Box<Game<AnyPosition>>> {
    boxed_game!(AnyPosition::default(), capacity).ok_or(io::ErrorKind::OutOfMemory.into())
}

fn is_over(host: &BoxedHost) -> bool {
    host.game().standing().outcome().is_some()
}

fn is_spent(host: &BoxedHost) -> bool {
    is_over(host) && Seat::BOTH.into_iter().all(|seat| host.presence(seat) != Presence::Here)
}
