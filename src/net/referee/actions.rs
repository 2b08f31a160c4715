//! What the players do, and what follows from it.

use super::{Call, Ear, Presence, Seat};
use crate::net::{Action, News, Offer, Reason, stalling};
use crate::opening::Step;
use crate::{Ending, Move, Player, Point, Refusal, Standing};

impl Call<'_> {
    pub(super) fn act(&mut self, seat: Seat, action: Action, turn: u32) -> Result<(), Reason> {
        let player = self.state.player(seat);
        match action {
            Action::Play(_) | Action::Step(_) | Action::Offer(_) | Action::Accept(_)
                if turn != self.state.turn =>
            {
                return Err(Reason::WrongTurn);
            }
            Action::Step(step) => self.step(seat, step)?,
            Action::Play(Move::Place(point)) if self.is_in_opening() => self.step(seat, Step::At(point))?,
            Action::Play(_) if self.is_in_opening() => return Err(Reason::WrongStep),
            Action::Play(mv) => self.play(player, mv)?,
            Action::Resign if self.is_over() => return Err(Refusal::GameOver.into()),
            Action::Resign => self.end(Ending::Resignation { loser: player }),
            Action::Accept(offer) if self.state.offer == Some((!player, offer)) => {
                self.agree(!player, offer)?
            }
            // Offers that cross agree, except that each would take back another move.
            Action::Offer(offer) if self.state.offer == Some((!player, offer)) && offer != Offer::Undo => {
                self.agree(!player, offer)?;
            }
            Action::Offer(offer) | Action::Accept(offer @ Offer::Count) => self.offer(seat, offer)?,
            Action::Accept(_) => return Err(Reason::NoOffer),
            Action::Decline => {
                self.state.offer.take_if(|(by, _)| *by != player).ok_or(Reason::NoOffer)?;
                self.announce(&News::Declined(player));
            }
            Action::Mark { point, dead } => self.mark(seat, point, dead)?,
            Action::Resume if self.game.standing() != Standing::Counting => return Err(Reason::NotCounting),
            Action::Resume => self.resume(),
            Action::Leave => {
                self.end(Ending::Forfeit { loser: player });
                self.state.offer = None;
                self.announce(&News::Left(player));
                self.state.presence[seat.index()] = Presence::Left;
            }
        }
        Ok(())
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.standing().outcome().is_some()
    }

    /// Does nothing to a game that is over.
    pub(super) fn end(&mut self, ending: Ending) {
        if self.game.end(ending).is_ok() {
            self.conclude();
        }
    }

    pub(super) fn resume(&mut self) {
        match self.game.resume() {
            Ok(()) => self.advance(News::Resumed),
            Err(_) => self.end(Ending::NoResult),
        }
    }

    fn score(&mut self) {
        stalling::score(self.game).into_iter().for_each(|ending| self.end(ending));
    }

    fn play(&mut self, player: Player, mv: Move) -> Result<(), Reason> {
        if self.game.standing().is_playing() && self.game.to_move() != player {
            return Err(Reason::NotYourTurn);
        }
        self.game.play_with(mv, |_| ())?;
        self.press_clock();
        self.advance(News::Moved(player, mv));
        if self.game.standing() == Standing::Counting && stalling::is_played_out(self.game) {
            self.score();
        }
        Ok(())
    }

    fn mark(&mut self, seat: Seat, point: Point, dead: bool) -> Result<(), Reason> {
        let was_dead = self.game.dead().contains(point);
        self.game.mark(point, dead)?;
        if dead == was_dead {
            self.tell(Ear::Seat(seat), &News::Marked { point, dead });
        } else {
            // The clock runs on, or one player could keep the count going for ever.
            self.break_history();
            self.announce(&News::Marked { point, dead });
        }
        Ok(())
    }

    fn offer(&mut self, seat: Seat, offer: Offer) -> Result<(), Reason> {
        let (player, bit) = (self.state.player(seat), 1 << offer as u8);
        match offer {
            Offer::Rematch if !self.is_over() => Err(Reason::NotOver),
            Offer::Rematch if self.state.presence[(!seat).index()] == Presence::Left => {
                Err(Reason::OpponentLeft)
            }
            Offer::Count if self.game.standing() != Standing::Counting => Err(Reason::NotCounting),
            Offer::Undo | Offer::Draw if self.is_over() => Err(Refusal::GameOver.into()),
            Offer::Undo
                if self.game.played_moves().skip(self.opening_stones()).all(|(by, _)| by != player) =>
            {
                Err(Reason::NothingToUndo)
            }
            // A game has to be able to end, so the count can be offered again.
            Offer::Count if self.state.offer != Some((player, offer)) => Ok(()),
            _ if self.state.offered[player.index()] & bit != 0 => Err(Reason::AlreadyOffered),
            _ => Ok(()),
        }?;
        self.state.offered[player.index()] |= bit;
        self.state.offer = Some((player, offer));
        self.announce(&News::Offered(player, offer));
        Ok(())
    }

    fn agree(&mut self, asker: Player, offer: Offer) -> Result<(), Reason> {
        match offer {
            Offer::Draw => self.end(Ending::Draw),
            Offer::Count if self.game.standing() != Standing::Counting => return Err(Reason::NotCounting),
            Offer::Count => self.score(),
            Offer::Undo => {
                self.game.undo_turn(asker);
                self.game.forget_undone();
                self.break_history();
                self.start_clock();
                self.announce(&News::Undone { moves: self.game.moves() });
                self.announce_times();
            }
            Offer::Rematch => self.rematch(),
        }
        Ok(())
    }

    fn rematch(&mut self) {
        self.restart();
        self.break_history();
        self.state.round = self.state.round.saturating_add(1);
        self.state.away_since = [self.now; 2];
        self.state.revise();
        self.start_clock();
        for ear in Ear::ALL {
            if self.hears(ear) {
                self.catch_up(ear, 0);
            }
        }
    }

    /// Whoever began the last game with White now has Black, unless that has a handicap.
    #[inline(never)] // Its position should not lie on the stack during a count.
    fn restart(&mut self) {
        let (terms, start) = (self.terms(), self.game.start_position());
        self.state.swapped ^= self.has_swapped() ^ (terms.handicap() == 0);
        self.game.restart(&start);
        if let Some(extras) = &mut self.extras {
            extras.begin(&terms, self.game);
        }
    }

    /// Starts the turn after a new event, unless that or a limit has ended the game.
    pub(super) fn advance(&mut self, news: News) {
        self.next_turn();
        self.start_clock();
        self.announce(&news);
        let is_endless = (1..=self.game.moves()).contains(&self.state.max_moves)
            || self.game.past().len() >= self.game.capacity();
        match self.game.standing() {
            Standing::Over(_) => self.conclude(),
            Standing::Playing if is_endless => self.end(stalling::at_the_limit(self.game)),
            Standing::Counting if stalling::is_played_out(self.game) => {}
            _ => self.announce_times(),
        }
    }

    /// Starts a turn that a returning client cannot reach by adding events to what it has.
    fn break_history(&mut self) {
        self.next_turn();
        self.state.steady_since = self.state.turn;
    }

    fn next_turn(&mut self) {
        self.state.turn = self.state.turn.saturating_add(1);
        (self.state.offer, self.state.offered) = (None, [0; 2]);
    }

    #[inline(never)]
    fn conclude(&mut self) {
        self.state.offer = None;
        self.stop_clock();
        self.announce_times();
        if let Some(result) = self.result() {
            self.announce(&result);
        }
    }
}
