use super::Game;
use crate::play::{Cause, HalfPoints, Outcome, Player, Position, Refusal};

/// An end to a game that its board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// A player resigns.
    Resignation {
        /// Who does.
        loser: Player,
    },
    /// A player runs out of time.
    Time {
        /// Who does.
        loser: Player,
    },
    /// A player forfeits.
    Forfeit {
        /// Who does.
        loser: Player,
    },
    /// A player is said to have lost, with no reason given.
    Decision {
        /// Who is.
        loser: Player,
    },
    /// The players agree on a draw.
    Draw,
    /// The game is void.
    NoResult,
    /// The score is settled, with this lead for Black. [`Game::accept_count`] works it out.
    Score(HalfPoints),
}

impl Ending {
    /// Who won, and why.
    pub const fn outcome(self) -> Outcome {
        let (winner, cause) = match self {
            Ending::Resignation { loser } => (Some(loser.opponent()), Cause::Resignation),
            Ending::Time { loser } => (Some(loser.opponent()), Cause::Time),
            Ending::Forfeit { loser } => (Some(loser.opponent()), Cause::Forfeit),
            Ending::Decision { loser } => (Some(loser.opponent()), Cause::Decision),
            Ending::Draw => (None, Cause::Agreement),
            Ending::NoResult => (None, Cause::NoResult),
            Ending::Score(lead) => (lead.leader(), Cause::Score),
        };
        Outcome { winner, cause }
    }
}

impl<P: Position> Game<P> {
    /// Ends the game, unless it is over. What could have been redone is forgotten.
    /// This takes no entry, so it works with a full history, and undo takes it back.
    ///
    /// ```
    /// # use gridstone::*;
    /// let mut game = FixedGame::<Gomoku, 225>::default();
    /// game.end(Ending::Time { loser: Player::Black })?;
    /// assert_eq!(game.standing().winner(), Some(Player::White));
    /// assert_eq!(game.play(Move::place(7, 7)), Err(Refusal::GameOver));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn end(&mut self, ending: Ending) -> Result<(), Refusal> {
        if self.standing().outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        self.timeline.cut();
        (self.timeline.ending, self.timeline.ended) = (Some(ending), true);
        Ok(())
    }

    /// How the game was ended, if it was.
    pub const fn ending(&self) -> Option<Ending> {
        if self.timeline.ended { self.timeline.ending } else { None }
    }
}
