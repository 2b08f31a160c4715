//! Moves as people write them. None of it uses `core::fmt`, which is costly on a microcontroller.

use core::fmt;

use super::{Board, GameKind, Move};
use crate::grid::{Point, number};

/// Rows past this one, in either direction, are all the same row off the board.
const LAST_ROW: u32 = 200;

impl Board {
    /// Reads a move in any letter case: `D4` or `pass`, or in Boxes `h2,0` or `v2,0`.
    ///
    /// Row 1 is at the bottom, and Go has no column I. A well-formed move is read even if it is off
    /// this board, so that playing it gives the reason.
    ///
    /// ```
    /// # use gridstone::*;
    /// // Gomoku has a column I, and Go has none.
    /// assert_eq!(Gomoku::default().board().parse_move("I15"), Some(Move::place(8, 0)));
    /// assert_eq!(Go::default().board().parse_move("I15"), None);
    /// ```
    pub fn parse_move(self, text: impl AsRef<[u8]>) -> Option<Move> {
        self.parse_bytes(text.as_ref().trim_ascii())
    }

    fn parse_bytes(self, text: &[u8]) -> Option<Move> {
        let (letter, rest) = text.split_first()?;
        let letter = letter.to_ascii_uppercase();
        if self.has_lines() {
            let mut parts = rest.splitn(2, |&byte| byte == b',');
            let mut coordinate = || Some(number(parts.next()?.trim_ascii())?.min(u8::MAX.into()) as u8);
            let dot = Point::new(coordinate()?, coordinate()?);
            return match letter {
                b'H' => Some(Move::Horizontal(dot)),
                b'V' => Some(Move::Vertical(dot)),
                _ => None,
            };
        }
        if text.eq_ignore_ascii_case(b"pass") {
            return Some(Move::Pass);
        }
        let x = match (letter, self.kind) {
            (b'I', GameKind::Go) => return None,
            (b'J'..=b'Z', GameKind::Go) => letter - b'B',
            (b'A'..=b'Z', _) => letter - b'A',
            _ => return None,
        };
        Some(Move::place(x, self.size.height.wrapping_sub(number(rest)?.min(LAST_ROW) as u8)))
    }

    /// Writes a move as [`parse_move`](Self::parse_move) reads it.
    pub fn move_name(self, mv: Move) -> Name {
        let mut name = Name::default();
        match mv {
            Move::Pass => b"pass".iter().for_each(|&letter| name.push(letter)),
            Move::Place(point) => {
                name.push(self.column_letter(point.x) as u8);
                name.push_number(self.row_number(point.y));
            }
            Move::Horizontal(dot) | Move::Vertical(dot) => {
                name.push(if matches!(mv, Move::Horizontal(_)) { b'h' } else { b'v' });
                name.push_number(dot.x);
                name.push(b',');
                name.push_number(dot.y);
            }
        }
        name
    }

    /// The letter of column `x` in Go or Gomoku; `?` past Z.
    pub const fn column_letter(self, x: u8) -> char {
        let skips_i = matches!(self.kind, GameKind::Go) && x >= 8;
        match x.saturating_add(b'A' + skips_i as u8) {
            letter @ ..=b'Z' => letter as char,
            _ => '?',
        }
    }

    /// The number of row `y` in Go or Gomoku, from 1 at the bottom.
    pub const fn row_number(self, y: u8) -> u8 {
        self.size.height.wrapping_sub(y)
    }
}

/// The notation of a move: at most 8 bytes of ASCII.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Name(heapless::Vec<u8, 8, u8>);

impl Name {
    /// The name as text.
    pub fn as_str(&self) -> &str {
        core::str::from_utf8(&self.0).unwrap_or_default()
    }

    /// The name as bytes, which needs less flash than text.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    fn push(&mut self, byte: u8) {
        // The longest name, `h255,255`, fits.
        let _ = self.0.push(byte);
    }

    /// By subtraction: small cores have no divider.
    fn push_number(&mut self, number: u8) {
        let mut rest = number;
        for unit in [100, 10, 1] {
            let mut digit = b'0';
            while rest >= unit {
                (rest, digit) = (rest - unit, digit + 1);
            }
            if number >= unit || unit == 1 {
                self.push(digit);
            }
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
