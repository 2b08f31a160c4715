//! The private half of [`Position`](super::Position): what histories and saves need of a game.

use super::{Board, GameKind, Move, Player, Playout, Refusal, Report, Rng, Setup, SetupError};
use crate::grid::{Point, PointSet, points_of};

/// One of the bitboards that together hold all that is on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plane {
    /// Black's stones, or the horizontal lines.
    A = 0,
    /// White's stones, or the vertical lines.
    B = 1,
    /// The second player's boxes. Games with stones leave it empty.
    C = 2,
}

impl Plane {
    pub(crate) const ALL: [Plane; 3] = [Plane::A, Plane::B, Plane::C];

    pub(crate) const fn of(player: Player) -> Plane {
        if matches!(player, Player::Black) { Plane::A } else { Plane::B }
    }

    pub(crate) const fn player(self) -> Option<Player> {
        match self {
            Plane::A => Some(Player::Black),
            Plane::B => Some(Player::White),
            Plane::C => None,
        }
    }
}

/// What a position knows beside its board, in 13 bits. Hashes and saves contain it.
///
/// Bit 0 is who moves, bits 1 and 2 count the passes in a row, and the rest is the game's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memo(pub(crate) u16);

impl Memo {
    pub(crate) const BITS: u32 = 13;

    #[inline]
    pub(crate) const fn new(to_move: Player, passes: u8, own: u16) -> Memo {
        Memo(to_move as u16 | (passes as u16 & 3) << 1 | (own & 1023) << 3)
    }

    pub(crate) const fn to_move(self) -> Player {
        Player::from_bit(self.0 as u32)
    }

    pub(crate) const fn passes(self) -> u8 {
        (self.0 >> 1) as u8 & 3
    }

    pub(crate) const fn own(self) -> u16 {
        self.0 >> 3 & 1023
    }
}

/// A position's rules and counters as a save holds them; see `docs/save-format.md`.
pub struct State(pub(crate) [u8; State::LEN]);

impl State {
    pub(crate) const LEN: usize = 24;
}

/// Seals `Position`. Its arguments have types that users cannot name, or it is harmless to call.
pub trait Engine: Sized {
    /// The game that every value of this type is of, if there is just one.
    #[doc(hidden)]
    const ONLY_GAME: Option<GameKind>;

    /// Becomes an empty `board` under the default rules, if this type can hold that game.
    #[doc(hidden)]
    fn clear(&mut self, board: Board) -> Option<()>;

    /// Takes on the rules and counters of a save, or returns `None` if they are not valid.
    #[doc(hidden)]
    fn read_state(&mut self, state: &State) -> Option<()>;

    #[doc(hidden)]
    fn state(&self) -> State;

    #[doc(hidden)]
    fn plane_row(&self, plane: Plane, y: usize) -> u32;

    /// Plays `report.played`, and completes the report, which is that of a quiet move.
    /// Filling it in place spares a small core's stack the copies.
    #[doc(hidden)]
    fn play_into(&mut self, report: &mut Report) -> Result<(), Refusal>;

    /// Flips one bit, which must be on the board. `settle` or `recall` has to follow.
    #[doc(hidden)]
    fn toggle(&mut self, plane: Plane, point: Point);

    /// Checks the board after toggles, and starts play on it afresh.
    #[doc(hidden)]
    fn settle(&mut self, turn: Memo) -> Result<(), SetupError>;

    /// Checks what `settle` cannot see of `setup` in the planes.
    #[doc(hidden)]
    fn vet(&self, setup: &Setup) -> Result<(), SetupError> {
        if setup.lines.iter().all(PointSet::is_empty) { Ok(()) } else { Err(SetupError::OffBoard) }
    }

    #[doc(hidden)]
    fn memo(&self) -> Memo;

    /// Returns to an earlier `memo`, once the board is as it was then.
    #[doc(hidden)]
    fn recall(&mut self, memo: Memo);

    /// Whether `memo` can go with this board, which has just been settled.
    #[doc(hidden)]
    fn accepts(&self, memo: Memo) -> bool;

    /// Lets the player of `turn` move next.
    #[doc(hidden)]
    fn give_turn(&mut self, turn: Memo);

    /// The five bits that `take_back` needs to know of a move.
    #[doc(hidden)]
    fn traces(_report: &Report) -> u8 {
        0
    }

    /// Takes the last move off the board, and returns to the `memo` before it.
    #[doc(hidden)]
    fn take_back(&mut self, player: Player, mv: Move, traces: u8, memo: Memo);

    /// Plays `count` games from this position, showing each move and then each end to the callers.
    #[doc(hidden)]
    fn run_playouts(
        &self,
        rng: &mut Rng,
        count: u32,
        max_moves: u32,
        on_move: impl FnMut(Player, Move),
        on_end: impl FnMut(&Self, Playout),
    );

    #[doc(hidden)]
    fn as_go(&self) -> Option<&crate::Go> {
        None
    }

    #[doc(hidden)]
    fn as_gomoku(&self) -> Option<&crate::Gomoku> {
        None
    }

    #[doc(hidden)]
    fn as_boxes(&self) -> Option<&crate::Boxes> {
        None
    }
}

/// For games with stones: refuses a point that both players have.
pub(crate) fn find_overlap(position: &impl Engine) -> Result<(), SetupError> {
    let shared = points_of(|y| position.plane_row(Plane::A, y) & position.plane_row(Plane::B, y)).next();
    shared.map_or(Ok(()), |point| Err(SetupError::Overlap(point)))
}
