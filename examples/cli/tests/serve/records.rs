//! `--records`, stopping, and failing to start.

use std::process::Command;

use crate::{COMMAND, Server};

#[cfg(unix)]
impl Server {
    /// Returns whether it ended well.
    pub fn stop(self) -> bool {
        self.stop_by("TERM")
    }

    pub fn stop_by(mut self, signal: &str) -> bool {
        self.signal(signal);
        self.process.wait().unwrap().success()
    }

    pub fn signal(&self, name: &str) {
        Command::new("sh").args(["-c", &format!("kill -{name} {}", self.process.id())]).status().unwrap();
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
    assert!(server.stop_by("HUP"));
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

#[cfg(unix)]
#[test]
fn a_record_has_its_date_and_clock_and_names_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(&["--records", folder.path().to_str().unwrap()]);
    for terms in ["go 9 clock=10m+5x30s", "boxes"] {
        let mut players = [server.connect(), server.connect()];
        players[0].asks(&format!("hello 2 name=%5D%3BB%5Baa%5D\nplay {terms}"), "hello 2");
        players[0].hears("waiting");
        players[1].asks("hello 2 name=boxes%203\nplay", "hello 2");
        players[1].sits();
    }
    assert!(server.stop());
    for entry in folder.path().read_dir().unwrap().flatten() {
        let (text, name) =
            (std::fs::read_to_string(entry.path()).unwrap(), entry.file_name().into_string().unwrap());
        let date = format!("{}-{}-{}", &name[..4], &name[4..6], &name[6..8]);
        let sgf = format!("PB[\\];B[aa\\]]PW[boxes 3]DT[{date}]TM[600]OT[5x30 byo-yomi])\n");
        assert!(
            text.ends_with(&sgf)
                || text.ends_with(&format!("# date: {date}\n# first: ];B[aa]\n# second: boxes 3\n")),
            "{text}"
        );
        assert!(gridstone::record::read(text.as_bytes()).map(|record| record.unwrap().moves()).eq([0]));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn what_keeps_it_from_starting_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let state = folder.path().to_str().unwrap();
    let server = Server::start(&["--state", state]);
    for (options, cause) in [
        (&[][..], "cannot listen on 127.0.0.1"),
        (&["--records", COMMAND], "cannot keep records"),
        (&["--state", COMMAND], "cannot keep the state"),
        (&["--state", state], "another server is using it"),
        (&["--max-queue", "2000"], "at least 64000"),
        (&["--grace", "0"], "expected seconds"),
    ] {
        let listen = ["serve", "--listen", &server.address.to_string()];
        let output = Command::new(COMMAND).args(listen).args(options).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
