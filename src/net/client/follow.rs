//! Keeping the client's game in step with the referee's.

use super::{ClientState, Stage};
use crate::clock::TimeLeft;
use crate::grid::apart;
use crate::net::limits::expiry;
use crate::net::{News, Next, Presence, Reason, Terms, Update};
use crate::opening::{Opening, Person, Step};
use crate::{AnyPosition, Cause, Ending, Game, HalfPoints, Player, Refusal, Report};

impl ClientState {
    /// Applies `update`, and returns whether it was new. After a gap it asks for what is missing.
    pub(super) fn follow(
        &mut self,
        game: &mut Game<AnyPosition>,
        update: &Update,
        now: u64,
        send: &mut dyn FnMut(&[u8]),
    ) -> Result<bool, Reason> {
        let (news, has_game) = (&update.news, self.has_game() && (self.secret.is_some() || self.watches));
        let turn = match (*news, update.turn) {
            (News::Error(reason), _) => return Err(reason),
            (News::Unknown, _) => return Ok(false),
            (News::Watching(_) | News::Stepped(..) | News::Time(_) | News::Named(..), _)
                if self.version < 2 =>
            {
                return Ok(false);
            }
            (News::Game { terms, .. }, _) if terms.version() > self.version.into() => {
                return Err(Reason::BadTerms);
            }
            (News::Hello { version, idle }, _) => return self.agree_on(version, idle).map(|()| true),
            (News::Waiting, _) if self.secret.is_none() => {
                self.stage = Stage::Waiting;
                return Ok(true);
            }
            (News::Waiting, _) => return Ok(false),
            (News::Refused(_) | News::Pong, None) => return Ok(true),
            (_, None) => return Err(Reason::BadMessage),
            (_, Some(turn)) => turn,
        };
        let (is_same, is_next) = (turn.number == self.turn, turn.number.checked_sub(1) == Some(self.turn));
        let is_told = matches!(self.stage, Stage::Seated | Stage::Watching);
        let is_in_step = match news {
            News::Watching(_) if !self.watches => return Ok(false),
            News::Seat { .. } | News::Game { .. } | News::Watching(_) => true,
            _ if !has_game || turn.number < self.turn => return Ok(false),
            News::Moved(..) | News::Stepped(..) | News::Undone { .. } | News::Resumed if is_same => {
                return Ok(false);
            }
            News::Moved(..) | News::Stepped(..) | News::Undone { .. } | News::Resumed => is_next,
            News::Marked { .. } => is_same || is_next && is_told,
            News::Ready { .. } | News::Pong => is_same && turn.next == self.next(game),
            _ => is_same,
        };
        if !is_in_step {
            if is_told {
                self.ask_for_seat(game.board(), now, send);
            }
            return Ok(false);
        }
        self.change_game(game, news, now)?;
        if !is_same && !matches!(news, News::Seat { .. }) {
            (self.turn, self.offer) = (turn.number, None);
            // A game that is told again passes through turns before that of the pending move.
            self.pending.take_if(|(number, _)| *number < turn.number);
        }
        self.note(news, now);
        if let News::Time(_) = news {
            self.follow_clock(game, now);
        }
        if matches!(news, News::Ready { .. }) && self.pending.is_some() {
            self.prod(game.board(), now, send);
        }
        Ok(true)
    }

    /// What the rules do not allow is a bad message, and changes nothing.
    fn change_game(&mut self, game: &mut Game<AnyPosition>, news: &News, now: u64) -> Result<(), Reason> {
        let refused = |reason: Reason| match reason {
            Reason::Rules(Refusal::HistoryFull) => reason,
            _ => Reason::BadMessage,
        };
        let is_over = game.standing().outcome().is_some();
        match *news {
            News::Game { ref terms, .. } | News::Watching(ref terms) => self.begin(game, terms),
            News::Stepped(player, step) if self.next(game) == Next::Player(player) => {
                self.step(game, step)?
            }
            News::Moved(player, mv) if player == game.to_move() => {
                let keep = |report: &Report| {
                    (self.report, self.clock_ends) = (Some(*report), expiry(now, self.move_time))
                };
                return apart(|| game.play_with(mv, keep)).map_err(|refusal| refused(refusal.into()));
            }
            News::Undone { moves } if moves < game.moves() && !is_over => {
                game.seek(moves);
                game.forget_undone();
            }
            News::Moved(..) | News::Stepped(..) | News::Undone { .. } => return Err(Reason::BadMessage),
            News::Resumed => game.resume().map_err(|error| refused(error.into()))?,
            News::Marked { point, dead } if !is_over => {
                return game.mark(point, dead).map_err(|_| Reason::BadMessage);
            }
            News::Over { winner, cause, margin } if !is_over => {
                return Ok(game.end(ending(winner, cause, margin))?);
            }
            _ => return Ok(()),
        }
        (self.report, self.clock_ends) = (None, expiry(now, self.move_time));
        Ok(())
    }

    #[inline(never)]
    fn begin(&mut self, game: &mut Game<AnyPosition>, terms: &Terms) {
        terms.begin(game);
        apart(|| self.opening = terms.opening().and_then(|rule| Opening::new(rule, game).ok()));
        self.times = [TimeLeft::new(terms.clock().map_or(0, |control| control.main()), 0); 2];
        (self.control, self.names) = (terms.clock(), [None; 2]);
    }

    #[inline(never)]
    fn step(&mut self, game: &mut Game<AnyPosition>, step: Step) -> Result<(), Reason> {
        let opening = self.opening.as_mut().ok_or(Reason::BadMessage)?;
        let before = opening.colour_of(Person::First);
        opening.play(game, step).map_err(|_| Reason::BadMessage)?;
        if opening.colour_of(Person::First) != before {
            self.you = self.you.map(Player::opponent);
            self.names.reverse();
            self.times.reverse();
        }
        Ok(())
    }

    /// With a game's clock, a move has until the flag falls.
    #[inline(never)]
    fn follow_clock(&mut self, game: &Game<AnyPosition>, now: u64) {
        if let Some(time) = self.game_clock(game).and_then(|clock| clock.until_flag(now as u32)) {
            self.clock_ends = Some(now.saturating_add(time.into()));
        }
    }

    fn note(&mut self, news: &News, now: u64) {
        match *news {
            News::Seat { secret, move_time, .. } => {
                if self.secret.replace(secret) != Some(secret) {
                    (self.you, self.turn, self.pending) = (None, 0, None);
                }
                (self.stage, self.move_time) = (Stage::Connecting, move_time);
                (self.offer, self.opponent) = (None, Presence::Here);
            }
            News::Game { you, .. } => (self.you, self.stage) = (Some(you), Stage::Connecting),
            News::Watching(_) => (self.offer, self.stage) = (None, Stage::Connecting),
            News::Ready { clock } => {
                self.stage = if self.watches { Stage::Watching } else { Stage::Seated };
                self.clock_ends = expiry(now, clock);
            }
            News::Time(times) => (self.times, self.timed_at) = (times, now as u32),
            News::Named(player, name) => self.names[player.index()] = Some(name),
            News::Offered(player, offer) => self.offer = Some((player, offer)),
            News::Declined(_) => self.offer = None,
            News::Over { .. } => (self.offer, self.pending) = (None, None),
            News::Away { .. } => self.opponent = Presence::Away,
            News::Back(_) => self.opponent = Presence::Here,
            News::Left(player) if self.you == Some(player) => {
                (self.stage, self.secret, self.offer) = (Stage::Left, None, None);
            }
            News::Left(_) => (self.opponent, self.offer) = (Presence::Left, None),
            News::Refused(Reason::Rules(_) | Reason::NotYourTurn) => self.pending = None,
            _ => {}
        }
    }
}

fn ending(winner: Option<Player>, cause: Cause, margin: HalfPoints) -> Ending {
    match (winner.map(Player::opponent), cause) {
        (None, Cause::Score) => Ending::Score(HalfPoints(0)),
        (Some(Player::White), Cause::Score) if margin.0 > 0 => Ending::Score(margin),
        (Some(Player::Black), Cause::Score) if margin.0 > 0 => Ending::Score(HalfPoints(-margin.0)),
        (Some(loser), Cause::Resignation) => Ending::Resignation { loser },
        (Some(loser), Cause::Time) => Ending::Time { loser },
        (Some(loser), Cause::Forfeit) => Ending::Forfeit { loser },
        (Some(loser), _) => Ending::Decision { loser },
        (None, Cause::NoResult) => Ending::NoResult,
        (None, _) => Ending::Draw,
    }
}
