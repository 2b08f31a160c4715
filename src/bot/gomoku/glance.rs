//! The move of a weak grade, which looks at the board and does not search.

use super::frame::Duty;
use super::memory::Memory;
use super::prospect::WIN;
use super::search::Search;
use super::table::scramble;
use crate::grid::{Point, points_of};

/// All moves beyond so many steps from the last one seem equally far.
const FAR: u8 = 4;

impl Search {
    /// The move that catches its eye at the root, whose duty it may overlook. [`Point::NOWHERE`] leaves the choice
    /// to the order of the list.
    #[inline(never)]
    pub(super) fn glance(&mut self, memory: &mut Memory) -> Point {
        let (effort, board, duty) = (self.effort, &self.board, &mut self.path.node.duty);
        if effort.overlooks && (effort.is_careless || *duty == Duty::Parry) {
            *duty = Duty::Choose;
        }
        if effort.depth > 0 || *duty != Duty::Choose {
            return Point::NOWHERE;
        }
        let appeal = |&point: &Point| {
            let attack = board.prospect(point, board.turn, &mut memory.cache).attack();
            let defence = if effort.overlooks {
                0
            } else {
                board.prospect(point, !board.turn, &mut memory.cache).defence()
            };
            let luck = scramble(self.salt ^ board.key.0[0] ^ u32::from(point.to_bits())) >> 16;
            let whim = (luck * u32::from(effort.blur)) >> 16;
            let steps = point.x.abs_diff(self.last.x).max(point.y.abs_diff(self.last.y)).min(FAR);
            attack + defence + whim + u32::from(FAR - steps) * u32::from(effort.pull)
        };
        let point = points_of(|y| board.neighbours_row(y)).max_by_key(appeal).unwrap_or(Point::NOWHERE);
        if board.cross(point, board.turn).threat() == WIN {
            *duty = Duty::Finish;
        }
        point
    }
}
