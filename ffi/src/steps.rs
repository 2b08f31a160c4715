//! Opening rules, and the people, tasks and steps of an opening.

use gridstone::Point;
use gridstone::opening::{OpeningRule, Step, Task};

use crate::pointer::Plain;
use crate::prelude::*;

/// One of GRIDSTONE_OPENING_*. Any of them goes with any rules of Gomoku.
pub type gridstone_opening_rule = u8;
/// Stone 1 is in the centre, and stone 3 outside the central 5x5.
pub const GRIDSTONE_OPENING_PRO: gridstone_opening_rule = 0;
/// Stone 1 is in the centre, and stone 3 outside the central 7x7.
pub const GRIDSTONE_OPENING_LONG_PRO: gridstone_opening_rule = 1;
/// One person places three stones, and the other chooses a colour.
pub const GRIDSTONE_OPENING_SWAP: gridstone_opening_rule = 2;
/// The same, but the other may instead place two more stones and hand the choice back.
pub const GRIDSTONE_OPENING_SWAP2: gridstone_opening_rule = 3;
/// Three central stones, a fourth with a number up to 8, and so many fifth stones to pick from.
pub const GRIDSTONE_OPENING_SOOSYRV_8: gridstone_opening_rule = 4;
/// Five central stones with a choice of colour after each, or ten fifth stones to pick from.
pub const GRIDSTONE_OPENING_TARAGUCHI_10: gridstone_opening_rule = 5;

/// GRIDSTONE_FIRST, who places the first stone, or GRIDSTONE_SECOND. Swaps change their colours.
/// Give a clock the person, since their time stays theirs.
pub type gridstone_person = u8;

/// What a person has to do: one of GRIDSTONE_TASK_*.
pub type gridstone_task = u8;
/// Nothing: the opening is over.
pub const GRIDSTONE_TASK_NONE: gridstone_task = 0;
/// To place a stone.
pub const GRIDSTONE_TASK_PLACE: gridstone_task = 1;
/// To keep their colour, or swap.
pub const GRIDSTONE_TASK_CHOOSE: gridstone_task = 2;
/// To keep, to swap, or to defer.
pub const GRIDSTONE_TASK_CHOOSE_OR_DEFER: gridstone_task = 3;
/// To keep, to swap, or to declare exactly `count` offers.
pub const GRIDSTONE_TASK_CHOOSE_OR_DECLARE: gridstone_task = 4;
/// To declare from 1 to `count` offers.
pub const GRIDSTONE_TASK_DECLARE: gridstone_task = 5;
/// To offer a fifth stone.
pub const GRIDSTONE_TASK_OFFER: gridstone_task = 6;
/// To pick one of the offers.
pub const GRIDSTONE_TASK_PICK: gridstone_task = 7;

pub(crate) const fn task_code(task: Task) -> gridstone_task {
    task as u8 + 1
}

/// One of GRIDSTONE_STEP_*.
pub type gridstone_step_kind = u8;
/// Places a stone, offers one or picks one, whichever the task is.
pub const GRIDSTONE_STEP_AT: gridstone_step_kind = 0;
/// Leaves the colours as they are.
pub const GRIDSTONE_STEP_KEEP: gridstone_step_kind = 1;
/// Exchanges the colours.
pub const GRIDSTONE_STEP_SWAP: gridstone_step_kind = 2;
/// Swap2: goes on to place two more stones, after which the other person chooses.
pub const GRIDSTONE_STEP_DEFER: gridstone_step_kind = 3;
/// Says how many fifth stones Black has to offer.
pub const GRIDSTONE_STEP_DECLARE: gridstone_step_kind = 4;

/// One thing that a person does in an opening. gridstone_step_at() and gridstone_step_of() make one.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct gridstone_step {
    /// What is done.
    pub kind: gridstone_step_kind,
    /// The column of a stone, from 0 at the left.
    pub x: u8,
    /// The row of a stone, from 0 at the top.
    pub y: u8,
    /// The number of offers that are declared.
    pub count: u8,
}

impl Plain for gridstone_step {}

impl gridstone_step {
    pub(crate) fn to_step(self) -> Answer<Step> {
        Ok(match self.kind {
            GRIDSTONE_STEP_AT => Step::At(Point::new(self.x, self.y)),
            GRIDSTONE_STEP_KEEP => Step::Keep,
            GRIDSTONE_STEP_SWAP => Step::Swap,
            GRIDSTONE_STEP_DEFER => Step::Defer,
            GRIDSTONE_STEP_DECLARE => Step::Declare(self.count),
            _ => Err(GRIDSTONE_OUT_OF_RANGE)?,
        })
    }
}

impl From<Step> for gridstone_step {
    fn from(step: Step) -> gridstone_step {
        let (kind, x, y, count) = match step {
            Step::At(Point { x, y }) => (GRIDSTONE_STEP_AT, x, y, 0),
            Step::Swap => (GRIDSTONE_STEP_SWAP, 0, 0, 0),
            Step::Defer => (GRIDSTONE_STEP_DEFER, 0, 0, 0),
            Step::Declare(count) => (GRIDSTONE_STEP_DECLARE, 0, 0, count),
            _ => (GRIDSTONE_STEP_KEEP, 0, 0, 0),
        };
        gridstone_step { kind, x, y, count }
    }
}

export! {
    /// Reads "pro", "long-pro", "swap", "swap2", "soosyrv-8" or "taraguchi-10", in any letter case.
    fn gridstone_opening_rule_parse(name: *const c_char, rule: *mut gridstone_opening_rule) {
        rule.set(OpeningRule::parse(name.text()?).ok_or(GRIDSTONE_BAD_TEXT)? as u8)
    }

    /// The name that gridstone_opening_rule_parse() reads. Empty for a value that is no rule.
    fn gridstone_opening_rule_name(rule: gridstone_opening_rule) -> *const c_char {
        match rule {
            GRIDSTONE_OPENING_PRO => c_text!(OpeningRule::Pro.name()),
            GRIDSTONE_OPENING_LONG_PRO => c_text!(OpeningRule::LongPro.name()),
            GRIDSTONE_OPENING_SWAP => c_text!(OpeningRule::Swap.name()),
            GRIDSTONE_OPENING_SWAP2 => c_text!(OpeningRule::Swap2.name()),
            GRIDSTONE_OPENING_SOOSYRV_8 => c_text!(OpeningRule::Soosyrv8.name()),
            GRIDSTONE_OPENING_TARAGUCHI_10 => c_text!(OpeningRule::Taraguchi10.name()),
            _ => c"".as_ptr(),
        }
    }
}
