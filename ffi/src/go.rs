//! What only a position of Go can do.

use gridstone::{Go, HalfPoints, Point, Size, go};

use crate::pointer::In;
use crate::prelude::*;
use crate::rules::gridstone_go_rules;

/// The position, if `point` is on its board.
fn containing<'a>(go: In<gridstone_go>, point: gridstone_point) -> Answer<(&'a Go, Point)> {
    let go = go.get()?;
    require(go.size().contains(point.into()), GRIDSTONE_OFF_BOARD)?;
    Ok((go, point.into()))
}

export! {
    /// Starts an empty board of Go, from 1x1 to 19x19. NULL `rules` are Japanese.
    fn gridstone_go_init(go: *mut gridstone_go, width: u8, height: u8, rules: *const gridstone_go_rules) {
        let rules = rules.optional()?.map_or(Ok(go::Rules::JAPANESE), |rules| rules.to_rules())?;
        go.init(Go::new(Size::new(width, height), rules)?)
    }

    /// The rules.
    fn gridstone_go_get_rules(go: *const gridstone_go, rules: *mut gridstone_go_rules) {
        rules.set(go.get()?.rules().into())
    }

    /// Changes the komi.
    fn gridstone_go_set_komi(go: *mut gridstone_go, komi: gridstone_half_points) {
        Ok(go.get()?.set_komi(HalfPoints(komi))?)
    }

    /// Changes the komi, as if the game had had it from the start. A result stays as it is.
    fn gridstone_go_game_set_komi(game: *mut gridstone_go_game, komi: gridstone_half_points) {
        Ok(game.game()?.set_komi(HalfPoints(komi))?)
    }

    /// Takes Black's moves in a row at the start for handicap stones, so that White is compensated.
    ///
    /// White may pass between them, and they stay moves. Programs that speak GTP give a handicap so.
    /// Call it again after further moves or an undo. It does nothing if the game started with stones.
    fn gridstone_go_game_infer_handicap(game: *mut gridstone_go_game) {
        game.game()?.infer_handicap();
        Ok(())
    }

    /// Places black stones on the usual points of an empty board, and gives White the move.
    ///
    /// Boards from 7x7 take 2 to 4; those with odd sides from 9x9 take up to 9. With 0 or 1 there is
    /// no stone to place, and Black moves first. The komi stays.
    fn gridstone_go_place_handicap(go: *mut gridstone_go, count: u8) {
        Ok(go.get()?.place_handicap(count)?)
    }

    /// Places 2 to 255 black stones anywhere on an empty board, and gives White the move.
    fn gridstone_go_place_free_handicap(go: *mut gridstone_go, stones: *const gridstone_point_set) {
        Ok(go.get()?.place_free_handicap(&stones.read()?.to_set()?)?)
    }

    /// Places `count` black stones, 2 or more, on an empty board of any size, and gives White the move.
    ///
    /// They go on the usual points as far as those go, and then each where it has the most room.
    fn gridstone_go_spread_handicap(go: *mut gridstone_go, count: u8) {
        Ok(go.get()?.spread_handicap(count)?)
    }

    /// The point where the player to move may not retake a ko. GRIDSTONE_NO_MORE if there is none.
    fn gridstone_go_ko(go: *const gridstone_go, point: *mut gridstone_point) {
        let (go, point) = (go.get()?, point.required()?);
        point.write(go.ko().ok_or(GRIDSTONE_NO_MORE)?.into());
        Ok(())
    }

    /// How many passes in a row were just made: 0, 1 or 2.
    fn gridstone_go_passes(go: *const gridstone_go, passes: *mut u32) {
        passes.set(go.get()?.passes().into())
    }

    /// The stones that `player` has captured, and those that the opponent lost by suicide.
    fn gridstone_go_prisoners(go: *const gridstone_go, player: gridstone_player, prisoners: *mut u32) {
        prisoners.set(go.get()?.prisoners(to_player(player)?))
    }

    /// The points with no stone.
    fn gridstone_go_empty_points(go: *const gridstone_go, points: *mut gridstone_point_set) {
        points.set(go.get()?.empty_points().into())
    }

    /// The stone on `point` and those connected to it. Empty if there is no stone.
    fn gridstone_go_chain(go: *const gridstone_go, point: gridstone_point, chain: *mut gridstone_point_set) {
        let (go, point) = containing(go, point)?;
        chain.set(go.chain(point).into())
    }

    /// The liberties of the chain on `point`.
    fn gridstone_go_liberties(
        go: *const gridstone_go,
        point: gridstone_point,
        liberties: *mut gridstone_point_set,
    ) {
        let (go, point) = containing(go, point)?;
        liberties.set(go.liberties(point).into())
    }

    /// Black's stones and the points that reach only Black, less the same for White, in whole points.
    /// There is no komi in it and nothing is removed; gridstone_go_count() has both.
    fn gridstone_go_area(go: *const gridstone_go, lead: *mut i32) {
        lead.set(go.get()?.area())
    }

    /// The stones of `player`, and the empty points that reach only them.
    fn gridstone_go_area_of(
        go: *const gridstone_go,
        player: gridstone_player,
        points: *mut gridstone_point_set,
    ) {
        points.set(go.get()?.area_of(to_player(player)?).into())
    }

    /// Lets play go on after two passes. GRIDSTONE_NOT_COUNTING if it has not stopped.
    fn gridstone_go_resume(go: *mut gridstone_go) {
        Ok(go.get()?.resume()?)
    }
}
