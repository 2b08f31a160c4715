//! A host with numbered links, and the transcripts of version 2 in `tests/golden`, which never change.
//!
//! In those, `1>` is what a link says, `1<` a line to it, and `=` what the caller does.

use std::fmt::Write;

use gridstone::net::{
    Client, Connection, Dispatch, Host, Limits, Link, MAX_WATCHERS, Referee, Seat, Stage, Terms,
    host_save_bound,
};
use gridstone::record::LoadError;
use gridstone::{AnyPosition, FixedGame, Player};

use crate::SECRETS;

pub type Memory = FixedGame<AnyPosition, 1500>;

pub struct Hosted {
    pub host: Host<Memory>,
    pub now: u64,
    /// What each link has been sent, with `closed` for its end.
    pub sent: Vec<String>,
    connections: Vec<Option<Connection>>,
    limits: Limits,
}

fn sink(sent: &mut [String]) -> impl FnMut(Link, Dispatch<'_>) {
    |link, dispatch| {
        sent[link.0 as usize] +=
            if let Dispatch::Line(line) = dispatch { str::from_utf8(line).unwrap() } else { "closed\n" }
    }
}

impl Hosted {
    pub fn new(terms: &str, limits: &Limits) -> Hosted {
        let host = Host::new(Memory::default(), &Terms::parse(terms).unwrap(), limits, SECRETS).unwrap();
        Hosted { host, now: 0, sent: vec![String::new(); 40], connections: vec![None; 40], limits: *limits }
    }

    /// A match that has started, with seat A on link 0 and seat B on link 1.
    pub fn started(terms: &str, limits: &Limits) -> Hosted {
        let mut hosted = Hosted::new(terms, limits);
        [0, 1].into_iter().for_each(|link| hosted.say(link, "hello 2\nplay"));
        hosted
    }

    pub fn say(&mut self, link: usize, text: &str) {
        let connection =
            self.connections[link].get_or_insert(Connection::in_version(2, &self.limits, self.now));
        let text = format!("{text}\n").replace('#', &self.host.turn().number.to_string());
        let (mut bytes, send) = (text.as_bytes(), &mut sink(&mut self.sent));
        while self.host.receive(Link(link as u32), connection, &mut bytes, self.now, send).is_some() {}
    }

    pub fn cut(&mut self, link: usize) {
        self.connections[link] = None;
        self.host.disconnect(Link(link as u32), self.now, &mut sink(&mut self.sent));
    }

    pub fn wait(&mut self, time: u64) {
        self.now += time;
        self.host.tick(self.now, &mut sink(&mut self.sent));
    }

    pub fn save(&self) -> Vec<u8> {
        let mut bytes = [0; host_save_bound(1500)];
        let len = self.host.save(self.now, &mut bytes).unwrap();
        bytes[..len].into()
    }

    /// Saves the match, and loads it a day later.
    pub fn restart(&mut self) {
        let save = self.save();
        self.now += 86_400_000;
        self.host = Host::load(Memory::default(), &save, self.now).unwrap();
        self.connections.fill(None);
    }

    #[track_caller]
    pub fn assert_known_to(&self, client: &Client<Memory>) {
        let host = &self.host;
        assert_eq!((client.game(), client.opening()), (host.game(), host.opening()));
        assert_eq!((client.turn(), client.terms()), (Some(host.turn()), Some(host.terms())));
        for seat in Seat::BOTH {
            assert_eq!(client.time_left(host.player(seat), self.now), host.time_left(seat, self.now));
            assert_eq!(
                client.secret() == Some(host.secret(seat)),
                client.player() == Some(host.player(seat))
            );
        }
    }
}

/// Plays the requests again, expects the same lines, and has a client on each link follow them.
fn replay(golden: &str) -> Hosted {
    let (mut hosted, mut transcript) = (Hosted::new("go", &Limits::DEFAULT), String::new());
    let mut clients: [Option<Client<Memory>>; 6] = Default::default();
    for line in golden.lines().filter(|line| line.get(1..2) != Some("<")) {
        writeln!(transcript, "{line}").unwrap();
        match line.split_once(' ').unwrap_or(("#", "")) {
            ("#", _) => continue,
            ("=", "restart") => hosted.restart(),
            ("=", step) => match step.split_once(' ').unwrap() {
                ("wait", time) => hosted.wait(time.parse().unwrap()),
                ("drop", link) => hosted.cut(link.parse().unwrap()),
                (_, terms) => (hosted, clients) = (Hosted::new(terms, &Limits::DEFAULT), Default::default()),
            },
            (link, request) => {
                let (link, memory) = (link[..1].parse::<usize>().unwrap(), Memory::default());
                let client = clients[link].get_or_insert(Client::new(Memory::default(), None, None));
                if request.starts_with("watch") {
                    *client = Client::watching(memory, None);
                }
                if ["hello", "watch"].iter().any(|verb| request.starts_with(verb)) {
                    client.greet_in(2, None, 0, hosted.now, &mut |_| {});
                }
                hosted.say(link, request);
            }
        }
        for (link, client) in clients.iter_mut().enumerate() {
            let (sent, Some(client)) = (std::mem::take(&mut hosted.sent[link]), client) else { continue };
            sent.lines().for_each(|line| writeln!(transcript, "{link}< {line}").unwrap());
            let mut bytes = sent.split("error ").next().unwrap().as_bytes();
            while client
                .receive(&mut bytes, hosted.now, &mut |_| panic!("a gap after {line}"))
                .unwrap()
                .is_some()
            {}
            if hosted.host.has(Link(link as u32)) && matches!(client.stage(), Stage::Seated | Stage::Watching)
            {
                hosted.assert_known_to(client);
            }
        }
    }
    assert!(transcript.lines().eq(golden.lines()), "the transcript is now:\n{transcript}---");
    hosted
}

#[test]
fn seats_names_and_watchers() {
    replay(include_str!("../golden/net-2-seats.txt"));
}

#[test]
fn clocks() {
    replay(include_str!("../golden/net-2-clocks.txt"));
}

/// Version 2, which every later release has to load.
const GOLDEN: &[u8] = include_bytes!("../golden/net-2-referee.save");

#[test]
fn openings_and_the_golden_save() {
    assert_eq!(replay(include_str!("../golden/net-2-openings.txt")).save(), GOLDEN);
    let host = Host::load(Memory::default(), GOLDEN, 0).unwrap();
    assert_eq!(host.terms(), Terms::parse("gomoku renju opening=soosyrv-8 clock=1m+5s").unwrap());
    assert_eq!((host.name(Seat::B).unwrap().as_str(), host.player(Seat::B)), ("Zoë", Player::Black));
    assert_eq!(
        (host.opening().unwrap().offers().len(), host.time_left(Seat::B, 0).unwrap().millis),
        (1, 63_000)
    );
}

#[test]
fn a_host_takes_up_a_referees_save_and_a_referee_names_a_hosts() {
    let host = Host::load(Memory::default(), include_bytes!("../golden/net-referee.save"), 0).unwrap();
    assert_eq!((host.round(), host.game().dead().len(), host.turn().number), (2, 1, 7));
    assert_eq!(Referee::load(Memory::default(), GOLDEN, 0).unwrap_err(), LoadError::NewerVersion(2));
}

#[test]
fn a_bad_save_leaves_the_game_alone() {
    let mut game = Memory::default();
    for index in 0..GOLDEN.len() {
        assert_eq!(Host::load(&mut *game, &GOLDEN[..index], 0).unwrap_err(), LoadError::Truncated);
        let mut bytes = GOLDEN.to_vec();
        bytes[index] ^= 1;
        assert!(Host::load(&mut *game, &bytes, 0).is_err(), "byte {index}");
    }
    assert_eq!(game, Memory::default());
}

#[test]
fn a_watcher_who_goes_makes_room_for_another() {
    let (mut hosted, last) = (Hosted::started("boxes", &Limits::DEFAULT), MAX_WATCHERS + 2);
    (2..=last).for_each(|link| hosted.say(link, "hello 2\nwatch"));
    assert!(hosted.sent[last].ends_with("refused full\n"));
    hosted.cut(5);
    hosted.say(last, "watch");
    hosted.say(0, "move 1 h0,0");
    assert!((0..=last).all(|link| hosted.sent[link].contains("moved") == (link != 5)));
}

#[test]
fn a_link_that_is_closed_is_neither_heard_nor_told_any_more() {
    let mut hosted = Hosted::started("boxes", &Limits::DEFAULT);
    hosted.say(2, &format!("hello 2\nreturn {}\nreturn {}", "c".repeat(32), "a".repeat(32)));
    hosted.say(2, "watch");
    assert!(hosted.sent[2].ends_with("error bad-secret\nclosed\n") && hosted.host.has(Link(0)));

    hosted.say(3, "hello 2\nwatch");
    [0, 1].into_iter().for_each(|link| hosted.cut(link));
    hosted.now += 60_000;
    hosted.say(3, "resign");
    assert!(hosted.sent[3].ends_with("over second forfeit next=none turn=1\nerror no-match\nclosed\n"));
}
