//! The board of Boxes as text.

use core::fmt::{self, Write};

use super::Boxes;
use crate::grid::Point;
use crate::play::{GameKind, Position};

/// The dots with their coordinates, the lines, and the owner in each box.
impl fmt::Display for Boxes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [horizontal, vertical] = &self.lines;
        for x in 0..=self.size.width {
            write!(f, "{x:4}")?;
        }
        for y in 0..=self.size.height {
            write!(f, "\n{y:2} +")?;
            for x in 0..self.size.width {
                f.write_str(if horizontal.contains(Point::new(x, y)) { "---+" } else { "   +" })?;
            }
            if y < self.size.height {
                f.write_char('\n')?;
            }
            // Up to the last vertical line only, so that no row ends in spaces.
            for x in 0..(u32::BITS - vertical.row(y.into()).leading_zeros()) as u8 {
                let dot = Point::new(x, y);
                let owner =
                    self.owner(dot.offset(-1, 0)).map_or(' ', |owner| GameKind::Boxes.symbol(Some(owner)));
                [' ', owner, ' ', if vertical.contains(dot) { '|' } else { ' ' }]
                    .into_iter()
                    .try_for_each(|c| f.write_char(c))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Boxes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boxes")
            .field("board", &format_args!("{}", self.board_text()))
            .field("horizontal", &self.lines[0])
            .field("vertical", &self.lines[1])
            .field("to_move", &self.to_move)
            .finish()
    }
}
