use gridstone::*;
use proptest::prelude::*;

use crate::oracle::Grid;
use crate::oracle::boxes::Oracle;
use crate::support::{Rng, *};

fn assert_same(boxes: &Boxes, oracle: &Oracle) {
    assert_eq!((&Grid::of(boxes), boxes.to_move()), (&oracle.owners, oracle.to_move));
    let owned = Player::BOTH.map(|player| oracle.owners.all(Some(player)));
    assert_eq!(Player::BOTH.map(|player| boxes.owned(player)), owned);
    assert_eq!(Player::BOTH.map(|player| boxes.score(player) as usize), owned.map(|boxes| boxes.len()));
    let leader = HalfPoints(owned[0].len() as i32 - owned[1].len() as i32).leader();
    assert_eq!(
        boxes.standing().outcome().map(|outcome| outcome.winner),
        oracle.owners.all(None).is_empty().then_some(leader)
    );
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn games_follow_the_oracle(size in sizes(GameKind::Boxes), seed: u64) {
        let (mut boxes, mut rng) = (Boxes::new(size).unwrap(), Rng::new(seed));
        let mut oracle = Oracle::new(&boxes);
        while let Some(mv) = boxes.random_move(&mut rng) {
            let report = boxes.play(mv).unwrap();
            assert_eq!((*report.completed(), report.to_move, report.standing), (oracle.play(mv), oracle.to_move, boxes.standing()));
            assert_same(&boxes, &oracle);
            if rng.below(size.area() as u32) < 3 {
                candidates(boxes.board()).for_each(|mv| assert_eq!(boxes.preview(mv).map(drop), oracle.judge(mv)));
                size.points().for_each(|point| assert_eq!(usize::from(boxes.sides(point)), oracle.drawn_sides(point)));
            }
        }
        assert_eq!(oracle.lines.len(), boxes.board().index_count());
    }

    #[test]
    fn playouts_follow_the_oracle(size in sizes(GameKind::Boxes), seed: u64) {
        let (mut boxes, mut rng) = (Boxes::new(size).unwrap(), Rng::new(seed));
        let mut oracle = Oracle::new(&boxes);
        for cap in [rng.below(boxes.board().index_count() as u32), 3, u32::MAX] {
            let playout = boxes.playout_with(&mut rng, cap, |player, mv| {
                assert_eq!(player, oracle.to_move);
                oracle.play(mv);
            });
            assert_same(&boxes, &oracle);
            assert_eq!(Oracle::new(&boxes).lines, oracle.lines);
            assert_eq!(playout.lead, HalfPoints::whole(boxes.score(Player::FIRST) as i32 - boxes.score(Player::SECOND) as i32));
            assert_eq!(playout.finished, !boxes.standing().is_playing());
        }
    }
}

#[test]
fn a_box_gives_another_move() {
    let game = legal("boxes 2x1\nh0,0 h0,1 v0,0 v1,0");
    assert_eq!((board(&game).as_str(), game.to_move()), ("2.", Player::SECOND));
    assert_eq!(game.position().to_string(), "   0   1   2\n 0 +---+   +\n   | 2 |\n 1 +---+   +");
}

#[test]
fn one_line_can_complete_two_boxes() {
    let game = legal("boxes 2x1\nh0,0 h0,1 h1,0 h1,1 v0,0 v2,0 v1,0");
    assert_eq!((board(&game).as_str(), game.standing().winner()), ("11", Some(Player::FIRST)));
}

#[test]
fn lines_are_drawn_once_and_on_the_board() {
    assert_eq!(illegal("boxes 2x2\nh2,0"), Some((1, Refusal::OffBoard)));
    assert_eq!(illegal("boxes 2x2\nh1,2 v2,1 h1,2"), Some((3, Refusal::Occupied)));
}

#[test]
fn a_setup_has_to_own_exactly_its_complete_boxes() {
    let (mut boxes, point) = (Boxes::default(), Point::new(2, 3));
    for (sides, owner) in [(4, None), (3, Some(Player::FIRST)), (3, Some(Player::SECOND))] {
        let mut setup = Setup::new(Player::FIRST);
        Move::around(point).into_iter().take(sides).for_each(|line| setup.draw(line, true));
        setup.put(point, owner);
        assert_eq!((boxes.set_up(&setup), boxes), (Err(SetupError::BoxOwner(point)), Boxes::default()));
    }
}
