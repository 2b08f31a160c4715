//! All that a player can do.

use gridstone::bot::Strength;
use gridstone::net::Offer;
use gridstone::opening::Step;
use gridstone::{Ending, Move, Player, Point};

use crate::choice::Choice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Play(Move),
    /// A step of the opening.
    Take(Step),
    /// Go: marks the chain on this point dead, or alive again.
    Mark(Point),
    Accept,
    Resume,
    Resign,
    End(Ending),
    Undo,
    Redo,
    /// Looks this many nodes ahead, or back.
    Step(i32),
    /// Looks at this index of the line.
    Jump(usize),
    /// Looks at the next variation.
    Variation,
    Start(Choice),
    /// Gives the computer a side, or none.
    Computer(Option<Player>),
    Strength(Strength),
    /// Asks for a move, or during the count for the dead stones.
    Hint,
    /// Turns the analysis on or off.
    Analyse,
    /// Over the network: makes an offer, agrees to one, or declines it.
    Offer(Offer),
    Agree(Offer),
    Decline,
    /// Picks the side of a host who is waiting.
    Side(Player),
    /// Shows the keyboard's cursor on this move.
    Aim(Move),
    /// Shows the settings in the panel, or the moves.
    Setup(bool),
    /// Lists the files, selects one of them, and opens one.
    Browse,
    Select(usize),
    Pick(usize),
    Save,
    Mute,
    Quit,
    /// Answers the question. With none, `Cancel` puts away the list of files or the cursor.
    Confirm,
    Cancel,
}

impl Action {
    /// The stone or the line that it puts down.
    pub fn on_board(self) -> Option<Move> {
        match self {
            Action::Play(mv) => Some(mv),
            Action::Take(Step::At(point)) => Some(Move::Place(point)),
            _ => None,
        }
    }

    pub(super) fn changes_history(self) -> bool {
        use Action::*;
        matches!(self, Play(_) | Take(_) | Mark(_) | Accept | Resume | Resign | End(_))
    }

    /// Whether the computer can go on with what it is doing.
    pub(super) fn leaves_the_game(self) -> bool {
        use Action::*;
        matches!(self, Aim(_) | Setup(_) | Browse | Select(_) | Save | Mute | Quit | Confirm | Cancel)
    }
}
