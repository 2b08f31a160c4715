//! What a record says of its game before the moves, in whichever format.

use super::{Problem, Warning};
use crate::go::{SideStones, fixed_handicap};
use crate::{AnyRules, Board, Ending, PointSet, Size};

#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    pub(super) size: Size,
    pub(super) rules: AnyRules,
    /// How the handicap stones stand, if the record leaves it to the reader to place them.
    pub(super) unplaced_handicap: Option<SideStones>,
    pub(super) ending: Option<Ending>,
    /// Whether gridstone wrote the file.
    pub(super) is_ours: bool,
    /// The [`Warning::bit`] of each warning.
    pub(super) warnings: u16,
}

impl Header {
    pub(super) fn new(size: Size, rules: AnyRules) -> Result<Header, Problem> {
        let header = Header::unchecked(size, rules);
        header.check().map(|()| header)
    }

    /// Refuses a size or a komi that the game cannot have.
    #[inline(never)]
    pub(super) fn check(&self) -> Result<(), Problem> {
        Board::new(self.rules.kind(), self.size).map_err(Problem::Setup)?;
        if let AnyRules::Go(rules) = self.rules { rules.check().map_err(Problem::Setup) } else { Ok(()) }
    }

    pub(super) fn unchecked(size: Size, rules: AnyRules) -> Header {
        Header { size, rules, unplaced_handicap: None, ending: None, is_ours: false, warnings: 0 }
    }

    pub(super) fn warn(&mut self, warning: Warning) {
        self.warnings |= warning.bit();
    }

    /// The number of handicap stones, which is 0 outside Go.
    pub(super) fn handicap(&self) -> u8 {
        if let AnyRules::Go(rules) = self.rules { rules.handicap } else { 0 }
    }

    /// Has the reader place the stones of any handicap. Returns `false` if the board cannot take them.
    pub(super) fn place_handicap(&mut self, sides: SideStones) -> bool {
        self.unplaced_handicap = (self.handicap() >= 2).then_some(sides);
        self.handicap() < 2 || self.handicap_stones().is_some()
    }

    pub(super) fn handicap_stones(&self) -> Option<PointSet> {
        fixed_handicap(self.size, self.handicap(), self.unplaced_handicap?)
    }
}
