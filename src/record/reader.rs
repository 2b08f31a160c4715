//! Going through the games of a file.

use super::detect::detect;
use super::error::{Fault, Wording};
use super::found::{Surveyor, survey};
use super::location::Landmark;
use super::origin::NextGame;
use super::source::Source;
use super::{Overrides, Problem, ReadError, Record, psq, servers, sgf, text};
use crate::{AnyPosition, Go, Gomoku, Position};

/// The games in a file of any [`Format`](super::Format), which is told by its content.
///
/// A game that cannot be read gives an error, and the next one follows. A file with no game gives
/// one error. It links every format and every game; [`read_sgf`] and its like link one of each.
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
    Reader { choose: Some(detect), ..Reader::new::<AnyPosition>(bytes, sgf::next_game) }
}

/// [`read`] for SGF alone, and for the games that `P` can hold. Any other is [`Problem::OtherGame`].
///
/// ```
/// # use gridstone::*;
/// let mut game = FixedGame::<Go, 8>::default();
/// record::read_sgf::<Go>(b"(;SZ[9];B[ee])").next().unwrap()?.replay(&mut game)?;
/// assert_eq!(game.moves(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_sgf<P: Position>(bytes: &[u8]) -> Reader<'_> {
    Reader { wording: Problem::word_for_sgf, ..Reader::new::<P>(bytes, sgf::next_game) }
}

/// [`read_sgf`] for text records.
pub fn read_text<P: Position>(bytes: &[u8]) -> Reader<'_> {
    Reader::new::<P>(bytes, text::next_game)
}

/// [`read`] for Piskvork's `.psq` alone.
pub fn read_psq(bytes: &[u8]) -> Reader<'_> {
    Reader::new::<Gomoku>(bytes, psq::next_game)
}

/// [`read`] for Tygem's `.gib` alone.
pub fn read_gib(bytes: &[u8]) -> Reader<'_> {
    Reader::new::<Go>(bytes, servers::gib::next_game)
}

/// [`read`] for WBaduk's `.ngf` alone.
pub fn read_ngf(bytes: &[u8]) -> Reader<'_> {
    Reader::new::<Go>(bytes, servers::ngf::next_game)
}

/// [`read`] for Pandanet's `.ugf` and `.ugi` alone.
pub fn read_ugf(bytes: &[u8]) -> Reader<'_> {
    Reader::new::<Go>(bytes, servers::ugf::next_game)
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
    let mut reader = read(bytes);
    reader.next().unwrap_or_else(|| Err(Problem::NoGame.anywhere().explain(&reader.landmark, reader.wording)))
}

/// The iterator that [`read`] returns.
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    rest: Source<'a>,
    landmark: Landmark<'a>,
    overrides: Overrides,
    is_first: bool,
    /// Replaces `next_game` before the first game, if the format has yet to be told.
    choose: Option<fn(Source<'_>, &Overrides) -> NextGame>,
    next_game: NextGame,
    survey: Surveyor,
    wording: Wording,
}

impl Reader<'_> {
    /// Reads the games that follow with these overrides.
    #[must_use]
    pub fn with(self, overrides: Overrides) -> Self {
        Reader { overrides, ..self }
    }
}

impl<'a> Reader<'a> {
    #[inline(always)] // What a caller replaces is then not linked.
    fn new<P: Position>(bytes: &'a [u8], next_game: NextGame) -> Reader<'a> {
        let rest = Source::of_file(bytes);
        let (landmark, overrides, wording) =
            (Landmark::top_of(rest), Overrides::default(), Problem::word_for_any);
        Reader {
            rest,
            landmark,
            overrides,
            is_first: true,
            choose: None,
            next_game,
            survey: survey::<P>,
            wording,
        }
    }

    /// [`next`](Iterator::next) that lends the record to `take`, which spares a small stack a copy of it.
    #[inline]
    pub fn next_with<T>(&mut self, take: impl FnOnce(Result<&Record<'a>, ReadError>) -> T) -> Option<T> {
        let (mut record, mut fault) = (Record::blank(), None);
        if self.find(&mut record, &mut fault) {
            (self.survey)(&mut record, &mut fault);
        } else if fault.is_none() {
            return None;
        }
        Some(self.hand_over(&record, &fault, take))
    }

    #[inline(never)] // An error should not lie on the stack while a game is read.
    fn hand_over<T>(
        &self,
        record: &Record<'a>,
        fault: &Option<Fault<'_>>,
        take: impl FnOnce(Result<&Record<'a>, ReadError>) -> T,
    ) -> T {
        take(fault.as_ref().map_or(Ok(record), |fault| Err(fault.explain(&self.landmark, self.wording))))
    }

    /// Gives `record` the origin of the next game, and returns whether it could.
    #[inline(never)]
    fn find(&mut self, record: &mut Record<'a>, fault: &mut Option<Fault<'a>>) -> bool {
        if let Some(choose) = self.choose.take() {
            self.next_game = choose(self.rest, &self.overrides);
        }
        let (place, is_first) = (self.rest.place(), core::mem::take(&mut self.is_first));
        match &(self.next_game)(&mut self.rest, &self.overrides) {
            Some(Ok(origin)) => record.origin = *origin,
            Some(Err(found)) => *fault = Some(*found),
            None if is_first => *fault = Some(Problem::NoGame.anywhere()),
            None => return false,
        }
        // The record's position serves, which spares the stack another.
        if let Some(Err(problem)) =
            record.origin.trial.map(|trial| trial(record.origin.text, &mut record.start))
        {
            *fault = Some(problem.anywhere());
        }
        self.landmark.move_to(place);
        record.landmark = self.landmark;
        fault.is_none()
    }
}

impl<'a> Iterator for Reader<'a> {
    type Item = Result<Record<'a>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_with(|found| found.copied())
    }
}
