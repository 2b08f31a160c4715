use crate::opening::Step;
use crate::{Move, Point};

/// What a seated player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Makes a move, or passes.
    Play(Move),
    /// Gives up the game.
    Resign,
    /// Makes an offer, in place of any that stands. It lapses when the turn's number changes.
    Offer(Offer),
    /// Agrees to the opponent's offer. For the count, the first to accept makes the offer.
    Accept(Offer),
    /// Turns the opponent's offer down.
    Decline,
    /// Go: marks the chain on a point dead or alive.
    Mark {
        /// A stone of the chain.
        point: Point,
        /// Whether it is dead.
        dead: bool,
    },
    /// Go: ends the count, and plays on.
    Resume,
    /// Gives up the seat for good, which forfeits a game in progress.
    Leave,
    /// Version 2: takes a step of the opening. There a [`Play`](Self::Play) of a stone is [`Step::At`].
    Step(Step),
}

/// What takes both players to agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offer {
    /// To take back the latest move of the one who asks, and all that followed.
    Undo = 0,
    /// To end in a draw.
    Draw = 1,
    /// Go: to end with the count, as the stones are marked now.
    Count = 2,
    /// To play again. Colours are swapped, except in handicap Go.
    Rematch = 3,
}

impl Offer {
    /// Every offer.
    pub const ALL: &[Offer] = &[Offer::Undo, Offer::Draw, Offer::Count, Offer::Rematch];

    /// `undo`, `draw`, `count` or `rematch`.
    pub const fn name(self) -> &'static str {
        match self {
            Offer::Undo => "undo",
            Offer::Draw => "draw",
            Offer::Count => "count",
            Offer::Rematch => "rematch",
        }
    }
}
