use super::line::LineWriter;
use super::words::{self, LineReader};
use crate::clock::TimeLeft;
use crate::net::{Name, Next, Offer, Reason, Secret, Terms, Turn};
use crate::opening::Step;
use crate::play::find_by_name;
use crate::{Board, Cause, HalfPoints, Move, Player, Point};

/// A message to a client.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Update {
    /// What has happened.
    pub news: News,
    /// Where the match stands after it. Only what does not come from a referee has none.
    pub turn: Option<Turn>,
}

/// What an [`Update`] says. Times are in milliseconds, and 0 stands for no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum News {
    /// The answer to hello.
    Hello {
        /// The version of the protocol that both ends now speak.
        version: u32,
        /// How long the client may be silent.
        idle: u32,
    },
    /// There is no opponent yet.
    Waiting,
    /// The client has a seat. What it does not know of the match follows, up to `Ready`.
    Seat {
        /// What gets the seat back.
        secret: Secret,
        /// The time for a move.
        move_time: u32,
        /// How long a player may be away.
        grace: u32,
        /// The moves after which a game has no result.
        max_moves: u32,
    },
    /// A game starts, or is told from its start.
    Game {
        /// What is played.
        terms: Terms,
        /// The client's side.
        you: Player,
    },
    /// The client now knows all.
    Ready {
        /// The time that is left for this move.
        clock: u32,
    },
    /// A player moved.
    Moved(Player, Move),
    /// Moves were taken back.
    Undone {
        /// How many are left.
        moves: u32,
    },
    /// Go: a chain was marked.
    Marked {
        /// A stone of the chain.
        point: Point,
        /// Whether it is now dead.
        dead: bool,
    },
    /// Go: the count is over, and play goes on.
    Resumed,
    /// A player made an offer.
    Offered(Player, Offer),
    /// This player turned the offer down.
    Declined(Player),
    /// The game has ended.
    Over {
        /// `None` for a draw, and for [`Cause::NoResult`].
        winner: Option<Player>,
        /// What ended it.
        cause: Cause,
        /// By how much a count was won.
        margin: HalfPoints,
    },
    /// The opponent's link is down.
    Away {
        /// The opponent.
        player: Player,
        /// The time that they have left to return.
        grace: u32,
    },
    /// The opponent has returned.
    Back(Player),
    /// A player has given up the seat.
    Left(Player),
    /// The answer to a ping.
    Pong,
    /// The client's request changed nothing.
    Refused(Reason),
    /// The link is about to be closed.
    Error(Reason),
    /// A message of a later version, which is to be ignored.
    Unknown,
    /// Version 2: a game on these terms is told from its start, to a client that watches.
    Watching(Terms),
    /// Version 2: the player who had this colour took a step of the opening.
    Stepped(Player, Step),
    /// Version 2: what the clock shows for each player. The time of the next to act is running.
    Time([TimeLeft; 2]),
    /// Version 2: what a player is called.
    Named(Player, Name),
}

impl News {
    /// Hands `send` the line of an update that is about no match, such as `Waiting` or `Error`.
    pub fn write(self, send: &mut dyn FnMut(&[u8])) {
        self.write_in(None, None, send);
    }

    pub(in crate::net) fn write_in(
        &self,
        turn: Option<Turn>,
        board: Option<Board>,
        send: &mut dyn FnMut(&[u8]),
    ) {
        let line = &mut LineWriter::new(board);
        write_news(self, line);
        if let Some(Turn { number, next }) = turn {
            line.key("next");
            match next {
                Next::Player(player) => line.player(player),
                Next::Both => line.word("both"),
                Next::Nobody => line.word("none"),
            };
            line.key("turn").number(number);
        }
        line.send(send);
    }
}

impl Update {
    /// Reads one line. Moves are read on the `board` of the client's match, if it has one.
    /// Words and keys that this version does not know are skipped.
    pub fn parse(line: &[u8], board: Option<Board>) -> Result<Update, Reason> {
        let mut words = LineReader::new(line.trim_ascii_end())?;
        let next = words.value("next").map(|next| match next {
            b"both" => Ok(Next::Both),
            b"none" => Ok(Next::Nobody),
            player => words::player(player).map(Next::Player),
        });
        let number = words.amount("turn")?;
        let turn = next.transpose()?.map(|next| Turn { number, next });
        Ok(Update { news: parse_news(&mut words, board)?, turn })
    }

    /// Hands the line to `send`. Moves are named on `board`, or without one as on 19x19 in Go.
    pub fn write(&self, board: Option<Board>, send: &mut dyn FnMut(&[u8])) {
        self.news.write_in(self.turn, board, send);
    }
}

fn parse_news(words: &mut LineReader<'_>, board: Option<Board>) -> Result<News, Reason> {
    let read_move = |word| board.and_then(|board| board.parse_move(word)).ok_or(Reason::BadMessage);
    Ok(match words.verb().as_slice() {
        b"hello" => News::Hello { version: words.number()?, idle: words.amount("idle")? },
        b"waiting" => News::Waiting,
        b"seat" => News::Seat {
            secret: words.secret().map_err(|_| Reason::BadMessage)?,
            move_time: words.amount("move-time")?,
            grace: words.amount("grace")?,
            max_moves: words.amount("max-moves")?,
        },
        b"game" => {
            let (game, you) = (words.word()?, words::player(words.value("you").unwrap_or_default())?);
            News::Game { terms: words.terms(game, |_| true).ok_or(Reason::BadTerms)?, you }
        }
        b"ready" => News::Ready { clock: words.amount("clock")? },
        b"moved" => News::Moved(words.player()?, read_move(words.word()?)?),
        b"undone" => News::Undone { moves: words.amount("moves")? },
        verb @ (b"dead" | b"alive") => News::Marked {
            point: match read_move(words.word()?)? {
                Move::Place(point) => point,
                _ => return Err(Reason::BadMessage),
            },
            dead: verb == b"dead",
        },
        b"resumed" => News::Resumed,
        b"offered" => {
            let player = words.player()?;
            words.offer().map_or(News::Unknown, |offer| News::Offered(player, offer))
        }
        b"declined" => News::Declined(words.player()?),
        b"over" => {
            let winner =
                Some(words.word()?).filter(|&word| word != b"none").map(words::player).transpose()?;
            let vague = if winner.is_some() { Cause::Decision } else { Cause::NoResult };
            let cause = find_by_name(Cause::ALL, Cause::name, words.word()?).unwrap_or(vague);
            let margin = HalfPoints::parse(words.value("by").unwrap_or(b"0")).ok_or(Reason::BadMessage)?;
            News::Over { winner, cause, margin }
        }
        b"away" => News::Away { player: words.player()?, grace: words.amount("grace")? },
        b"back" => News::Back(words.player()?),
        b"left" => News::Left(words.player()?),
        b"pong" => News::Pong,
        b"refused" => News::Refused(Reason::parse(words.word()?)),
        b"error" => News::Error(Reason::parse(words.word()?)),
        b"watching" => {
            let game = words.word()?;
            News::Watching(words.terms(game, |_| true).ok_or(Reason::BadTerms)?)
        }
        b"stepped" => News::Stepped(words.player()?, words.step(board).map_err(|_| Reason::BadMessage)?),
        b"time" => News::Time(words.time_left().zip(words.time_left()).ok_or(Reason::BadMessage)?.into()),
        b"name" => News::Named(words.player()?, Name::decode(words.word()?).ok_or(Reason::BadMessage)?),
        _ => News::Unknown,
    })
}

fn write_news(news: &News, line: &mut LineWriter) {
    match *news {
        News::Hello { version, idle } => line.word("hello").number(version).key("idle").number(idle),
        News::Waiting => line.word("waiting"),
        News::Seat { secret, move_time, grace, max_moves } => {
            line.word("seat").secret(&secret).key("move-time").number(move_time);
            line.key("grace").number(grace).key("max-moves").number(max_moves)
        }
        News::Game { terms, you } => line.word("game").terms(&terms).key("you").player(you),
        News::Ready { clock } => line.word("ready").key("clock").number(clock),
        News::Moved(player, mv) => line.word("moved").player(player).mv(mv),
        News::Undone { moves } => line.word("undone").key("moves").number(moves),
        News::Marked { point, dead } => line.word(if dead { "dead" } else { "alive" }).mv(Move::Place(point)),
        News::Resumed => line.word("resumed"),
        News::Offered(player, offer) => line.word("offered").player(player).word(offer.name()),
        News::Declined(player) => line.word("declined").player(player),
        News::Over { winner, cause, margin } => {
            line.word("over");
            match winner {
                Some(winner) => line.player(winner),
                None => line.word("none"),
            };
            line.word(cause.name());
            if margin.0 == 0 { line } else { line.key("by").half_points(margin) }
        }
        News::Away { player, grace } => line.word("away").player(player).key("grace").number(grace),
        News::Back(player) => line.word("back").player(player),
        News::Left(player) => line.word("left").player(player),
        News::Pong => line.word("pong"),
        News::Refused(reason) => line.word("refused").word(reason.name()),
        News::Error(reason) => line.word("error").word(reason.name()),
        News::Unknown => line.word("unknown"),
        News::Watching(ref terms) => line.word("watching").terms(terms),
        News::Stepped(player, step) => line.word("stepped").player(player).step(step),
        News::Time([black, white]) => line.word("time").time_left(black).time_left(white),
        News::Named(player, ref name) => line.word("name").player(player).name(name),
    };
}
