//! A test on eight rows at once, which leaves Renju's exact check only a few points.

use super::lines::{REACH, Rows, Stones};
use super::renju::forbidden_knowing;
use crate::grid::simd::{Quad, Task, dispatch};
use crate::grid::{MAX_SIDE, Point, PointSet, Size};

/// The points that are forbidden to Black.
pub(super) fn forbidden_points(stones: &Stones, size: Size) -> PointSet {
    dispatch(Forbidden(size), stones)
}

struct Forbidden(Size);

impl Task<&Stones> for Forbidden {
    type Output = PointSet;

    #[inline(always)]
    fn run<Q: Quad>(self, stones: &Stones) -> PointSet {
        let (Forbidden(size), mut free) = (self, *stones.white());
        for (index, row) in (0u32..).zip(&mut free) {
            let is_on_board = index.wrapping_sub(REACH as u32) < size.height.into();
            *row = if is_on_board { size.row_mask() << REACH & !*row } else { 0 };
        }
        let (mut suspects, mut delicate) = (PointSet::EMPTY, PointSet::EMPTY);
        for band in 0..size.height.div_ceil(8) {
            let top = (8 * usize::from(band)).min(MAX_SIDE - 8);
            let rows = [stones.black(), &free];
            let mut found = Found { threes: [Q::splat(0); 3], four: Q::splat(0), foul: Q::splat(0) };
            found.add_line(rows, top, (1, 0));
            found.add_line(rows, top, (0, 1));
            found.add_line(rows, top, (1, 1));
            found.add_line(rows, top, (-1, 1));
            let empty = load::<Q>(&free, top, (0, 0)).and_not(load(stones.black(), top, (0, 0)));
            store(found.foul.or(found.threes[1]).and(empty), top, &mut suspects);
            store(found.four.or(found.threes[2]), top, &mut delicate);
        }
        // One loop over the rows that have suspects is easier to predict than one for each row.
        let mut rows =
            (0..).zip(&suspects.rows).fold(0u32, |rows, (y, &row)| rows | u32::from(row != 0) << y);
        let mut forbidden = PointSet::EMPTY;
        while let y = rows.trailing_zeros() as usize
            && let Some(row) = suspects.rows.get_mut(y)
        {
            let x = row.trailing_zeros() % 32;
            *row &= row.wrapping_sub(1);
            rows ^= u32::from(*row == 0) << y;
            let is_forbidden = forbidden_knowing(stones, size, Point::new(x as u8, y as u8), &delicate);
            forbidden.rows[y] |= u32::from(is_forbidden) << x;
        }
        forbidden
    }
}

/// What a black stone may make on the lines so far, for each point of eight rows. It never misses anything.
struct Found<Q> {
    /// Threes on one line or more, on two, and on three.
    threes: [Q; 3],
    /// A four, or more in a row.
    four: Q,
    /// Two fours, or more than four in a row.
    foul: Q,
}

impl<Q: Quad> Found<Q> {
    /// `free` is the points of the board with no white stone.
    #[inline(always)]
    fn add_line(&mut self, [black, free]: [&Rows; 2], top: usize, direction: (isize, isize)) {
        let (stones, open) = (along::<Q>(black, top, direction), along::<Q>(free, top, direction));
        // Five runs of five points hold the point. Each has four others, from `start` on.
        let (mut room, mut fours, mut three) = ([Q::splat(0); 5], [Q::splat(0); 5], Q::splat(0));
        for start in (0..5).rev() {
            room[start] = open[start].and(open[start + 1]).and(open[start + 2].and(open[start + 3]));
            let [end, a, b, c] = [stones[start], stones[start + 1], stones[start + 2], stones[start + 3]];
            let (two, all) = (a.and(b).or(a.or(b).and(c)), a.and(b).and(c));
            fours[start] = all.or(two.and(end)).and(room[start]);
            self.foul = self.foul.or(all.and(end));
            if start < 4 {
                three = three.or(two.and(room[start]).and(room[start + 1]));
            }
        }
        // Fours in two runs that are one step apart are the two ends of one straight four.
        let [a, b, c, d, e] = fours;
        let twice = a.and(c).or(a.or(b).and(d)).or(a.or(b).or(c).and(e));
        let four = a.or(b).or(c).or(d.or(e));
        self.foul = self.foul.or(twice).or(self.four.and(four));
        self.four = self.four.or(four);
        let [one, two, more] = self.threes;
        self.threes = [one.or(three), two.or(one.and(three)), more.or(two.and(three))];
    }
}

/// What lies four to one steps back along a line, and one to four steps ahead.
#[inline(always)]
fn along<Q: Quad>(rows: &Rows, top: usize, (dx, dy): (isize, isize)) -> [Q; 8] {
    // The compiler would keep a loop, and so work out each shift at run time.
    macro_rules! at {
        ($($step:literal),*) => { [$(load(rows, top, (dx.wrapping_mul($step), dy.wrapping_mul($step)))),*] };
    }
    at![-4, -3, -2, -1, 1, 2, 3, 4]
}

/// What lies `dx` columns and `dy` rows from each point of the eight rows from `top` on. A lane holds two rows,
/// whose bits above the twentieth may be anything.
#[inline(always)]
fn load<Q: Quad>(rows: &Rows, top: usize, (dx, dy): (isize, isize)) -> Q {
    let rows: &[u32; 8] = rows[top + REACH.wrapping_add_signed(dy)..].first_chunk().unwrap_or(&[0; 8]);
    let pair = |index: usize| u64::from(rows[index]) | u64::from(rows[index + 1]) << 32;
    Q::load(&[pair(0), pair(2), pair(4), pair(6)]).shr(Q::splat(REACH.wrapping_add_signed(dx) as u64))
}

#[inline(always)]
fn store<Q: Quad>(rows: Q, top: usize, set: &mut PointSet) {
    const COLUMNS: u64 = (1 << MAX_SIDE) - 1;
    let words = rows.and(Q::splat(COLUMNS | COLUMNS << 32)).words();
    for (pair, word) in set.rows[top..].as_chunks_mut().0.iter_mut().zip(words) {
        *pair = [word as u32, (word >> 32) as u32];
    }
}
