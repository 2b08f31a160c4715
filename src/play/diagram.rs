//! Boards as text.

use core::fmt::{self, Write};

use super::{Board, Player};
use crate::grid::{MAX_SIDE, Point, PointSet};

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

/// A board, and what each player owns, on one line: the rows from the top, joined by `/`.
pub(super) struct OneLine(pub(super) Board, pub(super) [PointSet; 2]);

impl fmt::Display for OneLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let OneLine(Board { kind, size }, [first, second]) = self;
        let symbols = [None, Some(Player::FIRST), Some(Player::SECOND)].map(|owner| kind.symbol(owner) as u8);
        (0..usize::from(size.height)).try_for_each(|y| {
            let mut row = [b'/'; MAX_SIDE + 1];
            for (x, symbol) in row.iter_mut().skip(1).enumerate() {
                *symbol = symbols[((first.row(y) >> x & 1) | (second.row(y) >> x & 1) << 1).min(2) as usize];
            }
            let row = row.get(usize::from(y == 0)..=usize::from(size.width)).unwrap_or_default();
            f.write_str(str::from_utf8(row).unwrap_or_default())
        })
    }
}
