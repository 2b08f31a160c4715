//! The players with their scores, and the list of moves.

use gridstone::{GameKind, Player, Standing};

use super::layout::Layout;
use super::network;
use crate::app::App;
use crate::canvas::{Area, Canvas, Spot, Style};
use crate::theme::{ACCENT, BUTTON, CARD, DISABLED, HOVER, MUTED, TEXT};
use crate::{board, words};

const MOVE_HEIGHT: f32 = 23.0;
const MOVE_COLUMNS: usize = 2;

pub fn draw(canvas: &mut Canvas, layout: &Layout, app: &App) {
    let captions = if app.remote.is_some() { ["You play", "Time"] } else { ["Computer", "Level"] };
    if let (Some(remote), [_, (_, row)]) = (&app.remote, layout.computer) {
        canvas.text((row.x + 2.0, row.centre().1), &network::clock(remote), Style::new(15.0, TEXT).left());
    }
    for ((area, _), caption) in layout.computer.into_iter().zip(captions) {
        canvas.text((area.x + 2.0, area.centre().1), caption, Style::new(15.0, MUTED).left());
    }
    for player in Player::BOTH {
        draw_player(canvas, layout, app, player);
    }
    draw_moves(canvas, layout.moves, app);
}

fn draw_player(canvas: &mut Canvas, layout: &Layout, app: &App, player: Player) {
    let area = layout.players[player.index()];
    let (game, (_, middle)) = (&app.game, area.centre());
    if game.standing() == Standing::Playing && game.to_move() == player
        || game.standing().winner() == Some(player)
    {
        canvas.card(area, 10.0, ACCENT);
        // Whole pixels, or the rim would be thicker on some sides.
        canvas.card(area.inset((2.0 * layout.scale).round() / layout.scale), 8.0, BUTTON);
    } else {
        canvas.card(area, 10.0, CARD);
    }
    emblem(canvas, app, player, (area.x + 27.0, middle), 14.0);
    let (total, parts) = words::score(game, player);
    let (x, right) = (area.x + 52.0, area.right() - 14.0);
    canvas.text((right, middle - 9.0), &total, Style::new(21.0, TEXT).bold().right());
    let role = match app.you() {
        Some(you) if you == player => " (you)",
        Some(_) if app.remote.is_none() => " (computer)",
        _ => "",
    };
    canvas.text(
        (x, middle - 9.0),
        &(words::player(game, player) + role),
        Style::new(16.0, TEXT).bold().left(),
    );
    canvas.text((x, middle + 11.0), &parts, Style::new(13.5, MUTED).left().fitted(&parts, right - x));
}

/// The moves around the present one. Those that can be redone are dim.
fn draw_moves(canvas: &mut Canvas, area: Area, app: &App) {
    let game = &app.game;
    let moves = words::moves(game, game.events().chain(game.undone_events()));
    let played = game.moves() as usize;
    canvas.card(area, 10.0, CARD);
    let (caption, y) = (Style::new(13.5, MUTED), area.y + 19.0);
    let board =
        format!("{} {}×{}", game.board().kind(), game.board().size().width, game.board().size().height);
    canvas.text((area.x + 14.0, y), &board, caption.left());
    canvas.text((area.right() - 14.0, y), &format!("Move {played} of {}", moves.len()), caption.right());

    let rows = ((area.height - 42.0) / MOVE_HEIGHT) as usize;
    let last_row = moves.len().div_ceil(MOVE_COLUMNS).min(played.div_ceil(MOVE_COLUMNS) + rows / 2);
    let first = last_row.saturating_sub(rows) * MOVE_COLUMNS;
    for (slot, (player, name)) in moves.iter().skip(first).take(rows * MOVE_COLUMNS).enumerate() {
        let y = area.y + 36.0 + (slot / MOVE_COLUMNS) as f32 * MOVE_HEIGHT;
        let cell =
            Area { y, height: MOVE_HEIGHT, ..area.inset(8.0) }.column(slot % MOVE_COLUMNS, MOVE_COLUMNS, 4.0);
        let (number, (_, y)) = (first + slot + 1, cell.centre());
        if number == played {
            canvas.card(cell, 6.0, BUTTON);
        }
        let [soft, strong] = if number <= played { [MUTED, TEXT] } else { [DISABLED; 2] };
        canvas.text((cell.x + 38.0, y), &number.to_string(), Style::new(13.0, soft).right());
        emblem(canvas, app, *player, (cell.x + 53.0, y), 6.0);
        canvas.text((cell.x + 67.0, y), name, Style::new(15.0, strong).left());
    }
}

/// A rim keeps a black stone visible on the dark card.
fn emblem(canvas: &mut Canvas, app: &App, player: Player, spot: Spot, radius: f32) {
    let game = app.game.board().kind();
    if game != GameKind::Boxes {
        canvas.disc(spot, radius + 1.5, if player == Player::Black { MUTED } else { HOVER });
    }
    board::emblem(canvas, game, player, spot, radius);
}
