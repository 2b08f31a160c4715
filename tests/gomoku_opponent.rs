//! The opponent for Gomoku, as a user of the library sees it.

use gridstone::bot::{self, FixedOpponent, Level, Opponent};
use gridstone::gomoku::{RuleSet, Rules};
use gridstone::*;

type GomokuGame = FixedGame<Gomoku, 512>;
type Thinker = Opponent<Gomoku, Vec<u32>>;

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn with_bytes(bytes: usize) -> Thinker {
    Opponent::new(vec![0; bot::words(bytes)])
}

/// A 15x15 board with these stones.
fn board(rules: Rules, black: &str, white: &str, to_move: Player) -> GomokuGame {
    let mut position = Gomoku::new(Size::square(15), rules).unwrap();
    let points = |names: &str| -> PointSet {
        let point = |name| position.board().parse_move(name).unwrap().point().unwrap();
        names.split_whitespace().map(point).collect()
    };
    let setup = Setup::with_stones(points(black), points(white), to_move);
    position.set_up(&setup).unwrap();
    GomokuGame::new(position)
}

fn best(thinker: &mut Thinker, game: &Game<Gomoku>, level: Level, seed: u64) -> Move {
    thinker.start(game, level, seed).unwrap();
    thinker.finish();
    thinker.best_move().unwrap()
}

/// Checks the move and Black's chance at levels 2 and 3, in the least memory and in plenty.
#[track_caller]
fn expect(game: &Game<Gomoku>, is_right: impl Fn(&str, u16) -> bool) {
    for (number, bytes) in [(2, 4096), (3, 4096), (3, 2 << 20)] {
        let mut thinker = with_bytes(bytes);
        let mv = best(&mut thinker, game, level(number), 1);
        let (name, chance) = (game.board().move_name(mv).to_string(), thinker.assessment().unwrap().chance);
        assert!(
            game.legal_moves().contains(mv) && is_right(&name, chance),
            "level {number}: {name}, {chance}"
        );
    }
}

/// Every position of random games on random sizes, under all the rules.
fn random_positions(games: u64, mut visit: impl FnMut(&Game<Gomoku>, &mut Rng)) {
    for seed in 0..games {
        let (mut rng, mut rules) = (Rng::new(seed), RuleSet::ALL[seed as usize % 4].rules());
        (rules.overline_wins, rules.forbidden_loses) = (seed & 4 != 0, seed & 4 != 0);
        let mut side = || 5 + rng.below(if seed < 8 { 16 } else { 5 }) as u8;
        let size = if seed == 2 { Size::square(20) } else { Size::new(side(), side()) };
        let mut game = GomokuGame::new(Gomoku::new(size, rules).unwrap());
        while let Some(mv) = game.position().random_move(&mut rng) {
            visit(&game, &mut rng);
            game.play(mv).unwrap();
        }
    }
}

fn can_win(position: &Gomoku) -> bool {
    let wins = |mv| position.preview(mv).unwrap().standing.winner() == Some(position.to_move());
    position.legal_moves().iter().any(wins)
}

#[test]
fn the_move_is_legal_after_any_work() {
    let mut thinker = with_bytes(4096);
    random_positions(40, |game, rng| {
        thinker.start(game, level(1 + rng.below(5) as u8), 0).unwrap();
        for work in [0, rng.below(100), rng.below(500)] {
            thinker.think(work);
            let outcome = game.preview(thinker.best_move().unwrap()).unwrap().standing.outcome();
            assert!(outcome.is_none_or(|it| it.cause != Cause::ForbiddenMove), "{:?}", game.position());
        }
    });
}

#[test]
fn it_takes_every_five_and_blocks_every_four_that_can_be_blocked() {
    let (mut thinker, mut fives, mut blocks) = (with_bytes(4096), 0, 0);
    random_positions(120, |game, rng| {
        let (position, player) = (game.position(), game.to_move());
        let mut idle = *position;
        idle.set_up(&Setup::with_stones(idle.owned(Player::Black), idle.owned(Player::White), !player))
            .unwrap();
        if !can_win(position) && !can_win(&idle) {
            return;
        }
        let after = |mv| {
            let mut next = *position;
            next.play(mv).unwrap();
            next
        };
        let is_safe = |mv| after(mv).standing().winner() != Some(!player) && !can_win(&after(mv));
        let mv = best(&mut thinker, game, level(1 + rng.below(2) as u8), rng.below(100).into());
        if can_win(position) {
            assert_eq!(after(mv).standing().winner(), Some(player), "{position:?}");
            fives += 1;
        } else if game.legal_moves().iter().any(is_safe) {
            assert!(is_safe(mv), "{mv:?} in {position:?}");
            blocks += 1;
        }
    });
    assert!(fives > 100 && blocks > 100, "{fives} {blocks}");
}

#[test]
fn slices_and_earlier_searches_make_no_difference() {
    let game = board(Rules::RENJU, "H10 N10 M9 L8", "L13 H11 J13 K7", Player::Black);
    for bytes in [4096, 5000, 100_000, 2 << 20] {
        let (mut whole, mut rng) = (with_bytes(bytes), Rng::new(5));
        let mut sliced: Thinker = Opponent::new(vec![u32::MAX; bot::words(bytes)]);
        sliced.start(&GomokuGame::default(), level(5), 1).unwrap();
        sliced.think(100);
        for thinker in [&mut whole, &mut sliced] {
            thinker.start(&game, level(3), 9).unwrap();
        }
        while !whole.think(997) {
            while sliced.work() < whole.work() {
                sliced.think(rng.below(40).min(whole.work() - sliced.work()));
            }
            assert_eq!(format!("{sliced:?}"), format!("{whole:?}"));
        }
        sliced.finish();
        assert_eq!(format!("{sliced:?}"), format!("{whole:?}"));
    }
}

#[test]
fn it_opens_in_the_centre_and_has_no_move_after_the_end() {
    let mut thinker = FixedOpponent::<AnyPosition, { bot::words(4096) }>::default();
    thinker.start(&FixedGame::<_, 1>::new(Gomoku::default().into()), Level::MAX, 0).unwrap();
    thinker.finish();
    assert_eq!((thinker.best_move(), thinker.assessment()), (Some(Move::place(7, 7)), None));

    let over = *board(Rules::FREESTYLE, "A1 B1 C1 D1 E1", "", Player::White).position();
    thinker.start(&FixedGame::<_, 1>::new(over.into()), Level::MAX, 0).unwrap();
    assert_eq!((thinker.is_done(), thinker.best_move()), (true, None));
}

#[test]
fn a_gap_that_makes_six_matters_only_where_six_win() {
    let (black, white) = ("B8 C8 D8 F8 G8", "K1 L1 M1");
    expect(&board(Rules::FREESTYLE, black, white, Player::White), |mv, _| mv == "E8");
    for rules in [Rules::STANDARD, Rules::RENJU] {
        expect(&board(rules, black, white, Player::White), |mv, chance| mv.ends_with('1') && chance == 0);
    }
}

#[test]
fn it_stops_an_open_three() {
    for rules in RuleSet::ALL.iter().map(|set| set.rules()) {
        let game = board(rules, "G8 H8 I8", "H9 C3", Player::White);
        expect(&game, |mv, _| ["E8", "F8", "J8", "K8"].contains(&mv));
    }
}

#[test]
fn it_wins_by_a_series_of_fours_before_the_other_side_can_use_a_three() {
    // The four of D1 allows that of D4, which allows two at H4.
    let (black, white) = ("A1 B1 C1 D3 D5 F4 G4 H5 H6 H7", "K13 L13 M13 C4 I4 H8 F3");
    expect(&board(Rules::FREESTYLE, black, white, Player::Black), |_, chance| chance == 1000);
    expect(&board(Rules::FREESTYLE, black, white, Player::White), |_, chance| chance == 0);
}

#[test]
fn black_avoids_a_forbidden_double_three_and_plays_a_false_one() {
    let black = "F8 G8 H9 H10";
    expect(&board(Rules::FREESTYLE, black, "A1", Player::Black), |_, chance| chance == 1000);
    expect(&board(Rules::RENJU, black, "A1", Player::Black), |mv, _| mv != "H8");
    // White has a four. The row is no three, since both points that would extend it make two fours.
    let game =
        board(Rules::RENJU, "F8 G8 H9 H10 E7 E6 E5 I7 I6 I5 C13", "E4 I4 D12 E11 F10 G9", Player::Black);
    expect(&game, |mv, _| mv == "H8");
}

#[test]
fn white_makes_a_four_whose_block_is_forbidden() {
    let (black, white) = ("F8 G8 I9 J10 H3", "H4 H5 H6");
    expect(&board(Rules::RENJU, black, white, Player::White), |mv, chance| mv == "H7" && chance == 0);
    expect(&board(Rules::RENJU, black, "H4 H5 H6 H7", Player::Black), |mv, chance| {
        mv != "H8" && mv != "pass" && chance == 0
    });
}

#[test]
fn a_lost_game_of_renju_is_drawn_if_the_winner_passes() {
    let mut game = board(Rules::RENJU, "A1", "F8 G8 H8 I8", Player::White);
    game.play(Move::Pass).unwrap();
    expect(&game, |mv, chance| mv == "pass" && chance == 500);
}

#[test]
fn in_caro_one_stone_can_stop_two_fives() {
    expect(&board(Rules::CARO, "C8 D8 E8 F8", "A8", Player::White), |mv, _| mv == "G8");
}

#[test]
fn a_higher_level_wins_from_both_sides() {
    let mut thinker = with_bytes(4096);
    for stronger in Player::BOTH {
        let mut game = board(Rules::FREESTYLE, "C3 E5", "D5", Player::White);
        while game.standing().is_playing() {
            let number = if game.to_move() == stronger { 3 } else { 1 };
            game.play(best(&mut thinker, &game, level(number), 0)).unwrap();
        }
        assert_eq!(game.standing().winner(), Some(stronger));
    }
}

#[test]
fn a_win_that_it_is_sure_of_is_won() {
    let (mut thinker, mut wins) = (with_bytes(100_000), 0);
    random_positions(200, |game, rng| {
        if rng.below(8) != 0 || can_win(game.position()) {
            return;
        }
        let (mut game, player) = (GomokuGame::new(*game.position()), game.to_move());
        best(&mut thinker, &game, level(2), 0);
        if thinker.assessment().unwrap().chance == if player == Player::Black { 1000 } else { 0 } {
            while game.standing().is_playing() {
                game.play(best(&mut thinker, &game, level(3), 0)).unwrap();
            }
            assert_eq!(game.standing().winner(), Some(player), "{:?}", game.start_position());
            wins += 1;
        }
    });
    assert!(wins > 50, "{wins}");
}

#[test]
fn a_board_full_of_fours_delays_neither_the_first_assessment_nor_the_end() {
    // White has fours to make all over the board.
    let mut setup = Setup::new(Player::Black);
    for (x, y) in Size::square(20).points().map(|point| (point.x, point.y)).filter(|(_, y)| y % 3 == 0) {
        let owner =
            [Some(Player::Black), Some(Player::White), Some(Player::White), Some(Player::White), None, None];
        setup.put(Point::new(x, y), owner[usize::from(x + y) % 6]);
    }
    let mut position = Gomoku::new(Size::square(20), Rules::RENJU).unwrap();
    position.set_up(&setup).unwrap();
    let mut thinker = with_bytes(4096);
    thinker.start(&GomokuGame::new(position), level(2), 0).unwrap();
    thinker.think(500);
    assert!(thinker.assessment().is_some() && thinker.think(2000));
}
