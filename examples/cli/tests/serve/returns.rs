//! Dropping out, and coming back.

use crate::{Player, Server, step};

/// Every stage of a match: who asks for what, and what both hear.
const MATCH: &[(usize, &str, &[&str])] = &[
    (0, "move 1 C3", &["moved black C3"]),
    (1, "move 2 A2", &["moved white A2"]),
    (1, "offer 3 undo", &["offered white undo"]),
    (0, "accept 3 undo", &["undone moves=1"]),
    (1, "move 4 A1", &["moved white A1"]),
    (0, "offer 5 draw", &["offered black draw"]),
    (1, "decline", &["declined white"]),
    (0, "move 5 pass", &["moved black pass"]),
    (1, "move 6 pass", &["moved white pass next=both"]),
    (1, "resume", &["resumed"]),
    (0, "move 8 pass", &["moved black pass"]),
    (1, "move 9 pass", &["moved white pass next=both"]),
    (0, "dead A1", &["dead A1"]),
    (0, "accept 11 count", &["offered black count"]),
    (1, "accept 11 count", &["over black score by=17.5"]),
    (1, "offer 11 rematch", &["offered white rematch"]),
    (0, "accept 11 rematch", &["game go 5x5", "away", "ready"]),
    (1, "move 12 B2", &["moved black B2"]),
];

/// Replaces the link of one player, who misses the opponent's `request`. Returns what they are told.
fn drop_and_return(
    server: &Server,
    players: &mut [Player; 2],
    who: usize,
    known: &str,
    missed: (&str, &[&str]),
) -> Vec<String> {
    let secret = std::mem::replace(&mut players[who], server.greet()).secret;
    players[1 - who].hears("away ");
    players[1 - who].says(missed.0);
    missed.1.iter().for_each(|answer| drop(players[1 - who].hears(answer)));
    players[who].says(&format!("return {secret} {known}"));
    players[1 - who].hears("back ");
    players[who].sits()
}

#[test]
fn a_player_returns_at_every_stage_to_what_the_opponent_knows() {
    let server = Server::start(&[]);
    let mut players = server.pair("go 5 chinese");
    for &(by, request, answers) in MATCH {
        drop_and_return(&server, &mut players, by, "", ("", &[]));
        let told = drop_and_return(&server, &mut players, 1 - by, "", (request, answers));
        let secret = players[by].secret.clone();
        players[by].says(&format!("return {secret}"));
        assert_eq!(told[1..], players[by].sits()[1..]);
        let is_state = !["undone", "declined"].iter().any(|news| answers[0].starts_with(news));
        assert!(!is_state || told.last().unwrap().starts_with(answers[0]), "{request}: {told:?}");
    }
}

#[test]
fn a_player_is_sent_only_what_was_missed() {
    let server = Server::start(&[]);
    let mut players = server.pair("boxes");
    step(&mut players, 0, "move 1 h0,0", &["moved"]);
    let told = drop_and_return(&server, &mut players, 0, "2", ("move 2 v0,0", &["moved"]));
    assert_eq!(told, ["moved second v0,0 next=first turn=3"]);
}

#[test]
fn a_wrong_secret_gets_nothing_and_the_right_one_replaces_the_old_link() {
    let server = Server::start(&[]);
    let mut players = server.pair("go");
    let secret = players[0].secret.clone();
    let near = format!("{}{}", &secret[..31], if secret.ends_with('0') { 1 } else { 0 });
    for wrong in [&near, &secret[..31], "open-sesame"] {
        let mut thief = server.greet();
        thief.says(&format!("return {wrong}\nresign"));
        thief.is_dropped("bad-secret");
    }
    let mut old = std::mem::replace(&mut players[0], server.greet());
    players[0].says(&format!("return {secret}"));
    players[0].sits();
    old.says("resign");
    old.is_dropped("replaced");
    step(&mut players, 0, "move 1 D4", &["moved black D4"]);
}

#[test]
fn the_opponent_wins_after_the_grace_period() {
    let server = Server::start(&["--grace", "0.2"]);
    let [gone, mut winner] = server.pair("go");
    let comeback = format!("return {}", gone.secret);
    drop(gone);
    winner.hears("away black grace=200");
    winner.hears("over white forfeit");

    let mut late = server.greet();
    late.says(&comeback);
    assert_eq!(late.sits().last().unwrap(), "over white forfeit next=none turn=1");
    late.asks("leave", "left black");
    server.greet().asks(&comeback, "error bad-secret");
}
