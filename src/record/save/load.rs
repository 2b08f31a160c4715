use core::ops::Range;

use super::LoadError;
use super::layout::{Save, Sequel, version_of};
use crate::game::{Step, dead_chains};
use crate::grid::points_of;
use crate::play::{Engine, Plane, toggle_if_on_board};
use crate::record::error::Fault;
use crate::record::header::Header;
use crate::record::origin::Origin;
use crate::record::replay::Replay;
use crate::record::source::Source;
use crate::record::{Format, Overrides, Problem};
use crate::{AnyPosition, Game, Player, PointSet, Position, Standing};

impl<P: Position> Game<P> {
    /// Replaces this game with a saved one. Bytes after the end of the save are ignored.
    /// An error changes nothing.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), LoadError> {
        let parsed = Save::parse(bytes);
        let save = parsed.as_ref().map_err(|error| *error)?;
        self.load_from(save, save)
    }

    /// Takes the start and the header from `save`, and what follows the start from `sequel`.
    #[inline]
    pub(super) fn load_from(&mut self, save: &Save<'_>, sequel: &impl Sequel) -> Result<(), LoadError> {
        let mut position = self.position;
        save.check(sequel, &mut position)?;
        let needed = save.header.steps as usize;
        if self.capacity() < needed {
            return Err(LoadError::HistoryTooSmall { needed });
        }
        save.start(&mut position)?;
        self.restart(&position);
        sequel.codes().filter_map(Step::from_code).for_each(|step| self.push(step));
        while self.timeline.played > save.header.played && self.back().is_some() {}
        self.timeline.dead.update(|y, _| sequel.dead_row(y));
        (self.timeline.ending, self.timeline.ended) = (save.header.ending, save.header.ended);
        Ok(())
    }
}

// These fill a caller's position, so that a small stack holds only one.
impl Save<'_> {
    fn start<P: Position>(&self, position: &mut P) -> Result<(), LoadError> {
        let (board, turn) = (self.header.board, self.header.turn);
        position.clear(board).ok_or(LoadError::OtherGame(board.kind()))?;
        position.load_rules(&self.rules()).ok_or(LoadError::Damaged)?;
        for plane in Plane::ALL {
            for point in points_of(|y| self.bitmap_row(plane as usize, y)) {
                toggle_if_on_board(position, plane, point).then_some(()).ok_or(LoadError::Damaged)?;
            }
        }
        let is_possible = position.finish_setup(turn.to_move()).is_ok() && position.allows_turn(turn);
        if !is_possible || self.header.version != version_of(position) {
            return Err(LoadError::Damaged);
        }
        position.restore_turn(turn);
        Ok(())
    }

    /// Plays the whole save on `position`. Superko is not checked: that needs a history.
    #[inline(never)]
    fn check<P: Position>(&self, sequel: &impl Sequel, position: &mut P) -> Result<(), LoadError> {
        self.start(position)?;
        let mut in_setup = false;
        for (index, code) in sequel.codes().enumerate() {
            let step = Step::from_code(code).ok_or(LoadError::Damaged)?;
            let is_setup = matches!(step, Step::Toggle(..) | Step::FinishSetup(_));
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
        if in_setup || ends_twice || !has_fitting_marks(sequel, position) {
            Err(LoadError::Damaged)
        } else {
            Ok(())
        }
    }
}

#[inline(never)]
fn has_fitting_marks<P: Position>(sequel: &impl Sequel, end: &P) -> bool {
    let dead = PointSet::build(|y| sequel.dead_row(y));
    let counted = end.as_go().filter(|_| end.standing() == Standing::Counting);
    dead.is_empty() || counted.is_some_and(|go| dead_chains(go, &dead) == Ok(dead))
}

/// Takes a save as a record, so that other rules can referee it.
pub(in crate::record) fn next_game<'a>(
    rest: &mut Source<'a>,
    overrides: &Overrides,
) -> Option<Result<Origin<'a>, Fault<'a>>> {
    let bytes = core::mem::replace(rest, rest.without(usize::MAX));
    let header = (!bytes.is_empty()).then(|| read_header(bytes.bytes, overrides))?;
    Some(
        header
            .map(|header| Origin { trial: Some(trial), ..Origin::new(Format::Save, header, bytes, follow) })
            .map_err(Problem::anywhere),
    )
}

fn read_header(bytes: &[u8], overrides: &Overrides) -> Result<Header, Problem> {
    let mut saved = AnyPosition::default();
    let save = Save::parse(bytes).map_err(Problem::Save)?;
    save.start(&mut saved).map_err(Problem::Save)?;
    if overrides.kind.is_some_and(|game| game != save.header.board.kind()) {
        return Err(Problem::Save(LoadError::OtherGame(save.header.board.kind())));
    }
    let header = Header::new(saved.size(), overrides.apply(saved.rules(), true)?)?;
    Ok(Header { ending: save.header.ending.filter(|_| save.header.ended), is_ours: true, ..header })
}

fn trial(text: Source<'_>, position: &mut AnyPosition) -> Result<(), Problem> {
    let save = Save::parse(text.bytes).map_err(Problem::Save)?;
    save.check(&save, position).map_err(Problem::Save)
}

fn follow<'a>(origin: &Origin<'a>, replay: &mut Replay<'_>) -> Result<(), Fault<'a>> {
    let save = Save::parse(origin.text.bytes).map_err(|error| Problem::Save(error).anywhere())?;
    follow_steps(&save, origin, replay).map_err(Problem::anywhere)
}

/// Begins the replay, and returns whether that is under the save's own rules.
#[inline(never)] // The position should not lie on the stack during the moves.
fn follow_start(save: &Save<'_>, origin: &Origin<'_>, replay: &mut Replay<'_>) -> Result<bool, Problem> {
    let mut saved = AnyPosition::default();
    save.start(&mut saved).map_err(Problem::Save)?;
    let has_own_rules = origin.header.rules == saved.rules();
    if has_own_rules {
        replay.stage.begin_at(&mut saved);
    } else {
        replay.set_up(&|plane, y, _| saved.plane_row(plane, y), saved.to_move())?;
    }
    Ok(has_own_rules)
}

/// Makes the setup that toggles the points of these steps.
#[inline(never)]
fn follow_setup(
    save: &Save<'_>,
    steps: Range<usize>,
    to_move: Player,
    replay: &mut Replay<'_>,
) -> Result<(), Problem> {
    let mut toggled = [PointSet::EMPTY; 3];
    for code in save.codes().take(steps.end).skip(steps.start) {
        if let Some(Step::Toggle(plane, point)) = Step::from_code(code)
            && let Some(points) = toggled.get_mut(plane as usize)
        {
            points.toggle(point);
        }
    }
    replay.set_up(&|plane: Plane, y, now| now ^ toggled[plane as usize].row(y), to_move)
}

fn follow_steps(save: &Save<'_>, origin: &Origin<'_>, replay: &mut Replay<'_>) -> Result<(), Problem> {
    let has_own_rules = follow_start(save, origin, replay)?;
    let mut steps = save.codes().filter_map(Step::from_code);
    let (mut toggles, mut forced) = (0, false);
    for (index, step) in (0..save.header.played as usize).zip(&mut steps) {
        match step {
            Step::Move(player, mv) => replay.play(player, mv, forced, origin.text)?,
            Step::Resume => _ = replay.resume()?,
            Step::FinishSetup(player) => follow_setup(save, index - toggles..index, player, replay)?,
            Step::Toggle(..) => {}
        }
        // A setup that changes no stone is how a history holds a forced move.
        forced = matches!(step, Step::FinishSetup(_)) && toggles == 0;
        toggles = if matches!(step, Step::Toggle(..)) { toggles + 1 } else { 0 };
    }
    follow_end(save, has_own_rules.then_some(&mut steps), replay);
    replay.entries = replay.entries.max(save.header.steps as usize);
    Ok(())
}

/// The marks, and the steps that are `undone` if they are to be kept.
#[inline(never)]
fn follow_end(save: &Save<'_>, undone: Option<&mut dyn Iterator<Item = Step>>, replay: &mut Replay<'_>) {
    let dead = PointSet::build(|y| save.dead_row(y));
    if save.header.played == save.header.steps && replay.is_counting() {
        // This fails if the other rules remove no stones, and the marks are then left out.
        let _ = replay.mark(&dead);
    }
    if let (Some(steps), None) = (undone, replay.illegal) {
        replay.stage.keep_undone(steps, &dead, save.header.ending);
    }
}
