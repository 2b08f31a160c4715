//! All that is on a board, as a struct.

use core::mem::MaybeUninit;

use gridstone::{AnyPosition, Boxes, Go, Gomoku, Move, MoveSet, Player, Setup, SetupError};

use crate::pointer::offer;
use crate::prelude::*;

/// Stones, or lines and boxes, to put on a board without playing them. All zeros is an empty board.
#[repr(C)]
pub struct gridstone_setup {
    /// By gridstone_player: their stones, or their boxes.
    pub owned: [gridstone_point_set; 2],
    /// Boxes: the dots where a horizontal line starts.
    pub horizontal: gridstone_point_set,
    /// Boxes: the dots where a vertical line starts.
    pub vertical: gridstone_point_set,
    /// Who moves next.
    pub to_move: gridstone_player,
    /// Zero.
    pub reserved: [u8; 15],
}

impl gridstone_setup {
    pub(crate) fn of(position: &impl DrawnLines) -> gridstone_setup {
        let lines = position.drawn_lines();
        gridstone_setup {
            owned: [position.owned(Player::Black).into(), position.owned(Player::White).into()],
            horizontal: lines.horizontal().into(),
            vertical: lines.vertical().into(),
            to_move: position.to_move() as u8,
            reserved: [0; 15],
        }
    }

    fn fill(&self, setup: &mut Setup) -> Answer {
        require_zeros(&self.reserved)?;
        *setup =
            Setup::with_stones(self.owned[0].to_set()?, self.owned[1].to_set()?, to_player(self.to_move)?);
        self.horizontal.to_set()?.iter().for_each(|dot| setup.draw(Move::Horizontal(dot), true));
        self.vertical.to_set()?.iter().for_each(|dot| setup.draw(Move::Vertical(dot), true));
        Ok(())
    }

    /// Gives the setup to `set_up`, and tells the caller the point that an error is about.
    pub(crate) fn apply(
        &self,
        culprit: Option<&mut MaybeUninit<gridstone_point>>,
        set_up: impl FnOnce(&Setup) -> Result<(), SetupError>,
    ) -> Answer {
        let mut setup = Setup::new(Player::Black);
        self.fill(&mut setup)?;
        let answer = set_up(&setup);
        if let Err(SetupError::Overlap(point) | SetupError::NoLiberty(point) | SetupError::BoxOwner(point)) =
            answer
        {
            offer(culprit, || point.into());
        }
        Ok(answer?)
    }
}

/// The lines of a position, which only Boxes has.
pub(crate) trait DrawnLines: Position {
    fn drawn_lines(&self) -> MoveSet {
        MoveSet::EMPTY
    }
}

impl DrawnLines for Go {}

impl DrawnLines for Gomoku {}

impl DrawnLines for Boxes {
    fn drawn_lines(&self) -> MoveSet {
        self.lines()
    }
}

impl DrawnLines for AnyPosition {
    fn drawn_lines(&self) -> MoveSet {
        if let AnyPosition::Boxes(boxes) = self { boxes.lines() } else { MoveSet::EMPTY }
    }
}
