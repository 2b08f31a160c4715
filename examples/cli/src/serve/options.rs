//! The command line of the server.

use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use clap::{Args, value_parser};
use gridstone::net::{Limits, PORT};

const MOST_MOVES: u32 = 10_000;

#[derive(Args)]
pub struct Options {
    /// Where to listen; 0.0.0.0 admits other machines. The link is not encrypted
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:7519", value_parser = address)]
    pub listen: SocketAddr,
    /// Save every game in this folder
    #[arg(long, value_name = "DIR")]
    pub records: Option<PathBuf>,
    /// Keep the matches in this folder, so that they outlast the server
    #[arg(long, value_name = "DIR")]
    pub state: Option<PathBuf>,
    /// The time for a move in a game with no clock, after which the player loses
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = milliseconds)]
    move_time: u32,
    /// How long a player may be away before the opponent wins
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = milliseconds)]
    grace: u32,
    /// The moves after which a game ends with no result
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.max_moves)]
    #[arg(value_parser = value_parser!(u32).range(1..=MOST_MOVES.into()))]
    max_moves: u32,
    /// How long a client may be silent
    #[arg(long, value_name = "SECONDS", default_value = "600", value_parser = milliseconds)]
    idle: u32,
    /// The lines a second that a client may send; it can save up for four seconds
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.max_rate)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    max_rate: u32,
    /// The output that a client may leave unread [default: 65536, or 64 for each of --max-moves if that is more]
    #[arg(long, value_name = "BYTES", value_parser = value_parser!(u32).range(1024..))]
    max_queue: Option<u32>,
    /// The most clients at once, and the most matches
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = value_parser!(u32).range(1..))]
    pub max_connections: u32,
    /// The most clients at once from one address [default: no limit]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub max_per_address: Option<u32>,
}

impl Options {
    pub fn limits(&self) -> Result<Limits, String> {
        let mut limits = Limits::DEFAULT;
        (limits.move_time, limits.grace, limits.idle) = (self.move_time, self.grace, self.idle);
        (limits.max_moves, limits.max_rate) = (self.max_moves, self.max_rate);
        let needed = limits.least_queue();
        limits.max_queue = self.max_queue.unwrap_or(needed.max(limits.max_queue));
        if limits.max_queue < needed {
            return Err(format!(
                "--max-queue must be at least {needed} to hold a game of {} moves",
                self.max_moves
            ));
        }
        Ok(limits)
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let expected = "expected an address such as 0.0.0.0 or 127.0.0.1:7519";
    // The system would take a lone number for an address.
    if text.parse::<u32>().is_ok() {
        return Err(expected);
    }
    let found = text.to_socket_addrs().or_else(|_| (text.trim_matches(['[', ']']), PORT).to_socket_addrs());
    found.ok().and_then(|mut addresses| addresses.next()).ok_or(expected)
}

fn milliseconds(seconds: &str) -> Result<u32, &'static str> {
    let seconds = seconds.parse::<f64>().ok().filter(|seconds| (0.001..=2_592_000.0).contains(seconds));
    seconds.map(|seconds| (seconds * 1000.0).round() as u32).ok_or("expected seconds, from 0.001 to 2592000")
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::{Arguments, Command};

    #[test]
    fn the_defaults_are_loopback_and_the_librarys_limits() {
        let Command::Serve(options) = Arguments::parse_from(["gridstone", "serve"]).command else { panic!() };
        assert_eq!(options.listen, SocketAddr::from(([127, 0, 0, 1], PORT)));
        assert_eq!(options.limits(), Ok(Limits::DEFAULT));
    }

    #[test]
    fn an_address_needs_no_port_but_a_port_needs_an_address() {
        assert_eq!(address("[::1]").map(|address| address.port()), Ok(PORT));
        assert!(address("7519").is_err());
    }
}
