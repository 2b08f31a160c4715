//! The four families of C types: one for each game, and one for a game chosen at run time.

use gridstone::{AnyPosition, Boxes, Go, Gomoku, MoveSet, Position};

use crate::pointer::{GameHeader, Opaque};

/// A position of whichever game, chosen at run time: a value with its rules and no history.
/// Copy it by assignment. Its functions link the code of all three games.
#[repr(C, align(8))]
pub struct gridstone_position {
    /// Private.
    opaque: [u8; 256],
}

/// A position of Go. It knows simple ko; superko needs a gridstone_go_game.
#[repr(C, align(8))]
pub struct gridstone_go {
    /// Private.
    opaque: [u8; 256],
}

/// A position of Gomoku, Renju or Caro.
#[repr(C, align(8))]
pub struct gridstone_gomoku {
    /// Private.
    opaque: [u8; 256],
}

/// A position of Dots and Boxes.
#[repr(C, align(8))]
pub struct gridstone_boxes {
    /// Private.
    opaque: [u8; 256],
}

/// A gridstone_position with its history: undo, redo, superko, and results that the board does not
/// show. It lives in memory that you give to gridstone_game_init().
pub struct gridstone_game(#[expect(dead_code)] GameHeader);

/// A gridstone_go with its history.
pub struct gridstone_go_game(#[expect(dead_code)] GameHeader);

/// A gridstone_gomoku with its history.
pub struct gridstone_gomoku_game(#[expect(dead_code)] GameHeader);

/// A gridstone_boxes with its history.
pub struct gridstone_boxes_game(#[expect(dead_code)] GameHeader);

/// A C type of game.
pub(crate) trait GameType {
    type Position: Kind;
}

/// What the shared functions need of a position beyond [`Position`].
pub(crate) trait Kind: Position {
    const GAME_TAG: [u8; 4];

    /// The lines that are drawn, in Boxes.
    fn drawn_lines(&self) -> MoveSet;
}

macro_rules! families {
    ($($Rust:ty, $Position:ty, $Game:ty, $letter:literal, $lines:expr;)*) => {$(
        impl Opaque for $Position {
            type Value = $Rust;
            const TAG: [u8; 4] = [b'g', b's', b'p', $letter];
        }

        impl GameType for $Game {
            type Position = $Rust;
        }

        impl Kind for $Rust {
            const GAME_TAG: [u8; 4] = [b'g', b's', b'g', $letter];

            fn drawn_lines(&self) -> MoveSet {
                $lines(self)
            }
        }
    )*};
}
families! {
    AnyPosition, gridstone_position, gridstone_game, b'*', lines_of_any;
    Go, gridstone_go, gridstone_go_game, b'g', no_lines;
    Gomoku, gridstone_gomoku, gridstone_gomoku_game, b'5', no_lines;
    Boxes, gridstone_boxes, gridstone_boxes_game, b'b', Boxes::lines;
}

fn no_lines<P>(_: &P) -> MoveSet {
    MoveSet::EMPTY
}

fn lines_of_any(position: &AnyPosition) -> MoveSet {
    if let AnyPosition::Boxes(boxes) = position { boxes.lines() } else { MoveSet::EMPTY }
}
