//! What only a position of Gomoku can do.

use gridstone::{Gomoku, Size, gomoku};

use crate::prelude::*;
use crate::rules::gridstone_gomoku_rules;

export! {
    /// Starts an empty board of Gomoku, from 5x5 to 20x20. NULL `rules` are freestyle.
    fn gridstone_gomoku_init(
        gomoku: *mut gridstone_gomoku,
        width: u8,
        height: u8,
        rules: *const gridstone_gomoku_rules,
    ) {
        let rules = rules.optional()?.map_or(Ok(gomoku::Rules::FREESTYLE), |rules| rules.to_rules())?;
        gomoku.init(Gomoku::new(Size::new(width, height), rules)?)
    }

    /// The rules.
    fn gridstone_gomoku_get_rules(gomoku: *const gridstone_gomoku, rules: *mut gridstone_gomoku_rules) {
        rules.set(gomoku.get()?.rules().into())
    }

    /// The points with no stone.
    fn gridstone_gomoku_empty_points(gomoku: *const gridstone_gomoku, points: *mut gridstone_point_set) {
        points.set(gomoku.get()?.empty_points().into())
    }

    /// The stones of the winning line, or of all if there are several. Empty if there is none.
    fn gridstone_gomoku_winning_line(gomoku: *const gridstone_gomoku, points: *mut gridstone_point_set) {
        points.set(gomoku.get()?.winning_line().into())
    }

    /// Renju: why Black may not play on the empty `point`, whoever is to move. `reason` gets
    /// GRIDSTONE_OVERLINE, GRIDSTONE_DOUBLE_FOUR, GRIDSTONE_DOUBLE_THREE, or GRIDSTONE_OK for none.
    fn gridstone_gomoku_forbidden(
        gomoku: *const gridstone_gomoku,
        point: gridstone_point,
        reason: *mut gridstone_status,
    ) {
        let gomoku = gomoku.get()?;
        require(gomoku.size().contains(point.into()), GRIDSTONE_OFF_BOARD)?;
        reason.set(gomoku.forbidden(point.into()).map_or(GRIDSTONE_OK, |refusal| Failure::from(refusal).0))
    }

    /// Renju: the points forbidden to Black, whoever is to move. Empty under other rules.
    fn gridstone_gomoku_forbidden_points(gomoku: *const gridstone_gomoku, points: *mut gridstone_point_set) {
        points.set(gomoku.get()?.forbidden_points().into())
    }
}
