//! The buttons and their keys.

use gridstone::net::Offer;
use gridstone::opening::{Step, Task};
use gridstone::{GameKind, Move, Player, Standing};
use minifb::Key;

use super::layout::{BUTTON_HEIGHT, GAP, Layout};
use super::setup;
use crate::app::{Action, App};
use crate::canvas::{Area, Canvas, Style};
use crate::choice::Choice;
use crate::theme::{ACCENT, BUTTON, CARD, DISABLED, HOVER, INK, TEXT, faded};

const DIGITS: [Key; 8] =
    [Key::Key1, Key::Key2, Key::Key3, Key::Key4, Key::Key5, Key::Key6, Key::Key7, Key::Key8];

pub struct Button {
    pub area: Area,
    pub action: Action,
    pub key: Option<Key>,
    /// It shows the present setting, or is the main answer.
    pub lit: bool,
    label: String,
    shows_key: bool,
}

/// The buttons that respond now. The keys of the settings work while those are `hidden` too.
pub fn active(app: &App, layout: &Layout, hidden: bool) -> Vec<Button> {
    let mut buttons = in_header(app, layout);
    if app.question.is_none() && app.browser.is_none() {
        buttons.extend(in_panel(app, layout, hidden));
    }
    buttons
}

/// No button that leads to a question stands where the answers do, so a double click never gives one.
pub fn in_header(app: &App, layout: &Layout) -> Vec<Button> {
    // A lit button would vanish on the banner of a result.
    let is_plain = app.question.is_some() || app.browser.is_some() || app.game.standing().outcome().is_none();
    let pair = |(yes, yes_key, yes_action), (no, no_key, no_action)| {
        vec![Button::keyed(yes, yes_key, yes_action).lit_if(is_plain), Button::keyed(no, no_key, no_action)]
    };
    let cancel = ("Cancel", Key::Escape, Action::Cancel);
    let buttons = match (&app.question, &app.browser, app.open_offer()) {
        (Some(question), ..) => pair((question.verb, Key::Y, Action::Confirm), cancel),
        (_, Some(browser), _) => pair(("Open", Key::O, Action::Pick(browser.selected)), cancel),
        (.., Some(offer)) => {
            pair(("Agree", Key::Y, Action::Agree(offer)), ("Decline", Key::Escape, Action::Decline))
        }
        _ if app.remote.as_ref().is_some_and(|remote| remote.watches) => Vec::new(),
        _ if app.game.standing() == Standing::Counting => {
            pair(("Accept", Key::A, Action::Accept), ("Resume", Key::B, Action::Resume))
        }
        _ => opening_steps(app),
    };
    let (header, width) = (layout.header, if buttons.len() > 2 { 300.0 } else { 232.0 });
    let y = header.centre().1 - BUTTON_HEIGHT / 2.0;
    row(Area { x: header.right() - width - 16.0, y, width, height: BUTTON_HEIGHT }, buttons)
}

/// The steps that are no stones.
fn opening_steps(app: &App) -> Vec<Button> {
    let Some(prompt) = app.prompt().filter(|_| app.you().is_none_or(|you| you == app.actor())) else {
        return Vec::new();
    };
    let colour = |label, key, player| {
        Button::keyed(label, key, Action::Take(if player == app.actor() { Step::Keep } else { Step::Swap }))
    };
    let mut buttons = vec![colour("Black", Key::B, Player::Black), colour("White", Key::W, Player::White)];
    match prompt.task {
        Task::Choose => {}
        Task::ChooseOrDefer => buttons.push(Button::keyed("Defer", Key::D, Action::Take(Step::Defer))),
        Task::ChooseOrDeclare => {
            buttons.push(Button::keyed("Offer", Key::D, Action::Take(Step::Declare(prompt.count))))
        }
        Task::Declare => {
            let declare = |(count, key): (u8, Key)| {
                Button::plain(&count.to_string(), Action::Take(Step::Declare(count))).on(key)
            };
            return (1..=prompt.count).zip(DIGITS).map(declare).collect();
        }
        _ => buttons.clear(),
    }
    buttons
}

pub fn in_panel(app: &App, layout: &Layout, hidden: bool) -> Vec<Button> {
    let (keyed, choice) = (Button::keyed, app.choice);
    let games = GameKind::ALL.iter().zip(DIGITS).map(|(&game, key)| {
        let is_same = game == choice.rules.kind();
        let start = if is_same { choice } else { Choice { clock: choice.clock, ..Choice::of(game) } };
        keyed(&game.to_string(), key, Action::Start(start)).lit_if(is_same)
    });
    let mut tabs = Vec::from([("Moves", false), ("Setup", true)].map(|(label, is_setup)| {
        match is_setup == app.shows_setup {
            true => Button::plain(label, Action::Setup(is_setup)).lit_if(true),
            false => keyed(label, Key::T, Action::Setup(is_setup)),
        }
    }));
    tabs.extend(cfg!(feature = "sound").then(|| keyed("Mute", Key::M, Action::Mute).lit_if(app.muted)));
    let second = match app.remote {
        Some(_) => keyed("Draw", Key::D, Action::Offer(Offer::Draw)),
        None => keyed("Redo", Key::R, Action::Redo),
    };
    let new = match &app.remote {
        Some(remote) if remote.can_rematch() && !remote.is_playing() => {
            keyed("Again", Key::N, Action::Offer(Offer::Rematch))
        }
        _ => keyed("New", Key::N, Action::Start(choice)),
    };
    let analyse = keyed("Analyse", Key::E, Action::Analyse).lit_if(app.computer.findings.is_some());
    let commands = [
        vec![keyed("Undo", Key::U, Action::Undo), second, keyed("Pass", Key::P, Action::Play(Move::Pass))],
        vec![keyed("Hint", Key::H, Action::Hint), analyse, keyed("Resign", Key::X, Action::Resign)],
        vec![
            new,
            keyed("Open", Key::O, Action::Browse),
            keyed("Save", Key::S, Action::Save),
            keyed("Quit", Key::Q, Action::Quit),
        ],
    ];
    let settings = if app.shows_setup || hidden { setup::rows(app) } else { Vec::new() };
    let settings =
        settings.into_iter().enumerate().map(|(index, (_, buttons))| (layout.setting(index).1, buttons));
    let rows = [(layout.games, games.collect()), (layout.tabs, tabs)]
        .into_iter()
        .chain(layout.commands.into_iter().zip(commands));
    rows.chain(settings).flat_map(|(area, buttons)| row(area, buttons)).collect()
}

/// Shares `area` among `buttons`.
fn row(area: Area, mut buttons: Vec<Button>) -> Vec<Button> {
    let count = buttons.len();
    buttons.iter_mut().enumerate().for_each(|(index, button)| button.area = area.column(index, count, GAP));
    buttons
}

impl Button {
    pub fn plain(label: &str, action: Action) -> Button {
        Button {
            area: Area::square((0.0, 0.0), 0.0),
            action,
            key: None,
            lit: false,
            label: label.into(),
            shows_key: false,
        }
    }

    pub fn keyed(label: &str, key: Key, action: Action) -> Button {
        Button { shows_key: true, ..Button::plain(label, action).on(key) }
    }

    /// With a key that it has no room to show.
    pub fn on(self, key: Key) -> Button {
        Button { key: Some(key), ..self }
    }

    pub fn lit_if(self, lit: bool) -> Button {
        Button { lit, ..self }
    }

    pub fn draw(&self, canvas: &mut Canvas, app: &App, is_hovered: bool) {
        let (face, ink) = match () {
            _ if self.lit && app.check(self.action).is_err() => (BUTTON, ACCENT),
            _ if app.check(self.action).is_err() => (CARD, DISABLED),
            _ if self.lit => (ACCENT, INK),
            _ if is_hovered => (HOVER, TEXT),
            _ => (BUTTON, TEXT),
        };
        canvas.card(self.area, 7.0, face);
        let (style, (x, y)) = (Style::new(15.5, ink), self.area.centre());
        let Some(key) = self.key.filter(|_| self.shows_key) else {
            return canvas.text((x, y), &self.label, style);
        };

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
