use core::fmt::{self, Write};

use super::LoadError;
use crate::{CountError, GameKind, SetupError};

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The line, from 1.
    pub line: u32,
    /// The character in that line, from 1.
    pub column: u32,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Why a game could not be read. Its `Display` has the location, the word and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    problem: Problem,
    location: Option<Location>,
    word: heapless::Vec<u8, 32, u8>,
}

impl ReadError {
    /// The cause.
    pub const fn problem(&self) -> Problem {
        self.problem
    }

    /// Where it was found. A save has no lines, and so no location.
    pub const fn location(&self) -> Option<Location> {
        self.location
    }
}

/// The cause of a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// There is no game in any known format.
    NoGame,
    /// SGF's `GM` names a game other than Go or Gomoku, or the format cannot hold the game asked
    /// for.
    OtherGame,
    /// The size is not a number, or two.
    BadSize,
    /// This game has no rules of that name.
    UnknownRules(GameKind),
    /// The rules that were to override the record's are not for its game, which is this one.
    RulesOfOtherGame(GameKind),
    /// The word is no move of this game.
    NoMove(GameKind),
    /// A pass, under rules that have none.
    NoPass,
    /// A point, player, komi, option or result is malformed.
    BadValue,
    /// A text record's `setup` is not a board of the game's size.
    BadBoard,
    /// A text record has a `setup` after a move.
    LateSetup,
    /// An SGF value has no closing bracket.
    OpenValue,
    /// There is text between SGF properties.
    StrayText,
    /// The size or the setup is not possible.
    Setup(SetupError),
    /// The dead stones or the resumption are not possible.
    Count(CountError),
    /// The save was refused.
    Save(LoadError),
}

impl Problem {
    pub(super) fn at(self, location: Location, word: &[u8]) -> ReadError {
        let mut error = ReadError { location: Some(location), ..self.anywhere() };
        // As much of the word as fits.
        let _ = word.iter().try_for_each(|&byte| error.word.push(byte));
        error
    }

    pub(super) fn anywhere(self) -> ReadError {
        ReadError { problem: self, location: None, word: heapless::Vec::new() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Problem::NoGame => {
                "no game found: expected SGF, a .psq file, a save, or a line that starts with go, gomoku or boxes"
            }
            Problem::OtherGame => "not a game that can be read from this format",
            Problem::BadSize => "not a board size",
            Problem::UnknownRules(game) => {
                write!(f, "not a rule set of {game}")?;
                for (index, name) in crate::AnyRules::named(*game).filter_map(|rules| rules.name()).enumerate() {
                    write!(f, "{}{name}", if index == 0 { "; it has " } else { ", " })?;
                }
                return f.write_str(" (moves start on the next line)");
            }
            Problem::RulesOfOtherGame(game) => {
                return write!(f, "this is a record of {game}, and the rules asked for are not");
            }
            Problem::NoMove(GameKind::Go) => "not a move of Go, such as D4 or pass (there is no column I)",
            Problem::NoMove(GameKind::Gomoku) => "not a move of Gomoku, such as H8",
            Problem::NoMove(GameKind::Boxes) => "not a move of Boxes, such as h2,0 or v2,0",
            Problem::NoPass => "these rules have no pass",
            Problem::BadValue => "not a value that can stand here",
            Problem::BadBoard => "not a board of this game's size, with its rows joined by /",
            Problem::LateSetup => "a setup has to come before the first move",
            Problem::OpenValue => "the value has no closing ]; the file may be cut short",
            Problem::StrayText => "text outside a property; a ] in a value has to be written \\]",
            Problem::Setup(error) => return error.fmt(f),
            Problem::Count(error) => return error.fmt(f),
            Problem::Save(error) => return error.fmt(f),
        })
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(location) = self.location {
            write!(f, "{location}: ")?;
        }
        if !self.word.is_empty() {
            f.write_char('`')?;
            for chunk in self.word.utf8_chunks() {
                let unreadable = chunk.invalid().iter().map(|_| '?');
                for character in chunk.valid().chars().chain(unreadable) {
                    f.write_char(if character.is_control() { '?' } else { character })?;
                }
            }
            f.write_str("`: ")?;
        }
        self.problem.fmt(f)
    }
}

impl core::error::Error for ReadError {}

/// Something in a record that was read past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// SGF's `RU` names no rules that are known here, so the default applies.
    UnknownRules,
    /// SGF's `KM` is no komi, so it is 0.
    UnknownKomi,
    /// Only the main line was read.
    Variations,
    /// The file ends before the game's last `)`.
    Unclosed,
    /// SGF's `RU` asks for a tax on groups, or for none in seki, and the count does not follow that.
    Tax,
    /// SGF's `RU` asks for the button, half a point for the first pass, and the count leaves it out.
    Button,
}

impl Warning {
    pub(super) const ALL: [Warning; 6] = [
        Warning::UnknownRules,
        Warning::UnknownKomi,
        Warning::Variations,
        Warning::Unclosed,
        Warning::Tax,
        Warning::Button,
    ];

    pub(super) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Warning::UnknownRules => "the rules in RU are not known, so the default rules apply",
            Warning::UnknownKomi => "the komi in KM cannot be read, so it is 0",
            Warning::Tax => {
                "the tax in RU is not followed: seki alone is taxed, and only when territory is counted"
            }
            Warning::Button => {
                "the button in RU is not followed, so the first pass is not worth half a point"
            }
            Warning::Variations => "variations are left out",
            Warning::Unclosed => "the last ) is missing; the file may be cut short",
        })
    }
}
