//! What is where in the window: it turns input into actions, and the app into a frame.

mod buttons;
mod header;
mod keys;
mod layout;
mod lists;
mod network;
mod panel;
mod setup;

use gridstone::{Move, Player};

use crate::app::{Action, App};
use crate::board::{self, Grid, markup};
use crate::canvas::{Area, Canvas, Spot, Style};
use crate::theme;
use crate::window::{Frame, Input};
use layout::Layout;

#[derive(Default)]
pub struct Screen {
    /// In pixels, as is the pointer.
    size: (usize, usize),
    pointer: Option<Spot>,
    /// The lines of the notes that the wheel has taken off the top.
    scrolled: usize,
}

impl Screen {
    /// Returns whether the picture may have changed.
    pub fn handle(&mut self, app: &mut App, input: Input) -> bool {
        let layout = Layout::new(self.size);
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
            Input::Wheel(notches) if self.scroll_notes(app, &layout, notches) => return true,
            Input::Wheel(notches) => match &app.browser {
                _ if app.question.is_some() => None,
                Some(browser) => {
                    Some(Action::Select(browser.selected.saturating_add_signed(notches as isize)))
                }
                None => Some(Action::Step(notches)),
            },
            Input::Key { key, is_repeat } => {
                let button =
                    buttons::active(app, &layout, true).into_iter().find(|button| button.key == Some(key));
                let action = button.map(|button| button.action).or_else(|| keys::action_for(app, key));
                action.filter(|&action| !is_repeat || keys::repeats(action))
            }
            Input::Close { .. } => None,
        };
        let Some(action) = action else { return false };
        self.scrolled = 0;
        app.act(action);
        true
    }

    /// Returns whether the pointer is on notes that are too long for their place.
    fn scroll_notes(&mut self, app: &App, layout: &Layout, notches: i32) -> bool {
        let (notes, spot) = (panel::notes(app), self.pointer.map(|pixel| layout.spot(pixel)));
        let area = layout.moves_and_notes(!notes.is_empty()).1;
        let hidden = panel::note_lines(area, &notes).1;
        let scrolls = !app.shows_setup && hidden > 0 && spot.is_some_and(|spot| area.contains(spot));
        self.scrolled =
            self.scrolled.saturating_add_signed(if scrolls { 2 * notches as isize } else { 0 }).min(hidden);
        scrolls
    }

    pub fn draw(&self, app: &App) -> Option<Frame> {
        let (layout, hovered) = (Layout::new(self.size), self.hovered(app));
        let mut canvas = Canvas::new(self.size, layout.scale, theme::BACKGROUND)?;
        let is_under_pointer =
            |area: Area| self.pointer.is_some_and(|pixel| area.contains(layout.spot(pixel)));
        let draw_button = |canvas: &mut Canvas, button: &buttons::Button| {
            button.draw(canvas, app, hovered == Some(button.action) && is_under_pointer(button.area))
        };
        match &app.browser {
            Some(browser) => lists::draw_files(&mut canvas, layout.board, browser, hovered),
            None => draw_board(&mut canvas, &grid(app, &layout), app, hovered),
        }
        let notes = panel::notes(app);
        self.draw_panel(&mut canvas, &layout, app, &notes, hovered);
        buttons::in_panel(app, &layout, false).iter().for_each(|button| draw_button(&mut canvas, button));
        let dimmed =
            app.question.as_ref().map(|_| layout.window).or(app.browser.as_ref().map(|_| layout.panel));
        dimmed.into_iter().for_each(|area| canvas.card(area, 0.0, theme::faded(theme::BACKGROUND, 0.6)));
        let answers = buttons::in_header(app, &layout);
        header::draw(&mut canvas, layout.header, app, answers.first().map(|button| button.area.x));
        answers.iter().for_each(|button| draw_button(&mut canvas, button));
        Some(Frame { pixels: canvas.pixels(), width: self.size.0, title: header::title(app, &notes) })
    }

    fn draw_panel(
        &self,
        canvas: &mut Canvas,
        layout: &Layout,
        app: &App,
        notes: &str,
        hovered: Option<Action>,
    ) {
        Player::BOTH.into_iter().for_each(|player| panel::draw_player(canvas, layout, app, player));
        if app.shows_setup {
            for (index, (caption, _)) in setup::rows(app).into_iter().enumerate() {
                let area = layout.setting(index).0;
                canvas.text((area.x + 2.0, area.centre().1), caption, Style::new(15.0, theme::MUTED).left());
            }
            return;
        }
        let (moves, below) = layout.moves_and_notes(!notes.is_empty());
        lists::draw_moves(canvas, moves, app, hovered);
        if !notes.is_empty() {
            panel::draw_notes(canvas, below, notes, self.scrolled);
        }
    }

    fn hovered(&self, app: &App) -> Option<Action> {
        self.action_at(app, self.pointer?)
    }

    fn action_at(&self, app: &App, pixel: Spot) -> Option<Action> {
        let layout = Layout::new(self.size);
        let spot = layout.spot(pixel);
        if let Some(button) =
            buttons::active(app, &layout, false).iter().find(|button| button.area.contains(spot))
        {
            return Some(button.action);
        }
        let cells = match &app.browser {
            _ if app.question.is_some() => return None,
            Some(browser) => lists::files(layout.board, browser),
            None if layout.board.contains(spot) => {
                return Some(app.action_on(board::move_at(&grid(app, &layout), spot)?));
            }
            None if app.shows_setup => return None,
            None => lists::moves(layout.moves_and_notes(!panel::notes(app).is_empty()).0, app),
        };
        cells.iter().find(|cell| cell.area.contains(spot)).map(|cell| cell.action)
    }
}

fn draw_board(canvas: &mut Canvas, grid: &Grid, app: &App, hovered: Option<Action>) {
    let aimed = app.cursor.map(|mv| app.action_on(mv)).or(hovered);
    let ghost = aimed.filter(|&action| app.check(action).is_ok()).and_then(Action::on_board);
    let marks = app.study.marks();
    let is_marked = |mv: Move| marks.iter().any(|&(point, _)| mv.point() == Some(point));
    let shows_last = app.game.last_move().is_none_or(|(_, mv)| !is_marked(mv));
    board::draw(canvas, grid, &app.game, ghost, app.computer.hint, shows_last);
    markup::marks(canvas, grid, &app.game, &marks);
    // A record that names its variations on the board needs no numbers there.
    markup::choices(canvas, grid, (1..).zip(app.study.choices()).filter(|&(_, mv)| !is_marked(mv)));
    if let Some(opening) = app.opening().filter(|_| app.prompt().is_some()) {
        markup::opening(canvas, grid, &app.game, opening);
    }
    app.computer.findings.iter().for_each(|findings| markup::findings(canvas, grid, &app.game, findings));
    app.cursor.into_iter().for_each(|mv| markup::cursor(canvas, grid, mv));
}

fn grid(app: &App, layout: &Layout) -> Grid {
    Grid::new(app.game.board(), layout.board, layout.scale)
}
