use crate::play::HalfPoints;

/// How an [`Opponent`](super::Opponent) thinks that the game stands. Both figures are estimates,
/// and both are from the side of Black, or the first player, whoever is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assessment {
    /// The chance of winning, in thousandths. A draw counts half.
    pub chance: u16,
    /// The expected lead at the end: points with komi in Go, boxes in Boxes, and zero in Gomoku.
    pub lead: HalfPoints,
}
