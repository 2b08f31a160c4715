//! The words after a command's name.

use std::str::FromStr;

use gridstone::go::Rules;
use gridstone::{Board, HalfPoints, Move, Player};

pub struct Arguments<'a>(std::vec::IntoIter<&'a str>);

impl<'a> Arguments<'a> {
    pub fn new(words: Vec<&'a str>) -> Self {
        Arguments(words.into_iter())
    }

    pub fn are_left(&self) -> bool {
        self.0.len() > 0
    }

    /// The next word, as `read` understands it.
    pub fn next<T>(&mut self, expected: &str, read: impl FnOnce(&'a str) -> Option<T>) -> Result<T, String> {
        self.0.next().and_then(read).ok_or_else(|| format!("syntax error: expected {expected}"))
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T, String> {
        self.next("a whole number", |word| word.parse().ok())
    }

    /// A time in seconds. The protocol has whole ones, but some controllers send decimals.
    pub fn millis(&mut self) -> Result<u32, String> {
        let seconds =
            self.next("a whole number", |word| word.parse().ok().filter(|&seconds: &f64| seconds >= 0.0))?;
        Ok((1000.0 * seconds).round() as u32)
    }

    /// A number of periods or stones.
    pub fn count(&mut self) -> Result<u16, String> {
        Ok(self.number::<u32>()?.try_into().unwrap_or(u16::MAX))
    }

    /// The protocol lets an engine refuse no komi, so this is the nearest that gives the same winners.
    pub fn komi(&mut self) -> Result<HalfPoints, String> {
        let komi = self.next("a number", |word| word.parse().ok().filter(|komi: &f64| !komi.is_nan()))?;
        let halves = HalfPoints((komi.floor() + komi.ceil()) as i32);
        Ok(halves.clamp(-Rules::MAX_KOMI, Rules::MAX_KOMI))
    }

    pub fn colour(&mut self) -> Result<Player, String> {
        self.next("a color", colour)
    }

    pub fn vertex(&mut self, board: Board) -> Result<Move, String> {
        self.next("a vertex", |word| board.parse_move(word))
    }
}

pub fn colour(word: &str) -> Option<Player> {
    match word.to_ascii_lowercase().as_str() {
        "b" | "black" => Some(Player::Black),
        "w" | "white" => Some(Player::White),
        _ => None,
    }
}
