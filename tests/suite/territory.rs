//! Which surrounded points the Japanese count leaves out.

use gridstone::go::{Count, Rules};
use gridstone::*;

use crate::support::*;

fn board_of(size: Size, black: PointSet, white: PointSet) -> Option<Go> {
    let mut rules = Rules::JAPANESE;
    rules.komi = HalfPoints(0);
    let mut go = Go::new(size, rules).unwrap();
    go.set_up(&Setup::with_stones(black, white, Player::Black)).ok().map(|()| go)
}

/// In `rows`, `x` and `o` are dead stones. An empty point is `f` if it has to be filled and `s` if it is in
/// seki. `F` and `S` are the same under a dead stone of White.
fn assert_counts_as_drawn(rows: &str) {
    let size = Size::new(rows.find('/').unwrap() as u8, rows.split('/').count() as u8);
    for symmetry in Symmetry::ALL {
        let points = |symbols: &str| {
            let drawn = size.points().zip(rows.chars().filter(|&symbol| symbol != '/'));
            symmetry.points(&drawn.filter(|it| symbols.contains(it.1)).map(|it| it.0).collect(), size)
        };
        let go = board_of(symmetry.size(size), points("Xx"), points("OoFS")).unwrap();
        let count = go.count(&points("xoFS"));
        assert_eq!(
            (*count.must_fill(), *count.in_seki()),
            (points("fF"), points("sS")),
            "{rows} {symmetry:?}"
        );
    }
}

#[test]
fn a_point_that_a_chain_in_atari_has_to_fill_is_no_territory() {
    for rows in [
        "..XfXO.../..XXOO.../..XOO....",
        // Filling one false eye puts the next chain in atari.
        "..XfXfXO../..XXOXOO../..XOOOO...",
        // The stone that was thrown in has to be captured first.
        "..XfFX.O../..XXXOOO../..XOOO....",
        // The chain has an eye of its own.
        "..X.XX.XO../..XXOXXXO../..XOOOOOO..",
        // It can connect on a neutral point instead.
        "..X.XO.../..XX.O.../..XXXO...",
    ] {
        assert_counts_as_drawn(rows);
    }
}

#[test]
fn a_group_without_two_eyes_is_in_seki() {
    for rows in [
        // One eye each.
        "sO.XsXO../OOOXXXO../XXXOOOO../..XO...../..XO.....",
        // A double ko.
        "XXsXOO/sXXOOO/sXXOOs/XXXOOO/XXOsOO",
        // A square of four is one eye beside a neutral point.
        "ssO.XssXO.../ssO.XssXO.../OOOXXXXXO.../XXXOOOOOO.../..XO......../..XO......../..XO........",
    ] {
        assert_counts_as_drawn(rows);
    }
}

#[test]
fn a_big_eye_is_two_if_its_owner_can_divide_it() {
    for space in [
        ["...X", "XXXX", "XXXX"],
        ["o..X", "XXXX", "XXXX"],
        ["sSsX", "XXXX", "XXXX"],
        ["SSsX", "XXXX", "XXXX"],
        ["SsXX", "sXXX", "XXXX"],
        ["ssXX", "ssXX", "XXXX"],
        ["...X", "X.XX", "XXXX"],
        ["sSsX", "XsXX", "XXXX"],
        [".o..", "XXXX", "XXXX"],
        ["oooo", ".XXX", "XXXX"],
        ["...X", "..XX", "XXXX"],
        ["sSsX", "ssXX", "XXXX"],
        ["XXXX", "sSsX", "XsXX"],
        [".o.X", "...X", "XXXX"],
    ] {
        assert_counts_as_drawn(&format!("{}X.O../XXXXX.O../OOOOOOO../.........", space.join("X.O../")));
    }
}

#[test]
fn an_eye_that_is_only_loosely_closed_still_saves_its_group() {
    // Black has one eye in the corner, and guards a second on the edge without having closed it.
    assert_counts_as_drawn(".X.....O../XXXXXX.O../OOOOOOOO../..........");
}

/// The end of a random game with some stones lifted again, which leaves eyes of every kind and few
/// neutral points, and with a few dead stones thrown into them.
fn finished_board(rng: &mut Rng) -> (Go, PointSet) {
    let size = Size::new(5 + rng.below(9) as u8, 5 + rng.below(9) as u8);
    let mut go = board_of(size, PointSet::EMPTY, PointSet::EMPTY).unwrap();
    go.playout(rng, 3 * size.area() as u32);
    let (end, mut dead, leaves_neutral_points) = (go, PointSet::EMPTY, rng.below(2) == 0);
    for _ in 0..rng.below(size.area() as u32) {
        let point = random_point(size, rng);
        let Some(owner) = end.owner(point) else { continue };
        let is_beside = |other: Point| other.x.abs_diff(point.x) + other.y.abs_diff(point.y) == 1;
        if !leaves_neutral_points && end.owned(!owner).iter().any(is_beside) {
            continue;
        }
        let (mut setup, is_thrown_in) =
            (go.contents(), rng.below(4) == 0 && !end.owned(!owner).iter().any(is_beside));
        setup.put(point, is_thrown_in.then_some(!owner));
        if go.set_up(&setup).is_ok() {
            _ = if is_thrown_in { dead.insert(point) } else { dead.remove(point) };
        }
    }
    (go, dead)
}

fn parts(count: &Count) -> [PointSet; 4] {
    [*count.territory(Player::Black), *count.territory(Player::White), *count.must_fill(), *count.in_seki()]
}

#[test]
fn the_count_turns_with_the_board_and_changes_sign_with_the_colours() {
    let mut rng = Rng::new(1);
    for _ in 0..400 {
        let (go, dead) = finished_board(&mut rng);
        let (size, count) = (go.size(), go.count(&dead));
        for symmetry in Symmetry::ALL {
            let turned = go.transformed(symmetry).count(&symmetry.points(&dead, size));
            let expected = parts(&count).map(|points| symmetry.points(&points, size));
            assert_eq!((turned.lead(), parts(&turned)), (count.lead(), expected), "{symmetry:?}\n{go}");
        }
        let [black, white] = Player::BOTH.map(|player| go.owned(player));
        let lead = |black, white| board_of(size, black, white).unwrap().count(&dead).lead();
        assert_eq!(lead(black, white), -lead(white, black), "\n{go}");
    }
}

/// The points that each player surrounds, as the area count finds them.
fn surrounded(go: &Go, dead: &PointSet) -> [PointSet; 2] {
    let mut by_area = Go::new(go.size(), Rules::CHINESE).unwrap();
    by_area.set_up(&go.contents()).unwrap();
    Player::BOTH.map(|player| *by_area.count(dead).territory(player))
}

#[test]
fn each_surrounded_point_is_territory_or_has_one_reason_not_to_be() {
    let mut rng = Rng::new(2);
    for _ in 0..400 {
        let (go, dead) = finished_board(&mut rng);
        let (count, [black, white]) = (go.count(&dead), surrounded(&go, &dead));
        let all = parts(&count).into_iter().reduce(|all, part| all | part).unwrap();
        assert_eq!(
            (all, parts(&count).iter().map(PointSet::len).sum()),
            (black | white, all.len()),
            "\n{go}"
        );
        for player in Player::BOTH {
            let owned: PointSet =
                go.size().points().filter(|&point| count.owner(point) == Some(player)).collect();
            assert_eq!(owned, *count.territory(player) | (go.owned(player) - dead));
            assert_eq!(count.tally(player).territory as usize, count.territory(player).len());
        }
    }
}

#[test]
fn filling_a_point_that_was_left_out_never_changes_the_margin() {
    let (mut rng, mut fillings) = (Rng::new(3), 0);
    for _ in 0..2000 {
        let (go, dead) = finished_board(&mut rng);
        let (count, owners) = (go.count(&dead), surrounded(&go, &dead));
        if !count.in_seki().is_empty() || !(go.empty_points() - owners[0] - owners[1]).is_empty() {
            continue;
        }
        for point in *count.must_fill() - dead {
            let mut filled = go;
            let owner = if owners[0].contains(point) { Player::Black } else { Player::White };
            // Dead stones that are still on the board can leave the new stone no liberty.
            if filled.play_as(owner, Move::Place(point)) == Err(Refusal::Suicide) && !dead.is_empty() {
                continue;
            }
            assert_eq!(filled.count(&(dead - filled.empty_points())).lead(), count.lead(), "{point:?}\n{go}");
            fillings += 1;
        }
    }
    assert!(fillings > 500, "{fillings}");
}
