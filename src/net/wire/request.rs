use super::line::LineWriter;
use super::words::LineReader;
use crate::net::{Action, Reason, Room, Secret, Terms};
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
        /// The number of the turn. Only moves, offers and acceptances carry one; the others have 0.
        turn: u32,
    },
    /// Shows that the client is there.
    Ping,
}

impl Request {
    /// Reads one line. Moves are read on the `board` of the client's match, if it has one.
    pub fn parse(line: &[u8], board: Option<Board>) -> Result<Request, Reason> {
        let mut words = LineReader::new(line.trim_ascii_end())?;
        let request = match words.verb().as_slice() {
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
            Request::Hello { version, idle: 0 } => line.word("hello").number(version),
            Request::Hello { version, idle } => line.word("hello").number(version).key("idle").number(idle),
            Request::Play { terms, room } => {
                let line = terms.iter().fold(line.word("play"), LineWriter::terms);
                room.iter().fold(line, |line, room| line.key("room").put(room.as_bytes()))
            }
            Request::Return { secret, turn } => line.word("return").secret(&secret).number(turn),
            Request::Ping => line.word("ping"),
            Request::Act { action, turn } => match action {
                Action::Play(mv) => line.word("move").number(turn).mv(mv),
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
    let turn = if matches!(verb, b"move" | b"offer" | b"accept") { words.number()? } else { 0 };
    let read_move =
        |word| board.ok_or(Reason::NoSeat)?.parse_move(word).ok_or(Reason::Rules(Refusal::NoSuchMove));
    let action = match verb {
        b"move" => Action::Play(read_move(words.word()?)?),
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
