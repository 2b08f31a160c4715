//! What is where in the window: it turns input into actions, and the app into a frame.

mod buttons;
mod header;
mod layout;
mod network;
mod panel;

use gridstone::{Move, Standing};

use crate::app::{Action, App};
use crate::board::{self, Grid};
use crate::canvas::{Canvas, Spot};
use crate::theme;
use crate::window::{Frame, Input};
use layout::Layout;

#[derive(Default)]
pub struct Screen {
    /// In pixels, as is the pointer.
    size: (usize, usize),
    pointer: Option<Spot>,
}

impl Screen {
    /// Returns whether the picture may have changed.
    pub fn handle(&mut self, app: &mut App, input: Input) -> bool {
        let action = match input {
            Input::Resize(width, height) => {
                self.size = (width, height);
                return true;
            }
            Input::Pointer(pointer) => {
                let before = self.hovered(app);
                self.pointer = pointer;
                return self.hovered(app) != before;
            }
            Input::Click(pixel) => self.action_at(app, pixel),
            Input::Key(key) => buttons::action_for(app, &Layout::new(self.size), key),
            Input::Close => None,
        };
        action.inspect(|&action| app.act(action)).is_some()
    }

    pub fn draw(&self, app: &App) -> Option<Frame> {
        let (layout, hovered) = (Layout::new(self.size), self.hovered(app));
        let mut canvas = Canvas::new(self.size, layout.scale, theme::BACKGROUND)?;
        let ghost = if let Some(Action::Play(mv)) = hovered { Some(mv) } else { None };
        let ghost = ghost.filter(|&mv| app.remote.is_none() || app.check(Action::Play(mv)).is_ok());
        board::draw(&mut canvas, &grid(app, &layout), &app.game, ghost, app.computer.hint);
        panel::draw(&mut canvas, &layout, app);
        buttons::in_panel(app, &layout).iter().for_each(|button| button.draw(&mut canvas, app, hovered));
        if app.question.is_some() {
            canvas.card(layout.window, 0.0, theme::faded(theme::BACKGROUND, 0.6));
        }
        let answers = buttons::in_header(app, &layout);
        header::draw(&mut canvas, layout.header, app, answers.first().map(|button| button.area.x));
        answers.iter().for_each(|button| button.draw(&mut canvas, app, hovered));
        Some(Frame { pixels: canvas.pixels(), width: self.size.0, title: header::title(app) })
    }

    fn hovered(&self, app: &App) -> Option<Action> {
        self.action_at(app, self.pointer?)
    }

    fn action_at(&self, app: &App, (x, y): Spot) -> Option<Action> {
        let layout = Layout::new(self.size);
        let spot = (x / layout.scale, y / layout.scale);
        if let Some(button) = buttons::active(app, &layout).iter().find(|button| button.area.contains(spot)) {
            return Some(button.action);
        }
        if app.question.is_some() || !layout.board.contains(spot) {
            return None;
        }
        Some(match (board::move_at(&grid(app, &layout), spot)?, app.game.standing()) {
            (Move::Place(point), Standing::Counting) => Action::Mark(point),
            (mv, _) => Action::Play(mv),
        })
    }
}

fn grid(app: &App, layout: &Layout) -> Grid {
    Grid::new(app.game.board(), layout.board, layout.scale)
}
