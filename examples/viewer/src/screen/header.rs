//! The banner over the board: whose turn it is, the result or a question, and the latest news.

use gridstone::bot::Strength;

use super::network;
use crate::app::{App, Notice, Task};
use crate::canvas::{Area, Canvas, Style};
use crate::theme::{ACCENT, CARD, INK, MUTED, TEXT, WARNING};
use crate::words;

/// The text stops short of `buttons_from`.
pub fn draw(canvas: &mut Canvas, area: Area, app: &App, buttons_from: Option<f32>) {
    let (face, strong, soft) = match app.notice {
        _ if app.question.is_some() => (CARD, ACCENT, TEXT),
        _ if app.game.standing().outcome().is_some() => (ACCENT, INK, INK),
        Some(Notice::Problem(_)) => (CARD, TEXT, WARNING),
        Some(Notice::News(_)) => (CARD, TEXT, TEXT),
        None => (CARD, TEXT, MUTED),
    };
    canvas.card(area, 10.0, face);
    let (headline, detail) = lines(app);
    let x = area.x + 18.0;
    let width = buttons_from.unwrap_or(area.right()) - x - 12.0;
    canvas.text(
        (x, area.y + 22.0),
        &headline,
        Style::new(24.0, strong).bold().left().fitted(&headline, width),
    );
    canvas.paragraph(Area { x, y: area.y + 40.0, width, height: 30.0 }, &detail, Style::new(15.0, soft));
}

/// The window's title repeats the banner, for screen readers and scripts.
pub fn title(app: &App) -> String {
    let ((headline, detail), board) = (lines(app), app.game.board());
    format!(
        "gridstone | {} {}, move {} | {headline} | {detail}",
        board.kind(),
        board.size(),
        app.game.moves()
    )
}

fn lines(app: &App) -> (String, String) {
    if let Some(question) = &app.question {
        return (question.headline.clone(), question.detail.clone());
    }
    let (headline, advice) = match &app.remote {
        Some(remote) => network::lines(app, remote),
        None => (words::headline(&app.game), words::advice(&app.game)),
    };
    let detail = match (&app.notice, app.computer.task) {
        (Some(Notice::News(text) | Notice::Problem(text)), _) => text.clone(),
        (None, Some(Task::Move)) => match app.computer.strength {
            Strength::Level(level) => format!("The computer is thinking at level {}.", level.number()),
            _ => "The computer is thinking.".into(),
        },
        (None, Some(Task::Hint)) => "Looking for a good move.".into(),
        (None, Some(Task::DeadStones)) => "Looking for dead stones.".into(),
        (None, None) => advice,
    };
    (headline, detail)
}
