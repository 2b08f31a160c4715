//! The moves that a node tries, and their order.

use super::board::ShapeBoard;
use super::cache::Cache;
use super::frame::Duty;
use super::prospect::{BUILDING_FOUR, DOUBLE_FOUR, DOUBLE_THREE, LONE_FOUR, Threat, WIN};
use super::shape::{FIVE, FOUR, Shape};
use super::side::index_of;
use super::weights::NEARNESS;
use crate::gomoku::DIRECTIONS;
use crate::grid::{Point, points_of};
use crate::play::Player;

/// The most urgent moves that fit in the given words. A move is one word, so comparing words compares
/// urgency.
///
/// ```text
///  31      16 15    0
/// +----------+-------+
/// | urgency  | point |
/// +----------+-------+
/// ```
pub(super) struct MoveList<'a> {
    words: &'a mut [u32],
    len: usize,
    /// What a move has to exceed once the words are full.
    bar: u32,
    /// The last move, and the player's own before it.
    recent: [Point; 2],
    /// The moves to try first, in this order.
    favourites: &'a [Point],
    /// The player's history, if the memory has room for it.
    history: &'a [u32],
}

/// The bit of a word that keeps the first favourite in a list that is full.
const FAVOURITE: u32 = 1 << 31;
/// Keeps an urgency above zero whatever its nearness.
const LEAST_URGENCY: i32 = 1024;
/// The history of a move that always refutes, and what that adds to its urgency.
pub(super) const FULL_HISTORY: i32 = 1 << 14;
const HISTORY_URGENCY: i32 = 32;
const KILLER_URGENCY: u32 = 70;

impl<'a> MoveList<'a> {
    pub(super) fn new(
        words: &'a mut [u32],
        recent: [Point; 2],
        favourites: &'a [Point],
        history: &'a [u32],
    ) -> MoveList<'a> {
        MoveList { words, len: 0, bar: 0, recent, favourites, history }
    }

    pub(super) fn words(&mut self) -> &mut [u32] {
        self.words.get_mut(..self.len).unwrap_or_default()
    }

    /// Whether every move found room.
    pub(super) fn is_whole(&self) -> bool {
        self.bar == 0
    }

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    fn add(&mut self, board: &ShapeBoard, point: Point, cache: &mut Cache) {
        let attack = board.prospect(point, board.turn, cache).attack();
        let defence = board.prospect(point, !board.turn, cache).defence();
        let near = |age: usize| {
            let [row, column] = nearness(self.recent[age], point);
            i32::from(NEARNESS[row][column][age])
        };
        let history =
            self.history.get(index_of(point)).map_or(0, |&it| it as i32 * HISTORY_URGENCY / FULL_HISTORY);
        let urgency = (attack + defence).wrapping_add_signed(LEAST_URGENCY + near(0) + near(1) + history);
        let mark = if self.favourites.first() == Some(&point) { FAVOURITE } else { 0 };
        let word = mark | urgency << 16 | u32::from(point.to_bits());
        if let Some(slot) = self.words.get_mut(self.len) {
            (*slot, self.len) = (word, self.len + 1);
        } else if word > self.bar
            && let Some(least) = self.words.iter_mut().min()
        {
            (self.bar, *least) = (*least, word.max(*least));
        }
    }

    /// Lists the moves of `duty`. `focus` limits threats to those that a stone there has made possible, unless it
    /// is empty.
    pub(super) fn fill(&mut self, board: &ShapeBoard, duty: Duty, focus: &[Point], cache: &mut Cache) {
        match duty {
            Duty::Choose => {
                points_of(|y| board.neighbours_row(y)).for_each(|point| self.add(board, point, cache))
            }
            Duty::Parry => self.add_parries(board, cache),
            Duty::Block => self.add_blocks(board, cache),
            Duty::Chase => self.add_fours(board, focus, cache),
            Duty::Threaten => {
                self.add_fours(board, focus, cache);
                self.add_threes(board, focus, cache);
            }
            Duty::Finish => {
                if let Some(point) = find(board, board.turn, WIN, cache) {
                    self.push(board, point, cache);
                }
            }
        }
    }

    /// Puts the favourites first and the `killer` further up. Returns the highest urgency that a move had before.
    pub(super) fn favour(&mut self, killer: Point) -> u32 {
        let (favourites, mut most) = (self.favourites, 0);
        for word in self.words() {
            most = most.max(*word & !FAVOURITE);
            *word += if *word as u16 == killer.to_bits() { KILLER_URGENCY << 16 } else { 0 };
        }
        for (&favourite, rank) in favourites.iter().zip(1..) {
            if let Some(word) = self.words().iter_mut().find(|word| **word as u16 == favourite.to_bits()) {
                *word = *word & 0xffff | (0x1_0000 - rank) << 16;
            }
        }
        most >> 16
    }

    /// [`add`](Self::add), for the short lists.
    #[inline(never)]
    fn push(&mut self, board: &ShapeBoard, point: Point, cache: &mut Cache) {
        self.add(board, point, cache);
    }

    fn add_blocks(&mut self, board: &ShapeBoard, cache: &mut Cache) {
        let Some(danger) = find(board, !board.turn, WIN, cache) else { return };
        self.push(board, danger, cache);
        if board.is_caro() {
            self.add_lines(board, danger, FIVE, cache);
        }
    }

    /// A defence has to stop every double four, so it is enough to look at one.
    fn add_parries(&mut self, board: &ShapeBoard, cache: &mut Cache) {
        let Some(danger) = find(board, !board.turn, DOUBLE_FOUR, cache) else { return };
        self.push(board, danger, cache);
        self.add_lines(board, danger, FOUR, cache);
        for point in points_of(|y| board.fours_row(y, board.turn)) {
            if !self.words().iter().any(|&word| point_of(word) == point) {
                self.push(board, point, cache);
            }
        }
    }

    /// The other points that may spoil a line where the foe's stone on `danger` makes `least`.
    fn add_lines(&mut self, board: &ShapeBoard, danger: Point, least: Shape, cache: &mut Cache) {
        let reaches = |point, direction| board.cross(point, !board.turn).shape(direction) >= least;
        let reach = 4 + i8::from(board.is_caro());
        for (direction, (dx, dy)) in DIRECTIONS.into_iter().enumerate() {
            if !reaches(danger, direction) {
                continue;
            }
            for steps in -reach..reach + 1 {
                let point = danger.offset(dx * steps, dy * steps);
                if steps != 0 && board.is_empty(point) && (board.is_caro() || reaches(point, direction)) {
                    self.push(board, point, cache);
                }
            }
        }
    }

    fn add_fours(&mut self, board: &ShapeBoard, focus: &[Point], cache: &mut Cache) {
        // A lone four leads nowhere, unless its block is forbidden.
        let least = if board.is_restricted(!board.turn) { LONE_FOUR } else { BUILDING_FOUR };
        for point in points_of(|y| board.fours_row(y, board.turn)) {
            let threat = board.prospect(point, board.turn, cache).threat();
            if threat > BUILDING_FOUR || threat >= least && is_in_focus(point, focus) {
                self.push(board, point, cache);
            }
        }
    }

    fn add_threes(&mut self, board: &ShapeBoard, focus: &[Point], cache: &mut Cache) {
        for point in points_of(|y| board.neighbours_row(y) & !board.fours_row(y, board.turn)) {
            if board.cross(point, board.turn).has_open_three()
                && (is_in_focus(point, focus)
                    || board.prospect(point, board.turn, cache).threat() == DOUBLE_THREE)
            {
                self.push(board, point, cache);
            }
        }
    }
}

/// The row and the column of [`NEARNESS`] for two points.
#[inline(always)]
pub(super) fn nearness(first: Point, second: Point) -> [usize; 2] {
    let steps = |from: u8, to: u8| usize::from(from.abs_diff(to)).min(NEARNESS.len() - 1);
    [steps(first.y, second.y), steps(first.x, second.x)]
}

fn is_in_focus(point: Point, focus: &[Point]) -> bool {
    let is_in_line = |other: &Point| {
        let (dx, dy) = (point.x.abs_diff(other.x), point.y.abs_diff(other.y));
        dx.max(dy) <= 4 && (dx == 0 || dy == 0 || dx == dy)
    };
    focus.is_empty() || focus.iter().any(is_in_line)
}

/// The first point where `player` has a `threat`, which must be at least a four.
pub(super) fn find(board: &ShapeBoard, player: Player, threat: Threat, cache: &mut Cache) -> Option<Point> {
    points_of(|y| board.fours_row(y, player)).find(|&at| board.prospect(at, player, cache).threat() == threat)
}

pub(super) fn point_of(word: u32) -> Point {
    Point::from_bits(word as u16)
}

/// Takes out the word of the most urgent of `moves`. The others end up in the slice without its last word.
pub(super) fn take_best(moves: &mut [u32]) -> Option<u32> {
    let (&mut mut best, others) = moves.split_last_mut()?;
    for word in others {
        (best, *word) = (best.max(*word), best.min(*word));
    }
    Some(best)
}
