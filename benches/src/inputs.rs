//! Seeded games and positions, the same for every library.

use gridstone::{Boxes, FixedGame, Go, Gomoku, Move, Player, Point, Position, Rng, Size, go, gomoku, record};

/// An empty board with komi 7.5.
pub fn go(side: u8) -> Go {
    Go::new(Size::square(side), go::Rules::CHINESE).expect("a size of Go")
}

fn random_games(start: &impl Position, count: u32, max_moves: u32) -> Vec<Vec<Move>> {
    let mut rng = Rng::new(7);
    let mut game = || {
        let mut moves = Vec::new();
        { *start }.playout_with(&mut rng, max_moves, |_, mv| moves.push(mv));
        moves
    };
    (0..count).map(|_| game()).collect()
}

/// Random games cut at 250 moves on 19x19, and at the same share of other boards.
pub fn go_games(side: u8, count: u32) -> Vec<Vec<Move>> {
    random_games(&go(side), count, 250 * u32::from(side).pow(2) / 361)
}

/// Such games on 19x19 as one SGF file, under Japanese rules.
pub fn sgf_collection(count: u32) -> String {
    let mut file = String::new();
    for moves in go_games(19, count) {
        let mut game = FixedGame::<Go, 256>::default();
        moves.into_iter().for_each(|mv| assert!(game.play(mv).is_ok()));
        record::write_sgf(&game, [], &mut file).expect("a game of Go");
    }
    file
}

/// The moves of those games of a collection that start on an empty 19x19 board, up to the first pass or
/// move out of turn.
pub fn go_games_in(file: &str) -> Vec<Vec<Move>> {
    let (mut game, mut games) = (FixedGame::<Go, 1024>::default(), Vec::new());
    for record in record::read(file.as_bytes()) {
        record.expect("a readable game").replay(&mut game).expect("a legal game");
        if game.start_position().empty_points().len() == 361 {
            let turns = game.played_moves().zip(Player::BOTH.into_iter().cycle());
            let plain =
                turns.map_while(|((player, mv), turn)| (player == turn && mv != Move::Pass).then_some(mv));
            games.push(plain.collect());
        }
    }
    games
}

/// Fifteen kos, taken in the order of a Gray code, which repeats no board for 32,767 moves.
pub fn ko_fight(length: u32) -> (Go, Vec<(Player, Move)>) {
    let point = |ko: u8, x: u8, y: u8| Move::place(5 * (ko % 4) + x, 4 * (ko / 4) + y);
    let mut start = go(19);
    for ko in 0..15 {
        for (x, y) in [(1, 0), (0, 1), (1, 2), (2, 0), (3, 1), (2, 2), (1, 1)] {
            let player = if x >= 2 || (x, y) == (1, 1) { Player::White } else { Player::Black };
            start.play_as(player, point(ko, x, y)).expect("an empty point");
        }
    }
    let moves = (1..=length).map(|turn| {
        let ko = turn.trailing_zeros() as u8;
        let retakes = (turn >> (ko + 1) & 1) as u8;
        (Player::BOTH[usize::from(retakes)], point(ko, 2 - retakes, 1))
    });
    (start, moves.collect())
}

pub fn gomoku_games(count: u32) -> Vec<Vec<Move>> {
    random_games(&Gomoku::default(), count, u32::MAX)
}

pub fn boxes_games(count: u32) -> Vec<Vec<Move>> {
    random_games(&Boxes::default(), count, u32::MAX)
}

fn go_after(max_moves: u32, count: u32) -> Vec<Go> {
    let mut rng = Rng::new(8);
    let mut end = || {
        let mut position = go(19);
        position.playout(&mut rng, max_moves);
        position
    };
    (0..count).map(|_| end()).collect()
}

/// The ends of 19x19 playouts.
pub fn finished_go(count: u32) -> Vec<Go> {
    go_after(3 * 361, count)
}

/// Random 19x19 games after 125 moves.
pub fn go_middles(count: u32) -> Vec<Go> {
    go_after(125, count / 10)
}

/// Open games of 40 stones, crowded into the middle 9x9 points as real games are.
pub fn renju_positions(count: u32) -> Vec<Gomoku> {
    let mut rng = Rng::new(9);
    let mut position = || {
        let mut position = Gomoku::new(Size::square(15), gomoku::Rules::RENJU).expect("a size of Gomoku");
        while position.empty_points().len() > 225 - 40 {
            let mv = Move::Place(Point::new(3 + rng.below(9) as u8, 3 + rng.below(9) as u8));
            if position.preview(mv).is_ok_and(|report| report.standing.is_playing()) {
                position.play(mv).expect("the preview was fine");
            }
        }
        position
    };
    (0..count).map(|_| position()).collect()
}
