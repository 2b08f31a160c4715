//! The board that simulations are played on. Unlike a position, it knows each chain's liberties.

use super::cell::{Cell, Colour};
use super::list::SpotList;
use crate::go::spot::{NO_SPOT, SPOTS, STRIDE, Spot, sides_of, spot_of};
use crate::grid::{Point, PointSet, Size};
use crate::play::Player;

/// The cells from a spot's north-west corner to its south-east one.
const WINDOW: usize = 2 * STRIDE + 3;

/// Whose turn it is, and what led to it.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct SimulatedTurn {
    pub(super) colour: Colour,
    pub(super) passes: u8,
    pub(super) ko: u16,
    pub(super) last: u16,
    /// The move before the last.
    pub(super) earlier: u16,
    /// How many stones the last move took.
    pub(super) captured: u16,
}

impl SimulatedTurn {
    pub(super) const ZERO: SimulatedTurn =
        SimulatedTurn { colour: Colour(0), passes: 0, ko: 0, last: 0, earlier: 0, captured: 0 };
}

#[derive(Clone)]
#[repr(C)]
pub(super) struct ChainBoard {
    pub(super) turn: SimulatedTurn,
    /// A stone of each chain that has come into atari, and may have left it since.
    pub(super) ataris: SpotList<12>,
    pub(super) empties: SpotList<362>,
    cells: [u32; SPOTS],
}

impl ChainBoard {
    pub(super) const ZERO: ChainBoard = ChainBoard {
        turn: SimulatedTurn::ZERO,
        ataris: SpotList::EMPTY,
        empties: SpotList::EMPTY,
        cells: [0; SPOTS],
    };

    /// Sets up the stones of a legal position.
    pub(super) fn set_up(&mut self, size: Size, stones: &[PointSet; 2]) {
        self.cells.fill(Cell::BORDER.0);
        self.empties.clear();
        spots(size).for_each(|spot| self.vacate(spot));
        for (stones, player) in stones.iter().zip(Player::BOTH) {
            for point in stones {
                self.put(spot_of(point), Colour::of(player));
            }
        }
        self.list_ataris(size);
    }

    pub(super) fn save(&self, copy: &mut [u32; SPOTS]) {
        *copy = self.cells;
    }

    /// Returns to the stones of a saved board, which is quicker than to set them up.
    pub(super) fn restore(&mut self, size: Size, copy: &[u32; SPOTS]) {
        self.cells = *copy;
        self.empties.clear();
        spots(size).for_each(|spot| {
            if self.cell(spot).is_empty() {
                self.vacate(spot);
            }
        });
        self.list_ataris(size);
    }

    fn list_ataris(&mut self, size: Size) {
        self.ataris.clear();
        spots(size).for_each(|spot| {
            let cell = self.cell(spot);
            if (cell.head() == spot) & (cell.liberties() == 1) {
                self.ataris.push(spot);
            }
        });
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        self.cells.get(spot).map_or(Cell::BORDER, |&cell| Cell(cell))
    }

    pub(super) fn update(&mut self, spot: Spot, change: impl FnOnce(Cell) -> Cell) {
        if let Some(cell) = self.cells.get_mut(spot) {
            *cell = change(Cell(*cell)).0;
        }
    }

    /// One check of bounds then serves all eight neighbours.
    fn window(&self, spot: Spot) -> &[u32; WINDOW] {
        let first = spot.wrapping_sub(STRIDE + 1).min(SPOTS - WINDOW);
        self.cells.get(first..).and_then(<[u32]>::first_chunk).unwrap_or(&[0; WINDOW])
    }

    /// The cells of [`sides_of`] a spot that is on the board.
    pub(super) fn sides(&self, spot: Spot) -> [Cell; 4] {
        let window = self.window(spot);
        [Cell(window[1]), Cell(window[STRIDE]), Cell(window[STRIDE + 2]), Cell(window[2 * STRIDE + 1])]
    }

    pub(super) fn corners(&self, spot: Spot) -> [Cell; 4] {
        let window = self.window(spot);
        [Cell(window[0]), Cell(window[2]), Cell(window[2 * STRIDE]), Cell(window[2 * STRIDE + 2])]
    }

    /// Bit `i` says whether side `i` of `spot` passes `test`. It takes no branch, which pays where
    /// branches are hard to predict.
    #[inline(always)]
    pub(super) fn sides_where(&self, spot: Spot, test: impl Fn(Cell) -> bool) -> Sides {
        let [north, west, east, south] = self.sides(spot);
        let bit = |cell| u8::from(test(cell));
        Sides { spot, mask: bit(north) | bit(west) << 1 | bit(east) << 2 | bit(south) << 3 }
    }

    #[inline(always)]
    pub(super) fn sides_with(&self, spot: Spot, colour: Colour) -> Sides {
        self.sides_where(spot, |cell| cell.colour() == colour)
    }

    /// The sides of `spot` with a stone of `colour`, one for each chain.
    #[inline(always)]
    pub(super) fn chains_beside(&self, spot: Spot, colour: Colour) -> Sides {
        let [north, west, east, south] = self.sides(spot);
        let [north, west, east, south] = [north.head(), west.head(), east.head(), south.head()];
        let repeated = u8::from(west == north) << 1
            | u8::from((east == north) | (east == west)) << 2
            | u8::from((south == north) | (south == west) | (south == east)) << 3;
        Sides { spot, mask: self.sides_with(spot, colour).mask & !repeated }
    }

    /// Whether a stone of the chain with this `head` is beside `spot`.
    pub(super) fn touches(&self, spot: Spot, head: Spot) -> bool {
        self.sides_where(spot, |cell| cell.head() == head).exist()
    }

    /// The liberties of the chain that `cell` is part of, or 0 if it has no stone.
    pub(super) fn liberties(&self, cell: Cell) -> usize {
        self.cell(cell.head()).liberties()
    }

    /// The stones of a chain, from `first` on.
    pub(super) fn chain(&self, first: Spot) -> impl Iterator<Item = Spot> {
        core::iter::successors(Some(first), move |&stone| {
            Some(self.cell(stone).link()).filter(|&next| next != first)
        })
    }

    /// Plays a pass, or a stone that is legal and no suicide.
    pub(super) fn play(&mut self, spot: Spot) {
        let SimulatedTurn { colour, passes, last: earlier, .. } = self.turn;
        self.turn =
            SimulatedTurn { colour: colour.other(), last: spot as u16, earlier, ..SimulatedTurn::ZERO };
        if spot == NO_SPOT {
            self.turn.passes = passes.saturating_add(1);
        } else {
            (self.turn.captured, self.turn.ko) = self.put(spot, colour);
        }
    }

    /// Returns how many stones it captures, and the spot of the ko that it takes or [`NO_SPOT`].
    fn put(&mut self, spot: Spot, colour: Colour) -> (u16, u16) {
        let place = self.cell(spot).link();
        let moved = self.empties.swap_remove(place);
        self.update(moved, |cell| cell.with_link(place));

        let breaths = self.sides_with(spot, Colour::EMPTY).len();
        self.update(spot, |cell| cell.turned(colour).with_head(spot).with_link(spot).with_liberties(breaths));
        let head = self.connect(spot, colour);

        let (mut captured, mut ko) = (0, NO_SPOT);
        for side in self.chains_beside(spot, colour.other()) {
            let foe = self.cell(side).head();
            match self.change_liberties(foe, -1) {
                0 => (captured, ko) = (captured + self.capture(foe, colour), side),
                1 => drop(self.ataris.push(foe)),
                _ => {}
            }
        }
        let in_atari = self.cell(head).liberties() == 1;
        if in_atari {
            self.ataris.push(head);
        }
        (captured, if in_atari && captured == 1 && head == spot { ko } else { NO_SPOT } as u16)
    }

    /// Joins a new stone to the chains beside it, and returns their head.
    fn connect(&mut self, spot: Spot, colour: Colour) -> Spot {
        let friends = self.chains_beside(spot, colour);
        // The chain with the most liberties is likely the longest, so it is the one not to walk.
        let longest =
            friends.map(|side| self.cell(side).head()).max_by_key(|&head| self.cell(head).liberties());
        let Some(head) = longest else { return spot };
        self.change_liberties(head, -1);
        self.absorb(head, spot);
        for side in friends {
            if self.cell(side).head() != head {
                self.absorb(head, side);
            }
        }
        head
    }

    /// Makes the chain on `first` a part of the one with this `head`.
    fn absorb(&mut self, head: Spot, first: Spot) {
        let (mut stone, mut gained) = (first, 0);
        loop {
            for liberty in self.sides_with(stone, Colour::EMPTY) {
                gained += isize::from(!self.touches(liberty, head));
            }
            self.update(stone, |cell| cell.with_head(head));
            stone = self.cell(stone).link();
            if stone == first {
                break;
            }
        }
        self.change_liberties(head, gained);
        let (after_head, after_first) = (self.cell(head).link(), self.cell(first).link());
        self.update(head, |cell| cell.with_link(after_first));
        self.update(first, |cell| cell.with_link(after_head));
    }

    /// Lifts a chain, and returns how many stones it had.
    fn capture(&mut self, first: Spot, captor: Colour) -> u16 {
        let (mut stone, mut count) = (first, 0);
        loop {
            let next = self.cell(stone).link();
            self.vacate(stone);
            for side in self.chains_beside(stone, captor) {
                self.change_liberties(self.cell(side).head(), 1);
            }
            (stone, count) = (next, count + 1);
            if stone == first {
                return count;
            }
        }
    }

    fn change_liberties(&mut self, head: Spot, change: isize) -> usize {
        let liberties = self.cell(head).liberties().wrapping_add_signed(change);
        self.update(head, |cell| cell.with_liberties(liberties));
        liberties
    }

    fn vacate(&mut self, spot: Spot) {
        let place = self.empties.len();
        self.empties.push(spot);
        self.update(spot, |cell| cell.turned(Colour::EMPTY).with_link(place));
    }

    /// Exchanges two places in the list of empty spots.
    pub(super) fn swap_empties(&mut self, a: usize, b: usize) {
        for (place, spot) in [(a, self.empties.get(b)), (b, self.empties.get(a))] {
            self.empties.set(place, spot);
            self.update(spot, |cell| cell.with_link(place));
        }
    }

    /// At the end of a simulation: 1 if `spot` is Black's, -1 if it is White's, and otherwise 0.
    #[inline(always)]
    pub(super) fn owner(&self, spot: Spot) -> i32 {
        let colour = self.cell(spot).colour();
        let holds = |player: Colour| {
            i32::from(if colour == Colour::EMPTY {
                self.sides_with(spot, player).exist()
            } else {
                colour == player
            })
        };
        holds(Colour::BLACK) - holds(Colour::WHITE)
    }
}

/// Some of the four spots beside one.
#[derive(Clone, Copy)]
pub(super) struct Sides {
    spot: Spot,
    mask: u8,
}

impl Sides {
    pub(super) fn exist(self) -> bool {
        self.mask != 0
    }

    pub(super) fn len(self) -> usize {
        // Not every CPU counts bits in one instruction.
        [0u8, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4][usize::from(self.mask & 15)].into()
    }
}

impl Iterator for Sides {
    type Item = Spot;

    fn next(&mut self) -> Option<Spot> {
        /// For each mask, the step to its first side, counted from the north side.
        const STEPS: [u8; 16] = {
            let (mut steps, mut mask) = ([0; 16], 1usize);
            while mask < 16 {
                steps[mask] = sides_of(STRIDE)[mask.trailing_zeros() as usize] as u8;
                mask += 1;
            }
            steps
        };
        let step = self.exist().then_some(STEPS[usize::from(self.mask & 15)])?;
        self.mask &= self.mask - 1;
        Some((self.spot + usize::from(step)).wrapping_sub(STRIDE))
    }
}

/// Every spot of a board, in reading order.
pub(super) fn spots(size: Size) -> impl Iterator<Item = Spot> {
    (0..size.height).flat_map(move |y| spot_of(Point::new(0, y))..spot_of(Point::new(size.width, y)))
}
