use core::fmt;
use core::ops::{Add, Neg, Sub};

use super::Player;
use crate::grid::number;

/// Komi, a score or a lead, in half points, so that no floating point is needed. Sums saturate.
///
/// ```
/// # use gridstone::HalfPoints;
/// assert_eq!(HalfPoints::parse("6.5"), Some(HalfPoints(13)));
/// assert_eq!(HalfPoints(-13).to_string(), "-6.5");
/// assert_eq!(HalfPoints::whole(7).to_string(), "7");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HalfPoints(pub i32);

impl HalfPoints {
    /// A whole number of points.
    pub const fn whole(points: i32) -> HalfPoints {
        HalfPoints(points.saturating_mul(2))
    }

    /// Reads a decimal number such as `7`, `-0.5` or `6,50`, if it is a multiple of a half.
    pub fn parse(text: impl AsRef<[u8]>) -> Option<HalfPoints> {
        let hundredths = HalfPoints::hundredths(text.as_ref())?;
        (hundredths % 50 == 0).then_some(HalfPoints((hundredths / 50).try_into().ok()?))
    }

    /// Who is ahead, if this is Black's lead.
    pub const fn leader(self) -> Option<Player> {
        match self.0 {
            0 => None,
            1.. => Some(Player::Black),
            _ => Some(Player::White),
        }
    }

    /// The lead without its sign.
    pub const fn abs(self) -> HalfPoints {
        HalfPoints(self.0.saturating_abs())
    }

    /// A decimal number times 100, if that is whole.
    pub(crate) fn hundredths(text: &[u8]) -> Option<i64> {
        let (sign, text) = match text.trim_ascii() {
            [b'-', rest @ ..] => (-1, rest),
            [b'+', rest @ ..] | rest => (1, rest),
        };
        let mut parts = text.splitn(2, |byte| b".,".contains(byte));
        let (whole, fraction) = (parts.next()?, parts.next().unwrap_or(b""));
        let whole = if whole.is_empty() && !fraction.is_empty() { 0 } else { number(whole)? };
        let cents = match fraction {
            [] => 0,
            [tenths] => number(&[*tenths, b'0'])?,
            [a, b, rest @ ..] if rest.iter().all(|&digit| digit == b'0') => number(&[*a, *b])?,
            _ => return None,
        };
        Some(sign * (i64::from(whole) * 100 + i64::from(cents)))
    }
}

impl Add for HalfPoints {
    type Output = HalfPoints;

    fn add(self, other: HalfPoints) -> HalfPoints {
        HalfPoints(self.0.saturating_add(other.0))
    }
}

impl Sub for HalfPoints {
    type Output = HalfPoints;

    fn sub(self, other: HalfPoints) -> HalfPoints {
        HalfPoints(self.0.saturating_sub(other.0))
    }
}

impl Neg for HalfPoints {
    type Output = HalfPoints;

    fn neg(self) -> HalfPoints {
        HalfPoints(self.0.saturating_neg())
    }
}

impl fmt::Display for HalfPoints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let half = if self.0 % 2 == 0 { "" } else { ".5" };
        write!(f, "{sign}{}{half}", self.0.unsigned_abs() / 2)
    }
}
