use super::{Board, Move, Player};
use crate::grid::{Point, PointSet};

/// Stones, or lines and boxes, to put on a board without playing them.
///
/// ```
/// # use gridstone::{Go, Player, Point, Position, Setup};
/// let mut setup = Setup::new(Player::White);
/// setup.put(Point::new(3, 3), Some(Player::Black));
/// let mut position = Go::default();
/// position.set_up(&setup)?;
/// assert_eq!(position.owner(Point::new(3, 3)), Some(Player::Black));
/// # Ok::<(), gridstone::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Who moves next.
    pub to_move: Player,
    pub(crate) owned: [PointSet; 2],
    /// Horizontal, then vertical.
    pub(crate) lines: [PointSet; 2],
    /// Whether something was added that lies outside every board. `set_up` then refuses the whole.
    pub(crate) stray: bool,
}

impl Setup {
    /// An empty board.
    pub const fn new(to_move: Player) -> Setup {
        Setup::with_stones(PointSet::EMPTY, PointSet::EMPTY, to_move)
    }

    /// These stones, or in Boxes these boxes of the first and the second player.
    pub const fn with_stones(black: PointSet, white: PointSet, to_move: Player) -> Setup {
        Setup { to_move, owned: [black, white], lines: [PointSet::EMPTY; 2], stray: false }
    }

    /// What each [`Plane`](super::Plane) of `board` is to hold.
    pub(crate) fn planes(&self, board: Board) -> [&PointSet; 3] {
        if board.has_lines() {
            [&self.lines[0], &self.lines[1], &self.owned[1]]
        } else {
            [&self.owned[0], &self.owned[1], &PointSet::EMPTY]
        }
    }

    /// Puts a stone on `point` or clears it. In Boxes, names the owner of the box.
    pub fn put(&mut self, point: Point, owner: Option<Player>) {
        for owned in &mut self.owned {
            owned.remove(point);
        }
        if let Some(owner) = owner {
            self.stray |= !self.owned[owner.index()].insert(point);
        }
    }

    /// Boxes: draws a [`Move::Horizontal`] or [`Move::Vertical`] line, or erases it.
    ///
    /// ```
    /// # use gridstone::*;
    /// let (mut position, mut setup) = (Boxes::default(), Setup::new(Player::FIRST));
    /// setup.draw(Move::Vertical(Point::new(1, 0)), true);
    /// position.set_up(&setup)?;
    /// assert_eq!(position.sides(Point::new(0, 0)), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn draw(&mut self, line: Move, drawn: bool) {
        let (lines, dot) = match line {
            Move::Horizontal(dot) => (&mut self.lines[0], dot),
            Move::Vertical(dot) => (&mut self.lines[1], dot),
            _ => return self.stray |= drawn,
        };
        lines.remove(dot);
        self.stray |= drawn && !lines.insert(dot);
    }
}
