//! The moves that a node tries, and their order.

use super::board::ShapeBoard;
use super::cache::Cache;
use super::frame::Duty;
use super::prospect::{BUILDING_FOUR, DOUBLE_FOUR, LONE_FOUR, Threat, WIN};
use super::shape::{FIVE, FOUR, Shape};
use crate::gomoku::DIRECTIONS;
use crate::grid::{Point, points_of};
use crate::play::Player;

/// More than the urgencies of a point add up to.
const TIER: u32 = 1 << 13;
/// The tiers of moves, which outrank their urgencies.
const PLAIN: u32 = 0;
const DEFENCE: u32 = TIER;
const BLOCK: u32 = 2 * TIER;
const FAVOURITE: u32 = 3 * TIER;

/// The most urgent moves that fit in the given words. A move is one word, so comparing words compares
/// urgency.
///
/// ```text
///  31                     16 15    0
/// +-------------------------+-------+
/// | tier + attack + defence | point |
/// +-------------------------+-------+
/// ```
pub(super) struct MoveList<'a> {
    words: &'a mut [u32],
    len: usize,
    /// What a move has to exceed once the words are full.
    bar: u32,
    /// A move to try first.
    favourite: Point,
}

impl<'a> MoveList<'a> {
    pub(super) fn new(words: &'a mut [u32], favourite: Point) -> MoveList<'a> {
        MoveList { words, len: 0, bar: 0, favourite }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    fn add(&mut self, board: &ShapeBoard, point: Point, tier: u32, cache: &mut Cache) {
        let attack = board.prospect(point, board.turn, cache).attack();
        let defence = board.prospect(point, !board.turn, cache).defence();
        let tier = if point == self.favourite { FAVOURITE } else { tier };
        let word = (tier + attack + defence) << 16 | u32::from(point.to_bits());
        if let Some(slot) = self.words.get_mut(self.len) {
            (*slot, self.len) = (word, self.len + 1);
        } else if word > self.bar
            && let Some(least) = self.words.iter_mut().min()
        {
            (self.bar, *least) = (*least, word.max(*least));
        }
    }

    /// `focus` limits a chase to the fours that a stone there has made possible.
    pub(super) fn fill(&mut self, board: &ShapeBoard, duty: Duty, focus: Option<Point>, cache: &mut Cache) {
        match duty {
            Duty::Choose => self.add_neighbours(board, cache),
            Duty::Parry => self.add_parries(board, cache),
            Duty::Block => self.add_blocks(board, cache),
            Duty::Chase => self.add_fours(board, focus, cache),
            Duty::Finish => {
                if let Some(point) = find(board, board.turn, WIN, cache) {
                    self.add(board, point, PLAIN, cache);
                }
            }
        }
    }

    /// The points within two steps of a stone.
    fn add_neighbours(&mut self, board: &ShapeBoard, cache: &mut Cache) {
        for y in 0..board.size.height {
            let row = |step: usize| board.taken_row((usize::from(y) + step).wrapping_sub(2));
            let near = (0..5).fold(0, |near, step| near | row(step));
            let near = near | near << 1 | near >> 1;
            let mut points = (near | near << 1 | near >> 1) & !row(2) & board.size.row_mask();
            while points != 0 {
                self.add(board, Point::new(points.trailing_zeros() as u8, y), PLAIN, cache);
                points &= points - 1;
            }
        }
    }

    fn add_blocks(&mut self, board: &ShapeBoard, cache: &mut Cache) {
        let Some(danger) = find(board, !board.turn, WIN, cache) else { return };
        self.add(board, danger, BLOCK, cache);
        if board.is_caro {
            self.add_lines(board, danger, FIVE, cache);
        }
    }

    /// A defence has to stop every double four, so it is enough to look at one.
    fn add_parries(&mut self, board: &ShapeBoard, cache: &mut Cache) {
        let Some(danger) = find(board, !board.turn, DOUBLE_FOUR, cache) else { return };
        self.add(board, danger, DEFENCE, cache);
        self.add_lines(board, danger, FOUR, cache);
        for point in points_of(|y| board.fours_row(y, board.turn)) {
            if !self.contains(point) {
                self.add(board, point, PLAIN, cache);
            }
        }
    }

    fn contains(&self, point: Point) -> bool {
        self.words.iter().take(self.len).any(|&word| point_of(word) == point)
    }

    /// The other points that may spoil a line where the foe's stone on `danger` makes `least`.
    fn add_lines(&mut self, board: &ShapeBoard, danger: Point, least: Shape, cache: &mut Cache) {
        let reaches = |point, direction| board.cross(point, !board.turn).shape(direction) >= least;
        let reach = 4 + i8::from(board.is_caro);
        for (direction, (dx, dy)) in DIRECTIONS.into_iter().enumerate() {
            if !reaches(danger, direction) {
                continue;
            }
            for steps in -reach..reach + 1 {
                let point = danger.offset(dx * steps, dy * steps);
                if steps != 0 && board.is_empty(point) && (board.is_caro || reaches(point, direction)) {
                    self.add(board, point, DEFENCE, cache);
                }
            }
        }
    }

    fn add_fours(&mut self, board: &ShapeBoard, focus: Option<Point>, cache: &mut Cache) {
        // A lone four leads nowhere, unless its block is forbidden.
        let least = if board.is_restricted(!board.turn) { LONE_FOUR } else { BUILDING_FOUR };
        for point in points_of(|y| board.fours_row(y, board.turn)) {
            let threat = board.prospect(point, board.turn, cache).threat();
            if threat > BUILDING_FOUR
                || threat >= least && focus.is_none_or(|focus| are_in_line(focus, point))
            {
                self.add(board, point, PLAIN, cache);
            }
        }
    }
}

fn are_in_line(first: Point, second: Point) -> bool {
    let (dx, dy) = (first.x.abs_diff(second.x), first.y.abs_diff(second.y));
    dx.max(dy) <= 4 && (dx == 0 || dy == 0 || dx == dy)
}

/// The first point where `player` has a `threat`, which must be at least a four.
fn find(board: &ShapeBoard, player: Player, threat: Threat, cache: &mut Cache) -> Option<Point> {
    points_of(|y| board.fours_row(y, player)).find(|&at| board.prospect(at, player, cache).threat() == threat)
}

pub(super) fn point_of(word: u32) -> Point {
    Point::from_bits(word as u16)
}

/// Takes out the most urgent of `moves`. The others end up in the slice without its last word.
pub(super) fn take_best(moves: &mut [u32]) -> Option<Point> {
    let (&mut mut best, others) = moves.split_last_mut()?;
    for word in others {
        (best, *word) = (best.max(*word), best.min(*word));
    }
    Some(point_of(best))
}
