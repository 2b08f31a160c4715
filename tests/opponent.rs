//! The opponent, as a user of the library sees it.

use gridstone::bot::{self, FixedOpponent, Level, Opponent, StartError};
use gridstone::go::{RuleSet, Rules};
use gridstone::*;

type GoGame = FixedGame<Go, 2048>;
type Smallest<P> = FixedOpponent<P, { bot::words(bot::MIN_BYTES) }>;
type Thinker = Opponent<Go, Vec<u32>>;

/// Black has the left and White the right, each with a dead stone inside.
const FINISHED: &str = "...XO../.O.XO../...XO../XXXXOOO/...XO../...XOX./...XO..";

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn with_bytes(bytes: usize) -> Thinker {
    Opponent::new(vec![0; bot::words(bytes)])
}

fn game(text: &str) -> GoGame {
    let mut game = GoGame::default();
    record::identify(text.as_bytes()).unwrap().replay(&mut game).unwrap();
    game
}

fn empty(size: Size, rules: Rules) -> GoGame {
    GoGame::new(Go::new(size, rules).unwrap())
}

fn best(thinker: &mut Thinker, game: &Game<Go>, level: Level, seed: u64) -> Move {
    thinker.start(game, level, seed).unwrap();
    thinker.finish();
    thinker.best_move().unwrap()
}

fn names(game: &Game<Go>, points: &PointSet) -> String {
    points
        .iter()
        .map(|point| game.board().move_name(Move::Place(point)).to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

/// The dead stones, and those in seki.
fn judge(game: &Game<Go>) -> [String; 2] {
    let mut thinker = Smallest::default();
    thinker.start_dead_stones(game, 1).unwrap();
    assert_eq!((thinker.dead_stones(), thinker.best_move()), (None, None));
    thinker.finish();
    [thinker.dead_stones(), thinker.seki_stones()].map(|stones| names(game, stones.unwrap()))
}

#[test]
fn the_smallest_opponent_is_4_kib_and_can_live_in_a_static() {
    static SHARED: std::sync::Mutex<Smallest<Go>> =
        std::sync::Mutex::new(Opponent::new([0; bot::words(4096)]));
    assert_eq!((size_of::<Smallest<Go>>(), size_of::<Smallest<AnyPosition>>()), (4096, 4096));
    let thinker: &mut Opponent<Go> = &mut *SHARED.lock().unwrap();
    assert!(thinker.think(1));
    assert_eq!((thinker.best_move(), thinker.assessment(), thinker.dead_stones()), (None, None, None));

    let game = GoGame::default();
    thinker.start(&game, level(2), 0).unwrap();
    thinker.finish();
    let Some(Move::Place(point)) = thinker.best_move() else { panic!("it passes on an empty board") };
    assert!((2..17).contains(&point.x) && (2..17).contains(&point.y), "{point:?} is below the third line");
}

#[test]
fn slices_and_earlier_searches_make_no_difference() {
    let game = game("go 9 chinese\nE5 C4 D3 C3 D6 C6 C7 B6");
    for bytes in [4096, 10_000, 1 << 20] {
        let (mut whole, mut rng) = (with_bytes(bytes), Rng::new(5));
        let mut sliced: Thinker = Opponent::new(vec![u32::MAX; bot::words(bytes)]);
        sliced.start(&GoGame::default(), level(5), 1).unwrap();
        sliced.think(5000);
        whole.start(&game, level(3), 9).unwrap();
        sliced.start(&game, level(3), 9).unwrap();
        while !whole.is_done() {
            whole.think(7919);
            while sliced.work() < whole.work() {
                sliced.think(rng.below(40).min(whole.work() - sliced.work()));
            }
            let state = |thinker: &Thinker| (thinker.is_done(), thinker.best_move(), thinker.assessment());
            assert_eq!(state(&whole), state(&sliced));
        }
    }
}

#[test]
fn any_position_gives_the_same_search_as_go() {
    let go = game("go 7\nD4 C3");
    let mut any = FixedGame::<AnyPosition, 8>::new(go.start_position().into());
    for (_, mv) in go.played_moves() {
        any.play(mv).unwrap();
    }
    let (mut a, mut b) = (Smallest::default(), Smallest::default());
    a.start(&go, level(2), 3).unwrap();
    b.start(&any, level(2), 3).unwrap();
    a.finish();
    b.finish();
    assert_eq!((a.best_move(), a.work(), a.assessment()), (b.best_move(), b.work(), b.assessment()));
}

#[test]
fn an_error_names_its_cause_and_changes_nothing() {
    let go = FixedGame::<AnyPosition, 1>::default();
    let mut cramped = Opponent::new([0; bot::words(bot::MIN_BYTES) - 1]);
    assert_eq!(cramped.start(&go, Level::MIN, 0), Err(StartError::MemoryTooSmall));

    let (mut thinker, boxes) =
        (Smallest::default(), FixedGame::<AnyPosition, 1>::new(Boxes::default().into()));
    thinker.start(&go, Level::MIN, 0).unwrap();
    thinker.think(50);
    assert_eq!(thinker.start_dead_stones(&boxes, 0), Err(StartError::NoDeadStones(GameKind::Boxes)));
    assert_eq!((thinker.work(), thinker.is_done()), (50, false));
}

/// Small boards are full of repetitions, and a random partner sets them up.
#[test]
fn the_move_is_legal_at_every_moment_under_all_rules() {
    let (mut rng, mut repetitions) = (Rng::new(1), 0);
    for set in RuleSet::ALL {
        for (width, height) in [(1, 1), (2, 1), (2, 2), (3, 2), (1, 6), (3, 3), (4, 3), (19, 1)] {
            let mut game = empty(Size::new(width, height), set.rules());
            let mut thinker = with_bytes(4096 << rng.below(4));
            for seed in 0..80 {
                let _ = game.resume();
                let legal = game.legal_moves();
                repetitions += game.position().legal_moves().len() - legal.len();
                thinker.start(&game, level(1 + rng.below(5) as u8), seed).unwrap();
                for work in [0, 1, 300, 3000] {
                    thinker.think(work);
                    assert!(legal.contains(thinker.best_move().unwrap()), "{thinker:?} in {game:?}");
                }
                game.play(legal.random(&mut rng).unwrap()).unwrap();
            }
        }
    }
    assert!(repetitions > 50, "superko forbade only {repetitions} moves");
}

#[test]
fn there_is_no_move_once_play_has_stopped() {
    let mut resigned = game("go 9\nE5");
    resigned.end(Ending::Resignation { loser: Player::White }).unwrap();
    for game in [resigned, game("go 9\nE5 pass pass")] {
        let mut thinker = Smallest::default();
        thinker.start(&game, Level::MAX, 0).unwrap();
        assert_eq!((thinker.is_done(), thinker.best_move()), (true, None));
    }
}

#[test]
fn it_passes_in_a_finished_game_whether_ahead_or_behind() {
    let mut thinker = with_bytes(1 << 20);
    for rules in ["japanese", "chinese"] {
        for turn in ["black", "white", "black\npass", "white\npass"] {
            let game = game(&format!("go 7 {rules}\nkomi 0.5\nsetup {FINISHED} {turn}"));
            for number in 1..=4 {
                assert_eq!(
                    best(&mut thinker, &game, level(number), 1),
                    Move::Pass,
                    "{number} {rules} {turn}"
                );
            }
            let assessment = thinker.assessment().unwrap();
            assert!(assessment.chance > 900 && (8..16).contains(&assessment.lead.0), "{assessment:?}");
        }
    }
}

#[test]
fn it_does_not_answer_an_early_pass_with_its_own() {
    let game = game("go 9 chinese\nE5 C3 pass");
    for seed in 0..20 {
        assert_ne!(best(&mut with_bytes(4096), &game, level(1), seed), Move::Pass);
    }
}

#[test]
fn it_captures_dead_stones_where_the_rules_remove_none() {
    let mut game = game(&format!("go 7 tromp-taylor\nkomi 40\nsetup {FINISHED} black"));
    let mut thinker = with_bytes(4096);
    while game.standing().is_playing() {
        let mv =
            if game.to_move() == Player::Black { best(&mut thinker, &game, level(2), 1) } else { Move::Pass };
        game.play(mv).unwrap();
    }
    assert_ne!(game.position().owner(Point::new(1, 1)), Some(Player::White));
}

#[test]
fn it_ends_a_game_that_it_has_won_as_the_board_stands() {
    let game = game("go 9 tromp-taylor\nE5 C3 pass");
    assert_eq!(best(&mut with_bytes(4096), &game, level(3), 0), Move::Pass);
}

#[test]
fn it_finds_the_vital_point_for_either_player() {
    let rows = "...OX../OOOOX../XXXXX../......./XXXXXXX/OOOOOOO/.O.O.O.";
    for player in ["black", "white"] {
        let game = game(&format!("go 7 chinese\nkomi 12.5\nsetup {rows} {player}"));
        for number in 2..=4 {
            assert_eq!(
                best(&mut with_bytes(1 << 20), &game, level(number), 2),
                Move::place(1, 0),
                "{number} {player}"
            );
        }
    }
}

#[test]
fn the_lowest_level_beats_random_play_with_either_colour() {
    let (mut thinker, mut rng) = (with_bytes(4096), Rng::new(3));
    for own in [Player::BOTH; 3].concat() {
        let mut game = empty(Size::square(9), Rules::CHINESE);
        while game.standing().is_playing() {
            let mv = if game.to_move() == own {
                best(&mut thinker, &game, Level::MIN, game.moves().into())
            } else {
                game.legal_moves().random(&mut rng).unwrap()
            };
            game.play(mv).unwrap();
        }
        thinker.start_dead_stones(&game, 0).unwrap();
        thinker.finish();
        game.set_dead(thinker.dead_stones().unwrap()).unwrap();
        assert_eq!(game.accept_count().unwrap().winner, Some(own), "\n{}", game.position());
    }
}

#[test]
fn dead_stones_are_found_unless_the_rules_remove_none() {
    assert_eq!(judge(&game(&format!("go 7\nsetup {FINISHED} black"))), ["B6 F2", ""]);
    assert_eq!(judge(&game(&format!("go 7 tromp-taylor\nsetup {FINISHED} black")))[0], "");
}

#[test]
fn a_group_with_one_big_eye_is_dead() {
    let game = game("go 7x5\nsetup .X.OX../OOOOX../XXXXX../......./....... white");
    assert_eq!(judge(&game), ["D5 A4 B4 C4 D4", ""]);
}

#[test]
fn a_lone_stone_in_a_wide_territory_is_dead_but_an_opening_has_no_dead_stones() {
    let moves = "E5 C4 D3 C3 D6 C6 C7 B6 D2 D4 E4 C2 B7 D5 E6 G7 F7 B3 A7 A6 C1 B1 D1 pass pass";
    assert_eq!(judge(&game(&format!("go 9\n{moves}")))[0], "G7");
    assert_eq!(judge(&game("go 9\nE5 C3 G3 C7 G7")), ["", ""]);
}

#[test]
fn a_seki_is_left_alone() {
    let rows = ".XXX.OX../OOOOOOX../XXXXXXX../........./.........";
    assert_eq!(judge(&game(&format!("go 9x5\nsetup {rows} black"))), ["", "B5 C5 D5 F5 A4 B4 C4 D4 E4 F4"]);
    for player in ["black", "white"] {
        let game = game(&format!("go 9x5 chinese\nsetup {rows} {player}"));
        for number in 1..=4 {
            let mv = best(&mut with_bytes(1 << 20), &game, level(number), 0);
            assert!(![Move::place(0, 0), Move::place(4, 0)].contains(&mv), "level {number} for {player}");
        }
    }
}
