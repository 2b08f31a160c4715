//! Each rule as a table of stages.

use super::OpeningError;
use crate::grid::{Point, Size};
use crate::play::Player::{self, Black, White};
use crate::play::find_by_name;

/// A way to open a game of Gomoku or Renju. Any of them goes with any [rules](crate::gomoku::Rules) of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OpeningRule {
    /// Stone 1 is in the centre, and stone 3 outside the central 5x5.
    Pro = 0,
    /// Stone 1 is in the centre, and stone 3 outside the central 7x7.
    LongPro = 1,
    /// One person places three stones, and the other chooses a colour.
    Swap = 2,
    /// As [`Swap`](Self::Swap), but the other may instead place two more stones and hand the choice back.
    Swap2 = 3,
    /// One of the 26 [patterns](super::Pattern), and a choice of colour. White places stone 4 and names a
    /// number up to 8. After another choice of colour, Black offers so many fifth stones and White picks one.
    Soosyrv8 = 4,
    /// Five stones in ever larger central squares, with a choice of colour after each. In place of the
    /// choice after stone 4, Black may offer ten fifth stones anywhere, of which White picks one.
    Taraguchi10 = 5,
}

/// What the person whose turn it is has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Task {
    /// To place a stone, with [`Step::At`](super::Step::At).
    Place = 0,
    /// To [`Keep`](super::Step::Keep) their colour, or [`Swap`](super::Step::Swap).
    Choose = 1,
    /// To keep, to swap, or to [`Defer`](super::Step::Defer).
    ChooseOrDefer = 2,
    /// To keep, to swap, or to [`Declare`](super::Step::Declare) exactly [`count`](super::Prompt::count) offers.
    ChooseOrDeclare = 3,
    /// To declare from 1 to [`count`](super::Prompt::count) offers.
    Declare = 4,
    /// To offer a fifth stone, with [`Step::At`](super::Step::At).
    Offer = 5,
    /// To pick one of the offers, with [`Step::At`](super::Step::At).
    Pick = 6,
}

/// The side of a central square. A stone must be inside if that is positive, and outside if it is negative.
#[derive(Clone, Copy)]
pub(super) struct Zone(i8);

const ANYWHERE: Zone = Zone(0);

const fn inside(side: i8) -> Zone {
    Zone(side)
}

const fn outside(side: i8) -> Zone {
    Zone(-side)
}

impl Zone {
    pub(super) fn check(self, point: Point, size: Size) -> Result<(), OpeningError> {
        let distance = point.x.abs_diff(size.width / 2).max(point.y.abs_diff(size.height / 2));
        match (self.0, distance <= self.0.unsigned_abs() / 2) {
            (1.., false) => Err(OpeningError::TooFar),
            (..=-1, true) => Err(OpeningError::TooNear),
            _ => Ok(()),
        }
    }
}

/// One thing that the person who then has a colour does.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub(super) actor: Player,
    pub(super) task: Task,
    pub(super) zone: Zone,
    /// The stones that the actor places in a row from here on, or the most offers that may be declared.
    pub(super) count: u8,
    /// How many stages further the next one is. After a step that defers or declares, it is always one.
    pub(super) stride: u8,
}

const fn stage(actor: Player, task: Task) -> Stage {
    Stage { actor, task, zone: ANYWHERE, count: 0, stride: 1 }
}

const fn place(actor: Player, count: u8, zone: Zone) -> Stage {
    Stage { zone, count, ..stage(actor, Task::Place) }
}

static PRO: [Stage; 3] = [place(Black, 1, inside(1)), place(White, 1, ANYWHERE), place(Black, 1, outside(5))];

static LONG_PRO: [Stage; 3] = [PRO[0], PRO[1], place(Black, 1, outside(7))];

static SWAP: [Stage; 4] = [SWAP2[0], SWAP2[1], SWAP2[2], stage(White, Task::Choose)];

static SWAP2: [Stage; 7] = [
    place(Black, 3, ANYWHERE),
    place(Black, 2, ANYWHERE),
    place(Black, 1, ANYWHERE),
    Stage { stride: 4, ..stage(White, Task::ChooseOrDefer) },
    place(White, 2, ANYWHERE),
    place(White, 1, ANYWHERE),
    stage(Black, Task::Choose),
];

static SOOSYRV_8: [Stage; 9] = [
    place(Black, 3, inside(1)),
    place(Black, 2, inside(3)),
    place(Black, 1, inside(5)),
    stage(White, Task::Choose),
    place(White, 1, ANYWHERE),
    Stage { count: 8, ..stage(White, Task::Declare) },
    stage(Black, Task::Choose),
    stage(Black, Task::Offer),
    stage(White, Task::Pick),
];

static TARAGUCHI_10: [Stage; 12] = [
    place(Black, 1, inside(1)),
    stage(White, Task::Choose),
    place(White, 1, inside(3)),
    stage(Black, Task::Choose),
    place(Black, 1, inside(5)),
    stage(White, Task::Choose),
    place(White, 1, inside(7)),
    Stage { count: 10, stride: 3, ..stage(Black, Task::ChooseOrDeclare) },
    stage(Black, Task::Offer),
    Stage { stride: 3, ..stage(White, Task::Pick) },
    place(Black, 1, inside(9)),
    stage(White, Task::Choose),
];

impl OpeningRule {
    /// Every rule.
    pub const ALL: &[OpeningRule] = &[
        OpeningRule::Pro,
        OpeningRule::LongPro,
        OpeningRule::Swap,
        OpeningRule::Swap2,
        OpeningRule::Soosyrv8,
        OpeningRule::Taraguchi10,
    ];

    /// `pro`, `long-pro`, `swap`, `swap2`, `soosyrv-8` or `taraguchi-10`.
    pub const fn name(self) -> &'static str {
        // Constants of 4 or 8 bytes share a section, which other programs would link too.
        match self {
            OpeningRule::Pro => "pro",
            OpeningRule::LongPro => "long-pro ".trim_ascii_end(),
            OpeningRule::Swap => "swap ".trim_ascii_end(),
            OpeningRule::Swap2 => "swap2",
            OpeningRule::Soosyrv8 => "soosyrv-8",
            OpeningRule::Taraguchi10 => "taraguchi-10",
        }
    }

    /// The rule with this [`name`](Self::name), in any letter case.
    pub fn parse(name: impl AsRef<[u8]>) -> Option<OpeningRule> {
        find_by_name(OpeningRule::ALL, OpeningRule::name, name.as_ref())
    }

    pub(super) fn stages(self) -> &'static [Stage] {
        match self {
            OpeningRule::Pro => &PRO,
            OpeningRule::LongPro => &LONG_PRO,
            OpeningRule::Swap => &SWAP,
            OpeningRule::Swap2 => &SWAP2,
            OpeningRule::Soosyrv8 => &SOOSYRV_8,
            OpeningRule::Taraguchi10 => &TARAGUCHI_10,
        }
    }

    /// Every central square must lie on the board, and leave points outside it where a stone has to go there.
    pub(crate) fn check(self, Size { width, height }: Size) -> Result<(), OpeningError> {
        self.stages().iter().try_for_each(|stage| match stage.zone.0 {
            0 => Ok(()),
            _ if width & height & 1 == 0 => Err(OpeningError::NoCentre),
            side if side > width.min(height) as i8 || -side >= width.max(height) as i8 => {
                Err(OpeningError::NoRoom)
            }
            _ => Ok(()),
        })
    }
}
