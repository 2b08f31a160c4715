//! What a match is made from: its terms, its limits and its secrets.

use core::fmt::Write;

use gridstone::Size;
use gridstone::net::{self, Limits, Secret, Terms};

use crate::buffer::fill_text;
use crate::prelude::*;
use crate::rules::gridstone_rules;

/// The latest version of the protocol. This library speaks that and all earlier ones.
pub const GRIDSTONE_PROTOCOL_VERSION: u32 = 1;
/// The usual TCP port.
pub const GRIDSTONE_PORT: u16 = 7519;
/// The most bytes in a line of the protocol, with its end.
pub const GRIDSTONE_MAX_LINE: usize = 200;

const _: () = assert!(GRIDSTONE_PROTOCOL_VERSION == net::VERSION && GRIDSTONE_MAX_LINE == net::MAX_LINE);
const _: () = assert!(GRIDSTONE_PORT == net::PORT);

/// What is to be played in a match. Start from gridstone_terms_parse(), or from all zeros.
#[repr(C)]
pub struct gridstone_terms {
    /// The game and its rules. A handicap stands on the fixed points.
    pub rules: gridstone_rules,
    /// The columns of points, or of boxes.
    pub width: u8,
    /// The rows of points, or of boxes.
    pub height: u8,
    /// Zero.
    pub reserved: [u8; 14],
}

impl gridstone_terms {
    pub(crate) fn to_terms(&self) -> Answer<Terms> {
        require_zeros(&self.reserved)?;
        Ok(Terms::new(Size::new(self.width, self.height), self.rules.to_rules()?)?)
    }
}

impl From<Terms> for gridstone_terms {
    fn from(terms: Terms) -> gridstone_terms {
        let Size { width, height } = terms.board().size();
        gridstone_terms { rules: terms.rules().into(), width, height, reserved: [0; 14] }
    }
}

/// The bounds of a match and of a connection. Start from gridstone_limits_default().
/// Times are in milliseconds, and 0 lifts any bound.
#[repr(C)]
pub struct gridstone_limits {
    /// The time for a move, after which the player loses. A count that takes longer is resumed.
    pub move_time: u32,
    /// How long a player may be away before the opponent wins.
    pub grace: u32,
    /// The moves after which a game ends with no result.
    pub max_moves: u32,
    /// How long a connection may go without sending a line. Its client can ask for less.
    pub idle: u32,
    /// The lines a second that a connection may send. It can save up for four seconds.
    pub max_rate: u32,
    /// The bytes that may wait for a connection to read them. See gridstone_limits_least_queue().
    pub max_queue: u32,
    /// Zero.
    pub reserved: [u32; 10],
}

impl gridstone_limits {
    pub(crate) fn to_limits(limits: Option<&gridstone_limits>) -> Answer<Limits> {
        let mut chosen = Limits::DEFAULT;
        if let Some(limits) = limits {
            require_zeros(&limits.reserved)?;
            (chosen.move_time, chosen.grace) = (limits.move_time, limits.grace);
            (chosen.max_moves, chosen.idle) = (limits.max_moves, limits.idle);
            (chosen.max_rate, chosen.max_queue) = (limits.max_rate, limits.max_queue);
        }
        Ok(chosen)
    }
}

/// What proves a player's right to a seat.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gridstone_secret {
    /// Draw them from a source that nobody can predict.
    pub bytes: [u8; 16],
}

impl From<gridstone_secret> for Secret {
    fn from(secret: gridstone_secret) -> Secret {
        Secret::new(secret.bytes)
    }
}

impl From<Secret> for gridstone_secret {
    fn from(secret: Secret) -> gridstone_secret {
        gridstone_secret { bytes: secret.bytes() }
    }
}

export! {
    /// 5 minutes a move, 1 minute of grace, 1000 moves, 10 minutes idle, 50 lines a second, 64 KiB.
    fn gridstone_limits_default() -> gridstone_limits {
        let Limits { move_time, grace, max_moves, idle, max_rate, max_queue, .. } = Limits::DEFAULT;
        gridstone_limits { move_time, grace, max_moves, idle, max_rate, max_queue, reserved: [0; 10] }
    }

    /// The `max_queue` that holds a whole game of `max_moves`; `limits` may be NULL for the default.
    fn gridstone_limits_least_queue(limits: *const gridstone_limits, bytes: *mut u32) {
        bytes.set(gridstone_limits::to_limits(limits.optional()?)?.least_queue())
    }

    /// Reads terms such as "boxes" or "go 9 chinese komi=5.5". GRIDSTONE_BAD_TERMS if they are none.
    fn gridstone_terms_parse(text: *const c_char, terms: *mut gridstone_terms) {
        terms.set(Terms::parse(text.text()?).ok_or(GRIDSTONE_BAD_TERMS)?.into())
    }

    /// Writes terms in full, so that equal terms give equal texts. GRIDSTONE_MAX_LINE bytes always do.
    fn gridstone_terms_text(terms: *const gridstone_terms, text: *mut c_char [capacity], needed: *mut usize) {
        let terms = terms.read()?.to_terms()?;
        fill_text(text, needed, |sink| write!(sink, "{terms}"))
    }

    /// The entries of history that hold any game on these terms; `limits` may be NULL for the default.
    fn gridstone_terms_capacity(
        terms: *const gridstone_terms,
        limits: *const gridstone_limits,
        capacity: *mut usize,
    ) {
        capacity.set(terms.read()?.to_terms()?.capacity(&gridstone_limits::to_limits(limits.optional()?)?))
    }
}
