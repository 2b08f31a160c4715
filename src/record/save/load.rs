use core::fmt;

use super::SAVE_VERSION;
use super::layout::Save;
use crate::game::{Step, dead_chains};
use crate::grid::points_of;
use crate::play::Plane;
use crate::record::replay::Replay;
use crate::record::{Overrides, Problem};
use crate::{AnyPosition, Game, GameKind, Position, Standing};

/// The bitmap after those of the planes.
const DEAD: usize = Plane::ALL.len();

/// Why a save or a record was not loaded. The game in memory is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoadError {
    /// The bytes do not start as a save does. Erased flash gives this.
    NotASave,
    /// The save has this version, which is later than this library.
    NewerVersion(u8),
    /// The save ends too soon.
    Truncated,
    /// The checksum is wrong, or the content is no game.
    Damaged,
    /// It holds this game, and the game in memory is of another.
    OtherGame(GameKind),
    /// The game in memory has too small a history.
    HistoryTooSmall {
        /// The capacity that would do.
        needed: usize,
    },
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LoadError::NotASave => f.write_str("this is not a save"),
            LoadError::NewerVersion(version) => {
                write!(f, "the save has version {version}, and this library reads up to {SAVE_VERSION}")
            }
            LoadError::Truncated => f.write_str("the save is cut short"),
            LoadError::Damaged => f.write_str("the save is damaged"),
            LoadError::OtherGame(game) => write!(f, "this is a game of {game}"),
            LoadError::HistoryTooSmall { needed } => {
                write!(f, "the game needs a history of {needed} entries")
            }
        }
    }
}

impl core::error::Error for LoadError {}

impl<P: Position> Game<P> {
    /// Replaces this game with a saved one. Bytes after the end of the save are ignored.
    /// An error changes nothing.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), LoadError> {
        let save = Save::parse(bytes)?;
        let mut position = self.position;
        save.check(&mut position)?;
        let needed = save.header.steps as usize;
        if self.capacity() < needed {
            return Err(LoadError::HistoryTooSmall { needed });
        }
        save.start(&mut position)?;
        self.restart(&position);
        save.codes().filter_map(Step::from_code).for_each(|step| self.push(step));
        while self.line.played > save.header.played && self.back().is_some() {}
        self.line.dead.update(|y, _| save.bitmap_row(DEAD, y));
        (self.line.ending, self.line.ended) = (save.header.ending, save.header.ended);
        Ok(())
    }
}

// These fill a caller's position, so that a small stack holds only one.
impl Save<'_> {
    #[inline(never)]
    fn start<P: Position>(&self, position: &mut P) -> Result<(), LoadError> {
        let (board, memo) = (self.header.board, self.header.memo);
        position.clear(board).ok_or(LoadError::OtherGame(board.kind()))?;
        position.read_state(&self.state()).ok_or(LoadError::Damaged)?;
        for plane in Plane::ALL {
            for point in points_of(|y| self.bitmap_row(plane as usize, y)) {
                Step::Toggle(plane, point).apply(position).ok_or(LoadError::Damaged)?;
            }
        }
        if position.settle(memo).is_err() || !position.accepts(memo) {
            return Err(LoadError::Damaged);
        }
        position.recall(memo);
        Ok(())
    }

    /// Plays the whole save on `position`. Superko is not checked: that needs a history.
    #[inline(never)]
    fn check<P: Position>(&self, position: &mut P) -> Result<(), LoadError> {
        self.start(position)?;
        let mut in_setup = false;
        for (index, code) in self.codes().enumerate() {
            let step = Step::from_code(code).ok_or(LoadError::Damaged)?;
            let is_setup = matches!(step, Step::Toggle(..) | Step::Settle(_));
            let is_misplaced = if is_setup { index == 0 } else { in_setup };
            if is_misplaced
                || in_setup && index == self.header.played as usize
                || step.apply(position).is_none()
            {
                return Err(LoadError::Damaged);
            }
            in_setup = matches!(step, Step::Toggle(..));
        }
        let ends_twice = self.header.ending.is_some() && position.standing().outcome().is_some();
        if in_setup || ends_twice || !self.has_fitting_marks(position) {
            Err(LoadError::Damaged)
        } else {
            Ok(())
        }
    }

    #[inline(never)]
    fn has_fitting_marks<P: Position>(&self, end: &P) -> bool {
        let dead = self.bitmap(DEAD);
        let counted = end.as_go().filter(|_| end.standing() == Standing::Counting);
        dead.is_empty() || counted.is_some_and(|go| dead_chains(go, &dead) == Ok(dead))
    }
}

/// Whether the save starts from `start`, rules and all.
pub(in crate::record) fn starts_from(bytes: &[u8], start: &AnyPosition) -> bool {
    let mut saved = *start;
    Save::parse(bytes).and_then(|save| save.start(&mut saved)).is_ok() && saved == *start
}

/// Reads the played part of a save as a record, so that other rules can referee it.
#[inline(never)]
pub(in crate::record) fn read_game(
    bytes: &[u8],
    overrides: &Overrides,
    replay: &mut Replay<'_>,
) -> Result<(), Problem> {
    let mut saved = AnyPosition::default();
    let save = Save::parse(bytes).map_err(Problem::Save)?;
    save.check(&mut saved).and_then(|()| save.start(&mut saved)).map_err(Problem::Save)?;
    if overrides.kind.is_some_and(|game| game != save.header.board.kind()) {
        return Err(Problem::Save(LoadError::OtherGame(save.header.board.kind())));
    }
    let rules = overrides.apply(saved.rules(), true)?;
    if rules == saved.rules() {
        replay.change_to(&saved);
    } else {
        replay.begin(saved.size(), rules)?;
        replay.set_up(&saved.contents())?;
    }
    for step in save.codes().take(save.header.played as usize).filter_map(Step::from_code) {
        step.apply(&mut saved);
        match step {
            Step::Move(player, mv) => replay.play(Some(player), mv, None)?,
            Step::Resume => replay.resume(),
            Step::Settle(_) => replay.set_up(&saved.contents())?,
            Step::Toggle(..) => {}
        }
    }
    if save.header.played == save.header.steps {
        // Other rules may remove nothing.
        let _ = replay.mark(&save.bitmap(DEAD));
    }
    replay.end(save.header.ending.filter(|_| save.header.ended));
    replay.entries = replay.entries.max(save.header.steps as usize);
    Ok(())
}
