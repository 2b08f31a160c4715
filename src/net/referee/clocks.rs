//! The time for a move, and the grace of a player who is away.

use super::{Call, MatchState, Presence, Seat};
use crate::net::News;
use crate::net::limits::{expiry, remaining};
use crate::{AnyPosition, Ending, Game, Standing};

/// What happens when a clock runs out.
#[derive(Clone, Copy)]
enum Alarm {
    MoveTime,
    Forfeit(Seat),
    /// Neither player is there to win, or to ask for the result.
    Deserted,
}

impl MatchState {
    pub(super) fn deadline(&self, game: &Game<AnyPosition>) -> Option<u64> {
        self.next_alarm(game).map(|(time, _)| time)
    }

    pub(super) fn clock(&self, now: u64) -> u32 {
        remaining(self.clock_ends, self.move_time, now)
    }

    fn next_alarm(&self, game: &Game<AnyPosition>) -> Option<(u64, Alarm)> {
        let is_open = game.standing().outcome().is_none();
        let [a, b] = self.away_since;
        let absence = match self.presence {
            [Presence::Away, Presence::Here] if is_open => Some((a, Alarm::Forfeit(Seat::A))),
            [Presence::Here, Presence::Away] if is_open => Some((b, Alarm::Forfeit(Seat::B))),
            [Presence::Away, Presence::Away] => Some((a.max(b), Alarm::Deserted)),
            [Presence::Away, Presence::Left] => Some((a, Alarm::Deserted)),
            [Presence::Left, Presence::Away] => Some((b, Alarm::Deserted)),
            _ => None,
        };
        let grace = absence.and_then(|(since, alarm)| Some((expiry(since, self.grace)?, alarm)));
        match (is_open && self.move_time != 0).then_some(self.clock_ends) {
            Some(time) if grace.is_none_or(|(other, _)| time < other) => Some((time, Alarm::MoveTime)),
            _ => grace,
        }
    }
}

impl Call<'_> {
    pub(super) fn start_clock(&mut self) {
        self.state.clock_ends = self.now.saturating_add(self.state.move_time.into());
    }

    pub(super) fn read_clocks(&mut self) {
        // At most three alarms follow each other: a count is resumed, the game ends, the match is deserted.
        for _ in 0..3 {
            match self.state.next_alarm(self.game).filter(|&(time, _)| time <= self.now) {
                None => return,
                // Nobody wins a count on time, or marks made in its last moment would decide the game.
                Some((_, Alarm::MoveTime)) if self.game.standing() == Standing::Counting => self.resume(),
                Some((_, Alarm::MoveTime)) => self.end(Ending::Time { loser: self.game.to_move() }),
                Some((_, Alarm::Forfeit(seat))) => {
                    self.end(Ending::Forfeit { loser: self.state.player(seat) })
                }
                Some((_, Alarm::Deserted)) => {
                    self.end(Ending::NoResult);
                    self.state.presence = [Presence::Left; 2];
                }
            }
        }
    }

    pub(super) fn disconnect(&mut self, seat: Seat) {
        if self.state.presence[seat.index()] == Presence::Here {
            self.state.presence[seat.index()] = Presence::Away;
            self.state.away_since[seat.index()] = self.now;
            self.tell(!seat, self.absence(seat));
        }
    }

    pub(super) fn absence(&self, seat: Seat) -> News {
        let end = self.state.away_since[seat.index()].saturating_add(self.state.grace.into());
        let grace = remaining(end, self.state.grace, self.now);
        News::Away { player: self.state.player(seat), grace }
    }
}
