//! What a client says.

use gridstone::Move;
use gridstone::net::{Action, Offer, Request, Room, Terms};

use super::terms::{gridstone_secret, gridstone_terms};
use super::{Outlet, optional_board};
use crate::prelude::*;
use crate::save::gridstone_write_callback;
use crate::steps::gridstone_step;
use crate::strings::padded;

/// What takes both players to agree: one of GRIDSTONE_OFFER_*.
pub type gridstone_offer = u8;
/// To take back the latest move of the one who asks, and all that followed.
pub const GRIDSTONE_OFFER_UNDO: gridstone_offer = 0;
/// To end in a draw.
pub const GRIDSTONE_OFFER_DRAW: gridstone_offer = 1;
/// Go: to end with the count, as the stones are marked now.
pub const GRIDSTONE_OFFER_COUNT: gridstone_offer = 2;
/// To play again. Colours are swapped, except in handicap Go.
pub const GRIDSTONE_OFFER_REMATCH: gridstone_offer = 3;

/// One of GRIDSTONE_ACTION_*.
pub type gridstone_action_kind = u8;
/// Makes `move`, which may be a pass.
pub const GRIDSTONE_ACTION_PLAY: gridstone_action_kind = 0;
/// Gives up the game.
pub const GRIDSTONE_ACTION_RESIGN: gridstone_action_kind = 1;
/// Makes `offer`, in place of any that stands. It lapses when the turn's number changes.
pub const GRIDSTONE_ACTION_OFFER: gridstone_action_kind = 2;
/// Agrees to the opponent's `offer`. For the count, the first to accept makes the offer.
pub const GRIDSTONE_ACTION_ACCEPT: gridstone_action_kind = 3;
/// Turns the opponent's offer down.
pub const GRIDSTONE_ACTION_DECLINE: gridstone_action_kind = 4;
/// Go: marks the chain on the point of `move` as `dead` says.
pub const GRIDSTONE_ACTION_MARK: gridstone_action_kind = 5;
/// Go: ends the count, and plays on.
pub const GRIDSTONE_ACTION_RESUME: gridstone_action_kind = 6;
/// Gives up the seat for good, which forfeits a game in progress.
pub const GRIDSTONE_ACTION_LEAVE: gridstone_action_kind = 7;
/// Version 2: takes `step` of the opening. There, to play a stone is the same as a step at its point.
pub const GRIDSTONE_ACTION_STEP: gridstone_action_kind = 8;

/// What a seated player does. Start from all zeros.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gridstone_action {
    /// What it is, and so which other fields count.
    pub kind: gridstone_action_kind,
    /// What is offered or accepted.
    pub offer: gridstone_offer,
    /// 1 to mark dead, 0 to mark alive.
    pub dead: u8,
    /// The move, or a stone of the chain to mark.
    pub r#move: gridstone_move,
    /// The step of the opening.
    pub step: gridstone_step,
    /// Zero.
    pub reserved: [u8; 5],
}

impl gridstone_action {
    pub(crate) fn to_action(self) -> Answer<Action> {
        require_zeros(&self.reserved)?;
        Ok(match self.kind {
            GRIDSTONE_ACTION_PLAY => Action::Play(self.r#move.to_move()?),
            GRIDSTONE_ACTION_RESIGN => Action::Resign,
            GRIDSTONE_ACTION_OFFER => Action::Offer(choose(Offer::ALL, self.offer)?),
            GRIDSTONE_ACTION_ACCEPT => Action::Accept(choose(Offer::ALL, self.offer)?),
            GRIDSTONE_ACTION_DECLINE => Action::Decline,
            GRIDSTONE_ACTION_MARK => {
                let point = self.r#move.to_move()?.point().ok_or(GRIDSTONE_NO_STONE)?;
                Action::Mark { point, dead: flag(self.dead)? }
            }
            GRIDSTONE_ACTION_RESUME => Action::Resume,
            GRIDSTONE_ACTION_LEAVE => Action::Leave,
            GRIDSTONE_ACTION_STEP => Action::Step(self.step.to_step()?),
            _ => Err(GRIDSTONE_OUT_OF_RANGE)?,
        })
    }
}

impl From<Action> for gridstone_action {
    fn from(action: Action) -> gridstone_action {
        let bare = |kind| gridstone_action { kind, ..Default::default() };
        match action {
            Action::Play(mv) => gridstone_action { r#move: mv.into(), ..bare(GRIDSTONE_ACTION_PLAY) },
            Action::Resign => bare(GRIDSTONE_ACTION_RESIGN),
            Action::Offer(offer) => gridstone_action { offer: offer as u8, ..bare(GRIDSTONE_ACTION_OFFER) },
            Action::Accept(offer) => gridstone_action { offer: offer as u8, ..bare(GRIDSTONE_ACTION_ACCEPT) },
            Action::Mark { point, dead } => gridstone_action {
                r#move: Move::Place(point).into(),
                dead: dead.into(),
                ..bare(GRIDSTONE_ACTION_MARK)
            },
            Action::Resume => bare(GRIDSTONE_ACTION_RESUME),
            Action::Leave => bare(GRIDSTONE_ACTION_LEAVE),
            Action::Step(step) => gridstone_action { step: step.into(), ..bare(GRIDSTONE_ACTION_STEP) },
            _ => bare(GRIDSTONE_ACTION_DECLINE),
        }
    }
}

/// One of GRIDSTONE_REQUEST_*.
pub type gridstone_request_kind = u8;
/// The first message of a connection, with `version` and `idle`.
pub const GRIDSTONE_REQUEST_HELLO: gridstone_request_kind = 0;
/// Asks for an opponent, with `has_terms`, `terms` and `room`.
pub const GRIDSTONE_REQUEST_PLAY: gridstone_request_kind = 1;
/// Asks for the seat of `secret` back, and for what came after `turn`.
pub const GRIDSTONE_REQUEST_RETURN: gridstone_request_kind = 2;
/// Does `action` in `turn`.
pub const GRIDSTONE_REQUEST_ACT: gridstone_request_kind = 3;
/// Shows that the client is there.
pub const GRIDSTONE_REQUEST_PING: gridstone_request_kind = 4;
/// Version 2: asks to watch the match in `room`.
pub const GRIDSTONE_REQUEST_WATCH: gridstone_request_kind = 5;

/// A message from a client. Start from all zeros.
#[repr(C)]
pub struct gridstone_request {
    /// What it is, and so which other fields count.
    pub kind: gridstone_request_kind,
    /// 1 if it names `terms`, 0 if it takes whatever is on offer.
    pub has_terms: u8,
    /// Where to meet, as a string of up to 32 letters, digits, - and _. Empty to take whoever comes.
    pub room: [c_char; 34],
    /// The latest version of the protocol that the client speaks.
    pub version: u32,
    /// The milliseconds of silence after which it wants to be counted as away, or 0.
    pub idle: u32,
    /// The number of the turn. In a return, 0 asks for the whole game.
    pub turn: u32,
    /// What the player does.
    pub action: gridstone_action,
    /// The seat's secret.
    pub secret: gridstone_secret,
    /// What to play.
    pub terms: gridstone_terms,
    /// Zero.
    pub reserved: [u32; 24],
}

impl gridstone_request {
    pub(crate) fn to_request(&self) -> Answer<Request> {
        require_zeros(&self.reserved)?;
        let room = || to_room(self.room.map(|byte| byte as u8).split(|&byte| byte == 0).next());
        Ok(match self.kind {
            GRIDSTONE_REQUEST_HELLO => Request::Hello { version: self.version, idle: self.idle },
            GRIDSTONE_REQUEST_PLAY => Request::Play {
                terms: flag(self.has_terms)?.then(|| self.terms.to_terms()).transpose()?,
                room: room()?,
            },
            GRIDSTONE_REQUEST_WATCH => Request::Watch { room: room()? },
            GRIDSTONE_REQUEST_RETURN => Request::Return { secret: self.secret.into(), turn: self.turn },
            GRIDSTONE_REQUEST_ACT => Request::Act { action: self.action.to_action()?, turn: self.turn },
            GRIDSTONE_REQUEST_PING => Request::Ping,
            _ => Err(GRIDSTONE_OUT_OF_RANGE)?,
        })
    }
}

impl From<Request> for gridstone_request {
    fn from(request: Request) -> gridstone_request {
        let mut c = gridstone_request {
            kind: GRIDSTONE_REQUEST_PING,
            has_terms: 0,
            room: [0; 34],
            version: 0,
            idle: 0,
            turn: 0,
            action: Default::default(),
            secret: Default::default(),
            terms: Terms::default().into(),
            reserved: [0; 24],
        };
        match request {
            Request::Hello { version, idle } => {
                (c.kind, c.version, c.idle) = (GRIDSTONE_REQUEST_HELLO, version, idle)
            }
            Request::Play { terms, room } => {
                (c.kind, c.has_terms) = (GRIDSTONE_REQUEST_PLAY, terms.is_some().into());
                c.terms = terms.unwrap_or_default().into();
                c.room = padded(room.as_ref().map_or("", Room::as_str));
            }
            Request::Return { secret, turn } => {
                (c.kind, c.secret, c.turn) = (GRIDSTONE_REQUEST_RETURN, secret.into(), turn)
            }
            Request::Act { action, turn } => {
                (c.kind, c.action, c.turn) = (GRIDSTONE_REQUEST_ACT, action.into(), turn)
            }
            Request::Watch { room } => {
                (c.kind, c.room) = (GRIDSTONE_REQUEST_WATCH, padded(room.as_ref().map_or("", Room::as_str)))
            }
            _ => {}
        }
        c
    }
}

/// An empty name is no room.
pub(crate) fn to_room(name: Option<&[u8]>) -> Answer<Option<Room>> {
    let name = name.filter(|name| !name.is_empty());
    Ok(name.map(|name| Room::parse(name).ok_or(GRIDSTONE_BAD_ROOM)).transpose()?)
}

export! {
    /// Reads one line from a client. `board` is that of its match, or NULL if it has none.
    ///
    /// A gridstone_connection does this for bytes in pieces of any size.
    fn gridstone_request_parse(
        line: *const c_void [size],
        board: *const gridstone_board,
        request: *mut gridstone_request,
    ) {
        request.set(Request::parse(line.bytes()?, optional_board(board)?)?.into())
    }

    /// Hands the line of a request to `write`. `board` may be NULL unless it has a move or a mark.
    fn gridstone_request_write(
        request: *const gridstone_request,
        board: *const gridstone_board,
        write: gridstone_write_callback,
        context: *mut c_void,
    ) {
        request.read()?.to_request()?.write(optional_board(board)?, &mut Outlet::new(write, context)?.sink());
        Ok(())
    }
}
