//! What version 2 of the protocol adds to a match: a clock, an opening and names.

use super::{Call, Ear, Seat};
use crate::clock::Clock;
use crate::net::{Name, News, Next, Reason, Terms};
use crate::opening::{Opening, Person, Step};
use crate::{AnyPosition, Game, Player, Refusal};

/// Only a host has these. The referee of C is released at a size that has no room for them.
#[derive(Clone, Debug, Default)]
pub(in crate::net) struct Extras {
    /// Its two sides are the seats, so that nobody's time changes hands at a swap.
    pub(in crate::net) clock: Option<Clock>,
    pub(in crate::net) opening: Option<Opening>,
    pub(in crate::net) names: [Option<Name>; 2],
    /// Whether the link of each seat speaks version 2.
    pub(in crate::net) hears_names: [bool; 2],
    pub(in crate::net) is_watched: bool,
}

impl Extras {
    /// Sets up the clock and the opening for the start of `game`.
    #[inline(never)]
    pub(in crate::net) fn begin(&mut self, terms: &Terms, game: &Game<AnyPosition>) {
        self.clock = terms.clock().and_then(|control| Clock::new(control).ok());
        self.opening = terms.opening().and_then(|rule| Opening::new(rule, game).ok());
    }

    pub(in crate::net) fn terms(&self, game: &Game<AnyPosition>) -> Terms {
        Terms::of(game.position(), self.clock.as_ref().map(Clock::control), self.opening.as_ref())
    }
}

impl Call<'_> {
    pub(super) fn opening(&self) -> Option<&Opening> {
        self.extras.as_ref()?.opening.as_ref()
    }

    pub(super) fn clock(&mut self) -> Option<&mut Clock> {
        self.extras.as_mut()?.clock.as_mut()
    }

    pub(super) fn terms(&self) -> Terms {
        self.extras
            .as_ref()
            .map_or(Terms::of(self.game.position(), None, None), |extras| extras.terms(self.game))
    }

    pub(super) fn is_in_opening(&self) -> bool {
        self.opening().is_some_and(|opening| opening.prompt().is_some())
    }

    /// The moves at the start of the game that the opening has made.
    pub(super) fn opening_stones(&self) -> usize {
        self.opening().map_or(0, |opening| opening.course().stones().len())
    }

    /// Whether the opening has left each player with the colour that the other began with.
    pub(super) fn has_swapped(&self) -> bool {
        self.opening().is_some_and(|opening| opening.colour_of(Person::First) != Player::Black)
    }

    pub(super) fn step(&mut self, seat: Seat, step: Step) -> Result<(), Reason> {
        let (player, had_swapped) = (self.state.player(seat), self.has_swapped());
        match self.turn().next {
            Next::Nobody => return Err(Refusal::GameOver.into()),
            next if next != Next::Player(player) => return Err(Reason::NotYourTurn),
            _ => {}
        }
        let opening = self.extras.as_mut().and_then(|extras| extras.opening.as_mut());
        opening.ok_or(Reason::WrongStep)?.play(self.game, step)?;
        self.state.swapped ^= self.has_swapped() != had_swapped;
        // All that one person does in a row is one move on the clock.
        if self.turn().next != Next::Player(self.state.player(seat)) {
            self.press_clock();
        }
        self.advance(News::Stepped(player, step));
        Ok(())
    }

    pub(super) fn tell_names(&mut self, ear: Ear) {
        for seat in Seat::BOTH {
            let extras = self.extras.as_ref().filter(|extras| match ear {
                Ear::Seat(hearer) => extras.hears_names[hearer.index()],
                Ear::Watchers => true,
            });
            if let Some(name) = extras.and_then(|extras| extras.names[seat.index()]) {
                self.tell(ear, &News::Named(self.state.player(seat), name));
            }
        }
    }

    pub(super) fn tell_times(&mut self, ear: Ear) {
        let (now, black) = (self.now as u32, self.state.seat_playing(Player::Black));
        if let Some(clock) = self.clock() {
            let times = [clock.left(black.side(), now), clock.left((!black).side(), now)];
            self.tell(ear, &News::Time(times));
        }
    }

    pub(super) fn announce_times(&mut self) {
        Ear::ALL.into_iter().for_each(|ear| self.tell_times(ear));
    }
}
