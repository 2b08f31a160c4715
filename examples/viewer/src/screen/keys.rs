//! The keys that have no button: those that travel, and those that move the cursor or pick a file.

use gridstone::{Board, GameKind, Move, Point};
use minifb::Key;

use crate::app::{Action, App};

pub fn action_for(app: &App, key: Key) -> Option<Action> {
    let (across, down) = match key {
        Key::Left => (-1, 0),
        Key::Right => (1, 0),
        Key::Up => (0, -1),
        Key::Down => (0, 1),
        _ => (0, 0),
    };
    let by = match key {
        Key::PageUp => -10,
        Key::PageDown => 10,
        Key::Home => i32::MIN,
        Key::End => i32::MAX,
        _ => across + down * if app.browser.is_some() { 1 } else { 10 },
    };
    let is_enter = matches!(key, Key::Enter | Key::NumPadEnter | Key::Space);
    let board = app.game.board();
    match (&app.browser, app.cursor) {
        _ if app.question.is_some() => None,
        (Some(browser), _) if is_enter => Some(Action::Pick(browser.selected)),
        (Some(browser), _) => {
            (by != 0).then(|| Action::Select(browser.selected.saturating_add_signed(by as isize)))
        }
        (_, Some(_)) if key == Key::Escape => Some(Action::Cancel),
        (_, Some(mv)) if is_enter => Some(app.action_on(mv)),
        (_, Some(mv)) if (across, down) != (0, 0) => {
            Some(Action::Aim(beside(board, mv, across as i8, down as i8)))
        }
        (_, None) if is_enter => Some(Action::Aim(centre(board))),
        _ if key == Key::Tab => Some(Action::Variation),
        _ => (by != 0).then_some(Action::Step(by)),
    }
}

/// Only these go on while their key is held.
pub fn repeats(action: Action) -> bool {
    matches!(action, Action::Step(_) | Action::Aim(_) | Action::Select(_))
}

fn centre(board: Board) -> Move {
    let point = Point::new(board.size().width / 2, board.size().height / 2);
    if board.kind() == GameKind::Boxes { Move::Horizontal(point) } else { Move::Place(point) }
}

/// It stays at an edge. In Boxes, a row of level lines and a row of upright ones take turns.
fn beside(board: Board, mv: Move, across: i8, down: i8) -> Move {
    let Point { x, y } = mv.point().unwrap_or(Point::new(0, 0));
    let x = x.wrapping_add_signed(across);
    let next = match (mv, down) {
        (Move::Horizontal(_), 0) => Move::Horizontal(Point::new(x, y)),
        (Move::Vertical(_), 0) => Move::Vertical(Point::new(x, y)),
        (Move::Horizontal(_), _) => Move::Vertical(Point::new(x, y.wrapping_add_signed(down.min(0)))),
        (Move::Vertical(_), _) => {
            Move::Horizontal(Point::new(x.min(board.size().width - 1), y.wrapping_add_signed(down.max(0))))
        }
        _ => Move::Place(Point::new(x, y.wrapping_add_signed(down))),
    };
    if board.index_of(next).is_some() { next } else { mv }
}
