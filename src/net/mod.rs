//! Play over any link that carries bytes. `docs/protocol.md` specifies the messages.
//!
//! A [`Client`] is one player's end. At the other end, a [`Connection`] turns the bytes of one link
//! into [`Request`]s within its [`Limits`], and the [`Referee`] of a match answers them.
//!
//! Nothing here does I/O, reads a clock or draws a secret. A call that has something to say hands
//! whole lines to its `send`. `now` is in milliseconds, on any clock that does not go back.
//!
//! ```
//! use gridstone::net::{Action, Client, Connection, Limits, Referee, Seat, Secret, Terms};
//! use gridstone::{AnyPosition, AnyRules, FixedGame, Move, Size};
//!
//! let memory = FixedGame::<AnyPosition, 256>::default;
//! let terms = Terms::new(Size::square(9), AnyRules::parse("chinese").unwrap())?;
//! let (mut client, mut connection) = (Client::new(memory(), None, None), Connection::new(&Limits::DEFAULT, 0));
//! let (mut up, mut down) = (Vec::<u8>::new(), [Vec::<u8>::new(), Vec::new()]);
//!
//! client.greet(20_000, 0, &mut |line| up.extend(line));
//! let _play = connection.receive(&mut &up[..], None, 0, &mut |line| down[0].extend(line))?;
//! let secrets = [Secret::new([1; 16]), Secret::new([2; 16])]; // Draw real ones at random.
//! let mut send = |seat: Seat, line: &[u8]| down[seat.index()].extend(line);
//! let mut referee = Referee::new(memory(), &terms, &Limits::DEFAULT, secrets, 0, &mut send)?;
//!
//! let mut bytes = &down[0][..];
//! while client.receive(&mut bytes, 0, &mut |_| {})?.is_some() {}
//! up.clear();
//! client.act(Action::Play(Move::place(4, 4)), 5, &mut |line| up.extend(line))?;
//! assert_eq!(up, b"move 1 E5\n");
//!
//! let request = connection.receive(&mut &up[..], Some(terms.board()), 5, &mut |_| {})?.unwrap();
//! referee.receive(Seat::A, &request, 5, &mut |seat, line| down[seat.index()].extend(line));
//! assert!(down[1].ends_with(b"moved black E5 next=white turn=2\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod client;
mod connection;
mod limits;
mod reason;
mod referee;
mod room;
mod secret;
mod terms;
mod turn;
mod wire;

pub use action::{Action, Offer};
pub use client::{Client, Stage};
pub use connection::Connection;
pub use limits::Limits;
pub use reason::Reason;
pub use referee::{Presence, Referee, SAVE_VERSION, Seat, save_bound};
pub use room::Room;
pub use secret::Secret;
pub use terms::Terms;
pub use turn::{Next, Turn};
pub use wire::{MAX_LINE, News, PORT, Request, Update, VERSION};
