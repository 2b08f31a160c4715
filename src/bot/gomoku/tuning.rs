//! Fits the weights to games that the search plays against itself. See `docs/opponent-gomoku.md`.

use std::fmt::Write;
use std::prelude::rust_2024::*;
use std::{env, fs, println, vec};

use super::frame::{PLY, Task};
use super::memory::Memory;
use super::moves::{List, MAX_WIDTH, point_of};
use super::score::{LOGIT, Score, is_loss, win_at};
use super::weights::{PAIRS, PER_POINT, PRESENT};
use super::{Phase, Search, tactics};
use crate::bot::Level;
use crate::grid::Point;
use crate::play::{Move, Player, Position, Rng};
use crate::{Gomoku, Size, gomoku::Rules};

/// The urgency that makes a move e times as likely to be the best.
const URGENCY_LOGIT: f32 = 32.0;
/// How much of a position's value comes from the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.3;
const MAX_MOVES: usize = 90;
const EPOCHS: usize = 30;
const BATCH: usize = 256;

/// How many times each weight counts.
type Features = Vec<(u16, f32)>;

/// A move that was played, with the best one and its score if there was a search.
struct Turn {
    played: Point,
    searched: Option<(Point, Score)>,
}

fn empty_board() -> Gomoku {
    Gomoku::blank(Size::square(15), Rules::FREESTYLE)
}

fn started(position: &Gomoku, seed: u64) -> Search {
    let mut search = Search::IDLE;
    search.start(position, None, Level::new(3).unwrap(), seed);
    search
}

/// One line of `played,best,score` for each move. A few moves are random, for variety.
fn play_game(seed: u64, memory: &mut [u32]) -> String {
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

fn parse_turn(word: &str) -> Turn {
    let numbers: Vec<i16> = word.split(',').map(|number| number.parse().unwrap()).collect();
    let point = |index: usize| Point::from_bits(numbers[index] as u16);
    Turn { played: point(0), searched: numbers.get(2).map(|&score| (point(1), score)) }
}

fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

#[derive(Default)]
struct Lessons {
    /// A position, and the chance of the player to move.
    values: Vec<(Features, f32)>,
    /// A position's moves, and which was best.
    choices: Vec<(Vec<Vec<u16>>, usize)>,
}

/// The index of a column of [`PAIRS`] in a row. [`PRESENT`] follows the last row.
fn weight(pair: u8, column: usize) -> u16 {
    4 * u16::from(pair) + column as u16
}

impl Lessons {
    fn add_game(&mut self, turns: &[Turn], words: &mut [u32]) {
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
                && tactics::task(&search.board, PLY) != Task::Block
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
        let mut list = List::new(&mut words, Point::NOWHERE);
        list.fill(board, tactics::task(board, PLY), None, &mut memory.cache);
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

fn weights() -> Vec<f32> {
    PAIRS.as_flattened().iter().chain(PRESENT.as_flattened()).map(|&weight| weight.into()).collect()
}

/// Adam's method. `learn` adds a lesson's gradient, and returns its loss.
fn fit<L>(weights: &mut [f32], lessons: &[L], rates: &[f32], learn: impl Fn(&L, &[f32], &mut [f32]) -> f32) {
    let (mut means, mut squares) = (vec![0.0; weights.len()], vec![0.0; weights.len()]);
    let (mut rng, steps) = (Rng::new(0), lessons.len() / BATCH);
    for epoch in 0..EPOCHS {
        let (mut loss, cooling) = (0.0, 1.0 - epoch as f32 / EPOCHS as f32);
        for _ in 0..steps {
            let mut gradient = vec![0.0; weights.len()];
            for _ in 0..BATCH {
                loss += learn(&lessons[rng.below(lessons.len() as u32) as usize], weights, &mut gradient);
            }
            for (i, slope) in gradient.into_iter().enumerate() {
                means[i] += 0.1 * (slope - means[i]);
                squares[i] += 0.01 * (slope * slope - squares[i]);
                // The constant holds back the weights that few lessons speak of.
                weights[i] -= cooling * rates[i] * means[i] / (squares[i].sqrt() + 1.0);
            }
        }
        if epoch % 10 == 0 || epoch == EPOCHS - 1 {
            println!("epoch {epoch}: loss {:.4} in {} lessons", loss / (steps * BATCH) as f32, lessons.len());
        }
    }
}

fn learn_value((features, chance): &(Features, f32), weights: &[f32], gradient: &mut [f32]) -> f32 {
    let sum: f32 = features.iter().map(|&(i, count)| weights[usize::from(i)] * count).sum();
    let guess = logistic(sum / (PER_POINT * LOGIT) as f32).clamp(1e-5, 1.0 - 1e-5);
    features.iter().for_each(|&(i, count)| gradient[usize::from(i)] += (guess - chance) * count);
    -chance * guess.ln() - (1.0 - chance) * (1.0 - guess).ln()
}

fn learn_choice((moves, best): &(Vec<Vec<u16>>, usize), weights: &[f32], gradient: &mut [f32]) -> f32 {
    let urgency = |features: &Vec<u16>| features.iter().map(|&i| weights[usize::from(i)]).sum::<f32>();
    let odds: Vec<_> = moves.iter().map(|features| (urgency(features) / URGENCY_LOGIT).exp()).collect();
    let total: f32 = odds.iter().sum();
    for (index, (features, odds)) in moves.iter().zip(&odds).enumerate() {
        features.iter().for_each(|&i| gradient[usize::from(i)] += odds / total - f32::from(index == *best));
    }
    -(odds[*best] / total).ln()
}

/// Replaces the numbers that start the lines of the two tables, and leaves the rest.
fn rewrite(source: &str, weights: &[f32]) -> String {
    let mut weights = weights.iter().map(|weight| weight.round() as i16);
    let line = |line: &str| match line.strip_prefix("    [").and_then(|line| line.split_once(']')) {
        Some((old, rest)) => {
            let new: Vec<_> = weights.by_ref().take(old.split(',').count()).collect();
            std::format!("    {new:?}{rest}\n")
        }
        None => line.to_owned() + "\n",
    };
    source.lines().map(line).collect()
}

#[test]
#[ignore = "a tool, which rewrites weights.rs"]
fn tune() {
    let (path, memory) = ("target/gomoku-games.txt", &mut vec![0; 1 << 19]);
    let mut games = fs::read_to_string(path).unwrap_or_default();
    let (known, new) =
        (games.lines().count(), env::var("GAMES").map_or(1000, |count| count.parse().unwrap()));
    games.extend((known..known + new).map(|seed| play_game(seed as u64, memory)));
    fs::write(path, &games).unwrap();

    let (mut lessons, mut weights) = (Lessons::default(), weights());
    for game in games.lines() {
        lessons.add_game(&game.split_whitespace().map(parse_turn).collect::<Vec<_>>(), memory);
    }
    // A weight that counts many times in a position takes smaller steps.
    let mut squares = vec![0.0; weights.len()];
    lessons
        .values
        .iter()
        .flat_map(|it| &it.0)
        .for_each(|&(i, count)| squares[usize::from(i)] += count * count);
    let rates: Vec<_> =
        squares.iter().map(|sum| 20.0 / (sum / lessons.values.len() as f32 + 1.0).sqrt()).collect();
    fit(&mut weights, &lessons.values, &rates, learn_value);
    fit(&mut weights, &lessons.choices, &vec![0.5; rates.len()], learn_choice);

    let path = "src/bot/gomoku/weights.rs";
    fs::write(path, rewrite(&fs::read_to_string(path).unwrap(), &weights)).unwrap();
}
