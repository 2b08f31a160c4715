//! A game in words.

use gridstone::bot::Candidate;
use gridstone::clock::{TimeControl, TimeLeft};
use gridstone::go::Count;
use gridstone::opening::{Prompt, Task};
use gridstone::{AnyPosition, AnyRules, Cause, Ending, Game, GameKind, Outcome, Player, Position, Standing};

use crate::app::Findings;

pub fn player(game: &Game<AnyPosition>, player: Player) -> String {
    capital(game.board().kind().player_name(player))
}

pub fn rules(rules: AnyRules) -> String {
    match rules.name() {
        Some("aga") => "AGA rules".into(),
        Some(name) => format!("{} rules", name.split('-').map(capital).collect::<Vec<_>>().join(" ")),
        None => "One set of rules".into(),
    }
}

/// Whose turn it is, or the result.
pub fn headline(game: &Game<AnyPosition>) -> String {
    let mover = player(game, game.to_move());
    match game.standing() {
        Standing::Playing if moves_again(game) => format!("{mover} moves again"),
        Standing::Playing => format!("{mover} to move"),
        Standing::Counting => {
            let lead = game.count().map(|count| count.lead()).unwrap_or_default();
            let leads = |leader| format!("{} leads by {}", player(game, leader), lead.abs());
            lead.leader().map_or("The score is level".into(), leads)
        }
        Standing::Over(outcome) => result(game, outcome),
    }
}

fn result(game: &Game<AnyPosition>, outcome: Outcome) -> String {
    let Some(winner) = outcome.winner else {
        let cause = outcome.cause;
        return if cause == Cause::NoResult {
            "No result".into()
        } else {
            format!("Draw by {}", cause.text())
        };
    };
    let how = match (game.ending(), game.position()) {
        (Some(Ending::Score(lead)), _) => format!("by {}", lead.abs()),
        (None, AnyPosition::Boxes(boxes)) => format!("{} to {}", boxes.score(winner), boxes.score(!winner)),
        _ => format!("by {}", outcome.cause.text()),
    };
    format!("{} wins {how}", player(game, winner))
}

fn moves_again(game: &Game<AnyPosition>) -> bool {
    let is_boxes = matches!(game.position(), AnyPosition::Boxes(_));
    is_boxes && game.last_move().is_some_and(|(mover, _)| mover == game.to_move())
}

/// What to do next, for when there is no other news.
pub fn advice(game: &Game<AnyPosition>) -> String {
    let advice = match (game.standing(), game.position()) {
        (Standing::Over(_), _) => "The game is over. Start a new one, or look back with the arrow keys.",
        (Standing::Counting, AnyPosition::Go(go)) if !go.rules().removal => {
            "These rules count every stone as alive."
        }
        (Standing::Counting, _) => "Click a chain to mark it dead, or ask for a hint.",
        (_, AnyPosition::Go(go)) if go.passes() > 0 => {
            return format!(
                "{} passed. Another pass stops play for the count.",
                player(game, !game.to_move())
            );
        }
        (_, AnyPosition::Go(_)) => {
            "Click a point, or press Enter for a cursor. Two passes in a row end the game."
        }
        (_, AnyPosition::Gomoku(gomoku)) if !gomoku.forbidden_points().is_empty() => {
            "The crosses mark points that are forbidden to Black."
        }
        (_, AnyPosition::Gomoku(_)) => "Click a point, or press Enter for a cursor. Five in a row win.",
        _ if moves_again(game) => "A completed box earns an extra move.",
        _ => "Click between two dots, or press Enter for a cursor. The fourth side wins the box.",
    };
    advice.into()
}

/// The count of Go while it is agreed on, and afterwards if the result came from it.
pub fn shown_count(game: &Game<AnyPosition>) -> Option<Count> {
    let count = game.count().filter(|_| game.position().standing() == Standing::Counting)?;
    game.ending().is_none_or(|ending| ending == Ending::Score(count.lead())).then_some(count)
}

/// A player's score, and what it is made of.
pub fn score(game: &Game<AnyPosition>, player: Player) -> (String, String) {
    if let Some(tally) = shown_count(game).map(|count| count.tally(player)) {
        let parts = [
            counted(tally.stones, "stone"),
            format!("{} territory", tally.territory),
            counted(tally.prisoners, "prisoner"),
            counted(tally.pass_stones, "pass stone"),
            format!("{} handicap", tally.compensation),
            format!("{} komi", tally.komi),
        ];
        let parts: Vec<String> = parts.into_iter().filter(|part| !part.starts_with("0 ")).collect();
        return (tally.total().to_string(), parts.join(" + "));
    }
    match game.position() {
        AnyPosition::Go(go) => {
            let komi =
                if player == Player::White { format!(", {} komi", go.rules().komi) } else { String::new() };
            (String::new(), counted(go.prisoners(player), "prisoner") + &komi)
        }
        AnyPosition::Boxes(boxes) => {
            let score = boxes.score(player);
            (score.to_string(), format!("{score} of {} boxes", boxes.size().area()))
        }
        other => (String::new(), counted(other.owned(player).len() as u32, "stone")),
    }
}

pub fn control(control: Option<TimeControl>) -> String {
    let time = |millis| TimeLeft::new(millis, 0);
    match control {
        None => "None".into(),
        Some(TimeControl::Absolute { main }) => time(main).to_string(),
        Some(TimeControl::PerMove { time: each }) => format!("{} a move", time(each)),
        Some(TimeControl::Fischer { main, increment, .. }) => {
            format!("{} + {} a move", time(main), time(increment))
        }
        Some(TimeControl::ByoYomi { main, period, periods }) => {
            format!("{} + {periods} × {}", time(main), time(period))
        }
        Some(TimeControl::Canadian { main, period, stones }) => {
            format!("{} + {stones} in {}", time(main), time(period))
        }
        Some(other) => other.to_string(),
    }
}

/// What the opening waits for from `actor`: a headline, and a detail.
pub fn prompt(game: &Game<AnyPosition>, actor: Player, prompt: Prompt) -> (String, String) {
    let count = u32::from(prompt.count);
    let (task, detail) = match prompt.task {
        Task::Place => {
            let colour = player(game, game.to_move()).to_lowercase();
            ("to place", format!("Place {} of the opening. The next is {colour}.", counted(count, "stone")))
        }
        Task::Choose => ("to choose", "Take the colour that you like better.".into()),
        Task::ChooseOrDefer => {
            ("to choose", "Take a colour, or defer: place two stones, and let the other choose.".into())
        }
        Task::ChooseOrDeclare => ("to choose", format!("Take a colour, or offer {count} fifth stones.")),
        Task::Declare => ("to declare", "Say how many fifth stones Black has to offer.".into()),
        Task::Offer => ("to offer", format!("Offer {}.", counted(count, "more fifth stone"))),
        _ => ("to pick", "Pick the fifth stone that stays.".into()),
    };
    (format!("{} {task}", player(game, actor)), detail)
}

/// The chance that `player` wins after the candidate.
pub fn percent(candidate: &Candidate, player: Player) -> u16 {
    let chance = candidate.assessment.chance;
    (if player == Player::Black { chance } else { 1000 - chance } + 5) / 10
}

/// A line on top, and one for each candidate with the start of what follows it.
pub fn findings(game: &Game<AnyPosition>, findings: &Findings) -> Vec<String> {
    let (mover, board) = (game.to_move(), game.board());
    let top = match findings.forced_win {
        Some(winner) => format!("{} has a forced win.", player(game, winner)),
        None if findings.candidates.is_empty() => "The analysis waits for a move to weigh.".into(),
        None => format!("Chances for {}:", player(game, mover)),
    };
    let line = |candidate: &Candidate| {
        let lead = candidate.assessment.lead.0 * if mover == Player::Black { 1 } else { -1 };
        let lead = if board.kind() == GameKind::Gomoku {
            String::new()
        } else {
            format!(" ({:+})", lead as f32 / 2.0)
        };
        let moves =
            Vec::from_iter(candidate.line().iter().take(4).map(|&mv| board.move_name(mv).to_string()));
        format!("{}%{lead} {}", percent(candidate, mover), moves.join(" "))
    };
    [top].into_iter().chain(findings.candidates.iter().map(line)).collect()
}

pub fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
