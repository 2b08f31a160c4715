//! Telling a player what they do not know yet.

use super::{Call, Presence, Seat};
use crate::net::{News, Next, Terms, Turn};
use crate::{AnyPosition, Ending, Event, HalfPoints, Position};

impl Call<'_> {
    /// Takes a player back, who knows the match up to the turn `known`.
    pub(super) fn admit(&mut self, seat: Seat, known: u32) {
        let before = core::mem::replace(&mut self.state.presence[seat.index()], Presence::Here);
        self.seat(seat, known);
        if before == Presence::Away {
            self.tell(!seat, News::Back(self.state.player(seat)));
        }
        // An opponent who has been away for longer may have lost, now that somebody is here to win.
        self.read_clocks();
    }

    pub(super) fn seat(&mut self, seat: Seat, known: u32) {
        let super::MatchState { secrets, move_time, grace, max_moves, .. } = *self.state;
        self.tell(seat, News::Seat { secret: secrets[seat.index()], move_time, grace, max_moves });
        self.catch_up(seat, known);
    }

    pub(super) fn catch_up(&mut self, seat: Seat, known: u32) {
        let on_board = Turn {
            number: self.state.turn,
            next: Next::of(self.game.position().standing(), self.game.to_move()),
        };
        self.tell_events(seat, known, on_board);
        self.tell_marks(seat, on_board);
        let opponent = self.state.player(!seat);
        let absence = match self.state.presence[(!seat).index()] {
            Presence::Here => None,
            Presence::Away => Some(self.absence(!seat)),
            Presence::Left => Some(News::Left(opponent)),
        };
        let offer = self.state.offer.map(|(player, offer)| News::Offered(player, offer));
        [self.result(), offer, absence].into_iter().flatten().for_each(|news| self.tell(seat, news));
        let clock = if self.is_over() { 0 } else { self.state.clock(self.now) };
        self.tell(seat, News::Ready { clock });
    }

    /// Tells the events after the turn `known`. Their numbers are counted back from the present turn,
    /// which gives the numbers that they really had as far back as `steady_since`.
    fn tell_events(&mut self, seat: Seat, known: u32, last: Turn) {
        let count = self.game.past().len() as u32;
        let first = last.number.saturating_sub(count);
        let turn_at = |call: &Self, index: u32| {
            let next = match call.event(index) {
                Some(Event::Move(player, _)) => Next::Player(player),
                Some(_) => Next::Both,
                None => last.next,
            };
            Turn { number: first.saturating_add(index), next }
        };
        let told = if (self.state.steady_since..=last.number).contains(&known) {
            known.saturating_sub(first)
        } else {
            let news = News::Game { terms: Terms::of(self.game.position()), you: self.state.player(seat) };
            self.write(seat, news, turn_at(self, 0));
            0
        };
        for index in told..count {
            let news = match self.event(index) {
                Some(Event::Move(player, mv)) => News::Moved(player, mv),
                _ => News::Resumed,
            };
            self.write(seat, news, turn_at(self, index + 1));
        }
    }

    fn event(&self, index: u32) -> Option<Event> {
        self.game.past().get(index as usize)?.event()
    }

    /// One line for each dead chain.
    fn tell_marks(&mut self, seat: Seat, turn: Turn) {
        let mut dead = *self.game.dead();
        while let (Some(point), AnyPosition::Go(go)) = (dead.first(), self.game.position()) {
            let chain = go.chain(point);
            dead.update(|y, row| row & !chain.row(y));
            dead.remove(point);
            self.write(seat, News::Marked { point, dead: true }, turn);
        }
    }

    pub(super) fn result(&self) -> Option<News> {
        let outcome = self.game.standing().outcome()?;
        let lead = match (self.game.ending(), self.game.position()) {
            (Some(Ending::Score(lead)), _) => lead,
            (None, boxes @ AnyPosition::Boxes(_)) => boxes.lead(),
            _ => HalfPoints(0),
        };
        Some(News::Over { winner: outcome.winner, cause: outcome.cause, margin: lead.abs() })
    }
}
