//! Single lines.

use gridstone::clock::{ClockError, TimeControl};
use gridstone::net::{
    Action, Client, Connection, Limits, MAX_LINE, Name, News, Next, Reason, Referee, Request, Room, Terms,
    Turn, Update,
};
use gridstone::{Move, Player};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Memory, SECRETS, written};

const LONGEST_TERMS: &str = "go 19x19 tromp-taylor komi=-999.5 handicap=9 ko=situational suicide=no \
                             scoring=pass-stones removal=yes compensation=every-stone";

#[test]
fn requests_are_read_as_people_type_them() {
    let board = Terms::parse("go 9").map(|terms| terms.board());
    let read = |line: &str| Request::parse(line.as_bytes(), board);
    assert_eq!(
        read(" MOVE\t2  e5 \r\n"),
        Ok(Request::Act { action: Action::Play(Move::place(4, 4)), turn: 2 })
    );
    assert_eq!(read("Play Room=Den Go Chinese 9 KOMI=7.5"), read("play go 9x9 chinese room=den"));
    assert_eq!(read("hello 7 colour=blue more"), Ok(Request::Hello { version: 7, idle: 0 }));
    for terms in [
        "chess",
        "go opening=swap",
        "gomoku 8 opening=pro",
        "go clock=0",
        "go 20",
        "go 9 9",
        "go renju",
        "go komi=0.3",
        "go 3 handicap=9",
        "boxes komi=1",
        "komi=1",
    ] {
        assert_eq!(read(&format!("play {terms}")), Err(Reason::BadTerms), "{terms}");
    }
    for room in ["", "../x", "a.b", &"x".repeat(33)] {
        assert_eq!(read(&format!("play room={room}")), Err(Reason::BadRoom), "{room}");
    }
    for rubbish in
        ["move E5", "move 1", "move -1 E5", "resign now", "ping x=1", "offer 1 tea", "p\0ng", "pïng"]
    {
        assert_eq!(read(rubbish), Err(Reason::BadMessage), "{rubbish}");
    }
}

#[test]
fn the_longest_messages_fit() {
    let terms = Terms::parse(LONGEST_TERMS).unwrap();
    assert_eq!(terms.to_string(), LONGEST_TERMS);
    let request = Request::Play { terms: Some(terms), room: Room::parse("x".repeat(32)) };
    let turn = Some(Turn { number: u32::MAX, next: Next::Player(Player::White) });
    let update = Update { news: News::Game { terms, you: Player::White }, turn };
    let lines = [written(|send| request.write(None, send)), written(|send| update.write(None, send))];
    assert!(lines.iter().all(|line| line.len() < MAX_LINE && line.ends_with('\n')));
    assert_eq!(Request::parse(lines[0].as_bytes(), None), Ok(request));
    assert_eq!(Update::parse(lines[1].as_bytes(), None), Ok(update));
    assert_eq!(terms.with_clock(TimeControl::parse("10m").unwrap()).map(drop), Ok(()));
    assert_eq!(
        terms.with_clock(TimeControl::parse("9999.999 + 9999.999 cap 9999.999").unwrap()),
        Err(ClockError::TooLong)
    );

    let update =
        Update { news: News::Named(Player::White, Name::new("=".repeat(Name::MAX_LEN)).unwrap()), turn };
    assert_eq!(Update::parse(written(|send| update.write(None, send)).as_bytes(), None), Ok(update));
}

#[test]
fn the_released_constructors_keep_to_version_1() {
    let terms = Terms::parse("gomoku opening=swap2");
    let greeting = written(|send| Client::new(Memory::default(), terms, None).greet(0, 0, send));
    let (mut connection, text) =
        (Connection::new(&Limits::DEFAULT, 0), greeting.replace("hello 1", "hello 2"));
    let answers =
        written(|send| assert_eq!(connection.receive(&mut text.as_bytes(), None, 0, send), Ok(None)));
    assert!(greeting.starts_with("hello 1\n") && answers == "hello 1 idle=600000\nrefused bad-terms\n");
    let referee =
        Referee::new(Memory::default(), &terms.unwrap(), &Limits::DEFAULT, SECRETS, 0, &mut |_, _| {});
    assert_eq!(referee.unwrap_err(), Reason::BadTerms);
    assert_eq!(follow("game go 9 clock=60 you=white next=black turn=2").1, Err(Reason::BadTerms));
}

const OPENING: &str = "hello 1 idle=0\nseat aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa next=black turn=1\n\
                       game go 9 you=white next=black turn=1\nready next=black turn=1\n";

fn follow(lines: &str) -> (Client<Memory>, Result<(), Reason>) {
    let (mut client, text) = (Client::new(Memory::default(), None, None), format!("{OPENING}{lines}\n"));
    let mut bytes = text.as_bytes();
    let end =
        std::iter::from_fn(|| client.receive(&mut bytes, 0, &mut |_| {}).transpose()).find_map(Result::err);
    (client, end.map_or(Ok(()), Err))
}

#[test]
fn a_client_skips_what_a_later_referee_adds() {
    let (client, end) = follow(
        "chat black good luck next=black turn=1\noffered black tea next=black turn=1\nrefused too-slow\n\
         moved black E5 quickly took=12 next=white turn=2\nover white meteor next=none turn=2",
    );
    assert_eq!(
        (end, client.game().moves(), client.game().standing().winner()),
        (Ok(()), 1, Some(Player::White))
    );
}

#[test]
fn a_client_does_not_follow_a_referee_against_the_rules() {
    for wrong in ["moved white E5", "moved black T19", "undone moves=3", "resumed", "dead E5"] {
        let (client, end) = follow(&format!("{wrong} next=white turn=2"));
        assert_eq!((end, client.game().moves()), (Err(Reason::BadMessage), 0), "{wrong}");
    }
    assert_eq!(follow("hello 2").1, Err(Reason::BadVersion));
    assert_eq!(follow(&"x".repeat(MAX_LINE)).1, Err(Reason::LineTooLong));
}

const WORDS: &str = "hello play return move offer accept dead alive leave seat game moved undone offered over \
    away left refused go boxes renju 0 1 9 4294967296 E5 h1,1 pass black second none undo score ko room=a komi=-1 \
    handicap=2 you=white next=both turn=3 by=1.5 = aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa watch watching step stepped \
    time name swap declare 9/3 a%20b gomoku opening=pro clock=1m+5x.5s clock=9/move";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_read_is_written_as_one_line_that_reads_the_same(
        words in prop::collection::vec(prop::sample::select(WORDS.split(' ').collect::<Vec<_>>()), 1..5),
        terms in prop::sample::select(&["go 9", "boxes"][..]),
    ) {
        let (line, board) = (words.join(" "), Terms::parse(terms).map(|terms| terms.board()));
        if let Ok(request) = Request::parse(line.as_bytes(), board) {
            let again = written(|send| request.write(board, send));
            prop_assert_eq!((again.lines().count(), Request::parse(again.as_bytes(), board)), (1, Ok(request)));
        }
        if let Ok(update) = Update::parse(line.as_bytes(), board) {
            let again = written(|send| update.write(board, send));
            prop_assert_eq!((again.lines().count(), Update::parse(again.as_bytes(), board)), (1, Ok(update)));
        }
    }
}
