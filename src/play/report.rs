use super::{Move, Player, Refusal, Standing};
use crate::grid::PointSet;

/// What a move did: all that a user interface has to draw.
///
/// ```
/// # use gridstone::*;
/// let mut position = Boxes::new(Size::new(2, 1))?;
/// let [top, bottom, left, right] = Move::around(Point::new(0, 0));
/// for line in [top, bottom, left] {
///     position.play(line)?;
/// }
/// let report = position.play(right)?;
/// assert_eq!(report.completed().first(), Some(Point::new(0, 0)));
/// assert_eq!(report.to_move, report.player);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// Who moved.
    pub player: Player,
    /// The move.
    pub played: Move,
    /// Who moves next. In Boxes it can be the same player.
    pub to_move: Player,
    /// How the game stands now.
    pub standing: Standing,
    pub(crate) effect: Effect,
    pub(crate) points: PointSet,
}

/// What the points of a report mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    None,
    Captured,
    SelfCaptured,
    WinningLine,
    Completed,
}

impl Report {
    /// The report of a *quiet* move: it takes nothing, ends nothing, and gives the opponent the turn.
    pub(crate) const fn quiet(player: Player, played: Move) -> Report {
        Report {
            player,
            played,
            to_move: player.opponent(),
            standing: Standing::Playing,
            effect: Effect::None,
            points: PointSet::EMPTY,
        }
    }

    /// The report of a quiet move after `fill` has completed it, or its refusal.
    #[inline(always)]
    pub(crate) fn filled(
        player: Player,
        played: Move,
        fill: impl FnOnce(&mut Report) -> Result<(), Refusal>,
    ) -> Result<Report, Refusal> {
        let mut report = Report::quiet(player, played);
        fill(&mut report)?;
        Ok(report)
    }

    /// Go: the opponent's stones that left the board.
    pub fn captured(&self) -> &PointSet {
        self.points_if(Effect::Captured)
    }

    /// Go: the player's own stones that left the board by suicide, the new one among them.
    pub fn self_captured(&self) -> &PointSet {
        self.points_if(Effect::SelfCaptured)
    }

    /// Gomoku: the stones of the winning line, or of all of them if the move made several.
    pub fn winning_line(&self) -> &PointSet {
        self.points_if(Effect::WinningLine)
    }

    /// Boxes: the one or two boxes that the line completed.
    pub fn completed(&self) -> &PointSet {
        self.points_if(Effect::Completed)
    }

    /// Adds the stones that left the board to `points`.
    #[inline]
    pub(crate) fn add_removed_to(&self, points: &mut PointSet) {
        if matches!(self.effect, Effect::Captured | Effect::SelfCaptured) {
            points.update(|y, row| row | self.points.row(y));
        }
    }

    fn points_if(&self, effect: Effect) -> &PointSet {
        if self.effect == effect { &self.points } else { &PointSet::EMPTY }
    }
}
