//! The rules of each game, as structs of options.

use gridstone::go::{Compensation, KoRule, Scoring};
use gridstone::{AnyRules, GameKind, HalfPoints, go, gomoku};

use crate::buffer::fill;
use crate::prelude::*;

/// A named set of Go rules: one of GRIDSTONE_GO_*.
pub type gridstone_go_rule_set = u8;
/// Territory, simple ko, komi 6.5.
pub const GRIDSTONE_GO_JAPANESE: gridstone_go_rule_set = 0;
/// Area, positional superko, komi 7.5.
pub const GRIDSTONE_GO_CHINESE: gridstone_go_rule_set = 1;
/// Area, situational superko, komi 7.5.
pub const GRIDSTONE_GO_AGA: gridstone_go_rule_set = 2;
/// Area, situational superko, suicide, komi 7.
pub const GRIDSTONE_GO_NEW_ZEALAND: gridstone_go_rule_set = 3;
/// Area with nothing removed, positional superko, suicide, komi 7.5.
pub const GRIDSTONE_GO_TROMP_TAYLOR: gridstone_go_rule_set = 4;
/// Area, situational superko, suicide, komi 7.5, a point for each handicap stone. Not for network play.
pub const GRIDSTONE_GO_ING: gridstone_go_rule_set = 5;

/// Which repetitions are forbidden: one of GRIDSTONE_KO_*. Only a game enforces superko.
pub type gridstone_ko_rule = u8;
/// A ko may not be retaken at once.
pub const GRIDSTONE_KO_SIMPLE: gridstone_ko_rule = 0;
/// No stone may bring back an earlier board.
pub const GRIDSTONE_KO_POSITIONAL: gridstone_ko_rule = 1;
/// No stone may bring back an earlier board with the same player to move.
pub const GRIDSTONE_KO_SITUATIONAL: gridstone_ko_rule = 2;

/// What is counted at the end: one of GRIDSTONE_SCORING_*.
pub type gridstone_scoring = u8;
/// Living stones, and the points that they surround.
pub const GRIDSTONE_SCORING_AREA: gridstone_scoring = 0;
/// Surrounded points outside seki, and prisoners.
pub const GRIDSTONE_SCORING_TERRITORY: gridstone_scoring = 1;
/// The AGA's territory count, with a prisoner for each of the opponent's passes.
pub const GRIDSTONE_SCORING_PASS_STONES: gridstone_scoring = 2;

/// What White gets for handicap stones when area is counted: one of GRIDSTONE_COMPENSATION_*.
pub type gridstone_compensation = u8;
/// Nothing.
pub const GRIDSTONE_COMPENSATION_NONE: gridstone_compensation = 0;
/// A point for each stone.
pub const GRIDSTONE_COMPENSATION_EVERY_STONE: gridstone_compensation = 1;
/// A point for each stone after the first.
pub const GRIDSTONE_COMPENSATION_AFTER_FIRST: gridstone_compensation = 2;

/// A named set of Gomoku rules: one of GRIDSTONE_GOMOKU_*.
pub type gridstone_gomoku_rule_set = u8;
/// Five or more in a row win.
pub const GRIDSTONE_GOMOKU_FREESTYLE: gridstone_gomoku_rule_set = 0;
/// Exactly five win.
pub const GRIDSTONE_GOMOKU_STANDARD: gridstone_gomoku_rule_set = 1;
/// Black may make no overline, double four or double three. A player may pass.
pub const GRIDSTONE_GOMOKU_RENJU: gridstone_gomoku_rule_set = 2;
/// Exactly five win, unless the opponent's stones touch both ends.
pub const GRIDSTONE_GOMOKU_CARO: gridstone_gomoku_rule_set = 3;

/// The rules of Go. Start from gridstone_go_rules_default() or gridstone_go_rules_of(), and change
/// any option alone.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gridstone_go_rules {
    /// What White is given, at most 1000 points either way.
    pub komi: gridstone_half_points,
    /// The set that these rules started from. Records carry it; it decides nothing.
    pub set: gridstone_go_rule_set,
    /// Which repetitions are forbidden.
    pub ko: gridstone_ko_rule,
    /// 1 if a move may kill its own chain of two stones or more.
    pub suicide: u8,
    /// What is counted at the end.
    pub scoring: gridstone_scoring,
    /// 1 if dead stones may be marked and removed before the count.
    pub removal: u8,
    /// How many handicap stones Black was given. gridstone_go_place_handicap() places them.
    pub handicap: u8,
    /// What White gets for them.
    pub compensation: gridstone_compensation,
    /// Zero.
    pub reserved: [u8; 13],
}

impl gridstone_go_rules {
    #[inline(never)]
    pub(crate) fn to_rules(self) -> Answer<go::Rules> {
        require_zeros(&self.reserved)?;
        let mut rules = go::Rules::JAPANESE;
        rules.komi = HalfPoints(self.komi);
        rules.set = choose(go::RuleSet::ALL, self.set)?;
        rules.ko = choose(KoRule::ALL, self.ko)?;
        rules.suicide = flag(self.suicide)?;
        rules.scoring = choose(&[Scoring::Area, Scoring::Territory, Scoring::PassStones], self.scoring)?;
        rules.removal = flag(self.removal)?;
        rules.handicap = self.handicap;
        rules.compensation = choose(
            &[Compensation::None, Compensation::EveryStone, Compensation::AfterFirst],
            self.compensation,
        )?;
        Ok(rules)
    }
}

impl From<go::Rules> for gridstone_go_rules {
    fn from(rules: go::Rules) -> gridstone_go_rules {
        gridstone_go_rules {
            komi: rules.komi.0,
            set: rules.set as u8,
            ko: rules.ko as u8,
            suicide: rules.suicide.into(),
            scoring: rules.scoring as u8,
            removal: rules.removal.into(),
            handicap: rules.handicap,
            compensation: rules.compensation as u8,
            reserved: [0; 13],
        }
    }
}

/// The rules of Gomoku. Start from gridstone_gomoku_rules_default().
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gridstone_gomoku_rules {
    /// What wins, and what is forbidden.
    pub set: gridstone_gomoku_rule_set,
    /// Renju: 1 if a forbidden move is played and loses, instead of being refused.
    pub forbidden_loses: u8,
    /// Caro: 1 if six or more in a row win too.
    pub overline_wins: u8,
    /// Zero.
    pub reserved: [u8; 13],
}

impl gridstone_gomoku_rules {
    #[inline]
    pub(crate) fn to_rules(self) -> Answer<gomoku::Rules> {
        require_zeros(&self.reserved)?;
        let mut rules = choose(gomoku::RuleSet::ALL, self.set)?.rules();
        rules.forbidden_loses = flag(self.forbidden_loses)?;
        rules.overline_wins = flag(self.overline_wins)?;
        Ok(rules)
    }
}

impl From<gomoku::Rules> for gridstone_gomoku_rules {
    fn from(rules: gomoku::Rules) -> gridstone_gomoku_rules {
        gridstone_gomoku_rules {
            set: rules.set as u8,
            forbidden_loses: rules.forbidden_loses.into(),
            overline_wins: rules.overline_wins.into(),
            reserved: [0; 13],
        }
    }
}

/// A game with its rules. Start from gridstone_rules_default() or gridstone_rules_parse().
#[repr(C)]
pub struct gridstone_rules {
    /// Read if the game is Go.
    pub go: gridstone_go_rules,
    /// Read if the game is Gomoku.
    pub gomoku: gridstone_gomoku_rules,
    /// The game.
    pub kind: gridstone_kind,
    /// Zero.
    pub reserved: [u8; 23],
}

impl gridstone_rules {
    pub(crate) fn to_rules(&self) -> Answer<AnyRules> {
        require_zeros(&self.reserved)?;
        Ok(match choose(GameKind::ALL, self.kind)? {
            GameKind::Go => AnyRules::Go(self.go.to_rules()?),
            GameKind::Gomoku => AnyRules::Gomoku(self.gomoku.to_rules()?),
            game => AnyRules::default_for(game),
        })
    }
}

impl From<AnyRules> for gridstone_rules {
    fn from(rules: AnyRules) -> gridstone_rules {
        gridstone_rules {
            go: if let AnyRules::Go(rules) = rules { rules } else { Default::default() }.into(),
            gomoku: if let AnyRules::Gomoku(rules) = rules { rules } else { Default::default() }.into(),
            kind: rules.kind() as u8,
            reserved: [0; 23],
        }
    }
}

export! {
    /// Japanese rules.
    fn gridstone_go_rules_default() -> gridstone_go_rules {
        go::Rules::default().into()
    }

    /// The rules of a named set.
    fn gridstone_go_rules_of(set: gridstone_go_rule_set, rules: *mut gridstone_go_rules) {
        rules.set(choose(go::RuleSet::ALL, set)?.rules().into())
    }

    /// Freestyle rules. Change `set` for the others.
    fn gridstone_gomoku_rules_default() -> gridstone_gomoku_rules {
        gomoku::Rules::default().into()
    }

    /// The default rules of a game.
    fn gridstone_rules_default(kind: gridstone_kind, rules: *mut gridstone_rules) {
        rules.set(AnyRules::default_for(choose(GameKind::ALL, kind)?).into())
    }

    /// The rule set of any game with this name, such as "chinese" or "renju", in any letter case.
    fn gridstone_rules_parse(name: *const c_char, rules: *mut gridstone_rules) {
        rules.set(AnyRules::parse(name.text()?).ok_or(GRIDSTONE_BAD_TEXT)?.into())
    }

    /// Writes the name of the rule set, which for Boxes is empty. 16 bytes always do.
    fn gridstone_rules_name(rules: *const gridstone_rules, text: *mut c_char [capacity], needed: *mut usize) {
        let name = rules.read()?.to_rules()?.name().unwrap_or_default();
        fill(text, needed, || name.bytes().chain([0]).map(|byte| byte as c_char))
    }
}
