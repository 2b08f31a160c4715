use core::fmt::{self, Write};
use core::num::NonZeroUsize;

use super::location::Landmark;
use super::source::Source;
use super::{LoadError, Location};
use crate::{CountError, GameKind, SetupError};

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
    /// A text record names the colour of a move, and it is the other player's turn.
    OutOfTurn,
    /// There are moves of NGF, but the lines above them are not its header.
    BadHeader,
}

/// A [`ReadError`] before its line and column have been counted.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fault<'a> {
    pub(super) problem: Problem,
    pub(super) place: Option<NonZeroUsize>,
    pub(super) word: Source<'a>,
}

impl Problem {
    /// The message quotes `word`, and says where that is.
    pub(super) fn at(self, word: Source<'_>) -> Fault<'_> {
        Fault { word, ..self.near(word) }
    }

    /// The message says where `text` starts, and quotes nothing.
    pub(super) fn near<'a>(self, text: Source<'_>) -> Fault<'a> {
        Fault { place: NonZeroUsize::new(text.place()), ..self.anywhere() }
    }

    pub(super) fn anywhere<'a>(self) -> Fault<'a> {
        Fault { problem: self, place: None, word: Source::EMPTY }
    }
}

impl Fault<'_> {
    /// The error has a location if there is a `landmark` to count from.
    #[inline(never)]
    pub(super) fn explain(&self, landmark: Option<&Landmark<'_>>) -> ReadError {
        let location = landmark.zip(self.place).map(|(landmark, place)| landmark.locate(place.get()));
        let mut error = ReadError { problem: self.problem, location, word: heapless::Vec::new() };
        // As much of the word as fits.
        let _ = self.word.word().iter().try_for_each(|&byte| error.word.push(byte));
        error
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Problem::NoGame => {
                "no game found: expected SGF, GIB, NGF, UGF, psq, a save, or a line that starts with go, gomoku or boxes"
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
            Problem::OutOfTurn => "it is the other player's turn; only SGF holds a move out of turn",
            Problem::BadHeader => "the lines above the moves are not the header of an NGF file",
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
