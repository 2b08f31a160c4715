//! The three commands that place a handicap.

use gridstone::{Go, Player, Point, PointSet, Position, SetupError};

use super::Reply;
use super::arguments::Arguments;
use super::commands::vertices;
use super::engine::Engine;
use super::table::Table;

const BAD_NUMBER: &str = "invalid number of stones";
const BAD_LIST: &str = "bad vertex list";

pub fn fixed(engine: &mut Engine, arguments: &mut Arguments<'_>) -> Reply {
    let count = arguments.number::<u32>()?.try_into().ok().filter(|&count| count >= 2).ok_or(BAD_NUMBER)?;
    place(engine, BAD_NUMBER, |start| start.place_handicap(count))
}

pub fn place_free(engine: &mut Engine, arguments: &mut Arguments<'_>) -> Reply {
    let count: usize = arguments.number()?;
    if count >= engine.table.position().size().area() {
        return Err(BAD_NUMBER.into());
    }
    // The protocol lets an engine place fewer stones than it was asked to.
    place(engine, BAD_NUMBER, |start| start.place_free_handicap(&spread(start, count.min(u8::MAX.into()))))
}

pub fn set_free(engine: &mut Engine, arguments: &mut Arguments<'_>) -> Reply {
    let mut stones = PointSet::EMPTY;
    while arguments.are_left() {
        if !arguments.vertex(engine.table.game().board())?.point().is_some_and(|point| stones.insert(point)) {
            return Err(BAD_LIST.into());
        }
    }
    place(engine, BAD_LIST, |start| start.place_free_handicap(&stones)).map(|_| String::new())
}

fn place(engine: &mut Engine, failure: &str, how: impl FnOnce(&mut Go) -> Result<(), SetupError>) -> Reply {
    let mut start = *engine.table.position();
    if start.empty_points().len() != start.size().area() {
        return Err("board not empty".into());
    }
    how(&mut start).map_err(|_| failure)?;
    engine.table = Table::new(start);
    Ok(vertices(start.board(), &start.owned(Player::Black)))
}

/// The usual points as far as they go, and then each stone where it has the most room.
fn spread(empty: &Go, count: usize) -> PointSet {
    let (mut usual, size) = (*empty, empty.size());
    let _ = (2..=count.min(9)).rev().find(|&stones| usual.place_handicap(stones as u8).is_ok());
    let mut stones = usual.owned(Player::Black);
    for _ in stones.len()..count {
        let room = |point: &Point| {
            let edge = point.x.min(point.y).min(size.width - 1 - point.x).min(size.height - 1 - point.y);
            let distances = stones.iter().map(|stone| stone.x.abs_diff(point.x) + stone.y.abs_diff(point.y));
            distances.fold(2 * edge + 1, u8::min)
        };
        if let Some(point) = size.points().max_by_key(room) {
            stones.insert(point);
        }
    }
    stones
}
