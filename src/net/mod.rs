//! Play over any link that carries bytes. `docs/protocol.md` specifies the messages.
//!
//! A [`Client`] is one player's end. At the other end, a [`Connection`] turns the bytes of one link
//! into [`Request`]s within its [`Limits`], and the [`Host`] of a match answers them. A [`Referee`] is a host
//! without its links, for version 1 of the protocol.
//!
//! Nothing here does I/O, reads a clock or draws a secret. A call that has something to say hands
//! whole lines to its `send`. `now` is in milliseconds, on any clock that does not go back.
//!
//! ```
//! use gridstone::net::{Action, Client, Terms};
//! use gridstone::{AnyPosition, FixedGame, Move};
//!
//! let mut client = Client::new(FixedGame::<AnyPosition, 1500>::default(), Terms::parse("gomoku"), None);
//! let mut sent = Vec::<u8>::new();
//! client.greet(20_000, 0, &mut |line| sent.extend(line));
//!
//! let mut received = &b"hello 1 idle=20000
//!     seat 9f1c0e5a7b3d48e2a6c4f08d215be937 move-time=0 grace=0 max-moves=0 next=black turn=1
//!     game gomoku 15x15 freestyle you=black next=black turn=1
//!     ready clock=0 next=black turn=1\n"[..];
//! while client.receive(&mut received, 5, &mut |line| sent.extend(line))?.is_some() {}
//! client.act(Action::Play(Move::place(7, 7)), 900, &mut |line| sent.extend(line))?;
//! assert_eq!(sent, b"hello 1 idle=20000\nplay gomoku 15x15 freestyle\nmove 1 H8\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod client;
mod connection;
mod host;
mod limits;
mod name;
mod reason;
mod referee;
mod room;
mod secret;
mod stalling;
mod terms;
mod turn;
mod wire;

pub use action::{Action, Offer};
pub use client::{Client, Stage};
pub use connection::Connection;
pub use host::{Dispatch, Host, Link, MAX_WATCHERS, host_save_bound};
pub use limits::Limits;
pub use name::Name;
pub use reason::Reason;
pub use referee::{Presence, Referee, SAVE_VERSION, Seat, save_bound};
pub use room::Room;
pub use secret::Secret;
pub use terms::Terms;
pub use turn::{Next, Turn};
pub use wire::{LATEST_VERSION, MAX_LINE, News, PORT, Request, Update, VERSION};
