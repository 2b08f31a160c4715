//! What the positions of those games teach, in terms of the weights.

use super::frame::{Duty, PLY};
use super::games::{PlayedMove, empty_board, started};
use super::memory::{MAX_WIDTH, Memory};
use super::moves::{MoveList, point_of};
use super::score::{LOGIT, is_loss, win_at};
use super::search::{Phase, Search};
use super::tactics;
use super::weights::{PAIRS, PRESENT};
use crate::grid::Point;
use crate::play::{Move, Player, Position};

/// How much of a position's value comes from the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.3;

/// How many times each weight counts.
pub type Features = Vec<(u16, f32)>;

pub fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

#[derive(Default)]
pub struct Lessons {
    /// A position, and the chance of the player to move.
    pub values: Vec<(Features, f32)>,
    /// A position's moves, and which was best.
    pub choices: Vec<(Vec<Vec<u16>>, usize)>,
}

/// The index of a column of [`PAIRS`] in a row. [`PRESENT`] follows the last row.
fn weight(pair: u8, column: usize) -> u16 {
    4 * u16::from(pair) + column as u16
}

impl Lessons {
    pub fn add_game(&mut self, turns: &[PlayedMove], words: &mut [u32]) {
        let mut end = empty_board();
        turns.iter().for_each(|turn| _ = end.play(Move::Place(turn.played)).unwrap());
        let mut search = started(&empty_board(), 0);
        while search.phase != Phase::Enter {
            search.think(words, 1);
        }
        let memory = &mut Memory::new(words);
        for turn in turns {
            if let Some((best, score)) = turn.searched
                && tactics::verdict(&search.board, 0, true).is_none()
                && tactics::duty(&search.board, PLY) != Duty::Block
            {
                let winner = end.standing().winner();
                let result = winner.map_or(0.5, |winner| f32::from(winner == search.board.turn));
                let estimate = logistic(f32::from(score) / LOGIT as f32);
                // A chase finds the shortest wins, so their value does not matter.
                if score < win_at(6) {
                    self.add_value(&search, RESULT_SHARE * result + (1.0 - RESULT_SHARE) * estimate);
                }
                if !is_loss(score) {
                    self.add_choice(&search, best, memory);
                }
            }
            search.board.play(turn.played, 0, memory);
        }
    }

    fn add_value(&mut self, search: &Search, chance: f32) {
        let (board, mut counts) = (&search.board, vec![0.0; weights().len()]);
        for (column, player) in [board.turn, !board.turn].into_iter().enumerate() {
            for point in board.size.points().filter(|&point| board.is_empty(point)) {
                board
                    .cross(point, player)
                    .pairs()
                    .iter()
                    .for_each(|&pair| counts[usize::from(weight(pair, column))] += 1.0);
            }
            for threat in (0..PRESENT.len()).filter(|&threat| board.count(player, threat as u8 + 1) > 0) {
                counts[4 * PAIRS.len() + 2 * threat + column] = 1.0;
            }
        }
        self.values.push(((0..).zip(counts).filter(|&(_, count)| count != 0.0).collect(), chance));
    }

    fn add_choice(&mut self, search: &Search, best: Point, memory: &mut Memory) {
        let (board, mut words) = (&search.board, [0; MAX_WIDTH]);
        let mut list = MoveList::new(&mut words, Point::NOWHERE);
        list.fill(board, tactics::duty(board, PLY), None, &mut memory.cache);
        let len = list.len();
        let points: Vec<_> = words[..len].iter().map(|&word| point_of(word)).collect();
        let features = |&point: &Point| {
            let pairs = |player: Player, column| {
                board.cross(point, player).pairs().into_iter().map(move |pair| weight(pair, column))
            };
            pairs(board.turn, 2).chain(pairs(!board.turn, 3)).collect()
        };
        if let Some(index) = points.iter().position(|&point| point == best) {
            self.choices.push((points.iter().map(features).collect(), index));
        }
    }
}

pub fn weights() -> Vec<f32> {
    PAIRS.as_flattened().iter().chain(PRESENT.as_flattened()).map(|&weight| weight.into()).collect()
}
