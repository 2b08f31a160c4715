//! Histories: undo, redo, seek and endings.

use gridstone::*;
use proptest::prelude::*;

use crate::support::{Rng, *};

fn snapshot(game: &Game<AnyPosition>) -> (AnyPosition, Standing, u32, MoveSet) {
    (*game.position(), game.standing(), game.moves(), game.legal_moves())
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn undo_and_redo_restore_everything(start in empty_boards(), seed: u64, actions in 0..300u32) {
        let (mut game, mut rng) = (AnyGame::new(start), Rng::new(seed));
        // The state after each number of events.
        let mut states = vec![snapshot(&game)];
        for _ in 0..actions {
            act(&mut game, &mut rng, true);
            states.truncate(game.events().count());
            states.push(snapshot(&game));
        }
        let (end, events): (_, Vec<Event>) = (game.clone(), game.events().collect());
        assert_eq!(game.start_position(), states[0].0);
        for (index, &event) in events.iter().enumerate().rev() {
            let (change, before, after) = (game.undo().unwrap(), &states[index + 1], &states[index]);
            assert_eq!(snapshot(&game), *after);
            let gained = |from: &AnyPosition, to: &AnyPosition| {
                Player::BOTH.iter().fold(PointSet::EMPTY, |all, &player| all | (to.owned(player) - from.owned(player)))
            };
            assert_eq!((change.added, change.removed), (gained(&before.0, &after.0), gained(&after.0, &before.0)));
            assert_eq!((change.event, change.standing, change.to_move), (event, game.standing(), game.to_move()));
        }
        assert_eq!(game.undo(), None);
        assert!(game.undone_events().take(events.len()).eq(events.iter().copied()));
        for (state, &event) in states[1..].iter().zip(&events) {
            assert_eq!((game.redo().unwrap().event, &snapshot(&game)), (event, state));
        }
        assert_eq!(game, end);
    }

    #[test]
    fn seek_stops_before_the_next_move(start in empty_boards(), seed: u64, targets: [u8; 4]) {
        let mut game = random_game(start, seed, 150, true);
        game.seek(u32::MAX);
        let end = game.clone();
        for target in targets.map(u32::from) {
            assert_eq!(game.seek(target), target.min(end.moves()));
            assert!(game.played_moves().eq(end.played_moves().take(target as usize)));
            assert!(matches!(game.undone_events().next(), None | Some(Event::Move(..))));
            assert_eq!(game.total_moves(), end.moves());
        }
        game.seek(u32::MAX);
        assert_eq!(game, end);
    }

    #[test]
    fn a_full_history_changes_nothing(start in empty_boards(), seed: u64) {
        let (mut game, mut rng) = (FixedGame::<AnyPosition, 6>::new(start), Rng::new(seed));
        for _ in 0..60 {
            act(&mut game, &mut rng, true);
            let before = game.clone();
            if let Some(mv) = game.legal_moves().random(&mut rng) && game.preview(mv) == Err(Refusal::HistoryFull) {
                assert_eq!(game.play(mv), Err(Refusal::HistoryFull));
                assert_eq!(game.set_up(&before.position().contents()), Err(SetupError::HistoryFull));
                assert_eq!(game, before);
            }
            assert!(game.total_moves() <= 6);
        }
    }
}

#[test]
fn a_full_game_can_still_end() {
    let mut game = FixedGame::<Go, 2>::default();
    game.play(Move::Pass).unwrap();
    game.play(Move::Pass).unwrap();
    assert_eq!(game.resume(), Err(CountError::HistoryFull));
    let loser = Player::Black;
    for (ending, winner, cause) in [
        (Ending::Resignation { loser }, Some(!loser), Cause::Resignation),
        (Ending::Time { loser }, Some(!loser), Cause::Time),
        (Ending::Forfeit { loser }, Some(!loser), Cause::Forfeit),
        (Ending::Draw, None, Cause::Agreement),
        (Ending::NoResult, None, Cause::NoResult),
    ] {
        game.end(ending).unwrap();
        assert_eq!(
            game.standing().outcome().map(|outcome| (outcome.winner, outcome.cause)),
            Some((winner, cause))
        );
        assert_eq!(
            (game.end(ending), game.play(Move::Pass)),
            (Err(Refusal::GameOver), Err(Refusal::GameOver))
        );
        assert_eq!((game.undo().unwrap().event, game.moves()), (Event::End(ending), 2));
    }
}

#[test]
fn a_new_move_forgets_what_was_undone() {
    let mut game = legal("gomoku\nH8 H9 H10\nresult B+R");
    game.seek(1);
    game.play(Move::place(0, 0)).unwrap();
    assert_eq!(
        (game.redo(), game.total_moves(), game.last_move()),
        (None, 2, Some((Player::White, Move::place(0, 0))))
    );
}

#[test]
fn take_backs_leave_out_the_computers_moves() {
    let mut game = legal("gomoku\nH8 A1 H9 A2");
    assert_eq!(game.take_backs(None), 0);
    game.end(Ending::Draw).unwrap();
    game.undo();
    assert_eq!(game.take_backs(None), 1);
    game.seek(0);
    assert_eq!((game.take_backs(None), game.take_backs(Some(Player::White))), (4, 2));
    game.play(Move::place(0, 0)).unwrap();
    assert_eq!(game.take_backs(None), 0);
}

#[test]
fn a_boxed_game_has_the_capacity_asked_for_and_not_much_more() {
    let capacity = |asked| boxed_game!(Go::default(), asked).map(|game| game.capacity());
    for asked in (16..32_768).step_by(61) {
        assert!((asked..asked * 3 / 2).contains(&capacity(asked).unwrap()), "{asked}");
    }
    assert_eq!([0, 32_768, 32_769].map(capacity), [Some(16), Some(32_768), None]);
}

#[test]
fn undo_turn_goes_back_to_a_players_last_move() {
    // The second player takes a box and moves again.
    let mut game = legal("boxes 3x1\nh0,0 h0,1 v0,0 v1,0 h2,0");
    assert_eq!((game.undo_turn(Player::FIRST), game.moves(), game.to_move()), (3, 2, Player::FIRST));
    assert_eq!((game.undo_turn(Player::SECOND), game.moves(), game.to_move()), (1, 1, Player::SECOND));
    assert_eq!((game.undo_turn(Player::SECOND), game.moves()), (0, 1));
}

#[test]
fn a_game_fits_a_static_and_its_stated_size() {
    const START: Go = match Go::new(Size::square(9), go::Rules::AGA) {
        Ok(start) => start,
        Err(_) => panic!(),
    };
    static GAME: FixedGame<Go, 512> = FixedGame::new(START);
    assert_eq!(GAME.capacity(), 512);
    assert!(size_of::<FixedGame<AnyPosition, 512>>() < 512 + 8 * 512);
}
