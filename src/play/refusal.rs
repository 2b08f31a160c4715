use core::fmt;

/// Why a move was not played. Of several reasons, the one listed first is given.
///
/// ```
/// # use gridstone::*;
/// let refusal = Gomoku::default().play(Move::place(15, 0)).unwrap_err();
/// assert_eq!((refusal.name(), refusal.to_string().as_str()), ("off-board", "off the board"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended, or in Go has stopped for the count.
    GameOver,
    /// The rules have no such move: a line in Go, or a pass in Boxes.
    NoSuchMove,
    /// The point or line is not on the board.
    OffBoard,
    /// The point holds a stone, or the line is drawn.
    Occupied,
    /// Go: the stone's chain would have no liberty.
    Suicide,
    /// Go: the move retakes a ko at once.
    Ko,
    /// Go: the move repeats an earlier position.
    Superko,
    /// Renju: Black would have six or more in a row.
    Overline,
    /// Renju: Black would make two fours.
    DoubleFour,
    /// Renju: Black would make two open threes.
    DoubleThree,
    /// The game's history has no room for another entry.
    HistoryFull,
}

impl Refusal {
    pub(crate) const ALL: &[Refusal] = &[
        Refusal::GameOver,
        Refusal::NoSuchMove,
        Refusal::OffBoard,
        Refusal::Occupied,
        Refusal::Suicide,
        Refusal::Ko,
        Refusal::Superko,
        Refusal::Overline,
        Refusal::DoubleFour,
        Refusal::DoubleThree,
        Refusal::HistoryFull,
    ];

    /// A name for programs, such as `off-board`. [`Display`](fmt::Display) gives words for people.
    pub const fn name(self) -> &'static str {
        match self {
            Refusal::GameOver => "game-over",
            Refusal::NoSuchMove => "no-such-move",
            Refusal::OffBoard => "off-board",
            Refusal::Occupied => "occupied",
            Refusal::Suicide => "suicide",
            Refusal::Ko => "ko",
            Refusal::Superko => "superko",
            Refusal::Overline => "overline",
            Refusal::DoubleFour => "double-four",
            Refusal::DoubleThree => "double-three",
            Refusal::HistoryFull => "history-full",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Refusal::GameOver => "the game is over",
            Refusal::NoSuchMove => "no such move in this game",
            Refusal::OffBoard => "off the board",
            Refusal::DoubleFour => "double four",
            Refusal::DoubleThree => "double three",
            Refusal::HistoryFull => "the history is full",
            other => other.name(),
        })
    }
}

impl core::error::Error for Refusal {}
