use super::{Board, Move, Plane, Player};
use crate::grid::{MAX_SIDE, Point, PointSet, lowest_bit};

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

/// What a setup makes of the board. A reader gives one as a function, which spares its stack a [`Setup`].
pub(crate) trait Layout {
    /// Row `y` of `plane`, which is `now` before the setup.
    fn row(&self, board: Board, plane: Plane, y: usize, now: u32) -> u32;

    /// The setup, if there may be more in it than the planes hold.
    fn whole(&self) -> Option<&Setup> {
        None
    }
}

impl<F: Fn(Plane, usize, u32) -> u32> Layout for F {
    fn row(&self, _: Board, plane: Plane, y: usize, now: u32) -> u32 {
        self(plane, y, now)
    }
}

/// Black's stones and White's.
impl Layout for [PointSet; 2] {
    fn row(&self, _: Board, plane: Plane, y: usize, _: u32) -> u32 {
        self.get(plane as usize).map_or(0, |stones| stones.row(y))
    }
}

impl Layout for Setup {
    fn row(&self, board: Board, plane: Plane, y: usize, _: u32) -> u32 {
        match (board.has_lines(), plane as usize) {
            (true, index @ ..2) => self.lines[index].row(y),
            (true, _) => self.owned[1].row(y),
            (false, _) => self.owned.row(board, plane, y, 0),
        }
    }

    fn whole(&self) -> Option<&Setup> {
        Some(self)
    }
}

/// The points that `layout` changes, plane by plane in reading order. It looks at a row only when it comes to
/// that, so the points before may be changed meanwhile.
#[derive(Default)]
pub(crate) struct Changes {
    plane: usize,
    next_row: usize,
    rest: u32,
}

impl Changes {
    /// `now` gives the rows that the board has.
    #[inline(never)]
    pub(crate) fn next(
        &mut self,
        layout: &dyn Layout,
        board: Board,
        now: &dyn Fn(Plane, usize) -> u32,
    ) -> Option<(Plane, Point)> {
        loop {
            let plane = *Plane::ALL.get(self.plane)?;
            if self.rest != 0 {
                let x = lowest_bit(self.rest) as u8;
                self.rest &= self.rest - 1;
                return Some((plane, Point::new(x, (self.next_row as u8).wrapping_sub(1))));
            } else if self.next_row < MAX_SIDE {
                let row = now(plane, self.next_row);
                (self.rest, self.next_row) =
                    (layout.row(board, plane, self.next_row, row) ^ row, self.next_row + 1);
            } else {
                (self.plane, self.next_row) = (self.plane + 1, 0);
            }
        }
    }
}
