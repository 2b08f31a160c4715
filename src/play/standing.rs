use super::Player;

/// How a game stands.
///
/// ```
/// # use gridstone::*;
/// let text = match Gomoku::default().standing() {
///     Standing::Playing => "your move",
///     Standing::Counting => "mark the dead stones",
///     Standing::Over(outcome) => outcome.cause.text(),
/// };
/// assert_eq!(text, "your move");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Standing {
    /// A move is due.
    Playing,
    /// Go, after two passes: the players agree on the count, or resume.
    Counting,
    /// The game has ended.
    Over(Outcome),
}

impl Standing {
    /// The outcome, if the game has ended.
    pub const fn outcome(self) -> Option<Outcome> {
        match self {
            Standing::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The winner, if the game has ended with one.
    pub const fn winner(self) -> Option<Player> {
        match self {
            Standing::Over(outcome) => outcome.winner,
            _ => None,
        }
    }

    /// Whether a move is due.
    pub const fn is_playing(self) -> bool {
        matches!(self, Standing::Playing)
    }

    pub(crate) const fn over(winner: Option<Player>, cause: Cause) -> Standing {
        Standing::Over(Outcome { winner, cause })
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw, and for [`Cause::NoResult`].
    pub winner: Option<Player>,
    /// What ended it.
    pub cause: Cause,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// Gomoku: a winning line.
    Five,
    /// Renju: Black played a forbidden move.
    ForbiddenMove,
    /// Gomoku: no point is left.
    FullBoard,
    /// Renju: two passes in a row.
    Passes,
    /// The points of Go or the boxes of Boxes were counted.
    Score,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The loser forfeited.
    Forfeit,
    /// The players agreed on a draw.
    Agreement,
    /// A winner was named, with no reason given.
    Decision,
    /// The game is void.
    NoResult,
}

impl Cause {
    /// Every cause.
    pub const ALL: &[Cause] = &[
        Cause::Five,
        Cause::ForbiddenMove,
        Cause::FullBoard,
        Cause::Passes,
        Cause::Score,
        Cause::Resignation,
        Cause::Time,
        Cause::Forfeit,
        Cause::Agreement,
        Cause::Decision,
        Cause::NoResult,
    ];

    /// Its word in the network protocol.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Cause::Five => "five",
            Cause::ForbiddenMove => "forbidden-move",
            Cause::FullBoard => "full-board",
            Cause::Passes => "passes",
            Cause::Score => "score",
            Cause::Resignation => "resignation",
            Cause::Time => "time",
            Cause::Forfeit => "forfeit",
            Cause::Agreement => "agreement",
            Cause::Decision => "decision",
            Cause::NoResult => "no-result",
        }
    }

    /// A few words for people, such as `five in a row`.
    pub const fn text(self) -> &'static str {
        match self {
            Cause::Five => "five in a row",
            Cause::ForbiddenMove => "a forbidden move",
            Cause::FullBoard => "a full board",
            Cause::Passes => "two passes",
            Cause::Score => "the count",
            Cause::Resignation => "resignation",
            Cause::Time => "time",
            Cause::Forfeit => "forfeit",
            Cause::Agreement => "agreement",
            Cause::Decision => "decision",
            Cause::NoResult => "no result",
        }
    }
}
