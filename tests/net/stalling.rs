//! No player can turn a loss into a void game.

use gridstone::net::{Limits, Next, Presence, Seat};
use gridstone::{AnyPosition, Cause, Ending, HalfPoints, Player, Position, Rng};

use crate::hosted::Hosted;

/// Each word is a move of the player whose turn it is, or White's `resume`.
fn play(hosted: &mut Hosted, words: &str) {
    for word in words.split(' ') {
        match word {
            "resume" => hosted.say(1, word),
            _ => hosted.say(hosted.host.game().to_move().index(), &format!("move # {word}")),
        }
    }
    assert!(!hosted.sent.concat().contains("refused"), "{:?}", hosted.sent);
}

fn ending_of(terms: &str, words: &str) -> Option<Ending> {
    let mut hosted = Hosted::started(terms, &Limits::DEFAULT);
    play(&mut hosted, words);
    hosted.host.game().ending()
}

fn lead(points: &str) -> Option<Ending> {
    HalfPoints::parse(points).map(Ending::Score)
}

#[test]
fn the_third_count_is_the_result() {
    assert_eq!(ending_of("go 9 chinese", "E5 pass pass resume pass pass resume pass"), None);
    assert_eq!(ending_of("go 9 chinese", "E5 pass pass resume pass pass resume pass pass"), lead("73.5"));
}

#[test]
fn capturing_after_a_resumption_costs_no_territory() {
    // With A1 marked dead, Black has 80 points, a prisoner, and gives 6.5. The two starts differ in who passed last.
    for (start, agreed) in [("E5 A1 pass pass resume", "74.5"), ("E5 A1 E4 pass pass resume pass", "73.5")] {
        for rest in [
            "A2 pass B1 pass pass resume pass pass",
            "pass pass resume A2 pass B1 pass pass",
            "A2 pass pass resume pass B1 pass pass",
            "A2 J9 B1 pass H9 pass J8 pass pass resume pass pass",
        ] {
            // White's pass and Black's stop play, and White moves first after that.
            let rest = if start.ends_with("pass") {
                rest.replace("pass pass resume A2", "pass resume pass A2")
            } else {
                rest.into()
            };
            assert_eq!(
                ending_of("go 9 japanese", &format!("{start} {rest}")),
                lead(agreed),
                "{start} {rest}"
            );
        }
    }
}

#[test]
fn whoever_left_first_loses_though_the_other_gave_up_waiting() {
    for (returns, restarts) in [(false, false), (true, false), (false, true)] {
        let mut hosted = Hosted::started("gomoku", &Limits::DEFAULT);
        hosted.cut(1);
        hosted.wait(50_000);
        hosted.cut(0);
        if restarts {
            hosted.restart();
        }
        hosted.wait(50_000);
        if returns {
            hosted.say(1, &format!("hello 1\nreturn {}", "b".repeat(32)));
        }
        hosted.wait(60_000);
        assert_eq!(hosted.host.game().ending(), Some(Ending::Forfeit { loser: Player::White }));
    }
}

#[test]
fn nobody_loses_when_neither_returns_after_a_restart() {
    let mut hosted = Hosted::started("gomoku", &Limits::DEFAULT);
    hosted.restart();
    hosted.wait(60_000);
    assert_eq!(hosted.host.game().ending(), Some(Ending::NoResult));
}

#[test]
fn moves_that_only_use_up_the_limit_forfeit() {
    let mut hosted = Hosted::started("go 9 new-zealand ko=simple", &Limits::DEFAULT);
    play(&mut hosted, "A3 pass B2 pass B1");
    for suicide in ["A1", "A2"].iter().cycle() {
        hosted.wait(1000);
        hosted.say(1, &format!("move # {suicide}"));
        hosted.say(0, "move # pass");
        if hosted.host.turn().next == Next::Nobody {
            break;
        }
    }
    let game = hosted.host.game();
    assert_eq!((game.moves(), game.ending()), (1000, Some(Ending::Forfeit { loser: Player::White })));
}

/// Black has a living group over the whole board, and White one dead stone. Black captures that once play is
/// resumed, and otherwise passes and accepts. White does anything but place a stone.
#[test]
fn a_player_who_only_stalls_cannot_avoid_a_loss() {
    let mut causes = Vec::new();
    for seed in 0..600 {
        let terms =
            ["go 5 japanese", "go 5 chinese", "go 5 aga scoring=pass-stones", "go 5 ing clock=20m+5s"];
        let (mut hosted, mut rng) =
            (Hosted::started(terms[seed % 4], &Limits::DEFAULT), Rng::new(seed as u64));
        play(&mut hosted, "C1 A1 C2 pass C3 pass C4 pass C5");
        for step in 0.. {
            assert!(step < 2000, "seed {seed} does not end");
            hosted.wait(1000);
            win_patiently(&mut hosted);
            match (rng.below(16), hosted.host.presence(Seat::B)) {
                _ if hosted.host.turn().next == Next::Nobody => break,
                (0, _) => hosted.wait(rng.below(300_000).into()),
                (1, Presence::Here) => hosted.cut(1),
                (2, Presence::Away) if rng.below(2) == 0 => {
                    // Black gives up waiting, and White looks in when it may be too late.
                    hosted.wait(50_000);
                    hosted.cut(0);
                    hosted.wait(10_000 + u64::from(rng.below(60_000)));
                    hosted.say(1, &format!("hello 2\nreturn {}", "b".repeat(32)));
                }
                (_, Presence::Away) => hosted.say(1, &format!("hello 2\nreturn {}", "b".repeat(32))),
                (choice, _) => {
                    let lines = [
                        "move # pass",
                        "resume",
                        "dead C3",
                        "alive A1",
                        "decline",
                        "offer # undo",
                        "offer # draw",
                        "accept # count",
                    ];
                    hosted.say(1, lines[choice as usize % lines.len()]);
                }
            }
        }
        let outcome = hosted.host.game().standing().outcome().unwrap();
        assert_eq!(outcome.winner, Some(Player::Black), "seed {seed}: {}", hosted.sent[0]);
        causes.push(outcome.cause);
    }
    assert!([Cause::Score, Cause::Forfeit].iter().all(|cause| causes.contains(cause)));
}

fn win_patiently(hosted: &mut Hosted) {
    let game = hosted.host.game();
    let AnyPosition::Go(go) = game.position() else { unreachable!() };
    let has_resumed = game.events().any(|event| event == gridstone::Event::Resume);
    let target = go.owned(Player::White).first();
    let liberty = target.filter(|_| has_resumed).and_then(|stone| go.liberties(stone).first());
    let line = match hosted.host.turn().next {
        Next::Player(Player::Black) => {
            format!(
                "move # {}",
                game.board().move_name(liberty.map_or(gridstone::Move::Pass, gridstone::Move::Place))
            )
        }
        Next::Both if *game.dead() == go.owned(Player::White) => "accept # count".into(),
        Next::Both if game.dead().len() >= 5 => "alive C3".into(),
        Next::Both => "dead A1".into(),
        _ => return,
    };
    hosted.say(0, &line);
}
