/// The bounds of a match and of a connection. Times are in milliseconds, and 0 lifts any bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The time for a move, after which the player loses. A count that takes longer is resumed.
    pub move_time: u32,
    /// How long a player may be away before the opponent wins.
    pub grace: u32,
    /// The moves after which a game ends with no result.
    pub max_moves: u32,
    /// How long a connection may go without sending a line. Its client can ask for less.
    pub idle: u32,
    /// The lines a second that a connection may send. It can save up for four seconds.
    pub max_rate: u32,
    /// The bytes that may wait for a connection to read them. A player who returns can be sent the
    /// whole game, so allow the [`least_queue`](Self::least_queue).
    pub max_queue: u32,
}

impl Limits {
    /// 5 minutes a move, 1 minute of grace, 1000 moves, 10 minutes idle, 50 lines a second, 64 KiB.
    pub const DEFAULT: Limits = Limits {
        move_time: 300_000,
        grace: 60_000,
        max_moves: 1000,
        idle: 600_000,
        max_rate: 50,
        max_queue: 65_536,
    };

    /// The `max_queue` that holds a whole game of `max_moves`: 64 bytes for each.
    ///
    /// ```
    /// # use gridstone::net::Limits;
    /// let mut limits = Limits::DEFAULT;
    /// limits.max_moves = 5000;
    /// limits.max_queue = limits.least_queue();
    /// assert_eq!(limits.max_queue, 320_000);
    /// ```
    pub const fn least_queue(&self) -> u32 {
        self.max_moves.saturating_mul(64)
    }
}

impl Default for Limits {
    fn default() -> Limits {
        Limits::DEFAULT
    }
}

/// When a time `limit` that started at `since` runs out, if there is a limit.
pub(super) fn expiry(since: u64, limit: u32) -> Option<u64> {
    (limit != 0).then(|| since.saturating_add(limit.into()))
}

/// What is left of a `limit` that runs out at `end`: at least 1, unless it is 0 for none.
pub(super) fn remaining(end: u64, limit: u32, now: u64) -> u32 {
    end.saturating_sub(now).max(1).min(limit.into()) as u32
}

/// The tighter of two bounds.
pub(super) fn tighter(a: u32, b: u32) -> u32 {
    if a == 0 || b == 0 { a | b } else { a.min(b) }
}
