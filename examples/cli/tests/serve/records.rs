//! `--records`, stopping, and failing to start.

use std::process::Command;

use crate::{COMMAND, Server};

#[cfg(unix)]
impl Server {
    /// Returns whether it ended well.
    pub fn stop(mut self) -> bool {
        Command::new("sh").args(["-c", &format!("kill {}", self.process.id())]).status().unwrap();
        self.process.wait().unwrap().success()
    }
}

#[cfg(unix)]
#[test]
fn every_game_is_saved_and_the_unfinished_ones_at_the_stop() {
    use gridstone::{AnyPosition, FixedGame, Player, record};

    use crate::step;

    let folder = tempfile::tempdir().unwrap();
    let records = folder.path().join("new");
    let server = Server::start(&["--records", records.to_str().unwrap()]);
    let (mut go, mut boxes) = (server.pair("go 9 room=den"), server.pair("boxes"));
    step(&mut go, 0, "move 1 E5\nresign\noffer 2 rematch", &["moved", "over", "offered"]);
    step(&mut go, 1, "accept 2 rematch", &["game", "ready"]);
    step(&mut boxes, 0, "move 1 h0,0", &["moved"]);
    assert!(server.stop());
    boxes[1].is_dropped("stopping");

    let mut saved = Vec::new();
    for entry in records.read_dir().unwrap().flatten() {
        let (bytes, mut game) =
            (std::fs::read(entry.path()).unwrap(), FixedGame::<AnyPosition, 9>::default());
        assert_eq!(record::identify(&bytes).unwrap().replay(&mut game), Ok(()));
        let name = entry.file_name().to_str().unwrap().split_once('Z').unwrap().1.to_owned();
        saved.push((name, game.moves(), game.standing().winner()));
    }
    saved.sort_by(|a, b| a.0.cmp(&b.0));
    let expected = [("-1-1.sgf", 1, Some(Player::White)), ("-1-2.sgf", 0, None), ("-2-1.txt", 1, None)];
    assert_eq!(saved, expected.map(|(name, moves, winner)| (name.to_owned(), moves, winner)));
}

#[test]
fn what_keeps_it_from_starting_is_named() {
    let server = Server::start(&[]);
    for (options, cause) in [
        (&[][..], "cannot listen on 127.0.0.1"),
        (&["--records", COMMAND], "cannot keep records"),
        (&["--max-queue", "2000"], "at least 64000"),
        (&["--grace", "0"], "expected seconds"),
    ] {
        let listen = ["serve", "--listen", &server.address.to_string()];
        let output = Command::new(COMMAND).args(listen).args(options).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
