//! Who plays whom.

use crate::Server;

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
