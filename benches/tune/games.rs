//! Games that the search plays against itself, one to a line.

use std::fmt::Write;

use super::score::Score;
use super::search::Search;
use crate::bot::Level;
use crate::gomoku::{Gomoku, Rules};
use crate::grid::{Point, Size};
use crate::play::{Move, Position, Rng};

const MAX_MOVES: usize = 90;

/// A move that was played, with the best one and its score if there was a search.
pub struct PlayedMove {
    pub played: Point,
    pub searched: Option<(Point, Score)>,
}

pub fn empty_board() -> Gomoku {
    Gomoku::blank(Size::square(15), Rules::FREESTYLE)
}

pub fn started(position: &Gomoku, seed: u64) -> Search {
    let mut search = Search::IDLE;
    search.start(position, None, Level::new(3).unwrap(), seed);
    search
}

/// One line of `played,best,score` for each move. A few moves are random, for variety.
pub fn play_game(seed: u64, memory: &mut [u32]) -> String {
    let (mut rng, mut position, mut line) = (Rng::new(seed), empty_board(), String::new());
    let (mut last, opening) = (Point::new(3 + rng.below(9) as u8, 3 + rng.below(9) as u8), 2 + rng.below(5));
    for number in 0..MAX_MOVES as u32 {
        let mut search = started(&position, seed);
        search.effort.work = 12_000;
        search.think(memory, if number < opening { 0 } else { u32::MAX });
        let near = last.offset(rng.below(7) as i8 - 3, rng.below(7) as i8 - 3);
        let strays = (number < opening || rng.below(16) == 0) && search.board.is_empty(near);
        last = if strays { near } else { search.best };
        write!(line, "{}", last.to_bits()).unwrap();
        if search.is_scored {
            write!(line, ",{},{}", search.best.to_bits(), search.score).unwrap();
        }
        line.push(' ');
        if !position.play(Move::Place(last)).unwrap().standing.is_playing() {
            break;
        }
    }
    line + "\n"
}

pub fn parse_move(word: &str) -> PlayedMove {
    let numbers: Vec<i16> = word.split(',').map(|number| number.parse().unwrap()).collect();
    let point = |index: usize| Point::from_bits(numbers[index] as u16);
    PlayedMove { played: point(0), searched: numbers.get(2).map(|&score| (point(1), score)) }
}
