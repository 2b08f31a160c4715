//! The watcher, on simulated boards. `docs/sensor.md` states their noise.

use gridstone::sensor::{Advice, Fault, Reading, Settings, Verdict, Watcher};
use gridstone::*;

const SCAN: u32 = 50;

type AnyGame = FixedGame<AnyPosition, 128>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sensor {
    Works,
    Dead,
    /// It sticks when a stone next touches it.
    Sticky,
    Stuck(Player),
}

struct Table {
    watcher: Watcher,
    game: AnyGame,
    now: u32,
    stones: [PointSet; 2],
    has_colours: bool,
    /// Points that read as black stones.
    shadow: PointSet,
    sensor: (Point, Sensor),
    flicker: Option<Rng>,
}

impl Table {
    fn new(size: u8, rules: AnyRules, has_colours: bool) -> Table {
        Table {
            watcher: Watcher::new(Settings::DEFAULT),
            game: AnyGame::new(AnyPosition::new(Size::square(size), rules).unwrap()),
            // The counter wraps during the game.
            now: u32::MAX - 20_000,
            stones: [PointSet::EMPTY; 2],
            has_colours,
            shadow: PointSet::EMPTY,
            sensor: (Point::new(0, 0), Sensor::Works),
            flicker: None,
        }
    }

    fn scan(&mut self) -> Advice {
        let ([mut black, mut white], (point, sensor)) = (self.stones, &mut self.sensor);
        if let (Sensor::Sticky, Some(owner)) =
            (*sensor, Player::BOTH.into_iter().find(|p| self.stones[p.index()].contains(*point)))
        {
            *sensor = Sensor::Stuck(owner);
        }
        (black, white) = (black | self.shadow, white - self.shadow);
        if let Some(rng) = &mut self.flicker {
            let flickers = PointSet::from_iter([random_point(self.game.board().size(), rng)]);
            match rng.below(6) {
                0 => black ^= flickers,
                1 => white ^= flickers,
                _ => {}
            }
        }
        for (stones, player) in [(&mut black, Player::Black), (&mut white, Player::White)] {
            match *sensor {
                Sensor::Stuck(owner) if owner == player => _ = stones.insert(*point),
                Sensor::Stuck(_) | Sensor::Dead => _ = stones.remove(*point),
                _ => {}
            }
        }
        let (both, now) = (black | white, self.now);
        self.now = now.wrapping_add(SCAN);
        let reading =
            if self.has_colours { Reading::Colours(&black, &white) } else { Reading::Stones(&both) };
        self.watcher.watch(&mut self.game, reading, now)
    }

    /// Lets time pass, and returns the last advice.
    fn wait(&mut self, millis: u32) -> Advice {
        (0..millis / SCAN).map(|_| self.scan()).reduce(|_, last| last).unwrap()
    }

    fn point(&self, name: &str) -> Point {
        self.game.board().parse_move(name).unwrap().point().unwrap()
    }

    /// `+E5` puts a black stone, `oE5` a white one and `-E5` lifts it. A number waits so long. Returns the last advice.
    fn act(&mut self, script: &str) -> Advice {
        let mut advice = self.scan();
        for word in script.split(' ') {
            if let Ok(millis) = word.parse() {
                advice = self.wait(millis);
                continue;
            }
            let point = self.point(&word[1..]);
            for (stones, sign) in self.stones.iter_mut().zip(['+', 'o']) {
                _ = if word.starts_with(sign) { stones.insert(point) } else { stones.remove(point) };
            }
        }
        advice
    }

    fn names(&self, points: impl IntoIterator<Item = Point>) -> String {
        Vec::from_iter(
            points.into_iter().map(|point| self.game.board().move_name(Move::Place(point)).to_string()),
        )
        .join(" ")
    }

    /// The moves, which alternate from Black's, and the faulty points.
    fn record(&self) -> [String; 2] {
        assert!(
            self.game
                .played_moves()
                .zip(Player::BOTH.iter().cycle())
                .all(|((player, _), due)| player == *due)
        );
        [
            self.names(self.game.played_moves().filter_map(|(_, mv)| mv.point())),
            self.names(*self.watcher.faulty()),
        ]
    }

    fn answer(&mut self, question: Verdict, yes: bool) {
        assert_eq!(self.scan().verdict, question);
        assert!(self.watcher.answer(&mut self.game, yes));
    }

    fn ask(&self, name: &str) -> Verdict {
        Verdict::Ask(Move::Place(self.point(name)))
    }
}

fn random_point(size: Size, rng: &mut Rng) -> Point {
    Point::new(rng.below(size.width.into()) as u8, rng.below(size.height.into()) as u8)
}

/// A board of 9x9 that has been switched on for a second.
fn after(script: &str, has_colours: bool) -> Table {
    let mut table = Table::new(9, AnyRules::Go(go::Rules::JAPANESE), has_colours);
    table.act(&format!("1000 {script}"));
    table
}

#[test]
fn a_flicker_is_nothing_however_slow_the_scan() {
    let mut table = after("+E5 50 -E5 5000", false);
    for script in ["+E5", "-E5", "-E5"] {
        table.now = table.now.wrapping_add(5000);
        table.act(script);
    }
    assert_eq!((table.wait(5000).verdict, table.record()), (Verdict::Unchanged, ["", ""].map(String::from)));
}

#[test]
fn a_slide_ends_where_the_stone_does() {
    for script in
        ["+C3 300 -C3 +D3", "+C3 300 +D3 100 -C3", "+C3 1500 +D3 100 -C3", "+C3 1000 -C3 +C4 1000 -C4 +D3"]
    {
        for has_colours in [false, true] {
            assert_eq!(after(&format!("{script} 1000"), has_colours).record(), ["D3", ""], "{script}");
        }
    }
}

#[test]
fn a_stone_that_is_moved_later_is_a_question() {
    for (yes, record) in [(true, ["G7", ""]), (false, ["C3 G7", "C3"])] {
        let mut table = after("+C3 5000 -C3 +G7 4000", false);
        table.answer(Verdict::TakeBack { moves: 1 }, yes);
        if !yes {
            table.answer(table.ask("G7"), true);
        }
        assert_eq!(
            (table.wait(1000).verdict, table.record()),
            (Verdict::Unchanged, record.map(String::from))
        );
    }
}

#[test]
fn a_dead_sensor_is_named_and_play_goes_on_until_it_recovers() {
    let mut table = after("+C3 1000 oG7 1000 -C3 4000 +D4 1000", false);
    assert_eq!(table.record(), ["C3 G7 D4", "C3"]);
    table.act("+C3 1000");
    assert_eq!(table.record(), ["C3 G7 D4", ""]);

    // It dies as the move is made, which a stone that was knocked aside would look like too.
    let mut table = after("+C3 1000 oG7 1000 -C3 +D4 4000", false);
    table.answer(table.ask("D4"), true);
    assert_eq!(table.record(), ["C3 G7 D4", "C3"]);
}

#[test]
fn a_sensor_that_sticks_is_named_once_its_move_is_undone() {
    let mut table = after("+A1 1000", false);
    table.game.undo();
    let lift = table.wait(1000).lift;
    assert_eq!(table.names(lift), "A1");
    table.act("+E5 4000 oG7 1000");
    assert_eq!(table.record(), ["E5 G7", "A1"]);
}

#[test]
fn a_missed_move_is_entered_before_or_after_its_answer() {
    let mut table = after("oG7 1000", false);
    let (missed, before) = (table.point("C3"), table.game.clone());
    assert_eq!(table.watcher.enter_missed(&mut table.game, Point::new(9, 9)), Err(Refusal::OffBoard));
    assert_eq!(table.game, before);
    table.watcher.enter_missed(&mut table.game, missed).unwrap();
    table.wait(1000);
    assert_eq!(table.record(), ["C3 G7", "C3"]);

    let mut table = after("oG7 4000", true);
    assert_eq!(table.scan().verdict, Verdict::Wrong(Fault::Colour));
    table.watcher.enter(&mut table.game, missed).unwrap();
    table.answer(table.ask("G7"), true);
    assert_eq!(table.record(), ["C3 G7", "C3"]);
}

#[test]
fn two_quick_moves_are_found_by_colour_and_else_asked_about() {
    let mut table = after("+G7 oC3", true);
    assert!((0..100).all(|_| table.scan().lift.is_empty()));
    assert_eq!(table.record(), ["G7 C3", ""]);

    let mut table = after("+C3 oG7", false);
    assert!((0..100).all(|_| table.scan().lift.is_empty()));
    for (name, yes) in [("G7", false), ("C3", true), ("G7", true)] {
        table.answer(table.ask(name), yes);
    }
    assert_eq!(table.record(), ["C3 G7", ""]);
    assert!(!table.watcher.answer(&mut table.game, true));
}

#[test]
fn masked_points_and_the_turn_of_the_computer_give_no_moves() {
    let mut table = after("50", false);
    table.watcher.settings.remote = Some(Player::White);
    table.watcher.settings.masked = PointSet::from_iter([table.point("A1")]);
    assert_eq!(table.act("+A1 1000 +E5 1000 +F6 4000").verdict, Verdict::Wrong(Fault::TooSoon));
    table.game.play(Move::Place(table.point("C3"))).unwrap();
    let advice = table.act("-F6 1000");
    assert_eq!((advice.verdict, table.names(advice.place[1])), (Verdict::CatchingUp, "C3".into()));
    assert_eq!(
        (table.act("oC3 1000").verdict, table.record()),
        (Verdict::Unchanged, ["E5 C3", "A1"].map(String::from))
    );
}

#[test]
fn a_second_stone_is_no_answer_of_the_computer() {
    let mut table = after("+C3 +A1 4000", false);
    table.watcher.settings.remote = Some(Player::White);
    table.answer(table.ask("C3"), true);
    assert_eq!((table.scan().verdict, table.record()), (Verdict::Unchanged, ["C3", "A1"].map(String::from)));
}

#[test]
fn an_illegal_stone_is_to_be_lifted() {
    let advice = after("+A2 1000 oE5 1000 +B1 1000", false).act("oA1 1000");
    assert_eq!((advice.verdict, advice.lift.len()), (Verdict::Wrong(Fault::Refused(Refusal::Suicide)), 1));
}

/// Two scripted players, who know what they have played and answer truthfully.
struct Players {
    table: Table,
    truth: AnyGame,
    rng: Rng,
    questions: u32,
}

impl Players {
    /// The first move that has been made and not recorded.
    fn unrecorded(&self) -> Option<Move> {
        self.truth.played_moves().nth(self.table.game.moves() as usize).map(|(_, mv)| mv)
    }

    fn wait(&mut self, millis: u32) {
        for _ in 0..millis / SCAN {
            let verdict = self.table.scan().verdict;
            if let Verdict::Ask(_) | Verdict::TakeBack { .. } = verdict {
                let yes = self.unrecorded().map(Verdict::Ask) == Some(verdict);
                assert!(self.table.watcher.answer(&mut self.table.game, yes));
                self.questions += 1;
            }
            let (recorded, count) = (self.table.game.played_moves(), self.table.game.moves() as usize);
            assert!(
                verdict == Verdict::Settling || recorded.eq(self.truth.played_moves().take(count)),
                "{verdict:?} with {:?} and {:?} on\n{}",
                self.table.sensor,
                self.table.record(),
                self.truth.position()
            );
        }
    }

    fn wait_up_to(&mut self, least: u32, most: u32) {
        let millis = least + self.rng.below(most - least + 1);
        self.wait(millis);
    }

    /// A hand over the 4x4 points around `point`. It stays longer only if it darkens two empty points or more.
    fn shade(&mut self, point: Point) -> u32 {
        let is_near = |other: &Point| {
            (other.x + 1).wrapping_sub(point.x) < 4 && (other.y + 1).wrapping_sub(point.y) < 4
        };
        self.table.shadow = self.truth.board().size().points().filter(is_near).collect();
        let mut darkened = self.table.shadow - self.table.stones[0] - self.table.stones[1];
        darkened.remove(point);
        darkened.remove(self.table.sensor.0);
        if darkened.len() >= 2 { 2000 } else { 500 }
    }

    fn put_stone(&mut self, player: Player, point: Point) {
        let (mut path, taken) = (vec![point], self.table.stones[0] | self.table.stones[1]);
        for _ in 0..if self.rng.below(4) == 0 { 3 } else { 0 } {
            let near = |at: u8, rng: &mut Rng| (at + rng.below(3) as u8).wrapping_sub(1);
            let from = Point::new(near(path[0].x, &mut self.rng), near(path[0].y, &mut self.rng));
            if self.truth.board().size().contains(from) && !taken.contains(from) && !path.contains(&from) {
                path.insert(0, from);
            }
        }
        self.table.stones[player.index()].insert(path[0]);
        for step in path.windows(2) {
            self.wait_up_to(50, 300);
            self.table.stones[player.index()].insert(step[1]);
            self.wait_up_to(0, 100);
            self.table.stones[player.index()].remove(step[0]);
        }
        if self.rng.below(3) == 0 {
            let longest = self.shade(point);
            self.wait_up_to(100, longest);
            self.table.shadow = PointSet::EMPTY;
        }
    }

    fn make_move(&mut self) {
        self.wait_up_to(500, 1500);
        if self.rng.below(5) == 0 {
            let over = random_point(self.truth.board().size(), &mut self.rng);
            let longest = self.shade(over);
            self.wait_up_to(100, longest);
            self.table.shadow = PointSet::EMPTY;
            self.wait(500);
        }
        // With colours, the answer may come before the board has shown the move.
        for _ in 0..1 + u32::from(self.table.has_colours && self.rng.below(5) == 0) {
            let points = *self.truth.legal_moves().points();
            let Some(point) = points.iter().nth(self.rng.below(points.len() as u32) as usize) else { break };
            let mut next = self.truth.clone();
            let report = next.play(Move::Place(point)).unwrap();
            if self.unrecorded().is_some() && !report.captured().is_empty() {
                break;
            }
            self.truth = next;
            self.put_stone(report.player, point);
            if !report.captured().is_empty() {
                self.wait_up_to(0, 2000);
                self.table.stones[report.to_move.index()] -= *report.captured();
                self.wait(500);
                break;
            }
        }
        // A move that the board does not show within five seconds is entered by hand.
        while let Some(mv) = self.unrecorded() {
            let has_waited = (0..100).all(|_| {
                self.wait(SCAN);
                self.unrecorded() == Some(mv)
            });
            if has_waited {
                self.table.watcher.enter(&mut self.table.game, mv.point().unwrap()).unwrap();
                self.questions += 1;
            }
        }
    }
}

/// Returns the moves, and the questions and entries by hand.
fn play_games(seeds: std::ops::Range<u64>, faults: &[Sensor]) -> (u32, u32) {
    let (mut moves, mut questions) = (0, 0);
    for seed in seeds {
        let mut rng = Rng::new(seed);
        let (size, rules) =
            [(9, "japanese"), (9, "chinese"), (7, "aga"), (9, "renju"), (19, "japanese")][seed as usize % 5];
        let mut table = Table::new(size, AnyRules::parse(rules).unwrap(), seed % 2 == 0);
        let fault = faults[rng.below(faults.len() as u32) as usize];
        let onset = if matches!(fault, Sensor::Stuck(_)) { 0 } else { rng.below(40) };
        (table.flicker, table.sensor.0) = (Some(Rng::new(!seed)), random_point(Size::square(size), &mut rng));
        let mut players = Players { truth: table.game.clone(), table, rng, questions: 0 };
        for turn in 0..60 {
            if turn == onset {
                players.table.sensor.1 = fault;
            }
            if turn == 0 {
                players.wait(1000);
            }
            if players.truth.standing().is_playing() {
                players.make_move();
            }
        }
        assert_eq!(players.table.game, players.truth);
        (moves, questions) = (moves + players.truth.moves(), questions + players.questions);
    }
    println!("{moves} moves, {questions} questions and entries");
    (moves, questions)
}

#[test]
fn no_wrong_move_is_recorded_with_a_dead_sensor() {
    assert!(play_games(0..500, &[Sensor::Dead]).1 > 100);
}

#[test]
fn no_wrong_move_is_recorded_with_a_stuck_sensor() {
    assert!(play_games(500..1000, &[Sensor::Sticky, Sensor::Sticky, Sensor::Stuck(Player::Black)]).1 > 100);
}

#[test]
fn sound_sensors_need_less_than_a_question_in_a_hundred_moves() {
    let (moves, questions) = play_games(1000..1300, &[Sensor::Works]);
    assert!(100 * questions < moves, "{questions} in {moves}");
}
