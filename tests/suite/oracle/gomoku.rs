use gridstone::gomoku::{RuleSet, Rules};
use gridstone::{Player, Point, PointSet, Refusal};

use super::Grid;

const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The unbroken row through the stone on `point`, and the points beyond its two ends.
fn run(grid: &Grid, point: Point, (dx, dy): (i32, i32)) -> (Vec<Point>, [Option<Point>; 2]) {
    let mut stones = vec![point];
    let ends = [-1, 1].map(|sign| {
        let mut next = grid.step(point, sign * dx, sign * dy);
        while let Some(stone) = next.filter(|&next| grid.get(next) == grid.get(point)) {
            stones.push(stone);
            next = grid.step(stone, sign * dx, sign * dy);
        }
        next
    });
    stones.sort();
    (stones, ends)
}

/// The winning rows through the stone on `point`.
pub fn winning_line(grid: &Grid, rules: Rules, point: Point) -> PointSet {
    let player = grid.get(point).unwrap();
    let wins = |(stones, ends): &(Vec<Point>, [Option<Point>; 2])| {
        let blocked = ends.iter().all(|end| end.is_some_and(|end| grid.get(end) == Some(!player)));
        match (rules.set, player) {
            (RuleSet::Freestyle, _) | (RuleSet::Renju, Player::White) => stones.len() >= 5,
            (RuleSet::Caro, _) => stones.len() == 5 && !blocked || stones.len() > 5 && rules.overline_wins,
            _ => stones.len() == 5,
        }
    };
    DIRECTIONS
        .into_iter()
        .map(|direction| run(grid, point, direction))
        .filter(wins)
        .flat_map(|(stones, _)| stones)
        .collect()
}

fn with_black(grid: &Grid, point: Point) -> Grid {
    let mut grid = grid.clone();
    grid.set(point, Some(Player::Black));
    grid
}

fn empty_near(grid: &Grid, point: Point, (dx, dy): (i32, i32)) -> Vec<Point> {
    (-4..=4)
        .filter_map(|steps| grid.step(point, steps * dx, steps * dy))
        .filter(|&near| grid.get(near).is_none())
        .collect()
}

/// Each four through `point` as its four stones, once for each way to make it five.
fn fours(grid: &Grid, point: Point, direction: (i32, i32)) -> Vec<Vec<Point>> {
    let fives = empty_near(grid, point, direction)
        .into_iter()
        .map(|last| (last, run(&with_black(grid, last), point, direction).0));
    let fives = fives.filter(|(last, stones)| stones.len() == 5 && stones.contains(last));
    fives.map(|(last, stones)| stones.into_iter().filter(|&stone| stone != last).collect()).collect()
}

fn makes_five(grid: &Grid, point: Point) -> bool {
    DIRECTIONS.iter().any(|&direction| run(&with_black(grid, point), point, direction).0.len() == 5)
}

/// The rules of the Renju International Federation, word for word.
pub fn forbidden(grid: &Grid, point: Point) -> Option<Refusal> {
    if makes_five(grid, point) {
        return None;
    }
    let grid = &with_black(grid, point);
    if DIRECTIONS.iter().any(|&direction| run(grid, point, direction).0.len() > 5) {
        return Some(Refusal::Overline);
    }
    let mut all_fours: Vec<_> =
        DIRECTIONS.iter().flat_map(|&direction| fours(grid, point, direction)).collect();
    all_fours.dedup();
    if all_fours.len() >= 2 {
        return Some(Refusal::DoubleFour);
    }
    let straighteners = DIRECTIONS.map(|direction| {
        let makes_straight_four = |&next: &Point| {
            let grid = with_black(grid, next);
            let stones = run(&grid, point, direction).0;
            stones.len() == 4
                && stones.contains(&next)
                && fours(&grid, point, direction) == [stones.clone(), stones]
        };
        empty_near(grid, point, direction).into_iter().filter(makes_straight_four).collect::<Vec<_>>()
    });
    let is_three = |moves: &&Vec<Point>| {
        moves.iter().any(|&next| !makes_five(grid, next) && forbidden(grid, next).is_none())
    };
    let could_be = straighteners.iter().filter(|moves| !moves.is_empty()).count() >= 2;
    (could_be && straighteners.iter().filter(is_three).count() >= 2).then_some(Refusal::DoubleThree)
}
