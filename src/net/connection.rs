use super::limits::{expiry, tighter};
use super::wire::{Splitter, known_version, name_in_hello};
use super::{Limits, Name, News, Reason, Request, VERSION};
use crate::Board;
use crate::grid::apart;

/// How long a connection has to say hello, if the idle time is longer.
const HELLO_TIME: u32 = 30_000;
/// A line costs this much credit, so that a millisecond earns the rate.
const LINE_COST: u32 = 1000;
/// How long credit can be saved up.
const BURST_TIME: u32 = 4000;

/// The referee's end of one link: it reads requests, and holds the client to its [`Limits`].
///
/// When a call returns an error, the client has been sent that too, and every later call returns it.
/// Flush the link and close it. On a link that stays, such as a serial line, make a new `Connection`.
#[derive(Clone, Debug)]
pub struct Connection {
    splitter: Splitter,
    idle: u32,
    max_rate: u32,
    max_queue: u32,
    credit: u32,
    /// When the last line came.
    heard: u64,
    greeted: bool,
    /// The latest that it may speak, and after the greeting the one that it does.
    version: u8,
    name: Option<Name>,
    pub(super) failure: Option<Reason>,
}

impl Connection {
    /// A link that has just been opened. It speaks version 1 of the protocol.
    pub const fn new(limits: &Limits, now: u64) -> Connection {
        Connection::in_version(VERSION, limits, now)
    }

    /// A link that speaks `version` of the protocol, or an earlier one if its client or this library has no other.
    /// Only a [`Host`](super::Host) answers the requests of version 2.
    pub const fn in_version(version: u32, limits: &Limits, now: u64) -> Connection {
        let Limits { idle, max_rate, max_queue, .. } = *limits;
        let splitter = Splitter::new();
        Connection {
            splitter,
            idle,
            max_rate,
            max_queue,
            credit: u32::MAX,
            heard: now,
            greeted: false,
            version: known_version(version),
            name: None,
            failure: None,
        }
    }

    /// Takes `bytes` up to the end of the next request that needs a lobby or a referee. `None` means
    /// that all are taken. `board` is that of the client's match, if it has a seat.
    ///
    /// It answers hello itself, as it does pings without a seat, and refuses what it cannot pass on.
    pub fn receive(
        &mut self,
        bytes: &mut &[u8],
        board: Option<Board>,
        now: u64,
        send: &mut dyn FnMut(&[u8]),
    ) -> Result<Option<Request>, Reason> {
        self.failure.map_or(Ok(()), Err)?;
        self.next_request(bytes, board, now, send).map_err(|reason| self.close(reason, send))
    }

    /// Checks the idle time, and the bytes that are `queued` for the client and not yet sent.
    /// Call it when the queue has grown, and at the [`deadline`](Self::deadline).
    pub fn tick(&mut self, queued: usize, now: u64, send: &mut dyn FnMut(&[u8])) -> Result<(), Reason> {
        self.failure.map_or(Ok(()), Err)?;
        if self.max_queue != 0 && queued > self.max_queue as usize {
            Err(self.close(Reason::NotReading, send))
        } else if self.deadline().is_some_and(|deadline| now >= deadline) {
            Err(self.close(Reason::Idle, send))
        } else {
            Ok(())
        }
    }

    /// When the client will have been silent for too long.
    pub fn deadline(&self) -> Option<u64> {
        let must_greet = !self.greeted && self.idle != 0;
        expiry(self.heard, if must_greet { self.idle.min(HELLO_TIME) } else { self.idle })
    }

    /// The version of the protocol that the client and it have agreed on.
    pub const fn version(&self) -> u32 {
        self.version as u32
    }

    /// What the client has called its player, in version 2.
    pub const fn name(&self) -> Option<&Name> {
        self.name.as_ref()
    }

    fn close(&mut self, reason: Reason, send: &mut dyn FnMut(&[u8])) -> Reason {
        News::Error(reason).write(send);
        *self.failure.insert(reason)
    }

    fn next_request(
        &mut self,
        bytes: &mut &[u8],
        board: Option<Board>,
        now: u64,
        send: &mut dyn FnMut(&[u8]),
    ) -> Result<Option<Request>, Reason> {
        while let Some(line) = self.splitter.next_line(bytes)? {
            let version = self.version.into();
            let parsed = (!line.trim_ascii().is_empty()).then(|| Request::parse_in(version, line, board));
            if let (Some(Ok(Request::Hello { version: 2.., .. })), 2.., false) =
                (&parsed, self.version, self.greeted)
            {
                apart(|| name_in_hello(line).map(|name| self.name = name))?;
            }
            self.charge(now)?;
            let answer = match parsed {
                None => continue,
                Some(Ok(Request::Hello { version, idle })) => self.greet(version, idle)?,
                Some(_) if !self.greeted => return Err(Reason::NoHello),
                Some(Err(rubbish @ (Reason::BadMessage | Reason::BadSecret))) => return Err(rubbish),
                Some(Ok(Request::Play { terms: Some(terms), .. })) if terms.version() > self.version() => {
                    News::Refused(Reason::BadTerms)
                }
                Some(Err(slip)) => News::Refused(slip),
                Some(Ok(Request::Ping)) if board.is_none() => News::Pong,
                Some(Ok(request)) => return Ok(Some(request)),
            };
            answer.write(send);
        }
        Ok(None)
    }

    fn greet(&mut self, version: u32, idle: u32) -> Result<News, Reason> {
        if version == 0 {
            return Err(Reason::BadVersion);
        }
        // The first greeting settles the version, since a seat may have been given for it.
        if !self.greeted {
            self.version = self.version.min(known_version(version));
        }
        (self.greeted, self.idle) = (true, tighter(self.idle, idle));
        Ok(News::Hello { version: self.version(), idle: self.idle })
    }

    /// Pays for a line from a bucket that fills at the rate.
    fn charge(&mut self, now: u64) -> Result<(), Reason> {
        let elapsed = now.saturating_sub(self.heard).min(BURST_TIME.into()) as u32;
        self.heard = self.heard.max(now);
        if self.max_rate != 0 {
            let credit = self.credit.saturating_add(self.max_rate.saturating_mul(elapsed));
            let credit = credit.min(self.max_rate.saturating_mul(BURST_TIME));
            self.credit = credit.checked_sub(LINE_COST).ok_or(Reason::TooFast)?;
        }
        Ok(())
    }
}
