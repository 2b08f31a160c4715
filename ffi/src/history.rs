//! Ending a game, looking at its history, and moving through it.

use core::mem::MaybeUninit;

use gridstone::{Change, Ending, Event, HalfPoints};

use crate::buffer::fill;
use crate::pointer::offer;
use crate::prelude::*;

/// An end to a game that its board does not show. Start from all zeros.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gridstone_ending {
    /// GRIDSTONE_CAUSE_SCORE or a later cause.
    pub cause: gridstone_cause,
    /// Who resigns, runs out of time, forfeits or loses by decision. Other causes ignore it.
    pub loser: gridstone_player,
    /// Zero.
    pub reserved: [u8; 2],
    /// Black's lead, for GRIDSTONE_CAUSE_SCORE.
    pub lead: gridstone_half_points,
}

impl gridstone_ending {
    fn to_ending(self) -> Answer<Ending> {
        require_zeros(&self.reserved)?;
        let loser = to_player(self.loser);
        Ok(match self.cause {
            GRIDSTONE_CAUSE_SCORE => Ending::Score(HalfPoints(self.lead)),
            GRIDSTONE_CAUSE_RESIGNATION => Ending::Resignation { loser: loser? },
            GRIDSTONE_CAUSE_TIME => Ending::Time { loser: loser? },
            GRIDSTONE_CAUSE_FORFEIT => Ending::Forfeit { loser: loser? },
            GRIDSTONE_CAUSE_AGREEMENT => Ending::Draw,
            GRIDSTONE_CAUSE_DECISION => Ending::Decision { loser: loser? },
            GRIDSTONE_CAUSE_NO_RESULT => Ending::NoResult,
            _ => Err(GRIDSTONE_OUT_OF_RANGE)?,
        })
    }
}

impl From<Ending> for gridstone_ending {
    fn from(ending: Ending) -> gridstone_ending {
        let outcome = ending.outcome();
        gridstone_ending {
            cause: cause_code(outcome.cause),
            loser: owner_code(outcome.winner.map(|winner| !winner)),
            reserved: [0; 2],
            lead: if let Ending::Score(lead) = ending { lead.0 } else { 0 },
        }
    }
}

/// One of GRIDSTONE_EVENT_*.
pub type gridstone_event_kind = u8;
/// A player moved.
pub const GRIDSTONE_EVENT_MOVE: gridstone_event_kind = 0;
/// The board was set up anew in mid-game.
pub const GRIDSTONE_EVENT_SETUP: gridstone_event_kind = 1;
/// Go: play went on after two passes.
pub const GRIDSTONE_EVENT_RESUME: gridstone_event_kind = 2;
/// The game was ended.
pub const GRIDSTONE_EVENT_END: gridstone_event_kind = 3;

/// Something that happened in a game, and that undo takes back in one step.
#[repr(C)]
#[derive(Default)]
pub struct gridstone_event {
    /// What happened.
    pub kind: gridstone_event_kind,
    /// Who moved; GRIDSTONE_NOBODY for other events.
    pub player: gridstone_player,
    /// Zero.
    pub reserved: [u8; 2],
    /// For GRIDSTONE_EVENT_MOVE.
    pub r#move: gridstone_move,
    /// For GRIDSTONE_EVENT_END.
    pub ending: gridstone_ending,
}

impl From<Event> for gridstone_event {
    fn from(event: Event) -> gridstone_event {
        let bare = |kind| gridstone_event { kind, player: GRIDSTONE_NOBODY, ..Default::default() };
        match event {
            Event::Move(player, mv) => {
                gridstone_event { player: player as u8, r#move: mv.into(), ..bare(GRIDSTONE_EVENT_MOVE) }
            }
            Event::End(ending) => gridstone_event { ending: ending.into(), ..bare(GRIDSTONE_EVENT_END) },
            Event::Resume => bare(GRIDSTONE_EVENT_RESUME),
            _ => bare(GRIDSTONE_EVENT_SETUP),
        }
    }
}

/// What an undo or a redo changed.
#[repr(C)]
pub struct gridstone_change {
    /// The event that was undone or redone.
    pub event: gridstone_event,
    /// How the game stands now.
    pub standing: gridstone_standing,
    /// The points that gained a stone, or the boxes that gained an owner. The position says whose.
    pub added: gridstone_point_set,
    /// The points that lost a stone, or the boxes that lost an owner.
    pub removed: gridstone_point_set,
    /// Zero.
    pub reserved: [u32; 3],
}

#[inline(never)]
fn deliver_change(change: &Option<Change>, output: Option<&mut MaybeUninit<gridstone_change>>) -> Answer {
    let change = change.as_ref().ok_or(GRIDSTONE_NO_MORE)?;
    offer(output, || gridstone_change {
        event: change.event.into(),
        standing: gridstone_standing::new(change.standing, change.to_move),
        added: (&change.added).into(),
        removed: (&change.removed).into(),
        reserved: [0; 3],
    });
    Ok(())
}

/// Where a game is in its history.
#[repr(C)]
pub struct gridstone_progress {
    /// The moves that have been played, with the passes and without those undone.
    pub moves: u32,
    /// The moves once everything has been redone.
    pub total_moves: u32,
    /// The entries that the history can hold.
    pub capacity: u32,
    /// How the game was ended. Its cause is GRIDSTONE_CAUSE_NONE if it was not, or only by the board.
    pub ending: gridstone_ending,
    /// The latest move, if `moves` is not 0.
    pub last_move: gridstone_move,
    /// Who made it; GRIDSTONE_NOBODY if `moves` is 0.
    pub last_player: gridstone_player,
    /// Zero.
    pub reserved: [u8; 15],
}

export! {
    /// Ends the game, unless it is over: by resignation, time, agreement and so on.
    ///
    /// This takes no entry, so it works with a full history, and undo takes it back.
    fn [gridstone_game_end, gridstone_go_game_end, gridstone_gomoku_game_end, gridstone_boxes_game_end]
    (game: *mut GAME, ending: *const gridstone_ending) {
        Ok(game.game()?.end(ending.read()?.to_ending()?)?)
    }

    /// Takes back the latest event; `change` may be NULL. GRIDSTONE_NO_MORE at the start.
    fn [gridstone_game_undo, gridstone_go_game_undo, gridstone_gomoku_game_undo, gridstone_boxes_game_undo]
    (game: *mut GAME, change: *mut gridstone_change) {
        let (game, change) = (game.game()?, change.optional()?);
        deliver_change(&game.undo(), change)
    }

    /// Brings back the event undone last; `change` may be NULL. GRIDSTONE_NO_MORE if there is none.
    fn [gridstone_game_redo, gridstone_go_game_redo, gridstone_gomoku_game_redo, gridstone_boxes_game_redo]
    (game: *mut GAME, change: *mut gridstone_change) {
        let (game, change) = (game.game()?, change.optional()?);
        deliver_change(&game.redo(), change)
    }

    /// Undoes the latest move of `player` and all that followed.
    ///
    /// `undone`, which may be NULL, gets the number of moves. GRIDSTONE_NO_MORE if the player has not moved.
    fn [gridstone_game_undo_turn, gridstone_go_game_undo_turn,
        gridstone_gomoku_game_undo_turn, gridstone_boxes_game_undo_turn]
    (game: *mut GAME, player: gridstone_player, undone: *mut u32) {
        let (game, undone) = (game.game()?, undone.optional()?);
        let moves = game.undo_turn(to_player(player)?);
        require(moves != 0, GRIDSTONE_NO_MORE)?;
        offer(undone, || moves);
        Ok(())
    }

    /// Undoes or redoes until `moves` moves are played. A number past the last goes to the end.
    fn [gridstone_game_seek, gridstone_go_game_seek, gridstone_gomoku_game_seek, gridstone_boxes_game_seek]
    (game: *mut GAME, moves: u32) {
        game.game()?.seek(moves);
        Ok(())
    }

    /// How many take-backs in a row have led here, for a program that limits them.
    ///
    /// They are the moves that are undone, or 1 if only something else is. The moves of `computer`,
    /// which may be GRIDSTONE_NOBODY, are not counted: a reply goes with the move that it answers.
    fn [gridstone_game_take_backs, gridstone_go_game_take_backs,
        gridstone_gomoku_game_take_backs, gridstone_boxes_game_take_backs]
    (game: *const GAME, computer: gridstone_player, count: *mut u32) {
        let computer = (computer != GRIDSTONE_NOBODY).then(|| to_player(computer)).transpose()?;
        count.set(game.game()?.take_backs(computer))
    }

    /// How many moves are played and can be redone, the latest of them, and the ending.
    fn [gridstone_game_progress, gridstone_go_game_progress,
        gridstone_gomoku_game_progress, gridstone_boxes_game_progress]
    (game: *const GAME, progress: *mut gridstone_progress) {
        let game = game.game()?;
        let last = game.last_move();
        progress.set(gridstone_progress {
            moves: game.moves(),
            total_moves: game.total_moves(),
            capacity: game.capacity() as u32,
            ending: game.ending().map(Into::into).unwrap_or_default(),
            last_move: last.map(|(_, mv)| mv.into()).unwrap_or_default(),
            last_player: owner_code(last.map(|(player, _)| player)),
            reserved: [0; 15],
        })
    }

    /// Lists what has happened, oldest first.
    fn [gridstone_game_events, gridstone_go_game_events,
        gridstone_gomoku_game_events, gridstone_boxes_game_events]
    (game: *const GAME, events: *mut gridstone_event [capacity], needed: *mut usize) {
        let game = game.game()?;
        fill(events, needed, || game.events().map(Into::into))
    }

    /// Lists what has been undone, in the order in which redo would bring it back.
    fn [gridstone_game_undone_events, gridstone_go_game_undone_events,
        gridstone_gomoku_game_undone_events, gridstone_boxes_game_undone_events]
    (game: *const GAME, events: *mut gridstone_event [capacity], needed: *mut usize) {
        let game = game.game()?;
        fill(events, needed, || game.undone_events().map(Into::into))
    }
}
