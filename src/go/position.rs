use core::fmt;
use core::hint::select_unpredictable;

use super::Rules;
use super::stones::{Backend, Job, Probe, Stones, dispatch};
use crate::grid::{Point, PointSet, SMALL_CORE, Size, Symmetry};
use crate::play::{
    Board, CountError, Effect, GameKind, HalfPoints, Move, MoveSet, Player, Position, Refusal, Report,
    SetupError, Standing, draw_stones, play_and_read,
};

pub(super) const NO_KO: Point = Point::NOWHERE;

/// A position of Go, on any board up to 19x19. Most of its methods are those of [`Position`].
///
/// It knows simple ko. Put it in a [`Game`](crate::Game) for superko.
///
/// ```
/// use gridstone::{Go, Move, Point, Position, Size, go::Rules};
///
/// let mut position = Go::new(Size::square(9), Rules::JAPANESE)?;
/// position.play(Move::place(1, 0))?;
/// position.play(Move::place(0, 0))?;
/// let report = position.play(Move::place(0, 1))?;
/// assert_eq!(report.captured().first(), Some(Point::new(0, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C)] // The fields that every move reads come first, within a short offset on small cores.
pub struct Go {
    pub(super) to_move: Player,
    /// Passes in a row: 0, 1 or 2.
    pub(super) passes: u8,
    /// Where `to_move` may not play, or `NO_KO`.
    pub(super) ko: Point,
    pub(crate) rules: Rules,
    /// How many stones each player has taken. These and `passed` wrap, so that undo is always exact.
    pub(super) prisoners: [u32; 2],
    /// Every pass of each player.
    pub(super) passed: [u32; 2],
    pub(super) stones: Stones,
}

impl Go {
    /// An empty board with Black to move.
    #[inline]
    pub const fn new(size: Size, rules: Rules) -> Result<Go, SetupError> {
        match (Board::new(GameKind::Go, size), rules.check()) {
            (Err(error), _) | (_, Err(error)) => Err(error),
            _ => Ok(Go::blank(size, rules)),
        }
    }

    #[inline]
    pub(crate) const fn blank(size: Size, rules: Rules) -> Go {
        Go {
            to_move: Player::Black,
            passes: 0,
            ko: NO_KO,
            rules,
            prisoners: [0; 2],
            passed: [0; 2],
            stones: Stones::new(size),
        }
    }

    /// The rules.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Changes the komi, as engines are told to after a game has been set up.
    pub fn set_komi(&mut self, komi: HalfPoints) -> Result<(), SetupError> {
        let rules = Rules { komi, ..self.rules };
        rules.check().map(|()| self.rules = rules)
    }

    /// The point where the player to move may not retake a ko.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut position = Go::default();
    /// for name in ["A2", "B2", "B1", "C1", "E5", "A1"] {
    ///     position.play(position.board().parse_move(name).unwrap())?;
    /// }
    /// assert_eq!(position.ko().map(Move::Place), position.board().parse_move("B1"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ko(&self) -> Option<Point> {
        (self.ko != NO_KO).then_some(self.ko)
    }

    /// How many passes in a row were just made: 0, 1 or 2.
    pub const fn passes(&self) -> u8 {
        self.passes
    }

    /// The stones that `player` has captured, and those that the opponent lost by suicide.
    pub const fn prisoners(&self, player: Player) -> u32 {
        self.prisoners[player.index()]
    }

    /// The points with no stone.
    pub fn empty_points(&self) -> PointSet {
        self.stones.empty()
    }

    /// The stone on `point` and those connected to it. Empty if there is no stone.
    pub fn chain(&self, point: Point) -> PointSet {
        let mut chain = PointSet::EMPTY;
        if let Some(owner) = self.owner(point) {
            chain.toggle(point);
            chain.flood_by(&|y| self.stones.row(y, owner));
        }
        chain
    }

    /// The liberties of the chain on `point`.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut position = Go::default();
    /// position.play_as(Player::Black, Move::place(0, 0))?;
    /// position.play_as(Player::Black, Move::place(1, 0))?;
    /// let corner = Point::new(0, 0);
    /// assert_eq!((position.chain(corner).len(), position.liberties(corner).len()), (2, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn liberties(&self, point: Point) -> PointSet {
        let chain = self.chain(point);
        PointSet::build(|y| chain.adjacent_row(y) & self.stones.empty_row(y))
    }

    /// Black's stones and the points that reach only Black, less the same for White.
    /// There is no komi in it and nothing is removed; [`count`](Self::count) has both.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut position = Go::new(Size::square(9), go::Rules::TROMP_TAYLOR)?;
    /// position.play(Move::place(4, 4))?;
    /// assert_eq!(position.area(), 81);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn area(&self) -> i32 {
        dispatch(Area, self)
    }

    /// The stones of `player`, and the empty points that reach only them.
    pub fn area_of(&self, player: Player) -> PointSet {
        dispatch(Reach(player), self) - dispatch(Reach(!player), self)
    }

    /// Lets play go on after two passes, with the opponent of the last to pass.
    pub fn resume(&mut self) -> Result<(), CountError> {
        if self.passes < 2 {
            return Err(CountError::NotCounting);
        }
        self.passes = 0;
        Ok(())
    }

    /// A quick hash of the stones alone. It differs between layouts, so it is never saved.
    #[inline]
    pub(crate) fn fingerprint(&self) -> usize {
        self.stones.fingerprint()
    }

    /// The empty points of row `y` with no empty neighbour. Only there can a move be suicide.
    pub(crate) fn holes(&self, y: usize) -> u32 {
        let level = self.stones.empty_row(y);
        level
            & !(level << 1
                | level >> 1
                | self.stones.empty_row(y.wrapping_sub(1))
                | self.stones.empty_row(y + 1))
    }

    pub(crate) fn has_stones_of(&self, other: &Go) -> bool {
        self.stones == other.stones
    }

    /// Lifts stones of `player`, or puts them on empty points.
    pub(super) fn flip(&mut self, points: &PointSet, player: Player) {
        dispatch(Flip(points, player), self);
    }

    /// The short cut for a stone that plainly has a liberty and captures nothing, so is on no ko point.
    #[inline(always)]
    pub(super) fn place_if_quiet(&mut self, mv: Move) -> bool {
        let Move::Place(point) = mv else { return false };
        let played = (self.passes < 2) & self.size().contains(point) && dispatch(PlaceQuietly(point), self);
        if played {
            (self.to_move, self.passes, self.ko) = (!self.to_move, 0, NO_KO);
        }
        played
    }

    pub(super) fn play_in_full(&mut self, report: &mut Report) -> Result<(), Refusal> {
        match report.played {
            _ if self.passes >= 2 => return Err(Refusal::GameOver),
            Move::Place(point) if !self.size().contains(point) => return Err(Refusal::OffBoard),
            Move::Place(point) => report.effect = dispatch(Place(point), (&mut *self, &mut report.points))?,
            Move::Pass => self.pass(),
            _ => return Err(Refusal::NoSuchMove),
        }
        report.standing = self.standing();
        Ok(())
    }

    fn pass(&mut self) {
        let player = self.to_move;
        self.passed[player.index()] = self.passed[player.index()].wrapping_add(1);
        (self.to_move, self.passes, self.ko) = (!player, self.passes + 1, NO_KO);
    }

    fn add_prisoners(&mut self, player: Player, count: u32) {
        self.prisoners[player.index()] = self.prisoners[player.index()].wrapping_add(count);
    }
}

/// The common case of [`Place`]. It is a job of its own, because it needs far fewer registers and no
/// stack.
struct PlaceQuietly(Point);

impl Job<&mut Go> for PlaceQuietly {
    type Output = bool;

    #[inline(always)]
    fn run<B: Backend>(self, go: &mut Go) -> bool {
        B::put_if_plainly_quiet(&mut go.stones, self.0, go.to_move)
    }
}

/// Plays a stone, with the rules of ko, capture and suicide. It fills a set with the stones that leave.
struct Place(Point);

impl Job<(&mut Go, &mut PointSet)> for Place {
    type Output = Result<Effect, Refusal>;

    #[inline(always)]
    fn run<B: Backend>(self, (go, removed): (&mut Go, &mut PointSet)) -> Self::Output {
        let (Place(point), player) = (self, go.to_move);
        if point == go.ko {
            return Err(Refusal::Ko);
        }
        let (effect, ko) = match B::place(&mut go.stones, point, player, removed) {
            Probe::Occupied => return Err(Refusal::Occupied),
            Probe::Quiet => (Effect::None, NO_KO),
            Probe::Captures { count, alone } => {
                go.add_prisoners(player, count);
                (Effect::Captured, ko_after(point, removed, alone & (count == 1)))
            }
            Probe::Suffocates { count } if count > 1 && go.rules.suicide => {
                go.stones.toggle(point, player);
                B::flip(&mut go.stones, removed, player);
                go.add_prisoners(!player, count);
                (Effect::SelfCaptured, NO_KO)
            }
            Probe::Suffocates { .. } => return Err(Refusal::Suicide),
        };
        (go.to_move, go.passes, go.ko) = (!player, 0, ko);
        Ok(effect)
    }
}

/// The one stone that a move on `point` has `captured`, if that `is_ko`.
#[inline(always)]
fn ko_after(point: Point, captured: &PointSet, is_ko: bool) -> Point {
    if SMALL_CORE {
        return if is_ko { captured.first().unwrap_or(NO_KO) } else { NO_KO };
    }
    // Neither whether it is a ko nor its side can be predicted, so this does not branch.
    let y = usize::from(point.y);
    let (above, below) = (captured.row(y.wrapping_sub(1)), captured.row(y + 1));
    let x = (above | captured.row(y) | below).trailing_zeros() as u8;
    let y = point.y.wrapping_add((below != 0).into()).wrapping_sub((above != 0).into());
    select_unpredictable(is_ko, Point::new(x, y), NO_KO)
}

struct Legal;

impl Job<&Go> for Legal {
    type Output = MoveSet;

    #[inline(always)]
    fn run<B: Backend>(self, go: &Go) -> MoveSet {
        MoveSet::of_points(B::viable(&go.stones, go.to_move, go.rules.suicide, go.ko), true)
    }
}

struct Area;

impl Job<&Go> for Area {
    type Output = i32;

    #[inline(always)]
    fn run<B: Backend>(self, go: &Go) -> i32 {
        B::area(&go.stones)
    }
}

struct Reach(Player);

impl Job<&Go> for Reach {
    type Output = PointSet;

    #[inline(always)]
    fn run<B: Backend>(self, go: &Go) -> PointSet {
        B::reach(&go.stones, self.0)
    }
}

struct Flip<'a>(&'a PointSet, Player);

impl Job<&mut Go> for Flip<'_> {
    type Output = ();

    #[inline(always)]
    fn run<B: Backend>(self, go: &mut Go) {
        B::flip(&mut go.stones, self.0, self.1);
    }
}

impl Position for Go {
    fn board(&self) -> Board {
        Board { kind: GameKind::Go, size: self.stones.size() }
    }

    fn to_move(&self) -> Player {
        self.to_move
    }

    fn standing(&self) -> Standing {
        if self.passes < 2 { Standing::Playing } else { Standing::Counting }
    }

    fn lead(&self) -> HalfPoints {
        HalfPoints(2 * (self.area() - i32::from(self.rules.compensation_points())) - self.rules.komi.0)
    }

    fn owner(&self, point: Point) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.stones.has(point, player))
    }

    fn owned(&self, player: Player) -> PointSet {
        self.stones.of(player)
    }

    #[inline]
    fn legal_moves(&self) -> MoveSet {
        if self.passes < 2 { dispatch(Legal, self) } else { MoveSet::EMPTY }
    }

    // The release lists this method as Go's own.
    #[inline(always)]
    fn play_with<T>(&mut self, mv: Move, read: impl FnOnce(&Report) -> T) -> Result<T, Refusal> {
        play_and_read(self, mv, read)
    }

    fn transformed(&self, symmetry: Symmetry) -> Go {
        let size = self.size();
        let ko = self.ko().map_or(NO_KO, |ko| symmetry.point(ko, size));
        let mut turned = Go { ko, stones: Stones::new(symmetry.size(size)), ..*self };
        for player in Player::BOTH {
            turned.flip(&symmetry.points(&self.owned(player), size), player);
        }
        turned
    }
}

/// An empty 19x19 board under Japanese rules.
impl Default for Go {
    fn default() -> Go {
        Go::blank(GameKind::Go.default_size(), Rules::JAPANESE)
    }
}

/// The board with its coordinates.
impl fmt::Display for Go {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw_stones(self.board(), |point| self.owner(point), f)
    }
}

impl fmt::Debug for Go {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Go")
            .field("board", &format_args!("{}", self.board_text()))
            .field("to_move", &self.to_move)
            .field("ko", &self.ko())
            .field("passes", &self.passes)
            .field("passed", &self.passed)
            .field("prisoners", &self.prisoners)
            .field("rules", &self.rules)
            .finish()
    }
}
