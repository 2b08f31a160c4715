//! What only a position of Dots and Boxes can do.

use gridstone::{Boxes, Size};

use crate::prelude::*;

export! {
    /// Starts a board of 1x1 to 19x19 boxes with no line drawn. A box has the coordinates of its
    /// top left dot.
    fn gridstone_boxes_init(boxes: *mut gridstone_boxes, width: u8, height: u8) {
        boxes.init(Boxes::new(Size::new(width, height))?)
    }

    /// How many boxes `player` owns.
    fn gridstone_boxes_score(boxes: *const gridstone_boxes, player: gridstone_player, score: *mut u32) {
        score.set(boxes.get()?.score(to_player(player)?))
    }

    /// The lines that have been drawn.
    fn gridstone_boxes_lines(boxes: *const gridstone_boxes, lines: *mut gridstone_move_set) {
        store_moves(&boxes.get()?.lines(), lines.required()?);
        Ok(())
    }

    /// How many sides of the box on `point` are drawn.
    fn gridstone_boxes_sides(boxes: *const gridstone_boxes, point: gridstone_point, sides: *mut u32) {
        let boxes = boxes.get()?;
        require(boxes.size().contains(point.into()), GRIDSTONE_OFF_BOARD)?;
        sides.set(boxes.sides(point.into()).into())
    }
}
