//! Both layouts and every CPU back end give the same answers. `tests/` checks those answers.

use super::{Backend, Job, Probe, rows, strided};
use crate::grid::simd::Portable;
use crate::{Player, Point, PointSet, Rng, Size};

/// Plays on a point if that is no suicide, and answers every question about the board.
#[derive(Clone, Copy)]
struct Try(Point, Player);

impl<S: Copy + Eq> Job<&mut S, S> for Try {
    type Output = (Probe, i32, [PointSet; 4]);

    fn run<B: Backend<S>>(self, stones: &mut S) -> Self::Output {
        let Try(point, player) = self;
        let mut removed = PointSet::EMPTY;
        let mut by_short_cut = *stones;
        let probe = B::place(stones, point, player, &mut removed);
        if B::put_if_plainly_quiet(&mut by_short_cut, point, player) {
            assert!(probe == Probe::Quiet && by_short_cut == *stones);
        }
        let viable = |or_friend| B::viable(stones, player, or_friend, Point::NOWHERE);
        (probe, B::area(stones), [removed, viable(false), viable(true), B::reach(stones, player)])
    }
}

#[test]
fn back_ends_agree() {
    let mut rng = Rng::new(1);
    for (width, height) in [(1, 1), (1, 19), (19, 1), (2, 2), (5, 8), (9, 9), (17, 16), (19, 19)] {
        let size = Size::new(width, height);
        let mut narrow = rows::Stones::new(size);
        let mut best = strided::Stones::new(size);
        let mut portable = best;
        for _ in 0..20 * size.area() {
            let point = Point::new(rng.below(width.into()) as u8, rng.below(height.into()) as u8);
            let job = Try(point, Player::from_bit(rng.below(2)));
            let expected = rows::dispatch(job, &mut narrow);
            assert_eq!(strided::dispatch(job, &mut best), expected);
            assert_eq!(job.run::<strided::Strided<Portable>>(&mut portable), expected);
            let y = point.y.into();
            assert_eq!((best.row(y, job.1), best.empty_row(y)), (narrow.row(y, job.1), narrow.empty_row(y)));
            assert_eq!(best.has(point, job.1), narrow.has(point, job.1));
        }
        assert_eq!((best.of(Player::White), best.empty()), (narrow.of(Player::White), narrow.empty()));
        let before = (best.fingerprint(), narrow.fingerprint());
        best.toggle(Point::new(0, 0), Player::White);
        narrow.toggle_row(0, 1, Player::White);
        assert!(best.fingerprint() != before.0 && narrow.fingerprint() != before.1);
        assert_eq!(best.size(), narrow.size());
        assert_eq!(
            Player::BOTH.map(|player| best.row(0, player)),
            Player::BOTH.map(|player| narrow.row(0, player))
        );
    }
}
