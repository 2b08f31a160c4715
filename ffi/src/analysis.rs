//! What the opponent can tell about a position, beside its move.

use core::mem::MaybeUninit;

use gridstone::bot::{Brief, Candidate, Threat};
use gridstone::{Move, Position};

use crate::buffer::fill;
use crate::opponent::*;
use crate::prelude::*;

/// The most candidates that a gridstone_brief can ask for.
pub const GRIDSTONE_MAX_CANDIDATES: u8 = 8;
/// The most moves of a candidate's line.
pub const GRIDSTONE_MAX_CANDIDATE_LINE: usize = 40;

const _: () = assert!(
    GRIDSTONE_MAX_CANDIDATES == Brief::MAX_CANDIDATES && GRIDSTONE_MAX_CANDIDATE_LINE == Candidate::MAX_LINE
);

/// A move that an opponent has considered, and what it expects from it.
#[repr(C)]
pub struct gridstone_candidate {
    /// The move, and then the play that is expected after it.
    pub line: [gridstone_move; GRIDSTONE_MAX_CANDIDATE_LINE],
    /// The moves of `line`, which has one at least.
    pub length: u32,
    /// The simulated games that began with it. Gomoku simulates none.
    pub visits: u32,
    /// The first player's expected lead after it, as in gridstone_thoughts.
    pub lead: gridstone_half_points,
    /// The chance that Black, or the first player, wins after it, in thousandths.
    pub chance: u16,
    /// In Go, how likely the move looked before any search, in ten-thousandths. Otherwise zero.
    pub prior: u16,
    /// Zero.
    pub reserved: [u32; 4],
}

#[inline(never)] // Its copy should not lie on the stack while the line is worked out.
fn store(found: &Candidate, candidate: &mut MaybeUninit<gridstone_candidate>) {
    candidate.write(gridstone_candidate {
        line: core::array::from_fn(|index| found.line().get(index).copied().unwrap_or(Move::Pass).into()),
        length: found.line().len() as u32,
        visits: found.visits,
        lead: found.assessment.lead.0,
        chance: found.assessment.chance,
        prior: found.prior,
        reserved: [0; 4],
    });
}

/// A win in Gomoku that no defence can stop.
#[repr(C)]
pub struct gridstone_forced_win {
    /// Who wins. If that is the player to move, the best move begins the win.
    pub player: gridstone_player,
    /// The most moves that it takes, of both players, with the one that makes five.
    pub moves: u8,
    /// Whether it takes fours alone. Otherwise it takes open threes too.
    pub by_fours: bool,
    /// Zero.
    pub reserved: [u8; 13],
}

/// What a stone would make in Gomoku: one of GRIDSTONE_THREAT_*, from the weakest to the strongest.
pub type gridstone_threat = u8;
/// Nothing that needs an answer.
pub const GRIDSTONE_THREAT_NONE: gridstone_threat = 0;
/// A three that can become an open four.
pub const GRIDSTONE_THREAT_THREE: gridstone_threat = 1;
/// Two of them.
pub const GRIDSTONE_THREAT_DOUBLE_THREE: gridstone_threat = 2;
/// A four, which has to be blocked at once.
pub const GRIDSTONE_THREAT_FOUR: gridstone_threat = 3;
/// A four and an open three.
pub const GRIDSTONE_THREAT_FOUR_THREE: gridstone_threat = 4;
/// An open four, or two fours.
pub const GRIDSTONE_THREAT_DOUBLE_FOUR: gridstone_threat = 5;
/// The win.
pub const GRIDSTONE_THREAT_FIVE: gridstone_threat = 6;

const _: () = assert!(
    Threat::Three as u8 + 1 == GRIDSTONE_THREAT_THREE && Threat::Five as u8 + 1 == GRIDSTONE_THREAT_FIVE
);

/// Boxes with two or three sides drawn, joined by the sides that are not. Whoever takes one can take them all.
#[repr(C)]
pub struct gridstone_chain {
    /// Its boxes.
    pub boxes: gridstone_point_set,
    /// Whether it closes on itself.
    pub is_loop: bool,
    /// Whether one of its boxes has three sides, and so is on offer.
    pub is_open: bool,
    /// Zero.
    pub reserved: [u8; 14],
}

export! {
    /// The move with this `rank` among the best so far. Rank 0 is the best move.
    ///
    /// GRIDSTONE_NO_MORE if it has not judged so many. Gomoku has as many as the brief asked for at most.
    fn [gridstone_opponent_candidate, gridstone_go_opponent_candidate,
        gridstone_gomoku_opponent_candidate, gridstone_boxes_opponent_candidate]
    (opponent: *const OPPONENT, rank: u32, candidate: *mut gridstone_candidate) {
        let (opponent, candidate) = (opponent.get()?.read(), candidate.required()?);
        store(opponent.candidate(rank as usize).as_ref().ok_or(GRIDSTONE_NO_MORE)?, candidate);
        Ok(())
    }

    /// Go: who is expected to own `point` at the end, from 1000 for Black to -1000 for White.
    ///
    /// GRIDSTONE_NO_MORE if the point is off the board, or no game has been simulated yet.
    fn [gridstone_opponent_ownership, gridstone_go_opponent_ownership]
    (opponent: *const OPPONENT, point: gridstone_point, thousandths: *mut i32) {
        let (opponent, thousandths) = (opponent.get()?.read(), thousandths.required()?);
        thousandths.write(opponent.ownership(point.into()).ok_or(GRIDSTONE_NO_MORE)?.into());
        Ok(())
    }

    /// Gomoku: a win by fours and open threes that it has proved, for either player.
    ///
    /// GRIDSTONE_NO_MORE if it has proved none. It looks for one from level 2 on.
    fn [gridstone_opponent_forced_win, _, gridstone_gomoku_opponent_forced_win]
    (opponent: *const OPPONENT, win: *mut gridstone_forced_win) {
        let (opponent, win) = (opponent.get()?.read(), win.required()?);
        let found = opponent.forced_win().ok_or(GRIDSTONE_NO_MORE)?;
        win.write(gridstone_forced_win {
            player: found.player.index() as gridstone_player,
            moves: found.moves,
            by_fours: found.by_fours,
            reserved: [0; 13],
        });
        Ok(())
    }

    /// Boxes: the first player's lead at the end if both play perfectly.
    ///
    /// GRIDSTONE_NO_MORE until it has worked that out.
    fn [gridstone_opponent_exact_lead, _, _, gridstone_boxes_opponent_exact_lead]
    (opponent: *const OPPONENT, lead: *mut gridstone_half_points) {
        let (opponent, lead) = (opponent.get()?.read(), lead.required()?);
        lead.write(opponent.exact_lead().ok_or(GRIDSTONE_NO_MORE)?.0);
        Ok(())
    }

    /// What a stone of `player` would make on `point`, whoever is to move. A point that is taken or forbidden has
    /// GRIDSTONE_THREAT_NONE.
    fn gridstone_gomoku_threat(
        gomoku: *const gridstone_gomoku,
        player: gridstone_player,
        point: gridstone_point,
        threat: *mut gridstone_threat,
    ) {
        let gomoku = gomoku.get()?;
        require(gomoku.board().size().contains(point.into()), GRIDSTONE_OFF_BOARD)?;
        threat.set(Threat::at(gomoku, to_player(player)?, point.into()).map_or(GRIDSTONE_THREAT_NONE, |it| it as u8 + 1))
    }

    /// Every chain, in the reading order of their first boxes.
    fn gridstone_boxes_chains(boxes: *const gridstone_boxes, chains: *mut gridstone_chain [capacity], needed: *mut usize) {
        let boxes = boxes.get()?;
        fill(chains, needed, || {
            boxes.chains().map(|chain| gridstone_chain {
                boxes: chain.boxes.into(),
                is_loop: chain.is_loop,
                is_open: chain.is_open,
                reserved: [0; 14],
            })
        })
    }
}
