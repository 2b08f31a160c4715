//! What a stone on an empty point would make on one line.

/// From the weakest to the strongest. An open shape can grow into an open four.
pub(super) type Shape = u8;

const DEAD: Shape = 0;
/// The shapes `ONE + 1` and `ONE + 2` are open ones, with more and more room.
const ONE: Shape = 1;
const TWO: Shape = 4;
/// The shapes `OPEN_TWO + 1` and `OPEN_TWO + 2` are open twos with more room.
pub(super) const OPEN_TWO: Shape = 5;
pub(super) const THREE: Shape = 8;
/// The shape `OPEN_THREE + 1` is a three that can become an open four in two ways.
pub(super) const OPEN_THREE: Shape = 9;
pub(super) const FOUR: Shape = 11;
pub(super) const OPEN_FOUR: Shape = 12;
/// Two fours in one line.
pub(super) const TWO_FOURS: Shape = 13;
/// Six or more that do not win.
pub(super) const OVERLINE: Shape = 14;
pub(super) const FIVE: Shape = 15;

/// The bit of the point itself in a [`View`].
pub(super) const MIDDLE: u32 = 6;

/// All that decides a shape, in 13 bits. The lowest and the highest set bits are where the player's room
/// ends, and those between them are the player's stones. The point itself needs no bit, so the middle one
/// says instead that only exactly five win.
///
/// ```text
/// bit    12 11 10  9  8  7  6  5  4  3  2  1  0
/// line    .  .  O  .  X  X  *  .  X  .  O  .  .    X is the player, and * the point
/// view    0  0  1  0  1  1  e  0  1  0  1  0  0    e is 1 if only exactly five win
/// ```
#[derive(Clone, Copy)]
pub(super) struct View(u32);

impl View {
    pub(super) const COUNT: usize = 1 << (2 * MIDDLE + 1);

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    /// Looks at each run of five points through the middle that could hold a win.
    #[cold]
    #[inline(never)]
    pub(super) fn shape(self) -> Shape {
        let (low, high) = (self.0 & self.0.wrapping_neg(), 1 << (self.0 | 1).ilog2());
        let is_exact = self.0 & 1 << MIDDLE != 0;
        let (own, room) = (self.0 & !low & !high | 1 << MIDDLE, high.wrapping_sub(low << 1));
        let (mut most, mut open, mut gaps, mut previous) = (0, 0, 0u32, 0);
        for start in MIDDLE - 4..=MIDDLE {
            let run = 0b11111 << start;
            let stones = own & run;
            let overflows = is_exact && own & (run << 1 | run >> 1) != stones;
            if overflows && stones == run {
                return OVERLINE;
            }
            if overflows || room & run != run {
                continue;
            }
            let count = count_of_five(stones >> start);
            if count > most {
                (most, open, gaps) = (count, 0, 0);
            }
            if count == most {
                // Two runs with the same stones leave a free point at each end.
                open += u8::from(stones == previous);
                gaps |= run & !stones;
            }
            previous = stones;
        }
        match most {
            0 => DEAD,
            1 => ONE + open.div_ceil(2),
            2 => TWO + open.min(3),
            3 => THREE + open.min(2),
            4 if open > 0 => OPEN_FOUR,
            4 if gaps.is_power_of_two() => FOUR,
            4 => TWO_FOURS,
            _ => FIVE,
        }
    }
}

/// Cuts a [`View`] out of a line.
#[derive(Clone, Copy)]
pub(super) struct Lens {
    /// The points that can matter.
    field: u32,
    /// The point beyond them on each side, which stands in for an end that is further off.
    rim: u32,
    /// The middle bit of the view.
    exact: u32,
}

impl Lens {
    /// A lens for a stretch where no five can win. Every view through it is a dead shape.
    pub(super) const BLIND: Lens = Lens { field: 0, rim: 0, exact: 0 };

    pub(super) fn new(is_exact: bool) -> Lens {
        let (low, high) = (1 << (MIDDLE - 1 - Lens::reach(is_exact)), 2 << (MIDDLE + Lens::reach(is_exact)));
        Lens { field: high - 2 * low, rim: low | high, exact: u32::from(is_exact) << MIDDLE }
    }

    /// How far off a stone can matter.
    pub(super) fn reach(is_exact: bool) -> u32 {
        4 + u32::from(is_exact)
    }

    /// The arguments are those of a [`Stretch`](super::line::Stretch), with the point at [`MIDDLE`].
    pub(super) fn view(self, marks: u32, extent: u32) -> View {
        View(marks & self.field | extent & self.rim | self.exact)
    }
}

/// The set bits among five. Small cores have no instruction for it.
fn count_of_five(bits: u32) -> u32 {
    bits - (bits >> 1) - (bits >> 2) - (bits >> 3) - (bits >> 4)
}
