//! Time controls, and the time that a player has left.

use core::fmt::Write;

use gridstone::clock::{LONGEST, TimeControl, TimeLeft};

use crate::buffer::fill_text;
use crate::prelude::*;

/// The most milliseconds that a player can have until their flag falls: 40 days.
pub const GRIDSTONE_LONGEST_TIME: u32 = 3456000000;

const _: () = assert!(GRIDSTONE_LONGEST_TIME == LONGEST);

/// One of GRIDSTONE_TIME_*.
pub type gridstone_time_kind = u8;
/// `time` is for the whole game.
pub const GRIDSTONE_TIME_ABSOLUTE: gridstone_time_kind = 0;
/// `time` is for each move, and what a move leaves is not kept.
pub const GRIDSTONE_TIME_PER_MOVE: gridstone_time_kind = 1;
/// Each move adds `period` once it is made, up to `cap`.
pub const GRIDSTONE_TIME_FISCHER: gridstone_time_kind = 2;
/// After `time` come `count` periods. Each move has one, which is lost only if it runs out.
pub const GRIDSTONE_TIME_BYO_YOMI: gridstone_time_kind = 3;
/// After `time`, `count` stones must be played in each period.
pub const GRIDSTONE_TIME_CANADIAN: gridstone_time_kind = 4;
/// A record's main time, with an overtime that is only text to us. No clock runs it.
pub const GRIDSTONE_TIME_UNKNOWN: gridstone_time_kind = 5;

/// How much time each player has, in milliseconds. Start from all zeros. A kind ignores the fields that it does not name.
#[repr(C)]
#[derive(Default)]
pub struct gridstone_time_control {
    /// How time is given.
    pub kind: gridstone_time_kind,
    /// Zero.
    pub padding: u8,
    /// The periods of byo-yomi, or the stones of a Canadian period.
    pub count: u16,
    /// The main time, or that of one move.
    pub time: u32,
    /// The length of a period, or Fischer's increment.
    pub period: u32,
    /// No increment raises the time above this. 0 is no cap.
    pub cap: u32,
    /// Zero.
    pub reserved: [u32; 4],
}

impl gridstone_time_control {
    #[inline(always)]
    pub(crate) fn to_control(&self) -> Answer<TimeControl> {
        let gridstone_time_control { kind, padding, count, time: main, period, cap, ref reserved } = *self;
        require(
            reserved.iter().fold(padding.into(), |bits: u32, word| bits | word) == 0,
            GRIDSTONE_RESERVED_NOT_ZERO,
        )?;
        Ok(match kind {
            GRIDSTONE_TIME_ABSOLUTE => TimeControl::Absolute { main },
            GRIDSTONE_TIME_PER_MOVE => TimeControl::PerMove { time: main },
            GRIDSTONE_TIME_FISCHER => {
                TimeControl::Fischer { main, increment: period, cap: (cap > 0).then_some(cap) }
            }
            GRIDSTONE_TIME_BYO_YOMI => TimeControl::ByoYomi { main, period, periods: count },
            GRIDSTONE_TIME_CANADIAN => TimeControl::Canadian { main, period, stones: count },
            GRIDSTONE_TIME_UNKNOWN => TimeControl::Unknown { main },
            _ => Err(GRIDSTONE_OUT_OF_RANGE)?,
        })
    }
}

impl From<TimeControl> for gridstone_time_control {
    fn from(control: TimeControl) -> gridstone_time_control {
        let TimeLeft { millis: period, count, .. } = control.overtime();
        let (kind, time, period, cap) = match control {
            TimeControl::Absolute { main } => (GRIDSTONE_TIME_ABSOLUTE, main, 0, None),
            TimeControl::PerMove { time } => (GRIDSTONE_TIME_PER_MOVE, time, 0, None),
            TimeControl::Fischer { main, increment, cap } => (GRIDSTONE_TIME_FISCHER, main, increment, cap),
            TimeControl::ByoYomi { main, .. } => (GRIDSTONE_TIME_BYO_YOMI, main, period, None),
            TimeControl::Canadian { main, .. } => (GRIDSTONE_TIME_CANADIAN, main, period, None),
            TimeControl::Unknown { main } => (GRIDSTONE_TIME_UNKNOWN, main, 0, None),
            _ => (GRIDSTONE_TIME_UNKNOWN, 0, 0, None),
        };
        gridstone_time_control { kind, count, time, period, cap: cap.unwrap_or(0), ..Default::default() }
    }
}

/// What one player's display shows. SGF and GTP state a time in the same two numbers.
#[repr(C)]
#[derive(Default)]
pub struct gridstone_time_left {
    /// What is left of the main time, or in overtime of this period.
    pub millis: u32,
    /// Zero in the main time. In overtime, the periods left with this one, or the stones still to play.
    pub count: u16,
    /// Zero.
    pub reserved: u16,
}

impl gridstone_time_left {
    pub(crate) fn to_left(&self) -> Answer<TimeLeft> {
        require_zeros(&[self.reserved]).map(|()| TimeLeft::new(self.millis, self.count))
    }
}

impl From<TimeLeft> for gridstone_time_left {
    fn from(left: TimeLeft) -> gridstone_time_left {
        gridstone_time_left { millis: left.millis, count: left.count, reserved: 0 }
    }
}

export! {
    /// Reads a control such as "10m", "30s/move", "5m + 10s", "10m + 5x30s" or "10m + 25/5m".
    ///
    /// Those are absolute, a time for each move, Fischer, byo-yomi and Canadian. A time with no
    /// unit is in seconds. GRIDSTONE_BAD_TEXT if it is none.
    fn gridstone_time_control_parse(text: *const c_char, control: *mut gridstone_time_control) {
        control.set(TimeControl::parse(text.text()?).ok_or(GRIDSTONE_BAD_TEXT)?.into())
    }

    /// Writes the control as gridstone_time_control_parse() reads it. 64 bytes always do.
    fn gridstone_time_control_text(control: *const gridstone_time_control, text: *mut c_char [capacity], needed: *mut usize) {
        let control = control.read()?.to_control()?;
        fill_text(text, needed, |sink| write!(sink, "{control}"))
    }

    /// Writes "1:02:03", or in overtime "0:27 (3)". It rounds up, so "0:00" is a fallen flag. 24 bytes always do.
    fn gridstone_time_left_text(left: *const gridstone_time_left, text: *mut c_char [capacity], needed: *mut usize) {
        let left = left.read()?.to_left()?;
        fill_text(text, needed, |sink| write!(sink, "{left}"))
    }
}
