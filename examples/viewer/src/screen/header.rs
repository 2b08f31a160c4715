//! The banner over the board: whose turn it is, the result or a question, and the latest news.

use gridstone::Player;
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
        None if app.browser.is_some() => (CARD, ACCENT, TEXT),
        _ if app.game.standing().outcome().is_some() && app.browser.is_none() => (ACCENT, INK, INK),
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

/// The window's title repeats the banner, the players and the start of the `notes`, for screen readers and scripts.
pub fn title(app: &App, notes: &str) -> String {
    let ((headline, detail), board) = (lines(app), app.game.board());
    let place = format!("{} {}, move {}", board.kind(), board.size(), app.game.moves());
    let names = Vec::from_iter(Player::BOTH.into_iter().filter_map(|player| app.name(player))).join(" and ");
    let more = [names, notes.chars().take(120).collect()].into_iter().filter(|text| !text.is_empty());
    let parts = Vec::from_iter(["gridstone".into(), place, headline, detail].into_iter().chain(more));
    parts.join(" | ").replace(char::is_control, " ")
}

fn lines(app: &App) -> (String, String) {
    if let Some(question) = &app.question {
        return (question.headline.clone(), question.detail.clone());
    }
    let (headline, advice) = match (&app.browser, &app.remote, app.prompt()) {
        (Some(browser), ..) => (
            "Open a record".into(),
            format!("{} in {}", browser.name_of(browser.selected), browser.folder.display()),
        ),
        (_, Some(remote), _) => network::lines(app, remote),
        (.., Some(prompt)) => words::prompt(&app.game, app.actor(), prompt),
        _ => (words::headline(&app.game), advice(app)),
    };
    let detail = match (&app.notice, app.computer.task) {
        (Some(Notice::News(text) | Notice::Problem(text)), _) => text.clone(),
        (None, Some(Task::Move)) => match app.computer.strength {
            Strength::Level(level) => format!("The computer is thinking at level {}.", level.number()),
            Strength::Grade(grade) => format!("The computer is thinking at grade {}.", grade.number()),
            _ => "The computer is thinking.".into(),
        },
        (None, Some(Task::Hint)) => "Looking for a good move.".into(),
        (None, Some(Task::DeadStones)) => "Looking for dead stones.".into(),
        (None, None | Some(Task::Analysis)) => advice,
    };
    (headline, detail)
}

fn advice(app: &App) -> String {
    match (app.study.line()[app.study.at()].fork, app.study.choices().len()) {
        ((variation, count @ 2..), _) => {
            format!("Variation {} of {count}. Tab takes the next.", variation + 1)
        }
        (_, count @ 2..) => format!("{count} variations go on from here. Click one, or press Tab."),
        _ if app.study.is_at_end() || !app.game.standing().is_playing() => words::advice(&app.game),
        _ => "The arrow keys and the wheel step through the game. A move starts a variation.".into(),
    }
}
