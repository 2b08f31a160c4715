//! Why a setup, a step of the count or a write was refused.

use core::fmt;

use super::{GameKind, Out};
use crate::grid::{Point, Size};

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

impl SetupError {
    pub(crate) fn write(self, out: &mut Out<'_>) -> fmt::Result {
        let (cause, point) = match self {
            SetupError::Size(game, size) => {
                let (least, most) = (game.min_side(), game.max_side());
                out.text(game.title())?;
                let sides = [
                    least.into(),
                    least.into(),
                    most.into(),
                    most.into(),
                    size.width.into(),
                    size.height.into(),
                ];
                return out.filled(" is played on #x# to #x#, not on #x#", &sides);
            }
            SetupError::Komi => ("the komi is more than 1000 points", None),
            SetupError::OffBoard => ("the setup is not all on the board", None),
            SetupError::Overlap(point) => ("both players have the point ", Some(point)),
            SetupError::NoLiberty(point) => ("the setup leaves no liberty to the chain ", Some(point)),
            SetupError::Handicap => ("the board cannot take that handicap", None),
            SetupError::TwoWinners => ("both players have winning lines", None),
            SetupError::BoxOwner(point) => ("sides and owner disagree for the box ", Some(point)),
            SetupError::GameOver => ("the game is over", None),
            SetupError::HistoryFull => ("the history is full", None),
        };
        out.text(cause)?;
        let Some(Point { x, y }) = point else { return Ok(()) };
        out.filled("in column #, row # from the top", &[u32::from(x) + 1, u32::from(y) + 1])
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Out::display(f, |out| self.write(out))
    }
}

impl core::error::Error for SetupError {}

/// Why a step of the count was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CountError {
    /// The game is not one of Go that has stopped after two passes.
    NotCounting,
    /// There is no stone on a point to mark.
    NoStone,
    /// These rules count the board as it stands.
    NoRemoval,
    /// The history has no room to resume.
    HistoryFull,
}

impl CountError {
    pub(crate) const fn text(self) -> &'static str {
        match self {
            CountError::NotCounting => "the game is not being counted",
            CountError::NoStone => "there is no stone to mark",
            CountError::NoRemoval => "these rules remove no stones",
            CountError::HistoryFull => "the history is full",
        }
    }
}

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}

impl core::error::Error for CountError {}

/// A caller's buffer is too short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BufferTooSmall {
    /// The length that would do: in bytes, or for a list in its items.
    pub needed: usize,
}

impl BufferTooSmall {
    pub(crate) fn take<T>(buffer: &mut [T], needed: usize) -> Result<&mut [T], BufferTooSmall> {
        buffer.get_mut(..needed).ok_or(BufferTooSmall { needed })
    }
}

impl fmt::Display for BufferTooSmall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the buffer is too small: its length must be {}", self.needed)
    }
}

impl core::error::Error for BufferTooSmall {}
