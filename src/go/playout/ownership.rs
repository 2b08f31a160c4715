use crate::grid::{Point, PointSet};
use crate::play::Player;

/// For each point, in how many playouts it ended as each player's stone or territory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ownership([[[u32; 19]; 19]; 2]);

impl Ownership {
    /// All counts zero.
    pub const fn new() -> Ownership {
        Ownership([[[0; 19]; 19]; 2])
    }

    /// In how many playouts `point` went to `player`.
    pub fn count(&self, point: Point, player: Player) -> u32 {
        let row = self.0[player.index()].get(usize::from(point.y));
        row.and_then(|row| row.get(usize::from(point.x))).copied().unwrap_or(0)
    }

    pub(super) fn add(&mut self, area: impl Fn(Player) -> PointSet) {
        for (counts, player) in self.0.iter_mut().zip(Player::BOTH) {
            for (counts, row) in counts.iter_mut().zip(area(player).rows()) {
                for (x, count) in counts.iter_mut().enumerate() {
                    *count = count.wrapping_add((row & 1 << x != 0).into());
                }
            }
        }
    }
}

impl Default for Ownership {
    fn default() -> Ownership {
        Ownership::new()
    }
}
