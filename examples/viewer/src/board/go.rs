//! The board of Go: stones, the ko point, and territory during the count.

use gridstone::{AnyPosition, Game, Move, Player};

use super::{Grid, stones};
use crate::canvas::{Area, Canvas};
use crate::theme::{INK, STONES, WOOD};
use crate::words;

pub fn draw(canvas: &mut Canvas, grid: &Grid, game: &Game<AnyPosition>, ghost: Option<Move>) {
    stones::draw(canvas, grid, game, ghost);
    if let Some(count) = words::shown_count(game) {
        for player in Player::BOTH {
            for point in count.territory(player) {
                let mark = Area::square(grid.spot(point), grid.cell * 0.28);
                canvas.card(mark, grid.cell * 0.05, STONES[player.index()]);
            }
        }
    } else if let AnyPosition::Go(go) = game.position()
        && let Some(point) = go.ko()
    {
        let mark = Area::square(grid.spot(point), grid.cell * 0.44);
        canvas.card(mark, 0.0, INK);
        canvas.card(mark.inset(grid.hair * 2.0), 0.0, WOOD);
    }
}
