use super::LATEST_VERSION;
use super::line::LineWriter;
use super::words::LineReader;
use crate::net::{Action, Name, Reason, Room, Secret, Terms};
use crate::{Board, Move, Refusal};

/// A message from a client.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// The first message of a connection.
    Hello {
        /// The latest version of the protocol that the client speaks.
        version: u32,
        /// The silence after which it wants to be counted as away, or 0.
        idle: u32,
    },
    /// Asks for an opponent.
    Play {
        /// What to play. `None` takes whatever is on offer.
        terms: Option<Terms>,
        /// Where to meet. `None` takes whoever comes.
        room: Option<Room>,
    },
    /// Asks for a seat back, and for what was missed.
    Return {
        /// The seat's secret.
        secret: Secret,
        /// The number of the last turn that the client knows, or 0 for the whole game.
        turn: u32,
    },
    /// Acts in the match.
    Act {
        /// What the player does.
        action: Action,
        /// The number of the turn. Only moves, steps, offers and acceptances carry one; the others have 0.
        turn: u32,
    },
    /// Shows that the client is there.
    Ping,
    /// Version 2: asks to watch a match.
    Watch {
        /// Where its players met. A host of one match needs none.
        room: Option<Room>,
    },
}

impl Request {
    /// Reads one line. Moves are read on the `board` of the client's match, if it has one.
    pub fn parse(line: &[u8], board: Option<Board>) -> Result<Request, Reason> {
        Request::parse_in(LATEST_VERSION, line, board)
    }

    /// [`parse`](Self::parse), with only the verbs of `version`.
    pub(in crate::net) fn parse_in(
        version: u32,
        line: &[u8],
        board: Option<Board>,
    ) -> Result<Request, Reason> {
        let mut words = LineReader::new(line.trim_ascii_end())?;
        let request = match words.verb().as_slice() {
            b"watch" | b"step" if version < 2 => return Err(Reason::BadMessage),
            b"watch" => match parse_play(&mut words)? {
                Request::Play { terms: None, room } => return Ok(Request::Watch { room }),
                _ => return Err(Reason::BadMessage),
            },
            // A newer client sends this before it knows our version, so unknown words are allowed.
            b"hello" => return Ok(Request::Hello { version: words.number()?, idle: words.amount("idle")? }),
            b"play" => return parse_play(&mut words),
            b"return" => Request::Return { secret: words.secret()?, turn: optional_number(&mut words)? },
            b"ping" => Request::Ping,
            verb => parse_act(verb, &mut words, board)?,
        };
        let is_all = words.next().is_none() && words.pairs().next().is_none();
        if is_all { Ok(request) } else { Err(Reason::BadMessage) }
    }

    /// Hands the line to `send`. Moves are named on `board`, or without one as on 19x19 in Go.
    pub fn write(&self, board: Option<Board>, send: &mut dyn FnMut(&[u8])) {
        let line = &mut LineWriter::new(board);
        match *self {
            Request::Hello { version, idle } => hello(line, version, idle),
            Request::Play { terms, room } => {
                in_room(terms.iter().fold(line.word("play"), LineWriter::terms), room)
            }
            Request::Watch { room } => in_room(line.word("watch"), room),
            Request::Return { secret, turn } => line.word("return").secret(&secret).number(turn),
            Request::Ping => line.word("ping"),
            Request::Act { action, turn } => match action {
                Action::Play(mv) => line.word("move").number(turn).mv(mv),
                Action::Step(step) => line.word("step").number(turn).step(step),
                Action::Offer(offer) => line.word("offer").number(turn).word(offer.name()),
                Action::Accept(offer) => line.word("accept").number(turn).word(offer.name()),
                Action::Mark { point, dead } => {
                    line.word(if dead { "dead" } else { "alive" }).mv(Move::Place(point))
                }
                Action::Resign => line.word("resign"),
                Action::Decline => line.word("decline"),
                Action::Resume => line.word("resume"),
                Action::Leave => line.word("leave"),
            },
        }
        .send(send);
    }
}

fn hello(line: &mut LineWriter, version: u32, idle: u32) -> &mut LineWriter {
    line.word("hello").number(version);
    if idle == 0 { line } else { line.key("idle").number(idle) }
}

fn in_room(line: &mut LineWriter, room: Option<Room>) -> &mut LineWriter {
    room.iter().fold(line, |line, room| line.key("room").put(room.as_bytes()))
}

/// A name goes in the greeting, the only request in which an older referee skips what it does not know.
pub(in crate::net) fn write_hello(version: u32, idle: u32, name: Option<&Name>, send: &mut dyn FnMut(&[u8])) {
    let line = &mut LineWriter::new(None);
    name.into_iter().fold(hello(line, version, idle), |line, name| line.key("name").name(name)).send(send);
}

pub(in crate::net) fn name_in_hello(line: &[u8]) -> Result<Option<Name>, Reason> {
    let word = LineReader::new(line.trim_ascii_end())?.value("name");
    word.map(|word| Name::decode(word).ok_or(Reason::BadPlayerName)).transpose()
}

fn optional_number(words: &mut LineReader<'_>) -> Result<u32, Reason> {
    words.next().map_or(Some(0), crate::grid::number).ok_or(Reason::BadMessage)
}

fn parse_play(words: &mut LineReader<'_>) -> Result<Request, Reason> {
    let is_room = |key: &[u8]| key.eq_ignore_ascii_case(b"room");
    let room = words.value("room").map(|name| Room::parse(name).ok_or(Reason::BadRoom)).transpose()?;
    let terms = match words.next() {
        Some(game) => Some(words.terms(game, is_room).ok_or(Reason::BadTerms)?),
        None if words.pairs().all(|(key, _)| is_room(key)) => None,
        None => return Err(Reason::BadTerms),
    };
    Ok(Request::Play { terms, room })
}

fn parse_act(verb: &[u8], words: &mut LineReader<'_>, board: Option<Board>) -> Result<Request, Reason> {
    let turn = if matches!(verb, b"move" | b"step" | b"offer" | b"accept") { words.number()? } else { 0 };
    let read_move =
        |word| board.ok_or(Reason::NoSeat)?.parse_move(word).ok_or(Reason::Rules(Refusal::NoSuchMove));
    let action = match verb {
        b"move" => Action::Play(read_move(words.word()?)?),
        b"step" => Action::Step(words.step(board)?),
        b"offer" => Action::Offer(words.offer()?),
        b"accept" => Action::Accept(words.offer()?),
        b"dead" | b"alive" => match read_move(words.word()?)? {
            Move::Place(point) => Action::Mark { point, dead: verb == b"dead" },
            _ => return Err(Reason::NoStone),
        },
        b"resign" => Action::Resign,
        b"decline" => Action::Decline,
        b"resume" => Action::Resume,
        b"leave" => Action::Leave,
        _ => return Err(Reason::BadMessage),
    };
    Ok(Request::Act { action, turn })
}
