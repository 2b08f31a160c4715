//! Benson's test for chains that cannot be captured even if their owner always passes.

use super::root::Root;
use crate::grid::PointSet;
use crate::play::Player;

/// Whether `chain` has two vital regions that only stones in `alive` surround. A region is a
/// connected part of all that is not the player's, and is vital if its empty points are liberties
/// of the chain.
///
/// Start with every stone alive and strike out chains that fail until none does: those that are
/// left are unconditionally alive.
pub(super) fn has_two_vital_regions(root: &Root, player: Player, chain: &PointSet, alive: &PointSet) -> bool {
    let own = root.stones_of(player);
    let empty = |y: usize| root.board_row(y) & !root.occupied_row(y);
    let others = PointSet::build(|y| root.board_row(y) & !own.row(y));
    let mut liberties = PointSet::build(|y| chain.adjacent_row(y) & empty(y));
    let mut vital = 0;
    while let Some(liberty) = liberties.first() {
        let region = PointSet::region(liberty, &others);
        let flaws = |y: usize| {
            region.row(y) & empty(y) & !chain.adjacent_row(y)
                | region.adjacent_row(y) & own.row(y) & !alive.row(y)
        };
        vital += u32::from((0..root.size.height.into()).all(|y| flaws(y) == 0));
        if vital == 2 {
            return true;
        }
        liberties -= region;
    }
    false
}
