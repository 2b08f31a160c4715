use core::ops::Not;

/// One of the two players. In Boxes they are called [`FIRST`](Player::FIRST) and
/// [`SECOND`](Player::SECOND). `!player` is the opponent.
///
/// ```
/// # use gridstone::*;
/// let names = ["Black", "White"];
/// assert_eq!(names[(!Player::Black).index()], "White");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Moves first, except in handicap Go.
    Black = 0,
    /// Moves second.
    White = 1,
}

impl Player {
    /// The player who starts a game of Boxes.
    pub const FIRST: Player = Player::Black;
    /// The other player in Boxes.
    pub const SECOND: Player = Player::White;
    /// Both players, Black first.
    pub const BOTH: [Player; 2] = [Player::Black, Player::White];

    /// The other player.
    pub const fn opponent(self) -> Player {
        Player::from_bit(self as u32 ^ 1)
    }

    /// 0 for Black and 1 for White, to index an array of two.
    pub const fn index(self) -> usize {
        self as usize
    }

    pub(crate) const fn from_bit(bits: u32) -> Player {
        if bits & 1 == 0 { Player::Black } else { Player::White }
    }
}

impl Not for Player {
    type Output = Player;

    fn not(self) -> Player {
        self.opponent()
    }
}
