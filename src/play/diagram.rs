//! Boards as text.

use core::fmt::{self, Write};

use super::Position;
use crate::grid::Point;

/// A board of stones, with its coordinates and star points.
pub(crate) fn draw_stones(position: &impl Position, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let board = position.board();
    let stars = board.star_points();
    f.write_str("  ")?;
    for x in 0..board.size.width {
        f.write_char(' ')?;
        f.write_char(board.column_letter(x))?;
    }
    for y in 0..board.size.height {
        write!(f, "\n{:2}", board.row_number(y))?;
        for x in 0..board.size.width {
            let point = Point::new(x, y);
            f.write_char(' ')?;
            f.write_char(match position.owner(point) {
                None if stars.contains(point) => '+',
                owner => board.kind.symbol(owner),
            })?;
        }
    }
    Ok(())
}

/// A board on one line: its rows from the top, joined by `/`.
pub(super) struct OneLine<'a, P>(pub(super) &'a P);

impl<P: Position> fmt::Display for OneLine<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.0.board();
        board.size.points().try_for_each(|point| {
            if point.x == 0 && point.y > 0 {
                f.write_char('/')?;
            }
            f.write_char(board.kind.symbol(self.0.owner(point)))
        })
    }
}
