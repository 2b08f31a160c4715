//! The end of a game of Go: marking dead stones, and accepting the count or playing on.

use super::{Ending, Event, Game, Step};
use crate::Go;
use crate::go::{BlackRun, Count};
use crate::grid::{MAX_SIDE, Point, PointSet};
use crate::play::{CountError, Engine, HalfPoints, Outcome, Plane, Position, SetupError, Standing};

/// The count of Go. Other games never reach [`Standing::Counting`].
///
/// ```
/// use gridstone::{FixedGame, Go, Move, Player, Point, Size, go::Rules};
///
/// let mut game = FixedGame::<Go, 64>::new(Go::new(Size::square(5), Rules::JAPANESE)?);
/// for mv in [Move::place(2, 2), Move::place(0, 0), Move::Pass, Move::Pass] {
///     game.play(mv)?;
/// }
/// game.mark(Point::new(0, 0), true)?;
/// assert_eq!(game.count().unwrap().tally(Player::Black).prisoners, 1);
/// assert_eq!(game.accept_count()?.winner, Some(Player::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl<P: Position> Game<P> {
    /// The stones that are marked dead.
    pub const fn dead(&self) -> &PointSet {
        if self.timeline.played == self.timeline.len { &self.timeline.dead } else { &PointSet::EMPTY }
    }

    /// Marks the chain on `point` dead or alive. What could have been redone is forgotten.
    pub fn mark(&mut self, point: Point, dead: bool) -> Result<(), CountError> {
        let mut chain = self.counted()?.chain(point);
        if chain.is_empty() {
            return Err(CountError::NoStone);
        }
        chain.update(|y, row| if dead { self.dead().row(y) | row } else { self.dead().row(y) & !row });
        self.set_dead(&chain)
    }

    /// Marks the chains of `stones` dead, and all others alive.
    pub fn set_dead(&mut self, stones: &PointSet) -> Result<(), CountError> {
        let dead = dead_chains(self.counted()?, stones)?;
        self.timeline.cut();
        self.timeline.dead = dead;
        Ok(())
    }

    /// The score of the board as it stands, without the marked stones. `None` if this is not Go.
    pub fn count(&self) -> Option<Count> {
        Some(self.position.as_go()?.count(self.dead()))
    }

    /// Ends the game with its [`count`](Self::count).
    pub fn accept_count(&mut self) -> Result<Outcome, CountError> {
        let ending = Ending::Score(self.counted()?.count(self.dead()).lead());
        self.end(ending).map_err(|_| CountError::NotCounting)?;
        Ok(ending.outcome())
    }

    /// Clears the marks and lets play go on, with the opponent of the last to pass.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut game = FixedGame::<Go, 8>::default();
    /// game.play(Move::Pass)?;
    /// game.play(Move::Pass)?;
    /// game.resume()?;
    /// assert_eq!((game.standing(), game.to_move()), (Standing::Playing, Player::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resume(&mut self) -> Result<(), CountError> {
        self.counted()?;
        if self.room() == 0 {
            return Err(CountError::HistoryFull);
        }
        self.push(Step::Resume);
        Ok(())
    }

    fn counted(&self) -> Result<&Go, CountError> {
        self.position.as_go().filter(|_| self.standing() == Standing::Counting).ok_or(CountError::NotCounting)
    }
}

impl Game<Go> {
    /// Changes the komi, as if the game had had it from the start. A result that has been accepted
    /// or recorded stays as it is.
    pub fn set_komi(&mut self, komi: HalfPoints) -> Result<(), SetupError> {
        self.position.set_komi(komi)
    }

    /// Takes Black's moves in a row at the start for handicap stones, with or without passes of White
    /// between them, so that White is compensated as the rules say. The stones stay moves.
    ///
    /// Programs that speak GTP give a handicap so. Call it again after further moves or an undo. It
    /// does nothing if the game started with stones on the board.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut game = FixedGame::<Go, 8>::new(Go::new(Size::square(9), go::Rules::CHINESE)?);
    /// game.play_as(Player::Black, Move::place(2, 6))?;
    /// game.play_as(Player::Black, Move::place(6, 2))?;
    /// game.infer_handicap();
    /// assert_eq!(game.count().unwrap().tally(Player::White).compensation, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn infer_handicap(&mut self) {
        if self.start_position().empty_points().len() == self.board().size().area() {
            let mut run = BlackRun::default();
            self.events().all(|event| matches!(event, Event::Move(player, mv) if run.add(player, mv)));
            self.position.set_handicap(run.handicap());
        }
    }
}

/// Whether `go` lets `stones` be marked as dead.
#[inline(never)]
pub(crate) fn check_marks(go: &Go, stones: &PointSet) -> Result<(), CountError> {
    let is_on_stones =
        |y| stones.row(y) & !(go.plane_row(Plane::Black, y) | go.plane_row(Plane::White, y)) == 0;
    match () {
        _ if !(0..MAX_SIDE).all(is_on_stones) => Err(CountError::NoStone),
        _ if !go.rules().removal && !stones.is_empty() => Err(CountError::NoRemoval),
        _ => Ok(()),
    }
}

/// The whole chains of `stones`, if `go` lets them be marked.
pub(crate) fn dead_chains(go: &Go, stones: &PointSet) -> Result<PointSet, CountError> {
    check_marks(go, stones)?;
    let mut dead = *stones;
    for plane in [Plane::Black, Plane::White] {
        let mut chains = PointSet::build(|y| stones.row(y) & go.plane_row(plane, y));
        chains.flood_by(&|y| go.plane_row(plane, y));
        dead.update(|y, row| row | chains.row(y));
    }
    Ok(dead)
}
