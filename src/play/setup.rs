use core::fmt;

use super::{GameKind, Memo, Move, Plane, Player, Position};
use crate::grid::{Point, PointSet, Size};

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
    /// Something was added that no board can hold.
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
    pub fn draw(&mut self, line: Move, drawn: bool) {
        let (lines, dot) = match line {
            Move::Horizontal(dot) => (&mut self.lines[0], dot),
            Move::Vertical(dot) => (&mut self.lines[1], dot),
            _ => return self.stray |= drawn,
        };
        lines.remove(dot);
        self.stray |= drawn && !lines.insert(dot);
    }

    /// Sets `position` up. An error may leave it half done.
    pub(crate) fn apply(&self, position: &mut impl Position) -> Result<(), SetupError> {
        let board = position.board();
        let planes = if board.has_lines() {
            [&self.lines[0], &self.lines[1], &self.owned[1]]
        } else {
            [&self.owned[0], &self.owned[1], &PointSet::EMPTY]
        };
        for (plane, points) in Plane::ALL.into_iter().zip(planes) {
            for point in PointSet::build(|y| points.row(y) ^ position.plane_row(plane, y)) {
                if !board.extent(plane).contains(point) {
                    return Err(SetupError::OffBoard);
                }
                position.toggle(plane, point);
            }
        }
        if self.stray {
            return Err(SetupError::OffBoard);
        }
        position.vet(self)?;
        position.settle(Memo::new(self.to_move, 0, 0))
    }
}

/// Why a position could not be made or set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// The game is not played on a board of this size.
    Size(GameKind, Size),
    /// The komi is beyond [`MAX_KOMI`](crate::go::Rules::MAX_KOMI).
    Komi,
    /// A stone, line or box is not on the board.
    OffBoard,
    /// Both players have this point.
    Overlap(Point),
    /// Go: the chain on this point has no liberty.
    NoLiberty(Point),
    /// Go: the board is not empty, or cannot take that many handicap stones.
    Handicap,
    /// Gomoku: both players have a winning line.
    TwoWinners,
    /// Boxes: this box has four sides and no owner, or an owner and fewer sides.
    BoxOwner(Point),
    /// The game has been ended.
    GameOver,
    /// The game's history has no room for the change.
    HistoryFull,
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cause, point) = match *self {
            SetupError::Size(game, size) => {
                let (least, most) = (Size::square(game.min_side()), Size::square(game.max_side()));
                return write!(f, "{game} is played on {least} to {most}, not on {size}");
            }
            SetupError::Komi => ("the komi is more than 1000 points", None),
            SetupError::OffBoard => ("the setup is not all on the board", None),
            SetupError::Overlap(point) => ("both players have the point", Some(point)),
            SetupError::NoLiberty(point) => ("the setup leaves no liberty to the chain", Some(point)),
            SetupError::Handicap => ("the board cannot take that handicap", None),
            SetupError::TwoWinners => ("both players have a winning line", None),
            SetupError::BoxOwner(point) => ("sides and owner disagree for the box", Some(point)),
            SetupError::GameOver => ("the game is over", None),
            SetupError::HistoryFull => ("the history is full", None),
        };
        f.write_str(cause)?;
        point.map_or(Ok(()), |point| {
            let (column, row) = (u32::from(point.x) + 1, u32::from(point.y) + 1);
            write!(f, " in column {column}, row {row} from the top")
        })
    }
}

impl core::error::Error for SetupError {}
