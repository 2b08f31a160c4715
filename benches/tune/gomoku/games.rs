//! Games that the search plays against itself, one to a line.

use std::fmt::Write;

use super::score::Score;
use super::search::Search;
use crate::bot::{Brief, Level};
use crate::gomoku::Gomoku;
use crate::grid::Point;
use crate::play::{Move, Position, Rng};

const MAX_MOVES: u32 = 90;
const WORK: u32 = 12_000;

/// A move that was played, with the best one and its score where they are known.
pub struct PlayedMove {
    pub played: Point,
    pub best: Option<Point>,
    pub score: Option<Score>,
}

pub fn started(position: &Gomoku, last: Point, seed: u64) -> Search {
    let mut search = Search::IDLE;
    search.start(position, Some((!position.to_move(), Move::Place(last))), &Brief::new(Level::ALL[2], seed));
    search
}

/// One line of `played,best,score` for each move. A few moves are random, for variety.
pub fn play_game(mut position: Gomoku, seed: u64, memory: &mut [u32]) -> String {
    let (mut rng, mut line, mut heritage) = (Rng::new(seed), String::new(), None);
    let (mut last, opening) = (Point::new(3 + rng.below(9) as u8, 3 + rng.below(9) as u8), 2 + rng.below(5));
    for number in 0..MAX_MOVES {
        let mut search = started(&position, last, seed);
        search.effort.work = WORK;
        heritage.into_iter().for_each(|heritage| search.inherit(heritage));
        search.think(memory, if number < opening { 0 } else { u32::MAX });
        heritage = search.bequeath();
        let (best, near) =
            (search.ranking.points[0], last.offset(rng.below(7) as i8 - 3, rng.below(7) as i8 - 3));
        let strays = (number < opening || rng.below(16) == 0) && position.preview(Move::Place(near)).is_ok();
        last = if strays { near } else { best };
        let Ok(report) = position.play(Move::Place(last)) else { break };
        write!(line, "{}", last.to_bits()).unwrap();
        if search.is_scored {
            write!(line, ",{},{}", best.to_bits(), search.score).unwrap();
        }
        line.push(' ');
        if !report.standing.is_playing() {
            break;
        }
    }
    line + "\n"
}

pub fn parse_move(word: &str) -> PlayedMove {
    let numbers: Vec<i16> = word.split(',').map(|number| number.parse().unwrap()).collect();
    let point = |index: usize| numbers.get(index).map(|&bits| Point::from_bits(bits as u16));
    PlayedMove { played: point(0).unwrap(), best: point(1), score: numbers.get(2).copied() }
}
