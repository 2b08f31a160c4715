use crate::go::Go;
use crate::grid::PointSet;
use crate::play::Player;

/// A board without its dead stones. Its rows are worked out on demand, to keep the stack shallow.
pub(super) struct FinalBoard<'a> {
    pub(super) go: &'a Go,
    pub(super) dead: &'a PointSet,
}

impl FinalBoard<'_> {
    /// The living stones of `player` in row `y`.
    pub(super) fn row(&self, y: usize, player: Player) -> u32 {
        self.go.stones.row(y, player) & !self.dead.row(y)
    }

    /// The points of row `y` that hold no living stone.
    pub(super) fn open_row(&self, y: usize) -> u32 {
        let stones = self.go.stones.row(y, Player::Black) | self.go.stones.row(y, Player::White);
        self.go.stones.empty_row(y) | stones & self.dead.row(y)
    }
}
