//! One player's time, with Canadian overtime, and how much of it a move may take.

use std::time::Duration;

/// Kept back from every move for the pipe and the controller.
const LAG: Duration = Duration::from_millis(50);
/// The main time is shared out as if at least this many moves were left.
const FEWEST_MOVES_LEFT: u32 = 20;

#[derive(Clone, Copy)]
pub struct Clock {
    main: Duration,
    /// The time of a period of overtime, and the stones to play in it. Zero if there is none.
    period: (Duration, u32),
    left: Duration,
    /// The stones to play in `left`, or 0 in the main time.
    stones: u32,
}

impl Clock {
    pub const SUDDEN_DEATH: Clock =
        Clock { main: Duration::ZERO, period: (Duration::ZERO, 0), left: Duration::ZERO, stones: 0 };

    /// `None` for the settings that mean no limit.
    pub fn new(main: Duration, period: Duration, stones: u32) -> Option<Clock> {
        let is_unlimited = if period.is_zero() { main.is_zero() } else { stones == 0 };
        let period = (period, if period.is_zero() { 0 } else { stones });
        (!is_unlimited).then_some(Clock { main, period, left: main, stones: 0 })
    }

    pub fn reset(&mut self) {
        self.set_left(self.main, 0);
    }

    pub fn set_left(&mut self, left: Duration, stones: u32) {
        (self.left, self.stones) = (left, stones);
    }

    /// The time for the next move, with `empty_points` on the board.
    pub fn allowance(&self, empty_points: usize) -> Duration {
        let share = self.left.checked_div(self.stones).unwrap_or_else(|| {
            let overtime = self.period.0.checked_div(self.period.1).unwrap_or_default();
            self.left / (empty_points as u32 / 2).max(FEWEST_MOVES_LEFT) + overtime
        });
        (share * 9 / 10).saturating_sub(LAG.min(share / 2))
    }

    /// Counts a move, for controllers that do not send `time_left`.
    pub fn spend(&mut self, mut time: Duration) {
        if self.stones == 0 && time > self.left {
            time -= self.left;
            (self.left, self.stones) = self.period;
        }
        self.left = self.left.saturating_sub(time);
        match self.stones {
            0 => {}
            1 => (self.left, self.stones) = self.period,
            _ => self.stones -= 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn the_allowances_of_a_long_game_never_use_up_the_time() {
        for (main, period, stones) in [(60, 0, 0), (0, 10, 5), (5, 1, 1), (1, 30, 25)] {
            let mut clock = Clock::new(main * SECOND, period * SECOND, stones).unwrap();
            for empty_points in (0..361).rev().step_by(2) {
                let allowance = clock.allowance(empty_points);
                let overtime = if clock.stones == 0 { period * SECOND } else { Duration::ZERO };
                assert!(!allowance.is_zero() && allowance < clock.left + overtime);
                clock.spend(allowance);
            }
        }
    }

    #[test]
    fn overtime_without_stones_is_no_limit() {
        assert!(Clock::new(60 * SECOND, SECOND, 0).is_none());
    }
}
