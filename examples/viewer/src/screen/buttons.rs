//! The buttons and their keys.

use gridstone::bot::Level;
use gridstone::net::Offer;
use gridstone::{GameKind, Move, Player, Size, Standing};
use minifb::Key;

use super::layout::{BUTTON_HEIGHT, GAP, Layout};
use crate::app::{Action, App};
use crate::canvas::{Area, Canvas, Style};
use crate::choice::Choice;
use crate::theme::{ACCENT, BUTTON, CARD, DISABLED, HOVER, INK, TEXT, faded};
use crate::words;

const DRAW: (&str, Key, Action) = ("Draw", Key::D, Action::Offer(Offer::Draw));

pub struct Button {
    pub area: Area,
    pub action: Action,
    label: String,
    key: Option<Key>,
    /// It shows the present setting, or is the main answer.
    lit: bool,
}

/// The buttons that respond now.
pub fn active(app: &App, layout: &Layout) -> Vec<Button> {
    let mut buttons = in_header(app, layout);
    if app.question.is_none() {
        buttons.extend(in_panel(app, layout));
    }
    buttons
}

pub fn action_for(app: &App, layout: &Layout, key: Key) -> Option<Action> {
    if let Some(button) = active(app, layout).iter().find(|button| button.key == Some(key)) {
        return Some(button.action);
    }
    let events = match key {
        Key::Left => -1,
        Key::Right => 1,
        Key::Up | Key::PageUp => -10,
        Key::Down | Key::PageDown => 10,
        Key::Home => i32::MIN,
        Key::End => i32::MAX,
        _ => return None,
    };
    app.question.is_none().then_some(Action::Step(events))
}

/// No button that leads to a question stands where the answers do, so a double click never gives one.
pub fn in_header(app: &App, layout: &Layout) -> Vec<Button> {
    let (header, width) = (layout.header, 232.0);
    let y = header.centre().1 - BUTTON_HEIGHT / 2.0;
    let area = Area { x: header.right() - width - 16.0, y, width, height: BUTTON_HEIGHT };
    let [yes, no] = match (&app.question, app.open_offer()) {
        (Some(question), _) => {
            [(question.verb, Key::Y, Action::Confirm), ("Cancel", Key::Escape, Action::Cancel)]
        }
        (_, Some(offer)) => {
            [("Agree", Key::Y, Action::Agree(offer)), ("Decline", Key::Escape, Action::Decline)]
        }
        _ if app.game.standing() == Standing::Counting && !app.has_later_moves_at_stake() => {
            [("Accept", Key::A, Action::Accept), ("Resume", Key::B, Action::Resume)]
        }
        _ => return Vec::new(),
    };
    // A lit button would vanish on the banner of a result.
    let lit = app.question.is_some() || app.game.standing().outcome().is_none();
    row(area, vec![Button { lit, ..keyed(yes) }, keyed(no)])
}

pub fn in_panel(app: &App, layout: &Layout) -> Vec<Button> {
    let mut last = vec![keyed(("Save", Key::S, Action::Save)), keyed(("Quit", Key::Q, Action::Quit))];
    if cfg!(feature = "sound") {
        last.insert(1, Button { lit: app.muted, ..keyed(("Mute", Key::M, Action::Mute)) });
    }
    let (second, new) = (("Redo", Key::R, Action::Redo), ("New", Key::N, Action::Start(app.choice)));
    let (second, new) = match &app.remote {
        Some(remote) if remote.can_rematch() && !remote.is_playing() => {
            (DRAW, ("Again", Key::N, Action::Offer(Offer::Rematch)))
        }
        Some(_) => (DRAW, new),
        None => (second, new),
    };
    let commands = [
        vec![keyed(("Undo", Key::U, Action::Undo)), keyed(second)],
        vec![
            keyed(("Pass", Key::P, Action::Play(Move::Pass))),
            keyed(("Hint", Key::H, Action::Hint)),
            keyed(("Resign", Key::X, Action::Resign)),
        ],
        [keyed(new)].into_iter().chain(last).collect(),
    ];
    let areas = layout.settings.into_iter().chain(layout.computer.map(|(_, row)| row)).chain(layout.commands);
    areas
        .zip(
            settings(app)
                .into_iter()
                .chain(if app.remote.is_some() { own_side(app) } else { computer(app) })
                .chain(commands),
        )
        .flat_map(|(area, buttons)| row(area, buttons))
        .collect()
}

fn settings(app: &App) -> [Vec<Button>; 3] {
    let (choice, game) = (app.choice, app.choice.rules.kind());
    let games = GameKind::ALL.iter().zip([Key::Key1, Key::Key2, Key::Key3]).map(|(&other, key)| {
        let start = Action::Start(if other == game { choice } else { Choice::of(other) });
        Button { lit: other == game, ..keyed((&other.to_string(), key, start)) }
    });
    let sides = match game {
        GameKind::Go => [9, 13, 19],
        GameKind::Gomoku => [15, 18, 20],
        _ => [3, 6, 9],
    };
    let sizes = sides.map(Size::square).map(|size| Button {
        lit: size == choice.size,
        ..plain(&size.width.to_string(), Action::Start(Choice { size, ..choice }))
    });
    let steps = [("−", -1), ("+", 1)].map(|(label, by)| plain(label, Action::Start(choice.grown(by))));
    let rules = keyed((&words::rules(choice.rules), Key::V, Action::NextRules));
    [games.collect(), sizes.into_iter().chain(steps).collect(), vec![rules]]
}

fn computer(app: &App) -> [Vec<Button>; 2] {
    let sides = [None, Some(Player::Black), Some(Player::White)].map(|side| {
        let label = side.map_or("Off".into(), |player| words::player(&app.game, player));
        Button { lit: side == app.computer.side(), ..plain(&label, Action::Computer(side)) }
    });
    let levels = Level::ALL.iter().map(|&level| Button {
        lit: app.computer.strength == level.into(),
        ..plain(&level.number().to_string(), Action::Level(level))
    });
    [sides.into(), levels.collect()]
}

/// The row below shows the clock.
fn own_side(app: &App) -> [Vec<Button>; 2] {
    let sides = Player::BOTH.map(|side| Button {
        lit: Some(side) == app.you(),
        ..plain(&words::player(&app.game, side), Action::Side(side))
    });
    [sides.into(), Vec::new()]
}

fn plain(label: &str, action: Action) -> Button {
    Button { area: Area::square((0.0, 0.0), 0.0), action, label: label.into(), key: None, lit: false }
}

fn keyed((label, key, action): (&str, Key, Action)) -> Button {
    Button { key: Some(key), ..plain(label, action) }
}

/// Shares `area` among `buttons`.
fn row(area: Area, mut buttons: Vec<Button>) -> Vec<Button> {
    let count = buttons.len();
    buttons.iter_mut().enumerate().for_each(|(index, button)| button.area = area.column(index, count, GAP));
    buttons
}

impl Button {
    pub fn draw(&self, canvas: &mut Canvas, app: &App, hovered: Option<Action>) {
        let (face, ink) = match () {
            _ if self.lit && app.check(self.action).is_err() => (BUTTON, ACCENT),
            _ if app.check(self.action).is_err() => (CARD, DISABLED),
            _ if self.lit => (ACCENT, INK),
            _ if hovered == Some(self.action) => (HOVER, TEXT),
            _ => (BUTTON, TEXT),
        };
        canvas.card(self.area, 7.0, face);
        let (style, (x, y)) = (Style::new(15.5, ink), self.area.centre());
        let Some(key) = self.key else { return canvas.text((x, y), &self.label, style) };

        let key = format!("{key:?}").replace("Key", "").replace("Escape", "Esc");
        let key_style = Style::new(12.0, faded(ink, 0.8));
        let width = (key_style.width(&key) + 8.0).max(17.0);
        let cap = Area { x: self.area.right() - width - 7.0, y: y - 9.0, width, height: 18.0 };
        canvas.card(cap, 4.0, faded(ink, 0.13));
        canvas.text(cap.centre(), &key, key_style);
        let left = self.area.x + 10.0;
        canvas.text((left, y), &self.label, style.left().fitted(&self.label, cap.x - left - 4.0));
    }
}
