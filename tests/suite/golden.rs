//! Saves as released versions wrote them. The files never change: a new version gets a new folder.

use std::fs;

use gridstone::*;

use crate::support::*;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/save-1");

fn edited(text: &str, edit: impl FnOnce(&mut AnyGame)) -> AnyGame {
    let mut game = legal(text);
    edit(&mut game);
    game
}

/// A game that starts where this record stops.
fn from_the_end_of(text: &str) -> AnyGame {
    AnyGame::new(*legal(text).position())
}

fn change_the_board(game: &mut AnyGame) {
    let mut setup = game.position().contents();
    setup.to_move = Player::White;
    setup.put(Point::new(1, 0), Some(Player::White));
    if game.board().kind() == GameKind::Boxes {
        Move::around(Point::new(1, 0)).into_iter().for_each(|line| setup.draw(line, true));
    } else {
        setup.put(Point::new(0, 0), Some(Player::Black));
    }
    game.set_up(&setup).unwrap();
}

/// Between them they have every value of every field in `docs/save-format.md`.
fn games() -> Vec<(&'static str, AnyGame)> {
    let walls = "setup ..XO../..XO../O.XO../..XO../..XO.. black";
    let options = "komi -3.5\nhandicap 2\nko simple\nsuicide yes\nscoring pass-stones";
    let row = "A1 A2 B1 B2 C1 C2 D1 D2";
    let double_three = "setup ......./......./...X.../...X.../.XX..../......./....... black";
    let full = "setup XXOOX/OOXXO/XXOOX/OOXXO/XXOOX white";
    vec![
        ("go-empty", legal("go")),
        ("go-counted", legal(format!("go 6x5 chinese\n{walls}\npass pass\ndead A3\nresult B+0.5"))),
        ("go-options", legal(format!("go 13x9 aga\n{options}\nA1 N9 pass pass resume B2\nresult W+T"))),
        ("go-suicide", legal("go 3 new-zealand\nA1 A2 pass B2 pass C1 B1\nresult Void")),
        ("go-undone", edited("go 19 tromp-taylor\nT19 A1 K10\nresult B+R", |game| _ = game.seek(1))),
        ("go-setup", edited("go 5\nC3 A5", change_the_board)),
        ("go-from-a-ko", from_the_end_of("go 5\npass E1 A2 B2 B1 C1 E5 A1")),
        ("go-from-two-passes", from_the_end_of("go 5\nB1 A1 A2 pass pass")),
        ("gomoku-forfeit", legal("gomoku 20\nT20 A1\nresult W+F")),
        ("gomoku-draw", legal("gomoku 15x9 standard\nH8\nresult Draw")),
        ("gomoku-from-black-five", from_the_end_of(&format!("gomoku 5 caro\noverline-wins yes\n{row} E1"))),
        ("gomoku-from-white-five", from_the_end_of(&format!("gomoku 5\n{row} A5 E2"))),
        ("gomoku-from-a-full-board", legal(format!("gomoku 5\n{full}"))),
        ("renju-from-two-passes", from_the_end_of("gomoku 15 renju\nH8 pass pass")),
        (
            "renju-from-a-foul",
            from_the_end_of(&format!("gomoku 7 renju\nforbidden-loses yes\n{double_three}\nD3")),
        ),
        ("boxes-decided", legal("boxes 19\nh18,19 v19,18 h18,18 v18,18\nresult 2+")),
        ("boxes-setup", edited("boxes 3x2\nsetup 1../..2 second\nh1,2", change_the_board)),
    ]
}

#[test]
fn saves_of_version_1_open_whole() {
    assert_eq!(fs::read_dir(FOLDER).unwrap().count(), games().len());
    for (name, game) in games() {
        let (bytes, mut loaded) = (fs::read(format!("{FOLDER}/{name}.save")).unwrap(), AnyGame::default());
        assert_eq!((loaded.load(&bytes), &loaded), (Ok(()), &game), "{name}");
        assert_eq!(legal(&bytes), game, "{name}");
    }
}

#[test]
fn other_bytes_would_need_another_version() {
    for (name, game) in games() {
        let mut bytes = Vec::<u8>::new();
        game.save_to(&mut |piece| bytes.extend(piece));
        assert_eq!(bytes, fs::read(format!("{FOLDER}/{name}.save")).unwrap(), "{name}");
    }
}
