//! Which moves the search leaves out, or looks at less deep. The numbers were tuned in games against itself.
//!
//! A move's *gap* is how far its urgency trails that of the node's most urgent one.

use super::frame::{Duty, Frame, PLY};
use super::score::is_loss;

/// A number that grows with a node's depth: its value at none, and what a ply adds.
#[derive(Clone, Copy)]
pub(super) struct Slope(i32, i32);

impl Slope {
    pub(super) fn at(self, node: &Frame) -> i32 {
        self.0 + self.1 * i32::from(node.depth) / i32::from(PLY)
    }
}

/// A lead that is so far above `beta` is taken to hold.
pub(super) const SAFE_MARGIN: Slope = Slope(-10, 102);
/// With a lead so far below `alpha`, only a win by fours is looked for.
pub(super) const HOPELESS_MARGIN: Slope = Slope(182, 143);
/// The most quiet moves to try, in sixteenths: as a rule, and while all of them lose.
const TRIES: Slope = Slope(55, 34);
const DESPERATE_TRIES: Slope = Slope(145, 162);
/// The sixteenths that a move counts for when the player's lead is slipping.
const SLIPPING_TRY: i32 = 25;
/// The widest gap of a quiet move, of a parry, and of a four in the place of a parry.
const QUIET_GAP: Slope = Slope(88, 52);
const PARRY_GAP: Slope = Slope(120, 49);
const DELAY_GAP: Slope = Slope(30, 46);

// A reduction is the sum of these, in 256ths of a unit of depth.
/// For each doubling of the square of the moves tried.
const FOR_LATENESS: Slope = Slope(96, 28);
const FOR_UNIT_OF_GAP: i32 = 23;
const FOR_FOUR: i32 = 176;
const FOR_THREE: i32 = -512;
const FOR_NARROW_NODE: i32 = -208;
const FOR_PARRY: i32 = 224;

/// What a node below the root does with its next move.
#[derive(PartialEq, Eq)]
pub(super) enum Choice {
    Try,
    Skip,
    /// It leaves out this move and all the rest.
    Stop,
    /// It stops although every move so far has lost.
    Despair,
}

pub(super) fn choose(node: &Frame, gap: i32, is_four: bool, is_slipping: impl FnOnce() -> bool) -> Choice {
    let tried = i32::from(node.tried);
    match node.duty {
        _ if tried == 0 => Choice::Try,
        Duty::Choose if is_loss(node.score) && 16 * tried >= DESPERATE_TRIES.at(node) => Choice::Despair,
        _ if is_loss(node.score) => Choice::Try,
        Duty::Choose if gap > QUIET_GAP.at(node) => Choice::Stop,
        Duty::Choose if tried * if is_slipping() { SLIPPING_TRY } else { 16 } >= TRIES.at(node) => {
            Choice::Stop
        }
        Duty::Parry if gap > PARRY_GAP.at(node) => Choice::Stop,
        Duty::Parry if is_four && gap > DELAY_GAP.at(node) => Choice::Skip,
        _ => Choice::Try,
    }
}

/// How much less deep a move after the first is looked at first.
pub(super) fn reduction(node: &Frame, gap: i32, is_four: bool, is_three: bool) -> i8 {
    if !matches!(node.duty, Duty::Choose | Duty::Parry) || node.depth <= PLY {
        return 0;
    }
    let lateness = (u32::from(node.tried).pow(2) | 1).ilog2() as i32;
    let sum = lateness * FOR_LATENESS.at(node)
        + gap * FOR_UNIT_OF_GAP
        + if is_four { FOR_FOUR } else { i32::from(is_three) * FOR_THREE }
        + i32::from(node.is_narrow()) * FOR_NARROW_NODE
        + i32::from(node.duty == Duty::Parry) * FOR_PARRY;
    (sum / 256).min(node.depth.into()).max(0) as i8
}
