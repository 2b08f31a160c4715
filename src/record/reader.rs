//! Telling the formats apart, and going through the games of a file.

use super::replay::{Instruction, Replay};
use super::source::Source;
use super::{
    Format, LoadError, Overrides, Problem, Property, ReadError, ReplayError, Warning, psq, save, sgf, text,
};
use crate::{AnyPosition, Game, PointSet, Position, Standing};

/// The games in a file of any [`Format`], which is told by its content.
///
/// A game that cannot be read gives an error, and the next one follows. A file with no game gives
/// one error.
///
/// ```
/// # use gridstone::*;
/// let collection = b"(;SZ[9];B[ee];W[cc]) (;SZ[13];B[gg])";
/// let mut lengths = Vec::new();
/// for game in record::read(collection) {
///     lengths.push(game?.moves());
/// }
/// assert_eq!(lengths, [2, 1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(bytes: &[u8]) -> Reader<'_> {
    Reader { bytes, rest: Source::new(bytes), overrides: Overrides::default(), so_far: ReadSoFar::Start }
}

/// What the first game of a record or a save is, without loading it.
///
/// ```
/// # use gridstone::{GameKind, Position, record};
/// let record = record::identify(b"gomoku 15 renju\nH8 H9 I8")?;
/// assert_eq!(record.start_position().board().kind(), GameKind::Gomoku);
/// assert_eq!((record.moves(), record.capacity()), (3, 3));
/// # Ok::<(), record::ReadError>(())
/// ```
pub fn identify(bytes: &[u8]) -> Result<Record<'_>, ReadError> {
    read(bytes).next().unwrap_or(Err(Problem::NoGame.anywhere()))
}

/// The iterator that [`read`] returns.
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    bytes: &'a [u8],
    rest: Source<'a>,
    overrides: Overrides,
    so_far: ReadSoFar,
}

#[derive(Clone, Copy, Debug)]
enum ReadSoFar {
    Start,
    Reading(Format),
    Done,
}

impl Reader<'_> {
    /// Reads the games that follow with these overrides.
    #[must_use]
    pub fn with(self, overrides: Overrides) -> Self {
        Reader { overrides, ..self }
    }

    fn detect(&self) -> Result<Format, ReadError> {
        if save::is_save(self.bytes) {
            return Ok(Format::Save);
        }
        if psq::is_psq(self.rest) {
            return Ok(Format::Psq);
        }
        // The text before an SGF game may start like a text record, whose comments may quote SGF.
        let opening = text::check_opening(self.rest, &self.overrides);
        if sgf::find_game(&mut { self.rest }, opening.is_ok()) {
            Ok(Format::Sgf)
        } else {
            opening.map(|()| Format::Text)
        }
    }
}

impl<'a> Iterator for Reader<'a> {
    type Item = Result<Record<'a>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let format = match core::mem::replace(&mut self.so_far, ReadSoFar::Done) {
            ReadSoFar::Start => match self.detect() {
                Ok(format) => format,
                Err(error) => return Some(Err(error)),
            },
            ReadSoFar::Reading(format) => format,
            ReadSoFar::Done => return None,
        };
        let source = match format {
            Format::Sgf => sgf::next_game(&mut self.rest)?,
            Format::Text => text::next_game(&mut self.rest)?,
            Format::Psq | Format::Save => self.rest,
        };
        if matches!(format, Format::Sgf | Format::Text) {
            self.so_far = ReadSoFar::Reading(format);
        }
        Some(Record::survey(Origin { format, bytes: self.bytes, source, overrides: self.overrides }))
    }
}

/// Where a game is written.
#[derive(Clone, Copy, Debug)]
struct Origin<'a> {
    format: Format,
    bytes: &'a [u8],
    source: Source<'a>,
    overrides: Overrides,
}

impl Origin<'_> {
    /// Has the reader of the game's format feed it to `replay`.
    fn drive(&self, replay: &mut Replay<'_>) -> Result<(), ReadError> {
        match self.format {
            Format::Sgf => sgf::read_game(self.source, &self.overrides, replay),
            Format::Psq => psq::read_game(self.source, &self.overrides, replay),
            Format::Text => text::read_game(self.source, &self.overrides, replay),
            Format::Save => save::read_game(self.bytes, &self.overrides, replay).map_err(Problem::anywhere),
        }
    }
}

/// One game of a file, which is known to be readable. Its moves may still be illegal.
///
/// What it says of the game holds up to the first move that a position alone refuses. Superko is
/// found only by [`replay`](Self::replay).
#[derive(Clone, Debug)]
pub struct Record<'a> {
    origin: Origin<'a>,
    start: AnyPosition,
    moves: u32,
    standing: Standing,
    capacity: usize,
    warnings: u8,
}

impl<'a> Record<'a> {
    fn survey(origin: Origin<'a>) -> Result<Record<'a>, ReadError> {
        let mut nobody = |_: Instruction<'_>| Ok(());
        let mut replay = Replay::new(&mut nobody);
        origin.drive(&mut replay)?;
        let standing =
            replay.ending.map_or(replay.position.standing(), |ending| Standing::Over(ending.outcome()));
        let Replay { start, moves, entries, warnings, .. } = replay;
        Ok(Record { origin, start, moves, standing, capacity: entries, warnings })
    }

    /// The format of the file.
    pub const fn format(&self) -> Format {
        self.origin.format
    }

    /// The position before the first move, which has the game, the size and the rules.
    pub const fn start_position(&self) -> &AnyPosition {
        &self.start
    }

    /// The number of moves, with the passes.
    pub const fn moves(&self) -> u32 {
        self.moves
    }

    /// How the game stands after them, by the board or by the recorded result.
    pub const fn standing(&self) -> Standing {
        self.standing
    }

    /// The capacity of history that the game needs.
    pub const fn capacity(&self) -> usize {
        self.capacity
    }

    /// What the reader read past.
    pub fn warnings(&self) -> impl Iterator<Item = Warning> + use<> {
        let warnings = self.warnings;
        Warning::ALL.into_iter().filter(move |warning| warnings & warning.bit() != 0)
    }

    /// The properties on an SGF game's main line that are not its rules, setup or moves: players,
    /// comments, clocks, markup and so on. Other formats have none.
    pub fn properties(&self) -> impl Iterator<Item = Property<'a>> + use<'a> {
        let source = (self.origin.format == Format::Sgf).then_some(self.origin.source);
        source.into_iter().flat_map(sgf::other_properties)
    }

    /// The stones that the record marks as dead at its end, as whole chains. `None` if it does not say.
    ///
    /// A game holds marks only after two passes, but SGF's `TB` and `TW` can follow any number or none.
    /// So this is the way to count a record. It reads the game again.
    ///
    /// ```
    /// # use gridstone::*;
    /// let record = record::identify(b"(;SZ[5];B[cc];W[aa]TB[aa:ee])")?;
    /// let mut game = FixedGame::<Go, 8>::default();
    /// record.replay(&mut game)?;
    /// let count = game.position().count(&record.dead_stones().unwrap());
    /// assert_eq!(count.lead(), HalfPoints::whole(25));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn dead_stones(&self) -> Option<PointSet> {
        let mut dead = None;
        let mut follower = |instruction: Instruction<'_>| {
            if let Instruction::Mark(stones) = instruction {
                dead = Some(*stones);
            }
            Ok(())
        };
        self.origin.drive(&mut Replay::new(&mut follower)).ok()?;
        dead
    }

    /// Referees the record in `game`, which it replaces.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut game = FixedGame::<AnyPosition, 16>::default();
    /// let error = record::identify(b"gomoku\nH8 H9 H8")?.replay(&mut game).unwrap_err();
    /// assert_eq!((error.to_string().as_str(), game.moves()), ("move 3 is illegal: occupied", 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay<P: Position>(&self, game: &mut Game<P>) -> Result<(), ReplayError> {
        let start = P::try_from(self.start).map_err(|_| LoadError::OtherGame(self.start.board().kind()))?;
        if game.capacity() < self.capacity {
            return Err(LoadError::HistoryTooSmall { needed: self.capacity }.into());
        }
        game.restart(&start);
        let mut follower = |instruction: Instruction<'_>| instruction.perform(game);
        let mut replay = Replay::new(&mut follower);
        // It cannot fail, because `survey` has read the same bytes without an error.
        let _ = self.origin.drive(&mut replay);
        if let Some(illegal) = replay.illegal {
            return Err(ReplayError::Illegal(illegal));
        }
        if self.format() == Format::Save && save::starts_from(self.origin.bytes, &self.start) {
            // This brings what can be redone too.
            game.load(self.origin.bytes)?;
        }
        Ok(())
    }
}
