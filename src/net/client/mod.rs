//! One player's end of a match.

mod follow;
mod view;

use core::fmt;
use core::ops::DerefMut;

use super::limits::{expiry, tighter};
use super::wire::{Splitter, known_version, write_hello};
use super::{Action, Name, Next, Offer, Presence, Reason, Request, Room, Secret, Terms, Update, VERSION};
use crate::clock::{Clock, TimeControl, TimeLeft};
use crate::opening::{Opening, Step};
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
    /// It watches a match, and its game is the referee's.
    Watching = 4,
}

/// Keeps one player's or watcher's copy of a match, and writes their requests.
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
    watches: bool,
    version: u8,
    /// `None` until a game has been told, and for a watcher.
    you: Option<Player>,
    turn: u32,
    /// A move or a step that has had no answer, with the number of its turn.
    pending: Option<(u32, Action)>,
    opening: Option<Opening>,
    control: Option<TimeControl>,
    /// What the clock showed for each colour, and when.
    times: [TimeLeft; 2],
    timed_at: u32,
    names: [Option<Name>; 2],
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
            watches: false,
            version: VERSION as u8,
            you: None,
            turn: 0,
            pending: None,
            opening: None,
            control: None,
            times: [TimeLeft::new(0, 0); 2],
            timed_at: 0,
            names: [None; 2],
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

    /// A client that will watch the match in `room`, or that of a host who has only one.
    pub const fn watching(game: G, room: Option<Room>) -> Self {
        let mut client = Client::new(game, None, room);
        client.state.watches = true;
        client
    }

    /// Starts on a new link, in version 1 of the protocol. Either end gives it up after `idle` milliseconds of silence; 0 leaves
    /// that time to the referee. A client that has left its seat asks for a new game.
    ///
    /// One that watches speaks version 2.
    pub fn greet(&mut self, idle: u32, now: u64, send: &mut dyn FnMut(&[u8])) {
        self.greet_in(VERSION, None, idle, now, send);
    }

    /// [`greet`](Self::greet) in `version` of the protocol, or an earlier one if the referee or this library has no
    /// other. In version 2 it can be given a game with a clock, an opening or Ing rules, and have a `name`.
    pub fn greet_in(
        &mut self,
        version: u32,
        name: Option<&Name>,
        idle: u32,
        now: u64,
        send: &mut dyn FnMut(&[u8]),
    ) {
        self.splitter = Splitter::new();
        let version = version.max(self.state.least_version());
        (self.state.version, self.state.idle, self.state.heard) = (known_version(version), idle, now);
        write_hello(self.state.version.into(), idle, name, send);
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
            (Stage::Seated, Action::Play(_) | Action::Step(_)) => {
                if !self.can_move() && self.game.standing().is_playing() {
                    return Err(Reason::NotYourTurn);
                }
                match (action, self.opening().filter(|opening| opening.prompt().is_some())) {
                    (Action::Play(mv), None) => _ = self.game.preview(mv)?,
                    (Action::Play(Move::Place(point)), Some(opening)) => opening.check(Step::At(point))?,
                    (Action::Step(step), Some(opening)) => opening.check(step)?,
                    _ => return Err(Reason::WrongStep),
                }
                self.state.pending = Some((self.state.turn, action));
            }
            (Stage::Waiting | Stage::Watching, Action::Leave) => self.state.stage = Stage::Left,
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
}

impl<G: DerefMut<Target = Game<AnyPosition>>> fmt::Debug for Client<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Client").field("state", &self.state).field("game", &self.game()).finish()
    }
}

impl ClientState {
    fn least_version(&self) -> u32 {
        if self.watches { 2 } else { VERSION }
    }

    fn has_game(&self) -> bool {
        self.you.is_some() || self.watches && self.turn > 0
    }

    fn next(&self, game: &Game<AnyPosition>) -> Next {
        Next::of(game.standing(), game, self.opening.as_ref())
    }

    /// The game's clock, by colours. It is made when it is needed, since the client of C has no room for one.
    #[inline(never)]
    fn game_clock(&self, game: &Game<AnyPosition>) -> Option<Clock> {
        let mut clock = Clock::new(self.control?).ok()?;
        for player in Player::BOTH {
            clock.set_left(player, self.times[player.index()], self.timed_at).ok()?;
        }
        if let Next::Player(player) = self.next(game) {
            clock.start(player, self.timed_at);
        }
        Some(clock)
    }

    fn ask_for_seat(&mut self, board: Board, now: u64, send: &mut dyn FnMut(&[u8])) {
        (self.stage, self.said) = (Stage::Connecting, now);
        match self.secret {
            _ if self.watches => Request::Watch { room: self.room },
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
            (Stage::Connecting, _) if self.secret.is_some() || self.watches => {
                self.ask_for_seat(board, now, send)
            }
            (Stage::Seated, Some((turn, action))) => Request::Act { action, turn }.write(Some(board), send),
            _ => Request::Ping.write(None, send),
        }
    }

    fn agree_on(&mut self, version: u32, idle: u32) -> Result<(), Reason> {
        self.idle = tighter(self.idle, idle);
        if (self.least_version()..=self.version.into()).contains(&version) {
            Ok(())
        } else {
            Err(Reason::BadVersion)
        }
    }
}
