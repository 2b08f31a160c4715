//! A referee's save.

use gridstone::net::{Limits, Referee, Seat, save_bound};
use gridstone::record::LoadError;
use gridstone::{AnyPosition, FixedGame};

use crate::{Match, Memory};

/// Version 1, which every later release has to load.
const GOLDEN: &[u8] = include_bytes!("../golden/net-referee.save");

#[test]
fn a_match_is_saved_as_the_golden_bytes() {
    let mut game = Match::new("go 5 chinese", &Limits::DEFAULT);
    let (a, b) = (Seat::A, Seat::B);
    let rematch = [(a, "resign"), (a, "offer 1 rematch"), (b, "accept 1 rematch")];
    let play = [(b, "move 2 C3"), (a, "move 3 A1"), (b, "move 4 pass"), (a, "move 5 pass"), (b, "dead A1")];
    for (seat, line) in rematch.into_iter().chain(play).chain([(b, "accept 7 count")]) {
        game.say(seat, line);
    }
    let mut bytes = [0; save_bound(300)];
    let len = game.referee.save(1000, &mut bytes).unwrap();
    assert_eq!(&bytes[..len], GOLDEN);
    assert_eq!(game.referee.save(1000, &mut bytes[..len - 1]).unwrap_err().needed, len);
}

#[test]
fn the_golden_match_goes_on_where_it_stood() {
    let referee = Referee::load(Memory::default(), &[GOLDEN, &[0xff; 9]].concat(), 0).unwrap();
    assert_eq!((referee.round(), referee.deadline()), (2, Some(60_000)));
    let mut game = Match { referee, sent: Default::default(), now: 500 };
    game.say(Seat::A, format!("return {} 7", "a".repeat(32)));
    game.say(Seat::A, "accept 7 count");
    let expected = [
        "dead A1 next=both turn=7",
        "offered black count next=both turn=7",
        "away black grace=59500 next=both turn=7",
        "ready clock=298500 next=both turn=7",
        "over black score by=17.5 next=none turn=7",
    ];
    assert_eq!(game.take(Seat::A).lines().skip(1).collect::<Vec<_>>(), expected);
}

#[test]
fn a_bad_save_leaves_the_game_alone() {
    let mut game = Memory::default();
    let mut load = |bytes: &[u8]| Referee::load(&mut *game, bytes, 0).map(drop);
    for index in 0..GOLDEN.len() {
        assert_eq!(load(&GOLDEN[..index]), Err(LoadError::Truncated));
        for bit in 0..8 {
            let mut bytes = GOLDEN.to_vec();
            bytes[index] ^= 1 << bit;
            assert!(load(&bytes).is_err(), "byte {index}");
        }
    }
    assert_eq!(load(b"\x89GSR\x02"), Err(LoadError::NewerVersion(2)));
    assert_eq!(load(b"\x89GSV"), Err(LoadError::NotASave));
    assert_eq!(game, Memory::default());
    let small = Referee::load(FixedGame::<AnyPosition, 3>::default(), GOLDEN, 0);
    assert_eq!(small.unwrap_err(), LoadError::HistoryTooSmall { needed: 4 });
}
