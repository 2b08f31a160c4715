//! What holds for the positions of every game.

use std::collections::HashSet;

use gridstone::*;
use proptest::prelude::*;

use crate::support::{Rng, *};

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn the_legal_set_is_the_moves_accepted(position in positions()) {
        let (board, legal) = (position.board(), position.legal_moves());
        for mv in candidates(board) {
            let mut played = position;
            let answer = played.play(mv);
            assert_eq!((answer, answer.is_ok()), (position.preview(mv), legal.contains(mv)));
            assert_eq!(played == position, answer.is_err());
            assert_eq!(played.stable_hash() == position.stable_hash(), answer.is_err());
            let mut played = position;
            assert_eq!(played.play_as(!position.to_move(), mv).is_err(), played == position);
        }
        let indices: Vec<usize> = legal.iter().map(|mv| board.index_of(mv).unwrap()).collect();
        assert!(indices.is_sorted() && indices.len() == legal.len() && indices.is_empty() == legal.is_empty());
        let unused = Move::place(99, 99);
        let mut list = [unused; MoveSet::MAX_LEGAL];
        assert!(legal.iter().eq(position.list_legal_moves(&mut list).unwrap().iter().copied()));
        assert!(list[legal.len()..].iter().all(|&mv| mv == unused));
        assert!(legal.iter().eq(position.list_legal_moves(&mut vec![unused; legal.len()]).unwrap().iter().copied()));
        if let Some(too_few) = legal.len().checked_sub(1) {
            assert_eq!(position.list_legal_moves(&mut list[..too_few]).unwrap_err().needed, legal.len());
        }
        let mut plane = vec![7; board.index_count() + 1];
        board.write_moves(&legal, &mut plane).unwrap();
        assert_eq!(plane.pop(), Some(7));
        assert_eq!(plane, (0..board.index_count()).map(|index| indices.contains(&index).into()).collect::<Vec<u8>>());
        assert_eq!(board.write_moves(&legal, &mut plane[1..]).unwrap_err().needed, board.index_count());

        board.write_points(&position.owned(Player::White), &mut plane).unwrap();
        assert!(board.size().points().zip(plane).all(|(point, byte)| (position.owner(point) == Some(Player::White)) == (byte == 1)));
    }

    #[test]
    fn a_set_of_moves_can_be_built_and_used_as_a_key(position in positions()) {
        let legal = position.legal_moves();
        let (mut rest, mut built) = (legal.iter(), MoveSet::default());
        while let Some(mv) = rest.next() {
            assert!(built.insert(mv) && !built.insert(mv));
            assert_eq!(built.len() + rest.len(), legal.len());
        }
        assert!(legal.iter().is_sorted() && legal.iter().collect::<MoveSet>() == legal);
        assert_eq!(HashSet::from([built, legal, MoveSet::EMPTY]).len(), 2 - usize::from(legal.is_empty()));
        let stranger = if position.board().kind() == GameKind::Boxes { Move::Pass } else { Move::Vertical(Point::new(0, 0)) };
        assert_eq!(built.insert(stranger), legal.is_empty());

        let next = legal.iter().take(3).map(|mv| { let mut next = position; next.play(mv).unwrap(); next });
        assert_eq!(next.chain([position; 2]).collect::<HashSet<_>>().len(), 1 + legal.len().min(3));
    }

    #[test]
    fn a_move_out_of_turn_is_that_players(position in positions(), seed: u64) {
        let (mut setup, mut turned, mut played) = (position.contents(), position, position);
        setup.to_move = !position.to_move();
        turned.set_up(&setup).unwrap();
        let mv = turned.random_move(&mut Rng::new(seed)).filter(|&mv| mv != Move::Pass && position.standing().is_playing());
        if let Some(mv) = mv {
            assert_eq!((played.play_as(setup.to_move, mv), played), (turned.play(mv), turned));
        }
    }

    #[test]
    fn a_playout_counts_its_moves_and_stops_at_its_cap(position in positions(), seed: u64, cap in 0..30u32) {
        let (mut end, mut replayed, mut moves) = (position, position, 0);
        let playout = end.playout_with(&mut Rng::new(seed), cap, |_, mv| moves += u32::from(replayed.play(mv).is_ok()));
        assert_eq!((playout.moves, playout.lead, end), (moves, replayed.lead(), replayed));
        assert!(playout.finished != end.standing().is_playing() && (moves == cap || moves < cap && playout.finished));
    }

    #[test]
    fn moves_have_one_index_and_one_name(position in empty_boards()) {
        let board = position.board();
        for mv in candidates(board) {
            if let Some(index) = board.index_of(mv) {
                assert_eq!((board.move_at(index), board.parse_move(board.move_name(mv).as_str())), (Some(mv), Some(mv)));
            } else {
                assert!(matches!(position.preview(mv), Err(Refusal::OffBoard | Refusal::NoSuchMove)));
            }
        }
        assert_eq!((board.move_at(board.index_count()), board.move_at(usize::MAX)), (None, None));
    }

    #[test]
    fn the_rules_are_symmetric(position in positions(), seed: u64) {
        let (board, legal) = (position.board(), position.legal_moves());
        for symmetry in Symmetry::ALL {
            let mut turned = position.transformed(symmetry);
            assert_eq!(turned.transformed(symmetry.inverse()), position);
            assert_eq!((turned.symmetric_hash(), turned.standing()), (position.symmetric_hash(), position.standing()));
            assert!(board.size().points().all(|point| turned.owner(symmetry.point(point, board.size())) == position.owner(point)));
            let turned_legal = turned.legal_moves();
            assert!(legal.len() == turned_legal.len() && legal.iter().all(|mv| turned_legal.contains(board.transform_move(mv, symmetry))));
            if let Some(mv) = legal.random(&mut Rng::new(seed)) {
                let mut played = position;
                played.play(mv).unwrap();
                turned.play(board.transform_move(mv, symmetry)).unwrap();
                assert_eq!(turned, played.transformed(symmetry));
            }
        }
    }

    #[test]
    fn a_setup_brings_the_board_back(position in positions()) {
        let mut copy = AnyPosition::new(position.size(), position.rules()).unwrap();
        copy.set_up(&position.contents()).unwrap();
        assert_eq!(copy.contents(), position.contents());
        for outside in [Point::new(position.size().width, 0), Point::new(0, position.size().height), Point::new(200, 0)] {
            let (before, mut setup) = (copy, position.contents());
            setup.put(outside, Some(Player::White));
            assert_eq!((copy.set_up(&setup), copy), (Err(SetupError::OffBoard), before));
        }
    }

    #[test]
    fn many_playouts_are_the_sum_of_single_ones(position in positions(), seed: u64, cap in 0..600u32) {
        let (mut rng, mut totals) = (Rng::new(seed), Totals::default());
        (0..4).for_each(|_| totals += { position }.playout(&mut rng, cap));
        assert_eq!(position.playouts(&mut Rng::new(seed), 4, cap), totals);
    }
}

#[test]
fn random_moves_are_uniform() {
    for text in ["go 3\nB2", "gomoku 5 renju\nC3", "boxes 2\nv1,1"] {
        let (position, mut rng) = (*legal(text).position(), Rng::new(1));
        let legal = position.legal_moves();
        let drawn: Vec<Move> =
            (0..1000 * legal.len()).map(|_| position.random_move(&mut rng).unwrap()).collect();
        assert!(drawn.iter().all(|&mv| legal.contains(mv)));
        assert!(
            legal.iter().all(|mv| drawn.iter().filter(|&&other| other == mv).count().abs_diff(1000) < 130)
        );
    }
}

/// Users store these, so they may never change.
#[test]
fn hashes_are_fixed() {
    let games =
        ["go\nQ16 D4 pass", "go 5\nA2 B2 B1 C1 E5 A1", "gomoku 20\nT1 A20", "boxes 2x1\nh0,0 h0,1 v0,0 v1,0"];
    let hashes =
        games.map(|text| [legal(text).position().stable_hash(), legal(text).position().symmetric_hash()]);
    let expected = [
        [0x4585_306b_b0b7_a159, 0x2df4_5268_4301_4fbe],
        [0xed29_d1a5_d41b_7a1e, 0x048e_509d_ae87_6496],
        [0x82ab_1bad_ec26_0c8a, 0x37d4_c1ad_fb6f_982b],
        [0x3170_1dc4_7547_3354, 0x3170_1dc4_7547_3354],
    ];
    assert_eq!(hashes, expected);
}

#[test]
fn the_lead_scores_the_board_as_it_stands() {
    let lead = |text: &str| legal(text).position().lead();
    assert_eq!(lead("go 9 chinese\nhandicap 2\npass pass"), HalfPoints::whole(81 - 2) - HalfPoints(15));
    assert_eq!(lead("gomoku 5\nA1 A2 B1 B2 C1 C2 D1 D2"), HalfPoints(0));
    assert_eq!(lead("gomoku 5\nA1 A2 B1 B2 C1 C2 D1 D2 A5 E2"), -HalfPoints::whole(1));
    assert_eq!(lead("boxes 3x1\nsetup 112 first"), HalfPoints(1) + HalfPoints(1));
}

#[test]
fn the_longest_list_of_moves_just_fits() {
    let largest = Boxes::new(Size::square(19)).unwrap();
    assert!(
        largest
            .list_legal_moves(&mut [None; MoveSet::MAX_LEGAL])
            .unwrap()
            .iter()
            .copied()
            .eq(largest.legal_moves().iter().map(Some))
    );
    assert_eq!(largest.legal_moves().len(), MoveSet::MAX_LEGAL);
}

#[test]
fn sizes_have_limits() {
    for (game, fits, does_not) in [
        (GameKind::Go, [1, 19], [0, 20]),
        (GameKind::Gomoku, [5, 20], [4, 21]),
        (GameKind::Boxes, [1, 19], [0, 20]),
    ] {
        assert!(AnyPosition::new(Size::new(fits[0], fits[1]), AnyRules::default_for(game)).is_ok());
        for size in does_not.into_iter().flat_map(|side| [Size::new(side, 9), Size::new(9, side)]) {
            assert_eq!(
                AnyPosition::new(size, AnyRules::default_for(game)),
                Err(SetupError::Size(game, size))
            );
        }
    }
    let mut rules = go::Rules::AGA;
    rules.komi = go::Rules::MAX_KOMI;
    assert!(Go::new(Size::square(9), rules).is_ok());
    rules.komi = HalfPoints(i32::MIN);
    assert_eq!(Go::new(Size::square(9), rules), Err(SetupError::Komi));
}

#[test]
fn a_board_is_drawn_with_its_coordinates() {
    assert_eq!(
        legal("go 9x2\nJ1 A2").position().to_string(),
        "   A B C D E F G H J\n 2 O . . . . . . . .\n 1 . . . . . . . . X"
    );
}

#[test]
fn positions_are_drawn_with_their_coordinates() {
    let drawn = |text: &str| legal(text).position().to_string();
    assert_eq!(drawn("go 3x2\nA1 C2"), "   A B C\n 2 . . O\n 1 X . .");
    assert!(drawn("gomoku 5\nA1 E1").ends_with("\n 1 X . . . O"));
    for text in ["go 3\nA1", "gomoku 5\nA1", "boxes 2\nsetup 1./.2"] {
        let game = legal(text);
        assert!(format!("{:?}", game.position()).contains(&board(&game)));
    }
}
