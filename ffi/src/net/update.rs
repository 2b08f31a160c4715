//! What a client is told.

use gridstone::net::{News, Next, Offer, Terms, Turn, Update};
use gridstone::{Cause, HalfPoints, Move};

use super::reason::to_reason;
use super::request::gridstone_offer;
use super::terms::{gridstone_player_name, gridstone_secret, gridstone_terms};
use super::{Outlet, optional_board};
use crate::prelude::*;
use crate::save::gridstone_write_callback;
use crate::steps::gridstone_step;
use crate::time_control::gridstone_time_left;

/// Where a match stands.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gridstone_turn {
    /// The number that the next move must carry; 0 where there is no match. It grows with every move,
    /// take-back, mark, resumption and rematch, so that none is ever valid twice.
    pub number: u32,
    /// Whether play goes on.
    pub phase: gridstone_phase,
    /// Who moves next; GRIDSTONE_NOBODY if no move is due.
    pub to_move: gridstone_player,
    /// Zero.
    pub reserved: [u8; 2],
}

impl gridstone_turn {
    fn to_turn(self) -> Answer<Option<Turn>> {
        require_zeros(&self.reserved)?;
        let next = match self.phase {
            _ if self.number == 0 => return Ok(None),
            GRIDSTONE_PHASE_PLAYING => Next::Player(to_player(self.to_move)?),
            GRIDSTONE_PHASE_COUNTING => Next::Both,
            GRIDSTONE_PHASE_OVER => Next::Nobody,
            _ => Err(GRIDSTONE_OUT_OF_RANGE)?,
        };
        Ok(Some(Turn { number: self.number, next }))
    }
}

impl From<Option<Turn>> for gridstone_turn {
    fn from(turn: Option<Turn>) -> gridstone_turn {
        let (phase, to_move) = match turn.map(|turn| turn.next) {
            Some(Next::Player(player)) => (GRIDSTONE_PHASE_PLAYING, Some(player)),
            Some(Next::Both) => (GRIDSTONE_PHASE_COUNTING, None),
            Some(Next::Nobody) => (GRIDSTONE_PHASE_OVER, None),
            None => (GRIDSTONE_PHASE_PLAYING, None),
        };
        let number = turn.map_or(0, |turn| turn.number);
        gridstone_turn { number, phase, to_move: owner_code(to_move), reserved: [0; 2] }
    }
}

/// What an update says: one of GRIDSTONE_NEWS_*.
pub type gridstone_news = u8;
/// A message of a later version, which is to be ignored.
pub const GRIDSTONE_NEWS_UNKNOWN: gridstone_news = 0;
/// The answer to hello, with the `version` that both speak, and the `time` that the client may be silent.
pub const GRIDSTONE_NEWS_HELLO: gridstone_news = 1;
/// There is no opponent yet.
pub const GRIDSTONE_NEWS_WAITING: gridstone_news = 2;
/// The client has a seat, with its `secret`, the `time` for a move, `grace` and the most `moves`.
pub const GRIDSTONE_NEWS_SEAT: gridstone_news = 3;
/// A game on `terms` starts, or is told from its start. The client is `player`.
pub const GRIDSTONE_NEWS_GAME: gridstone_news = 4;
/// The client now knows all. `time` is left for this move.
pub const GRIDSTONE_NEWS_READY: gridstone_news = 5;
/// `player` made `move`.
pub const GRIDSTONE_NEWS_MOVED: gridstone_news = 6;
/// Moves were taken back, and `moves` are left.
pub const GRIDSTONE_NEWS_UNDONE: gridstone_news = 7;
/// Go: the chain on the point of `move` was marked as `dead` says.
pub const GRIDSTONE_NEWS_MARKED: gridstone_news = 8;
/// Go: the count is over, and play goes on.
pub const GRIDSTONE_NEWS_RESUMED: gridstone_news = 9;
/// `player` made `offer`.
pub const GRIDSTONE_NEWS_OFFERED: gridstone_news = 10;
/// `player` turned the offer down.
pub const GRIDSTONE_NEWS_DECLINED: gridstone_news = 11;
/// The game has ended by `cause`. The winner is `player`, or GRIDSTONE_NOBODY; a count has a `margin`.
pub const GRIDSTONE_NEWS_OVER: gridstone_news = 12;
/// The link of the opponent, `player`, is down. They have `grace` left to return.
pub const GRIDSTONE_NEWS_AWAY: gridstone_news = 13;
/// The opponent, `player`, has returned.
pub const GRIDSTONE_NEWS_BACK: gridstone_news = 14;
/// `player` has given up the seat.
pub const GRIDSTONE_NEWS_LEFT: gridstone_news = 15;
/// The answer to a ping.
pub const GRIDSTONE_NEWS_PONG: gridstone_news = 16;
/// The client's request changed nothing, for `reason`.
pub const GRIDSTONE_NEWS_REFUSED: gridstone_news = 17;
/// The link is about to be closed, for `reason`.
pub const GRIDSTONE_NEWS_ERROR: gridstone_news = 18;
/// Version 2: a game on `terms` is told from its start, to a client that watches.
pub const GRIDSTONE_NEWS_WATCHING: gridstone_news = 19;
/// Version 2: whoever had the colour `player` took `step` of the opening.
pub const GRIDSTONE_NEWS_STEPPED: gridstone_news = 20;
/// Version 2: the clock shows `left`. The time of the next to act is running.
pub const GRIDSTONE_NEWS_TIME: gridstone_news = 21;
/// Version 2: `player` is called `name`.
pub const GRIDSTONE_NEWS_NAMED: gridstone_news = 22;

/// A message to a client. Start from all zeros. Times are in milliseconds, and 0 stands for no limit.
#[repr(C)]
pub struct gridstone_update {
    /// What has happened, and so which other fields count.
    pub news: gridstone_news,
    /// Whom it is about.
    pub player: gridstone_player,
    /// What was offered.
    pub offer: gridstone_offer,
    /// What ended the game.
    pub cause: gridstone_cause,
    /// Where the match stands after it.
    pub turn: gridstone_turn,
    /// The move, or a stone of the marked chain.
    pub r#move: gridstone_move,
    /// Why a request was refused, or the link is closed.
    pub reason: gridstone_status,
    /// By how much a count was won.
    pub margin: gridstone_half_points,
    /// The version of the protocol.
    pub version: u32,
    /// The time for silence or for a move.
    pub time: u32,
    /// How long a player may be away.
    pub grace: u32,
    /// A number of moves.
    pub moves: u32,
    /// What gets the seat back.
    pub secret: gridstone_secret,
    /// What is played.
    pub terms: gridstone_terms,
    /// 1 if the marked chain is now dead.
    pub dead: u8,
    /// Zero.
    pub padding: [u8; 3],
    /// The step of the opening.
    pub step: gridstone_step,
    /// The times, by player.
    pub left: [gridstone_time_left; 2],
    /// What a player is called.
    pub name: gridstone_player_name,
    /// Zero.
    pub reserved: [u8; 44],
}

impl gridstone_update {
    fn to_update(&self) -> Answer<Update> {
        require_zeros(&self.reserved).and(require_zeros(&self.padding))?;
        let (player, mv) = (to_player(self.player), self.r#move.to_move());
        let news = match self.news {
            GRIDSTONE_NEWS_UNKNOWN => News::Unknown,
            GRIDSTONE_NEWS_HELLO => News::Hello { version: self.version, idle: self.time },
            GRIDSTONE_NEWS_WAITING => News::Waiting,
            GRIDSTONE_NEWS_SEAT => News::Seat {
                secret: self.secret.into(),
                move_time: self.time,
                grace: self.grace,
                max_moves: self.moves,
            },
            GRIDSTONE_NEWS_GAME => News::Game { terms: self.terms.to_terms()?, you: player? },
            GRIDSTONE_NEWS_READY => News::Ready { clock: self.time },
            GRIDSTONE_NEWS_MOVED => News::Moved(player?, mv?),
            GRIDSTONE_NEWS_UNDONE => News::Undone { moves: self.moves },
            GRIDSTONE_NEWS_MARKED => {
                News::Marked { point: mv?.point().ok_or(GRIDSTONE_NO_STONE)?, dead: flag(self.dead)? }
            }
            GRIDSTONE_NEWS_RESUMED => News::Resumed,
            GRIDSTONE_NEWS_OFFERED => News::Offered(player?, choose(Offer::ALL, self.offer)?),
            GRIDSTONE_NEWS_DECLINED => News::Declined(player?),
            GRIDSTONE_NEWS_OVER => News::Over {
                winner: (self.player != GRIDSTONE_NOBODY).then_some(player).transpose()?,
                cause: choose(Cause::ALL, self.cause.wrapping_sub(1))?,
                margin: HalfPoints(self.margin),
            },
            GRIDSTONE_NEWS_AWAY => News::Away { player: player?, grace: self.grace },
            GRIDSTONE_NEWS_BACK => News::Back(player?),
            GRIDSTONE_NEWS_LEFT => News::Left(player?),
            GRIDSTONE_NEWS_PONG => News::Pong,
            GRIDSTONE_NEWS_REFUSED => News::Refused(to_reason(self.reason)?),
            GRIDSTONE_NEWS_ERROR => News::Error(to_reason(self.reason)?),
            GRIDSTONE_NEWS_WATCHING => News::Watching(self.terms.to_terms()?),
            GRIDSTONE_NEWS_STEPPED => News::Stepped(player?, self.step.to_step()?),
            GRIDSTONE_NEWS_TIME => News::Time([self.left[0].to_left()?, self.left[1].to_left()?]),
            GRIDSTONE_NEWS_NAMED => News::Named(player?, self.name.to_name()?),
            _ => Err(GRIDSTONE_OUT_OF_RANGE)?,
        };
        Ok(Update { news, turn: self.turn.to_turn()? })
    }

    fn fill(&mut self, news: News) {
        match news {
            News::Hello { version, idle } => (self.version, self.time) = (version, idle),
            News::Seat { secret, move_time, grace, max_moves } => {
                (self.secret, self.time, self.grace, self.moves) =
                    (secret.into(), move_time, grace, max_moves);
            }
            News::Game { terms, you } => (self.terms, self.player) = (terms.into(), you as u8),
            News::Ready { clock } => self.time = clock,
            News::Moved(player, mv) => (self.player, self.r#move) = (player as u8, mv.into()),
            News::Undone { moves } => self.moves = moves,
            News::Marked { point, dead } => {
                (self.r#move, self.dead) = (Move::Place(point).into(), dead.into())
            }
            News::Offered(player, offer) => (self.player, self.offer) = (player as u8, offer as u8),
            News::Over { winner, cause, margin } => {
                (self.player, self.cause, self.margin) = (owner_code(winner), cause_code(cause), margin.0);
            }
            News::Away { player, grace } => (self.player, self.grace) = (player as u8, grace),
            News::Declined(player) | News::Back(player) | News::Left(player) => self.player = player as u8,
            News::Refused(reason) | News::Error(reason) => self.reason = Failure::from(reason).0,
            News::Watching(terms) => self.terms = terms.into(),
            News::Stepped(player, step) => (self.player, self.step) = (player as u8, step.into()),
            News::Time([black, white]) => self.left = [black.into(), white.into()],
            News::Named(player, name) => {
                (self.player, self.name) = (player as u8, gridstone_player_name::of(Some(&name)))
            }
            _ => {}
        }
    }
}

fn news_code(news: &News) -> gridstone_news {
    match news {
        News::Hello { .. } => GRIDSTONE_NEWS_HELLO,
        News::Waiting => GRIDSTONE_NEWS_WAITING,
        News::Seat { .. } => GRIDSTONE_NEWS_SEAT,
        News::Game { .. } => GRIDSTONE_NEWS_GAME,
        News::Ready { .. } => GRIDSTONE_NEWS_READY,
        News::Moved(..) => GRIDSTONE_NEWS_MOVED,
        News::Undone { .. } => GRIDSTONE_NEWS_UNDONE,
        News::Marked { .. } => GRIDSTONE_NEWS_MARKED,
        News::Resumed => GRIDSTONE_NEWS_RESUMED,
        News::Offered(..) => GRIDSTONE_NEWS_OFFERED,
        News::Declined(_) => GRIDSTONE_NEWS_DECLINED,
        News::Over { .. } => GRIDSTONE_NEWS_OVER,
        News::Away { .. } => GRIDSTONE_NEWS_AWAY,
        News::Back(_) => GRIDSTONE_NEWS_BACK,
        News::Left(_) => GRIDSTONE_NEWS_LEFT,
        News::Pong => GRIDSTONE_NEWS_PONG,
        News::Refused(_) => GRIDSTONE_NEWS_REFUSED,
        News::Error(_) => GRIDSTONE_NEWS_ERROR,
        News::Watching(_) => GRIDSTONE_NEWS_WATCHING,
        News::Stepped(..) => GRIDSTONE_NEWS_STEPPED,
        News::Time(_) => GRIDSTONE_NEWS_TIME,
        News::Named(..) => GRIDSTONE_NEWS_NAMED,
        _ => GRIDSTONE_NEWS_UNKNOWN,
    }
}

impl From<Update> for gridstone_update {
    fn from(Update { news, turn }: Update) -> gridstone_update {
        let mut update = gridstone_update {
            news: news_code(&news),
            player: GRIDSTONE_NOBODY,
            offer: 0,
            cause: GRIDSTONE_CAUSE_NONE,
            turn: turn.into(),
            r#move: Default::default(),
            reason: GRIDSTONE_OK,
            margin: 0,
            version: 0,
            time: 0,
            grace: 0,
            moves: 0,
            secret: Default::default(),
            terms: Terms::default().into(),
            dead: 0,
            padding: [0; 3],
            step: Default::default(),
            left: Default::default(),
            name: gridstone_player_name::of(None),
            reserved: [0; 44],
        };
        update.fill(news);
        update
    }
}

export! {
    /// Reads one line for a client. `board` is that of its match, or NULL if it has none.
    ///
    /// A gridstone_client does this for bytes in pieces of any size.
    fn gridstone_update_parse(
        line: *const c_void [size],
        board: *const gridstone_board,
        update: *mut gridstone_update,
    ) {
        update.set(Update::parse(line.bytes()?, optional_board(board)?)?.into())
    }

    /// Hands the line of an update to `write`, as a lobby does to say that a player has to wait.
    ///
    /// `board` may be NULL if the update is about no match.
    fn gridstone_update_write(
        update: *const gridstone_update,
        board: *const gridstone_board,
        write: gridstone_write_callback,
        context: *mut c_void,
    ) {
        update.read()?.to_update()?.write(optional_board(board)?, &mut Outlet::new(write, context)?.sink());
        Ok(())
    }
}
