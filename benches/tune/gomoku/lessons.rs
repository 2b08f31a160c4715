//! What the positions of games teach, in terms of the weights.

use super::frame::{Duty, PLY};
use super::games::{PlayedMove, started};
use super::memory::{MAX_WIDTH, Memory};
use super::moves::{MoveList, nearness, point_of};
use super::prospect::Cross;
use super::score::{LOGIT, is_loss, win_at};
use super::search::{Phase, Search};
use super::tactics;
use super::weights::{NEARNESS, NETWORKS, PAIRS, ROWS, STYLES, UNITS};
use crate::gomoku::Gomoku;
use crate::grid::Point;
use crate::play::{Move, Position};

/// How much of a position's value comes from the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.3;

// Where the tables start among all the weights.
pub const FIRST_NETWORK: usize = PAIRS.len() * (STYLES + 1) * 2;
const FIRST_NEARNESS: usize = FIRST_NETWORK + NETWORKS.len() * UNITS;
pub const WEIGHTS: usize = FIRST_NEARNESS + NEARNESS.len() * NEARNESS.len() * 2;

/// A position, and the chance of the player to move.
pub struct Value {
    /// For that player and the other: where the two weights of a pair are, and how many times they count.
    pub pairs: [Vec<(u16, i16)>; 2],
    /// The first four are out of date once the weights change.
    pub inputs: [i32; ROWS - 1],
    pub style: usize,
    pub chance: f32,
}

/// A position's moves, as the weights of their urgency, and which was best.
pub type Choice = (Vec<[u16; 14]>, usize);

pub fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The weight that stands in for another: its mirror image, or if the rules are `alike`, that of the first style.
pub fn stand_in(index: usize, alike: bool) -> usize {
    let side = NEARNESS.len();
    match index {
        FIRST_NEARNESS.. => {
            let (row, column) = ((index - FIRST_NEARNESS) / 2 / side, (index - FIRST_NEARNESS) / 2 % side);
            FIRST_NEARNESS + 2 * (row.min(column) * side + row.max(column)) + index % 2
        }
        _ if !alike => index,
        FIRST_NETWORK.. => FIRST_NETWORK + (index - FIRST_NETWORK) % (ROWS * UNITS),
        _ => index - index / 2 % (STYLES + 1) % STYLES * 2,
    }
}

pub fn weights() -> Vec<f32> {
    let tables = [
        PAIRS.as_flattened().as_flattened(),
        NETWORKS.as_flattened(),
        NEARNESS.as_flattened().as_flattened(),
    ];
    tables.concat().into_iter().map(f32::from).collect()
}

#[derive(Default)]
pub struct Lessons {
    pub values: Vec<Value>,
    pub choices: Vec<Choice>,
}

/// Where the weights of a cross's pairs are in one style. The urgencies count as the style after the last.
fn places(cross: Cross, style: usize) -> [usize; 6] {
    cross.pairs().map(|pair| (usize::from(pair) * (STYLES + 1) + style) * 2)
}

impl Lessons {
    pub fn add_game(&mut self, start: &Gomoku, turns: &[PlayedMove], words: &mut [u32]) {
        let (mut end, mut search) = (*start, started(start, Point::NOWHERE, 0));
        turns.iter().for_each(|turn| _ = end.play(Move::Place(turn.played)));
        while search.phase != Phase::Enter {
            search.think(words, 1);
        }
        let (memory, mut recent) = (
            &mut Memory::new(&mut words[..search.effort.words as usize], search.board.style()),
            [Point::NOWHERE; 2],
        );
        for turn in turns {
            if tactics::verdict(&search.board, 0, true).is_none()
                && tactics::duty(&search.board, PLY) != Duty::Block
            {
                // A chase finds the shortest wins, so their value does not matter.
                if let Some(score) = turn.score.filter(|&score| score < win_at(6)) {
                    let result =
                        end.standing().winner().map_or(0.5, |winner| f32::from(winner == search.board.turn));
                    let estimate = logistic(f32::from(score) / LOGIT as f32);
                    self.add_value(&search, RESULT_SHARE * result + (1.0 - RESULT_SHARE) * estimate, memory);
                }
                if let Some(best) = turn.best.filter(|_| !turn.score.is_some_and(is_loss)) {
                    self.add_choice(&search, recent, best, memory);
                }
            }
            search.board.play(turn.played, 0, memory);
            recent = [turn.played, recent[0]];
        }
    }

    fn add_value(&mut self, search: &Search, chance: f32, memory: &mut Memory) {
        let board = &search.board;
        let pairs = [board.turn, !board.turn].map(|player| {
            let (mut counts, style) = ([0; FIRST_NETWORK], board.style_of(player));
            for point in board.size.points() {
                places(board.bare_cross(point, &mut memory.cache), style)
                    .iter()
                    .for_each(|&place| counts[place] -= 1);
                let counts_now = i16::from(board.is_empty(point));
                places(board.cross(point, player), style)
                    .iter()
                    .for_each(|&place| counts[place] += counts_now);
            }
            (0..).zip(counts).filter(|&(_, count)| count != 0).collect()
        });
        self.values.push(Value { pairs, inputs: board.inputs(), style: board.style_of(board.turn), chance });
    }

    fn add_choice(&mut self, search: &Search, recent: [Point; 2], best: Point, memory: &mut Memory) {
        let (board, mut words) = (&search.board, [0; MAX_WIDTH]);
        let mut list = MoveList::new(&mut words, recent, &[], &[]);
        list.fill(board, tactics::duty(board, PLY), &[], &mut memory.cache);
        let features = |&word: &u32| {
            let point = point_of(word);
            let near = [0, 1].map(|age| {
                let [row, column] = nearness(recent[age], point);
                FIRST_NEARNESS + 2 * (row * NEARNESS.len() + column) + age
            });
            let [attack, defence] =
                [board.turn, !board.turn].map(|player| places(board.cross(point, player), STYLES));
            let all = [&attack[..], &defence.map(|place| place + 1), &near].concat();
            std::array::from_fn(|index| all[index] as u16)
        };
        if let Some(index) = list.words().iter().position(|&word| point_of(word) == best) {
            self.choices.push((list.words().iter().map(features).collect(), index));
        }
    }
}
