//! Each line comes on one of four links to a host of version 2, and a client on each follows what it is sent.
#![no_main]

use gridstone::net::{Client, Connection, Dispatch, Host, Limits, Link, Seat, Secret, Stage, Terms};
use gridstone::{AnyPosition, FixedGame};

type Memory = FixedGame<AnyPosition, 48>;

const SECRETS: [Secret; 2] = [Secret::new([0; 16]), Secret::new([0x11; 16])];

struct End {
    client: Client<Memory>,
    is_closed: bool,
}

fn deliver(ends: &mut [End; 4], now: u64) -> impl FnMut(Link, Dispatch<'_>) {
    move |link, dispatch| {
        let end = &mut ends[link.0 as usize];
        let Dispatch::Line(mut line) = dispatch else { return end.is_closed = true };
        let text = String::from_utf8_lossy(line).into_owned();
        assert!(!end.is_closed && text.lines().count() == 1 && text.ends_with('\n'), "{text}");
        assert!(
            end.client.receive(&mut line, now, &mut |_| {}).is_ok() || text.starts_with("error"),
            "{text}"
        );
    }
}

/// Links 0 and 1 play, or return to the seat that their client has. The others watch.
fn connect(link: usize, host: &mut Host<Memory>, ends: &mut [End; 4], now: u64) -> Connection {
    host.disconnect(Link(link as u32), now, &mut deliver(ends, now));
    let (mut connection, mut greeting) = (Connection::in_version(2, &Limits::DEFAULT, now), Vec::<u8>::new());
    ends[link].is_closed = false;
    ends[link].client.greet_in(2, None, 0, now, &mut |line| greeting.extend(line));
    host.receive(Link(link as u32), &mut connection, &mut &greeting[..], now, &mut deliver(ends, now));
    connection
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let lines: Vec<&[u8]> = bytes.split(|&byte| byte == b'\n').collect();
    let terms = Terms::parse(lines[0]).or(Terms::parse("gomoku 5 opening=swap2 clock=2m+2x40s")).unwrap();
    let _ = Host::load(Memory::default(), bytes, 0);
    let _ = Connection::in_version(2, &Limits::DEFAULT, 0).receive(&mut &*bytes, None, 0, &mut |_| {});

    let (mut host, mut now) = (Host::new(Memory::default(), &terms, &Limits::DEFAULT, SECRETS).unwrap(), 0);
    let mut ends = [0, 1, 2, 3].map(|link| {
        let client = if link < 2 {
            Client::new(Memory::default(), None, None)
        } else {
            Client::watching(Memory::default(), None)
        };
        End { client, is_closed: false }
    });
    let mut connections = [0, 1, 2, 3].map(|link| connect(link, &mut host, &mut ends, now));
    // The first byte of a line names the link, and what happens to it first.
    for (&first, line) in lines[1..].iter().filter_map(|line| line.split_first()) {
        let link = usize::from(first % 4);
        match first {
            b'0'..=b'9' => now += 20_000 * u64::from(first - b'0'),
            b'd'..=b'g' => {
                host.disconnect(Link(link as u32), now, &mut deliver(&mut ends, now));
                ends[link].is_closed = true;
            }
            b'p'..=b's' => connections[link] = connect(link, &mut host, &mut ends, now),
            b'l' => {
                let mut save = Vec::<u8>::new();
                host.tick(now, &mut deliver(&mut ends, now));
                host.save_to(now, &mut |piece| save.extend(piece));
                host = Host::load(Memory::default(), &save, now).unwrap();
                ends.iter_mut().for_each(|end| end.is_closed = true);
            }
            _ => {}
        }
        // `#` spares the fuzzer the counting of turns. A client is not made to ask for what it does not expect.
        let line =
            String::from_utf8_lossy(line).replace('#', &host.turn().number.to_string()).to_lowercase() + "\n";
        let mut rest = line.as_bytes();
        if !["return", "watch", "play", "hello"].iter().any(|verb| line.contains(verb)) {
            while !ends[link].is_closed
                && host
                    .receive(
                        Link(link as u32),
                        &mut connections[link],
                        &mut rest,
                        now,
                        &mut deliver(&mut ends, now),
                    )
                    .is_some()
            {}
        }
    }
    host.tick(now, &mut deliver(&mut ends, now));
    for (link, End { client, .. }) in (0..).zip(&ends).filter(|&(link, _)| host.has(Link(link))) {
        assert!(matches!(client.stage(), Stage::Seated | Stage::Watching), "link {link}");
        assert_eq!(
            (client.turn(), client.game(), client.opening()),
            (Some(host.turn()), host.game(), host.opening())
        );
        assert!(
            Seat::BOTH
                .into_iter()
                .all(|seat| client.time_left(host.player(seat), now) == host.time_left(seat, now))
        );
    }
});
