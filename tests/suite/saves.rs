use gridstone::record::{self, Format, LoadError, save_bound};
use gridstone::*;
use proptest::prelude::*;

use crate::support::*;

fn save(game: &Game<AnyPosition>) -> Vec<u8> {
    let mut bytes = vec![0; save_bound(game.capacity())];
    let len = game.save(&mut bytes).unwrap();
    bytes.truncate(len);
    bytes
}

/// Games from any position, with setups, marks, endings and something to redo.
fn games(most_actions: u32) -> impl Strategy<Value = AnyGame> {
    (prop_oneof![empty_boards(), positions()], any::<u64>(), 0..most_actions, 0..6).prop_map(
        |(start, seed, actions, undos)| {
            let mut game = random_game(start, seed, actions, true);
            (2..undos).for_each(|_| _ = game.undo());
            game
        },
    )
}

fn with_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len() - 4);
    let checksum = crc32fast::hash(&bytes);
    [bytes, checksum.to_le_bytes().into()].concat()
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_save_holds_the_whole_game(game in games(300)) {
        let bytes = save(&game);
        let mut loaded = legal("go 9\nE5");
        loaded.load(&[&bytes[..], &[0xff; 40]].concat()).unwrap();
        assert_eq!((&loaded, loaded.legal_moves()), (&game, game.legal_moves()));
        assert_eq!(legal(&bytes), game);

        let record = record::identify(&bytes).unwrap();
        assert_eq!((record.format(), *record.start_position()), (Format::Save, game.start_position()));
        assert_eq!((record.moves(), record.standing()), (game.moves(), game.standing()));
        assert!(bytes.len() == game.save_len() && bytes.len() <= save_bound(record.capacity()));
        assert_eq!(game.save(&mut vec![0; bytes.len() - 1]).unwrap_err().needed, bytes.len());
        assert_eq!(with_checksum(bytes.clone()), bytes);
    }

    #[test]
    fn every_cut_and_every_changed_byte_is_refused(game in games(60), change in 1..=255u8) {
        let (bytes, before) = (save(&game), legal("boxes\nh0,0"));
        let mut target = before.clone();
        for index in 0..bytes.len() {
            assert_eq!(target.load(&bytes[..index]), Err(LoadError::Truncated));
            let mut changed = bytes.clone();
            changed[index] ^= change;
            assert!(target.load(&changed).is_err() && target.load(&[changed, vec![0xff; 600]].concat()).is_err());
        }
        assert_eq!(target, before);
    }

    /// What passes the checksum by design must still be a game, or be refused.
    #[test]
    fn a_forged_save_is_refused_or_whole(game in games(60), changes in prop::collection::vec(any::<(u16, u8)>(), 40)) {
        for (index, bit) in changes {
            let mut bytes = save(&game);
            let index = usize::from(index) % bytes.len();
            bytes[index] ^= 1 << (bit % 8);
            let (bytes, mut target) = (with_checksum(bytes), game.clone());
            if target.load(&bytes).is_err() {
                assert_eq!(target, game);
                continue;
            }
            let (start, end) = (target.start_position(), (target.seek(u32::MAX), *target.position()));
            while target.undo().is_some() {}
            assert_eq!(*target.position(), start);
            { start }.playout(&mut gridstone::Rng::new(0), 100);
            assert_eq!((target.seek(u32::MAX), *target.position()), end);
        }
    }
}

#[test]
fn a_move_takes_two_bytes() {
    assert_eq!(save(&legal("go\nD4 Q16 pass")).len(), save(&legal("go")).len() + 6);
}

#[test]
fn refusals_name_their_cause() {
    let bytes = save(&legal("gomoku\nH8 H9 H10"));
    assert_eq!(FixedGame::<Gomoku, 2>::default().load(&bytes), Err(LoadError::HistoryTooSmall { needed: 3 }));
    assert_eq!(FixedGame::<Gomoku, 3>::default().load(&bytes), Ok(()));
    assert_eq!(FixedGame::<Go, 9>::default().load(&bytes), Err(LoadError::OtherGame(GameKind::Gomoku)));
    assert_eq!(AnyGame::default().load(&[0xff; 64]), Err(LoadError::NotASave));
    let changed = |index: usize, byte| [&bytes[..index], &[byte], &bytes[index + 1..]].concat();
    assert_eq!(AnyGame::default().load(&changed(4, 3)), Err(LoadError::NewerVersion(3)));
    assert_eq!(AnyGame::default().load(&changed(25, 0)), Err(LoadError::Damaged));
}

/// The example of `docs/save-format.md`, put together by hand.
#[test]
fn the_bytes_are_as_specified() {
    let parts: [&[u8]; 7] = [
        b"\x89GSV\x01\x00\x03\x03",
        &[2, 0, 0, 0, 2, 0, 0, 0],
        &[0xf9, 0x1f, 0x11, 1, 1, 0, 0, 0],
        &[3, 0, 0x84, 13],
        &[0x10, 0x00],
        &[0x02, 0x04, 0x00, 0x18],
        &[0; 4],
    ];
    assert_eq!(
        save(&legal("go 3\nsetup .../.X./... white\nC3 pass\nresult B+R")),
        with_checksum(parts.concat())
    );
}

#[test]
fn a_game_of_one_kind_loads_any_size_of_its_own_and_no_other_kind() {
    fn loads<P: Position>() -> [bool; 3] {
        ["go 5x6 aga\nA1", "gomoku 5x6 caro\nA1", "boxes 5x6\nh0,0"].map(|text| {
            let (saved, mut game) = (legal(text), FixedGame::<P, 1>::default());
            let loaded = game.load(&save(&saved));
            let other = Err(LoadError::OtherGame(saved.board().kind()));
            assert!(loaded == other || loaded.is_ok() && (*game.position()).into() == *saved.position());
            loaded.is_ok()
        })
    }
    let expected = [[true, false, false], [false, true, false], [false, false, true]];
    assert_eq!([loads::<Go>(), loads::<Gomoku>(), loads::<Boxes>()], expected);
}

/// The values of "the turn" that load with this start and Black to move, as passes and the rest.
fn turns_that_load(text: &str) -> Vec<(u16, u16)> {
    let (mut bytes, mut game) = (save(&legal(text)), FixedGame::<AnyPosition, 0>::default());
    let loads = |&(passes, rest): &(u16, u16)| {
        bytes[16..18].copy_from_slice(&(passes << 1 | rest << 3).to_le_bytes());
        game.load(&with_checksum(bytes.clone())).is_ok()
    };
    (0..1024).flat_map(|rest| (0..4).map(move |passes| (passes, rest))).filter(loads).collect()
}

#[test]
fn the_turn_of_a_save_has_to_suit_its_board() {
    let no_ko = [(0, 1023), (1, 1023), (2, 1023)];
    assert_eq!(turns_that_load("go 4\nsetup .X../X.../..../.... black"), no_ko);
    let two_holes = turns_that_load("go 4\nsetup ..../...O/O.O./.O.O black");
    assert_eq!(two_holes, [&[(0, 3 + 32 * 2), (0, 32 * 3), (0, 2 + 32 * 3)], &no_ko[..]].concat());

    let five = "setup XXXXX/...../...../...../..... black";
    assert_eq!(turns_that_load("gomoku 5"), [(0, 0)]);
    assert_eq!(turns_that_load("gomoku 5 renju"), [(0, 0), (1, 0), (2, 4)]);
    assert_eq!(turns_that_load("gomoku 5 renju\nforbidden-loses yes"), [(0, 0), (1, 0), (2, 4), (0, 5)]);
    assert_eq!(turns_that_load(&format!("gomoku 5 renju\nforbidden-loses yes\n{five}")), [(0, 1)]);
    assert_eq!(turns_that_load("boxes 2"), [(0, 0)]);
}

#[test]
fn a_state_that_version_1_does_not_have_is_refused() {
    for (text, state) in [("boxes", &[1][..]), ("gomoku", &[4]), ("gomoku", &[0, 4]), ("gomoku", &[0, 0, 1])]
    {
        let bytes = save(&legal(text));
        let forged = with_checksum([&bytes[..24], &[state.len() as u8], state, &bytes[25..]].concat());
        assert_eq!(AnyGame::default().load(&forged), Err(LoadError::Damaged), "{text} {state:?}");
    }
}
