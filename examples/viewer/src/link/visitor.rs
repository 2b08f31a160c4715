//! Somebody who has connected to a hosting viewer. Nothing here blocks.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};

use gridstone::net::{Connection, News, Reason};

use super::guest::is_passing;

/// How long one who is sent away has to read why, in milliseconds.
const FAREWELL: u64 = 1000;

pub struct Visitor {
    pub connection: Connection,
    stream: TcpStream,
    queue: Vec<u8>,
    /// When to close the socket. Nothing more is taken from it.
    closes: Option<u64>,
}

impl Visitor {
    pub fn new(stream: TcpStream, connection: Connection) -> io::Result<Visitor> {
        stream.set_nonblocking(true)?;
        stream.set_nodelay(true)?;
        Ok(Visitor { connection, stream, queue: Vec::new(), closes: None })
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

    pub fn dismiss(&mut self, reason: Reason, now: u64) {
        News::Error(reason).write(&mut |line| self.send(line));
        self.close(now);
    }

    pub fn close(&mut self, now: u64) {
        self.closes.get_or_insert(now + FAREWELL);
    }

    /// What has come.
    pub fn read(&mut self, now: u64) -> Vec<u8> {
        let mut buffer = [0; 1024];
        match self.stream.read(&mut buffer) {
            Ok(count @ 1..) => return buffer[..count].into(),
            Err(error) if is_passing(&error) => {}
            _ => self.closes = Some(now),
        }
        Vec::new()
    }

    pub fn flush(&mut self, now: u64) {
        if !self.is_leaving()
            && self.connection.tick(self.queue.len(), now, &mut |line| self.queue.extend(line)).is_err()
        {
            self.close(now);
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
