use crate::grid::{Point, PointSet};
use crate::play::{
    Move, Plane, Player, Position, Refusal, Report, Standing, TurnState, play_in_any_turn, toggle_if_on_board,
};

/// Room for one step of a game's history, in 8 bytes. An unused one is all zeros.
///
/// A move takes one, and so does resuming. A setup in mid-game takes one, and one more for each
/// stone, line or box that it adds or removes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Entry {
    /// The [`Step::code`], and what undo needs: the turn before the step, and where it captured.
    ///
    /// ```text
    ///  31           27 26        14 13   0
    /// +---------------+------------+------+
    /// | capture marks | turn state | step |
    /// +---------------+------------+------+
    /// ```
    pub(super) packed: u32,
    /// A word of the table of boards for superko, which lies across the whole history: see `seen.rs`.
    pub(super) table: u32,
}

impl Entry {
    pub(super) const EMPTY: Entry = Entry { packed: 0, table: 0 };

    /// Plays the move of `report`, with no check for superko, and returns the entry that undoes it.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    pub(super) fn play<P: Position>(position: &mut P, report: &mut Report) -> Result<Entry, Refusal> {
        let turn = position.turn_state();
        play_in_any_turn(position, report)?;
        Ok(Entry::new(Step::Move(report.player, report.played), turn, P::capture_marks(report)))
    }

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    pub(super) fn new(step: Step, turn: TurnState, capture_marks: u8) -> Entry {
        let undo = u32::from(turn.0) | u32::from(capture_marks) << TurnState::BITS;
        Entry { packed: u32::from(step.code()) | undo << Step::BITS, table: 0 }
    }

    pub(crate) fn code(self) -> u16 {
        self.packed as u16 & ((1 << Step::BITS) - 1)
    }

    #[inline(never)]
    pub(crate) fn step(self) -> Step {
        // The code is always valid, because only `new` makes the entries of a history.
        Step::from_code(self.code()).unwrap_or(Step::Resume)
    }

    /// The point and the player, if this step put a stone.
    #[inline]
    pub(super) fn stone(self) -> Option<(Point, Player)> {
        let code = self.code();
        (code >> 11 == 0).then(|| (Point::from_bits(code), Player::from_bit((code >> 10).into())))
    }

    pub(super) fn turn_state(self) -> TurnState {
        TurnState((self.packed >> Step::BITS) as u16 & ((1 << TurnState::BITS) - 1))
    }

    /// Returns `position` to what it was before this step.
    pub(crate) fn revert(self, position: &mut impl Position) {
        match self.step() {
            Step::Move(player, mv) => {
                position.take_back(
                    player,
                    mv,
                    (self.packed >> (Step::BITS + TurnState::BITS)) as u8,
                    self.turn_state(),
                );
            }
            step => {
                if let Step::Toggle(plane, point) = step {
                    position.toggle(plane, point);
                }
                position.restore_turn(self.turn_state());
            }
        }
    }
}

/// One step of a history. A setup is a run of toggles, closed by `FinishSetup`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Move(Player, Move),
    Resume,
    Toggle(Plane, Point),
    FinishSetup(Player),
}

impl Step {
    const BITS: u32 = 14;

    /// The step as histories and saves hold it; see `docs/save-format.md`.
    ///
    /// ```text
    ///  13  11    10    9  5 4  0
    /// +------+--------+----+----+
    /// | kind | player | y  | x  |
    /// +------+--------+----+----+
    /// ```
    pub(crate) fn code(self) -> u16 {
        let (kind, player, point) = match self {
            Step::Move(player, mv) => {
                let kind = match mv {
                    Move::Place(_) => 0,
                    Move::Horizontal(_) => 1,
                    Move::Vertical(_) => 2,
                    Move::Pass => 3,
                };
                (kind, player, mv.point().unwrap_or_default())
            }
            Step::Resume => (3, Player::Black, Point::new(1, 0)),
            Step::FinishSetup(player) => (3, player, Point::new(2, 0)),
            Step::Toggle(plane, point) => (4 + plane as u16, Player::Black, point),
        };
        kind << 11 | (player as u16) << 10 | point.to_bits()
    }

    pub(crate) fn from_code(code: u16) -> Option<Step> {
        let (player, point) = (Player::from_bit((code >> 10).into()), Point::from_bits(code));
        Some(match (code >> 11, player, code & 1023) {
            (0, ..) => Step::Move(player, Move::Place(point)),
            (1, ..) => Step::Move(player, Move::Horizontal(point)),
            (2, ..) => Step::Move(player, Move::Vertical(point)),
            (3, _, 0) => Step::Move(player, Move::Pass),
            (3, Player::Black, 1) => Step::Resume,
            (3, _, 2) => Step::FinishSetup(player),
            (kind @ 4.., Player::Black, _) => Step::Toggle(*Plane::ALL.get(usize::from(kind - 4))?, point),
            _ => return None,
        })
    }

    /// Makes this step on `position`, with no check for superko, and returns the entry that undoes it.
    /// On failure `position` may be left in the middle of a setup.
    pub(crate) fn apply(self, position: &mut impl Position) -> Option<Entry> {
        self.apply_noting(position, None)
    }

    /// [`apply`](Self::apply) that also adds the points that stones leave to `vacated`.
    pub(super) fn apply_noting(
        self,
        position: &mut impl Position,
        vacated: Option<&mut PointSet>,
    ) -> Option<Entry> {
        let turn = position.turn_state();
        let done = match self {
            Step::Move(player, mv) => {
                let mut report = Report::quiet(player, mv);
                let entry = Entry::play(position, &mut report).ok();
                if let Some(vacated) = vacated {
                    report.add_removed_to(vacated);
                }
                return entry;
            }
            Step::Resume => {
                let counting = position.standing() == Standing::Counting;
                if counting {
                    position.restore_turn(TurnState::new(turn.to_move(), 0, turn.detail()));
                }
                counting
            }
            Step::Toggle(plane, point) => {
                vacated.map(|vacated| vacated.insert(point));
                toggle_if_on_board(position, plane, point)
            }
            Step::FinishSetup(player) => position.finish_setup(player).is_ok(),
        };
        done.then(|| Entry::new(self, turn, 0))
    }
}
