use gridstone::gomoku::{RuleSet, Rules};
use gridstone::*;
use proptest::prelude::*;

use crate::oracle::Grid;
use crate::oracle::gomoku::{forbidden, winning_line};
use crate::support::{Rng, *};

/// The winner and the cause, if the game is over, and the winning line.
type Summary = (Option<(Option<Player>, Cause)>, PointSet);

/// What a stone on the empty `point` leads to.
fn judge(grid: &Grid, rules: Rules, player: Player, point: Point) -> Result<Summary, Refusal> {
    if let Some(reason) =
        (rules.set == RuleSet::Renju && player == Player::Black).then(|| forbidden(grid, point)).flatten()
    {
        let lost = (Some((Some(Player::White), Cause::ForbiddenMove)), PointSet::EMPTY);
        return if rules.forbidden_loses { Ok(lost) } else { Err(reason) };
    }
    let mut grid = grid.clone();
    grid.set(point, Some(player));
    let line = winning_line(&grid, rules, point);
    let full = grid.all(None).is_empty().then_some((None, Cause::FullBoard));
    Ok((if line.is_empty() { full } else { Some((Some(player), Cause::Five)) }, line))
}

fn summary(report: Report) -> Summary {
    (report.standing.outcome().map(|outcome| (outcome.winner, outcome.cause)), *report.winning_line())
}

proptest! {
    #![proptest_config(cases(60))]

    /// Games that avoid winning get crowded, and full of overlines and blocked fives.
    #[test]
    fn games_follow_the_oracle(size in sizes(GameKind::Gomoku), rules in gomoku_rules(), seed: u64) {
        let (mut position, mut rng) = (Gomoku::new(size, rules).unwrap(), Rng::new(seed));
        let mut grid = Grid::of(&position);
        for turn in 0.. {
            let (player, legal) = (position.to_move(), position.legal_moves());
            if turn % (1 + size.area() / 8) == 0 {
                for point in grid.all(None) {
                    let expected = judge(&grid, rules, player, point);
                    assert_eq!(position.preview(Move::Place(point)).map(summary), expected, "{point:?} on\n{position}");
                }
            }
            let goes_on = |&mv: &Move| mv != Move::Pass && position.preview(mv).unwrap().standing.is_playing();
            let mv = (0..20).filter_map(|_| legal.random(&mut rng)).find(goes_on).or(legal.iter().next()).unwrap();
            let report = position.play(mv).unwrap();
            if let Some(point) = mv.point() {
                assert_eq!(Ok(summary(report)), judge(&grid, rules, player, point));
                grid.set(point, Some(player));
            }
            assert_eq!((&Grid::of(&position), position.to_move()), (&grid, !player));
            if !report.standing.is_playing() {
                assert_eq!(position.winning_line(), *report.winning_line());
                break;
            }
        }
    }

    #[test]
    fn forbidden_points_follow_the_oracle(size in sizes(GameKind::Gomoku), seed: u64, percent in 15..45usize) {
        let (mut position, mut rng) = (Gomoku::new(size, Rules::RENJU).unwrap(), Rng::new(seed));
        for _ in 0..size.area() * percent / 100 {
            let mut setup = position.contents();
            setup.put(random_point(size, &mut rng), Some(Player::BOTH[usize::from(rng.below(8) == 0)]));
            let mut next = position;
            if next.set_up(&setup).is_ok() && next.standing().is_playing() {
                position = next;
            }
        }
        let (grid, points) = (Grid::of(&position), position.forbidden_points());
        for point in size.points() {
            let expected = grid.get(point).is_none().then(|| forbidden(&grid, point)).flatten();
            assert_eq!((position.forbidden(point), points.contains(point)), (expected, expected.is_some()), "{point:?} on\n{position}");
        }
    }

    #[test]
    fn playouts_follow_the_oracle(size in sizes(GameKind::Gomoku), rules in gomoku_rules(), seed: u64, opening in 0..20u32) {
        let (mut position, mut rng) = (Gomoku::new(size, rules).unwrap(), Rng::new(seed));
        position.playout(&mut rng, opening);
        let (mut grid, mut end) = (Grid::of(&position), position.standing().outcome().map(|outcome| (outcome.winner, outcome.cause)));
        let mut passed = false;
        let playout = position.playout_with(&mut rng, u32::MAX, |player, mv| {
            assert_eq!(end, None);
            match mv.point() {
                Some(point) => {
                    assert_eq!(grid.get(point), None);
                    end = judge(&grid, rules, player, point).unwrap().0;
                    grid.set(point, Some(player));
                }
                None => assert!(!passed && grid.all(None).iter().all(|point| judge(&grid, rules, player, point).is_err())),
            }
            passed = mv == Move::Pass;
        });
        assert_eq!((Grid::of(&position), playout.winner(), playout.finished), (grid, end.unwrap().0, true));
    }
}

const SIX: &str = "B8 A1 C8 C1 D8 E1 F8 G1 G8 I1 E8";

#[test]
fn six_in_a_row() {
    assert_eq!(legal(format!("gomoku freestyle\n{SIX}")).standing().winner(), Some(Player::Black));
    assert_eq!(legal(format!("gomoku standard\n{SIX}")).standing(), Standing::Playing);
    assert_eq!(legal(format!("gomoku caro\n{SIX}")).standing(), Standing::Playing);
    assert_eq!(illegal(format!("gomoku renju\n{SIX}")), Some((11, Refusal::Overline)));
    assert_eq!(legal(format!("gomoku renju\npass {SIX}")).standing().winner(), Some(Player::White));
    let lost = legal(format!("gomoku renju\nforbidden-loses yes\n{SIX}")).standing().outcome().unwrap();
    assert_eq!((lost.winner, lost.cause), (Some(Player::White), Cause::ForbiddenMove));
}

#[test]
fn the_end_of_a_five_is_an_overline() {
    let game = legal("gomoku 15 renju\nB8 A1 C8 A2 D8 A3 E8 H8 F8");
    let renju = Gomoku::try_from(*game.position()).unwrap();
    assert_eq!(renju.forbidden_points(), named(game.board(), "A8 G8"));
}

#[test]
fn no_move_follows_a_five() {
    assert_eq!(illegal("gomoku\nA8 A1 B8 C1 C8 E1 D8 G1 E8 O15"), Some((10, Refusal::GameOver)));
}

#[test]
fn in_caro_stones_block_and_the_edge_does_not() {
    assert_eq!(legal("gomoku caro\nB8 A8 C8 G8 D8 A1 E8 C1 F8").standing(), Standing::Playing);
    assert_eq!(legal("gomoku caro\nA8 F8 B8 A1 C8 C1 D8 E1 E8").standing().winner(), Some(Player::Black));
}

#[test]
fn a_three_whose_straight_four_would_make_five_is_no_three() {
    let mut position = Gomoku::new(Size::square(15), Rules::RENJU).unwrap();
    let board = position.board();
    position
        .set_up(&Setup::with_stones(
            named(board, "B11 D11 E11 F11 C10 E10 C9"),
            PointSet::EMPTY,
            Player::Black,
        ))
        .unwrap();
    assert_eq!(position.forbidden_points(), named(board, "E12 D10 D9 C8 E8"));
}

#[test]
fn two_passes_draw_renju() {
    let outcome = legal("gomoku renju\nH8 pass H9 pass pass").standing().outcome().unwrap();
    assert_eq!((outcome.winner, outcome.cause), (None, Cause::Passes));
    assert_eq!(Gomoku::default().play(Move::Pass), Err(Refusal::NoSuchMove));
}

#[test]
fn a_setup_is_judged() {
    assert_eq!(
        legal("gomoku 5\nsetup OOOOO/...../...../...../.....").standing().winner(),
        Some(Player::White)
    );
    let full = legal("gomoku 5\nsetup XXOOX/OOXXO/XXOOX/OOXXO/XXOOX").standing().outcome().unwrap();
    assert_eq!((full.winner, full.cause), (None, Cause::FullBoard));
    let error = record::identify(b"gomoku 5\nsetup OOOOO/XXXXX/...../...../.....").unwrap_err();
    assert_eq!(error.problem(), record::Problem::Setup(SetupError::TwoWinners));
}

/// One of these points hangs on threes 25 levels deep.
#[test]
fn double_threes_are_judged_to_any_depth() {
    let rows = "X....XX....XX....XX./..XX....XX....XX..../.XXXX..XXXX..XXXX..X/.....XX....XX....XX./\
        ...X....XX....XX..../.XXXX..XXXX..XXXX..X/X....XX....XX....XX./..XX....XX....XX..../\
        .XXXX..XXXX..XXXX..X/X....XX....XX....XX./..XX....XX....XX..../.XXXX..XXXX..XXXX..X/\
        X....XX....XX....XX./..XX....XX....XX..../.XXXX..XXXX..XXXX..X/X....XX....XX....X../\
        ..XX....XX....XX..../.XXXX..XXXX..XXXX..X/X....XX....XX....XX./..XX....XX....XX....";
    let forbidden = "H17 N17 C16 K16 Q16 R16 B14 H14 N14 E13 Q13 R13 B11 N11 K10 Q10 R10 B8 H8 K8 N8 Q8 \
        Q7 R7 B5 H5 K5 N5 Q5 E4 K4 Q4 R4 H2 J2 P2";
    let position = Gomoku::try_from(*legal(format!("gomoku 20 renju\nsetup {rows}")).position()).unwrap();
    assert_eq!(position.forbidden_points(), named(position.board(), forbidden));
}
