//! The players with their scores and times, and the notes on the position.

use gridstone::{GameKind, Player, Standing};

use super::layout::Layout;
use crate::app::App;
use crate::canvas::{Area, Canvas, Spot, Style, wrap};
use crate::theme::{ACCENT, BUTTON, CARD, DISABLED, HOVER, MUTED, TEXT, WARNING};
use crate::{board, words};

const NOTE: f32 = 14.5;
const NOTE_HEIGHT: f32 = 18.0;
/// With fewer milliseconds a time turns red.
const SHORT_TIME: u32 = 10_000;

pub fn draw_player(canvas: &mut Canvas, layout: &Layout, app: &App, player: Player) {
    let area = layout.players[player.index()];
    let (game, (_, middle)) = (&app.game, area.centre());
    if game.standing() == Standing::Playing && app.actor() == player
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
    let (x, mut right) = (area.x + 52.0, area.right() - 14.0);
    canvas.text((x, middle + 11.0), &parts, Style::new(13.5, MUTED).left().fitted(&parts, right - x));
    let time = app.time_left(player).map(|left| {
        (left.to_string(), Style::new(17.0, if left.millis < SHORT_TIME { WARNING } else { TEXT }))
    });
    for (text, style) in
        time.into_iter().chain([(total, Style::new(21.0, TEXT).bold())]).filter(|(text, _)| !text.is_empty())
    {
        canvas.text((right, middle - 9.0), &text, style.right());
        right -= style.width(&text) + 12.0;
    }
    let role = match app.you() {
        Some(you) if you == player => " (you)",
        Some(_) if app.remote.is_none() => " (computer)",
        _ => "",
    };
    let (name, style) = (
        app.name(player).unwrap_or_else(|| words::player(game, player)),
        Style::new(16.0, TEXT).bold().left(),
    );
    canvas.text((x, middle - 9.0), &(style.cut(&name, right - x - style.width(role)) + role), style);
}

/// The analysis if it is on, and then the comment.
pub fn notes(app: &App) -> String {
    let analysis = app.computer.findings.iter().flat_map(|findings| words::findings(&app.game, findings));
    Vec::from_iter(analysis.chain([app.study.comment()])).join("\n").trim().into()
}

/// The lines of `notes`, and how many of them can be scrolled away.
pub fn note_lines(area: Area, notes: &str) -> (Vec<String>, usize) {
    let lines =
        Vec::from_iter(notes.lines().flat_map(|line| wrap(line, Style::new(NOTE, TEXT), area.width - 30.0)));
    let hidden = lines.len().saturating_sub(((area.height - 16.0) / NOTE_HEIGHT) as usize);
    (lines, hidden)
}

pub fn draw_notes(canvas: &mut Canvas, area: Area, notes: &str, scrolled: usize) {
    canvas.card(area, 10.0, CARD);
    let (lines, hidden) = note_lines(area, notes);
    let (first, shown) = (scrolled.min(hidden), lines.len() - hidden);
    for (row, line) in lines[first..first + shown].iter().enumerate() {
        canvas.text(
            (area.x + 14.0, area.y + 9.0 + (row as f32 + 0.5) * NOTE_HEIGHT),
            line,
            Style::new(NOTE, TEXT).left(),
        );
    }
    if hidden > 0 {
        let (track, per_line) = (area.inset(8.0), (area.height - 28.0) / lines.len() as f32);
        let thumb = Area {
            x: area.right() - 9.0,
            y: track.y + first as f32 * per_line,
            width: 4.0,
            height: shown as f32 * per_line + 12.0,
        };
        canvas.card(thumb, 2.0, DISABLED);
    }
}

/// A rim keeps a black stone visible on the dark card.
pub fn emblem(canvas: &mut Canvas, app: &App, player: Player, spot: Spot, radius: f32) {
    let game = app.game.board().kind();
    if game != GameKind::Boxes {
        canvas.disc(spot, radius + 1.5, if player == Player::Black { MUTED } else { HOVER });
    }
    board::emblem(canvas, game, player, spot, radius);
}
