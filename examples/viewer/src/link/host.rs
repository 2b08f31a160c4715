//! The thread of a viewer that hosts: a referee between the window and one visitor.

use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::Instant;

use gridstone::net::{Limits, News, Presence, Reason, Referee, Request, Seat, Secret, Terms};
use gridstone::{AnyPosition, Board, Game, boxed_game};

use super::visitor::Visitor;
use super::{POLL, Signal};

/// Friends take their time over a move.
const LIMITS: Limits = {
    let mut limits = Limits::DEFAULT;
    limits.move_time = 0;
    limits
};
const MOST_VISITORS: usize = 16;

type BoxedReferee = Referee<Box<Game<AnyPosition>>>;

struct Host {
    window: SyncSender<Signal>,
    plays_second: Arc<AtomicBool>,
    /// What the window waits to play.
    terms: Option<Terms>,
    referee: Option<BoxedReferee>,
    /// The window's. A visitor has the other.
    seat: Seat,
    visitors: Vec<Visitor>,
    now: u64,
}

pub fn run(listener: &TcpListener, window: SyncSender<Signal>, plays_second: Arc<AtomicBool>) {
    let ((sender, lines), start) = (mpsc::channel(), Instant::now());
    let _ = window.send(Signal::Up(sender));
    let mut host = Host {
        window,
        plays_second,
        terms: None,
        referee: None,
        seat: Seat::A,
        visitors: Vec::new(),
        now: 0,
    };
    loop {
        let line = lines.recv_timeout(POLL);
        host.now = start.elapsed().as_millis() as u64;
        match line {
            Ok(line) => host.serve_window(&line),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        host.welcome(listener);
        host.serve_visitors();
    }
}

impl Host {
    fn serve_window(&mut self, line: &[u8]) {
        let (seat, now) = (self.seat, self.now);
        match Request::parse(line, board(&self.referee)) {
            Ok(Request::Play { terms, .. }) => {
                (self.terms, self.referee) = (terms, None);
                let seated = self.visitors.iter_mut().filter(|visitor| visitor.is_seated);
                seated.for_each(|visitor| visitor.dismiss(Reason::Stopping, now));
                News::Waiting.write(&mut |line| _ = self.window.send(Signal::Bytes(line.into())));
            }
            Ok(Request::Hello { .. }) | Err(_) => {}
            Ok(request) => self.call(|referee, send| referee.receive(seat, &request, now, send)),
        }
    }

    /// The oldest stranger makes room, so that strangers cannot keep the guest from returning.
    fn welcome(&mut self, listener: &TcpListener) {
        let Ok(visitor) = listener.accept().and_then(|(stream, _)| Visitor::new(stream, &LIMITS, self.now))
        else {
            return;
        };
        let oldest = self.visitors.iter().position(|visitor| !visitor.is_seated);
        if let Some(oldest) = oldest.filter(|_| self.visitors.len() >= MOST_VISITORS) {
            let mut stranger = self.visitors.remove(oldest);
            stranger.dismiss(Reason::Full, self.now);
            stranger.flush(self.now);
        }
        self.visitors.push(visitor);
    }

    fn serve_visitors(&mut self) {
        let now = self.now;
        self.call(|referee, send| referee.tick(now, send));
        for index in 0..self.visitors.len() {
            self.visitors[index].read(now);
            while let Some(request) = self.visitors[index].next_request(board(&self.referee), now) {
                self.serve_visitor(index, &request);
            }
        }
        self.visitors.iter_mut().for_each(|visitor| visitor.flush(now));
        if self.visitors.iter().any(|visitor| visitor.is_seated && visitor.is_leaving()) {
            let seat = !self.seat;
            self.call(|referee, send| referee.disconnect(seat, now, send));
        }
        self.visitors.retain(|visitor| !visitor.is_gone(now));
    }

    fn serve_visitor(&mut self, index: usize, request: &Request) {
        let (seat, now, visitor) = (!self.seat, self.now, &mut self.visitors[index]);
        match (*request, self.terms) {
            _ if visitor.is_seated => {}
            (Request::Play { .. }, None) => return visitor.dismiss(Reason::Full, now),
            (Request::Play { terms: Some(theirs), .. }, Some(ours)) if theirs != ours => {
                return visitor.tell(News::Refused(Reason::OtherTerms));
            }
            (Request::Play { .. }, Some(terms)) => return self.start(index, &terms),
            (Request::Return { secret, .. }, _) => {
                if self.referee.as_ref().and_then(|referee| referee.seat_of(&secret)) != Some(seat) {
                    return visitor.dismiss(Reason::BadSecret, now);
                }
                let seated = self.visitors.iter_mut().filter(|visitor| visitor.is_seated);
                seated.for_each(|visitor| visitor.dismiss(Reason::Replaced, now));
                self.visitors[index].is_seated = true;
            }
            _ => return visitor.tell(News::Refused(Reason::NoSeat)),
        }
        self.call(|referee, send| referee.receive(seat, request, now, send));
    }

    fn start(&mut self, index: usize, terms: &Terms) {
        let mut random = [[0; 16]; 2];
        let game = boxed_game!(AnyPosition::default(), terms.capacity(&LIMITS));
        let (Ok(()), Some(game)) = (getrandom::fill(random.as_flattened_mut()), game) else {
            return self.visitors[index].dismiss(Reason::Full, self.now);
        };
        self.seat = if self.plays_second.load(Ordering::Relaxed) { Seat::B } else { Seat::A };
        (self.terms, self.visitors[index].is_seated) = (None, true);
        let mut send = router(self.seat, &self.window, &mut self.visitors);
        self.referee = Referee::new(game, terms, &LIMITS, random.map(Secret::new), self.now, &mut send).ok();
    }

    fn call(&mut self, call: impl FnOnce(&mut BoxedReferee, &mut dyn FnMut(Seat, &[u8]))) {
        let Some(referee) = &mut self.referee else { return };
        call(referee, &mut router(self.seat, &self.window, &mut self.visitors));
        if referee.presence(!self.seat) != Presence::Here {
            self.visitors.iter_mut().for_each(|visitor| visitor.is_seated = false);
        }
    }
}

fn board(referee: &Option<BoxedReferee>) -> Option<Board> {
    Some(referee.as_ref()?.game().board())
}

/// Takes the referee's lines to the window or to the seated visitor.
fn router(own: Seat, window: &SyncSender<Signal>, visitors: &mut [Visitor]) -> impl FnMut(Seat, &[u8]) {
    move |seat, line| {
        if seat == own {
            let _ = window.send(Signal::Bytes(line.into()));
        } else {
            visitors.iter_mut().filter(|visitor| visitor.is_seated).for_each(|visitor| visitor.send(line));
        }
    }
}
