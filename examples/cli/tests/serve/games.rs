//! Whole games.

use std::io::Read;

use gridstone::net::{Action, Client, News, Offer, Terms};
use gridstone::{AnyPosition, Cause, FixedGame, Rng, Standing};

use crate::{Player, Server, step};

type Memory = FixedGame<AnyPosition, 1500>;

/// Reads a byte at a time up to the `expected` news.
fn until(client: &mut Client<Memory>, player: &mut Player, expected: fn(News) -> bool) {
    let mut byte = [0];
    loop {
        player.link.read_exact(&mut byte).unwrap();
        if client.receive(&mut &byte[..], 0, &mut |_| {}).unwrap().is_some_and(|update| expected(update.news))
        {
            return;
        }
    }
}

#[test]
fn the_librarys_clients_play_each_game_to_its_end() {
    let server = Server::start(&["--max-rate", "100000"]);
    for (terms, cause) in
        [("go 9 chinese", Cause::Score), ("gomoku renju", Cause::Five), ("boxes", Cause::Score)]
    {
        let mut ends =
            [(); 2].map(|()| (Client::new(Memory::default(), Terms::parse(terms), None), server.connect()));
        for (client, player) in &mut ends {
            client.greet(0, 0, &mut |line| player.sends(line));
        }
        ends.iter_mut()
            .for_each(|(client, player)| until(client, player, |news| matches!(news, News::Ready { .. })));
        let mut rng = Rng::new(7);
        while let Some((client, player)) = ends.iter_mut().find(|(client, _)| client.can_move()) {
            let mv = client.game().legal_moves().random(&mut rng).unwrap();
            client.act(Action::Play(mv), 0, &mut |line| player.sends(line)).unwrap();
            ends.iter_mut()
                .for_each(|(client, player)| until(client, player, |news| matches!(news, News::Moved(..))));
        }
        for (client, player) in
            ends.iter_mut().filter(|(client, _)| client.game().standing() == Standing::Counting)
        {
            client.act(Action::Accept(Offer::Count), 0, &mut |line| player.sends(line)).unwrap();
        }
        ends.iter_mut()
            .for_each(|(client, player)| until(client, player, |news| matches!(news, News::Over { .. })));
        assert_eq!(ends[0].0.game(), ends[1].0.game());
        assert_eq!(ends[0].0.game().standing().outcome().unwrap().cause, cause);
    }
}

#[test]
fn nobody_moves_out_of_turn_illegally_twice_or_for_another() {
    let server = Server::start(&[]);
    let mut players = server.pair("go 9");
    server.greet().asks("move 1 E5", "refused no-seat");
    players[1].asks("move 1 E5", "refused not-your-turn next=black turn=1");
    step(&mut players, 0, "move 1 E5", &["moved black E5 next=white turn=2"]);
    players[0].asks("move 1 E5", "refused wrong-turn next=white turn=2");
    players[1].asks("move 2 E5", "refused occupied");
    players[1].asks("move 2 I5", "refused no-such-move");
    players[1].asks(&format!("return {}", players[0].secret), "refused bad-secret");
    step(&mut players, 1, "move 2 pass", &["moved white pass next=black turn=3"]);
}

#[test]
fn packets_may_be_split_and_joined() {
    let server = Server::start(&[]);
    let mut players = [server.waiter("boxes 1"), server.connect()];
    players[1].sends(b"hello 1\r\nplay boxes 1\r\nping\r\nmove 2 h");
    players[1].hears("hello 1");
    players.iter_mut().for_each(|player| drop(player.sits()));
    players[1].hears("pong");
    b"move 1 v0,0".iter().for_each(|&byte| players[0].sends(&[byte]));
    step(&mut players, 0, "", &["moved first v0,0"]);
    step(&mut players, 1, "0,1\nresign", &["moved second h0,1", "over first resignation"]);
}

#[test]
fn a_client_that_has_stopped_writing_still_gets_its_answers() {
    let server = Server::start(&[]);
    let [mut first, mut second] = server.pair("boxes 1");
    first.says("move 1 v0,0\nping");
    first.link.get_ref().shutdown(std::net::Shutdown::Write).unwrap();
    first.hears("moved first v0,0");
    assert_eq!(std::io::read_to_string(&mut first.link).unwrap(), "pong next=second turn=2\n");
    second.hears("moved first v0,0");
    second.hears("away first");
}

#[test]
fn a_take_back_a_draw_and_a_rematch() {
    let server = Server::start(&[]);
    let mut players = server.pair("gomoku");
    step(&mut players, 0, "move 1 H8\noffer 2 undo", &["moved black H8", "offered black undo"]);
    step(&mut players, 1, "accept 2 undo", &["undone moves=0 next=black turn=3"]);
    step(&mut players, 0, "offer 3 draw", &["offered black draw"]);
    step(&mut players, 1, "decline\noffer 3 draw", &["declined white", "offered white draw"]);
    step(
        &mut players,
        0,
        "accept 3 draw\noffer 3 rematch",
        &["over none agreement", "offered black rematch"],
    );
    players[1].asks("accept 3 rematch", "game gomoku 15x15 freestyle you=black next=black turn=4");
    players[0].hears("game gomoku 15x15 freestyle you=white");
    players[0].hears("ready");
    players[0].asks("leave", "over black forfeit");
    players[0].hears("left white");
    players[0].asks("play boxes", "waiting");
}

#[test]
fn an_abandoned_game_is_lost_on_time() {
    let server = Server::start(&["--move-time", "0.2"]);
    server.pair("go").iter_mut().for_each(|player| drop(player.hears("over white time")));
}

#[test]
fn an_endless_game_has_no_result() {
    let server = Server::start(&["--max-moves", "3"]);
    let mut players = server.pair("go");
    step(&mut players, 0, "move 1 pass", &["moved"]);
    step(&mut players, 1, "move 2 pass\nresume", &["moved", "resumed"]);
    step(&mut players, 0, "move 4 pass", &["moved", "over none no-result"]);
}
