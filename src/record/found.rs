//! A game that a reader has found.

use super::error::Fault;
use super::header::Header;
use super::location::Landmark;
use super::marks::are_agreed;
use super::origin::Origin;
use super::replay::Replay;
use super::source::Source;
use super::stage::Survey;
use super::{Format, Illegal, LoadError, Problem, Property, ReplayError, Value, Warning, property};
use crate::game::dead_chains;
use crate::grid::apart;
use crate::{AnyPosition, AnyRules, Game, GameKind, Go, PointSet, Position, Size, Standing, go};

/// One game of a file, which is known to be readable. Its moves may still be illegal.
///
/// What it says of the game holds up to the first move that a position alone refuses. Superko is
/// found only by [`replay`](Self::replay).
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    pub(super) origin: Origin<'a>,
    pub(super) landmark: Landmark<'a>,
    pub(super) start: AnyPosition,
    moves: u32,
    standing: Standing,
    capacity: usize,
}

/// [`survey`] for the games that a reader knows.
pub(super) type Surveyor = for<'a> fn(&mut Record<'a>, &mut Option<Fault<'a>>);

/// Completes `record` by following it on a position, which finds every error before a game is touched.
pub(super) fn survey<'a, P: Position>(record: &mut Record<'a>, fault: &mut Option<Fault<'a>>) {
    if P::ONLY_GAME.is_some_and(|game| game != record.origin.header.rules.kind()) {
        *fault = Some(Problem::OtherGame.near(record.origin.text));
        return;
    }
    // Most records are of Go, which is quicker on its own type.
    if cfg!(not(target_os = "none"))
        && P::ONLY_GAME.is_none()
        && record.origin.header.rules.kind() == GameKind::Go
    {
        return survey::<Go>(record, fault);
    }
    // The record's own position serves, which spares the stack another. A second pass brings it to the start.
    if P::ONLY_GAME.is_some_and(|game| game != GameKind::Go) {
        start_as::<P>(&mut record.start);
    }
    let Some(position) = P::inside(&mut record.start) else { return };
    let mut survey = Survey { position, goes_on: true, marked: None };
    loop {
        let (is_first_pass, mut replay) = (survey.goes_on, Replay::new(&mut survey));
        let answer = record.origin.drive(&mut replay);
        if !is_first_pass {
            return;
        }
        *fault = answer.err();
        (record.moves, record.standing, record.capacity) = (replay.moves, replay.standing(), replay.entries);
        survey.goes_on = false;
    }
}

#[inline(never)]
fn start_as<P: Position>(start: &mut AnyPosition) {
    *start = P::default().into();
}

impl<'a> Record<'a> {
    /// Room for a reader to fill.
    #[inline(always)]
    pub(super) fn blank() -> Record<'a> {
        let (size, landmark) = (Size::square(1), Landmark::top_of(Source::EMPTY));
        let origin =
            Origin::new(Format::Text, Header::unchecked(size, AnyRules::Boxes), Source::EMPTY, |_, _| Ok(()));
        let start = AnyPosition::Go(Go::blank(size, go::Rules::JAPANESE));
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
        let (mut end, mut marked) = (apart(Go::default), None);
        let ending = apart(|| {
            let mut survey = Survey { position: &mut end, goes_on: true, marked: Some(&mut marked) };
            let mut replay = Replay::new(&mut survey);
            self.origin.drive(&mut replay).ok().map(|()| replay.ending)
        })?;
        let dead = marked.as_ref()?;
        // Our files can mark no stone of a board that nobody has judged.
        let is_judged = !self.origin.header.is_ours || !dead.is_empty() || are_agreed(&end, dead, ending);
        apart(|| dead_chains(&end, dead).ok().filter(|_| is_judged))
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
        let (Some(illegal), Some((_, place))) = (replay.illegal_move(), replay.illegal) else {
            return Ok(());
        };
        let location = (self.format() != Format::Save).then(|| self.landmark.locate(place));
        Err(ReplayError::Illegal(Illegal { location, ..illegal }))
    }
}
