//! Somebody who has connected to a hosting viewer. Nothing here blocks.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};

use gridstone::Board;
use gridstone::net::{Connection, Limits, News, Reason, Request};

use super::guest::is_passing;

/// How long one who is sent away has to read why, in milliseconds.
const FAREWELL: u64 = 1000;

pub struct Visitor {
    pub is_seated: bool,
    stream: TcpStream,
    connection: Connection,
    unread: Vec<u8>,
    queue: Vec<u8>,
    /// When to close the socket. Nothing more is taken from it.
    closes: Option<u64>,
}

impl Visitor {
    pub fn new(stream: TcpStream, limits: &Limits, now: u64) -> io::Result<Visitor> {
        stream.set_nonblocking(true)?;
        stream.set_nodelay(true)?;
        let (connection, unread, queue) = (Connection::new(limits, now), Vec::new(), Vec::new());
        Ok(Visitor { is_seated: false, stream, connection, unread, queue, closes: None })
    }

    pub fn is_leaving(&self) -> bool {
        self.closes.is_some()
    }

    pub fn is_gone(&self, now: u64) -> bool {
        self.closes.is_some_and(|closes| now >= closes)
    }

    pub fn send(&mut self, line: &[u8]) {
        self.queue.extend(line);
    }

    pub fn tell(&mut self, news: News) {
        news.write(&mut |line| self.send(line));
    }

    pub fn dismiss(&mut self, reason: Reason, now: u64) {
        self.tell(News::Error(reason));
        (self.is_seated, self.closes) = (false, Some(now + FAREWELL));
    }

    pub fn read(&mut self, now: u64) {
        let mut buffer = [0; 1024];
        match self.stream.read(&mut buffer) {
            Ok(1..) if self.is_leaving() => {}
            Ok(count @ 1..) => self.unread.extend(&buffer[..count]),
            Err(error) if is_passing(&error) => {}
            _ => self.closes = Some(now),
        }
    }

    /// `board` is that of the match.
    pub fn next_request(&mut self, board: Option<Board>, now: u64) -> Option<Request> {
        if self.is_leaving() {
            return None;
        }
        let (mut rest, board) = (self.unread.as_slice(), board.filter(|_| self.is_seated));
        let request = self.connection.receive(&mut rest, board, now, &mut |line| self.queue.extend(line));
        self.unread.drain(..self.unread.len() - rest.len());
        // The next `flush` meets the same error.
        request.ok()?
    }

    pub fn flush(&mut self, now: u64) {
        if !self.is_leaving()
            && self.connection.tick(self.queue.len(), now, &mut |line| self.queue.extend(line)).is_err()
        {
            self.closes = Some(now + FAREWELL);
        }
        match self.stream.write(&self.queue) {
            Ok(count) => drop(self.queue.drain(..count)),
            Err(error) if is_passing(&error) || self.is_leaving() => {}
            Err(_) => self.closes = Some(now),
        }
        if self.is_leaving() && self.queue.is_empty() {
            let _ = self.stream.shutdown(Shutdown::Write);
        }
    }
}
