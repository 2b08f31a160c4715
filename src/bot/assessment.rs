use crate::play::HalfPoints;

/// How an [`Opponent`](super::Opponent) thinks that the game stands. Both figures are estimates,
/// and both are from Black's side, whoever is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assessment {
    /// Black's chance of winning, in thousandths. A draw counts half.
    pub chance: u16,
    /// Black's expected lead at the end, komi included.
    pub lead: HalfPoints,
}
