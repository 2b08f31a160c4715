//! Time controls as people type them, and as SGF's `TM` and `OT` hold them.

use core::fmt;

use super::TimeControl;
use crate::grid::{halves, number};
use crate::play::{Out, is_any};

/// The names of each unit, and its seconds.
const UNITS: [(&str, u32); 4] = [
    ("d|day|days", 86_400),
    ("h|hr|hrs|hour|hours", 3600),
    ("m|min|mins|minute|minutes", 60),
    ("s|sec|secs|second|seconds", 1),
];

#[derive(Clone, Copy)]
enum System {
    None,
    PerMove,
    Fischer,
    ByoYomi,
    Canadian,
}

const SYSTEMS: [(&str, System); 5] = [
    ("none|absolute", System::None),
    ("simple", System::PerMove),
    ("fischer", System::Fischer),
    ("byo-yomi|japanese", System::ByoYomi),
    ("canadian|canada", System::Canadian),
];

impl TimeControl {
    /// Reads a main time, an overtime, or both with `+` between them. A time is in seconds unless it has
    /// a unit, as `1h30m` has.
    ///
    /// | Text | Control |
    /// |---|---|
    /// | `10m` | Absolute |
    /// | `30s/move`, `30 simple` | A time for each move |
    /// | `5m + 10s`, `300 + 10 fischer cap 600` | Fischer |
    /// | `10m + 5x30s`, `5x30 byo-yomi` | Byo-yomi |
    /// | `10m + 25/5m`, `25/300 Canadian` | Canadian |
    pub fn parse(text: impl AsRef<[u8]>) -> Option<TimeControl> {
        match halves(text.as_ref(), b"+") {
            (main, Some(overtime)) => {
                let main = duration(main)?;
                let fischer = || Text(overtime).whole(|text| text.overtime(main, Some(System::Fischer)));
                TimeControl::with_overtime(main, overtime).or_else(fischer)
            }
            (text, None) => duration(text)
                .map(|main| TimeControl::Absolute { main })
                .or_else(|| TimeControl::with_overtime(0, text)),
        }
    }

    /// The control with this `main` time and the `overtime` of SGF's `OT`, if that is understood.
    pub(crate) fn with_overtime(main: u32, overtime: &[u8]) -> Option<TimeControl> {
        Text(overtime).whole(|text| text.overtime(main, None))
    }

    /// The time of SGF's `TM`.
    pub(crate) const fn time_before_overtime(&self) -> u32 {
        if matches!(self, TimeControl::PerMove { .. }) { 0 } else { self.main() }
    }

    /// Writes the overtime as KGS and OGS spell it in `OT`, between `before` and `after`. With none, it writes nothing.
    pub(crate) fn write_overtime(&self, before: &str, after: &str, out: &mut Out<'_>) -> fmt::Result {
        let (count, time, name) = match *self {
            TimeControl::Absolute { .. } | TimeControl::Unknown { .. } => return Ok(()),
            TimeControl::PerMove { time } => ("", time, " simple"),
            // A constant of 8 bytes would join a section that other programs link too.
            TimeControl::Fischer { increment, .. } => ("", increment, " fischer ".trim_ascii_end()),
            TimeControl::ByoYomi { period, .. } => ("#x", period, " byo-yomi"),
            TimeControl::Canadian { period, .. } => ("#/", period, " Canadian"),
        };
        out.text(before)?;
        out.filled(count, &[self.overtime().count.into()])?;
        write_seconds(time, out)?;
        out.text(name)?;
        if let TimeControl::Fischer { cap: Some(cap), .. } = *self {
            out.text(" cap ")?;
            write_seconds(cap, out)?;
        }
        out.text(after)
    }
}

/// The form that [`parse`](TimeControl::parse) reads back, unless the control is `Unknown`.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Out::display(f, |out| match self {
            TimeControl::PerMove { .. } => self.write_overtime("", "", out),
            _ => {
                write_seconds(self.main(), out)?;
                out.text(if matches!(self, TimeControl::Unknown { .. }) { " + unknown" } else { "" })?;
                self.write_overtime(" + ", "", out)
            }
        })
    }
}

/// The milliseconds of `90`, `1.5h`, `1h 30m` or `8 hours each`.
pub(crate) fn duration(text: &[u8]) -> Option<u32> {
    Text(text).whole(|text| text.duration().inspect(|_| _ = text.word("each|apiece")))
}

/// Writes `millis` in seconds, with the decimals that it takes.
pub(crate) fn write_seconds(millis: u32, out: &mut Out<'_>) -> fmt::Result {
    let digits = [millis / 1000, millis / 100 % 10, millis / 10 % 10, millis % 10];
    let last = digits.iter().rposition(|&digit| digit != 0).unwrap_or(0);
    out.filled(if last == 0 { "#" } else { "#.###".get(..last + 2).unwrap_or_default() }, &digits)
}

/// What is still to be read. A method that finds nothing takes nothing.
#[derive(Clone, Copy)]
struct Text<'a>(&'a [u8]);

impl<'a> Text<'a> {
    /// What `read` finds, if that is all there is.
    fn whole<T>(mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        read(&mut self).filter(|_| self.0.trim_ascii_start().is_empty())
    }

    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut rest = *self;
        read(&mut rest).inspect(|_| *self = rest)
    }

    /// The bytes that `belongs` accepts, after any space.
    fn run(&mut self, belongs: fn(&u8) -> bool) -> &'a [u8] {
        let text = self.0.trim_ascii_start();
        let len = text.iter().take_while(|byte| belongs(byte)).count();
        let (run, rest) = text.split_at_checked(len).unwrap_or_default();
        self.0 = rest;
        run
    }

    fn sign(&mut self, sign: &str) -> Option<()> {
        self.0 = self.0.trim_ascii_start().strip_prefix(sign.as_bytes())?;
        Some(())
    }

    /// Takes one of `names`, which are parted by `|`.
    fn word(&mut self, names: &str) -> Option<()> {
        self.attempt(|text| {
            is_any(text.run(|&byte| byte.is_ascii_alphabetic() || byte == b'-'), names).then_some(())
        })
    }

    fn one_of<T: Copy>(&mut self, table: &[(&str, T)]) -> Option<T> {
        table.iter().find_map(|&(names, value)| self.word(names).map(|()| value))
    }

    /// Its name, which may be "Canadian byo-yomi".
    fn system(&mut self) -> Option<System> {
        let system = self.one_of(&SYSTEMS)?;
        if matches!(system, System::ByoYomi | System::Canadian) {
            self.word("byoyomi");
        }
        Some(system)
    }

    fn count(&mut self) -> Option<u16> {
        number(self.run(u8::is_ascii_digit))?.try_into().ok()
    }

    /// A number with decimals, times 1000.
    fn thousandths(&mut self) -> Option<u32> {
        let (whole, decimals) =
            halves(self.run(|&byte| byte.is_ascii_digit() || b".,".contains(&byte)), b".,");
        let mut fraction = *b"000";
        fraction.iter_mut().zip(decimals.unwrap_or_default()).for_each(|(slot, &digit)| *slot = digit);
        number(whole)?.checked_mul(1000)?.checked_add(number(&fraction)?)
    }

    fn duration(&mut self) -> Option<u32> {
        let in_unit = |text: &mut Self| text.thousandths()?.checked_mul(text.one_of(&UNITS)?);
        let Some(mut sum) = self.attempt(in_unit) else { return self.attempt(Self::thousandths) };
        while let Some(part) = self.attempt(in_unit) {
            sum = sum.checked_add(part)?;
        }
        Some(sum)
    }

    /// The name of the system may stand first or last. Where the numbers show it, none is needed.
    fn overtime(&mut self, main: u32, assumed: Option<System>) -> Option<TimeControl> {
        let named = self.system().inspect(|_| _ = self.sign(":"));
        let periods =
            self.attempt(|text| text.count().filter(|_| text.word("x").or_else(|| text.sign("*")).is_some()));
        let stones = self.attempt(|text| {
            let stones = text.count();
            text.word("move|moves|stones");
            text.sign("/").and(stones).filter(|_| text.word("move").is_none())
        });
        let time = self.duration();
        let per_move =
            self.attempt(|text| text.sign("/").or_else(|| text.word("per|a")).and(text.word("move")));
        let named = named.or_else(|| self.system()).or(assumed);
        Some(match (named, periods, stones, time, per_move) {
            (Some(System::None), None, None, None | Some(0), None) => TimeControl::Absolute { main },
            (None | Some(System::ByoYomi), Some(periods), None, Some(period), None) => {
                TimeControl::ByoYomi { main, period, periods }
            }
            (Some(System::ByoYomi), None, None, Some(period), _) => {
                TimeControl::ByoYomi { main, period, periods: 1 }
            }
            (None | Some(System::Canadian), None, Some(stones), Some(period), None) => {
                TimeControl::Canadian { main, period, stones }
            }
            // After a main time, "30s/move" could be an increment or a period.
            (Some(System::PerMove), None, None, Some(time), _) | (None, None, None, Some(time), Some(()))
                if main == 0 =>
            {
                TimeControl::PerMove { time }
            }
            (Some(System::Fischer), None, None, Some(increment), None) => {
                let cap = self.attempt(|text| {
                    text.word("cap|max").and_then(|()| text.duration()).filter(|&cap| cap > 0)
                });
                TimeControl::Fischer { main, increment, cap }
            }
            _ => return None,
        })
    }
}
