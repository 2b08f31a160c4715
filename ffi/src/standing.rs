//! Players, scores, and how a game stands.

use core::ffi::c_char;
use core::fmt::Write;

use gridstone::{Cause, HalfPoints, Player, Standing};

use crate::buffer::fill_text;
use crate::status::*;

/// GRIDSTONE_BLACK or GRIDSTONE_WHITE; in answers, also GRIDSTONE_NOBODY.
pub type gridstone_player = u8;
/// Player: moves first, except in handicap Go.
pub const GRIDSTONE_BLACK: gridstone_player = 0;
/// Player: moves second.
pub const GRIDSTONE_WHITE: gridstone_player = 1;
/// Player: the one who starts a game of Boxes.
pub const GRIDSTONE_FIRST: gridstone_player = 0;
/// Player: the other one in Boxes.
pub const GRIDSTONE_SECOND: gridstone_player = 1;
/// Player: an empty point, or no winner.
pub const GRIDSTONE_NOBODY: gridstone_player = 2;

/// One of GRIDSTONE_PHASE_*.
pub type gridstone_phase = u8;
/// A move is due.
pub const GRIDSTONE_PHASE_PLAYING: gridstone_phase = 0;
/// Go, after two passes: the players agree on the count, or resume.
pub const GRIDSTONE_PHASE_COUNTING: gridstone_phase = 1;
/// The game has ended.
pub const GRIDSTONE_PHASE_OVER: gridstone_phase = 2;

/// What ended a game: one of GRIDSTONE_CAUSE_*.
pub type gridstone_cause = u8;
/// The game has not ended.
pub const GRIDSTONE_CAUSE_NONE: gridstone_cause = 0;

pub(crate) const fn cause_code(cause: Cause) -> gridstone_cause {
    cause as u8 + 1
}

macro_rules! causes {
    ($(#[doc = $doc:literal] $CAUSE:ident = $value:literal, $Variant:ident;)*) => {
        $(
            #[doc = $doc]
            pub const $CAUSE: gridstone_cause = $value;
        )*

        const _: () = { $(assert!(cause_code(Cause::$Variant) == $CAUSE);)* };

        export! {
            /// A few words for people, such as "five in a row". Empty for a value that is no cause.
            fn gridstone_cause_text(cause: gridstone_cause) -> *const c_char {
                match cause {
                    $($CAUSE => c_text!(Cause::$Variant.text()),)*
                    _ => c"".as_ptr(),
                }
            }
        }
    };
}
causes! {
    /// Gomoku: a winning line.
    GRIDSTONE_CAUSE_FIVE = 1, Five;
    /// Renju: Black played a forbidden move.
    GRIDSTONE_CAUSE_FORBIDDEN_MOVE = 2, ForbiddenMove;
    /// Gomoku: no point is left.
    GRIDSTONE_CAUSE_FULL_BOARD = 3, FullBoard;
    /// Renju: two passes in a row.
    GRIDSTONE_CAUSE_PASSES = 4, Passes;
    /// The points of Go or the boxes of Boxes were counted.
    GRIDSTONE_CAUSE_SCORE = 5, Score;
    /// The loser resigned.
    GRIDSTONE_CAUSE_RESIGNATION = 6, Resignation;
    /// The loser ran out of time.
    GRIDSTONE_CAUSE_TIME = 7, Time;
    /// The loser forfeited.
    GRIDSTONE_CAUSE_FORFEIT = 8, Forfeit;
    /// The players agreed on a draw.
    GRIDSTONE_CAUSE_AGREEMENT = 9, Agreement;
    /// A winner was named, with no reason given.
    GRIDSTONE_CAUSE_DECISION = 10, Decision;
    /// The game is void.
    GRIDSTONE_CAUSE_NO_RESULT = 11, NoResult;
}

/// Komi, a score or a lead, in half points: 13 is 6.5.
pub type gridstone_half_points = i32;

/// How a game stands.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gridstone_standing {
    /// Whether play goes on.
    pub phase: gridstone_phase,
    /// Who moves next, or would if the game went on.
    pub to_move: gridstone_player,
    /// GRIDSTONE_NOBODY before the end, for a draw, and for a void game.
    pub winner: gridstone_player,
    /// What ended the game.
    pub cause: gridstone_cause,
}

impl gridstone_standing {
    pub(crate) fn new(status: Standing, to_move: Player) -> gridstone_standing {
        let (phase, cause) = match status {
            Standing::Playing => (GRIDSTONE_PHASE_PLAYING, GRIDSTONE_CAUSE_NONE),
            Standing::Counting => (GRIDSTONE_PHASE_COUNTING, GRIDSTONE_CAUSE_NONE),
            Standing::Over(outcome) => (GRIDSTONE_PHASE_OVER, cause_code(outcome.cause)),
        };
        gridstone_standing { phase, to_move: to_move as u8, winner: owner_code(status.winner()), cause }
    }
}

pub(crate) fn to_player(code: gridstone_player) -> Answer<Player> {
    Ok(if flag(code)? { Player::White } else { Player::Black })
}

pub(crate) fn owner_code(owner: Option<Player>) -> gridstone_player {
    owner.map_or(GRIDSTONE_NOBODY, |owner| owner as u8)
}

export! {
    /// Reads a multiple of a half, such as "7" or "-0.5". GRIDSTONE_BAD_TEXT if it is none.
    fn gridstone_half_points_parse(text: *const c_char, value: *mut gridstone_half_points) {
        value.set(HalfPoints::parse(text.text()?).ok_or(GRIDSTONE_BAD_TEXT)?.0)
    }

    /// Writes `value` as a decimal number: 13 as "6.5". 16 bytes always do.
    fn gridstone_half_points_text(
        value: gridstone_half_points,
        text: *mut c_char [capacity],
        needed: *mut usize,
    ) {
        fill_text(text, needed, |sink| write!(sink, "{}", HalfPoints(value)))
    }
}
