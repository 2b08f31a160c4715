//! Seeded games and positions, the same for every library.

use gridstone::{Boxes, FixedGame, Go, Gomoku, Move, Point, Position, Rng, Size, go, gomoku, record};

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

pub fn gomoku_games(count: u32) -> Vec<Vec<Move>> {
    random_games(&Gomoku::default(), count, u32::MAX)
}

pub fn boxes_games(count: u32) -> Vec<Vec<Move>> {
    random_games(&Boxes::default(), count, u32::MAX)
}

/// The ends of 19x19 playouts.
pub fn finished_go(count: u32) -> Vec<Go> {
    let mut rng = Rng::new(8);
    let mut end = || {
        let mut position = go(19);
        position.playout(&mut rng, 3 * 361);
        position
    };
    (0..count).map(|_| end()).collect()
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
