//! How far the search for a win by threats has come.

use crate::play::Player;

/// The most open threes in a proof. Fours are not counted.
const MOST_THREES: i8 = 12;

#[derive(Clone)]
#[repr(C)]
pub(super) struct Proof {
    /// The work that proofs have taken, and the search's work at which the current one gives up.
    pub(super) work: u32,
    pub(super) deadline: u32,
    pub(super) attacker: Player,
    /// The threes that the next attempt may use.
    pub(super) threes: i8,
    /// The most moves up to the five, or zero if nothing is proved.
    pub(super) moves: u8,
    /// Whether the current attempt has left out a three for want of depth.
    pub(super) is_cut_short: bool,
}

impl Proof {
    pub(super) const ZERO: Proof =
        Proof { work: 0, deadline: 0, attacker: Player::Black, threes: 0, moves: 0, is_cut_short: false };

    pub(super) fn is_open(&self) -> bool {
        self.moves == 0 && self.threes <= MOST_THREES
    }
}
