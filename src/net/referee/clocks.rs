//! The time for a move, the game's clock, and the grace of a player who is away.

use super::{Call, MatchState, Presence, Seat};
use crate::net::limits::{expiry, remaining};
use crate::net::{Limits, News, Next};
use crate::{AnyPosition, Ending, Game};

/// What happens when a clock runs out.
#[derive(Clone, Copy)]
enum Alarm {
    MoveTime,
    Forfeit(Seat),
    /// Neither player is there to win, or to ask for the result.
    Deserted,
}

impl MatchState {
    pub(in crate::net) fn deadline(&self, game: &Game<AnyPosition>) -> Option<u64> {
        self.next_alarm(game).map(|(time, _)| time)
    }

    /// What is left for this move or count. With a game's clock, that can be more than the time for a move.
    pub(in crate::net) fn time_left(&self, has_clock: bool, now: u64) -> u32 {
        remaining(self.clock_ends, if has_clock { u32::MAX } else { self.move_time }, now)
    }

    /// A game's clock stands still during the count, so that has to have a limit of its own.
    pub(in crate::net) fn limit_the_count(&mut self) {
        if self.move_time == 0 {
            self.move_time = Limits::DEFAULT.move_time;
        }
    }

    fn next_alarm(&self, game: &Game<AnyPosition>) -> Option<(u64, Alarm)> {
        if self.round == 0 {
            return None;
        }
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
    /// Runs the time of whoever is to act, or that of the count.
    pub(super) fn start_clock(&mut self) {
        let (now, mut limit) = (self.now as u32, self.state.move_time);
        if let Next::Player(player) = self.turn().next {
            let side = self.state.seat_playing(player).side();
            if let Some(clock) = self.clock() {
                clock.start(side, now);
                limit = clock.until_flag(now).unwrap_or(limit);
            }
        } else {
            self.stop_clock();
        }
        self.state.clock_ends = self.now.saturating_add(limit.into());
    }

    pub(super) fn stop_clock(&mut self) {
        // A flag that fell long ago must not be raised again by the wrap of the clock's counter.
        let now = self.now.min(self.state.clock_ends) as u32;
        self.clock().into_iter().for_each(|clock| clock.pause(now));
    }

    /// Counts a move on the game's clock. The clocks have been read, so its flag has not fallen.
    pub(super) fn press_clock(&mut self) {
        let now = self.now as u32;
        self.clock().into_iter().for_each(|clock| _ = clock.press(clock.to_move(), now));
    }

    pub(in crate::net) fn read_clocks(&mut self) {
        // At most three alarms follow each other: a count is resumed, the game ends, the match is deserted.
        for _ in 0..3 {
            match self.state.next_alarm(self.game).filter(|&(time, _)| time <= self.now) {
                None => return,
                Some((_, Alarm::MoveTime)) => match self.turn().next {
                    Next::Player(loser) => self.end(Ending::Time { loser }),
                    // Nobody wins a count on time, or marks made in its last moment would decide the game.
                    _ => self.resume(),
                },
                Some((_, Alarm::Forfeit(seat))) => self.forfeit(seat),
                Some((_, Alarm::Deserted)) => {
                    match self.state.left_first {
                        Some(seat) => self.forfeit(seat),
                        None => self.end(Ending::NoResult),
                    }
                    self.state.presence = [Presence::Left; 2];
                    self.state.revise();
                }
            }
        }
    }

    pub(in crate::net) fn disconnect(&mut self, seat: Seat) {
        if self.state.presence[seat.index()] == Presence::Here {
            self.state.presence[seat.index()] = Presence::Away;
            self.state.away_since[seat.index()] = self.now;
            self.state.left_first.get_or_insert(seat);
            self.announce_beside(seat, &self.absence(seat));
        }
    }

    /// Notes that `seat` is there again. Whoever left first has only their own grace, whatever the other did.
    pub(super) fn come_back(&mut self, seat: Seat) {
        let grace_ends = expiry(self.state.away_since[seat.index()], self.state.grace);
        if self.state.left_first == Some(seat) && grace_ends.is_some_and(|end| end <= self.now) {
            self.forfeit(seat);
        }
        self.state.presence[seat.index()] = Presence::Here;
        self.state.left_first = (self.state.presence[(!seat).index()] == Presence::Away).then_some(!seat);
    }

    fn forfeit(&mut self, seat: Seat) {
        self.end(Ending::Forfeit { loser: self.state.player(seat) });
    }

    pub(super) fn absence(&self, seat: Seat) -> News {
        let end = self.state.away_since[seat.index()].saturating_add(self.state.grace.into());
        let grace = remaining(end, self.state.grace, self.now);
        News::Away { player: self.state.player(seat), grace }
    }
}
