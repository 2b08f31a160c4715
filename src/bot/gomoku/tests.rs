//! The board's own knowledge, against the rules and against a fresh start.

use std::vec;
use std::vec::Vec;

use super::board::ShapeBoard;
use super::memory::Memory;
use super::prospect::{DOUBLE_FOUR, DOUBLE_THREE, LONE_FOUR, WIN};
use crate::gomoku::RuleSet;
use crate::grid::{Point, Size};
use crate::play::{Move, Player, Position, Rng};
use crate::{Gomoku, PointSet};

const CACHED_WORDS: usize = 320_000;

fn surveyed(position: &Gomoku, memory: &mut Memory) -> ShapeBoard {
    let mut board = ShapeBoard::ZERO;
    board.set_up(position);
    position.size().points().for_each(|point| board.survey(point, &mut memory.cache));
    board
}

/// Games on all sizes under all rules, as an empty board and its moves. They crowd a corner, and
/// put off the first five.
fn games(count: u64) -> impl Iterator<Item = (Gomoku, Vec<Point>)> {
    (0..count).map(|seed| {
        let mut rng = Rng::new(seed);
        let mut rules = RuleSet::ALL[seed as usize % 4].rules();
        rules.overline_wins = seed % 8 == 7;
        let size = Size::new(5 + rng.below(16) as u8, 5 + rng.below(16) as u8);
        let start = Gomoku::new(size, rules).unwrap();
        let (mut position, mut moves) = (start, Vec::new());
        for _ in 0..100 {
            let mut near = |side: u8, flips: bool| {
                let offset = rng.below(side.min(9).into()) as u8;
                if flips { side - 1 - offset } else { offset }
            };
            let point = Point::new(near(size.width, seed & 8 != 0), near(size.height, seed & 16 != 0));
            if position.preview(Move::Place(point)).is_ok_and(|report| report.standing.is_playing()) {
                position.play(Move::Place(point)).unwrap();
                moves.push(point);
            }
        }
        (start, moves)
    })
}

fn after(position: &Gomoku, player: Player, point: Point) -> Option<Gomoku> {
    let mut next = *position;
    next.play_as(player, Move::Place(point)).ok().map(|_| next)
}

fn winning_points(position: &Gomoku, player: Player) -> PointSet {
    let wins =
        |&point: &Point| after(position, player, point).is_some_and(|it| it.standing().winner().is_some());
    position.empty_points().iter().filter(wins).collect()
}

#[test]
fn moves_and_take_backs_agree_with_a_fresh_survey() {
    for (number, (mut position, moves)) in games(40).enumerate() {
        let mut words = vec![0; if number % 3 == 0 { CACHED_WORDS } else { 200 }];
        let memory = &mut Memory::new(&mut words, 3);
        let (mut board, mut earlier) = (surveyed(&position, memory), Vec::new());
        for (ply, &point) in moves.iter().enumerate() {
            earlier.push(board.clone());
            board.play(point, ply, memory);
            position.play(Move::Place(point)).unwrap();
            let fresh = surveyed(&position, memory);
            assert!((board.lead(), board.key) == (fresh.lead(), fresh.key), "{position:?}");
            for player in Player::BOTH {
                assert!(
                    position
                        .empty_points()
                        .iter()
                        .all(|at| board.cross(at, player) == fresh.cross(at, player))
                );
                assert!((0..20).all(|y| board.fours_row(y, player) == fresh.fours_row(y, player)));
                assert!((DOUBLE_THREE..=WIN).all(|it| board.count(player, it) == fresh.count(player, it)));
            }
        }
        for (ply, &point) in moves.iter().enumerate().rev() {
            board.take_back(point, ply, memory);
            assert!(board == earlier[ply], "{position:?} at ply {ply}");
        }
    }
}

#[test]
fn threats_and_bans_agree_with_the_rules() {
    let (mut words, mut seen, mut bans) = (vec![0; CACHED_WORDS], [0; WIN as usize + 1], 0);
    let memory = &mut Memory::new(&mut words, 3);
    for (mut position, moves) in games(320) {
        for (ply, &point) in moves.iter().enumerate() {
            position.play(Move::Place(point)).unwrap();
            if ply % 15 != 14 {
                continue;
            }
            let (board, player) = (surveyed(&position, memory), position.to_move());
            let (legal, wins) = (position.legal_moves(), winning_points(&position, player));
            for point in position.empty_points() {
                let prospect = board.prospect(point, player, &mut memory.cache);
                let (threat, is_legal) = (prospect.threat(), legal.contains(Move::Place(point)));
                assert_eq!(board.allows(point, &mut memory.cache), is_legal, "{position:?} {point:?}");
                assert_eq!(threat == WIN, wins.contains(point), "{position:?} {point:?}");
                let is_unsure = prospect.is_suspect() && board.is_restricted(player);
                if wins.is_empty() && !is_unsure && point.x.max(point.y) < 9 {
                    let next = winning_points(&after(&position, player, point).unwrap(), player).len();
                    let claimed = usize::from(threat >= LONE_FOUR) + usize::from(threat == DOUBLE_FOUR);
                    assert_eq!(next.min(2), claimed, "{position:?} {point:?}");
                }
                seen[usize::from(threat)] += 1;
                bans += usize::from(!is_legal);
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 20) && bans > 20, "{seen:?} {bans}");
}
