//! The end of a game of Go: dead stones and the count.

use core::mem::MaybeUninit;

use gridstone::go::Count;
use gridstone::{Player, PointSet};

use crate::prelude::*;

/// One player's score in Go. A part that the rules do not count is zero, so the parts add up.
#[repr(C)]
pub struct gridstone_tally {
    /// Living stones, when area is counted.
    pub stones: u32,
    /// Surrounded points, with those under dead stones.
    pub territory: u32,
    /// Captured and dead stones of the opponent, when territory is counted.
    pub prisoners: u32,
    /// The opponent's passes, under GRIDSTONE_SCORING_PASS_STONES.
    pub pass_stones: u32,
    /// White's points for Black's handicap stones, when area is counted.
    pub compensation: u32,
    /// White's komi.
    pub komi: gridstone_half_points,
    /// The sum of the parts.
    pub total: gridstone_half_points,
    /// Zero.
    pub reserved: [u32; 3],
}

/// The score of a game of Go. Its arrays are indexed by gridstone_player.
#[repr(C)]
pub struct gridstone_count {
    /// Black's lead, which is negative if White is ahead.
    pub lead: gridstone_half_points,
    /// The parts of each score.
    pub tallies: [gridstone_tally; 2],
    /// The points that count as each player's territory.
    pub territory: [gridstone_point_set; 2],
    /// Zero.
    pub reserved: [u32; 3],
}

/// The points that one player surrounds, and that are still no territory. Only
/// GRIDSTONE_SCORING_TERRITORY has any.
#[repr(C)]
pub struct gridstone_uncounted {
    /// Those that their owner would have to fill, such as false eyes.
    pub must_fill: gridstone_point_set,
    /// Those of groups without two eyes, which are therefore in seki.
    pub in_seki: gridstone_point_set,
    /// Zero.
    pub reserved: [u32; 4],
}

impl gridstone_tally {
    #[inline(never)]
    fn of(count: &Count, player: Player) -> gridstone_tally {
        let tally = count.tally(player);
        gridstone_tally {
            stones: tally.stones,
            territory: tally.territory,
            prisoners: tally.prisoners,
            pass_stones: tally.pass_stones,
            compensation: tally.compensation,
            komi: tally.komi.0,
            total: tally.total().0,
            reserved: [0; 3],
        }
    }
}

#[inline(never)] // Its copy must not lie on the stack during the count.
fn store_count(count: &Count, output: &mut MaybeUninit<gridstone_count>) {
    output.write(gridstone_count {
        lead: count.lead().0,
        tallies: [gridstone_tally::of(count, Player::Black), gridstone_tally::of(count, Player::White)],
        territory: [count.territory(Player::Black).into(), count.territory(Player::White).into()],
        reserved: [0; 3],
    });
}

#[inline(never)] // As for `store_count`.
fn store_uncounted(count: &Count, output: &mut MaybeUninit<gridstone_uncounted>) {
    let (must_fill, in_seki) = (count.must_fill().into(), count.in_seki().into());
    output.write(gridstone_uncounted { must_fill, in_seki, reserved: [0; 4] });
}

export! {
    /// Counts the board under its rules, without the stones in `dead`, which may be NULL.
    /// Rules that remove nothing ignore `dead`.
    fn gridstone_go_count(
        go: *const gridstone_go,
        dead: *const gridstone_point_set,
        count: *mut gridstone_count,
    ) {
        let (go, count) = (go.get()?, count.required()?);
        let dead = dead.optional()?.map_or(Ok(&PointSet::EMPTY), gridstone_point_set::as_set)?;
        store_count(&go.count(dead), count);
        Ok(())
    }

    /// Says which surrounded points gridstone_go_count() leaves out, and why. `dead` may be NULL.
    fn gridstone_go_uncounted(
        go: *const gridstone_go,
        dead: *const gridstone_point_set,
        uncounted: *mut gridstone_uncounted,
    ) {
        let dead = dead.optional()?.map_or(Ok(&PointSet::EMPTY), gridstone_point_set::as_set)?;
        let (go, uncounted) = (go.get()?, uncounted.required()?);
        store_uncounted(&go.count(dead), uncounted);
        Ok(())
    }

    /// Go, after two passes: marks the chain on `point` dead or alive.
    fn [gridstone_game_mark, gridstone_go_game_mark](game: *mut GAME, point: gridstone_point, dead: bool) {
        Ok(game.game()?.mark(point.into(), dead)?)
    }

    /// Go, after two passes: marks the chains of `stones` dead, and all others alive.
    fn [gridstone_game_set_dead, gridstone_go_game_set_dead]
    (game: *mut GAME, stones: *const gridstone_point_set) {
        Ok(game.game()?.set_dead(&stones.read()?.to_set()?)?)
    }

    /// The stones that are marked dead.
    fn [gridstone_game_dead, gridstone_go_game_dead](game: *const GAME, stones: *mut gridstone_point_set) {
        stones.set(game.game()?.dead().into())
    }

    /// Go: the score of the board as it stands, without the marked stones.
    ///
    /// GRIDSTONE_OTHER_GAME if this is not Go.
    fn [gridstone_game_count, gridstone_go_game_count](game: *const GAME, count: *mut gridstone_count) {
        let (game, count) = (game.game()?, count.required()?);
        store_count(game.count().as_ref().ok_or(GRIDSTONE_OTHER_GAME)?, count);
        Ok(())
    }

    /// Go, after two passes: ends the game with its count.
    fn [gridstone_game_accept_count, gridstone_go_game_accept_count](game: *mut GAME) {
        game.game()?.accept_count()?;
        Ok(())
    }

    /// Go, after two passes: clears the marks and lets play go on.
    fn [gridstone_game_resume, gridstone_go_game_resume](game: *mut GAME) {
        Ok(game.game()?.resume()?)
    }
}
