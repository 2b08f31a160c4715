use super::Limits;
use crate::any::blank_as;
use crate::go::{RuleSet, SideStones, fixed_handicap};
use crate::{AnyPosition, AnyRules, Board, Game, GameKind, Position, SetupError, Size};

/// What is to be played: a game, its size and its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Terms {
    board: Board,
    rules: AnyRules,
}

impl Terms {
    /// Terms that can be played. A handicap in the rules of Go stands on the fixed points.
    /// Ing rules are refused, because a client of version 1 of the protocol may not know them.
    pub fn new(size: Size, rules: AnyRules) -> Result<Terms, SetupError> {
        if matches!(rules, AnyRules::Go(rules) if rules.set == RuleSet::Ing) {
            return Err(SetupError::NotInProtocol);
        }
        let terms = Terms { board: Board::new(rules.kind(), size)?, rules };
        if let AnyRules::Go(rules) = rules {
            rules.check()?;
        }
        let fits = terms.handicap() < 2
            || fixed_handicap(size, terms.handicap(), SideStones::LeftAndRight).is_some();
        if fits { Ok(terms) } else { Err(SetupError::Handicap) }
    }

    pub(super) fn of(position: &AnyPosition) -> Terms {
        Terms { board: position.board(), rules: position.rules() }
    }

    /// The game and its size.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The rules.
    pub const fn rules(&self) -> AnyRules {
        self.rules
    }

    /// The entries of history that hold any game on these terms within `limits`.
    ///
    /// ```
    /// # use gridstone::*;
    /// let terms = net::Terms::new(Size::square(6), AnyRules::Boxes)?;
    /// assert_eq!(terms.capacity(&net::Limits::DEFAULT), 84);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn capacity(&self, limits: &Limits) -> usize {
        let moves = if limits.max_moves == 0 { usize::MAX } else { limits.max_moves as usize };
        match self.board.kind() {
            // Play can resume after every second move.
            GameKind::Go => moves.saturating_add(moves / 2),
            // In Renju a pass can come before every stone.
            GameKind::Gomoku => moves.min(2 * self.board.index_count()),
            GameKind::Boxes => moves.min(self.board.index_count()),
        }
    }

    pub(super) fn handicap(&self) -> u8 {
        if let AnyRules::Go(rules) = self.rules { rules.handicap } else { 0 }
    }

    /// Starts `game` again on these terms.
    #[inline(never)]
    pub(super) fn begin(&self, game: &mut Game<AnyPosition>) {
        game.forget_history();
        blank_as(&mut game.position, self.board.size(), self.rules);
        if let (AnyPosition::Go(go), stones @ 2..) = (&mut game.position, self.handicap()) {
            // `new` has seen that the stones fit.
            let _ = go.place_handicap(stones);
        }
    }
}

/// Go on 19x19 under Japanese rules.
impl Default for Terms {
    fn default() -> Terms {
        Terms::of(&AnyPosition::default())
    }
}
