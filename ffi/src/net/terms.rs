//! What a match is made from: its terms, its limits and its secrets.

use core::fmt::Write;

use gridstone::Size;
use gridstone::net::{self, Limits, Name, Secret, Terms};
use gridstone::opening::OpeningRule;

use crate::buffer::fill_text;
use crate::prelude::*;
use crate::rules::gridstone_rules;
use crate::strings::padded;
use crate::time_control::gridstone_time_control;

/// The version of the protocol that a client and a connection speak unless they are given another.
pub const GRIDSTONE_PROTOCOL_VERSION: u32 = 1;
/// The latest version. Ask for one by its number, so that a later library tells you nothing that you cannot follow.
pub const GRIDSTONE_LATEST_PROTOCOL_VERSION: u32 = 2;
/// The usual TCP port.
pub const GRIDSTONE_PORT: u16 = 7519;
/// The most bytes in a line of the protocol, with its end.
pub const GRIDSTONE_MAX_LINE: usize = 200;

const _: () = assert!(GRIDSTONE_PROTOCOL_VERSION == net::VERSION && GRIDSTONE_MAX_LINE == net::MAX_LINE);
const _: () =
    assert!(GRIDSTONE_PORT == net::PORT && GRIDSTONE_LATEST_PROTOCOL_VERSION == net::LATEST_VERSION);

/// What is to be played in a match. Start from gridstone_terms_parse(), or from all zeros.
#[repr(C)]
pub struct gridstone_terms {
    /// The game and its rules. A handicap stands on the fixed points.
    pub rules: gridstone_rules,
    /// The columns of points, or of boxes.
    pub width: u8,
    /// The rows of points, or of boxes.
    pub height: u8,
    /// Version 2: 1 more than the opening rule of Gomoku, or 0 for none.
    pub opening: u8,
    /// Version 2: the time control. Use gridstone_terms_set_clock() and gridstone_terms_get_clock().
    pub clock: [u8; 13],
}

/// The bytes of `clock` are 1 more than the kind, the time, the period, and the cap or else the count.
/// A gridstone_time_control is larger than what the released struct had in reserve.
impl gridstone_terms {
    #[inline(never)]
    pub(crate) fn to_terms(&self) -> Answer<Terms> {
        let mut terms = Terms::new(Size::new(self.width, self.height), self.rules.to_rules()?)?;
        if let Some(rule) = self.opening.checked_sub(1) {
            terms = terms.with_opening(choose(OpeningRule::ALL, rule)?)?;
        }
        let [kind, numbers @ ..] = &self.clock;
        let (Some(kind), &[time, period, limit]) = (kind.checked_sub(1), numbers.as_chunks().0) else {
            return require_zeros(numbers).map(|()| terms);
        };
        let (time, period, cap) =
            (u32::from_le_bytes(time), u32::from_le_bytes(period), u32::from_le_bytes(limit));
        let control =
            gridstone_time_control { kind, count: cap as u16, time, period, cap, ..Default::default() };
        Ok(terms.with_clock(control.to_control()?)?)
    }
}

impl From<Terms> for gridstone_terms {
    #[inline(never)]
    fn from(terms: Terms) -> gridstone_terms {
        let (Size { width, height }, mut clock) = (terms.board().size(), [0; 13]);
        if let Some(control) = terms.clock().map(gridstone_time_control::from) {
            let [kind, numbers @ ..] = &mut clock;
            let limit = control.cap | u32::from(control.count);
            *kind = control.kind.wrapping_add(1);
            for (bytes, number) in
                numbers.as_chunks_mut().0.iter_mut().zip([control.time, control.period, limit])
            {
                *bytes = number.to_le_bytes();
            }
        }
        let opening = terms.opening().map_or(0, |rule| rule as u8 + 1);
        gridstone_terms { rules: terms.rules().into(), width, height, opening, clock }
    }
}

/// What a player is called.
#[repr(C)]
pub struct gridstone_player_name {
    /// Up to 48 bytes of UTF-8 with no control character, and then zeros. Empty if they have not said.
    pub text: [c_char; 52],
}

impl gridstone_player_name {
    pub(crate) fn of(name: Option<&Name>) -> gridstone_player_name {
        gridstone_player_name { text: padded(name.map_or("", Name::as_str)) }
    }

    pub(crate) fn to_name(&self) -> Answer<Name> {
        let bytes = self.text.map(|byte| byte as u8);
        Ok(bytes.split(|&byte| byte == 0).next().and_then(Name::new).ok_or(GRIDSTONE_BAD_PLAYER_NAME)?)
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

    /// Reads terms such as "boxes" or "go 9 chinese komi=5.5 clock=10m+5x30s". GRIDSTONE_BAD_TERMS if they are none.
    fn gridstone_terms_parse(text: *const c_char, terms: *mut gridstone_terms) {
        terms.set(Terms::parse(text.text()?).ok_or(GRIDSTONE_BAD_TERMS)?.into())
    }

    /// Gives the terms a clock, which needs version 2 of the protocol.
    fn gridstone_terms_set_clock(terms: *mut gridstone_terms, control: *const gridstone_time_control) {
        let terms = terms.edit()?;
        *terms = terms.to_terms()?.with_clock(control.read()?.to_control()?)?.into();
        Ok(())
    }

    /// Their time control. GRIDSTONE_NO_MORE if they have none.
    fn gridstone_terms_get_clock(terms: *const gridstone_terms, control: *mut gridstone_time_control) {
        control.set(terms.read()?.to_terms()?.clock().ok_or(GRIDSTONE_NO_MORE)?.into())
    }

    /// The first version of the protocol that has them. A clock, an opening and Ing rules need version 2.
    fn gridstone_terms_version(terms: *const gridstone_terms, version: *mut u32) {
        version.set(terms.read()?.to_terms()?.version())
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
