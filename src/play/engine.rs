//! The private half of [`Position`](super::Position): what histories and saves need of a game.

use super::{
    Board, GameKind, Move, Plane, Player, Playout, Refusal, Report, Rng, Setup, SetupError, TurnState,
};
use crate::grid::{Point, PointSet, points_of};

/// A position's rules and counters as a save holds them; see `docs/save-format.md`.
pub(crate) struct SavedRules(pub(crate) [u8; SavedRules::LEN]);

impl SavedRules {
    pub(crate) const LEN: usize = 24;
}

/// These methods can leave a position inconsistent. The trait is private, so a user can neither call
/// them through a bound on `Position`, nor implement that trait.
///
/// ```compile_fail,E0624
/// fn copy_turn<P: gridstone::Position>(to: &mut P, from: &P) {
///     to.restore_turn(from.turn_state());
/// }
/// ```
///
/// Nor do they hide a user's own methods, with which the same function compiles:
///
/// ```
/// trait Mine {
///     fn turn_state(&self) -> &'static str { "mine" }
///     fn restore_turn(&mut self, state: &str) { assert_eq!(state, "mine") }
/// }
/// impl<P> Mine for P {}
///
/// fn copy_turn<P: gridstone::Position>(to: &mut P, from: &P) {
///     to.restore_turn(from.turn_state());
/// }
/// copy_turn(&mut gridstone::Go::default(), &gridstone::Go::default());
/// ```
pub(crate) trait Engine: Sized + Inside {
    /// The game that every value of this type is of, if there is just one.
    const ONLY_GAME: Option<GameKind>;

    /// What playouts work in. It holds only numbers, so any bytes are a value of it.
    type Scratch: Copy;
    const BLANK_SCRATCH: Self::Scratch;

    /// Becomes an empty `board` under the default rules, if this type can hold that game.
    fn clear(&mut self, board: Board) -> Option<()>;

    /// Takes on the rules and counters of a save, or returns `None` if they are not valid.
    fn load_rules(&mut self, saved: &SavedRules) -> Option<()>;

    fn save_rules(&self) -> SavedRules;

    fn plane_row(&self, plane: Plane, y: usize) -> u32;

    /// Plays `report.played`. The report comes in as [`Report::quiet`], and leaves with all that the
    /// move did. Filling it in place spares a small core's stack the copies.
    fn play_into(&mut self, report: &mut Report) -> Result<(), Refusal>;

    /// A short cut: plays `mv` and returns true only if it is legal and its report is [`Report::quiet`].
    fn play_if_quiet(&mut self, _mv: Move) -> bool {
        false
    }

    /// Flips one bit, which must be on the board. `finish_setup` or `restore_turn` has to follow.
    fn toggle(&mut self, plane: Plane, point: Point);

    /// Refuses the parts of `setup` that no plane holds, and so `finish_setup` cannot see: lines in
    /// a game of stones, and in Boxes the first player's boxes.
    fn check_setup(&self, setup: &Setup) -> Result<(), SetupError> {
        if setup.lines.iter().all(PointSet::is_empty) { Ok(()) } else { Err(SetupError::OffBoard) }
    }

    /// Checks that the toggles have left a possible board, and starts play on it afresh.
    fn finish_setup(&mut self, to_move: Player) -> Result<(), SetupError>;

    fn turn_state(&self) -> TurnState;

    /// Returns to an earlier turn. The board must be as it was then.
    fn restore_turn(&mut self, turn: TurnState);

    /// Whether a save's `turn` is possible on this board, straight after `finish_setup`.
    fn allows_turn(&self, turn: TurnState) -> bool;

    /// Lets `player` move next.
    fn give_turn(&mut self, player: Player);

    /// Five bits that say where a move removed stones, from which `take_back` finds them all.
    fn capture_marks(_report: &Report) -> u8 {
        0
    }

    /// Takes the last move off the board, and returns to the `turn` before it.
    fn take_back(&mut self, player: Player, mv: Move, capture_marks: u8, turn: TurnState);

    /// Plays `count` games from this position, showing each move and then each end to the callers.
    fn run_playouts(
        &self,
        scratch: &mut Self::Scratch,
        rng: &mut Rng,
        count: u32,
        max_moves: u32,
        on_move: impl FnMut(Player, Move),
        on_end: impl FnMut(&Self, Playout),
    );

    /// For a type of one game these are constant, so code for the others is not linked.
    fn as_go(&self) -> Option<&crate::Go> {
        None
    }

    fn as_gomoku(&self) -> Option<&crate::Gomoku> {
        None
    }

    fn as_boxes(&self) -> Option<&crate::Boxes> {
        None
    }

    fn as_go_mut(&mut self) -> Option<&mut crate::Go> {
        None
    }

    fn as_gomoku_mut(&mut self) -> Option<&mut crate::Gomoku> {
        None
    }
}

/// A type that an `AnyPosition` can hold, or that type itself.
pub(crate) trait Inside {
    /// The position in `any`, if it is of this type.
    fn inside(any: &mut crate::AnyPosition) -> Option<&mut Self>;
}

/// For games with stones: refuses a point that both players have.
pub(crate) fn find_overlap(position: &impl Engine) -> Result<(), SetupError> {
    let shared =
        points_of(|y| position.plane_row(Plane::Black, y) & position.plane_row(Plane::White, y)).next();
    shared.map_or(Ok(()), |point| Err(SetupError::Overlap(point)))
}
