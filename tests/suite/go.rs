use std::collections::HashMap;

use gridstone::go::{KoRule, Ownership, Rules};
use gridstone::*;
use proptest::prelude::*;

use crate::oracle::Grid;
use crate::oracle::go::{Oracle, neighbours, region};
use crate::support::{Rng, *};

fn assert_same(go: &Go, oracle: &Oracle) {
    assert_eq!(Grid::of(go), oracle.grid);
    assert_eq!(
        Player::BOTH.map(|player| go.owned(player)),
        Player::BOTH.map(|player| oracle.grid.all(Some(player)))
    );
    assert_eq!(Player::BOTH.map(|player| go.prisoners(player)), oracle.prisoners);
    assert_eq!((go.to_move(), go.passes()), (oracle.to_move, oracle.passes));
}

fn assert_same_answers(game: &Game<Go>, oracle: &Oracle) {
    let (go, legal) = (game.position(), game.legal_moves());
    for mv in candidates(game.board()) {
        let expected = oracle.judge(mv).err();
        assert_eq!(game.preview(mv).err(), expected, "{mv:?} on\n{go}");
        assert_eq!(legal.contains(mv), expected.is_none(), "{mv:?} on\n{go}");
    }
    assert!(legal.iter().eq(game.list_legal_moves(&mut [Move::Pass; 362]).unwrap().iter().copied()));
    assert_eq!(go.area(), oracle.area());
    for point in go.size().points().filter(|&point| go.owner(point).is_some()) {
        let chain = region(&oracle.grid, point);
        let liberties: PointSet = chain.iter().flat_map(|&stone| neighbours(&oracle.grid, stone)).collect();
        assert_eq!(go.chain(point), chain.into_iter().collect());
        assert_eq!(go.liberties(point), liberties & go.empty_points());
        assert!(!go.liberties(point).is_empty());
    }
}

/// The oracle of a playout, which knows simple ko and no suicide.
fn playout_oracle(go: &Go) -> Oracle {
    let mut oracle = Oracle::new(go);
    (oracle.rules.ko, oracle.rules.suicide) = (KoRule::Simple, false);
    oracle
}

proptest! {
    #![proptest_config(cases(80))]

    #[test]
    fn games_follow_the_oracle(size in sizes(GameKind::Go), rules in go_rules(), seed: u64) {
        let mut game = FixedGame::<Go, 2048>::new(Go::new(size, rules).unwrap());
        let (mut oracle, mut rng) = (Oracle::new(game.position()), Rng::new(seed));
        for turn in 0..2 * size.area() + 100 {
            if turn % (1 + size.area() / 6) == 0 {
                assert_same_answers(&game, &oracle);
            }
            if game.resume().is_ok() {
                oracle.passes = 0;
            }
            let (before, mv) = (oracle.grid.clone(), game.legal_moves().random(&mut rng).unwrap());
            let report = game.play(mv).unwrap();
            oracle.play(mv);
            assert_same(game.position(), &oracle);
            let gone = |player| before.all(Some(player)) - oracle.grid.all(Some(player));
            assert_eq!(*report.captured(), gone(!report.player));
            assert_eq!(*report.self_captured() - mv.point().into_iter().collect(), gone(report.player));
            assert_eq!((report.to_move, report.standing), (oracle.to_move, game.standing()));
        }
    }

    #[test]
    fn playouts_follow_the_oracle(size in sizes(GameKind::Go), rules in go_rules(), seed: u64, percent in 0..250usize) {
        // An opening with suicides and filled eyes, which no playout would reach.
        let (mut go, mut rng) = (Go::new(size, rules).unwrap(), Rng::new(seed));
        let mut oracle = playout_oracle(&go);
        oracle.rules.suicide = rules.suicide;
        for _ in 0..size.area() * percent / 100 {
            let mv = go.random_move(&mut rng).unwrap();
            go.play(mv).unwrap();
            oracle.play(mv);
            _ = go.resume();
            oracle.passes = go.passes();
        }
        oracle.rules.suicide = false;
        let (mut replayed, cap) = (go, rng.below(3 * size.area() as u32 + 1));
        let mut moves = 0;
        let playout = go.playout_with(&mut rng, cap, |player, mv| {
            assert_eq!(player, oracle.to_move);
            match mv.point() {
                Some(point) => assert!(oracle.is_playout_move(point)),
                None => assert!(!size.points().any(|point| oracle.is_playout_move(point))),
            }
            oracle.play(mv);
            replayed.play(mv).unwrap();
            moves += 1;
        });
        assert_same(&go, &oracle);
        assert_eq!(go, replayed);
        assert_eq!((playout.moves, playout.finished), (moves, oracle.passes == 2));
        assert!(playout.finished || moves == cap);
        let mut by_area = rules;
        (by_area.scoring, by_area.removal) = (go::Scoring::Area, false);
        let mut counted = Go::new(size, by_area).unwrap();
        counted.set_up(&go.contents()).unwrap();
        assert_eq!(playout.lead, counted.count(&PointSet::EMPTY).lead());
    }
}

/// Parked eyes must come back, so this looks deep into playouts: after each run of moves that is
/// common enough, the next move is any of the oracle's, and each about as often.
#[test]
fn playouts_draw_uniformly_from_the_oracles_moves() {
    let mut rng = Rng::new(3);
    for opening in 12..42 {
        let mut start = Go::new(Size::new(5, 4), Rules::CHINESE).unwrap();
        start.playout(&mut rng, opening);
        start.set_up(&start.contents()).unwrap();
        let mut followers: HashMap<Vec<Move>, HashMap<Move, u32>> = HashMap::new();
        for _ in 0..3000 {
            let mut so_far = Vec::new();
            { start }.playout_with(&mut rng, 8, |_, mv| {
                *followers.entry(so_far.clone()).or_default().entry(mv).or_default() += 1;
                so_far.push(mv);
            });
        }
        for (so_far, counts) in followers {
            let mut oracle = playout_oracle(&start);
            so_far.iter().for_each(|&mv| oracle.play(mv));
            let choices: Vec<Point> =
                start.size().points().filter(|&point| oracle.is_playout_move(point)).collect();
            let expected = f64::from(counts.values().sum::<u32>()) / choices.len() as f64;
            for point in choices.into_iter().filter(|_| expected >= 40.0) {
                let seen = f64::from(counts.get(&Move::Place(point)).copied().unwrap_or(0));
                assert!(
                    (seen - expected).abs() < 5.0 * expected.sqrt(),
                    "{point:?} after {so_far:?} on\n{start}"
                );
            }
        }
    }
}

#[test]
fn playouts_have_the_known_statistics() {
    for (side, count, moves, wins) in [(9, 20_000, 111.0, 0.42), (19, 4000, 455.0, 0.46)] {
        let start = Go::new(Size::square(side), Rules::CHINESE).unwrap();
        let cap = 3 * start.size().area() as u32;
        for totals in [
            start.playouts(&mut Rng::new(1), count, cap),
            start.fastest_playouts(&mut Rng::new(1), count, cap, None),
        ] {
            assert!((totals.moves as f64 / f64::from(count) / moves - 1.0).abs() < 0.005, "{totals:?}");
            assert!((totals.wins[0] as f64 / f64::from(count) - wins).abs() < 0.02, "{totals:?}");
        }
    }
}

/// After one move, the ownership of each point shows how often it was drawn.
#[test]
fn the_fastest_playouts_draw_uniformly() {
    for size in [Size::square(9), Size::new(15, 14)] {
        let mut start = Go::new(size, Rules::CHINESE).unwrap();
        start.play_as(Player::White, Move::place(3, 3)).unwrap();
        let (count, mut ownership) = (400 * (size.area() as u32 - 1), Ownership::new());
        assert_eq!(
            start.fastest_playouts(&mut Rng::new(1), count, 1, Some(&mut ownership)).unfinished,
            count.into()
        );
        for point in start.empty_points() {
            assert!((300..500).contains(&ownership.count(point, Player::Black)), "{point:?} of {size}");
        }
    }
}

/// These outgrow the table of boards twice, and go back and forth through it.
#[test]
fn long_games_on_tiny_boards_follow_the_oracle() {
    let mut game = FixedGame::<Go, 2600>::default();
    for (seed, rules) in (0..).zip([Rules::CHINESE, Rules::AGA, Rules::TROMP_TAYLOR, Rules::NEW_ZEALAND]) {
        game.restart(&Go::new(Size::new(4, 3), rules).unwrap());
        let (mut oracle, mut rng, mut repetitions) = (Oracle::new(game.position()), Rng::new(seed), 0);
        while game.events().count() < 2500 {
            let (before, moves) = (oracle.clone(), game.moves());
            for _ in 0..30 {
                if game.resume().is_ok() {
                    oracle.passes = 0;
                }
                let legal = game.legal_moves();
                for mv in game.position().legal_moves().iter().filter(|&mv| !legal.contains(mv)) {
                    assert_eq!([game.play(mv).err(), oracle.judge(mv).err()], [Some(Refusal::Superko); 2]);
                    repetitions += 1;
                }
                let mv = legal.random(&mut rng).unwrap();
                game.play(mv).unwrap();
                oracle.play(mv);
            }
            if rng.below(4) == 0 {
                game.seek(rng.below(moves + 1));
                game.seek(moves);
                oracle = before;
                oracle.passes = game.position().passes();
            }
            assert_same_answers(&game, &oracle);
        }
        assert!(repetitions > 20, "{repetitions}");
    }
}

#[test]
fn ownership_counts_the_owner_of_each_point() {
    let start = Go::new(Size::new(7, 5), Rules::CHINESE).unwrap();
    let mut ownership = Ownership::new();
    let totals = start.playouts_with_ownership(&mut Rng::new(5), 30, 40, &mut ownership);
    assert_eq!(totals, start.playouts(&mut Rng::new(5), 30, 40));
    let mut rng = Rng::new(5);
    let ends = [start; 30].map(|mut end| (end.playout(&mut rng, 40), Oracle::new(&end)).1);
    for (point, player) in start.size().points().flat_map(|point| Player::BOTH.map(|player| (point, player)))
    {
        let owned = ends.iter().filter(|end| end.area_owner(point) == Some(player)).count();
        assert_eq!(ownership.count(point, player) as usize, owned);
    }
}

#[test]
fn snapback_is_not_ko() {
    let game = legal("go 5\nA3 A2 B3 B2 C2 E5 C1 E4 A1 B1 A1");
    assert_eq!(Player::BOTH.map(|player| go_of(&game).prisoners(player)), [3, 1]);
}

#[test]
fn suicide_is_not_called_ko() {
    assert_eq!(illegal("go 3\nC2 C1 B1 C1"), Some((4, Refusal::Suicide)));
}

#[test]
fn a_ko_ban_lasts_one_move() {
    const KO: &str = "A2 B2 B1 C1 E5 A1";
    assert_eq!(illegal(format!("go 5 aga\n{KO} B1")), Some((7, Refusal::Ko)));
    assert_eq!(illegal(format!("go 5\n{KO} pass B1")), None);
    assert_eq!(illegal(format!("go 5\n{KO} pass pass B1")), None);
    assert_eq!(illegal(format!("go 5 aga\n{KO} pass pass B1")), Some((9, Refusal::Superko)));

    let mut game = legal(format!("go 5\n{KO} E3"));
    let retake = game.board().parse_move("B1").unwrap();
    game.undo();
    assert_eq!((game.preview(retake), go_of(&game).ko()), (Err(Refusal::Ko), retake.point()));
    let setup = game.position().contents();
    game.set_up(&setup).unwrap();
    assert!(game.preview(retake).is_ok());
}

#[test]
fn superko_counts_the_start_and_forgets_undone_moves() {
    let mut game = legal("go 5 chinese\nsetup ....O/...../...../OOX../.X.X. black\nA1 C1");
    let repeat = game.board().parse_move("B1").unwrap();
    assert_eq!(game.preview(repeat), Err(Refusal::Superko));
    game.undo();
    assert!(game.play(game.board().parse_move("C1").unwrap()).is_ok());
}

#[test]
fn handicap_stones_stand_where_gtp_puts_them() {
    let placed = |side, count| {
        let mut go = Go::new(Size::square(side), Rules::JAPANESE).unwrap();
        go.place_handicap(count).map(|()| go)
    };
    for (side, count, points) in [
        (19, 2, "D4 Q16"),
        (19, 3, "D4 Q16 D16"),
        (19, 5, "D4 Q16 D16 Q4 K10"),
        (19, 6, "D4 Q16 D16 Q4 D10 Q10"),
        (19, 7, "D4 Q16 D16 Q4 D10 Q10 K10"),
        (19, 8, "D4 Q16 D16 Q4 D10 Q10 K4 K16"),
        (13, 9, "D4 K10 D10 K4 D7 K7 G4 G10 G7"),
        (9, 4, "C3 G7 C7 G3"),
        (8, 2, "C3 F6"),
    ] {
        let go = placed(side, count).unwrap();
        assert_eq!(go.owned(Player::Black), named(go.board(), points));
        assert_eq!((go.to_move(), go.rules().handicap), (Player::White, count));
    }
    for count in [0, 1] {
        let go = placed(3, count).unwrap();
        assert_eq!((go.empty_points().len(), go.to_move(), go.rules().handicap), (9, Player::Black, count));
    }
    for (side, count) in [(19, 10), (7, 5), (10, 5), (10, 6), (6, 2)] {
        assert_eq!(placed(side, count), Err(SetupError::Handicap));
    }
    assert_eq!(placed(9, 2).unwrap().place_handicap(2), Err(SetupError::Handicap));
}

#[test]
fn star_points() {
    let stars =
        |game, side| Board::new(game, Size::square(side)).map(|board| (board, board.star_points())).unwrap();
    for (game, side, points) in [
        (GameKind::Go, 19, "D4 K4 Q4 D10 K10 Q10 D16 K16 Q16"),
        (GameKind::Go, 13, "D4 K4 G7 D10 K10"),
        (GameKind::Go, 9, "C3 G3 E5 C7 G7"),
        (GameKind::Go, 5, ""),
        (GameKind::Gomoku, 15, "D4 L4 H8 D12 L12"),
        (GameKind::Boxes, 9, ""),
    ] {
        let (board, stars) = stars(game, side);
        assert_eq!(stars, named(board, points));
    }
}

#[test]
fn a_suicide_that_brings_back_a_board_is_not_in_the_legal_set() {
    let walled = *legal("go 5 tromp-taylor\nsetup ...../.OO../O..O./.OO../..... black").position();
    let [first, second] = ["B3", "C3"].map(|name| walled.board().parse_move(name).unwrap());
    for symmetry in Symmetry::ALL {
        let mut game = AnyGame::new(walled.transformed(symmetry));
        let [first, second] = [first, second].map(|mv| walled.board().transform_move(mv, symmetry));
        game.play(first).and_then(|_| game.play(Move::Pass)).unwrap();
        assert!(game.position().legal_moves().contains(second) && !game.legal_moves().contains(second));
        assert_eq!(game.play(second), Err(Refusal::Superko));
    }
}

#[test]
fn a_free_handicap_has_two_stones_or_more() {
    let mut go = Go::default();
    assert_eq!(go.place_free_handicap(&named(go.board(), "A1")), Err(SetupError::Handicap));
    let stones = named(go.board(), "A1 T19");
    go.place_free_handicap(&stones).unwrap();
    assert_eq!((go.owned(Player::Black), go.to_move(), go.rules().handicap), (stones, Player::White, 2));
}

#[test]
fn a_spread_handicap_starts_with_the_usual_points_and_fits_any_board() {
    let spread = |size, count| {
        let mut go = Go::new(size, Rules::JAPANESE).unwrap();
        go.spread_handicap(count).map(|()| go.owned(Player::Black))
    };
    let mut usual = Go::default();
    usual.place_handicap(9).unwrap();
    let (nine, ten) = (spread(usual.size(), 9).unwrap(), spread(usual.size(), 10).unwrap());
    assert_eq!((nine, ten & nine, ten.len()), (usual.owned(Player::Black), nine, 10));
    for size in [Size::square(2), Size::new(5, 3), Size::square(8)] {
        let area = size.area() as u8;
        (2..area).for_each(|count| assert_eq!(spread(size, count).unwrap().len(), count.into()));
        [0, 1, area].iter().for_each(|&count| assert_eq!(spread(size, count), Err(SetupError::Handicap)));
    }
    assert_eq!(usual.spread_handicap(2), Err(SetupError::Handicap));
}

#[test]
fn the_komi_can_change_in_mid_game() {
    let mut game = FixedGame::<Go, 1>::default();
    game.play(Move::Pass).unwrap();
    assert_eq!(game.set_komi(HalfPoints(-1)), Ok(()));
    assert_eq!(game.set_komi(-Rules::MAX_KOMI - HalfPoints(1)), Err(SetupError::Komi));
    assert_eq!(
        (game.count().unwrap().lead(), game.start_position().rules().komi),
        (HalfPoints(1), HalfPoints(-1))
    );
}

#[test]
fn a_position_resumes_only_after_two_passes() {
    let mut go = go_of(&legal("go\npass"));
    assert_eq!((go.resume(), go.passes()), (Err(CountError::NotCounting), 1));
    go.play(Move::Pass).unwrap();
    assert_eq!((go.resume(), go.standing()), (Ok(()), Standing::Playing));
}
