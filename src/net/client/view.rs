//! What a client knows of its match.

use core::ops::DerefMut;

use super::{Client, Stage};
use crate::clock::TimeLeft;
use crate::net::{Name, Next, Offer, Presence, Secret, Terms, Turn, stalling};
use crate::opening::Opening;
use crate::{AnyPosition, Game, Player, Report};

impl<G: DerefMut<Target = Game<AnyPosition>>> Client<G> {
    /// How far it has come.
    pub fn stage(&self) -> Stage {
        self.state.stage
    }

    /// The game, as far as it has been told. It means nothing before there is a [`turn`](Self::turn).
    pub fn game(&self) -> &Game<AnyPosition> {
        &self.game
    }

    /// The side that it plays now. A rematch can change that, and so can a swap in the opening.
    pub fn player(&self) -> Option<Player> {
        self.state.you
    }

    /// The turn's number, and who moves next.
    pub fn turn(&self) -> Option<Turn> {
        self.state.has_game().then(|| Turn { number: self.state.turn, next: self.state.next(&self.game) })
    }

    /// Whether a move or a step of its player is due, and none is on its way.
    pub fn can_move(&self) -> bool {
        let is_due = self.state.you.map(Next::Player) == Some(self.state.next(&self.game));
        is_due && self.state.stage == Stage::Seated && self.state.pending.is_none()
    }

    /// What is played, once it has been told.
    pub fn terms(&self) -> Option<Terms> {
        self.turn().map(|_| Terms::of(self.game.position(), self.state.control, self.opening()))
    }

    /// The opening, if the terms have one.
    pub fn opening(&self) -> Option<&Opening> {
        self.state.opening.as_ref()
    }

    /// What `player` is called, if they have said.
    pub fn name(&self, player: Player) -> Option<&Name> {
        self.state.names[player.index()].as_ref()
    }

    /// The time of `player`, if the terms have a clock.
    pub fn time_left(&self, player: Player, now: u64) -> Option<TimeLeft> {
        Some(self.state.game_clock(&self.game)?.left(player, now as u32))
    }

    /// Go: whether play has been resumed twice, so that the next two passes end the game with every stone alive.
    pub fn is_playing_out(&self) -> bool {
        stalling::is_played_out(&self.game)
    }

    /// When the time for this move or count runs out, on the clock of `now`.
    pub fn clock(&self) -> Option<u64> {
        self.state.clock_ends.filter(|_| self.game.standing().outcome().is_none())
    }

    /// What the latest move did, unless something else has changed the game since.
    pub fn report(&self) -> Option<&Report> {
        self.state.report.as_ref()
    }

    /// The offer that stands, and who made it.
    pub fn offer(&self) -> Option<(Player, Offer)> {
        self.state.offer
    }

    /// Whether the opponent is there.
    pub fn opponent(&self) -> Presence {
        self.state.opponent
    }

    /// The secret of its seat. Keep it to return after a restart.
    pub fn secret(&self) -> Option<Secret> {
        self.state.secret
    }
}
