use super::Limits;
use crate::any::blank_as;
use crate::clock::{Clock, ClockError, TimeControl};
use crate::go::{RuleSet, SideStones, fixed_handicap};
use crate::grid::apart;
use crate::opening::{Opening, OpeningError, OpeningRule};
use crate::{AnyPosition, AnyRules, Board, Game, GameKind, Position, SetupError, Size};

/// What is to be played: a game, its size and its rules, and any clock and opening rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Terms {
    board: Board,
    rules: AnyRules,
    clock: Option<TimeControl>,
    opening: Option<OpeningRule>,
}

impl Terms {
    /// Terms that can be played. A handicap in the rules of Go stands on the fixed points.
    pub fn new(size: Size, rules: AnyRules) -> Result<Terms, SetupError> {
        let terms = Terms { board: Board::new(rules.kind(), size)?, rules, clock: None, opening: None };
        if let AnyRules::Go(rules) = rules {
            rules.check()?;
        }
        let fits = terms.handicap() < 2
            || fixed_handicap(size, terms.handicap(), SideStones::LeftAndRight).is_some();
        if fits { Ok(terms) } else { Err(SetupError::Handicap) }
    }

    /// The same with a clock. With very many options of Go, a control of many digits is too long for a line of the
    /// protocol, which is [`ClockError::TooLong`] as well.
    pub fn with_clock(self, control: TimeControl) -> Result<Terms, ClockError> {
        let control = match apart(|| Clock::new(control).map(|clock| clock.control()))? {
            // No text has this cap, which means the same.
            TimeControl::Fischer { main, cap: Some(0), .. } => TimeControl::Absolute { main },
            control => control,
        };
        let terms = Terms { clock: Some(control), ..self };
        if terms.fits_a_line() { Ok(terms) } else { Err(ClockError::TooLong) }
    }

    /// The same with an opening rule of Gomoku.
    pub fn with_opening(self, rule: OpeningRule) -> Result<Terms, OpeningError> {
        if self.board.kind() != GameKind::Gomoku {
            return Err(OpeningError::OtherGame);
        }
        rule.check(self.board.size()).map(|()| Terms { opening: Some(rule), ..self })
    }

    pub(super) fn of(position: &AnyPosition, clock: Option<TimeControl>, opening: Option<&Opening>) -> Terms {
        Terms { board: position.board(), rules: position.rules(), clock, opening: opening.map(Opening::rule) }
    }

    /// The game and its size.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The rules.
    pub const fn rules(&self) -> AnyRules {
        self.rules
    }

    /// The time control.
    pub const fn clock(&self) -> Option<TimeControl> {
        self.clock
    }

    /// The opening rule.
    pub const fn opening(&self) -> Option<OpeningRule> {
        self.opening
    }

    /// The first version of the protocol that has them. A clock, an opening and Ing rules need version 2.
    pub fn version(&self) -> u32 {
        let is_ing = matches!(self.rules, AnyRules::Go(rules) if rules.set == RuleSet::Ing);
        if is_ing || self.clock.is_some() || self.opening.is_some() { 2 } else { 1 }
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
        Terms::of(&AnyPosition::default(), None, None)
    }
}
