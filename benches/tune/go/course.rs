//! Which positions of the records the networks of Go learn from, and in what order.

use std::collections::HashSet;

use super::board::{ChainBoard, SimulatedTurn};
use super::cell::Colour;
use super::inputs::{Inputs, steps_between};
use super::learner::Learner;
use super::tactics::Fate;
use crate::go::spot::{NO_SPOT, Spot, spot_of};
use crate::grid::{Point, PointSet, Size, Symmetry};
use crate::play::Rng;
use crate::records::Played;

/// A game that shares so many moves with one that is held out is taken for the same.
const MOVES_OF_A_GAME: usize = 50;
/// One position in so many is learned from.
const STRIDE: u32 = 3;
/// Records on small boards are rare, so each is used so many times.
const SMALL_BOARD_REPEATS: usize = 16;
/// Of the moves that are far from the last one, one in so many stands for the others.
const THINNING: u32 = 5;
const GAMES_SHUFFLED_TOGETHER: usize = 400;
const BATCH: usize = 128;
const RATE: f32 = 0.6;

const HEADER: &str = "//! The weights of the networks, a character for each. `benches/tune` makes this file.

use super::table::{Table, table};
";

/// The source of `weights.rs`.
pub fn train(games: &[Played], held_out: &[Played]) -> String {
    let openings = |game| Symmetry::ALL.map(|symmetry| opening(game, symmetry));
    let held_out: HashSet<_> = held_out.iter().flat_map(openings).collect();
    let kept: Vec<_> =
        games.iter().filter(|game| !held_out.contains(&opening(game, Symmetry::ALL[0]))).collect();
    println!("{} games, after {} were held out", kept.len(), games.len() - kept.len());
    let repeats = |game: &Played| if game.size.area() < 19 * 19 { SMALL_BOARD_REPEATS } else { 1 };
    let mut course: Vec<_> = kept.into_iter().flat_map(|game| vec![game; repeats(game)]).collect();
    let (mut small, mut large, mut rng) = (Learner::<16>::new(), Learner::<64>::new(), Rng::new(0));
    shuffle(&mut course, &mut rng);
    for (part, games) in course.chunks(GAMES_SHUFFLED_TOGETHER).enumerate() {
        let mut lessons: Vec<_> = games.iter().flat_map(|game| lessons_of(game, &mut rng)).collect();
        shuffle(&mut lessons, &mut rng);
        let left = 1.0 - (part * GAMES_SHUFFLED_TOGETHER) as f32 / course.len() as f32;
        for batch in lessons.chunks(BATCH) {
            for lesson in batch {
                let moves = lesson.moves(&mut rng);
                small.learn(&moves);
                large.learn(&moves);
            }
            small.step(RATE * left);
            large.step(RATE * left);
        }
        println!("{:.0}% left: losses {:.3} and {:.3}", 100.0 * left, small.loss, large.loss);
    }
    [HEADER, &small.source("SMALL"), &large.source("LARGE")].join("\n")
}

fn opening(game: &Played, symmetry: Symmetry) -> Vec<Point> {
    let stones = game.moves.iter().take(MOVES_OF_A_GAME).filter(|&&point| point != Point::NOWHERE);
    stones.map(|&point| symmetry.point(point, game.size)).collect()
}

fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    (1..items.len()).for_each(|last| items.swap(last, rng.below(last as u32 + 1) as usize));
}

struct Lesson {
    board: Box<ChainBoard>,
    size: Size,
    played: Spot,
}

fn lessons_of(game: &Played, rng: &mut Rng) -> Vec<Lesson> {
    let (mut board, mut lessons) = (ChainBoard::ZERO, Vec::new());
    board.set_up(game.size, &[PointSet::EMPTY; 2]);
    board.turn = SimulatedTurn { colour: Colour::BLACK, ..SimulatedTurn::ZERO };
    for &point in &game.moves {
        let played = if point == Point::NOWHERE { NO_SPOT } else { spot_of(point) };
        if played != NO_SPOT && board.fate(played) == Fate::Illegal {
            break;
        }
        if played != NO_SPOT && rng.below(STRIDE) == 0 {
            lessons.push(Lesson { board: Box::new(board.clone()), size: game.size, played });
        }
        board.play(played);
    }
    lessons
}

impl Lesson {
    /// The played move and a sample of the others, as [`Learner::learn`] takes them.
    fn moves(&self, rng: &mut Rng) -> Vec<(Inputs, f32)> {
        let Lesson { board, size, played } = self;
        let is_near = |spot| size.area() < 100 || steps_between(spot, board.turn.last.into()) <= 3;
        let others = board
            .empties
            .iter()
            .filter(|&spot| spot != *played && (is_near(spot) || rng.below(THINNING) == 0));
        let legal = [*played].into_iter().chain(others).filter(|&spot| board.fate(spot) != Fate::Illegal);
        let stands_for = |spot| if is_near(spot) { 0.0 } else { (THINNING as f32).ln() };
        legal.map(|spot| (board.inputs(spot, board.fate(spot), *size, true), stands_for(spot))).collect()
    }
}
