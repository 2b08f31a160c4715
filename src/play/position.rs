use core::fmt;
use core::hash::Hash;

use super::diagram::OneLine;
use super::{
    Board, BufferTooSmall, Changes, Engine, HalfPoints, Layout, Move, MoveSet, Plane, Player, Playout,
    Refusal, Report, Rng, Setup, SetupError, Standing, Totals, forward, hash, inside,
};
use crate::AnyPosition;
use crate::grid::{Point, PointSet, SMALL_CORE, Size, Symmetry, apart};

/// A position of any of the games: a `Copy` value of at most 256 bytes, with its rules and no
/// history. [`Game`](crate::Game) adds undo, superko and results that the board does not show.
///
/// [`Go`](crate::Go), [`Gomoku`](crate::Gomoku), [`Boxes`](crate::Boxes) and
/// [`AnyPosition`] implement it, and no other type can.
///
/// ```
/// use gridstone::{Gomoku, Move, Player, Position, Refusal};
///
/// let mut position = Gomoku::default();
/// let report = position.play(Move::place(7, 7))?;
/// assert_eq!(report.to_move, Player::White);
/// assert_eq!(position.play(Move::place(7, 7)), Err(Refusal::Occupied));
/// assert_eq!(position.legal_moves().len(), 224);
/// # Ok::<(), Refusal>(())
/// ```
#[allow(private_bounds, reason = "`Engine` seals the trait, and keeps its methods from users")]
pub trait Position:
    Engine
    + Copy
    + Default
    + Eq
    + Hash
    + fmt::Debug
    + fmt::Display
    + Send
    + Sync
    + 'static
    + Into<AnyPosition>
    + TryFrom<AnyPosition>
{
    /// The game and its size, for notation, indices and star points.
    fn board(&self) -> Board;

    /// Who moves next, or would if the game went on.
    fn to_move(&self) -> Player;

    /// How the game stands.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut position = Go::default();
    /// position.play(Move::Pass)?;
    /// assert_eq!(position.standing(), Standing::Playing);
    /// position.play(Move::Pass)?;
    /// assert_eq!(position.standing(), Standing::Counting);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn standing(&self) -> Standing;

    /// The lead of Black, or the first player, as the board stands. In Go that is the area with
    /// nothing removed, less komi and handicap compensation; in Boxes the boxes; in Gomoku one point
    /// for a win. It scores the end of a search, where Go is only [`Standing::Counting`].
    ///
    /// ```
    /// # use gridstone::*;
    /// // An empty board, so White leads by the komi.
    /// assert_eq!(Go::default().lead().to_string(), "-6.5");
    /// ```
    fn lead(&self) -> HalfPoints;

    /// Who has a stone on `point`, or owns the box there.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut position = Gomoku::default();
    /// position.play(Move::place(7, 7))?;
    /// assert_eq!(position.owner(Point::new(7, 7)), Some(Player::Black));
    /// assert_eq!(position.owner(Point::new(0, 0)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn owner(&self, point: Point) -> Option<Player>;

    /// The stones or the boxes of `player`.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut position = Go::default();
    /// position.play(Move::place(3, 15))?;
    /// assert!(position.owned(Player::Black).iter().eq([Point::new(3, 15)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn owned(&self, player: Player) -> PointSet;

    /// Every move that [`play`](Self::play) would accept.
    ///
    /// ```
    /// # use gridstone::*;
    /// let legal = Go::default().legal_moves();
    /// assert_eq!((legal.len(), legal.contains(Move::Pass)), (362, true));
    /// ```
    fn legal_moves(&self) -> MoveSet;

    /// Writes the [`legal_moves`](Self::legal_moves) to the start of `list` in the order of their indices,
    /// and returns that part. With eight items to spare, it is quicker than a loop over the set.
    /// [`MoveSet::MAX_LEGAL`] items always do, and they can be of your own type.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut list = [Move::Pass; MoveSet::MAX_LEGAL];
    /// let legal = Go::default().list_legal_moves(&mut list)?;
    /// assert_eq!((legal.len(), legal[1], legal[361]), (362, Move::place(1, 0), Move::Pass));
    /// # Ok::<(), BufferTooSmall>(())
    /// ```
    fn list_legal_moves<'a, T: From<Move>>(&self, list: &'a mut [T]) -> Result<&'a mut [T], BufferTooSmall> {
        self.legal_moves().list(self.board().grid(), list)
    }

    /// Plays a move for the player whose turn it is. A refusal changes nothing.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut position = Go::default();
    /// position.play(Move::place(3, 3))?;
    /// // A position is `Copy`, so a search undoes a move by keeping the one before.
    /// let before = position;
    /// assert_eq!(position.play(Move::place(19, 0)), Err(Refusal::OffBoard));
    /// assert_eq!(position, before);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    fn play(&mut self, mv: Move) -> Result<Report, Refusal> {
        self.play_with(mv, |report| *report)
    }

    /// [`play`](Self::play) that lends the report to `read`, which spares a copy of it.
    #[inline(always)]
    fn play_with<T>(&mut self, mv: Move, read: impl FnOnce(&Report) -> T) -> Result<T, Refusal> {
        play_and_read(self, mv, read)
    }

    /// The position turned or mirrored.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut position = Gomoku::default();
    /// position.play(Move::place(0, 0))?;
    /// let turned = position.transformed(Symmetry::Rotate180);
    /// assert_eq!(turned.owner(Point::new(14, 14)), Some(Player::Black));
    /// assert_eq!(turned.symmetric_hash(), position.symmetric_hash());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    fn transformed(&self, symmetry: Symmetry) -> Self;

    /// The size of the board.
    fn size(&self) -> Size {
        self.board().size()
    }

    /// Plays a move for `player` even out of turn, as records and editors do.
    fn play_as(&mut self, player: Player, mv: Move) -> Result<Report, Refusal> {
        Report::filled(player, mv, |report| play_in_any_turn(self, report))
    }

    /// What [`play`](Self::play) would answer.
    ///
    /// ```
    /// # use gridstone::*;
    /// let position = Boxes::default();
    /// assert_eq!(position.preview(Move::Pass), Err(Refusal::NoSuchMove));
    /// assert!(position.preview(Move::Horizontal(Point::new(0, 0)))?.completed().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn preview(&self, mv: Move) -> Result<Report, Refusal> {
        let mut copy = *self;
        copy.play(mv)
    }

    /// What is on the board now, to edit and give to [`set_up`](Self::set_up).
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut position = Go::default();
    /// position.place_handicap(2)?;
    /// let mut edited = position.contents();
    /// edited.put(Point::new(9, 9), Some(Player::White));
    /// position.set_up(&edited)?;
    /// assert_eq!(position.empty_points().len(), 361 - 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn contents(&self) -> Setup {
        let mut setup =
            Setup::with_stones(self.owned(Player::Black), self.owned(Player::White), self.to_move());
        if self.board().has_lines() {
            setup.lines[0].update(|y, _| self.plane_row(Plane::HORIZONTAL, y));
            setup.lines[1].update(|y, _| self.plane_row(Plane::VERTICAL, y));
        }
        setup
    }

    /// Replaces all that is on the board. This lifts a ko ban and forgets passes in a row; rules and
    /// prisoners stay. An error changes nothing.
    fn set_up(&mut self, setup: &Setup) -> Result<(), SetupError> {
        let mut next = *self;
        set_up_in_place(&mut next, setup, setup.to_move).map(|()| *self = next)
    }

    /// A hash of the game, the size, the board, who moves, the ko point and the passes in a row.
    /// Rules and prisoners are not in it. It is the same on every platform and in every release.
    ///
    /// In Boxes, what is still to be won depends on the [`lines`](crate::Boxes::lines) alone, so a
    /// solver does better to hash those.
    ///
    /// ```
    /// # use gridstone::*;
    /// let (mut one, mut other) = (Gomoku::default(), Gomoku::default());
    /// for (x, other_x) in [(1, 3), (2, 2), (3, 1)] {
    ///     one.play(Move::place(x, 0))?;
    ///     other.play(Move::place(other_x, 0))?;
    /// }
    /// assert_eq!(one.stable_hash(), other.stable_hash());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn stable_hash(&self) -> u64 {
        hash::hash(self, self.board())
    }

    /// The least [`stable_hash`](Self::stable_hash) of the eight [`transformed`](Self::transformed) positions,
    /// and so the same for all of them. It makes all eight, which takes microseconds.
    fn symmetric_hash(&self) -> u64 {
        Symmetry::ALL
            .iter()
            .fold(u64::MAX, |least, &symmetry| least.min(self.transformed(symmetry).stable_hash()))
    }

    /// One of the [`legal_moves`](Self::legal_moves), the pass among them, each equally likely.
    ///
    /// ```
    /// # use gridstone::*;
    /// let (mut position, mut rng) = (Boxes::default(), Rng::new(1));
    /// while let Some(line) = position.random_move(&mut rng) {
    ///     position.play(line)?;
    /// }
    /// assert!(position.standing().outcome().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        self.legal_moves().random(rng)
    }

    /// Plays random moves on this position until the game ends, or `max_moves` have been made.
    ///
    /// Each move is drawn uniformly from the legal ones, and a player passes only when there is no
    /// other. Go playouts leave out suicides and moves that fill an own eye, know only simple ko,
    /// and count by area with nothing removed; cap them, as they can cycle.
    ///
    /// They keep a [`PlayoutMemory`] on the stack. Where that is short, call [`playout_in`](Self::playout_in).
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut position = Gomoku::default();
    /// let playout = position.playout(&mut Rng::new(1), u32::MAX);
    /// assert!(playout.finished);
    /// assert_eq!(playout.winner(), position.standing().winner());
    /// ```
    fn playout(&mut self, rng: &mut Rng, max_moves: u32) -> Playout {
        self.playout_with(rng, max_moves, |_, _| {})
    }

    /// A [`playout`](Self::playout) that shows each move to `on_move`.
    fn playout_with(&mut self, rng: &mut Rng, max_moves: u32, on_move: impl FnMut(Player, Move)) -> Playout {
        self.playout_in(&mut PlayoutMemory::new(), rng, max_moves, on_move)
    }

    /// [`playout_with`](Self::playout_with) in the caller's memory. A seed gives the same game.
    fn playout_in(
        &mut self,
        memory: &mut PlayoutMemory<Self>,
        rng: &mut Rng,
        max_moves: u32,
        on_move: impl FnMut(Player, Move),
    ) -> Playout {
        let (start, mut result) = (*self, Playout::default());
        start.run_playouts(&mut memory.0, rng, 1, max_moves, on_move, |end, playout| {
            (*self, result) = (*end, playout)
        });
        result
    }

    /// The totals of `count` playouts, each from this position.
    ///
    /// ```
    /// # use gridstone::{Boxes, Position, Rng};
    /// let totals = Boxes::default().playouts(&mut Rng::new(1), 100, u32::MAX);
    /// assert_eq!((totals.count, totals.moves), (100, 8400));
    /// ```
    fn playouts(&self, rng: &mut Rng, count: u32, max_moves: u32) -> Totals {
        self.playouts_in(&mut PlayoutMemory::new(), rng, count, max_moves)
    }

    /// [`playouts`](Self::playouts) in the caller's memory. A seed gives the same games.
    fn playouts_in(
        &self,
        memory: &mut PlayoutMemory<Self>,
        rng: &mut Rng,
        count: u32,
        max_moves: u32,
    ) -> Totals {
        let mut totals = Totals::default();
        self.run_playouts(&mut memory.0, rng, count, max_moves, |_, _| {}, |_, playout| totals += playout);
        totals
    }

    /// The board on one line, as text records have it: rows from the top joined by `/`, with `X`,
    /// `O` and `.` for stones, or `1`, `2` and `.` for the owners of boxes.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut position = Go::new(Size::new(3, 2), go::Rules::JAPANESE)?;
    /// position.play(Move::place(1, 0))?;
    /// assert_eq!(position.board_text().to_string(), ".X./...");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn board_text(&self) -> impl fmt::Display {
        OneLine(self.board(), [self.owned(Player::FIRST), self.owned(Player::SECOND)])
    }
}

/// What playouts work in: 9 KiB for Go, 1 KiB for Gomoku, 3 KiB for Boxes, and their sum for any game. It is all
/// zeros at first, so a `static` of it takes no flash.
///
/// ```
/// # use gridstone::*;
/// let (position, mut memory) = (Go::default(), PlayoutMemory::new());
/// let totals = position.playouts_in(&mut memory, &mut Rng::new(1), 10, 1000);
/// assert_eq!(totals, position.playouts(&mut Rng::new(1), 10, 1000));
/// ```
#[repr(transparent)] // The C interface lays it over a caller's bytes.
pub struct PlayoutMemory<P: Position>(P::Scratch);

impl<P: Position> PlayoutMemory<P> {
    /// Memory that has not been used.
    pub const fn new() -> Self {
        PlayoutMemory(P::BLANK_SCRATCH)
    }
}

impl<P: Position> Default for PlayoutMemory<P> {
    fn default() -> Self {
        Self::new()
    }
}

// It stands here so that a new method of the trait is declared and forwarded in one place.
impl Position for AnyPosition {
    fn playout_with(&mut self, rng: &mut Rng, max_moves: u32, on_move: impl FnMut(Player, Move)) -> Playout {
        inside!(self, position => apart(|| position.playout_with(rng, max_moves, on_move)))
    }

    fn playouts(&self, rng: &mut Rng, count: u32, max_moves: u32) -> Totals {
        inside!(self, position => apart(|| position.playouts(rng, count, max_moves)))
    }

    forward! {
        fn board([&]) -> Board;
        fn to_move([&]) -> Player;
        fn standing([&]) -> Standing;
        fn lead([&]) -> HalfPoints;
        fn owner([&], point: Point) -> Option<Player>;
        fn owned([&], player: Player) -> PointSet;
        fn legal_moves([&]) -> MoveSet;
    }

    fn transformed(&self, symmetry: Symmetry) -> AnyPosition {
        inside!(self, position => position.transformed(symmetry).into())
    }
}

/// [`Position::play_with`].
#[inline(always)]
pub(crate) fn play_and_read<T>(
    position: &mut impl Position,
    mv: Move,
    read: impl FnOnce(&Report) -> T,
) -> Result<T, Refusal> {
    let player = position.to_move();
    if !SMALL_CORE && position.play_if_quiet(mv) {
        // With a report of its own here, the compiler can keep that of a quiet move out of memory.
        return Ok(read(&Report::quiet(player, mv)));
    }
    let mut report = Report::quiet(player, mv);
    position.play_into(&mut report)?;
    Ok(read(&report))
}

/// Plays the move of `report` for its player, even out of turn.
#[cfg_attr(target_pointer_width = "64", inline(always))]
pub(crate) fn play_in_any_turn(position: &mut impl Position, report: &mut Report) -> Result<(), Refusal> {
    let before = position.turn_state();
    position.give_turn(report.player);
    if !SMALL_CORE && position.play_if_quiet(report.played) {
        return Ok(());
    }
    position.play_into(report).inspect_err(|_| position.restore_turn(before))
}

/// Returns whether it is.
pub(crate) fn toggle_if_on_board(position: &mut impl Position, plane: Plane, point: Point) -> bool {
    let is_on_board = position.board().extent(plane).contains(point);
    if is_on_board {
        position.toggle(plane, point);
    }
    is_on_board
}

/// [`Position::set_up`] without the copy, so an error may leave `position` half done.
pub(crate) fn set_up_in_place(
    position: &mut impl Position,
    layout: &dyn Layout,
    to_move: Player,
) -> Result<(), SetupError> {
    let (board, mut changes) = (position.board(), Changes::default());
    while let Some((plane, point)) = changes.next(layout, board, &|plane, y| position.plane_row(plane, y)) {
        if !toggle_if_on_board(position, plane, point) {
            return Err(SetupError::OffBoard);
        }
    }
    if let Some(setup) = layout.whole() {
        if setup.stray {
            return Err(SetupError::OffBoard);
        }
        position.check_setup(setup)?;
    }
    position.finish_setup(to_move)
}
