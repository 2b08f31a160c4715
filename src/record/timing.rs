//! The clock in SGF: `TM` and `OT` for the control, and `BL`, `WL`, `OB` and `OW` after a move.

use core::fmt::{self, Write};

use super::sgf::{write_characters, write_with};
use super::{Note, Property, Record, Value, WriteError};
use crate::clock::{TimeControl, TimeLeft, duration, write_seconds};
use crate::grid::apart;
use crate::grid::number;
use crate::play::Out;
use crate::{Game, Player, Position};

/// The main time and the overtime, and in place of that Fox's periods and their length.
const CONTROL_NAMES: [&str; 4] = ["TM", "OT", "TC", "TT"];
/// The properties of each player: the time left, and the periods or stones left.
const NAMES: [[&str; 2]; 2] = [["BL", "OB"], ["WL", "OW"]];

/// The time that a player had left at one moment of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimeNote {
    /// How many moves had been made.
    pub after_move: u32,
    /// Whose time it is.
    pub player: Player,
    /// What their display showed.
    pub left: TimeLeft,
}

impl TimeNote {
    /// What `player` had `left` after so many moves.
    pub const fn new(after_move: u32, player: Player, left: TimeLeft) -> TimeNote {
        TimeNote { after_move, player, left }
    }
}

impl<'a> Record<'a> {
    /// The control of SGF's `TM` and `OT`. `None` if the record states no limit, or a `TM` that is no time.
    ///
    /// An `OT` that is not understood gives [`TimeControl::Unknown`]. Its text is among the
    /// [`properties`](Self::properties).
    ///
    /// ```
    /// # use gridstone::{clock::TimeControl, record};
    /// let record = record::identify(b"(;TM[1h]OT[25/600 Canadian];B[dd]BL[3591.5])")?;
    /// let control = TimeControl::Canadian { main: 3_600_000, period: 600_000, stones: 25 };
    /// assert_eq!(record.time_control(), Some(control));
    /// assert_eq!(record.times().last().unwrap().left.millis, 3_591_500);
    /// # Ok::<(), record::ReadError>(())
    /// ```
    pub fn time_control(&self) -> Option<TimeControl> {
        let mut values = [None; CONTROL_NAMES.len()];
        for property in self.properties() {
            if let Some(value) = slot(&CONTROL_NAMES, &mut values, &property) {
                value.get_or_insert(property.raw());
            }
        }
        apart(|| control_of(&values))
    }
}

fn control_of(values: &[Option<Value<'_>>; 4]) -> Option<TimeControl> {
    let [main, overtime, periods, period] = values.map(|value| value.map(Value::word).unwrap_or_default());
    let main = if main.is_empty() { 0 } else { duration(&main)? };
    let control = if overtime.is_empty() {
        let (periods, period) = (number(&periods), duration(&period));
        TimeControl::ByoYomi {
            main,
            period: period.unwrap_or(0),
            periods: periods.unwrap_or(0).try_into().ok()?,
        }
    } else {
        TimeControl::with_overtime(main, &overtime).unwrap_or(TimeControl::Unknown { main })
    };
    let control = match control {
        TimeControl::ByoYomi { periods: 0, .. } | TimeControl::Canadian { stones: 0, .. } => {
            TimeControl::Absolute { main }
        }
        TimeControl::ByoYomi { period: 0, .. } | TimeControl::Canadian { period: 0, .. } => {
            TimeControl::Absolute { main }
        }
        control => control,
    };
    (control != TimeControl::Absolute { main: 0 }).then_some(control)
}

impl<'a> Record<'a> {
    /// The times of SGF's `BL` and `WL` along the main line, with the counts of `OB` and `OW`.
    /// A time below zero is zero, and a value that is no number is left out.
    pub fn times(&self) -> impl Iterator<Item = TimeNote> + use<'a> {
        let mut properties = self.properties();
        let mut waiting = properties.next();
        let mut notes = [None; 2];
        core::iter::from_fn(move || {
            while notes == [None; 2] {
                let after_move = waiting.as_ref()?.after_move();
                let mut found = [[None; 2]; 2];
                while let Some(property) = waiting.take_if(|next| next.after_move() == after_move) {
                    if let Some(slot) = slot(NAMES.as_flattened(), found.as_flattened_mut(), &property) {
                        *slot = property
                            .raw()
                            .thousandths()
                            .map(|number| number.clamp(0, u32::MAX.into()) as u32);
                    }
                    waiting = properties.next();
                }
                notes = Player::BOTH.map(|player| {
                    let [millis, count] = found[player.index()];
                    let count = (count.unwrap_or(0) / 1000).try_into().unwrap_or(u16::MAX);
                    Some(TimeNote::new(after_move, player, TimeLeft::new(millis?, count)))
                });
            }
            notes.iter_mut().find_map(Option::take)
        })
    }
}

/// The one of `slots` that stands where `names` has the name of `property`.
fn slot<'s, T>(names: &[&str], slots: &'s mut [T], property: &Property<'_>) -> Option<&'s mut T> {
    slots.get_mut(names.iter().position(|&name| name == property.name())?)
}

/// What [`write_timed_sgf`] says of the time control. Start from the default, which says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timing<'a> {
    /// The control, for `TM` and `OT`.
    pub control: Option<TimeControl>,
    /// Text for `OT`, in place of the control's own words unless it is empty. It may hold any character.
    pub overtime: &'a str,
}

/// [`write_sgf`](super::write_sgf) with the clock. The `times` must be in the order of their moves, and those
/// after the last played move are left out.
///
/// ```
/// use gridstone::clock::{TimeControl, TimeLeft};
/// use gridstone::record::{TimeNote, Timing, write_timed_sgf};
/// use gridstone::{FixedGame, Go, Move, Player};
///
/// let mut game = FixedGame::<Go, 8>::default();
/// game.play(Move::place(3, 3))?;
/// let times = [TimeNote::new(1, Player::Black, TimeLeft::new(30_000, 4))];
/// let (mut timing, mut sgf) = (Timing::default(), String::new());
/// timing.control = TimeControl::parse("5x30");
/// write_timed_sgf(&game, [], &timing, times, &mut sgf)?;
/// assert!(sgf.ends_with("TM[0]OT[5x30 byo-yomi]\n;B[dd]BL[30]OB[4])\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_timed_sgf<'a>(
    game: &Game<impl Position>,
    notes: impl IntoIterator<Item = Note<'a>, IntoIter: Clone>,
    timing: &Timing<'_>,
    times: impl IntoIterator<Item = TimeNote, IntoIter: Clone>,
    out: &mut impl Write,
) -> Result<(), WriteError> {
    let mut times = times.into_iter();
    if !times.clone().is_sorted_by_key(|time| time.after_move) {
        return Err(WriteError::CommentOrder);
    }
    let mut waiting = times.next();
    let write_clock = |moves: u32, out: &mut Out<'_>| {
        if moves == 0 {
            timing.write_control(out)?;
        }
        // A node may have a property only once, so a player's later time replaces an earlier one.
        let mut latest = [None; 2];
        while let Some(time) = waiting.filter(|time| time.after_move == moves) {
            (latest[time.player.index()], waiting) = (Some(time.left), times.next());
        }
        NAMES
            .into_iter()
            .zip(latest)
            .try_for_each(|(names, left)| left.map_or(Ok(()), |left| write_left(names, left, out)))
    };
    write_with(game, notes.into_iter(), write_clock, out)
}

fn write_left([time_name, count_name]: [&str; 2], left: TimeLeft, out: &mut Out<'_>) -> fmt::Result {
    out.all(&[time_name, "["])?;
    write_seconds(left.millis, out)?;
    out.all(&["]", if left.count > 0 { count_name } else { "" }])?;
    out.filled(if left.count > 0 { "[#]" } else { "" }, &[left.count.into()])
}

impl Timing<'_> {
    fn write_control(&self, out: &mut Out<'_>) -> fmt::Result {
        if let Some(control) = self.control {
            out.text("TM[")?;
            write_seconds(control.time_before_overtime(), out)?;
            out.text("]")?;
        }
        if self.overtime.is_empty() {
            return self.control.map_or(Ok(()), |control| control.write_overtime("OT[", "]", out));
        }
        out.text("OT[")?;
        write_characters(self.overtime, false, out)?;
        out.text("]")
    }
}
