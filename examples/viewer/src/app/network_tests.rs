//! Two apps, with no windows, on loopback.

use std::net::SocketAddr;
use std::thread;
use std::time::{Duration, Instant};

use clap::Parser;
use gridstone::net::{Offer, PORT, Reason, Stage};
use gridstone::{Cause, Move, Player, Point};
use tempfile::TempDir;

use super::{Action, App, Notice};
use crate::choice::Choice;
use crate::options::Options;
use crate::remote::Remote;

fn options(text: &str) -> Result<Options, clap::Error> {
    let mut options = Options::try_parse_from(format!("viewer {text}").split_whitespace())?;
    options.seats = None;
    Ok(options)
}

fn host(extra: &str) -> App {
    let mut host = App::new(&options(&format!("--host 127.0.0.1:0 {extra}")).unwrap()).unwrap();
    until([&mut host], |app| remote(app).client.stage() == Stage::Waiting);
    host
}

fn join(host: &App, extra: &str) -> App {
    App::new(&options(&format!("--join {} {extra}", remote(host).address)).unwrap()).unwrap()
}

fn remote(app: &App) -> &Remote {
    app.remote.as_ref().unwrap()
}

#[track_caller]
fn until<const N: usize>(mut apps: [&mut App; N], holds: impl Fn(&App) -> bool) {
    let start = Instant::now();
    while !apps.iter().all(|app| holds(app)) {
        assert!(start.elapsed() < Duration::from_secs(60));
        apps.iter_mut().for_each(|app| _ = app.work());
        thread::sleep(Duration::from_millis(2));
    }
}

fn is_seated(app: &App) -> bool {
    remote(app).client.stage() == Stage::Seated
}

#[test]
fn a_host_listens_on_the_local_network_unless_told_otherwise() {
    assert_eq!(options("--host").unwrap().host, Some(SocketAddr::from(([0, 0, 0, 0], PORT))));
    for wrong in ["--host --join den", "--join den --side white", "--room den", "--host --computer white"] {
        assert!(options(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn the_guest_gets_what_the_host_picked_while_waiting() {
    let mut host = host("--size 9 --handicap 2 --komi 0.5");
    host.act(Action::Start(host.choice.grown(4)));
    host.act(Action::Side(Player::White));
    until([&mut host], |app| remote(app).client.stage() == Stage::Waiting);
    let mut picky = join(&host, "--game boxes");
    until([&mut picky], |app| remote(app).failure == Some(Reason::OtherTerms));

    let (choice, mut guest) = (host.choice, join(&host, ""));
    until([&mut host, &mut guest], is_seated);
    assert_eq!((guest.you(), guest.choice, host.you()), (Some(Player::Black), choice, Some(Player::White)));
    guest.act(Action::Play(Move::Pass));
    assert_eq!(guest.notice, Some(Notice::Problem("It is not your turn.".into())));
    assert!(host.check(Action::Start(Choice::of(gridstone::GameKind::Boxes))).is_err());

    let mut third = join(&host, "");
    until([&mut third], |app| remote(app).outage == Some(Reason::Full.to_string()));
    drop(guest);
    until([&mut host], |app| app.game.standing().outcome().is_some_and(|end| end.cause == Cause::Forfeit));
    until([&mut host], |app| !remote(app).can_rematch());
    host.act(Action::Start(host.choice));
    until([&mut host, &mut third], is_seated);
}

#[test]
fn the_computers_dead_stones_reach_the_opponent_and_both_accept() {
    let mut black = host("--size 5x3 --seed 1");
    let mut white = join(&black, "");
    until([&mut black, &mut white], is_seated);
    for (name, moves) in "C1 A3 C2 pass C3 pass B2 pass pass".split(' ').zip(1..) {
        let mover = if moves % 2 == 1 { &mut black } else { &mut white };
        mover.act(Action::Play(mover.game.board().parse_move(name).unwrap()));
        until([&mut black, &mut white], |app| app.game.moves() == moves);
    }
    black.act(Action::Hint);
    until([&mut black, &mut white], |app| app.game.dead().iter().eq([Point::new(0, 0)]));
    [&mut black, &mut white].into_iter().for_each(|app| app.act(Action::Accept));
    until([&mut black, &mut white], |app| app.game.standing().winner() == Some(Player::Black));
    let directory = TempDir::new().unwrap();
    [&mut black, &mut white].into_iter().for_each(|app| app.directory = directory.path().into());
    white.act(Action::Offer(Offer::Rematch));
    until([&mut black], |app| app.open_offer() == Some(Offer::Rematch));
    black.act(Action::Agree(Offer::Rematch));
    until([&mut black, &mut white], |app| app.game.moves() == 0);
    assert_eq!(white.you(), Some(Player::Black));
    assert!(std::fs::read_to_string(directory.path().join("go-2.sgf")).unwrap().contains("RE[B+"));
}

#[test]
fn two_viewers_of_one_user_each_take_their_own_seat_back() {
    let (seats, mut host) = (TempDir::new().unwrap(), host("--game boxes"));
    let mut options = options(&format!("--join {}", remote(&host).address)).unwrap();
    options.seats = Some(seats.path().into());
    let guest = || App::new(&options).unwrap();
    let mut first = guest();
    until([&mut host, &mut first], is_seated);
    until([&mut guest()], |app| remote(app).outage == Some(Reason::Full.to_string()));

    first.remote.as_mut().unwrap().keeps_seat = true;
    drop(first);
    let mut again = guest();
    until([&mut again], is_seated);
    drop(again);
    assert_eq!(seats.path().read_dir().unwrap().count(), 0);
}
