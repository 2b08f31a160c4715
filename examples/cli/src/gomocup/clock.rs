//! The limits for a turn and for a match, and how much of them a move may take.

use std::time::Duration;

/// Kept back from a turn for the pipe, the manager and a busy machine, which can stall for 60 ms.
const LAG: Duration = Duration::from_millis(90);
/// Kept back from the match for each move that the game could still have.
const FASTEST_MOVE: Duration = Duration::from_millis(5);
/// The match's time is shared out as if the game ended after this many more moves.
const LIKELY_MOVES_LEFT: u32 = 20;

/// `None` is no limit.
#[derive(Default)]
pub struct Clock {
    turn: Option<Duration>,
    whole_match: Option<Duration>,
    left: Option<Duration>,
    /// What this match has taken so far.
    spent: Duration,
    /// Whether the manager has said that the match has no limit. Some then send any time left.
    is_endless: bool,
}

impl Clock {
    pub fn set_turn(&mut self, limit: Duration) {
        self.turn = Some(limit);
    }

    /// Zero is no limit.
    pub fn set_match(&mut self, limit: Duration) {
        self.is_endless = limit.is_zero();
        if self.whole_match != Some(limit) {
            // A time left that came first still holds.
            let told = self.left.filter(|_| self.whole_match.is_none());
            self.left = Some(limit.saturating_sub(self.spent).min(told.unwrap_or(limit)));
        }
        self.whole_match = Some(limit);
    }

    pub fn set_left(&mut self, left: Duration) {
        self.left = Some(left);
    }

    /// Refills what the last match has used.
    pub fn restart(&mut self) {
        if !self.spent.is_zero() {
            (self.left, self.spent) = (self.whole_match, Duration::ZERO);
        }
    }

    /// Counts a move, for managers that do not send the time left.
    pub fn spend(&mut self, time: Duration) {
        self.spent += time;
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    /// The time for the next move, with `empty_points` on the board.
    pub fn allowance(&self, empty_points: usize) -> Option<Duration> {
        let moves = empty_points as u32 / 2 + 1;
        let share = |left: Duration| left.saturating_sub(FASTEST_MOVE * moves) / moves.min(LIKELY_MOVES_LEFT);
        let of_match = self.left.filter(|_| !self.is_endless).map(share);
        let limit = self.turn.into_iter().chain(of_match).min()?;
        Some(limit - LAG.min(limit / 2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    #[test]
    fn a_turn_keeps_a_margin() {
        let mut clock = Clock::default();
        assert_eq!(clock.allowance(225), None);
        for (limit, allowance) in [(0, 0), (20, 10), (200, 110), (5000, 4910)] {
            clock.set_turn(ms(limit));
            assert_eq!(clock.allowance(225), Some(ms(allowance)));
        }
    }

    #[test]
    fn the_longest_game_does_not_use_up_the_match() {
        for limit in [1500, 10_000, 180_000] {
            let mut clock = Clock::default();
            clock.set_match(ms(limit));
            let first = clock.allowance(400);
            for empty_points in (1..=400).rev().step_by(2) {
                clock.spend(clock.allowance(empty_points).unwrap().max(FASTEST_MOVE));
            }
            assert!(ms(limit / 2) < clock.spent && clock.spent < ms(limit), "{:?}", clock.spent);
            clock.restart();
            assert_eq!(clock.allowance(400), first);
        }
    }

    #[test]
    fn the_time_left_counts_in_any_order_unless_the_match_has_no_limit() {
        let mut clock = Clock::default();
        clock.set_left(ms(0));
        clock.set_match(ms(60_000));
        clock.restart();
        assert_eq!(clock.allowance(225), Some(ms(0)));
        clock.set_match(ms(0));
        assert_eq!(clock.allowance(225), None);
    }
}
