//! What the board knows of one player.

use super::cache::Cache;
use super::line::Stretch;
use super::prospect::{Cross, LONE_FOUR, NO_THREAT, Prospect, THREATS, Threat};
use crate::grid::{MAX_SIDE, Point, SMALL_CORE};
use crate::play::Player;

/// The prospects of all the empty points together. It is plain words, so that the caller's memory can
/// hold a copy.
///
/// ```text
/// words  0 and  1   the two sums of their worth, less those of an empty board
/// words  2 to  5    how many points have each threat, in 16 bits each
/// words  6 to 25    for each row, a bit for each point that makes a four or a five
/// ```
#[derive(Clone, PartialEq, Eq)]
#[repr(transparent)]
pub(super) struct Summary(pub(super) [u32; Summary::WORDS]);

/// Where the counts and the rows start in a summary.
const COUNTS: usize = 2;
const FOURS: usize = COUNTS + THREATS / 2;

impl Summary {
    pub(super) const WORDS: usize = FOURS + MAX_SIDE;

    pub(super) fn worth(&self) -> [i32; 2] {
        [self.0[0] as i32, self.0[1] as i32]
    }

    pub(super) fn count(&self, threat: u8) -> u32 {
        self.0[COUNTS + usize::from(threat) % THREATS / 2] >> (threat % 2 * 16) & 0xffff
    }

    /// The points of row `y` that make a four or a five.
    pub(super) fn fours_row(&self, y: usize) -> u32 {
        self.0[FOURS..].get(y).copied().unwrap_or(0)
    }

    pub(super) fn add_worth(&mut self, [first, second]: [i32; 2]) {
        (self.0[0], self.0[1]) =
            (self.0[0].wrapping_add_signed(first), self.0[1].wrapping_add_signed(second));
    }

    /// Replaces the threat of a point, and returns the worth that it gains, which is yet to be added.
    #[inline(always)]
    pub(super) fn replace(&mut self, index: usize, old: Prospect, new: Prospect) -> [i32; 2] {
        if old.threat() != new.threat() {
            self.replace_threat(index, old.threat(), new.threat());
        }
        let (new, old) = (new.worth(), old.worth());
        [new[0] - old[0], new[1] - old[1]]
    }

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    fn replace_threat(&mut self, index: usize, old: Threat, new: Threat) {
        self.0[COUNTS + usize::from(old) % THREATS / 2] -= u32::from(old != NO_THREAT) << (old % 2 * 16);
        self.0[COUNTS + usize::from(new) % THREATS / 2] += u32::from(new != NO_THREAT) << (new % 2 * 16);
        // This divides by 20. Small cores have no divider.
        let y = (index * 205) >> 12;
        if let Some(row) = self.0[FOURS..].get_mut(y) {
            *row ^= u32::from((old >= LONE_FOUR) != (new >= LONE_FOUR)) << ((index - y * MAX_SIDE) % 32);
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
}

impl Side {
    pub(super) const ZERO: Side = Side {
        is_exact: false,
        is_restricted: false,
        summary: Summary([0; Summary::WORDS]),
        lines: [[0; MAX_SIDE]; 4],
    };

    pub(super) fn line(&self, direction: usize, index: usize) -> u32 {
        self.lines[direction % 4].get(index).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub(super) fn prospect(&self, cross: Cross, cache: &mut Cache) -> Prospect {
        cache.prospect(cross, self.is_restricted)
    }

    /// Works out the wanted shapes of a stretch again. `origin` is the index that the point with an
    /// `along` of 0 would have.
    #[inline(always)]
    pub(super) fn rescan(
        &mut self,
        stretch: Stretch,
        direction: usize,
        origin: usize,
        crosses: &mut Crosses,
        player: Player,
        cache: &mut Cache,
    ) {
        let (mut wanted, is_restricted, mut gain) = (stretch.wanted, self.is_restricted, [0; 2]);
        while wanted != 0 {
            let along = wanted.trailing_zeros();
            wanted &= wanted - 1;
            let index = origin.wrapping_add(STRIDES[direction % 4] * along as usize);
            let Some(both) = crosses.get_mut(index) else { break };
            let old = Cross::of(*both, player);
            let new = old.with(direction, cache.shape(stretch.view(along)));
            // With a cache, a test for no change costs more than it saves.
            if SMALL_CORE && new == old {
                continue;
            }
            *both ^= Cross(old.0 ^ new.0).placed(player);
            let more = self.summary.replace(
                index,
                cache.prospect(old, is_restricted),
                cache.prospect(new, is_restricted),
            );
            gain = [gain[0] + more[0], gain[1] + more[1]];
        }
        self.summary.add_worth(gain);
    }
}

/// Both players' crosses at each point, by [`index_of`]. Under a stone they keep their last value, which is right
/// again when the stone is taken back.
pub(super) type Crosses = [u32; MAX_SIDE * MAX_SIDE];

/// What a step in each direction adds to an index.
pub(super) const STRIDES: [usize; 4] = [1, MAX_SIDE, MAX_SIDE + 1, MAX_SIDE - 1];

pub(super) fn index_of(point: Point) -> usize {
    usize::from(point.y) * MAX_SIDE + usize::from(point.x)
}
