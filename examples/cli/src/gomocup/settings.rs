//! What `INFO` sets.

use std::time::Duration;

use gridstone::bot;
use gridstone::gomoku::Rules;

use super::clock::Clock;
use super::split;

/// More than level 5 uses.
const MOST_BYTES: u64 = 8 << 20;
/// What the process needs beside the opponent's memory.
const OTHER_BYTES: u64 = 6 << 20;

#[derive(Default)]
pub struct Settings {
    pub clock: Clock,
    rule: i64,
    /// Zero is no limit.
    max_memory: u64,
}

impl Settings {
    /// Takes a key in capitals and its value. What it cannot read it ignores, since a manager would
    /// take an error for the reply to its next command.
    pub fn read(&mut self, line: &str) {
        let (key, value) = split(line);
        let Ok(number) = value.parse::<i64>() else { return };
        // The time left is negative once it has run out.
        let amount = number.max(0).unsigned_abs();
        match key {
            "TIMEOUT_TURN" => self.clock.set_turn(Duration::from_millis(amount)),
            "TIMEOUT_MATCH" => self.clock.set_match(Duration::from_millis(amount)),
            "TIME_LEFT" => self.clock.set_left(Duration::from_millis(amount)),
            "MAX_MEMORY" => self.max_memory = amount,
            "RULE" => self.rule = number,
            _ => {}
        }
    }

    /// The code is a sum of 1 for exactly five, 2 for a continuous game, 4 for Renju and 8 for Caro.
    pub fn rules(&self) -> Result<Rules, String> {
        match self.rule {
            0 => Ok(Rules::FREESTYLE),
            1 => Ok(Rules::STANDARD),
            4 | 5 => Ok(Rules::RENJU),
            8 | 9 => {
                let mut rules = Rules::CARO;
                rules.overline_wins = self.rule == 8;
                Ok(rules)
            }
            code => Err(format!("rule {code} is not supported")),
        }
    }

    /// The size of the opponent.
    pub fn bytes(&self) -> usize {
        let spare = if self.max_memory == 0 { u64::MAX } else { self.max_memory.saturating_sub(OTHER_BYTES) };
        spare.clamp(bot::MIN_BYTES as u64, MOST_BYTES) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_opponent_gets_what_the_memory_limit_leaves() {
        for (limit, bytes) in [(0, 8 << 20), (1, 4096), (7 << 20, 1 << 20), (i64::MAX, 8 << 20)] {
            let mut settings = Settings::default();
            settings.read(&format!("MAX_MEMORY {limit}"));
            assert_eq!(settings.bytes(), bytes);
        }
    }
}
