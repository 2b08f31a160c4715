//! A game that a reader has found.

use super::error::Fault;
use super::location::Landmark;
use super::marks::are_agreed;
use super::origin::Origin;
use super::replay::Replay;
use super::stage::Survey;
use super::{Format, Illegal, LoadError, Problem, Property, ReplayError, Value, Warning, property};
use crate::{AnyPosition, Game, GameKind, Go, PointSet, Position, Size, Standing};

/// One game of a file, which is known to be readable. Its moves may still be illegal.
///
/// What it says of the game holds up to the first move that a position alone refuses. Superko is
/// found only by [`replay`](Self::replay).
#[derive(Clone, Debug)]
pub struct Record<'a> {
    origin: Origin<'a>,
    landmark: Landmark<'a>,
    start: AnyPosition,
    moves: u32,
    standing: Standing,
    capacity: usize,
}

/// [`survey`] for the games that a reader knows.
pub(super) type Surveyor = for<'a> fn(&mut Record<'a>) -> Result<(), Fault<'a>>;

/// Completes `record` by following it on a position, which finds every error before a game is touched.
pub(super) fn survey<'a, P: Position>(record: &mut Record<'a>) -> Result<(), Fault<'a>> {
    if P::ONLY_GAME.is_some_and(|game| game != record.origin.header.rules.kind()) {
        return Err(Problem::OtherGame.near(record.origin.text));
    }
    // The record's own position serves, which spares the stack another. A second pass brings it to the start.
    start_as::<P>(&mut record.start);
    let Some(position) = P::inside(&mut record.start) else { return Ok(()) };
    let mut survey = Survey { position, goes_on: true, dead: None };
    let mut replay = Replay::new(&mut survey);
    record.origin.drive(&mut replay)?;
    (record.moves, record.standing, record.capacity) = (replay.moves, replay.standing(), replay.entries);
    survey.goes_on = false;
    let _ = record.origin.drive(&mut Replay::new(&mut survey));
    Ok(())
}

#[inline(never)]
fn start_as<P: Position>(start: &mut AnyPosition) {
    *start = P::default().into();
}

impl<'a> Record<'a> {
    /// It has yet to be surveyed.
    #[inline]
    pub(super) fn new(origin: Origin<'a>, landmark: Landmark<'a>) -> Self {
        let start = AnyPosition::Boxes(crate::Boxes::blank(Size::square(1)));
        Record { origin, landmark, start, moves: 0, standing: Standing::Playing, capacity: 0 }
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

    /// The nodes of an SGF game's whole tree. Other formats have none.
    pub const fn nodes(&self) -> u32 {
        self.origin.nodes
    }

    /// The lines of play in the game's whole tree, from the root to a leaf. Other formats than SGF have one.
    pub const fn lines(&self) -> u32 {
        self.origin.lines
    }

    /// What the reader read past.
    pub fn warnings(&self) -> impl Iterator<Item = Warning> + use<> {
        let warnings = self.origin.header.warnings;
        Warning::ALL.into_iter().filter(move |warning| warnings & warning.bit() != 0)
    }

    /// The properties on an SGF game's main line that are not its rules, setup or moves: players,
    /// comments, clocks, markup and so on. GIB, NGF and UGF give their players, ranks, date, event and
    /// place under SGF's names. Other formats have none.
    ///
    /// ```
    /// # use gridstone::*;
    /// let record = record::identify(b"[Header]\nPlayerB=Shusaku,4p\n[Data]\nQP,B1,1,0")?;
    /// let name = record.properties().find(|property| property.name() == "PB").unwrap();
    /// assert!(name.value().eq(*b"Shusaku"));
    /// # Ok::<(), record::ReadError>(())
    /// ```
    pub fn properties(&self) -> impl Iterator<Item = Property<'a>> + use<'a> {
        property::of(&self.origin)
    }

    /// The name of the character set that the file declares for its [`properties`](Self::properties), such
    /// as `Shift_JIS`. It is `UTF-8` for a file in UTF-16, whose text is handed over as that.
    pub fn charset(&self) -> Option<Value<'a>> {
        property::charset(&self.origin)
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
        if self.origin.header.rules.kind() != GameKind::Go {
            return None;
        }
        let (mut end, mut dead) = (Go::default(), None);
        let mut survey = Survey { position: &mut end, goes_on: true, dead: Some(&mut dead) };
        let mut replay = Replay::new(&mut survey);
        self.origin.drive(&mut replay).ok()?;
        let ending = replay.ending;
        // Our files can mark no stone of a board that nobody has judged.
        dead.filter(|dead| !self.origin.header.is_ours || !dead.is_empty() || are_agreed(&end, dead, ending))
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
    pub fn replay<P: Position>(&self, mut game: &mut Game<P>) -> Result<(), ReplayError> {
        let kind = self.origin.header.rules.kind();
        if P::ONLY_GAME.is_some_and(|only| only != kind) {
            return Err(LoadError::OtherGame(kind).into());
        }
        if game.capacity() < self.capacity {
            return Err(LoadError::HistoryTooSmall { needed: self.capacity }.into());
        }
        let mut replay = Replay::new(&mut game);
        // It cannot fail, because the survey has read the same bytes without an error.
        let _ = self.origin.drive(&mut replay);
        let Some((illegal, place)) = replay.illegal else { return Ok(()) };
        let location = (self.format() != Format::Save).then(|| self.landmark.locate(place));
        Err(ReplayError::Illegal(Illegal { location, ..illegal }))
    }
}
