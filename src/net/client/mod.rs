//! One player's end of a match.

mod follow;

use core::fmt;
use core::ops::DerefMut;

use super::limits::{expiry, tighter};
use super::wire::Splitter;
use super::{Action, Next, Offer, Presence, Reason, Request, Room, Secret, Terms, Turn, Update, VERSION};
use crate::{AnyPosition, Board, Game, Move, Player, Report};

/// How far a [`Client`] has come on its link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// It has no link, or is still being told what it missed.
    Connecting = 0,
    /// It waits for an opponent.
    Waiting = 1,
    /// It has a seat, and its game is the referee's.
    Seated = 2,
    /// It has given up its seat.
    Left = 3,
}

/// Keeps one player's copy of a match, and writes their requests.
///
/// Call [`greet`](Self::greet) on every new link: it asks for a game, or for its seat back. It asks
/// again for lost moves and results, and sends a move until that is answered.
///
/// `G` is anything that holds a [`Game`]: a [`FixedGame`](crate::FixedGame), a `Box` or a reference.
#[derive(Clone)]
pub struct Client<G> {
    state: ClientState,
    splitter: Splitter,
    game: G,
}

#[derive(Clone, Debug)]
struct ClientState {
    terms: Option<Terms>,
    room: Option<Room>,
    secret: Option<Secret>,
    stage: Stage,
    /// `None` until a game has been told.
    you: Option<Player>,
    turn: u32,
    /// A move that has had no answer, with the number of its turn.
    pending: Option<(u32, Move)>,
    offer: Option<(Player, Offer)>,
    opponent: Presence,
    report: Option<Report>,
    move_time: u32,
    clock_ends: Option<u64>,
    idle: u32,
    heard: u64,
    said: u64,
}

impl<G: DerefMut<Target = Game<AnyPosition>>> Client<G> {
    /// A client that will ask for `terms`, or take any, in `room` or against whoever comes.
    pub const fn new(game: G, terms: Option<Terms>, room: Option<Room>) -> Self {
        let state = ClientState {
            terms,
            room,
            secret: None,
            stage: Stage::Connecting,
            you: None,
            turn: 0,
            pending: None,
            offer: None,
            opponent: Presence::Here,
            report: None,
            move_time: 0,
            clock_ends: None,
            idle: 0,
            heard: 0,
            said: 0,
        };
        Client { state, splitter: Splitter::new(), game }
    }

    /// A client that will return to a seat of which only the [`secret`](Self::secret) was kept.
    pub const fn returning(game: G, secret: Secret) -> Self {
        let mut client = Client::new(game, None, None);
        client.state.secret = Some(secret);
        client
    }

    /// Starts on a new link. Either end gives it up after `idle` milliseconds of silence; 0 leaves
    /// that time to the referee. A client that has left its seat asks for a new game.
    pub fn greet(&mut self, idle: u32, now: u64, send: &mut dyn FnMut(&[u8])) {
        self.splitter = Splitter::new();
        (self.state.idle, self.state.heard) = (idle, now);
        Request::Hello { version: VERSION, idle }.write(None, send);
        self.state.ask_for_seat(self.game.board(), now, send);
    }

    /// Takes `bytes` up to the end of the next update, applies it and returns it. `None` means that all
    /// are taken. Updates that it has had before, or does not know, are skipped.
    ///
    /// An error, the referee's own included, means that the link is of no more use.
    pub fn receive(
        &mut self,
        bytes: &mut &[u8],
        now: u64,
        send: &mut dyn FnMut(&[u8]),
    ) -> Result<Option<Update>, Reason> {
        let received = self.next_update(bytes, now, send);
        received.inspect_err(|_| self.disconnect())
    }

    fn next_update(
        &mut self,
        bytes: &mut &[u8],
        now: u64,
        send: &mut dyn FnMut(&[u8]),
    ) -> Result<Option<Update>, Reason> {
        while let Some(line) = self.splitter.next_line(bytes)? {
            let update = Update::parse(line, Some(self.game.board()))?;
            self.state.heard = now;
            if self.state.follow(&mut self.game, &update, now, send)? {
                return Ok(Some(update));
            }
        }
        Ok(None)
    }

    /// Asks the referee for `action`; the game changes when the answer comes. A move that is out of
    /// turn or illegal is refused here, as is a second one before the first has its answer.
    pub fn act(&mut self, action: Action, now: u64, send: &mut dyn FnMut(&[u8])) -> Result<(), Reason> {
        match (self.state.stage, action) {
            (Stage::Seated, Action::Play(mv)) => {
                let is_theirs = self.state.you != Some(self.game.to_move()) || self.state.pending.is_some();
                if is_theirs && self.game.standing().is_playing() {
                    return Err(Reason::NotYourTurn);
                }
                self.game.preview(mv)?;
                self.state.pending = Some((self.state.turn, mv));
            }
            (Stage::Waiting, Action::Leave) => self.state.stage = Stage::Left,
            (Stage::Seated, _) => {}
            _ => return Err(Reason::NoSeat),
        }
        self.state.said = now;
        Request::Act { action, turn: self.state.turn }.write(Some(self.game.board()), send);
        Ok(())
    }

    /// Keeps a quiet link alive. Call it at the [`deadline`](Self::deadline), or often.
    /// The error is [`Reason::Idle`] when the referee has been silent for too long.
    pub fn tick(&mut self, now: u64, send: &mut dyn FnMut(&[u8])) -> Result<(), Reason> {
        if expiry(self.state.heard, self.state.idle).is_some_and(|end| now >= end) {
            self.disconnect();
            return Err(Reason::Idle);
        }
        if self.state.next_ping().is_some_and(|due| now >= due) {
            self.state.prod(self.game.board(), now, send);
        }
        Ok(())
    }

    /// Notes that the link is down.
    pub fn disconnect(&mut self) {
        if self.state.stage != Stage::Left {
            self.state.stage = Stage::Connecting;
        }
    }

    /// When [`tick`](Self::tick) next has something to do.
    pub fn deadline(&self) -> Option<u64> {
        Some(self.state.next_ping()?.min(expiry(self.state.heard, self.state.idle)?))
    }

    /// How far it has come.
    pub fn stage(&self) -> Stage {
        self.state.stage
    }

    /// The game, as far as it has been told. It means nothing before there is a [`player`](Self::player).
    pub fn game(&self) -> &Game<AnyPosition> {
        &self.game
    }

    /// The side that it plays in this game.
    pub fn player(&self) -> Option<Player> {
        self.state.you
    }

    /// The turn's number, and who moves next.
    pub fn turn(&self) -> Option<Turn> {
        let next = Next::of(self.game.standing(), self.game.to_move());
        self.state.you.map(|_| Turn { number: self.state.turn, next })
    }

    /// Whether a move of its player is due, and none is on its way.
    pub fn can_move(&self) -> bool {
        let is_due = self.game.standing().is_playing() && self.state.you == Some(self.game.to_move());
        is_due && self.state.stage == Stage::Seated && self.state.pending.is_none()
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

impl<G: DerefMut<Target = Game<AnyPosition>>> fmt::Debug for Client<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Client").field("state", &self.state).field("game", &self.game()).finish()
    }
}

impl ClientState {
    fn ask_for_seat(&mut self, board: Board, now: u64, send: &mut dyn FnMut(&[u8])) {
        (self.stage, self.said) = (Stage::Connecting, now);
        match self.secret {
            Some(secret) => Request::Return { secret, turn: self.turn },
            None => Request::Play { terms: self.terms, room: self.room },
        }
        .write(Some(board), send);
    }

    /// Three pings can be lost before the link is.
    fn next_ping(&self) -> Option<u64> {
        expiry(self.said, self.idle.div_ceil(4))
    }

    /// Says again what has had no answer, or pings.
    fn prod(&mut self, board: Board, now: u64, send: &mut dyn FnMut(&[u8])) {
        self.said = now;
        match (self.stage, self.pending) {
            (Stage::Connecting, _) if self.secret.is_some() => self.ask_for_seat(board, now, send),
            (Stage::Seated, Some((turn, mv))) => {
                Request::Act { action: Action::Play(mv), turn }.write(Some(board), send);
            }
            _ => Request::Ping.write(None, send),
        }
    }

    fn agree_on(&mut self, version: u32, idle: u32) -> Result<(), Reason> {
        self.idle = tighter(self.idle, idle);
        if (1..=VERSION).contains(&version) { Ok(()) } else { Err(Reason::BadVersion) }
    }
}
