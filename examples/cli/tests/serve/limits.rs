//! A client that is past a limit gets an error and is dropped, and another game goes on.

use std::io::Write;

use crate::{Player, Server, step};

fn offend(options: &[&str], offence: impl FnOnce(&Server, &mut Player)) {
    let server = Server::start(options);
    let (mut bystanders, [mut offender, mut opponent]) = (server.pair("gomoku"), server.pair("go"));
    offence(&server, &mut offender);
    opponent.hears("away black");
    step(&mut bystanders, 0, "move 1 H8", &["moved black H8 next=white turn=2"]);
}

#[test]
fn a_long_line() {
    offend(&[], |_, player| {
        player.asks(&format!("{:199}", "ping"), "pong");
        player.sends(&[b'x'; 10_000]);
        player.is_dropped("line-too-long");
    });
}

#[test]
fn rubbish_which_reaches_neither_the_log_nor_the_opponent() {
    for rubbish in [&b"\xff\x1b[2J\n"[..], b"over black resignation\n", b"x\rmatch 1: forged\n"] {
        offend(&[], |server, player| {
            player.sends(rubbish);
            player.is_dropped("bad-message");
            server.logs("match 2: ");
            let line = server.log.recv().unwrap();
            assert!(line.ends_with(" is dropped: bad-message") && line.split(' ').count() == 5, "{line}");
        });
    }
    let server = Server::start(&[]);
    server.connect().asks("GET / HTTP/1.1\r", "error no-hello");
}

#[test]
fn too_many_lines() {
    offend(&[], |_, player| {
        player.sends(&[b'\n'; 10_000]);
        player.is_dropped("too-fast");
    });
}

#[test]
fn never_reading() {
    offend(&["--max-rate", "1000000"], |server, player| {
        let mut stream = player.link.get_ref().try_clone().unwrap();
        let flood = std::thread::spawn(move || while stream.write_all(&b"ping\n".repeat(100)).is_ok() {});
        server.logs("is dropped: not-reading");
        flood.join().unwrap();
    });
}

#[test]
fn silence() {
    offend(&[], |_, player| {
        player.asks("hello 1 idle=100", "hello 1 idle=100");
        player.is_dropped("idle");
    });
    let server = Server::start(&["--idle", "0.1"]);
    server.connect().is_dropped("idle");
}

#[test]
fn too_many_connections() {
    let server = Server::start(&["--max-connections", "3"]);
    let (mut players, mut third) = (server.pair("go"), server.greet());
    server.connect().is_dropped("full");
    step(&mut players, 0, "move 1 D4", &["moved"]);
    third.asks("bye", "error");
    server.greet();
}

#[test]
fn too_many_matches_that_wait_for_their_players() {
    let server = Server::start(&["--max-connections", "2"]);
    for _ in 0..2 {
        drop(server.pair("go"));
        (0..2).for_each(|_| drop(server.logs("is away")));
    }
    server.greet().asks("play go", "error full");
}

#[test]
fn a_crowd_keeps_no_player_from_their_seat() {
    rlimit::increase_nofile_limit(2048).unwrap();
    for limit in ["--max-connections", "--max-per-address"] {
        let server = Server::start(&[limit, "20"]);
        let mut players = server.pair("go");
        let mut crowd: Vec<Player> = (0..18).map(|_| server.greet()).collect();
        server.greet().asks("play go", "error full");
        // More than the door holds.
        crowd.extend((0..300).map(|_| server.connect()));
        crowd[18].is_dropped("full");
        let (returned, _) = server.returner(&players[0].secret);
        std::mem::replace(&mut players[0], returned).is_dropped("replaced");
        step(&mut players, 0, "move 1 D4", &["moved"]);
    }
}

#[test]
fn finished_games_whose_links_have_closed_make_room() {
    let server = Server::start(&["--max-connections", "20"]);
    let mut secrets = Vec::new();
    for _ in 0..25 {
        let mut players = server.pair("go");
        step(&mut players, 0, "resign", &["over"]);
        secrets.push(players[0].secret.clone());
        drop(players);
        (0..2).for_each(|_| drop(server.logs("is away")));
    }
    server.greet().asks(&format!("return {}", secrets[0]), "error bad-secret");
    assert!(server.returner(&secrets[24]).1[1].starts_with("over white resignation"));
}

#[cfg(unix)]
#[test]
fn running_out_of_file_descriptors() {
    let (mut shell, folder) = (std::process::Command::new("sh"), tempfile::tempdir().unwrap());
    shell.args(["-c", r#"ulimit -n 40 && exec "$0" "$@""#, crate::COMMAND]);
    let server = Server::start_with(shell, &["--records", folder.path().to_str().unwrap()]);
    let mut players = server.pair("go");
    let crowd: Vec<Player> = (0..60).map(|_| server.connect()).collect();
    server.logs("cannot accept clients");
    step(&mut players, 0, "move 1 D4\nresign", &["moved", "over"]);
    server.logs("cannot write records");
    drop(crowd);
    server.pair("boxes");
    assert!(server.stop());
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
