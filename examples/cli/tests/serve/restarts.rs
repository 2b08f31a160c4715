//! `--state`: matches that outlast the server.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use crate::{Player, Server, step};

fn start(folder: &TempDir, options: &[&str]) -> Server {
    Server::start(&[&["--state", folder.path().to_str().unwrap()], options].concat())
}

/// A game of Go in a room, with one move.
fn begun(server: &Server) -> [Player; 2] {
    let mut players = server.pair("go 9 room=den");
    step(&mut players, 0, "move 1 E5", &["moved"]);
    players
}

#[test]
fn a_match_goes_on_after_any_signal() {
    for signal in ["KILL", "HUP", "TERM"] {
        let folder = TempDir::new().unwrap();
        let server = start(&folder, &[]);
        let before = begun(&server);
        assert_eq!(server.stop_by(signal), signal != "KILL");

        let server = start(&folder, &[]);
        let mut players = before.map(|player| server.returner(&player.secret).0);
        players[0].hears("back white");
        step(&mut players, 1, "move 2 C3", &["moved white C3"]);
        let mut watcher = server.connect();
        watcher.asks("hello 2\nwatch room=den", "hello 2");
        watcher.hears("watching go 9x9");
        server.pair("boxes");
        server.logs("match 2: ");
    }
}

#[test]
fn a_result_that_was_told_has_its_record() {
    let (folder, records) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let options = ["--records", records.path().to_str().unwrap()];
    let server = start(&folder, &options);
    let mut games: Vec<_> = (0..20).map(|_| server.pair("go")).collect();
    let _unfinished = begun(&server);
    games.iter_mut().for_each(|players| players[0].says("resign\nleave"));
    games.iter_mut().for_each(|players| drop(players[1].asks("ping", "")));
    games.iter_mut().for_each(|players| drop(players[0].hears("over white")));
    drop(server);
    assert!(start(&folder, &options).stop());
    let files: Vec<_> = records.path().read_dir().unwrap().flatten().collect();
    assert_eq!(
        files.iter().filter(|file| fs::read_to_string(file.path()).unwrap().contains("RE[W+R]")).count(),
        20
    );

    // What has been written once is not written again.
    files.iter().for_each(|file| fs::remove_file(file.path()).unwrap());
    assert!(start(&folder, &options).stop());
    assert_eq!(records.path().read_dir().unwrap().count(), 0);
}

/// A slow machine makes the time that is left less, but the pause alone would make it none.
#[test]
fn the_time_that_it_was_down_or_paused_is_charged_to_nobody() {
    let (folder, limits) = (TempDir::new().unwrap(), ["--move-time", "3", "--grace", "3"]);
    let (paused, killed) = (Server::start(&limits), start(&folder, &limits));
    let (mut players, before) = (begun(&paused), begun(&killed));
    paused.signal("STOP");
    drop(killed);
    thread::sleep(Duration::from_millis(3100));
    paused.signal("CONT");
    step(&mut players, 1, "move 2 C3", &["moved white C3"]);
    let server = start(&folder, &limits);
    server.returner(&before[1].secret).0.asks("move 2 C3", "moved white C3");
}

#[test]
fn a_damaged_file_costs_no_match_and_is_named() {
    let damages: [fn(&Path); 4] = [
        |path| fs::write(path, "").unwrap(),
        |path| fs::remove_file(path).unwrap(),
        |path| fs::write(path, &fs::read(path).unwrap()[..9000]).unwrap(),
        |path| {
            let mut bytes = fs::read(path).unwrap();
            let saves = Vec::from_iter((0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"\x89GSR")));
            saves.into_iter().for_each(|at| bytes[at + 50] ^= 1);
            fs::write(path, bytes).unwrap();
        },
    ];
    let folder = TempDir::new().unwrap();
    let mut server = start(&folder, &[]);
    let players = begun(&server);
    for (round, damage) in damages.iter().flat_map(|damage| [damage; 2]).enumerate() {
        server.stop_by(["KILL", "TERM", "TERM"][round % 3]);
        let name = ["matches-a.redb", "matches-b.redb"][round % 2];
        damage(&folder.path().join(name));
        server = start(&folder, &[]);
        assert!(server.first_lines.contains(name), "{round}: {}", server.first_lines);
        assert!(server.returner(&players[0].secret).1[1].starts_with("moved black E5"));
    }
}

/// Version 1 of the state, which every later release has to take up.
#[test]
fn the_golden_state_goes_on() {
    let (folder, golden) =
        (TempDir::new().unwrap(), include_bytes!("../../../../tests/golden/state-1.redb.gz"));
    let mut file = fs::File::create(folder.path().join("matches-a.redb")).unwrap();
    std::io::copy(&mut flate2::read::GzDecoder::new(&golden[..]), &mut file).unwrap();
    let (_player, told) = start(&folder, &[]).returner("2d55d6bc193eaf61b1ac98e4ac2e01a1");
    assert!(told[0].starts_with("game go 9x9 japanese komi=6.5 clock=600 you=black"), "{told:?}");
    assert!(told[1].starts_with("moved black E5") && told[3].starts_with("name black Ann"), "{told:?}");
}
