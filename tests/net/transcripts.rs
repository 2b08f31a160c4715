//! The transcripts in `tests/golden` are version 1 of the protocol. They never change.
//!
//! `A>` is a request from a seat, `A<` a line to it, and `=` what the caller does.

use std::fmt::Write;

use gridstone::net::{Client, Limits, Presence, Seat};

use crate::{Match, Memory};

/// Plays the requests again, expects the same lines, and has two clients follow them.
fn replay(golden: &str) {
    let mut limits = Limits::DEFAULT;
    limits.max_moves = 12;
    let new_clients = || [(); 2].map(|()| Client::new(Memory::default(), None, None));
    let (mut game, mut clients, mut transcript) = (Match::new("go", &limits), new_clients(), String::new());
    game.sent = Default::default();
    for line in golden.lines().filter(|line| !line.starts_with("A<") && !line.starts_with("B<")) {
        writeln!(transcript, "{line}").unwrap();
        match line.split_once(' ').unwrap_or(("#", "")) {
            ("A>", request) => game.say(Seat::A, request),
            ("B>", request) => game.say(Seat::B, request),
            ("=", "drop A") => game.disconnect(Seat::A),
            ("=", "drop B") => game.disconnect(Seat::B),
            ("=", "finished") => assert!(game.referee.is_finished()),
            ("=", step) => match step.split_once(' ').unwrap() {
                ("wait", time) => game.wait(time.parse().unwrap()),
                (_, terms) => (game, clients) = (Match::new(terms, &limits), new_clients()),
            },
            _ => continue,
        }
        for (seat, client) in Seat::BOTH.into_iter().zip(&mut clients) {
            let sent = game.take(seat);
            sent.lines().for_each(|line| writeln!(transcript, "{seat:?}< {line}").unwrap());
            let mut bytes = sent.as_bytes();
            while client.receive(&mut bytes, 0, &mut |_| panic!("a gap after {line}")).unwrap().is_some() {}
            if game.referee.presence(seat) == Presence::Here {
                game.assert_known_to(seat, client);
            }
        }
    }
    assert!(transcript.lines().eq(golden.lines()), "the transcript is now:\n{transcript}---");
}

#[test]
fn go() {
    replay(include_str!("../golden/net-go.txt"));
}

#[test]
fn gomoku() {
    replay(include_str!("../golden/net-gomoku.txt"));
}

#[test]
fn boxes() {
    replay(include_str!("../golden/net-boxes.txt"));
}

#[test]
fn clocks() {
    replay(include_str!("../golden/net-clocks.txt"));
}
