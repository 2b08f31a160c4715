//! The referee of one match.

mod actions;
mod catch_up;
mod clocks;
mod save;
mod seat;

pub use save::{SAVE_VERSION, save_bound};
pub use seat::{Presence, Seat};

use core::fmt;
use core::ops::DerefMut;

use super::{Limits, News, Next, Offer, Reason, Request, Secret, Terms, Turn, Update};
use crate::{AnyPosition, Game, Player};

type Send<'a> = &'a mut dyn FnMut(Seat, &[u8]);

/// Decides one match, with its rematches: whose turn it is, what is legal, and who has won.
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
struct MatchState {
    secrets: [Secret; 2],
    presence: [Presence; 2],
    away_since: [u64; 2],
    move_time: u32,
    grace: u32,
    max_moves: u32,
    /// Counts the games of the match, from 1.
    round: u32,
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
    /// The error is [`Reason::BadSecret`] if the secrets are the same.
    pub fn new(
        mut game: G,
        terms: &Terms,
        limits: &Limits,
        secrets: [Secret; 2],
        now: u64,
        send: &mut dyn FnMut(Seat, &[u8]),
    ) -> Result<Self, Reason> {
        if secrets[0] == secrets[1] {
            return Err(Reason::BadSecret);
        }
        terms.begin(&mut game);
        let state = MatchState {
            secrets,
            presence: [Presence::Here; 2],
            away_since: [now; 2],
            move_time: limits.move_time,
            grace: limits.grace,
            max_moves: limits.max_moves,
            round: 1,
            swapped: false,
            turn: 1,
            steady_since: 1,
            clock_ends: now.saturating_add(limits.move_time.into()),
            offer: None,
            offered: [0; 2],
        };
        let mut referee = Referee { state, game };
        let mut call = referee.call(now, send);
        Seat::BOTH.into_iter().for_each(|seat| call.seat(seat, 0));
        Ok(referee)
    }

    /// Answers a request from the player in `seat`. A refused one changes nothing.
    ///
    /// For a [`Request::Return`] on a new link, find the seat with [`seat_of`](Self::seat_of) first.
    pub fn receive(&mut self, seat: Seat, request: &Request, now: u64, send: &mut dyn FnMut(Seat, &[u8])) {
        self.call(now, send).receive(seat, request);
    }

    /// Notes that the link of `seat` is down, and tells the opponent. The grace period starts.
    pub fn disconnect(&mut self, seat: Seat, now: u64, send: &mut dyn FnMut(Seat, &[u8])) {
        self.call(now, send).disconnect(seat);
    }

    /// Acts on the clocks that have run out. Call it at the [`deadline`](Self::deadline), or often.
    pub fn tick(&mut self, now: u64, send: &mut dyn FnMut(Seat, &[u8])) {
        self.call(now, send);
    }

    /// When a clock next runs out.
    pub fn deadline(&self) -> Option<u64> {
        self.state.deadline(&self.game)
    }

    /// Whether both players have left or stayed away, so that the match can be forgotten.
    pub fn is_finished(&self) -> bool {
        self.state.presence == [Presence::Left; 2]
    }

    /// The seat that `secret` opens, unless it has been given up.
    pub fn seat_of(&self, secret: &Secret) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.state.opens(seat, secret))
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
        self.state.turn(&self.game)
    }

    /// The game. One that is over stays until a later call starts the rematch.
    pub fn game(&self) -> &Game<AnyPosition> {
        &self.game
    }

    /// The clocks are read first, so that a late move is late however seldom `tick` is called.
    fn call<'a>(&'a mut self, now: u64, send: Send<'a>) -> Call<'a> {
        let mut call = Call { state: &mut self.state, game: &mut self.game, now, send };
        call.read_clocks();
        call
    }
}

impl<G: DerefMut<Target = Game<AnyPosition>>> fmt::Debug for Referee<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Referee").field("state", &self.state).field("game", &self.game()).finish()
    }
}

impl MatchState {
    fn player(&self, seat: Seat) -> Player {
        Player::from_bit(seat as u32 ^ u32::from(self.swapped))
    }

    fn opens(&self, seat: Seat, secret: &Secret) -> bool {
        self.secrets[seat.index()] == *secret && self.presence[seat.index()] != Presence::Left
    }

    fn turn(&self, game: &Game<AnyPosition>) -> Turn {
        Turn { number: self.turn, next: Next::of(game.standing(), game.to_move()) }
    }
}

/// A referee during one call. It is not generic over the game's storage, so there is one copy of its
/// code.
struct Call<'a> {
    state: &'a mut MatchState,
    game: &'a mut Game<AnyPosition>,
    now: u64,
    send: Send<'a>,
}

impl Call<'_> {
    fn receive(&mut self, seat: Seat, request: &Request) {
        let done = match *request {
            Request::Return { secret, turn } if self.state.opens(seat, &secret) => {
                return self.admit(seat, turn);
            }
            Request::Return { .. } => Err(Reason::BadSecret),
            _ if self.state.presence[seat.index()] != Presence::Here => Err(Reason::NoSeat),
            Request::Act { action, turn } => self.act(seat, action, turn),
            Request::Ping => return self.tell(seat, News::Pong),
            Request::Hello { .. } | Request::Play { .. } => Err(Reason::Seated),
        };
        if let Err(reason) = done {
            self.write(seat, News::Refused(reason), self.state.turn(self.game));
        }
    }

    fn write(&mut self, seat: Seat, news: News, turn: Turn) {
        Update { news, turn: Some(turn) }.write(Some(self.game.board()), &mut |line| (self.send)(seat, line));
    }

    fn tell(&mut self, seat: Seat, news: News) {
        if self.state.presence[seat.index()] == Presence::Here {
            self.write(seat, news, self.state.turn(self.game));
        }
    }

    fn announce(&mut self, news: News) {
        Seat::BOTH.into_iter().for_each(|seat| self.tell(seat, news));
    }
}
