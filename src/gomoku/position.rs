use core::fmt;

use super::lines::{Stones, step};
use super::{RuleSet, Rules, fives, renju, suspects};
use crate::grid::{Point, PointSet, SMALL_CORE, Size, Symmetry, points_of};
use crate::play::{
    Board, Cause, Effect, GameKind, HalfPoints, Move, MoveSet, Player, Position, Refusal, Report, SetupError,
    Standing, draw_stones,
};

/// A position of Gomoku, on 5x5 to 20x20. Most of its methods are those of [`Position`].
///
/// ```
/// use gridstone::{Gomoku, Move, Player, Point, Position, Refusal, Size, gomoku::Rules};
///
/// let mut position = Gomoku::new(Size::square(15), Rules::RENJU)?;
/// for (x, y) in [(5, 7), (6, 7), (7, 5), (7, 6)] {
///     position.play_as(Player::Black, Move::place(x, y))?;
/// }
/// assert_eq!(position.forbidden(Point::new(7, 7)), Some(Refusal::DoubleThree));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C)] // The fields that every move reads come first, within a short offset on small cores.
pub struct Gomoku {
    pub(super) size: Size,
    pub(super) to_move: Player,
    /// Passes in a row.
    pub(super) passes: u8,
    pub(super) standing: Standing,
    /// The number of empty points.
    pub(super) vacant: u16,
    pub(crate) rules: Rules,
    pub(super) stones: Stones,
}

impl Gomoku {
    /// An empty board with Black to move.
    pub const fn new(size: Size, rules: Rules) -> Result<Gomoku, SetupError> {
        match Board::new(GameKind::Gomoku, size) {
            Ok(_) => Ok(Gomoku::blank(size, rules)),
            Err(error) => Err(error),
        }
    }

    pub(crate) const fn blank(size: Size, rules: Rules) -> Gomoku {
        Gomoku {
            size,
            to_move: Player::Black,
            passes: 0,
            standing: Standing::Playing,
            vacant: size.area() as u16,
            rules,
            stones: Stones::EMPTY,
        }
    }

    /// The rules.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The points with no stone.
    pub fn empty_points(&self) -> PointSet {
        PointSet::build(|y| self.stones.empty_row(y, self.size))
    }

    /// The stones of the winning line, or of all if there are several. Empty if there is none.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut position = Gomoku::default();
    /// for x in 0..5 {
    ///     position.play_as(Player::White, Move::place(x, 0))?;
    /// }
    /// assert_eq!(position.winning_line(), position.owned(Player::White));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_line(&self) -> PointSet {
        let mut line = PointSet::EMPTY;
        self.standing.winner().inspect(|&winner| _ = self.find_wins(winner, &mut line));
        line
    }

    /// Renju: why Black may not play on the empty `point`, whoever is to move.
    pub fn forbidden(&self, point: Point) -> Option<Refusal> {
        if self.is_renju() && self.size.contains(point) && !self.is_occupied(point) {
            renju::forbidden(&self.stones, self.size, point)
        } else {
            None
        }
    }

    /// Renju: the points forbidden to Black, whoever is to move. Empty under other rules.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut position = Gomoku::new(Size::square(15), gomoku::Rules::RENJU)?;
    /// for x in [0, 1, 2, 4, 5] {
    ///     position.play_as(Player::Black, Move::place(x, 0))?;
    /// }
    /// // The gap would make six in a row.
    /// assert!(position.forbidden_points().iter().eq([Point::new(3, 0)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn forbidden_points(&self) -> PointSet {
        if !SMALL_CORE && self.is_renju() {
            return suspects::forbidden_points(&self.stones, self.size);
        }
        PointSet::build(
            |y| if self.is_renju() { renju::forbidden_row(&self.stones, self.size, y) } else { 0 },
        )
    }

    /// The empty points of row `y` that the player to move is allowed without a closer look.
    pub(crate) fn plainly_legal_row(&self, y: usize) -> u32 {
        let is_restricted = self.is_renju() && self.to_move == Player::Black;
        self.stones.empty_row(y, self.size)
            & if is_restricted { !renju::crowded(&self.stones, y) } else { !0 }
    }

    pub(crate) fn would_draw_by_passing(&self) -> bool {
        self.passes == 1
    }

    pub(crate) fn stone_count(&self) -> usize {
        self.size.area().wrapping_sub(self.vacant.into())
    }

    fn is_renju(&self) -> bool {
        self.rules.set == RuleSet::Renju
    }

    #[inline(always)]
    fn is_occupied(&self, point: Point) -> bool {
        self.stones.has(point, Player::Black) | self.stones.has(point, Player::White)
    }

    /// Adds the winning lines of `player` to `line`, and says if there are any.
    pub(super) fn find_wins(&self, player: Player, line: &mut PointSet) -> bool {
        points_of(|y| self.stones.row(y, player))
            .fold(false, |won, point| self.find_win(point, player, line) | won)
    }

    /// Unlike `Stones::has`, this may be asked of any point.
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub(crate) fn holds(&self, point: Point, player: Player) -> bool {
        self.size.contains(point) && self.stones.has(point, player)
    }

    /// Adds the winning lines through the stone on `point` to `line`, and says if there are any.
    fn find_win(&self, point: Point, player: Player, line: &mut PointSet) -> bool {
        let mut won = false;
        for (dx, dy) in (0..4).map(step) {
            let mut before = point;
            while self.holds(before, player) {
                before = before.offset(-dx, -dy);
            }
            let (mut after, mut length) = (before.offset(dx, dy), 0u8);
            while self.holds(after, player) {
                (after, length) = (after.offset(dx, dy), length.wrapping_add(1));
            }
            let wins = match length {
                ..5 => false,
                5 => {
                    self.rules.set != RuleSet::Caro
                        || !self.holds(before, !player)
                        || !self.holds(after, !player)
                }
                _ => self.rules.wins_by_overline(player),
            };
            for _ in 0..if wins { length } else { 0 } {
                before = before.offset(dx, dy);
                line.insert(before);
            }
            won |= wins;
        }
        won
    }

    /// Plays on an empty point of an open game, and puts any winning line in `line`.
    #[inline(always)]
    pub(super) fn place(&mut self, point: Point, line: &mut PointSet) -> Result<(), Refusal> {
        let player = self.to_move;
        let mut standing = Standing::Playing;
        if self.is_renju()
            && player == Player::Black
            && let Some(reason) = renju::forbidden(&self.stones, self.size, point)
        {
            if !self.rules.forbidden_loses {
                return Err(reason);
            }
            standing = Standing::over(Some(Player::White), Cause::ForbiddenMove);
        }
        self.stones.toggle(point, player);
        (self.to_move, self.passes, self.vacant) = (!player, 0, self.vacant.wrapping_sub(1));
        if self.stones.may_have_five(point, player) && self.find_win(point, player, line) {
            standing = Standing::over(Some(player), Cause::Five);
        } else if self.vacant == 0 && standing.is_playing() {
            standing = Standing::over(None, Cause::FullBoard);
        }
        self.standing = standing;
        Ok(())
    }

    /// The short cut for a stone that plainly is allowed and ends nothing.
    #[inline(always)]
    pub(super) fn place_if_quiet(&mut self, mv: Move) -> bool {
        let (Move::Place(point), player) = (mv, self.to_move) else { return false };
        let is_quiet = self.standing.is_playing()
            && self.vacant > 1
            && self.size.contains(point)
            && !(self.is_renju() && player == Player::Black)
            && !self.is_occupied(point)
            && fives::plainly_makes_none(&self.stones, point, player);
        if is_quiet {
            self.stones.toggle(point, player);
            (self.to_move, self.passes, self.vacant) = (!player, 0, self.vacant - 1);
        }
        is_quiet
    }

    #[inline(always)]
    pub(super) fn play_in_full(&mut self, report: &mut Report) -> Result<(), Refusal> {
        match report.played {
            _ if !self.standing.is_playing() => return Err(Refusal::GameOver),
            Move::Place(point) if !self.size.contains(point) => return Err(Refusal::OffBoard),
            Move::Place(point) if self.is_occupied(point) => return Err(Refusal::Occupied),
            Move::Place(point) => self.place(point, &mut report.points)?,
            Move::Pass if self.is_renju() => self.pass(),
            _ => return Err(Refusal::NoSuchMove),
        }
        report.standing = self.standing;
        if SMALL_CORE || !self.standing.is_playing() {
            report.effect = Effect::WinningLine;
        }
        Ok(())
    }

    pub(super) fn pass(&mut self) {
        (self.to_move, self.passes) = (!self.to_move, self.passes + 1);
        if self.passes >= 2 {
            self.standing = Standing::over(None, Cause::Passes);
        }
    }
}

impl Position for Gomoku {
    fn board(&self) -> Board {
        Board { kind: GameKind::Gomoku, size: self.size }
    }

    fn to_move(&self) -> Player {
        self.to_move
    }

    fn standing(&self) -> Standing {
        self.standing
    }

    fn lead(&self) -> HalfPoints {
        HalfPoints::whole(self.standing.winner().map_or(0, |winner| [1, -1][winner.index()]))
    }

    fn owner(&self, point: Point) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.holds(point, player))
    }

    fn owned(&self, player: Player) -> PointSet {
        self.stones.of(player)
    }

    fn legal_moves(&self) -> MoveSet {
        if !self.standing.is_playing() {
            return MoveSet::EMPTY;
        }
        let forbids = self.is_renju() && self.to_move == Player::Black && !self.rules.forbidden_loses;
        let known = (!SMALL_CORE && forbids).then(|| self.forbidden_points());
        let forbidden = |y: usize| match &known {
            Some(points) => points.row(y),
            None if forbids => renju::forbidden_row(&self.stones, self.size, y),
            None => 0,
        };
        MoveSet::of_points(
            PointSet::build(|y| self.stones.empty_row(y, self.size) & !forbidden(y)),
            self.is_renju(),
        )
    }

    fn transformed(&self, symmetry: Symmetry) -> Gomoku {
        let mut turned = Gomoku { size: symmetry.size(self.size), stones: Stones::EMPTY, ..*self };
        for player in Player::BOTH {
            for point in self.owned(player) {
                turned.stones.toggle(symmetry.point(point, self.size), player);
            }
        }
        turned
    }
}

/// An empty 15x15 board under freestyle rules.
impl Default for Gomoku {
    fn default() -> Gomoku {
        Gomoku::blank(GameKind::Gomoku.default_size(), Rules::FREESTYLE)
    }
}

/// The board with its coordinates.
impl fmt::Display for Gomoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw_stones(self.board(), |point| self.owner(point), f)
    }
}

impl fmt::Debug for Gomoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Gomoku")
            .field("board", &format_args!("{}", self.board_text()))
            .field("to_move", &self.to_move)
            .field("passes", &self.passes)
            .field("standing", &self.standing)
            .field("rules", &self.rules)
            .finish()
    }
}
