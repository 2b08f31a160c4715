//! The tracker, with simulated hands.

use gridstone::sensor::{Advice, Fault, Reading, Tracker, Verdict};
use gridstone::*;
use proptest::prelude::*;

use crate::support::{Rng, *};

struct Table {
    game: AnyGame,
    tracker: Tracker,
    /// What really lies on the board.
    stones: [PointSet; 2],
    sees_colours: bool,
}

/// A stone to put on a point, or to lift from it.
type Touch = (Point, Option<Player>);

impl Table {
    fn new(game: AnyGame, sees_colours: bool) -> Table {
        let stones = Player::BOTH.map(|player| game.position().owned(player));
        let mut table = Table { game, tracker: Tracker::new(), stones, sees_colours };
        assert_eq!(table.read().verdict, Verdict::Unchanged);
        table
    }

    fn read(&mut self) -> Advice {
        let [black, white] = &self.stones;
        let all = *black | *white;
        self.tracker.sense(
            &self.game,
            if self.sees_colours { Reading::Colours(black, white) } else { Reading::Stones(&all) },
        )
    }

    fn touch(&mut self, (point, stone): Touch) -> Advice {
        self.stones.iter_mut().for_each(|stones| _ = stones.remove(point));
        stone.inspect(|player| _ = self.stones[player.index()].insert(point));
        self.read()
    }

    /// `+C3` is a black stone, `*C3` a white one, and `-C3` lifts. Returns the last answer.
    fn hand(&mut self, touches: &str) -> (Verdict, PointSet) {
        let mut answer = None;
        for (sign, name) in touches.split(' ').map(|word| word.split_at(1)) {
            let point = self.game.board().parse_move(name).unwrap().point().unwrap();
            let advice = self.touch((point, "+*".find(sign).map(|index| Player::BOTH[index])));
            answer = Some((advice.verdict, advice.points));
        }
        answer.unwrap()
    }

    /// Does what the lights say, in any order. They must name exactly what differs.
    fn follow_lights(&mut self, mut advice: Advice, rng: &mut Rng) {
        loop {
            let wanted = Player::BOTH.map(|player| self.game.position().owned(player));
            assert_eq!(advice.place, [wanted[0] - self.stones[0], wanted[1] - self.stones[1]]);
            assert_eq!(advice.lift, (self.stones[0] - wanted[0]) | (self.stones[1] - wanted[1]));
            let mut touches: Vec<Touch> = advice.lift.iter().map(|point| (point, None)).collect();
            for player in Player::BOTH {
                touches.extend(
                    (advice.place[player.index()] - advice.lift).iter().map(|point| (point, Some(player))),
                );
            }
            let Some(&touch) = touches.get(rng.below(touches.len() as u32) as usize) else { return };
            advice = self.touch(touch);
            assert_eq!(
                advice.verdict,
                if self.stones == wanted { Verdict::Unchanged } else { Verdict::CatchingUp }
            );
        }
    }

    /// Lifts some of the captured stones, places the stone, and lifts the rest.
    fn play_by_hand(&mut self, point: Point, rng: &mut Rng) {
        let report = self.game.preview(Move::Place(point)).unwrap();
        for early in report.captured().iter().filter(|_| rng.below(2) == 0) {
            let advice = self.touch((early, None));
            assert!(matches!(advice.verdict, Verdict::Ambiguous { .. }), "{advice:?}");
            assert_eq!(advice.points.iter().collect::<Vec<_>>(), [point]);
        }
        let mut advice = self.touch((point, Some(report.player)));
        // A recapture can leave the board looking as it did before.
        let is_doubtful = if let Verdict::Ambiguous { take_back } = advice.verdict {
            let mut earlier = self.game.clone();
            earlier.seek(self.game.moves() - take_back);
            let [black, white] = Player::BOTH.map(|player| earlier.position().owned(player));
            assert_eq!(
                (black | white, advice.points.first()),
                (self.stones[0] | self.stones[1], Some(point))
            );
            true
        } else {
            assert_eq!(advice.verdict, Verdict::Move(report.played));
            false
        };
        self.game.play(report.played).unwrap();
        if is_doubtful {
            advice = self.read();
        }
        self.follow_lights(advice, rng);
    }
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn hands_play_and_follow_a_game(start in empty_boards(), sees_colours: bool, seed: u64) {
        prop_assume!(start.rules() != AnyRules::Boxes);
        let (mut table, mut rng) = (Table::new(AnyGame::new(start), sees_colours), Rng::new(seed));
        for _ in 0..150 {
            match (rng.below(20), table.game.legal_moves().random(&mut rng)) {
                (..12, Some(Move::Place(point))) => table.play_by_hand(point, &mut rng),
                (12, _) => table.game = random_game(start, rng.below(99).into(), 60, true),
                (13, _) => (0..rng.below(4)).for_each(|_| _ = table.game.undo()),
                _ => (0..=rng.below(3)).for_each(|_| act(&mut table.game, &mut rng, false)),
            }
            // However long the board lags, that is no take-back.
            let advice = table.read();
            assert!(matches!(advice.verdict, Verdict::Unchanged | Verdict::CatchingUp));
            assert_eq!(table.read(), advice);
            table.follow_lights(advice, &mut rng);
        }
    }

    #[test]
    fn a_reported_move_is_legal_whatever_the_hands_do(position in positions(), sees_colours: bool, seed: u64) {
        prop_assume!(position.rules() != AnyRules::Boxes);
        let (mut table, mut rng) = (Table::new(AnyGame::new(position), sees_colours), Rng::new(seed));
        for _ in 0..40 {
            let touch = (random_point(position.size(), &mut rng), Player::BOTH.get(rng.below(3) as usize).copied());
            let advice = table.touch(touch);
            match advice.verdict {
                Verdict::Move(mv) => assert!(table.game.play(mv).is_ok()),
                Verdict::Wrong(_) | Verdict::Ambiguous { .. } => assert!(!advice.points.is_empty()),
                _ => assert!(advice.points.is_empty()),
            }
        }
    }
}

#[test]
fn wrong_points_come_with_their_reason() {
    for (record, sees_colours, touches, fault, points) in [
        ("go 5\nB1 C3 A2", false, "*A1", Fault::Refused(Refusal::Suicide), "A1"),
        ("gomoku renju\nF8 A1 G8 A3 H6 A5 H7 A7", false, "+H8", Fault::Refused(Refusal::DoubleThree), "H8"),
        ("go 5\nB1 C3 A2", false, "-B1", Fault::Missing, "B1"),
        ("go 5\nB1 C3 A2", false, "-B1 *E5", Fault::Missing, "B1"),
        ("go 5\nB1 C3 A2", true, "+E5", Fault::Colour, "E5"),
        ("go 5\nB1 C3 A2", true, "+C3", Fault::Colour, "C3"),
        ("gomoku\nA1\nresult B+R", false, "*B2 *C3", Fault::Extra, "B2 C3"),
    ] {
        let mut table = Table::new(legal(record), sees_colours);
        assert_eq!(
            table.hand(touches),
            (Verdict::Wrong(fault), named(table.game.board(), points)),
            "{touches}"
        );
    }
}

#[test]
fn a_take_back_is_proposed_only_on_a_board_that_had_caught_up() {
    let mut table = Table::new(legal("gomoku\nH8 H9"), false);
    table.game.play(Move::place(0, 14)).unwrap();
    assert_eq!(table.read().verdict, Verdict::CatchingUp);
    assert_eq!(table.hand("-H9"), (Verdict::Wrong(Fault::TooSoon), named(table.game.board(), "H9")));
    assert_eq!(table.hand("+A1 -A1").0, Verdict::Wrong(Fault::Missing));
    assert_eq!(table.hand("*H9 +A1").0, Verdict::Unchanged);
    assert_eq!(table.hand("-A1").0, Verdict::TakeBack { moves: 1 });
    assert_eq!(table.hand("-H9").0, Verdict::TakeBack { moves: 2 });
    assert_eq!(table.game.moves(), 3);
}

#[test]
fn an_ambiguous_reading_gives_its_candidates() {
    let mut table = Table::new(legal("go 5\nB1 A1"), false);
    let board = table.game.board();
    assert_eq!(table.hand("-A1"), (Verdict::Ambiguous { take_back: 1 }, named(board, "A2")));
    table.hand("*A1");
    table.stones[0] |= named(board, "C3");
    assert_eq!(table.hand("*D4"), (Verdict::Ambiguous { take_back: 0 }, named(board, "C3 D4")));
    table.sees_colours = true;
    for name in ["C3", "D4"] {
        let mv = board.parse_move(name).unwrap();
        assert_eq!(table.read().verdict, Verdict::Move(mv));
        table.game.play(mv).unwrap();
    }
}
