use core::ops::Not;

use crate::Player;

/// One of the two places at a match. A player keeps it when a rematch swaps the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Black, or the first player, in the first game.
    A = 0,
    /// The other one.
    B = 1,
}

impl Seat {
    /// Both seats.
    pub const BOTH: [Seat; 2] = [Seat::A, Seat::B];

    /// 0 or 1, to index an array of two.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its side of the match's clock.
    pub(in crate::net) const fn side(self) -> Player {
        Player::from_bit(self as u32)
    }
}

impl Not for Seat {
    type Output = Seat;

    fn not(self) -> Seat {
        if self == Seat::A { Seat::B } else { Seat::A }
    }
}

/// Whom a line is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::net) enum Ear {
    Seat(Seat),
    Watchers,
}

impl Ear {
    pub(super) const ALL: [Ear; 3] = [Ear::Seat(Seat::A), Ear::Seat(Seat::B), Ear::Watchers];
}

/// Whether a player is at the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// Their link is up.
    Here = 0,
    /// Their link is down, and they may return.
    Away = 1,
    /// They have given up the seat.
    Left = 2,
}
