//! A position with its history.

mod boxed;
mod counting;
mod ending;
mod entry;
mod seen;
mod superko;
mod travel;

pub use ending::Ending;
pub use entry::Entry;
pub use travel::{Change, Event};

pub(crate) use counting::{check_marks, dead_chains};
pub(crate) use entry::Step;

use core::fmt;
use core::ops::{Deref, DerefMut};

use crate::grid::{PointSet, SMALL_CORE};
use crate::play::{
    Board, BufferTooSmall, Changes, Layout, Move, MoveSet, Plane, Player, Position, Refusal, Report, Setup,
    SetupError, Standing, set_up_in_place,
};

/// A game with room for `N` entries of history. It has the methods of [`Game`].
///
/// ```
/// # use gridstone::*;
/// // A function takes a game of any capacity.
/// fn open(game: &mut Game<Gomoku>) -> Result<Report, Refusal> {
///     game.play(Move::place(7, 7))
/// }
/// open(&mut FixedGame::<Gomoku, 225>::default())?;
/// assert_eq!(open(&mut FixedGame::<Gomoku, 0>::default()), Err(Refusal::HistoryFull));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type FixedGame<P, const N: usize> = Game<P, [Entry; N]>;

/// A position with its history: undo, redo, superko, and results that the board does not show.
///
/// Make one as a [`FixedGame`] or with [`boxed_game!`](crate::boxed_game), and pass it around as
/// `&mut Game<P>`, which has no capacity in its type. It holds no pointer, so it can live in a
/// `static` or be copied bytewise. It takes 8 bytes an [`Entry`] and less than 512 besides. The
/// layout is `repr(C)` with the entries last, and nothing before them depends on their number.
///
/// ```
/// use gridstone::{Ending, FixedGame, Go, Move, Player};
///
/// let mut game = FixedGame::<Go, 512>::new(Go::default());
/// game.play(Move::place(3, 3))?;
/// game.play(Move::place(15, 15))?;
/// game.undo();
/// game.end(Ending::Resignation { loser: Player::White })?;
/// assert_eq!((game.moves(), game.standing().winner()), (1, Some(Player::Black)));
/// # Ok::<(), gridstone::Refusal>(())
/// ```
#[derive(Clone)]
#[repr(C)]
pub struct Game<P, H: ?Sized = [Entry]> {
    pub(crate) timeline: Timeline,
    pub(crate) position: P,
    pub(crate) history: H,
}

/// Where a game stands in its history, and how it ended. One type serves Go, Gomoku and Boxes, so its
/// code is in flash once.
#[derive(Clone)]
#[repr(C)]
pub(crate) struct Timeline {
    /// Entries up to here have been played. The rest, up to `len`, can be redone.
    pub(crate) played: u32,
    pub(crate) len: u32,
    /// The moves among the played entries.
    moves: u32,
    /// Whether `ending` is in force, rather than waiting to be redone.
    pub(crate) ended: bool,
    /// How often the table of boards has grown. Until it first has, its words hold what an earlier game left.
    table_growths: u8,
    /// Both this and `dead` apply after the last entry, even while that is undone.
    pub(crate) ending: Option<Ending>,
    pub(crate) dead: PointSet,
    /// Every point that a stone has ever left. No stone elsewhere can repeat a board.
    vacated: PointSet,
}

impl Timeline {
    /// As a constant it would take its size in flash.
    const fn new() -> Timeline {
        Timeline {
            played: 0,
            len: 0,
            moves: 0,
            ended: false,
            table_growths: 0,
            ending: None,
            dead: PointSet::EMPTY,
            vacated: PointSet::EMPTY,
        }
    }

    /// Plays the move of `report` on `position` and returns its entry, unless the rules forbid it after
    /// `history`, or that has no room.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    pub(crate) fn judge(
        &self,
        history: &[Entry],
        position: &mut impl Position,
        report: &mut Report,
    ) -> Result<Entry, Refusal> {
        if self.ended {
            return Err(Refusal::GameOver);
        }
        let entry = Entry::play(position, report)?;
        let refusal = match () {
            _ if self.repeats(history, position, report, entry) => Refusal::Superko,
            _ if self.room(history) == 0 => Refusal::HistoryFull,
            _ => return Ok(entry),
        };
        entry.revert(position);
        Err(refusal)
    }

    #[inline]
    fn room(&self, history: &[Entry]) -> usize {
        history.len().min(u32::MAX as usize).saturating_sub(self.played as usize)
    }

    /// Forgets what could have been redone.
    #[cfg_attr(target_pointer_width = "64", inline)]
    fn cut(&mut self) {
        if self.played < self.len {
            (self.len, self.dead) = (self.played, PointSet::EMPTY);
        }
        self.ending = None;
    }
}

impl<P: Position, const N: usize> FixedGame<P, N> {
    /// A game that starts from `start`. To keep a large one off the stack, put it in a `static`, and
    /// call [`restart`](Game::restart) for each new game.
    pub const fn new(start: P) -> Self {
        Game { timeline: Timeline::new(), position: start, history: [Entry::EMPTY; N] }
    }

    /// [`Game::play`]. It is repeated here so that `mv` can be worked out from the game in the call.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    pub fn play(&mut self, mv: Move) -> Result<Report, Refusal> {
        (**self).play(mv)
    }
}

impl<P: Position, const N: usize> Default for FixedGame<P, N> {
    fn default() -> Self {
        Self::new(P::default())
    }
}

impl<P, const N: usize> Deref for FixedGame<P, N> {
    type Target = Game<P>;

    fn deref(&self) -> &Game<P> {
        self
    }
}

impl<P, const N: usize> DerefMut for FixedGame<P, N> {
    fn deref_mut(&mut self) -> &mut Game<P> {
        self
    }
}

impl<P: Position> Game<P> {
    /// Forgets everything, and starts again from `start`.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut game = FixedGame::<AnyPosition, 512>::default();
    /// game.play(Move::place(3, 3))?;
    /// game.restart(&Boxes::default().into());
    /// assert_eq!((game.board().kind(), game.moves()), (GameKind::Boxes, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn restart(&mut self, start: &P) {
        self.forget_history();
        self.position = *start;
    }

    /// Makes the position the start of the game.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(crate) fn forget_history(&mut self) {
        self.timeline = Timeline::new();
    }

    /// The position now.
    pub const fn position(&self) -> &P {
        &self.position
    }

    /// The game and its size, for notation, indices and star points.
    pub fn board(&self) -> Board {
        self.position.board()
    }

    /// Who moves next, or would if the game went on.
    pub fn to_move(&self) -> Player {
        self.position.to_move()
    }

    /// How the game stands, by the board or by an [`Ending`].
    #[inline]
    pub fn standing(&self) -> Standing {
        self.ending().map_or_else(|| self.position.standing(), |ending| Standing::Over(ending.outcome()))
    }

    /// How many entries the history can hold.
    pub const fn capacity(&self) -> usize {
        self.history.len()
    }

    /// How many moves have been played, with the passes and without those undone.
    pub const fn moves(&self) -> u32 {
        self.timeline.moves
    }

    /// Every move that the rules allow now, superko included. A full history makes no difference.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut game = FixedGame::<Go, 8>::new(Go::new(Size::new(2, 1), go::Rules::CHINESE)?);
    /// game.play(Move::place(0, 0))?;
    /// game.play(Move::place(1, 0))?;
    /// // To capture back would repeat the board, so only the pass is left.
    /// assert!(game.legal_moves().iter().eq([Move::Pass]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg_attr(target_pointer_width = "64", inline)]
    pub fn legal_moves(&self) -> MoveSet {
        if self.timeline.ended {
            return MoveSet::EMPTY;
        }
        if !SMALL_CORE && self.is_on_new_ground() {
            return self.position.legal_moves();
        }
        let mut legal = self.position.legal_moves();
        self.strike_repetitions(&mut legal);
        legal
    }

    /// The [`legal_moves`](Self::legal_moves) as [`Position::list_legal_moves`] writes them.
    pub fn list_legal_moves<'a, T: From<Move>>(
        &self,
        list: &'a mut [T],
    ) -> Result<&'a mut [T], BufferTooSmall> {
        self.legal_moves().list(self.board().grid(), list)
    }

    /// Plays a move for the player whose turn it is. What could have been redone is forgotten.
    /// A refusal changes nothing.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    pub fn play(&mut self, mv: Move) -> Result<Report, Refusal> {
        self.play_with(mv, |report| *report)
    }

    /// [`play`](Self::play) that lends the report to `read`, which spares a copy of it.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    pub fn play_with<T>(&mut self, mv: Move, read: impl FnOnce(&Report) -> T) -> Result<T, Refusal> {
        let player = self.to_move();
        if !SMALL_CORE && self.play_if_quiet(mv) {
            return Ok(read(&Report::quiet(player, mv)));
        }
        let mut report = Report::quiet(player, mv);
        self.play_into(&mut report)?;
        Ok(read(&report))
    }

    /// The short cut for a quiet move that superko need not look at.
    #[inline(always)]
    fn play_if_quiet(&mut self, mv: Move) -> bool {
        let (Move::Place(point), timeline) = (mv, &self.timeline) else { return false };
        let (step, turn) = (Step::Move(self.to_move(), mv), self.position.turn_state());
        let played =
            !(timeline.ended | timeline.has_table() | timeline.vacated.contains(point) | (self.room() == 0))
                && self.position.play_if_quiet(mv);
        if played {
            self.record(Entry::new(step, turn, 0), true);
        }
        played
    }

    /// Plays a move for `player` even out of turn, as records and editors do.
    #[inline]
    pub fn play_as(&mut self, player: Player, mv: Move) -> Result<Report, Refusal> {
        Report::filled(player, mv, |report| self.play_into(report))
    }

    /// Plays the move of `report`, and completes the report in the caller's stack frame, which saves a
    /// copy.
    #[cfg_attr(target_pointer_width = "64", inline)]
    pub(crate) fn play_into(&mut self, report: &mut Report) -> Result<(), Refusal> {
        let before = self.fingerprint();
        let entry = self.timeline.judge(&self.history, &mut self.position, report)?;
        report.add_removed_to(&mut self.timeline.vacated);
        self.record(entry, true);
        self.remember(before);
        Ok(())
    }

    /// What [`play`](Self::play) would answer.
    pub fn preview(&self, mv: Move) -> Result<Report, Refusal> {
        Report::filled(self.to_move(), mv, |report| {
            self.timeline.judge(&self.history, &mut { self.position }, report).map(drop)
        })
    }

    /// Replaces all that is on the board, as [`Position::set_up`] does. Before the first move this
    /// changes the start; later it is an event that can be undone. An error changes nothing.
    pub fn set_up(&mut self, setup: &Setup) -> Result<(), SetupError> {
        self.check_setup(setup)?;
        self.lay_out(setup, setup.to_move)
    }

    #[inline(never)] // The copy of the position should not lie on the stack while the steps are made.
    fn check_setup(&self, setup: &Setup) -> Result<(), SetupError> {
        set_up_in_place(&mut { self.position }, setup, setup.to_move)?;
        if self.timeline.ended { Err(SetupError::GameOver) } else { Ok(()) }
    }

    /// [`set_up`](Self::set_up) without the trial on a copy. If the board turns out to be impossible, the
    /// game has to be started again.
    pub(crate) fn lay_out(&mut self, layout: &dyn Layout, to_move: Player) -> Result<(), SetupError> {
        let board = self.board();
        if self.timeline.played == 0 {
            self.forget_history();
            return set_up_in_place(&mut self.position, layout, to_move);
        }
        if self.room() < setup_entries(layout, board, &|plane, y| self.position.plane_row(plane, y)) {
            return Err(SetupError::HistoryFull);
        }
        let mut changes = Changes::default();
        while let Some((plane, point)) =
            changes.next(layout, board, &|plane, y| self.position.plane_row(plane, y))
        {
            self.push(Step::Toggle(plane, point));
        }
        let turn = self.position.turn_state();
        self.position.finish_setup(to_move)?;
        self.position.restore_turn(turn);
        self.push(Step::FinishSetup(to_move));
        Ok(())
    }

    /// Makes a step that is known to be possible and to fit, with no check for superko.
    pub(crate) fn push(&mut self, step: Step) {
        let before = self.fingerprint();
        if let Some(entry) = step.apply_noting(&mut self.position, Some(&mut self.timeline.vacated)) {
            self.record(entry, matches!(step, Step::Move(..)));
            self.remember(before);
        }
    }

    /// Keeps the entry of a step that has been made.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn record(&mut self, entry: Entry, is_move: bool) {
        if let Some(slot) = self.history.get_mut(self.timeline.played as usize) {
            slot.packed = entry.packed;
        }
        self.timeline.cut();
        // Dead stones are marked only after two passes, and any step from there clears the marks.
        if entry.turn_state().passes() >= 2 {
            self.timeline.dead = PointSet::EMPTY;
        }
        self.timeline.played += 1;
        self.timeline.len = self.timeline.played;
        self.timeline.moves += u32::from(is_move);
    }

    pub(crate) fn room(&self) -> usize {
        self.timeline.room(&self.history)
    }

    /// The played entries.
    pub(crate) fn past(&self) -> &[Entry] {
        self.history.get(..self.timeline.played as usize).unwrap_or_default()
    }

    /// The played entries, and those that can be redone.
    pub(crate) fn entries(&self) -> &[Entry] {
        self.history.get(..self.timeline.len as usize).unwrap_or_default()
    }
}

/// How many entries `layout` takes, on a board whose planes have the rows `now`.
#[inline(never)]
pub(crate) fn setup_entries(layout: &dyn Layout, board: Board, now: &dyn Fn(Plane, usize) -> u32) -> usize {
    let mut changes = Changes::default();
    1 + core::iter::from_fn(|| changes.next(layout, board, now)).count()
}

/// Games are equal if they have the same start, history, marks and ending. Capacity is left out.
impl<P: Position> PartialEq for Game<P> {
    fn eq(&self, other: &Self) -> bool {
        let facts = |timeline: &Timeline| (timeline.played, timeline.ended, timeline.ending, timeline.dead);
        let packed = |entry: &Entry| entry.packed;
        self.position == other.position
            && facts(&self.timeline) == facts(&other.timeline)
            && self.entries().iter().map(packed).eq(other.entries().iter().map(packed))
    }
}

impl<P: Position> Eq for Game<P> {}

impl<P: Position, const N: usize, const M: usize> PartialEq<FixedGame<P, M>> for FixedGame<P, N> {
    fn eq(&self, other: &FixedGame<P, M>) -> bool {
        **self == **other
    }
}

impl<P: Position, const N: usize> Eq for FixedGame<P, N> {}

impl<P: Position> fmt::Debug for Game<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("position", &self.position)
            .field("moves", &self.moves())
            .field("total_moves", &self.total_moves())
            .field("ending", &self.ending())
            .field("dead", self.dead())
            .finish_non_exhaustive()
    }
}

impl<P: Position, const N: usize> fmt::Debug for FixedGame<P, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
