//! What the board knows of one player.

use super::cache::Cache;
use super::line::Stretch;
use super::prospect::{Cross, LONE_FOUR, NO_THREAT, Prospect, THREATS};
use crate::grid::{MAX_SIDE, Point, SMALL_CORE};

/// The prospects of all the empty points together. It is plain words, so that the caller's memory can
/// hold a copy.
///
/// ```text
/// words  0 and  1   the sum of their worth, if the player is to move and if not
/// words  2 to  9    how many points have each threat
/// words 10 to 29    for each row, a bit for each point that makes a four or a five
/// ```
#[derive(Clone, PartialEq, Eq)]
#[repr(transparent)]
pub(super) struct Summary(pub(super) [u32; Summary::WORDS]);

/// Where the counts and the rows start in a summary.
const COUNTS: usize = 2;
const FOURS: usize = COUNTS + THREATS;

impl Summary {
    pub(super) const WORDS: usize = FOURS + MAX_SIDE;

    /// What the points are worth if it is the player's turn, and if it is not.
    pub(super) fn worth(&self) -> [i32; 2] {
        [self.0[0] as i32, self.0[1] as i32]
    }

    pub(super) fn count(&self, threat: u8) -> u32 {
        self.0[COUNTS + usize::from(threat) % THREATS]
    }

    /// The points of row `y` that make a four or a five.
    pub(super) fn fours_row(&self, y: usize) -> u32 {
        self.0[FOURS..].get(y).copied().unwrap_or(0)
    }

    pub(super) fn replace(&mut self, index: usize, old: Prospect, new: Prospect) {
        for (sum, (old, new)) in self.0.iter_mut().zip(old.worth().into_iter().zip(new.worth())) {
            *sum = sum.wrapping_add_signed(new - old);
        }
        let (old, new) = (old.threat(), new.threat());
        if old != new {
            self.0[COUNTS + usize::from(old)] -= u32::from(old != NO_THREAT);
            self.0[COUNTS + usize::from(new)] += u32::from(new != NO_THREAT);
            // This divides by 20. Small cores have no divider.
            let y = (index * 205) >> 12;
            if let Some(row) = self.0[FOURS..].get_mut(y) {
                *row ^= u32::from((old >= LONE_FOUR) != (new >= LONE_FOUR)) << ((index - y * MAX_SIDE) % 32);
            }
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
#[repr(C)]
pub(super) struct Side {
    /// Whether only exactly five win.
    pub(super) is_exact: bool,
    /// Whether Renju's bans apply.
    pub(super) is_restricted: bool,
    pub(super) summary: Summary,
    /// The stones by direction and [`LinePlace`](super::line::LinePlace).
    pub(super) lines: [[u32; MAX_SIDE]; 4],
    /// The cross of each point, by [`index_of`]. Under a stone it keeps its last value, which is right
    /// again when the stone is taken back.
    pub(super) crosses: [Cross; MAX_SIDE * MAX_SIDE],
}

impl Side {
    pub(super) const ZERO: Side = Side {
        is_exact: false,
        is_restricted: false,
        summary: Summary([0; Summary::WORDS]),
        lines: [[0; MAX_SIDE]; 4],
        crosses: [Cross(0); MAX_SIDE * MAX_SIDE],
    };

    pub(super) fn line(&self, direction: usize, index: usize) -> u32 {
        self.lines[direction % 4].get(index).copied().unwrap_or(0)
    }

    pub(super) fn cross(&self, point: Point) -> Cross {
        self.crosses.get(index_of(point)).copied().unwrap_or(Cross(0))
    }

    pub(super) fn set_cross(&mut self, index: usize, cross: Cross) {
        if let Some(slot) = self.crosses.get_mut(index) {
            *slot = cross;
        }
    }

    #[inline(always)]
    pub(super) fn prospect(&self, cross: Cross, cache: &mut Cache) -> Prospect {
        cache.prospect(cross, self.is_restricted)
    }

    /// Works out the wanted shapes of a stretch again. `origin` is the index that the point with an
    /// `along` of 0 would have. Each cross that is replaced goes to `note`, for the journal.
    #[inline(always)]
    pub(super) fn rescan(
        &mut self,
        stretch: Stretch,
        direction: usize,
        origin: usize,
        cache: &mut Cache,
        mut note: impl FnMut(usize, Cross),
    ) {
        let (mut wanted, is_restricted) = (stretch.wanted, self.is_restricted);
        while wanted != 0 {
            let along = wanted.trailing_zeros();
            wanted &= wanted - 1;
            let index = origin.wrapping_add(STRIDES[direction % 4] * along as usize);
            let Some(cross) = self.crosses.get_mut(index) else { return };
            let (old, new) = (*cross, cross.with(direction, cache.shape(stretch.view(along))));
            // With a cache, a test for no change costs more than it saves.
            if SMALL_CORE && new == old {
                continue;
            }
            *cross = new;
            note(index, old);
            self.summary.replace(
                index,
                cache.prospect(old, is_restricted),
                cache.prospect(new, is_restricted),
            );
        }
    }
}

/// What a step in each direction adds to an index.
pub(super) const STRIDES: [usize; 4] = [1, MAX_SIDE, MAX_SIDE + 1, MAX_SIDE - 1];

pub(super) fn index_of(point: Point) -> usize {
    usize::from(point.y) * MAX_SIDE + usize::from(point.x)
}
