//! Where a record is acted out: on a position alone to survey it, or in a caller's game.

use crate::any::blank_as;
use crate::game::{Step, check_marks};
use crate::play::{Layout, Plane, play_in_any_turn, set_up_in_place};
use crate::{
    AnyPosition, AnyRules, Board, CountError, Ending, Game, Move, Player, PointSet, Position, Refusal,
    Report, SetupError, Size, Standing,
};

/// The events that every format is read into. The readers know a stage only as `dyn Stage`, so each is
/// in flash once, and links no game.
pub(super) trait Stage {
    fn state(&self) -> (Board, Player, Standing);

    fn row(&self, plane: Plane, y: usize) -> u32;

    /// Starts on an empty board, which is known to be possible and of the stage's game.
    fn begin(&mut self, size: Size, rules: AnyRules);

    /// Starts on a save's first position, which can have prisoners or a ko.
    fn begin_at(&mut self, start: &mut AnyPosition);

    fn set_up(&mut self, layout: &dyn Layout, to_move: Player) -> Result<(), SetupError>;

    /// A `forced` move may repeat a position.
    fn play(&mut self, player: Player, mv: Move, forced: bool) -> Result<(), Refusal>;

    /// Lets play go on after two passes.
    fn resume(&mut self) -> Result<(), CountError>;

    /// Takes the record's word that the chains of `stones`, and no others, are dead.
    fn mark(&mut self, stones: &PointSet) -> Result<(), CountError>;

    fn end(&mut self, _ending: Ending) {}

    /// Takes what a save could redo, and the marks and the ending that would follow that.
    fn keep_undone(
        &mut self,
        _steps: &mut dyn Iterator<Item = Step>,
        _dead: &PointSet,
        _ending: Option<Ending>,
    ) {
    }
}

/// A position that follows the record. It needs no history, and so knows no superko.
pub(super) struct Survey<'s, P> {
    pub(super) position: &'s mut P,
    /// If not, it refuses the first step, and so stays at the start.
    pub(super) goes_on: bool,
    pub(super) marked: Option<&'s mut Option<PointSet>>,
}

#[inline(never)]
fn copy_as<P: Position>(position: &mut P, any: &mut AnyPosition) {
    if let Some(inside) = P::inside(any) {
        *position = *inside;
    }
}

impl<P: Position> Stage for Survey<'_, P> {
    fn state(&self) -> (Board, Player, Standing) {
        (self.position.board(), self.position.to_move(), self.position.standing())
    }

    fn row(&self, plane: Plane, y: usize) -> u32 {
        self.position.plane_row(plane, y)
    }

    fn begin(&mut self, size: Size, rules: AnyRules) {
        blank_as(self.position, size, rules);
    }

    fn begin_at(&mut self, start: &mut AnyPosition) {
        copy_as(self.position, start);
    }

    fn set_up(&mut self, layout: &dyn Layout, to_move: Player) -> Result<(), SetupError> {
        set_up_in_place(self.position, layout, to_move)
    }

    fn play(&mut self, player: Player, mv: Move, _forced: bool) -> Result<(), Refusal> {
        if !self.goes_on {
            return Err(Refusal::NoSuchMove);
        }
        play_in_any_turn(self.position, &mut Report::quiet(player, mv))
    }

    fn resume(&mut self) -> Result<(), CountError> {
        let has_resumed = self.goes_on && Step::Resume.apply(self.position).is_some();
        if has_resumed { Ok(()) } else { Err(CountError::NotCounting) }
    }

    fn mark(&mut self, stones: &PointSet) -> Result<(), CountError> {
        self.position.as_go().map_or(Ok(()), |go| check_marks(go, stones))?;
        if let Some(marked) = &mut self.marked {
            **marked = Some(*stones);
        }
        Ok(())
    }
}

impl<P: Position> Stage for &mut Game<P> {
    fn state(&self) -> (Board, Player, Standing) {
        (self.board(), self.to_move(), self.position.standing())
    }

    fn row(&self, plane: Plane, y: usize) -> u32 {
        self.position.plane_row(plane, y)
    }

    fn begin(&mut self, size: Size, rules: AnyRules) {
        blank_as(&mut self.position, size, rules);
        self.forget_history();
    }

    fn begin_at(&mut self, start: &mut AnyPosition) {
        copy_as(&mut self.position, start);
        self.forget_history();
    }

    fn set_up(&mut self, layout: &dyn Layout, to_move: Player) -> Result<(), SetupError> {
        self.lay_out(layout, to_move)
    }

    fn play(&mut self, player: Player, mv: Move, forced: bool) -> Result<(), Refusal> {
        match self.play_into(&mut Report::quiet(player, mv)) {
            Err(Refusal::Superko) if forced && self.room() == 0 => Err(Refusal::HistoryFull),
            Err(Refusal::Superko) if forced => {
                self.push(Step::Move(player, mv));
                Ok(())
            }
            answer => answer,
        }
    }

    fn resume(&mut self) -> Result<(), CountError> {
        Game::resume(self)
    }

    fn mark(&mut self, stones: &PointSet) -> Result<(), CountError> {
        // A game takes marks only after two passes, and the survey has found any other fault in them.
        let _ = self.set_dead(stones);
        Ok(())
    }

    fn end(&mut self, ending: Ending) {
        let _ = Game::end(self, ending);
    }

    fn keep_undone(
        &mut self,
        steps: &mut dyn Iterator<Item = Step>,
        dead: &PointSet,
        ending: Option<Ending>,
    ) {
        let played = self.timeline.played;
        steps.for_each(|step| self.push(step));
        while self.timeline.played > played && self.back().is_some() {}
        (self.timeline.dead, self.timeline.ending) = (*dead, ending);
    }
}
