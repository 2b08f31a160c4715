use crate::opening::Opening;
use crate::{AnyPosition, Game, Player, Standing};

/// Where a match stands. Every update from its referee ends with this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The number that the next move must carry. It starts at 1, and grows with every move,
    /// take-back, mark, resumption and rematch, so that none is ever valid twice.
    pub number: u32,
    /// Who moves next.
    pub next: Next,
}

/// Who is to act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// This player moves, or takes a step of the opening.
    Player(Player),
    /// Go: the players agree on the count, or resume.
    Both,
    /// The game is over.
    Nobody,
}

impl Next {
    pub(super) fn of(standing: Standing, game: &Game<AnyPosition>, opening: Option<&Opening>) -> Next {
        match standing {
            Standing::Playing => Next::Player(
                opening.map_or(game.to_move(), |opening| opening.colour_of(opening.to_act(game))),
            ),
            Standing::Counting => Next::Both,
            Standing::Over(_) => Next::Nobody,
        }
    }
}
