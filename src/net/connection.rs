use super::limits::{expiry, tighter};
use super::wire::Splitter;
use super::{Limits, News, Reason, Request, VERSION};
use crate::Board;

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
    failure: Option<Reason>,
}

impl Connection {
    /// A link that has just been opened.
    pub const fn new(limits: &Limits, now: u64) -> Connection {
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
            let parsed = (!line.trim_ascii().is_empty()).then(|| Request::parse(line, board));
            self.charge(now)?;
            let answer = match parsed {
                None => continue,
                Some(Ok(Request::Hello { version, idle })) => self.greet(version, idle)?,
                Some(_) if !self.greeted => return Err(Reason::NoHello),
                Some(Err(rubbish @ (Reason::BadMessage | Reason::BadSecret))) => return Err(rubbish),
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
        (self.greeted, self.idle) = (true, tighter(self.idle, idle));
        Ok(News::Hello { version: version.min(VERSION), idle: self.idle })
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
