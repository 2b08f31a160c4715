#[cfg(doc)]
use super::Watcher;
use crate::{Player, PointSet};

/// How a [`Watcher`] reads its board. Times are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// How long a point must read the same to count, and how long the board must then be still. So a move is
    /// played after twice this.
    pub settle: u16,
    /// How long it waits, on a board that no move explains, before it asks or takes a sensor for faulty.
    pub patience: u16,
    /// A player whose moves do not come from the board: the computer, or somebody far away.
    pub remote: Option<Player>,
    /// The points whose sensors are never read. Moves there are [entered](Watcher::enter) by hand.
    pub masked: PointSet,
}

impl Settings {
    /// It settles in 0.4 s, and has 3 s of patience.
    pub const DEFAULT: Settings =
        Settings { settle: 400, patience: 3000, remote: None, masked: PointSet::EMPTY };
}

impl Default for Settings {
    fn default() -> Settings {
        Settings::DEFAULT
    }
}
