//! What every format's reader drives: it counts a record's steps, and hands them on to a stage.

use core::fmt;

use super::header::Header;
use super::source::Source;
use super::stage::Stage;
use super::{LoadError, Location, Problem};
use crate::game::setup_entries;
use crate::play::{Layout, Plane};
use crate::{Board, CountError, Ending, GameKind, Move, Player, PointSet, Refusal, SetupError, Standing};

/// The move at which a record stops being a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Illegal {
    /// Its number, from 1.
    pub number: u32,
    /// Who made it.
    pub player: Player,
    /// The move.
    pub played: Move,
    /// Why it is illegal.
    pub reason: Refusal,
    /// Where the file has it. A save has no lines, and so no location.
    pub location: Option<Location>,
}

/// Why a record was not replayed to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    /// The game stands just before this move.
    Illegal(Illegal),
    /// The game is as it was.
    Load(LoadError),
}

impl From<LoadError> for ReplayError {
    fn from(error: LoadError) -> ReplayError {
        ReplayError::Load(error)
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ReplayError::Illegal(illegal) => {
                write!(f, "move {} is illegal: {}", illegal.number, illegal.reason)
            }
            ReplayError::Load(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for ReplayError {}

/// After an illegal move it ignores the rest, while the reader goes on to check the spelling.
pub(super) struct Replay<'s> {
    pub(super) stage: &'s mut dyn Stage,
    pub(super) moves: u32,
    /// The entries of history that the steps so far take.
    pub(super) entries: usize,
    pub(super) ending: Option<Ending>,
    /// The first illegal move, and its [`place`](Source::place).
    pub(super) illegal: Option<((Player, Move, Refusal), usize)>,
}

impl<'s> Replay<'s> {
    pub(super) fn new(stage: &'s mut dyn Stage) -> Replay<'s> {
        Replay { stage, moves: 0, entries: 0, ending: None, illegal: None }
    }

    pub(super) fn board(&self) -> Board {
        self.stage.state().0
    }

    pub(super) fn to_move(&self) -> Player {
        self.stage.state().1
    }

    /// By the record's result, or else by the board.
    pub(super) fn standing(&self) -> Standing {
        self.ending.map_or(self.stage.state().2, |ending| Standing::Over(ending.outcome()))
    }

    /// Starts on the header's board, with the handicap stones that it implies.
    #[inline(never)]
    pub(super) fn begin(&mut self, header: &Header) {
        self.stage.begin(header.size, header.rules);
        self.place_handicap(header);
    }

    #[inline(never)]
    fn place_handicap(&mut self, header: &Header) {
        if let Some(stones) = &header.handicap_stones() {
            // Stones on star points always have liberties.
            let _ = self
                .set_up(&|plane, y, _| if plane == Plane::Black { stones.row(y) } else { 0 }, Player::White);
        }
    }

    /// Copies Black's stones and White's.
    #[inline(never)]
    pub(super) fn copy_stones(&self, board: &mut [PointSet; 2]) {
        for (stones, plane) in board.iter_mut().zip(Plane::ALL) {
            stones.update(|y, _| self.stage.row(plane, y));
        }
    }

    pub(super) fn set_up(&mut self, layout: &dyn Layout, to_move: Player) -> Result<(), Problem> {
        if self.illegal.is_some() {
            return Ok(());
        }
        if self.entries > 0 {
            let entries = setup_entries(layout, self.board(), &|plane, y| self.stage.row(plane, y));
            self.entries = self.entries.saturating_add(entries);
        }
        self.stage.set_up(layout, to_move).map_err(Problem::Setup)
    }

    /// A setup that changes no stone. It lifts a ko ban, so that `player` can make a forced move.
    pub(super) fn lift_ko(&mut self, player: Player) -> Result<(), Problem> {
        if self.entries == 0 || self.board().kind() != GameKind::Go {
            return Ok(());
        }
        self.set_up(&|_, _, now| now, player)
    }

    /// Go play may go on after two passes. `text` is where the record has the move.
    #[inline(always)]
    pub(super) fn play(
        &mut self,
        player: Player,
        mv: Move,
        forced: bool,
        text: Source<'_>,
    ) -> Result<(), Problem> {
        if self.illegal.is_some() {
            return Ok(());
        }
        match self.stage.play(player, mv, forced) {
            Ok(()) => self.count_move(),
            Err(reason) => self.refused(reason, player, mv, text.place())?,
        }
        Ok(())
    }

    fn count_move(&mut self) {
        (self.moves, self.entries) = (self.moves.saturating_add(1), self.entries.saturating_add(1));
    }

    #[cold]
    fn refused(
        &mut self,
        reason: Refusal,
        player: Player,
        played: Move,
        place: usize,
    ) -> Result<(), Problem> {
        let answer = match reason {
            Refusal::GameOver if self.resume()? => self.stage.play(player, played, false),
            _ => Err(reason),
        };
        match answer {
            Ok(()) => self.count_move(),
            Err(Refusal::NoSuchMove) => return Err(Problem::NoPass),
            Err(reason) => self.illegal = Some(((player, played, reason), place)),
        }
        Ok(())
    }

    /// The first illegal move, with no location yet.
    pub(super) fn illegal_move(&self) -> Option<Illegal> {
        let ((player, played, reason), _) = self.illegal?;
        Some(Illegal { number: self.moves.saturating_add(1), player, played, reason, location: None })
    }

    pub(super) fn is_counting(&self) -> bool {
        self.illegal.is_none() && self.stage.state().2 == Standing::Counting
    }

    /// Returns whether play had stopped. If not, it does nothing.
    pub(super) fn resume(&mut self) -> Result<bool, Problem> {
        if !self.is_counting() {
            return Ok(false);
        }
        self.stage.resume().map_err(|_| Problem::Setup(SetupError::HistoryFull))?;
        self.entries = self.entries.saturating_add(1);
        Ok(true)
    }

    pub(super) fn mark(&mut self, stones: &PointSet) -> Result<(), CountError> {
        if self.illegal.is_none() { self.stage.mark(stones) } else { Ok(()) }
    }

    /// Ends the game with the record's result, unless it is already decided.
    pub(super) fn end(&mut self, ending: Option<Ending>) {
        if let (Some(ending), None, None) = (ending, self.illegal, self.standing().outcome()) {
            self.ending = Some(ending);
            self.stage.end(ending);
        }
    }
}
