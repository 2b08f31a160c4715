//! The count of Go.

use gridstone::go::{Rules, Scoring};
use gridstone::*;
use proptest::prelude::*;

use crate::support::{Rng, *};

/// A game that has stopped on this board, with the chains on `dead` marked.
fn stopped(rules: &str, rows: &[&str], dead: &str) -> AnyGame {
    let (size, board) = (format!("{}x{}", rows[0].len(), rows.len()), rows.join("/"));
    legal(format!("go {size} {rules}\nkomi 0\nsetup {board} black\npass pass\ndead {dead}"))
}

fn territory(game: &AnyGame) -> [u32; 2] {
    Player::BOTH.map(|player| game.count().unwrap().tally(player).territory)
}

const PLAIN: [&str; 5] = ["..X.O..", "..X.O..", "O.X.O..", "..X.O.X", "..X.O.X"];

#[test]
fn dead_stones_are_prisoners_and_territory() {
    let count = stopped("japanese", &PLAIN, "A3 G1").count().unwrap();
    let [black, white] = Player::BOTH.map(|player| count.tally(player));
    assert_eq!((black.territory, black.prisoners, black.stones), (10, 1, 0));
    assert_eq!((white.territory, white.prisoners, count.lead()), (10, 2, HalfPoints::whole(-1)));
    assert_eq!(
        [0, 2, 3, 4].map(|x| count.owner(Point::new(x, 2))),
        [Some(Player::Black), Some(Player::Black), None, Some(Player::White)]
    );

    let count = stopped("chinese", &PLAIN, "A3 G1").count().unwrap();
    let black = count.tally(Player::Black);
    assert_eq!((black.territory, black.prisoners, black.stones, count.lead()), (10, 0, 5, HalfPoints(0)));
}

#[test]
fn marks_follow_chains_and_the_history() {
    let mut game = stopped("japanese", &PLAIN, "");
    let (board, point) = (game.board(), Point::new(6, 4));
    game.mark(point, true).unwrap();
    assert_eq!(*game.dead(), named(board, "G1 G2"));
    assert_eq!(
        (game.mark(Point::new(0, 0), true), game.mark(Point::new(9, 9), true)),
        (Err(CountError::NoStone), Err(CountError::NoStone))
    );
    assert_eq!(game.accept_count().unwrap().winner, Some(Player::White));
    assert_eq!(
        (game.mark(point, false), game.resume()),
        (Err(CountError::NotCounting), Err(CountError::NotCounting))
    );
    game.seek(1);
    assert!(game.dead().is_empty());
    game.redo();
    assert_eq!(game.dead().len(), 2);
    game.resume().unwrap();
    assert_eq!(
        (game.standing(), game.to_move(), game.dead().len(), game.redo()),
        (Standing::Playing, Player::Black, 0, None)
    );
}

#[test]
fn tromp_taylor_removes_nothing() {
    let mut game = stopped("tromp-taylor", &PLAIN, "");
    assert_eq!(game.mark(Point::new(0, 2), true), Err(CountError::NoRemoval));
    assert_eq!(game.count().unwrap().lead(), HalfPoints::whole(go_of(&game).area()));
}

#[test]
fn a_seki_without_eyes_is_nobodys() {
    let rows = ["O.XO...", "O.XO...", "OOXO...", "XXOO...", ".XO....", ".XO....", ".XO....", ".XO...."];
    let game = stopped("japanese", &rows, "");
    assert_eq!(territory(&game), [4, 28]);
    assert_eq!(game.count().unwrap().owner(Point::new(1, 0)), None);
}

#[test]
fn eyes_in_seki_count_except_under_japanese_rules() {
    let rows = [".O.X.XO..", "OOOXXXO..", "XXXOOOO..", "..XO.....", "..XO....."];
    assert_eq!(territory(&stopped("japanese", &rows, "")), [4, 16]);
    assert_eq!(territory(&stopped("chinese", &rows, "")), [5, 17]);
    assert_eq!(territory(&stopped("aga\nscoring pass-stones", &rows, "")), [5, 17]);
}

#[test]
fn big_eyes_in_seki_are_no_territory() {
    let rows = ["..O.X..XO..", "OOOOXXXXO..", "XXXXOOOOO..", "...XO......", "...XO......"];
    assert_eq!(territory(&stopped("japanese", &rows, "")), [6, 18]);
}

#[test]
fn unfilled_neutral_points_make_no_seki() {
    // Each side has two eyes of one point, and Black's halves are joined only by a bamboo joint.
    let rows = [".X.O.", "XX.OO", "...O.", "XX.OO", ".X.O."];
    assert_eq!(territory(&stopped("japanese", &rows, "")), [2, 3]);
}

#[test]
fn handicap_is_compensated_as_each_rule_set_says() {
    for (rules, compensation) in
        [("japanese", 0), ("chinese", 4), ("aga", 3), ("new-zealand", 0), ("tromp-taylor", 0), ("ing", 4)]
    {
        let game = legal(format!("go 9 {rules}\nkomi 0.5\nhandicap 4\npass pass"));
        let (count, stones) = (game.count().unwrap(), if rules == "japanese" { 0 } else { 4 });
        assert_eq!(count.tally(Player::White).compensation, compensation);
        assert_eq!(count.lead(), HalfPoints(2 * (77 + stones - compensation as i32) - 1), "{rules}");
    }
    assert_eq!(legal("go 9 chinese\nhandicap 1").count().unwrap().tally(Player::White).compensation, 0);
}

#[test]
fn a_handicap_in_moves_follows_the_history() {
    let mut game = FixedGame::<Go, 8>::new(Go::new(Size::square(9), Rules::AGA).unwrap());
    let compensation = |game: &mut Game<Go>| {
        game.infer_handicap();
        game.count().unwrap().tally(Player::White).compensation
    };
    (0..3).for_each(|x| _ = game.play_as(Player::Black, Move::place(x, 0)).unwrap());
    assert_eq!((compensation(&mut game), game.moves()), (2, 3));
    game.seek(1);
    assert_eq!((compensation(&mut game), game.position().rules().handicap), (0, 0));

    let mut start = game.start_position();
    start.place_handicap(4).unwrap();
    game.restart(&start);
    assert_eq!(compensation(&mut game), 3);
}

proptest! {
    #![proptest_config(cases(100))]

    /// The point of pass stones, and of White passing last.
    #[test]
    fn both_aga_counts_give_the_same_lead(handicap in 0..6u8, seed: u64, actions in 0..200u32) {
        let [area, pass_stones] = [Scoring::Area, Scoring::PassStones].map(|scoring| {
            let mut rules = Rules::AGA;
            rules.scoring = scoring;
            let mut start = Go::new(Size::square(9), rules).unwrap();
            let _ = start.place_handicap(handicap);
            let (mut game, mut rng) = (random_game(start.into(), seed, actions, false), Rng::new(seed));
            if game.ending().is_some() {
                game.undo();
            }
            while game.play(Move::Pass).is_ok() {}
            (0..5).for_each(|_| _ = game.mark(random_point(start.size(), &mut rng), true));
            game.count().unwrap().lead()
        });
        assert_eq!(area, pass_stones);
    }
}
