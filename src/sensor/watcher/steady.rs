//! What the sensors show once their flicker is left out.

use crate::grid::{MAX_SIDE, PointSet, Size};
use crate::sensor::Reading;

/// A sensor takes its new value when it has read so for this many ticks more than not.
const TICKS: u8 = 8;
/// One reading counts for so many ticks at most, so that a slow scan does not turn one flicker into a stone.
const MOST_TICKS: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Steady {
    /// The stones, or Black's and White's.
    stones: [PointSet; 2],
    has_colours: bool,
    /// For each point, the ticks that speak for a change: in the low half for the first set, in the high for the second.
    evidence: [[u8; MAX_SIDE]; MAX_SIDE],
    ticked: u32,
    /// Whether some sensor is halfway to a change.
    pub(super) is_stirring: bool,
}

impl Steady {
    pub(super) const NEW: Steady = Steady {
        stones: PointSet::EMPTY_PAIR,
        has_colours: false,
        evidence: [[0; MAX_SIDE]; MAX_SIDE],
        ticked: 0,
        is_stirring: false,
    };

    pub(super) fn reading(&self) -> Reading<'_> {
        let [first, second] = &self.stones;
        if self.has_colours { Reading::Colours(first, second) } else { Reading::Stones(first) }
    }

    pub(super) fn row(&self, y: usize) -> u32 {
        self.stones[0].row(y) | self.stones[1].row(y)
    }

    /// Takes a reading of all points but the `masked`, and shows `on_change` the points of each row that have
    /// changed. `settle` is the milliseconds that a change takes.
    #[inline(never)]
    pub(super) fn take(
        &mut self,
        reading: Reading<'_>,
        (size, masked): (Size, &PointSet),
        (now, settle): (u32, u32),
        mut on_change: impl FnMut(usize, u32),
    ) {
        let (tick, elapsed) = (settle / u32::from(TICKS), now.wrapping_sub(self.ticked));
        let ticks = (1..=MOST_TICKS).filter(|&ticks| elapsed >= ticks * tick).count() as u32;
        if ticks == 0 {
            return;
        }
        self.ticked = if ticks < MOST_TICKS { self.ticked.wrapping_add(ticks * tick) } else { now };
        let read = match reading {
            Reading::Stones(stones) => [stones, &PointSet::EMPTY],
            Reading::Colours(black, white) => [black, white],
        };
        (self.has_colours, self.is_stirring) = (matches!(reading, Reading::Colours(..)), false);
        for ((stones, read), shift) in self.stones.iter_mut().zip(read).zip([0, 4]) {
            for (y, (row, evidence)) in stones.rows.iter_mut().zip(&mut self.evidence).enumerate() {
                let board = if y < size.height.into() { size.row_mask() } else { 0 };
                let (differs, mut changed) = (*row ^ read.row(y) & board & !masked.row(y), 0);
                if differs == 0 && *evidence == [0; MAX_SIDE] {
                    continue;
                }
                for (x, both) in evidence.iter_mut().enumerate() {
                    let count = *both >> shift & 15;
                    let count = if differs >> x & 1 != 0 {
                        count + ticks as u8
                    } else {
                        count.saturating_sub(ticks as u8)
                    };
                    changed |= u32::from(count >= TICKS) << x;
                    self.is_stirring |= count >= TICKS / 2;
                    *both = *both & !(15 << shift) | if count < TICKS { count << shift } else { 0 };
                }
                *row ^= changed;
                if changed != 0 {
                    on_change(y, changed);
                }
            }
        }
    }
}
