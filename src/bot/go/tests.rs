//! The search's own board and tactics, against the library's rules and known shapes.

use super::board::{ChainBoard, spots};
use super::cell::Colour;
use super::root::Root;
use super::status::Status;
use super::tactics::Fate;
use crate::bot::dice::Dice;
use crate::go::Rules;
use crate::go::spot::{NO_SPOT, Spot, point_of, spot_of};
use crate::{FixedGame, Go, Move, Player, PointSet, Position, Size, record};

fn position(size: &str, rows: &str) -> Go {
    let mut game = FixedGame::<Go, 1>::default();
    let text = std::format!("go {size} chinese\nsetup {rows} black");
    record::identify(text.as_bytes()).unwrap().replay(&mut game).unwrap();
    *game.position()
}

fn root_of(go: &Go) -> Root {
    let mut root = Root::ZERO;
    root.copy(go);
    root
}

fn board_of(go: &Go) -> ChainBoard {
    let (root, mut board) = (root_of(go), ChainBoard::ZERO);
    board.set_up(root.size, &root.stones);
    board.turn = root.turn;
    board
}

fn at(go: &Go, name: &str) -> Spot {
    spot_of(go.board().parse_move(name).unwrap().point().unwrap())
}

fn assert_agrees(board: &ChainBoard, go: &Go) {
    assert_eq!(board.empties.iter().map(point_of).collect::<PointSet>(), go.empty_points());
    assert_eq!(board.empties.len(), go.empty_points().len());
    for (spot, point) in spots(go.size()).zip(go.size().points()) {
        let cell = board.cell(spot);
        assert_eq!(point_of(spot), point);
        assert_eq!(cell.colour(), go.owner(point).map_or(Colour::EMPTY, Colour::of));
        if !cell.is_empty() {
            assert_eq!(board.liberties(cell), go.liberties(point).len());
            assert_eq!(board.chain(spot).map(point_of).collect::<PointSet>(), go.chain(point));
            continue;
        }
        let mut next = *go;
        let expected = match next.play(Move::Place(point)) {
            Err(_) => Fate::Illegal,
            Ok(report) if !report.captured().is_empty() || next.liberties(point).len() > 1 => Fate::Safe,
            Ok(_) => Fate::SelfAtari(spot_of(next.liberties(point).first().unwrap())),
        };
        assert!(board.fate(spot) == expected, "{point:?} in\n{go}");
    }
}

#[test]
fn simulations_follow_the_rules_and_know_every_liberty() {
    for (width, height, games) in
        [(1, 1, 1), (2, 1, 5), (2, 2, 20), (5, 4, 40), (9, 9, 8), (19, 2, 8), (19, 19, 1)]
    {
        for seed in 0..games {
            let mut go = Go::new(Size::new(width, height), Rules::JAPANESE).unwrap();
            let (mut board, mut dice) = (board_of(&go), Dice::new(seed));
            for _ in 0..3 * go.size().area() {
                let spot = board.choose(&mut dice);
                board.play(spot);
                go.play(if spot == NO_SPOT { Move::Pass } else { Move::Place(point_of(spot)) }).unwrap();
                if go.resume().is_ok() {
                    assert_agrees(&board_of(&go), &go);
                    break;
                }
                assert_agrees(&board, &go);
            }
        }
    }
}

#[test]
fn shapes_are_urgent_in_every_direction_and_for_both_colours() {
    let cases = [
        ("...../.XOX./...../...../.....", "C3", true),
        ("...../.XO../.O.../...../.....", "C3", true),
        ("...../.XO../.O.O./...../.....", "C3", false),
        ("...../...../...../.XXX./.....", "C3", false),
        ("...../...../...../..X../...O.", "C1", true),
        ("...../...../...../..X../.....", "C1", false),
    ];
    for (rows, name, urgent) in cases {
        let swapped = rows.replace('X', "x").replace('O', "X").replace('x', "O");
        for go in [position("5", rows), position("5", &swapped)] {
            for symmetry in crate::Symmetry::ALL {
                let spot = spot_of(symmetry.point(point_of(at(&go, name)), go.size()));
                assert_eq!(board_of(&go.transformed(symmetry)).is_urgent(spot), urgent, "{rows}");
            }
        }
    }
}

#[test]
fn a_ladder_works_unless_a_stone_is_in_its_way() {
    for (last_rows, caught) in [("........./.........", true), (".......X./.........", false)] {
        let rows =
            std::format!("........./..OO...../.OX....../..O....../{}{last_rows}", "........./".repeat(3));
        let go = position("9", &rows);
        assert_eq!(board_of(&go).is_laddered(at(&go, "C7"), at(&go, "D7"), NO_SPOT), caught);
    }
}

#[test]
fn small_eye_spaces_have_their_vital_points() {
    let cases = [
        ("...OO/OOOOO/OOOOO", Some("B3")),
        ("....O/OOOOO/OOOOO", None),
        ("...OO/O.OOO/OOOOO", Some("B3")),
        ("...OO/..OOO/OOOOO", Some("B3")),
        ("...OO/...OO/OOOOO", None),
    ];
    for (rows, vital) in cases {
        let go = position("5x3", rows);
        let found = board_of(&go).vital_point::<6>(at(&go, "A3"), Colour::WHITE);
        assert_eq!(found, vital.map(|name| at(&go, name)), "{rows}");
    }
}

#[test]
fn bensons_test_saves_exactly_the_unconditionally_alive() {
    let cases = [
        (".X.X./XXXX./.....", true),
        // The second eye holds an enemy stone.
        (".X.OX/XXXXX/.....", true),
        // Two chains that share both eyes.
        (".X.../X.X../XXX..", true),
        (".X.../XX.../.....", false),
        // The second eye is false, and its loss takes the first along.
        (".X.X./XXX../.....", false),
    ];
    for (rows, alive) in cases {
        let go = position("5x4", &std::format!("{rows}/....."));
        let (root, mut status) = (root_of(&go), Status::ZERO);
        status.dead = go.owned(Player::Black);
        status.begin_benson(&root);
        while status.test_chain(&root) {}
        assert_eq!(status.dead, if alive { PointSet::EMPTY } else { go.owned(Player::Black) }, "{rows}");
    }
}
