use super::Player;

/// One of the three sets of points that together hold all that is on a board. Histories, saves and
/// hashes see every game through them, so their numbers never change.
///
/// | Plane | Go and Gomoku | Boxes |
/// |---|---|---|
/// | 0 | Black's stones | The dots where a horizontal line starts |
/// | 1 | White's stones | The dots where a vertical line starts |
/// | 2 | Empty | The second player's boxes |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plane {
    Black = 0,
    White = 1,
    SecondBoxes = 2,
}

impl Plane {
    pub(crate) const HORIZONTAL: Plane = Plane::Black;
    pub(crate) const VERTICAL: Plane = Plane::White;
    pub(crate) const ALL: [Plane; 3] = [Plane::Black, Plane::White, Plane::SecondBoxes];

    /// The plane with the stones of `player`.
    pub(crate) const fn of(player: Player) -> Plane {
        if matches!(player, Player::Black) { Plane::Black } else { Plane::White }
    }

    /// Whose stones this plane has, in a game with stones.
    pub(crate) const fn player(self) -> Option<Player> {
        match self {
            Plane::Black => Some(Player::Black),
            Plane::White => Some(Player::White),
            Plane::SecondBoxes => None,
        }
    }
}
