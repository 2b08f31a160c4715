use std::fs;

use clap::Parser;
use gridstone::opening::Step;
use gridstone::{Cause, Player};
use tempfile::TempDir;

use super::{Action, App, Notice};
use crate::options::Options;
use crate::sound::Cue;
use crate::words;

/// An app that saves in a directory of its own, which holds `record` as the file to open.
pub fn open(options: &str, record: Option<&str>) -> (App, TempDir) {
    let directory = TempDir::new().unwrap();
    let mut arguments: Vec<String> = format!("viewer {options}").split_whitespace().map(Into::into).collect();
    if let Some(record) = record {
        let path = directory.path().join("record.sgf");
        fs::write(&path, record).unwrap();
        arguments.push(path.to_str().unwrap().into());
    }
    let mut app = App::new(&Options::parse_from(arguments)).unwrap();
    app.directory = directory.path().into();
    (app, directory)
}

pub fn play(app: &mut App, moves: &str) {
    for name in moves.split(' ') {
        let mv = app.game.board().parse_move(name).unwrap();
        app.act(app.action_on(mv));
    }
}

pub fn problem(app: &App) -> &str {
    match &app.notice {
        Some(Notice::Problem(text)) => text,
        other => panic!("no problem, but {other:?}"),
    }
}

#[test]
fn the_undo_limit_counts_take_backs_in_a_row() {
    let (mut app, _directory) = open("--undo-limit 2", None);
    play(&mut app, "A1 B2 C3 D4");
    (0..3).for_each(|_| app.act(Action::Undo));
    assert_eq!((app.game.moves(), problem(&app)), (2, "The limit is 2 take-backs in a row."));
    play(&mut app, "E5");
    (0..3).for_each(|_| app.act(Action::Undo));
    assert_eq!(app.game.moves(), 1);
}

#[test]
fn stepping_back_is_no_way_round_the_undo_limit() {
    let (mut app, _directory) = open("--undo-limit 0", None);
    play(&mut app, "A1 B2");
    app.act(Action::Step(-1));
    play(&mut app, "C3");
    assert!(problem(&app).contains("step forward"));
    assert_eq!((app.game.moves(), app.study.line().len()), (1, 3));
}

#[test]
fn nothing_unsaved_is_lost_without_a_question() {
    for moves in ["A1 B2 C3", "A1 B1 A2 B2 A3 B3 A4 B4 A5"] {
        let (mut app, directory) = open("--game gomoku", None);
        fs::write(directory.path().join("other.sgf"), "(;)").unwrap();
        play(&mut app, moves);
        app.act(Action::Browse);
        for action in [Action::Start(app.choice), Action::Pick(1), Action::Quit] {
            app.act(action);
            assert!(app.question.is_some(), "{action:?}");
            app.act(Action::Cancel);
            assert_eq!((app.game.moves() as usize, app.has_quit), (moves.split(' ').count(), false));
        }
    }
}

#[test]
fn a_saved_game_is_given_up_at_once() {
    let (mut app, directory) = open("", None);
    play(&mut app, "A1 B2");
    [Action::Step(-1), Action::Save, Action::Quit].into_iter().for_each(|action| app.act(action));
    assert_eq!((app.has_quit, app.rescue()), (true, Ok(None)));
    assert!(fs::read_to_string(directory.path().join("go-1.sgf")).unwrap().ends_with(";B[as];W[br])\n"));
}

#[test]
fn closing_the_window_saves_all_of_a_game() {
    let (mut app, _directory) = open("--game boxes --size 1", None);
    assert_eq!(app.rescue(), Ok(None));
    play(&mut app, "h0,0 v0,0 h0,1 v1,0");
    app.act(Action::Step(-1));
    let path = app.rescue().unwrap().unwrap();
    assert!(fs::read_to_string(path).unwrap().starts_with("boxes 1x1\nh0,0 v0,0 h0,1 v1,0\n# date: "));
}

#[test]
fn a_failed_save_leaves_the_game_unsaved() {
    let (mut app, directory) = open("", None);
    directory.close().unwrap();
    play(&mut app, "A1");
    app.act(Action::Save);
    assert!(problem(&app).starts_with("Not saved: "));
    assert!(app.is_at_stake());
}

#[test]
fn a_record_opens_up_to_its_illegal_move() {
    let (app, _directory) = open("", Some("(;SZ[9];B[aa];W[aa];B[bb])"));
    assert!(problem(&app).contains("move 2 is illegal (occupied)"));
    assert_eq!(app.game.moves(), 1);
}

#[test]
fn a_draw_is_announced() {
    let (mut app, _directory) = open("--rules renju", None);
    play(&mut app, "pass pass");
    assert_eq!((words::headline(&app.game).as_str(), app.cue), ("Draw by two passes", Some(Cue::Draw)));
}

#[test]
fn each_side_has_its_own_cues() {
    let (mut app, _directory) = open("--size 9", None);
    for (moves, cue) in [("A2 A1", Cue::Move), ("B1", Cue::Gain), ("J8 J9 H9", Cue::Setback)] {
        play(&mut app, moves);
        assert_eq!(app.cue, Some(cue));
    }
    [Action::Resign, Action::Confirm].into_iter().for_each(|action| app.act(action));
    assert_eq!(app.cue, Some(Cue::Win));
    assert_eq!(Cue::of_outcome(app.game.standing().outcome().unwrap(), Some(Player::Black)), Cue::Loss);
}

pub fn let_it_think(app: &mut App) {
    while app.computer.task.is_some() {
        std::thread::sleep(app.patience());
        app.think();
    }
}

#[test]
fn the_computers_reply_is_undone_and_redone_with_the_move() {
    let (mut app, _directory) = open("--size 7 --computer black --level 1 --undo-limit 1", None);
    let_it_think(&mut app);
    assert!(!app.is_at_stake());
    app.act(Action::Undo);
    assert_eq!(problem(&app), "There is nothing to undo.");
    for _ in 0..2 {
        app.act(Action::Play(app.game.legal_moves().iter().next().unwrap()));
        let_it_think(&mut app);
    }
    app.act(Action::Undo);
    assert_eq!((app.game.moves(), app.computer.task), (3, None));
    app.act(Action::Undo);
    assert!(problem(&app).contains("limit"));
    app.act(Action::Redo);
    assert_eq!((app.game.moves(), app.computer.task), (5, None));
}

#[test]
fn in_boxes_the_computer_moves_again_after_a_box_and_undo_takes_back_all_of_its_turn() {
    let rails = "boxes 3x1\nh0,0 h1,0 h2,0 h0,1 h1,1 h2,1";
    let (mut app, _directory) = open("--computer second --level 2", Some(rails));
    play(&mut app, "v0,0");
    let_it_think(&mut app);
    assert_eq!((app.game.moves(), app.game.standing().winner()), (10, Some(Player::SECOND)));
    app.act(Action::Undo);
    assert_eq!((app.game.moves(), app.computer.task), (6, None));
}

#[test]
fn the_computer_waits_for_a_review_and_for_an_answer() {
    let (mut app, _directory) = open("--size 7 --computer white --level 1", None);
    play(&mut app, "D4 C3");
    assert_eq!((app.game.moves(), problem(&app)), (1, "It is the computer's turn."));
    app.act(Action::Resign);
    assert_eq!(app.patience(), std::time::Duration::MAX);
    app.act(Action::Cancel);
    let_it_think(&mut app);
    app.act(Action::Step(-1));
    assert_eq!((app.game.moves(), app.study.line().len(), app.computer.task), (1, 3, None));
}

#[test]
fn it_is_the_person_who_resigns_on_the_computers_turn() {
    let (mut app, _directory) = open("--computer black", None);
    [Action::Resign, Action::Confirm].into_iter().for_each(|action| app.act(action));
    assert_eq!((app.game.standing().winner(), app.cue), (Some(Player::Black), Some(Cue::Loss)));
    assert_eq!(app.computer.task, None);
}

#[test]
fn the_computer_plays_every_opening_and_a_swap_takes_its_side_along() {
    for rule in gridstone::opening::OpeningRule::ALL {
        let (mut app, _directory) =
            open(&format!("--opening {} --computer black --grade 2 --seed 1", rule.name()), None);
        while app.prompt().is_some() {
            let opening = *app.opening().unwrap();
            let_it_think(&mut app);
            let steps = [Step::Swap, Step::Declare(2)]
                .into_iter()
                .chain(app.opening().unwrap().points().iter().map(Step::At));
            steps
                .into_iter()
                .find(|&step| app.check(Action::Take(step)).is_ok())
                .into_iter()
                .for_each(|step| app.act(Action::Take(step)));
            assert!(*app.opening().unwrap() != opening && app.notice.is_none(), "{rule:?}");
        }
        assert_eq!(
            app.computer.side(),
            Some(app.opening().unwrap().colour_of(gridstone::opening::Person::First))
        );
        assert_eq!(app.study.line().len(), app.game.moves() as usize + 1);
    }
}

#[test]
fn undo_goes_back_through_the_steps_of_an_opening() {
    let (mut app, _directory) = open("--opening swap2", None);
    play(&mut app, "H8 H9 J10");
    app.act(Action::Take(Step::Swap));
    play(&mut app, "A1");
    (0..3).for_each(|_| app.act(Action::Undo));
    assert_eq!((app.game.moves(), app.opening().unwrap().steps().count(), app.study.line().len()), (2, 2, 3));
}

#[test]
fn a_flag_falls_and_the_record_has_the_times() {
    let (mut app, directory) = open("--size 9 --clock 10m", None);
    let wait = |app: &mut App, seconds: u32| {
        let mut clock = app.clock.unwrap();
        let left = clock.left(app.actor(), app.now()).millis.saturating_sub(1000 * seconds);
        clock.set_left(app.actor(), gridstone::clock::TimeLeft::new(left, 0), app.now()).unwrap();
        app.clock = Some(clock);
        app.work();
    };
    play(&mut app, "E5");
    wait(&mut app, 600);
    let outcome = app.game.standing().outcome().unwrap();
    assert_eq!((outcome.winner, outcome.cause), (Some(Player::Black), Cause::Time));
    app.act(Action::Save);
    let sgf = fs::read_to_string(directory.path().join("go-1.sgf")).unwrap();
    assert!(["TM[600]", "RE[B+T]", ";B[ee]BL[600])"].iter().all(|part| sgf.contains(part)), "{sgf}");
    app.act(Action::Undo);
    app.work();
    assert!(app.game.standing().is_playing() && app.game.moves() == 1);
}
