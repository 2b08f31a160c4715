//! The library's client on a link: the window's side of a game with somebody elsewhere.

use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use gridstone::clock::TimeLeft;
use gridstone::net::{Action, Client, Name, News, Presence, Reason, Room, Secret, Stage, Terms};
use gridstone::{AnyPosition, Game, Player};

use crate::link::{self, Signal};
use crate::options::Options;
use crate::seat::Seat;

/// The milliseconds of silence after which a link counts as lost.
const IDLE: u32 = 20_000;
/// How long quitting waits for the opponent to be told.
const FAREWELL: Duration = Duration::from_millis(500);
/// However much comes, the window gets its turn.
const SIGNALS_PER_POLL: usize = 64;

pub struct Remote {
    pub client: Client<Box<Game<AnyPosition>>>,
    /// What a host gives out, or what a guest joins.
    pub address: String,
    /// Why there is no link just now.
    pub outage: Option<String>,
    /// Why it has stopped trying.
    pub failure: Option<Reason>,
    pub watches: bool,
    /// Whether the window goes without giving up its seat.
    pub keeps_seat: bool,
    /// When an opponent who is away will have lost.
    grace_ends: Option<u64>,
    /// Only a host has this, and shares it with its referee's thread.
    plays_second: Option<Arc<AtomicBool>>,
    /// What it asks for. `None` takes whatever is offered.
    terms: Option<Terms>,
    room: Option<Room>,
    name: Option<Name>,
    seat: Option<Seat>,
    signals: Option<Receiver<Signal>>,
    lines: Option<Sender<Vec<u8>>>,
    start: Instant,
}

impl Remote {
    /// `None` if the options ask for no network.
    pub fn open(options: &Options, terms: Terms) -> Result<Option<Remote>, String> {
        let plays_second =
            options.host.map(|_| Arc::new(AtomicBool::new(options.side == Some(Player::White))));
        let claim = |place: String| Seat::claim(options.seats.as_ref().filter(|_| !options.watch)?, &place);
        let (signals, address, seat) = match (options.host.zip(plays_second.clone()), &options.join) {
            (Some((address, side)), _) => {
                let listen = |listener: TcpListener| {
                    Ok((listener.set_nonblocking(true).and(listener.local_addr())?, listener))
                };
                let (bound, listener) = TcpListener::bind(address)
                    .and_then(listen)
                    .map_err(|error| format!("cannot host on {address}: {error}"))?;
                let seat = claim(format!("host {bound}"));
                (
                    link::host(listener, side, seat.as_ref().map(|seat| seat.hosted.clone())),
                    link::invitation(bound),
                    seat,
                )
            }
            (_, Some(address)) => {
                let seat = claim(format!("{address} {}", options.room.as_ref().map_or("", Room::as_str)));
                (link::join(address.clone()), address.clone(), seat)
            }
            _ => return Ok(None),
        };
        let terms = (options.host.is_some() || options.names_terms()).then_some(terms);
        let secret = seat.as_ref().and_then(|seat| seat.secret.read()?.try_into().ok()).map(Secret::new);
        Ok(Some(Remote {
            client: match secret {
                Some(secret) => Client::returning(gridstone_files::new_game(), secret),
                None => new_client(terms, options.room, options.watch),
            },
            watches: options.watch,
            keeps_seat: false,
            name: options.name,
            seat,
            address,
            outage: None,
            failure: None,
            grace_ends: None,
            plays_second,
            terms,
            room: options.room,
            signals: Some(signals),
            lines: None,
            start: Instant::now(),
        }))
    }

    pub fn is_host(&self) -> bool {
        self.plays_second.is_some()
    }

    /// The side that it plays, or as a host will play.
    pub fn side(&self) -> Option<Player> {
        let picked = self
            .plays_second
            .as_ref()
            .map(|second| Player::BOTH[usize::from(second.load(Ordering::Relaxed))]);
        self.client.player().or(picked)
    }

    pub fn pick(&self, side: Player) {
        self.plays_second.iter().for_each(|second| second.store(side == Player::White, Ordering::Relaxed));
    }

    /// Whether a game is on that leaving would forfeit.
    pub fn is_playing(&self) -> bool {
        self.failure.is_none()
            && self.client.player().is_some()
            && self.client.game().standing().outcome().is_none()
    }

    pub fn can_rematch(&self) -> bool {
        self.client.stage() == Stage::Seated && self.client.opponent() == Presence::Here
    }

    /// What the game's clock shows for `player`, or with none the time that they have for this move.
    pub fn time_left(&self, player: Player) -> Option<TimeLeft> {
        let (game, now) = (self.client.game(), self.now());
        let move_time =
            self.client.clock().filter(|_| game.standing().is_playing() && game.to_move() == player);
        let for_move = move_time.map(|end| TimeLeft::new(end.saturating_sub(now) as u32, 0));
        self.client.time_left(player, now).or(for_move).filter(|_| self.failure.is_none())
    }

    /// The seconds left for the count.
    pub fn count_time(&self) -> Option<u64> {
        self.seconds_until(self.client.clock().filter(|_| !self.client.game().standing().is_playing()))
    }

    /// The seconds that the opponent has left to return.
    pub fn grace(&self) -> Option<u64> {
        self.seconds_until(self.grace_ends.filter(|_| self.client.opponent() == Presence::Away))
    }

    pub fn act(&mut self, action: Action) -> Result<(), Reason> {
        self.client.act(action, self.now(), &mut sink(&self.lines))
    }

    /// Gives up any seat, and asks for a new game: on `terms`, or as before unless that was refused.
    pub fn start_again(&mut self, terms: Option<Terms>) {
        self.terms = terms.or(self.terms.filter(|_| self.failure != Some(Reason::OtherTerms)));
        let has_left = self.act(Action::Leave).is_ok();
        (self.client, self.failure) = (new_client(self.terms, self.room, self.watches), None);
        self.keep_secret();
        if has_left || self.is_host() {
            self.greet();
        } else {
            (self.signals, self.lines) = (Some(link::join(self.address.clone())), None);
        }
    }

    /// Takes what has come, and returns its news.
    pub fn poll(&mut self) -> Vec<News> {
        let mut news = Vec::new();
        let signals: Vec<Signal> =
            self.signals.iter().flat_map(Receiver::try_iter).take(SIGNALS_PER_POLL).collect();
        for signal in signals {
            match signal {
                Signal::Up(lines) if self.failure.is_none() => {
                    self.lines = Some(lines);
                    self.greet();
                }
                Signal::Bytes(bytes) if self.lines.is_some() => {
                    self.receive(&bytes, &mut news).unwrap_or_else(|reason| self.hang_up(reason));
                }
                // After hanging up, its own reason is the better one.
                Signal::Down(reason) if self.lines.take().is_some() || self.outage.is_none() => {
                    self.outage = Some(reason);
                    self.client.disconnect();
                }
                _ => {}
            }
        }
        if self.lines.is_some() {
            let ticked = self.client.tick(self.now(), &mut sink(&self.lines));
            ticked.unwrap_or_else(|reason| self.hang_up(reason));
        }
        if news
            .iter()
            .any(|news| !matches!(news, News::Hello { .. } | News::Seat { .. } | News::Pong | News::Time(_)))
        {
            self.keep_secret();
        }
        news
    }

    /// It is written again as the game goes on, since an old file counts as stale.
    fn keep_secret(&self) {
        let secret = self.client.secret().filter(|_| self.is_playing()).map(|secret| secret.bytes());
        self.seat.iter().for_each(|seat| seat.secret.keep(secret.as_ref().map(|bytes| &bytes[..])));
    }

    fn greet(&mut self) {
        // A host's own link is a channel, which cannot be lost.
        let idle = if self.is_host() { 0 } else { IDLE };
        self.client.greet_in(link::VERSION, self.name.as_ref(), idle, self.now(), &mut sink(&self.lines));
    }

    fn receive(&mut self, mut bytes: &[u8], all: &mut Vec<News>) -> Result<(), Reason> {
        let (now, mut send) = (self.now(), sink(&self.lines));
        while let Some(update) = self.client.receive(&mut bytes, now, &mut send)? {
            match update.news {
                News::Away { grace, .. } => self.grace_ends = (grace > 0).then_some(now + u64::from(grace)),
                News::Waiting | News::Ready { .. } => self.outage = None,
                News::Refused(
                    reason @ (Reason::OtherTerms | Reason::BadTerms | Reason::NoMatch | Reason::Full),
                ) => return Err(reason),
                _ => {}
            }
            all.push(update.news);
        }
        Ok(())
    }

    fn hang_up(&mut self, reason: Reason) {
        // The seat of an earlier viewer is gone, which is no news to this one.
        if reason == Reason::BadSecret && self.client.turn().is_none() {
            return self.start_again(None);
        }
        self.client.disconnect();
        (self.lines, self.outage) = (None, Some(reason.to_string()));
        if !matches!(
            reason,
            Reason::Idle
                | Reason::NoMatch
                | Reason::Full
                | Reason::Stopping
                | Reason::TooFast
                | Reason::NotReading
        ) {
            (self.signals, self.failure) = (None, Some(reason));
        }
    }

    fn now(&self) -> u64 {
        self.start.elapsed().as_millis() as u64
    }

    fn seconds_until(&self, time: Option<u64>) -> Option<u64> {
        Some(time?.saturating_sub(self.now()).div_ceil(1000))
    }
}

/// A player who closes the window means to go, so the opponent need not wait for a return.
impl Drop for Remote {
    fn drop(&mut self) {
        if self.keeps_seat {
            return;
        }
        self.seat.iter().for_each(|seat| seat.secret.keep(None));
        if self.act(Action::Leave).is_ok()
            && let Some((lines, signals)) = self.lines.take().zip(self.signals.take())
        {
            drop(lines);
            let end = Instant::now() + FAREWELL;
            while let Some(Ok(Signal::Bytes(_))) =
                end.checked_duration_since(Instant::now()).map(|rest| signals.recv_timeout(rest))
            {
            }
        }
    }
}

fn new_client(terms: Option<Terms>, room: Option<Room>, watches: bool) -> Client<Box<Game<AnyPosition>>> {
    let game = gridstone_files::new_game();
    if watches { Client::watching(game, room) } else { Client::new(game, terms, room) }
}

/// What is said while there is no link is lost, and the client says it again.
fn sink(lines: &Option<Sender<Vec<u8>>>) -> impl FnMut(&[u8]) {
    move |line| lines.iter().for_each(|lines| _ = lines.send(line.into()))
}
