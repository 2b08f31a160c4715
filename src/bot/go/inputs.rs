//! What the network is told about a move: the stones around it, and what it would do to their chains.

use super::board::ChainBoard;
use super::cell::Colour;
use super::nakade::LARGEST_NAKADE;
use super::tactics::Fate;
use crate::go::spot::{NO_SPOT, STRIDE, Spot, point_of};
use crate::grid::Size;

/// The network sees the points within so many steps along the lines.
const REACH: i32 = 4;
/// Within so many it also sees which chains are short of liberties.
const NEAR: i32 = 2;
const SIDE: i32 = 2 * REACH + 1;

// What a point of the window can show. Each has a row of weights. The rows of liberties follow the edge's.
const OWN: u8 = 0;
const FOE: u8 = 1;
const LAST_MOVE: u8 = 2;
/// The first point beyond the board, straight ahead.
const EDGE: u8 = 3;
const FEWEST_PLENTY: usize = 4;

/// For each place of a square around the move, its first row of weights. The last entry is where they end.
static FIRST_ROWS: [u8; (SIDE * SIDE) as usize + 1] = {
    let (mut rows, mut place) = ([0; (SIDE * SIDE) as usize + 1], 0);
    while place < SIDE * SIDE {
        let (across, down) = ((place % SIDE - REACH).abs(), (place / SIDE - REACH).abs());
        let count = match across + down {
            1..=NEAR => EDGE + 1 + 2 * (FEWEST_PLENTY as u8 - 1),
            steps if steps == 0 || steps > REACH => 0,
            _ => EDGE + (across == 0 || down == 0) as u8,
        };
        rows[place as usize + 1] = rows[place as usize] + count;
        place += 1;
    }
    rows
};

/// What is true of a move whichever way the board is turned. Each has a row of weights.
#[derive(Clone, Copy)]
enum Trait {
    CapturesOne,
    CapturesTwo,
    CapturesMany,
    RescuesByCapture,
    AtariOnOne,
    AtariOnMany,
    StartsLadder,
    AtariDuringKo,
    ExtendsOne,
    ExtendsMany,
    RunsInLadder,
    PreventsLadder,
    GainsLiberties,
    ThrowsIn,
    Sacrifices,
    WastesStones,
    HasTwoLiberties,
    HasThreeLiberties,
    IsVital,
    // The traits above take reading. Those below are plain to anyone.
    Connects,
    Separates,
    FollowsNoStone,
    SixFromLast,
    NineFromLast,
    TouchesLastChain,
    TouchesChainBesideLast,
    OneFromOwnLast,
    TwoFromOwnLast,
    ThreeFromOwnLast,
    FourFromOwnLast,
    SixFromOwnLast,
    InOpening,
    InEarlyGame,
    InEndgame,
    OnSmallBoard,
    Always,
}

const FIRST_TRAIT_ROW: usize = FIRST_ROWS[FIRST_ROWS.len() - 1] as usize;
/// The rows of weights that inputs can choose.
pub(super) const ROWS: usize = FIRST_TRAIT_ROW + Trait::Always as usize + 1;
/// The eight ways to turn and mirror the window, as what a step right and a step down add to a place.
pub(super) const TURNS: [[i8; 2]; 8] = {
    let side = SIDE as i8;
    [[1, side], [-1, side], [1, -side], [-1, -side], [side, 1], [-side, 1], [side, -1], [-side, -1]]
};

/// One thing that the window shows, so far right and down of the move.
#[derive(Clone, Copy)]
struct Sighting {
    right: i8,
    down: i8,
    what: u8,
}

pub(in crate::bot) struct Inputs {
    /// A bit for each [`Trait`].
    traits: u64,
    len: usize,
    /// Each of 40 points shows one thing at most, and the 12 near ones two. The last move and the edge add theirs.
    sightings: [Sighting; 56],
}

impl Inputs {
    /// The rows of the move's traits.
    pub(super) fn trait_rows(&self) -> impl Iterator<Item = usize> {
        let first = Some(self.traits).filter(|&bits| bits != 0);
        core::iter::successors(first, |bits| Some(bits & (bits - 1)).filter(|&rest| rest != 0))
            .map(|bits| FIRST_TRAIT_ROW + bits.trailing_zeros() as usize)
    }

    /// The rows of what the window shows, with the board in one of the [`TURNS`].
    #[inline(always)]
    pub(super) fn window_rows(&self, [right, down]: [i8; 2]) -> impl Iterator<Item = usize> {
        self.sightings.iter().take(self.len).map(move |seen| {
            let place = (SIDE * SIDE / 2) as i8 + seen.right * right + seen.down * down;
            FIRST_ROWS.get(place as u8 as usize).map_or(0, |first| usize::from(first + seen.what))
        })
    }

    /// It takes no branch on `is_there`, which is hard to predict.
    fn sight(&mut self, right: i32, down: i32, what: u8, is_there: bool) {
        if let Some(slot) = self.sightings.get_mut(self.len) {
            *slot = Sighting { right: right as i8, down: down as i8, what };
            self.len += usize::from(is_there);
        }
    }

    fn note(&mut self, quality: Trait, holds: bool) {
        self.traits |= u64::from(holds) << quality as u32;
    }
}

/// The steps along the lines from one spot to another.
pub(super) fn steps_between(first: Spot, second: Spot) -> u32 {
    let (first, second) = (point_of(first), point_of(second));
    u32::from(first.x.abs_diff(second.x)) + u32::from(first.y.abs_diff(second.y))
}

impl ChainBoard {
    /// The inputs for a legal stone on `spot`. A player who does not `read` overlooks all shortage of liberties.
    pub(super) fn inputs(&self, spot: Spot, fate: Fate, size: Size, reads: bool) -> Inputs {
        let mut inputs =
            Inputs { traits: 0, len: 0, sightings: [Sighting { right: 0, down: 0, what: 0 }; 56] };
        self.look_around(spot, size, reads, &mut inputs);
        self.note_setting(spot, size, &mut inputs);
        if reads {
            self.note_attacks(spot, &mut inputs);
            self.note_defences(spot, fate, &mut inputs);
        }
        inputs
    }

    fn look_around(&self, spot: Spot, size: Size, reads: bool, inputs: &mut Inputs) {
        let point = point_of(spot);
        let (left, up) = (i32::from(point.x), i32::from(point.y));
        let (right, down) = (i32::from(size.width) - 1 - left, i32::from(size.height) - 1 - up);
        for y in -up.min(REACH)..down.min(REACH) + 1 {
            let reach = REACH - y.abs();
            for x in -left.min(reach)..right.min(reach) + 1 {
                let cell = self.cell(spot.wrapping_add_signed((y * STRIDE as i32 + x) as isize));
                let whose = if cell.colour() == self.turn.colour { OWN } else { FOE };
                inputs.sight(x, y, whose, !cell.is_empty());
                if x.abs() + y.abs() <= NEAR && reads {
                    let liberties = self.liberties(cell).min(FEWEST_PLENTY);
                    inputs.sight(
                        x,
                        y,
                        EDGE - 1 + 2 * liberties as u8 + whose,
                        (1..FEWEST_PLENTY).contains(&liberties),
                    );
                }
            }
        }
        for (room, x, y) in [(left, -1, 0), (right, 1, 0), (up, 0, -1), (down, 0, 1)] {
            inputs.sight(x * (room + 1), y * (room + 1), EDGE, room < REACH);
        }
        let last = Spot::from(self.turn.last);
        if last != NO_SPOT && steps_between(spot, last) <= REACH as u32 {
            let there = point_of(last);
            inputs.sight(i32::from(there.x) - left, i32::from(there.y) - up, LAST_MOVE, true);
        }
    }

    fn note_setting(&self, spot: Spot, size: Size, inputs: &mut Inputs) {
        let (own, last, earlier) =
            (self.turn.colour, Spot::from(self.turn.last), Spot::from(self.turn.earlier));
        inputs.note(Trait::Connects, self.chains_beside(spot, own).len() > 1);
        inputs.note(Trait::Separates, self.chains_beside(spot, own.other()).len() > 1);
        inputs.note(Trait::FollowsNoStone, last == NO_SPOT);
        if last != NO_SPOT {
            inputs.note(Trait::SixFromLast, matches!(steps_between(spot, last), 5..=6));
            inputs.note(Trait::NineFromLast, matches!(steps_between(spot, last), 7..=9));
            inputs.note(Trait::TouchesLastChain, self.touches(spot, self.cell(last).head()));
            let is_touched = |stone| self.touches(spot, self.cell(stone).head());
            inputs.note(Trait::TouchesChainBesideLast, self.sides_with(last, own).any(is_touched));
        }
        match if earlier == NO_SPOT { u32::MAX } else { steps_between(spot, earlier) } {
            ..=1 => inputs.note(Trait::OneFromOwnLast, true),
            2 => inputs.note(Trait::TwoFromOwnLast, true),
            3 => inputs.note(Trait::ThreeFromOwnLast, true),
            4 => inputs.note(Trait::FourFromOwnLast, true),
            steps => inputs.note(Trait::SixFromOwnLast, steps <= 6),
        }
        let (area, empty) = (size.area(), self.empties.len());
        inputs.note(Trait::InOpening, 16 * empty > 15 * area);
        inputs.note(Trait::InEarlyGame, 4 * empty > 3 * area);
        inputs.note(Trait::InEndgame, 2 * empty < area);
        inputs.note(Trait::OnSmallBoard, area <= 11 * 11);
        inputs.note(Trait::Always, true);
    }

    fn note_attacks(&self, spot: Spot, inputs: &mut Inputs) {
        let own = self.turn.colour;
        for stone in self.chains_beside(spot, own.other()) {
            let liberties = self.liberties(self.cell(stone));
            if liberties == 1 {
                let in_atari = |side| self.liberties(self.cell(side)) == 1;
                let rescues = self.chain(stone).any(|stone| self.sides_with(stone, own).any(in_atari));
                inputs.note(Trait::RescuesByCapture, rescues);
                match self.chain(stone).take(3).count() {
                    1 => inputs.note(Trait::CapturesOne, true),
                    2 => inputs.note(Trait::CapturesTwo, true),
                    _ => inputs.note(Trait::CapturesMany, true),
                }
            } else if liberties == 2 {
                inputs.note(if self.is_plural(stone) { Trait::AtariOnMany } else { Trait::AtariOnOne }, true);
                inputs.note(
                    Trait::StartsLadder,
                    self.is_laddered(stone, self.liberty_besides(stone, spot), spot),
                );
                inputs.note(Trait::AtariDuringKo, Spot::from(self.turn.ko) != NO_SPOT);
            }
        }
        let is_vital = |owner| self.vital_point::<LARGEST_NAKADE>(spot, owner) == Some(spot);
        inputs.note(Trait::IsVital, is_vital(Colour::BLACK) || is_vital(Colour::WHITE));
    }

    fn note_defences(&self, spot: Spot, fate: Fate, inputs: &mut Inputs) {
        // Liberties that two chains share count twice, which is near enough.
        let mut breaths = self.sides_with(spot, Colour::EMPTY).len();
        let friends = self.chains_beside(spot, self.turn.colour);
        for stone in friends {
            let liberties = self.liberties(self.cell(stone));
            breaths += liberties.saturating_sub(1);
            if liberties == 1 {
                inputs.note(if self.is_plural(stone) { Trait::ExtendsMany } else { Trait::ExtendsOne }, true);
                inputs.note(Trait::RunsInLadder, self.is_laddered(stone, spot, NO_SPOT));
            } else if liberties == 2 {
                let other = self.liberty_besides(stone, spot);
                inputs.note(Trait::GainsLiberties, self.gains_liberties(stone, spot, other));
                inputs.note(Trait::PreventsLadder, self.is_laddered(stone, other, spot));
            }
        }
        match fate {
            Fate::SelfAtari(_) if !friends.exist() => inputs.note(Trait::ThrowsIn, true),
            Fate::SelfAtari(liberty) if self.is_sacrifice(spot, liberty) => {
                inputs.note(Trait::Sacrifices, true)
            }
            Fate::SelfAtari(_) => inputs.note(Trait::WastesStones, true),
            _ if breaths <= 2 => inputs.note(Trait::HasTwoLiberties, true),
            _ => inputs.note(Trait::HasThreeLiberties, breaths == 3),
        }
    }

    fn is_plural(&self, stone: Spot) -> bool {
        self.cell(stone).link() != stone
    }
}
