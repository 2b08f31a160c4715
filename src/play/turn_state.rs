use super::Player;

/// What a position knows beside its board, and a move replaces. Undo restores it from the history.
/// Hashes and saves contain these bits, so they never change.
///
/// ```text
///  12                 3 2      1     0
/// +--------------------+--------+---------+
/// |       detail       | passes | to move |
/// +--------------------+--------+---------+
/// ```
///
/// `passes` are those in a row. `detail` is the ko point in Go, how the game ended in Gomoku, and
/// zero in Boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurnState(pub(crate) u16);

impl TurnState {
    pub(crate) const BITS: u32 = 13;

    pub(crate) const fn new(to_move: Player, passes: u8, detail: u16) -> TurnState {
        TurnState(to_move as u16 | (passes as u16 & 3) << 1 | (detail & 1023) << 3)
    }

    pub(crate) const fn to_move(self) -> Player {
        Player::from_bit(self.0 as u32)
    }

    pub(crate) const fn passes(self) -> u8 {
        (self.0 >> 1) as u8 & 3
    }

    pub(crate) const fn detail(self) -> u16 {
        self.0 >> 3 & 1023
    }
}
