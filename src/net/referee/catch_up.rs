//! Telling a player or a watcher what they do not know yet.

use super::{Call, Ear, Presence, Seat};
use crate::grid::apart;
use crate::net::{News, Next, Turn};
use crate::{AnyPosition, Ending, Event, HalfPoints, Position};

impl Call<'_> {
    /// Takes a player back, who knows the match up to the turn `known`.
    pub(in crate::net) fn admit(&mut self, seat: Seat, known: u32) {
        let before = self.state.presence[seat.index()];
        self.come_back(seat);
        self.seat(seat, known);
        if before == Presence::Away {
            self.announce_beside(seat, &News::Back(self.state.player(seat)));
        }
        // An opponent who has been away for longer may have lost, now that somebody is here to win.
        self.read_clocks();
    }

    pub(super) fn seat(&mut self, seat: Seat, known: u32) {
        let super::MatchState { secrets, move_time, grace, max_moves, .. } = *self.state;
        self.tell(
            Ear::Seat(seat),
            &News::Seat { secret: secrets[seat.index()], move_time, grace, max_moves },
        );
        self.catch_up(Ear::Seat(seat), known);
    }

    pub(in crate::net) fn catch_up(&mut self, ear: Ear, known: u32) {
        let on_board = Turn {
            number: self.state.turn,
            next: Next::of(self.game.position().standing(), self.game, self.opening()),
        };
        apart(|| self.tell_events(ear, known, on_board));
        apart(|| self.tell_marks(ear, on_board));
        apart(|| self.tell_standing(ear));
        self.tell_times(ear);
        let has_clock = self.clock().is_some();
        let clock = if self.is_over() { 0 } else { self.state.time_left(has_clock, self.now) };
        apart(|| self.tell(ear, &News::Ready { clock }));
    }

    fn tell_standing(&mut self, ear: Ear) {
        let offer = self.state.offer.map(|(player, offer)| News::Offered(player, offer));
        [self.result(), offer].iter().flatten().for_each(|news| self.tell(ear, news));
        for seat in Seat::BOTH.into_iter().filter(|&seat| ear != Ear::Seat(seat)) {
            match self.state.presence[seat.index()] {
                Presence::Here => {}
                Presence::Away => self.tell(ear, &self.absence(seat)),
                Presence::Left => self.tell(ear, &News::Left(self.state.player(seat))),
            }
        }
        self.tell_names(ear);
    }

    /// Tells the events after the turn `known`. Their numbers are counted back from the present turn,
    /// which gives the numbers that they really had as far back as `steady_since`.
    fn tell_events(&mut self, ear: Ear, known: u32, last: Turn) {
        let count = (self.steps() + self.game.past().len()).saturating_sub(self.opening_stones()) as u32;
        let first = last.number.saturating_sub(count);
        let turn_at = |call: &Self, index: u32| {
            let next = match call.event(index) {
                Some(News::Moved(player, _) | News::Stepped(player, _)) => Next::Player(player),
                Some(_) => Next::Both,
                None => last.next,
            };
            Turn { number: first.saturating_add(index), next }
        };
        let told = if (self.state.steady_since..=last.number).contains(&known) {
            known.saturating_sub(first)
        } else {
            self.write(ear, &self.start_for(ear), turn_at(self, 0));
            0
        };
        for index in told..count {
            self.write(ear, &self.event(index).unwrap_or(News::Resumed), turn_at(self, index + 1));
        }
    }

    fn start_for(&self, ear: Ear) -> News {
        let Ear::Seat(seat) = ear else { return News::Watching(self.terms()) };
        let you = self.state.player(if self.has_swapped() { !seat } else { seat });
        News::Game { terms: self.terms(), you }
    }

    fn steps(&self) -> usize {
        self.opening().map_or(0, |opening| opening.steps().count())
    }

    /// The steps of the opening come first, and stand for its stones.
    fn event(&self, index: u32) -> Option<News> {
        let Some(later) = (index as usize).checked_sub(self.steps()) else {
            return self.opening()?.step_at(index as usize).map(|(player, step)| News::Stepped(player, step));
        };
        Some(match self.game.past().get(later + self.opening_stones())?.event()? {
            Event::Move(player, mv) => News::Moved(player, mv),
            _ => News::Resumed,
        })
    }

    /// One line for each dead chain.
    fn tell_marks(&mut self, ear: Ear, turn: Turn) {
        let mut dead = *self.game.dead();
        while let (Some(point), AnyPosition::Go(go)) = (dead.first(), self.game.position()) {
            let chain = go.chain(point);
            dead.update(|y, row| row & !chain.row(y));
            dead.remove(point);
            self.write(ear, &News::Marked { point, dead: true }, turn);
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
