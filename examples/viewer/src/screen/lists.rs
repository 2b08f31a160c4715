//! The lists that can be clicked: the moves of the line, and the files of a folder.

use super::panel::emblem;
use crate::app::{Action, App, Browser};
use crate::canvas::{Area, Canvas, Style};
use crate::theme::{ACCENT, BUTTON, CARD, DISABLED, HOVER, MUTED, TEXT};

const MOVE_HEIGHT: f32 = 23.0;
const MOVE_COLUMNS: usize = 2;
const FILE_HEIGHT: f32 = 28.0;

/// A place in a list, with the index of its node or file.
pub struct Cell {
    pub area: Area,
    pub action: Action,
    index: usize,
    number: usize,
}

/// The moves around the present one. A variation that starts with no move has a cell too.
pub fn moves(area: Area, app: &App) -> Vec<Cell> {
    let listed = app.study.line().iter().enumerate().scan(0, |moves, (index, stop)| {
        *moves += usize::from(stop.played.is_some());
        Some((stop.played.is_some() || stop.fork.1 > 1).then_some((index, *moves)))
    });
    let listed = Vec::from_iter(listed.flatten());
    let (played, rows) = (
        listed.partition_point(|&(index, _)| index <= app.study.at()),
        ((area.height - 38.0) / MOVE_HEIGHT) as usize,
    );
    let last_row = listed.len().div_ceil(MOVE_COLUMNS).min(played.div_ceil(MOVE_COLUMNS) + rows / 2);
    let shown =
        listed.into_iter().skip(last_row.saturating_sub(rows) * MOVE_COLUMNS).take(rows * MOVE_COLUMNS);
    let cell = |(slot, (index, number)): (usize, (usize, usize))| {
        let row = Area {
            y: area.y + 33.0 + (slot / MOVE_COLUMNS) as f32 * MOVE_HEIGHT,
            height: MOVE_HEIGHT,
            ..area.inset(8.0)
        };
        // A second click on the start of a variation takes the next one.
        let switches = index == app.study.at() && app.study.line()[index].fork.1 > 1;
        let action = if switches { Action::Variation } else { Action::Jump(index) };
        Cell { area: row.column(slot % MOVE_COLUMNS, MOVE_COLUMNS, 4.0), action, index, number }
    };
    shown.enumerate().map(cell).collect()
}

/// Those that are still to come are dim.
pub fn draw_moves(canvas: &mut Canvas, area: Area, app: &App, hovered: Option<Action>) {
    let (game, line) = (&app.game, app.study.line());
    canvas.card(area, 10.0, CARD);
    let (caption, y, size) = (Style::new(13.5, MUTED), area.y + 18.0, game.board().size());
    canvas.text(
        (area.x + 14.0, y),
        &format!("{} {}×{}", game.board().kind(), size.width, size.height),
        caption.left(),
    );
    let all = line.iter().filter(|stop| stop.played.is_some()).count();
    canvas.text((area.right() - 14.0, y), &format!("Move {} of {all}", game.moves()), caption.right());
    let cells = moves(area, app);
    let present = cells.iter().rfind(|cell| cell.index <= app.study.at()).map(|cell| cell.index);
    for Cell { area, action, index, number } in cells {
        let (stop, (_, y)) = (&line[index], area.centre());
        if Some(index) == present || hovered == Some(action) {
            canvas.card(area, 6.0, if hovered == Some(action) { HOVER } else { BUTTON });
        }
        let [soft, strong] = if index <= app.study.at() { [MUTED, TEXT] } else { [DISABLED; 2] };
        if let Some((player, _)) = stop.played {
            canvas.text((area.x + 32.0, y), &number.to_string(), Style::new(13.0, soft).right());
            emblem(canvas, app, player, (area.x + 45.0, y), 6.0);
        }
        let name = stop.played.map_or("–".into(), |(_, mv)| game.board().move_name(mv).to_string());
        canvas.text((area.x + 58.0, y), &name, Style::new(15.0, strong).left());
        if let (variation, count @ 2..) = stop.fork {
            canvas.text(
                (area.right() - 6.0, y),
                &format!("{}/{count}", variation + 1),
                Style::new(12.5, ACCENT).right(),
            );
        }
    }
}

/// The page of files that has the selected one.
pub fn files(area: Area, browser: &Browser) -> Vec<Cell> {
    let area = area.inset(12.0);
    let rows = (area.height / FILE_HEIGHT) as usize;
    let first = browser.selected / rows * rows;
    let cell = |index: usize| {
        let area = Area { y: area.y + (index - first) as f32 * FILE_HEIGHT, height: FILE_HEIGHT, ..area };
        Cell { area, action: Action::Pick(index), index, number: 0 }
    };
    (first..browser.paths.len().min(first + rows)).map(cell).collect()
}

pub fn draw_files(canvas: &mut Canvas, area: Area, browser: &Browser, hovered: Option<Action>) {
    canvas.card(area, 10.0, CARD);
    for Cell { area, action, index, .. } in files(area, browser) {
        if index == browser.selected || hovered == Some(action) {
            canvas.card(area, 6.0, if index == browser.selected { HOVER } else { BUTTON });
        }
        let (name, colour) =
            (browser.name_of(index), if browser.paths[index].is_dir() { ACCENT } else { TEXT });
        let style = Style::new(16.0, colour).left();
        canvas.text((area.x + 12.0, area.centre().1), &style.cut(&name, area.width - 24.0), style);
    }
}
