//! Who plays whom.

use crate::{Server, step};

#[test]
fn only_the_same_terms_are_paired_and_the_earlier_player_starts() {
    let server = Server::start(&[]);
    let mut others =
        ["go 9", "go 13", "go 9 chinese komi=5", "go 9 chinese room=x"].map(|wish| server.waiter(wish));
    let mut first = server.waiter("go 9 chinese");
    let mut second = server.greet();
    second.says("play GO 9x9 chinese komi=7.5");
    assert_eq!(first.sits(), ["game go 9x9 chinese komi=7.5 you=black next=black turn=1"]);
    assert_eq!(second.sits(), ["game go 9x9 chinese komi=7.5 you=white next=black turn=1"]);
    assert_ne!(first.secret, second.secret);
    others.iter_mut().for_each(|other| drop(other.asks("play", "refused seated")));
}

#[test]
fn a_player_with_no_terms_gets_the_longest_waiting() {
    let server = Server::start(&[]);
    let _waiting = ["go room=x", "boxes 3", "gomoku", "boxes 2"].map(|wish| server.waiter(wish));
    for game in ["game boxes 3x3", "game gomoku", "game boxes 2x2"] {
        let mut player = server.greet();
        player.says("play");
        assert!(player.sits()[0].starts_with(game));
    }
    let mut easy = server.waiter("");
    server.greet().asks("play boxes 5", "seat");
    assert!(easy.sits()[0].starts_with("game boxes 5x5 you=first"));
}

#[test]
fn friends_meet_in_a_room() {
    let server = Server::start(&[]);
    let (mut host, mut friend) = (server.waiter("boxes 2 room=Den"), server.greet());
    friend.asks("play go room=den", "refused other-terms");
    friend.asks("play room=../den", "refused bad-room");
    friend.says("play room=DEN");
    assert!([host.sits(), friend.sits()].iter().all(|told| told[0].starts_with("game boxes 2x2")));
}

#[test]
fn one_who_has_stopped_waiting_is_not_paired() {
    let server = Server::start(&[]);
    let mut leaver = server.waiter("go");
    leaver.asks("leave\nping", "pong");
    let mut dropped = server.waiter("go");
    dropped.link.get_ref().shutdown(std::net::Shutdown::Write).unwrap();
    assert_eq!(std::io::read_to_string(&mut dropped.link).unwrap(), "");
    server.pair("go");
}

#[test]
fn an_old_client_is_paired_only_into_a_game_that_it_can_follow() {
    let server = Server::start(&[]);
    let newer = |wish: &str, answer: &str| {
        let mut player = server.connect();
        player.asks(&format!("hello 2\nplay {wish}"), "hello 2");
        player.hears(answer);
        player
    };
    let _timed = [newer("go clock=1h", "waiting"), newer("go ing room=den", "waiting")];
    let mut old = server.waiter("");
    let _opened = newer("gomoku opening=swap2", "waiting");
    server.greet().asks("play room=den", "refused other-terms");
    server.greet().asks("play go clock=1h", "refused bad-terms");
    let _plain = newer("boxes 2", "seat");
    assert!(old.sits()[0].starts_with("game boxes 2x2"));
    newer("", "seat").hears("game go 19x19 japanese komi=6.5 clock=3600");
}

#[test]
fn a_room_can_be_watched_until_its_players_have_left() {
    let server = Server::start(&[]);
    let mut watcher = server.connect();
    watcher.asks("hello 2\nwatch room=den", "hello 2");
    watcher.hears("refused no-match");
    let mut players = server.pair("boxes room=den");
    step(&mut players, 0, "move 1 h0,0", &["moved"]);
    watcher.asks("watch room=DEN", "watching boxes 6x6");
    ["moved first h0,0", "ready"].iter().for_each(|line| drop(watcher.hears(line)));
    watcher.asks("resign", "refused no-seat");
    step(&mut players, 0, "leave", &["over", "left"]);
    players[1].says("leave");
    ["over second forfeit", "left first", "left second"].iter().for_each(|line| drop(watcher.hears(line)));
    watcher.is_dropped("no-match");
}
