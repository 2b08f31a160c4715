//! The words after a command's name.

use std::str::FromStr;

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

    pub fn komi(&mut self) -> Result<HalfPoints, String> {
        self.next("a multiple of 0.5", HalfPoints::parse)
    }

    pub fn colour(&mut self) -> Result<Player, String> {
        self.next("a color", |word| match word.to_ascii_lowercase().as_str() {
            "b" | "black" => Some(Player::Black),
            "w" | "white" => Some(Player::White),
            _ => None,
        })
    }

    pub fn vertex(&mut self, board: Board) -> Result<Move, String> {
        self.next("a vertex", |word| board.parse_move(word))
    }
}
