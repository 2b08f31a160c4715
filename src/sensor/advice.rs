use crate::{Move, PointSet, Refusal};

/// What the sensors see. Points beyond the game's board are ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reading<'a> {
    /// The points that hold a stone of either colour.
    Stones(&'a PointSet),
    /// Black's stones and White's.
    Colours(&'a PointSet, &'a PointSet),
}

/// What a reading means, and what to do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// What it means.
    pub verdict: Verdict,
    /// The points that are wrong, or the candidates of an ambiguous reading. Otherwise empty.
    pub points: PointSet,
    /// The stones to put on the board so that it shows the game, by
    /// [`Player::index`](crate::Player::index).
    pub place: [PointSet; 2],
    /// The stones to take off. After [`Verdict::Move`], both lists take the move as played.
    pub lift: PointSet,
}

impl Advice {
    pub(super) const BLANK: Advice = Advice {
        verdict: Verdict::Unchanged,
        points: PointSet::EMPTY,
        place: PointSet::EMPTY_PAIR,
        lift: PointSet::EMPTY,
    };

    /// Row `y` of the stones to place, of either colour.
    pub(super) fn missing_row(&self, y: usize) -> u32 {
        self.place[0].row(y) | self.place[1].row(y)
    }
}

/// What a reading means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The board shows the game.
    Unchanged,
    /// This legal move was made on the board. A watcher has played it. A tracker says it once: play it in the
    /// game, or the next reading asks for the stone to be lifted.
    Move(Move),
    /// The game has changed, and the board has yet to follow.
    CatchingUp,
    /// The board was put back to before the last one or two moves. The game is not touched: to
    /// agree, [`seek`](crate::Game::seek) back by that many, and sense the same reading again.
    /// A hand that only lifts a stone for a moment gives this too, so ask first.
    ///
    /// From a watcher it is that question, and wants an [`answer`](super::Watcher::answer).
    TakeBack {
        /// How many moves.
        moves: u32,
    },
    /// A stone on any of [`Advice::points`] fits the reading, but no move is certain: there are
    /// several new stones, or captured stones were lifted first. Wait, or ask.
    Ambiguous {
        /// If not 0, taking back this many moves fits too.
        take_back: u32,
    },
    /// Nothing explains [`Advice::points`].
    Wrong(Fault),
    /// From a watcher: something is moving on the board, or may still.
    Settling,
    /// From a watcher: the stone of the last move slid on, and this has been played in its place.
    Corrected(Move),
    /// From a watcher: was this the next move? It wants an [`answer`](super::Watcher::answer).
    Ask(Move),
}

/// Why points are wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The new stone is an illegal move.
    Refused(Refusal),
    /// These stones are gone, and no move captures them.
    Missing,
    /// These stones have the wrong colour, or were played out of turn.
    Colour,
    /// There are several new stones, and they are not a choice of moves.
    Extra,
    /// These points were changed before the board had caught up with the game.
    TooSoon,
}
