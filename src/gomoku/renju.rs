//! Black's forbidden moves: overline, double four and double three.

use super::lines::{DIRECTIONS, Line, Rows, Stones, lines, on_board, step, toggle};
use crate::grid::{MAX_SIDE, Point, PointSet, SMALL_CORE, Size, lowest_bit};
use crate::play::{Player, Refusal};

/// What a black stone on an empty point makes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Makes {
    Five,
    Forbidden(Refusal),
    Allowed,
    /// Two lines or more hold what may be a three.
    Threes(Threes),
}

/// The threes that a stone may make. Each direction has two *slots*: an even one for the way back along
/// it, and an odd one for the way ahead. A slot says how many steps away a further stone would make a
/// straight four, or is 0.
///
/// ```text
///  15             12 11               8 7               4 3            0
/// +-----------------+------------------+-----------------+--------------+
/// | rising, 7 and 6 | falling, 5 and 4 | column, 3 and 2 | row, 1 and 0 |
/// +-----------------+------------------+-----------------+--------------+
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
struct Threes(u16);

impl Threes {
    fn distance(self, slot: u8) -> u8 {
        self.0.wrapping_shr(2 * u32::from(slot)) as u8 & 3
    }

    /// The first slot from `slot` on, if the lines from there can still give `needed` threes.
    fn next(self, slot: u8, needed: u8) -> Option<u8> {
        let slot = (slot..8).find(|&slot| self.distance(slot) != 0)?;
        let later_lines = u32::from(self.0) >> (4 * (slot / 2 + 1));
        (needed < 2 || later_lines != 0).then_some(slot)
    }
}

fn makes(black: &Rows, white: &Rows, size: Size, point: Point) -> Makes {
    let (black, white) = (lines(black, point), lines(white, point));
    let (mut overline, mut fours, mut threes) = (false, 0, 0u16);
    for (direction, ((own, foe), board)) in black.iter().zip(&white).zip(&on_board(point, size)).enumerate() {
        // A small core skips what it can. A larger one would lose more time by guessing those branches.
        if SMALL_CORE && own.0 & own.0.wrapping_sub(1) == 0 {
            continue;
        }
        let (own, empty) = (Line(own.0 | Line::MIDDLE), Line(board.0 & !own.0 & !foe.0));
        let gaps = [own.gap(0, -1), own.gap(0, 1)];
        let run = gaps[1] - gaps[0] - 1;
        if run == 5 {
            return Makes::Five;
        }
        overline |= run > 5;
        let mut fives = 0;
        for way in 0..2 {
            let (step, gap, other_gap) = (2 * way as i32 - 1, gaps[way], gaps[1 - way]);
            if SMALL_CORE && !empty.has(gap) {
                continue;
            }
            // One more stone in the gap joins the run to the stones behind it.
            let end = own.gap(gap, step);
            let is_open = |end: i32, step: i32| empty.has(end) & !own.has(end + step);
            let length = if SMALL_CORE || empty.has(gap) { (end - other_gap).abs() - 1 } else { 0 };
            let is_three = (length == 4) & is_open(end, step) & is_open(other_gap, -step);
            fives += u32::from(length == 5);
            threes |= (gap.unsigned_abs() as u16 * u16::from(is_three)) << (4 * direction + 2 * way);
        }
        // Both ends of a straight four make one four.
        fours += if run == 4 { fives.min(1) } else { fives };
    }
    match () {
        _ if overline => Makes::Forbidden(Refusal::Overline),
        _ if fours >= 2 => Makes::Forbidden(Refusal::DoubleFour),
        _ if Threes(threes).next(0, 2).is_some() => Makes::Threes(Threes(threes)),
        _ => Makes::Allowed,
    }
}

/// Why Black may not play on the empty `point`, if that is so.
pub(super) fn forbidden(stones: &Stones, size: Size, point: Point) -> Option<Refusal> {
    match makes(stones.black(), stones.white(), size, point) {
        Makes::Five | Makes::Allowed => None,
        Makes::Forbidden(reason) => Some(reason),
        Makes::Threes(_) => is_double_three(stones, size, point).then_some(Refusal::DoubleThree),
    }
}

/// [`forbidden`], for a caller who knows the `delicate` points: all where Black would make a four, or threes on
/// three lines. A straight four anywhere else is allowed, since its other lines stay as they are now.
#[inline(always)]
pub(super) fn forbidden_knowing(stones: &Stones, size: Size, point: Point, delicate: &PointSet) -> bool {
    match makes(stones.black(), stones.white(), size, point) {
        Makes::Five | Makes::Allowed => false,
        Makes::Forbidden(_) => true,
        Makes::Threes(threes) => {
            let is_plain = |slot: u8| {
                let distance = threes.distance(slot);
                (distance != 0) & !delicate.contains(Trial::new(slot, distance, false).walk(point, 1))
            };
            (0..4).filter(|line| is_plain(2 * line) | is_plain(2 * line + 1)).count() >= 2
                || is_double_three(stones, size, point)
        }
    }
}

/// Whether Black may not play on `point`, for a search that keeps its own stones. `row` gives a player's
/// stones in one row.
#[inline(never)]
pub(crate) fn is_forbidden(row: &dyn Fn(usize, Player) -> u32, size: Size, point: Point) -> bool {
    let mut stones = Stones::EMPTY;
    for player in Player::BOTH {
        (0..MAX_SIDE).for_each(|y| stones.set_row(y, player, row(y, player)));
    }
    forbidden(&stones, size, point).is_some()
}

/// Each trial after the first adds a straight four, whose ends then stay empty. The rows of the largest board
/// have room for 60 of those, as have its columns, and each kind of diagonal for 57.
const MAX_TRIALS: usize = 1 + 2 * (60 + 57);

/// One level of the search for a double three: the slot whose straight four is being tried, and whether
/// another line has already been proven to be a three.
///
/// ```text
///     5     4        3 2    0
/// +--------+----------+------+
/// | proven | distance | slot |
/// +--------+----------+------+
/// ```
#[derive(Clone, Copy)]
struct Trial(u8);

impl Trial {
    fn new(slot: u8, distance: u8, proven: bool) -> Trial {
        Trial(slot & 7 | (distance & 3) << 3 | u8::from(proven) << 5)
    }

    fn slot(self) -> u8 {
        self.0 & 7
    }

    fn proven(self) -> bool {
        self.0 >> 5 != 0
    }

    /// From this trial's point to the next trial's with a `sign` of 1, and back with -1.
    fn walk(self, point: Point, sign: i8) -> Point {
        let (dx, dy) = step(self.slot() / 2);
        let steps = (self.0 >> 3 & 3) as i8 * if self.slot().is_multiple_of(2) { -sign } else { sign };
        point.offset(dx * steps, dy * steps)
    }
}

/// A three counts only if the move that makes it a straight four is allowed and makes no five, and
/// that move may hang on further threes.
#[inline(never)]
fn is_double_three(stones: &Stones, size: Size, mut point: Point) -> bool {
    let mut black = *stones.black();
    let mut trials = heapless::Vec::<Trial, MAX_TRIALS, u8>::new();
    let (mut from_slot, mut proven) = (0, false);
    loop {
        let mut allowed = match makes(&black, stones.white(), size, point) {
            Makes::Five | Makes::Forbidden(_) => false,
            Makes::Allowed => true,
            Makes::Threes(threes) => match threes.next(from_slot, 2 - u8::from(proven)) {
                None => true,
                Some(slot) => {
                    let trial = Trial::new(slot, threes.distance(slot), proven);
                    // There is always room: see `MAX_TRIALS`.
                    let _ = trials.push(trial);
                    toggle(&mut black, point);
                    (point, from_slot, proven) = (trial.walk(point, 1), 0, false);
                    continue;
                }
            },
        };
        loop {
            let Some(trial) = trials.pop() else { return !allowed };
            point = trial.walk(point, -1);
            toggle(&mut black, point);
            (from_slot, proven) = match (allowed, trial.proven()) {
                (false, proven) => (trial.slot() + 1, proven),
                (true, false) => ((trial.slot() | 1) + 1, true),
                (true, true) => {
                    allowed = false;
                    continue;
                }
            };
            break;
        }
    }
}

/// The points of row `y` that are forbidden to Black, as a small core finds them.
pub(super) fn forbidden_row(stones: &Stones, size: Size, y: usize) -> u32 {
    let mut points = stones.empty_row(y, size);
    if points != 0 {
        points &= crowded(stones, y);
    }
    let mut unchecked = points;
    while unchecked != 0 {
        let x = lowest_bit(unchecked);
        unchecked &= unchecked - 1;
        if forbidden(stones, size, Point::new(x as u8, y as u8)).is_none() {
            points ^= 1 << x;
        }
    }
    points
}

/// The points of row `y` that could be forbidden: within three steps they have two black stones on
/// each of two lines, or three on one.
#[inline]
pub(super) fn crowded(stones: &Stones, y: usize) -> u32 {
    let rows = stones.around(y, Player::Black);
    let (mut one_line, mut crowded) = (0, 0);
    for (dx, dy) in DIRECTIONS {
        let (mut one, mut two) = (0, 0);
        for step in [-3, -2, -1, 1, 2, 3] {
            let row =
                rows.get((5 + step * dy) as usize).map_or(0, |row| row.wrapping_shr((5 + step * dx) as u32));
            crowded |= two & row;
            two |= one & row;
            one |= row;
        }
        crowded |= one_line & two;
        one_line |= two;
    }
    crowded
}
