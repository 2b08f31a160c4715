use core::fmt;

use super::{Player, find_by_name};
use crate::grid::Size;

/// One of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameKind {
    /// Go.
    Go = 0,
    /// Gomoku, Renju and Caro.
    Gomoku = 1,
    /// Dots and Boxes.
    Boxes = 2,
}

impl GameKind {
    /// Every game.
    pub const ALL: &[GameKind] = &[GameKind::Go, GameKind::Gomoku, GameKind::Boxes];

    /// `go`, `gomoku` or `boxes`.
    pub const fn name(self) -> &'static str {
        match self {
            GameKind::Go => "go",
            GameKind::Gomoku => "gomoku",
            GameKind::Boxes => "boxes",
        }
    }

    /// The game with this [`name`](Self::name), in any letter case.
    pub fn parse(name: impl AsRef<[u8]>) -> Option<GameKind> {
        find_by_name(GameKind::ALL, GameKind::name, name.as_ref())
    }

    /// `black` or `white`; in Boxes, `first` or `second`.
    pub const fn player_name(self, player: Player) -> &'static str {
        match (self, player) {
            (GameKind::Boxes, Player::FIRST) => "first",
            (GameKind::Boxes, Player::SECOND) => "second",
            (_, Player::Black) => "black",
            (_, Player::White) => "white",
        }
    }

    /// 19x19 for Go, 15x15 for Gomoku and 6x6 for Boxes.
    pub const fn default_size(self) -> Size {
        Size::square(match self {
            GameKind::Go => 19,
            GameKind::Gomoku => 15,
            GameKind::Boxes => 6,
        })
    }

    /// The smallest width or height.
    pub const fn min_side(self) -> u8 {
        if matches!(self, GameKind::Gomoku) { 5 } else { 1 }
    }

    /// The largest width or height.
    pub const fn max_side(self) -> u8 {
        if matches!(self, GameKind::Gomoku) { 20 } else { 19 }
    }

    /// How a board's text shows the owner of a point.
    pub(crate) const fn symbol(self, owner: Option<Player>) -> char {
        match (self, owner) {
            (_, None) => '.',
            (GameKind::Boxes, Some(Player::FIRST)) => '1',
            (GameKind::Boxes, Some(Player::SECOND)) => '2',
            (_, Some(Player::Black)) => 'X',
            (_, Some(Player::White)) => 'O',
        }
    }
}

impl GameKind {
    /// The name as a sentence has it.
    pub(crate) const fn title(self) -> &'static str {
        match self {
            GameKind::Go => "Go",
            GameKind::Gomoku => "Gomoku",
            GameKind::Boxes => "Boxes",
        }
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.title())
    }
}
