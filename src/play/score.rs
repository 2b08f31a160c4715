use core::fmt;
use core::ops::{Add, Neg, Sub};

use super::Player;
use crate::grid::{halves, number, trimmed, without_sign};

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
        let quarters = HalfPoints::quarters(text.as_ref()).filter(|quarters| quarters & 1 == 0)?;
        (quarters >> 1).try_into().ok().map(HalfPoints)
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

    /// A decimal number times 4, if that is whole. It divides nothing, which a small core cannot.
    #[inline(never)]
    pub(crate) fn quarters(text: &[u8]) -> Option<i64> {
        let (is_negative, text) = without_sign(trimmed(text));
        let (whole, fraction) = halves(text, b".,");
        let mut fraction = fraction.unwrap_or_default();
        if text.iter().any(u8::is_ascii_whitespace) {
            return None;
        }
        let whole = if whole.is_empty() && !fraction.is_empty() { 0 } else { number(whole)? };
        while let [rest @ .., b'0'] = fraction {
            fraction = rest;
        }
        let quarters = (i64::from(whole) << 2)
            + match fraction {
                [] => 0,
                b"25" => 1,
                b"5" => 2,
                b"75" => 3,
                _ => return None,
            };
        Some(if is_negative { -quarters } else { quarters })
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
