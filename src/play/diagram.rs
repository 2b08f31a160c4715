//! Boards as text.

use core::fmt::{self, Write};

use super::{Board, Player};
use crate::grid::Point;

/// A board of stones, with its coordinates and star points.
pub(crate) fn draw_stones(
    board: Board,
    owner: impl Fn(Point) -> Option<Player>,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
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
            f.write_char(match owner(point) {
                None if stars.contains(point) => '+',
                owner => board.kind.symbol(owner),
            })?;
        }
    }
    Ok(())
}

/// A board, and the owner of each point, on one line: the rows from the top, joined by `/`.
pub(super) struct OneLine<F>(pub(super) Board, pub(super) F);

impl<F: Fn(Point) -> Option<Player>> fmt::Display for OneLine<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let OneLine(board, owner) = self;
        board.size.points().try_for_each(|point| {
            if point.x == 0 && point.y > 0 {
                f.write_char('/')?;
            }
            f.write_char(board.kind.symbol(owner(point)))
        })
    }
}
