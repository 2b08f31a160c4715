//! Rules and positions for programs that learn the game at run time.

use core::fmt;
use core::hash::{Hash, Hasher};

use crate::grid::{Point, Size, apart};
use crate::play::{
    Board, Engine, GameKind, Inside, Move, Plane, Player, Playout, Position, Refusal, Report, Rng,
    SavedRules, Setup, SetupError, TurnState, forward, inside,
};
use crate::{Boxes, Go, Gomoku, go, gomoku};

/// A game with its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnyRules {
    /// Go.
    Go(go::Rules),
    /// Gomoku.
    Gomoku(gomoku::Rules),
    /// Boxes, which has one set of rules.
    Boxes,
}

impl AnyRules {
    /// The default rules of `game`.
    pub const fn default_for(game: GameKind) -> AnyRules {
        match game {
            GameKind::Go => AnyRules::Go(go::Rules::JAPANESE),
            GameKind::Gomoku => AnyRules::Gomoku(gomoku::Rules::FREESTYLE),
            GameKind::Boxes => AnyRules::Boxes,
        }
    }

    /// The named rule sets of `game`, the default first. Boxes has none.
    ///
    /// ```
    /// # use gridstone::*;
    /// let menu: Vec<&str> = AnyRules::named(GameKind::Gomoku).filter_map(|rules| rules.name()).collect();
    /// assert_eq!(menu[..3], ["freestyle", "standard", "renju"]);
    /// ```
    pub fn named(game: GameKind) -> impl Iterator<Item = AnyRules> {
        let go = go::RuleSet::ALL.iter().map(|set| AnyRules::Go(set.rules()));
        let gomoku = gomoku::RuleSet::ALL.iter().map(|set| AnyRules::Gomoku(set.rules()));
        go.chain(gomoku).filter(move |rules| rules.kind() == game)
    }

    /// The rule set of any game with this name, such as `chinese` or `renju`, in any letter case.
    pub fn parse(name: impl AsRef<[u8]>) -> Option<AnyRules> {
        let go = go::RuleSet::parse(&name).map(|set| AnyRules::Go(set.rules()));
        go.or_else(|| gomoku::RuleSet::parse(&name).map(|set| AnyRules::Gomoku(set.rules())))
    }

    /// The name of the rule set. Boxes has none.
    pub const fn name(&self) -> Option<&'static str> {
        match self {
            AnyRules::Go(rules) => Some(rules.set.name()),
            AnyRules::Gomoku(rules) => Some(rules.set.name()),
            AnyRules::Boxes => None,
        }
    }

    /// The game that these rules are for.
    pub const fn kind(&self) -> GameKind {
        match self {
            AnyRules::Go(_) => GameKind::Go,
            AnyRules::Gomoku(_) => GameKind::Gomoku,
            AnyRules::Boxes => GameKind::Boxes,
        }
    }
}

/// A position of whichever game. It links the code of all three.
///
/// ```
/// use gridstone::{AnyPosition, AnyRules, Position, Size};
///
/// let rules = AnyRules::parse("renju").unwrap();
/// let position = AnyPosition::new(Size::square(15), rules)?;
/// assert_eq!(position.board().kind().name(), "gomoku");
/// # Ok::<(), gridstone::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(not(target_pointer_width = "64"), repr(u8))] // A tag of its own takes less code to read.
pub enum AnyPosition {
    /// Go.
    Go(Go),
    /// Gomoku.
    Gomoku(Gomoku),
    /// Boxes.
    Boxes(Boxes),
}

const _: () = assert!(size_of::<AnyPosition>() <= 256 && align_of::<AnyPosition>() <= 8);

impl AnyPosition {
    /// An empty board.
    pub fn new(size: Size, rules: AnyRules) -> Result<AnyPosition, SetupError> {
        Board::new(rules.kind(), size)?;
        if let AnyRules::Go(rules) = rules {
            rules.check()?;
        }
        let mut position = AnyPosition::Boxes(Boxes::blank(size));
        blank_as(&mut position, size, rules);
        Ok(position)
    }

    /// The game and its rules.
    pub const fn rules(&self) -> AnyRules {
        match self {
            AnyPosition::Go(go) => AnyRules::Go(go.rules()),
            AnyPosition::Gomoku(gomoku) => AnyRules::Gomoku(gomoku.rules()),
            AnyPosition::Boxes(_) => AnyRules::Boxes,
        }
    }
}

/// Makes `position` an empty board, if its type holds the game of `rules`. It links no other game.
#[inline(never)]
pub(crate) fn blank_as<P: Position>(position: &mut P, size: Size, rules: AnyRules) {
    position.clear(Board { kind: rules.kind(), size });
    match rules {
        AnyRules::Go(rules) => _ = position.as_go_mut().map(|go| go.rules = rules),
        AnyRules::Gomoku(rules) => _ = position.as_gomoku_mut().map(|gomoku| gomoku.rules = rules),
        AnyRules::Boxes => {}
    }
}

/// The rules of a position of any type.
pub(crate) fn rules_of(position: &impl Position) -> AnyRules {
    let go = position.as_go().map(|go| AnyRules::Go(go.rules()));
    go.or(position.as_gomoku().map(|gomoku| AnyRules::Gomoku(gomoku.rules()))).unwrap_or(AnyRules::Boxes)
}

/// An empty 19x19 board of Go under Japanese rules.
impl Default for AnyPosition {
    fn default() -> AnyPosition {
        AnyPosition::Go(Go::default())
    }
}

macro_rules! conversions {
    ($($Game:ident),*) => {$(
        impl From<$Game> for AnyPosition {
            fn from(position: $Game) -> AnyPosition {
                AnyPosition::$Game(position)
            }
        }

        impl Inside for $Game {
            fn inside(any: &mut AnyPosition) -> Option<&mut $Game> {
                if let AnyPosition::$Game(position) = any { Some(position) } else { None }
            }
        }

        /// The error is the game that the position is of.
        impl TryFrom<AnyPosition> for $Game {
            type Error = GameKind;

            fn try_from(any: AnyPosition) -> Result<$Game, GameKind> {
                match any {
                    AnyPosition::$Game(position) => Ok(position),
                    other => Err(other.board().kind()),
                }
            }
        }
    )*};
}
conversions!(Go, Gomoku, Boxes);

impl Inside for AnyPosition {
    fn inside(any: &mut AnyPosition) -> Option<&mut AnyPosition> {
        Some(any)
    }
}

type Scratch<P> = <P as Engine>::Scratch;

impl Engine for AnyPosition {
    const ONLY_GAME: Option<GameKind> = None;

    type Scratch = (Scratch<Go>, Scratch<Gomoku>, Scratch<Boxes>);
    const BLANK_SCRATCH: Self::Scratch = (Go::BLANK_SCRATCH, Gomoku::BLANK_SCRATCH, Boxes::BLANK_SCRATCH);

    forward! {
        fn save_rules([&]) -> SavedRules;
        fn load_rules([&mut], saved: &SavedRules) -> Option<()>;
        fn plane_row([&], plane: Plane, y: usize) -> u32;
        fn play_into([&mut], report: &mut Report) -> Result<(), Refusal>;
        fn play_if_quiet([&mut], mv: Move) -> bool;
        fn toggle([&mut], plane: Plane, point: Point);
        fn finish_setup([&mut], to_move: Player) -> Result<(), SetupError>;
        fn check_setup([&], setup: &Setup) -> Result<(), SetupError>;
        fn turn_state([&]) -> TurnState;
        fn restore_turn([&mut], turn: TurnState);
        fn allows_turn([&], turn: TurnState) -> bool;
        fn give_turn([&mut], player: Player);
        fn take_back([&mut], player: Player, mv: Move, capture_marks: u8, turn: TurnState);
        fn as_go([&]) -> Option<&Go>;
        fn as_gomoku([&]) -> Option<&Gomoku>;
        fn as_boxes([&]) -> Option<&Boxes>;
        fn as_go_mut([&mut]) -> Option<&mut Go>;
        fn as_gomoku_mut([&mut]) -> Option<&mut Gomoku>;
    }

    #[inline(never)]
    fn clear(&mut self, Board { kind, size }: Board) -> Option<()> {
        match kind {
            GameKind::Go => apart(|| *self = Go::blank(size, go::Rules::JAPANESE).into()),
            GameKind::Gomoku => apart(|| *self = Gomoku::blank(size, gomoku::Rules::FREESTYLE).into()),
            GameKind::Boxes => apart(|| *self = Boxes::blank(size).into()),
        }
        Some(())
    }

    fn capture_marks(report: &Report) -> u8 {
        // Only Go captures, and its function gives zero for the reports of the other games.
        Go::capture_marks(report)
    }

    fn run_playouts(
        &self,
        scratch: &mut Self::Scratch,
        rng: &mut Rng,
        count: u32,
        max_moves: u32,
        on_move: impl FnMut(Player, Move),
        mut on_end: impl FnMut(&AnyPosition, Playout),
    ) {
        macro_rules! run {
            ($position:ident, $scratch:expr) => {
                apart(|| {
                    $position.run_playouts($scratch, rng, count, max_moves, on_move, |end, playout| {
                        apart(|| on_end(&(*end).into(), playout))
                    })
                })
            };
        }
        match self {
            AnyPosition::Go(go) => run!(go, &mut scratch.0),
            AnyPosition::Gomoku(gomoku) => run!(gomoku, &mut scratch.1),
            AnyPosition::Boxes(boxes) => run!(boxes, &mut scratch.2),
        }
    }
}

macro_rules! hash_stably {
    ($($Position:ty),*) => {$(
        impl Hash for $Position {
            fn hash<H: Hasher>(&self, state: &mut H) {
                state.write_u64(self.stable_hash());
            }
        }
    )*};
}
hash_stably!(Go, Gomoku, Boxes, AnyPosition);

/// The board with its coordinates.
impl fmt::Display for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        inside!(self, position => fmt::Display::fmt(position, f))
    }
}
