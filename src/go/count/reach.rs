//! How far a player's stones reach when neutral points have been left unfilled.

use super::final_board::FinalBoard;
use crate::grid::{Point, PointSet, Size, Symmetry, points_of};
use crate::play::Player;

/// The shapes in which a player guards the point in the middle: if the opponent pushes in, the player
/// can block. `X` is the player's living stone, `.` is that or a point with no living stone, `#` is
/// beyond the edge and `?` is anything.
const GUARDS: [&[u8; 11]; 6] = [
    b"?XX ?.. ?X.", // A jump with a stone beside one end, as in a bamboo joint.
    b".X? ... .X?", // A jump with room on one side.
    b"X.. ..X X..", // Two knight's moves to the same stone.
    b"?.? X.X ###", // A jump on the edge.
    b"?XX ?.. ###", // Two stones on the second line.
    b".X? ... ###", // One stone on the second line, with room on one side.
];

/// What each shape needs, in each of its eight orientations, as bits of a [`neighbourhood`].
static NEEDS: [u32; 8 * GUARDS.len()] = {
    let (mut needs, mut index) = ([0; 8 * GUARDS.len()], 0);
    while index < 9 * needs.len() {
        let (variant, place) = (index / 9, index % 9);
        let point = Point::new(place as u8 % 3, place as u8 / 3);
        let Point { x, y } = Symmetry::ALL[variant % 8].point(point, Size::square(3));
        needs[variant] |= match GUARDS[variant / 8][(4 * y + x) as usize] {
            b'X' => 1,
            b'.' => 1 << 9,
            b'#' => 1 << 18,
            _ => 0,
        } << place;
        index += 1;
    }
    needs
};

/// The nine points around `point`, three times over. Each field has them in reading order, from its
/// lowest bit.
///
/// ```text
///  26             18 17                  9 8               0
/// +-----------------+---------------------+-----------------+
/// | beyond the edge | not the opponent's  | the player's    |
/// +-----------------+---------------------+-----------------+
/// ```
fn neighbourhood(end: &FinalBoard<'_>, point: Point, player: Player) -> u32 {
    let near = |row: u32| (row << 1) >> (point.x % 32) & 0b111;
    (0..3).fold(0, |bits, down| {
        let y = (usize::from(point.y) + down).wrapping_sub(1);
        let own = near(end.row(y, player));
        let friendly = own | near(end.open_row(y));
        let outside = 0b111 ^ (friendly | near(end.row(y, !player)));
        bits | (own | friendly << 9 | outside << 18) << (3 * down)
    })
}

/// Fills `reach` with the living stones of `player`, and every point that they can get to without
/// crossing a living stone of the opponent or a point that the opponent guards.
#[inline(never)] // Its set must be off the stack before the groups are judged.
pub(super) fn find_reach(end: &FinalBoard<'_>, player: Player, reach: &mut PointSet) {
    let mut passable = PointSet::EMPTY;
    for point in points_of(|y| end.open_row(y)) {
        let around = neighbourhood(end, point, !player);
        if NEEDS.iter().all(|needs| needs & !around != 0) {
            passable.toggle(point);
        }
    }
    reach.update(|y, _| end.row(y, player));
    reach.flood(&passable);
}
