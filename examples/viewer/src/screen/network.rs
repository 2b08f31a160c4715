//! What the banner and the panel say of a game over the network.

use gridstone::net::{Next, Offer, Presence, Reason, Stage};
use gridstone::{Cause, Player, Standing};

use crate::app::App;
use crate::remote::Remote;
use crate::words;

/// The headline, and the detail for when there is no other news.
pub fn lines(app: &App, remote: &Remote) -> (String, String) {
    let (client, address) = (&remote.client, &remote.address);
    let trouble = remote.outage.as_deref().map(words::capital);
    match (client.player(), remote.failure) {
        _ if client.stage() == Stage::Watching
            || remote.watches && app.game.standing().outcome().is_some() =>
        {
            let headline = app.prompt().map(|prompt| words::prompt(&app.game, app.actor(), prompt).0);
            (
                headline.unwrap_or_else(|| words::headline(&app.game)),
                format!("You are watching at {address}."),
            )
        }
        (Some(you), _) if client.game().standing().outcome().is_some() => after_game(app, remote, you),
        (_, Some(Reason::BadSecret)) => {
            ("The game is gone".into(), format!("{address} no longer has it. Press N for a new one."))
        }
        (_, Some(Reason::OtherTerms)) => (
            format!("Cannot play at {address}"),
            "Another game, size or rules are played there. Press N to take them.".into(),
        ),
        (_, Some(reason)) => (
            format!("Cannot play at {address}"),
            format!("{}. Press N to try again.", words::capital(&reason.to_string())),
        ),
        (Some(you), _) if client.stage() == Stage::Seated => in_game(app, remote, you),
        (Some(_), _) => (
            "Reconnecting".into(),
            trouble.map_or(String::new(), |trouble| trouble + ". Your seat is kept for a while."),
        ),
        _ if remote.is_host() => {
            ("Waiting for an opponent".into(), format!("They join with --join {address}"))
        }
        _ if client.stage() == Stage::Waiting => {
            ("Waiting for an opponent".into(), format!("You are connected to {address}."))
        }
        _ => (
            format!("Connecting to {address}"),
            trouble.map_or(String::new(), |trouble| trouble + ". Trying again."),
        ),
    }
}

fn in_game(app: &App, remote: &Remote, you: Player) -> (String, String) {
    let (client, game) = (&remote.client, remote.client.game());
    let [own, other] = [you, !you].map(|player| words::player(game, player));
    if client.opponent() == Presence::Away {
        let verdict =
            remote.grace().map(|seconds| format!(" You win in {} unless they return.", minutes(seconds)));
        return (format!("{other} is away"), format!("Their link is down.{}", verdict.unwrap_or_default()));
    }
    let headline = match (app.open_offer(), game.standing()) {
        (Some(Offer::Undo), _) => {
            return (
                format!("{other} asks to undo"),
                "This takes back their last move, and any since.".into(),
            );
        }
        (Some(_), _) => {
            return (format!("{other} offers a draw"), "The offer lapses with the next move.".into());
        }
        (_, Standing::Counting) => words::headline(game),
        _ if client.turn().is_some_and(|turn| turn.next == Next::Player(you)) => "Your turn".into(),
        _ => format!("{other}'s turn"),
    };
    let detail = match client.offer() {
        Some((player, _)) if player != you => format!("{other} accepts this count."),
        Some((_, Offer::Undo)) => format!("You have asked {other} to take back your move."),
        Some((_, Offer::Draw)) => "You have offered a draw.".into(),
        Some(_) => format!("You have accepted the count, and {other} has yet to."),
        None if app.game.moves() < game.moves() => "You are looking back. End returns to the game.".into(),
        None if game.standing() == Standing::Counting => {
            let time = remote.count_time().map(|seconds| format!(" Play resumes in {}.", minutes(seconds)));
            words::advice(game) + &time.unwrap_or_default()
        }
        None if client.is_playing_out() => {
            "Capture the dead stones before you pass: the next count takes every stone as alive.".into()
        }
        None => match app.prompt().filter(|_| client.can_move()) {
            Some(prompt) => words::prompt(game, you, prompt).1,
            None => format!("You play {own}."),
        },
    };
    (headline, detail)
}

fn after_game(app: &App, remote: &Remote, you: Player) -> (String, String) {
    let (client, game) = (&remote.client, remote.client.game());
    let other = words::player(game, !you);
    let headline = match game.standing().outcome().map(|outcome| (outcome.winner, outcome.cause)) {
        Some((Some(winner), _)) if winner == you => "You win",
        Some((Some(_), _)) => "You lose",
        Some((_, Cause::NoResult)) => "No result",
        _ => "It is a draw",
    };
    let next = match (client.offer(), client.opponent()) {
        _ if app.open_offer().is_some() => format!("{other} offers a rematch."),
        (_, Presence::Left) => format!("{other} has left. Press N for a new opponent."),
        (_, Presence::Away) => format!("{other} is away. Press N for a new opponent."),
        _ if !remote.can_rematch() => "The link is down.".into(),
        (Some(_), _) => "You have offered a rematch.".into(),
        _ => "Press N to offer a rematch.".into(),
    };
    let result = words::headline(game);
    (headline.into(), if result == headline { next } else { format!("{result}. {next}") })
}

fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
