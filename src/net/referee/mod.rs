//! The referee of one match.

mod actions;
mod catch_up;
mod clocks;
mod extras;
mod save;
mod seat;

pub use save::{SAVE_VERSION, save_bound};
pub use seat::{Presence, Seat};

pub(super) use extras::Extras;
pub(super) use seat::Ear;

use core::fmt;
use core::ops::DerefMut;

use super::{Limits, News, Next, Offer, Reason, Request, Secret, Terms, Turn};
use crate::opening::Opening;
use crate::{AnyPosition, Game, Player};

/// Decides one match, with its rematches: whose turn it is, what is legal, and who has won.
/// It speaks version 1 of the protocol, and leaves the links to its caller. A [`Host`](super::Host) does neither.
///
/// `G` is anything that holds a [`Game`]: a [`FixedGame`](crate::FixedGame), a `Box` or a reference.
/// A game that fills the history ends with no result; [`Terms::capacity`] always suffices.
/// `send` is given each line with the seat that it is for, and none for a player who is away.
#[derive(Clone)]
pub struct Referee<G> {
    state: MatchState,
    game: G,
}

#[derive(Clone, Debug)]
pub(super) struct MatchState {
    pub(super) secrets: [Secret; 2],
    pub(super) presence: [Presence; 2],
    away_since: [u64; 2],
    /// Who went away while the opponent was there, and has not returned.
    pub(super) left_first: Option<Seat>,
    move_time: u32,
    grace: u32,
    max_moves: u32,
    /// Counts the games of the match, from 1. It is 0 before the start.
    pub(super) round: u32,
    /// Counts the changes.
    pub(super) revision: u32,
    /// Whether seat A plays White.
    swapped: bool,
    turn: u32,
    /// Every turn since this one has added one event to the game, and done nothing else.
    steady_since: u32,
    /// When the time for this move runs out, if there is a limit.
    clock_ends: u64,
    offer: Option<(Player, Offer)>,
    /// A bit for each offer that a player has made in this turn.
    offered: [u8; 2],
}

impl<G: DerefMut<Target = Game<AnyPosition>>> Referee<G> {
    /// Starts a match in `game` between two players who are both there, and tells them.
    /// The error is [`Reason::BadSecret`] if the secrets are the same, and [`Reason::BadTerms`] for terms of version 2.
    pub fn new(
        mut game: G,
        terms: &Terms,
        limits: &Limits,
        secrets: [Secret; 2],
        now: u64,
        send: &mut dyn FnMut(Seat, &[u8]),
    ) -> Result<Self, Reason> {
        let mut state = MatchState::new(limits, secrets)?;
        if terms.version() > 1 {
            return Err(Reason::BadTerms);
        }
        terms.begin(&mut game);
        state.start(now);
        let mut referee = Referee { state, game };
        referee.call(now, send, |call| call.open());
        Ok(referee)
    }

    /// Answers a request from the player in `seat`. A refused one changes nothing.
    ///
    /// For a [`Request::Return`] on a new link, find the seat with [`seat_of`](Self::seat_of) first.
    pub fn receive(&mut self, seat: Seat, request: &Request, now: u64, send: &mut dyn FnMut(Seat, &[u8])) {
        self.call(now, send, |call| call.receive(seat, request));
    }

    /// Notes that the link of `seat` is down, and tells the opponent. The grace period starts.
    pub fn disconnect(&mut self, seat: Seat, now: u64, send: &mut dyn FnMut(Seat, &[u8])) {
        self.call(now, send, |call| call.disconnect(seat));
    }

    /// Acts on the clocks that have run out. Call it at the [`deadline`](Self::deadline), or often.
    pub fn tick(&mut self, now: u64, send: &mut dyn FnMut(Seat, &[u8])) {
        self.call(now, send, |_| ());
    }

    /// When a clock next runs out.
    pub fn deadline(&self) -> Option<u64> {
        self.state.deadline(&self.game)
    }

    /// Whether both players have left or stayed away, so that the match can be forgotten.
    pub fn is_finished(&self) -> bool {
        self.state.is_finished()
    }

    /// The seat that `secret` opens, unless it has been given up.
    pub fn seat_of(&self, secret: &Secret) -> Option<Seat> {
        self.state.seat_of(secret)
    }

    /// The side that `seat` plays in this game.
    pub fn player(&self, seat: Seat) -> Player {
        self.state.player(seat)
    }

    /// Whether the player in `seat` is there.
    pub fn presence(&self, seat: Seat) -> Presence {
        self.state.presence[seat.index()]
    }

    /// Which game of the match this is, from 1.
    pub fn round(&self) -> u32 {
        self.state.round
    }

    /// The turn's number, and who moves next.
    pub fn turn(&self) -> Turn {
        self.state.turn(&self.game, None)
    }

    /// The game. One that is over stays until a later call starts the rematch.
    pub fn game(&self) -> &Game<AnyPosition> {
        &self.game
    }

    /// The clocks are read first, so that a late move is late however seldom `tick` is called.
    #[inline(always)]
    fn call(&mut self, now: u64, send: &mut dyn FnMut(Seat, &[u8]), act: impl FnOnce(&mut Call<'_>)) {
        let send = &mut |ear, line: &[u8]| {
            if let Ear::Seat(seat) = ear {
                send(seat, line);
            }
        };
        let mut call = Call { state: &mut self.state, extras: None, game: &mut self.game, now, send };
        call.read_clocks();
        act(&mut call);
    }
}

impl<G: DerefMut<Target = Game<AnyPosition>>> fmt::Debug for Referee<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Referee").field("state", &self.state).field("game", &self.game()).finish()
    }
}

impl MatchState {
    pub(super) const BLANK: MatchState = MatchState {
        secrets: [Secret::new([0; 16]); 2],
        presence: [Presence::Away; 2],
        away_since: [0; 2],
        left_first: None,
        move_time: 0,
        grace: 0,
        max_moves: 0,
        round: 0,
        revision: 0,
        swapped: false,
        turn: 1,
        steady_since: 1,
        clock_ends: 0,
        offer: None,
        offered: [0; 2],
    };

    /// A match that has not started.
    pub(super) fn new(limits: &Limits, secrets: [Secret; 2]) -> Result<MatchState, Reason> {
        let Limits { move_time, grace, max_moves, .. } = *limits;
        let state = MatchState { secrets, move_time, grace, max_moves, ..MatchState::BLANK };
        if secrets[0] == secrets[1] { Err(Reason::BadSecret) } else { Ok(state) }
    }

    /// Both players are there. [`Call::open`] has to follow.
    pub(super) fn start(&mut self, now: u64) {
        (self.round, self.presence, self.away_since) = (1, [Presence::Here; 2], [now; 2]);
        self.clock_ends = u64::MAX;
    }

    pub(super) fn is_finished(&self) -> bool {
        self.presence == [Presence::Left; 2]
    }

    pub(super) fn player(&self, seat: Seat) -> Player {
        Player::from_bit(seat as u32 ^ u32::from(self.swapped))
    }

    fn seat_playing(&self, player: Player) -> Seat {
        if self.player(Seat::A) == player { Seat::A } else { Seat::B }
    }

    pub(super) fn seat_of(&self, secret: &Secret) -> Option<Seat> {
        let opens = |seat: &Seat| {
            self.secrets[seat.index()] == *secret && self.presence[seat.index()] != Presence::Left
        };
        Seat::BOTH.into_iter().find(opens)
    }

    pub(super) fn turn(&self, game: &Game<AnyPosition>, opening: Option<&Opening>) -> Turn {
        Turn { number: self.turn, next: Next::of(game.standing(), game, opening) }
    }

    fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }
}

/// A referee during one call. It is not generic over the game's storage, so there is one copy of its
/// code.
pub(super) struct Call<'a> {
    pub(super) state: &'a mut MatchState,
    pub(super) extras: Option<&'a mut Extras>,
    pub(super) game: &'a mut Game<AnyPosition>,
    pub(super) now: u64,
    pub(super) send: &'a mut dyn FnMut(Ear, &[u8]),
}

impl Call<'_> {
    /// Starts the clock of a new match, and tells its players.
    pub(super) fn open(&mut self) {
        self.state.revise();
        self.start_clock();
        Seat::BOTH.into_iter().for_each(|seat| self.seat(seat, 0));
    }

    pub(super) fn receive(&mut self, seat: Seat, request: &Request) {
        let done = match *request {
            Request::Return { secret, turn } if self.state.seat_of(&secret) == Some(seat) => {
                return self.admit(seat, turn);
            }
            Request::Return { .. } => Err(Reason::BadSecret),
            _ if self.state.presence[seat.index()] != Presence::Here => Err(Reason::NoSeat),
            Request::Act { action, turn } => self.act(seat, action, turn),
            Request::Ping => return self.pong(Ear::Seat(seat)),
            Request::Hello { .. } | Request::Play { .. } | Request::Watch { .. } => Err(Reason::Seated),
        };
        if let Err(reason) = done {
            self.write(Ear::Seat(seat), &News::Refused(reason), self.turn());
        }
    }

    /// The times go with it, so that no client's clock drifts for long.
    pub(super) fn pong(&mut self, ear: Ear) {
        self.tell(ear, &News::Pong);
        self.tell_times(ear);
    }

    fn turn(&self) -> Turn {
        self.state.turn(self.game, self.opening())
    }

    fn write(&mut self, ear: Ear, news: &News, turn: Turn) {
        news.write_in(Some(turn), Some(self.game.board()), &mut |line| (self.send)(ear, line));
    }

    fn hears(&self, ear: Ear) -> bool {
        match ear {
            Ear::Seat(seat) => self.state.presence[seat.index()] == Presence::Here,
            Ear::Watchers => self.extras.as_ref().is_some_and(|extras| extras.is_watched),
        }
    }

    fn tell(&mut self, ear: Ear, news: &News) {
        if self.hears(ear) {
            self.write(ear, news, self.turn());
        }
    }

    /// Tells a change to all who are there.
    fn announce(&mut self, news: &News) {
        self.state.revise();
        Ear::ALL.into_iter().for_each(|ear| self.tell(ear, news));
    }

    /// Tells a change in the presence of `seat` to the others. After the game it is nothing to save.
    fn announce_beside(&mut self, seat: Seat, news: &News) {
        if !self.is_over() {
            self.state.revise();
        }
        [Ear::Seat(!seat), Ear::Watchers].into_iter().for_each(|ear| self.tell(ear, news));
    }
}
