//! The panel's settings: what the next game is, and who plays it.

use gridstone::bot::{Grade, Level, Strength};
use gridstone::{AnyRules, GameKind, HalfPoints, Player, Size};
use minifb::Key;

use super::buttons::Button;
use crate::app::{Action, App};
use crate::choice::Choice;
use crate::words;

/// Each row has a caption and its buttons.
pub fn rows(app: &App) -> Vec<(&'static str, Vec<Button>)> {
    let choice = app.choice;
    let start = |label: &str, key, choice| Button::keyed(label, key, Action::Start(choice));
    let mut rows = vec![("Size", sizes(choice))];
    if choice.rules.name().is_some() {
        rows.push(("Rules", vec![start(&words::rules(choice.rules), Key::V, choice.with_next_rules())]));
    }
    match choice.rules {
        AnyRules::Go(rules) => {
            let komi = |halves| Action::Start(choice.with_komi(HalfPoints(rules.komi.0 + halves)));
            let usual = Action::Start(choice.with_komi(rules.set.rules().komi));
            rows.push((
                "Komi",
                stepper(&rules.komi.to_string(), [komi(-1), usual, komi(1)], [Key::Comma, Key::Period]),
            ));
            let stones =
                [choice.with_more_stones(-1), Choice { handicap: 0, ..choice }, choice.with_more_stones(1)];
            let label = if choice.handicap == 0 { "None".into() } else { choice.handicap.to_string() };
            rows.push(("Handicap", stepper(&label, stones.map(Action::Start), [Key::Key9, Key::Key0])));
        }
        AnyRules::Gomoku(_) => {
            let label = choice.opening.map_or("Free".into(), |rule| words::capital(rule.name()));
            rows.push(("Opening", vec![start(&label, Key::G, choice.with_next_opening())]));
        }
        _ => {}
    }
    rows.push(("Clock", vec![start(&words::control(choice.clock), Key::K, choice.with_next_clock())]));
    match &app.remote {
        Some(remote) if remote.watches => {}
        Some(_) => {
            let side = |side| {
                Button::plain(&words::player(&app.game, side), Action::Side(side))
                    .lit_if(Some(side) == app.you())
            };
            rows.push(("You play", in_turn(Player::BOTH.map(side).into(), Key::C)));
        }
        None => rows.extend(computer(app)),
    }
    rows
}

fn sizes(choice: Choice) -> Vec<Button> {
    let sides = match choice.rules.kind() {
        GameKind::Go => [9, 13, 19],
        GameKind::Gomoku => [15, 19, 20],
        _ => [3, 6, 9],
    };
    let sizes = sides.map(Size::square).map(|size| {
        Button::plain(&size.width.to_string(), Action::Start(Choice { size, ..choice }))
            .lit_if(size == choice.size)
    });
    let steps = [("−", Key::Minus, -1), ("+", Key::Equal, 1)];
    sizes
        .into_iter()
        .chain(steps.map(|(label, key, by)| Button::plain(label, Action::Start(choice.grown(by))).on(key)))
        .collect()
}

fn computer(app: &App) -> [(&'static str, Vec<Button>); 3] {
    let sides = [None, Some(Player::Black), Some(Player::White)].map(|side| {
        let label = side.map_or("Off".into(), |player| words::player(&app.game, player));
        Button::plain(&label, Action::Computer(side)).lit_if(side == app.computer.side())
    });
    let strength = app.computer.strength;
    let levels = Level::ALL.iter().map(|&level| {
        Button::plain(&level.number().to_string(), Action::Strength(level.into()))
            .lit_if(strength == level.into())
    });
    let (number, is_grade) =
        if let Strength::Grade(grade) = strength { (grade.number(), true) } else { (10, false) };
    let grades = [number - 1, number, number + 1]
        .map(|near| Grade::new(near).or(Grade::new(number)).unwrap_or(Grade::MIN));
    let mut grades = stepper(
        &number.to_string(),
        grades.map(|grade| Action::Strength(grade.into())),
        [Key::LeftBracket, Key::RightBracket],
    );
    grades[1].lit = is_grade;
    [
        ("Computer", in_turn(sides.into(), Key::C)),
        ("Level", in_turn(levels.collect(), Key::L)),
        ("or grade", grades),
    ]
}

/// Less, the value and more.
fn stepper(value: &str, [less, same, more]: [Action; 3], [down, up]: [Key; 2]) -> Vec<Button> {
    vec![Button::plain("−", less).on(down), Button::plain(value, same), Button::plain("+", more).on(up)]
}

/// `key` presses the button after the lit one.
fn in_turn(mut buttons: Vec<Button>, key: Key) -> Vec<Button> {
    let next = buttons.iter().position(|button| button.lit).map_or(0, |lit| (lit + 1) % buttons.len());
    buttons[next].key = Some(key);
    buttons
}
