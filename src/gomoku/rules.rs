use crate::play::{Player, find_by_name};

/// The rules of a game of Gomoku.
///
/// ```
/// # use gridstone::*;
/// let mut tournament = gomoku::Rules::RENJU;
/// tournament.forbidden_loses = true;
/// assert_eq!(Gomoku::new(Size::square(15), tournament)?.rules().set.name(), "renju");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// What wins, and what is forbidden.
    pub set: RuleSet,
    /// Renju: a forbidden move is played and loses, as in tournaments, instead of being refused.
    pub forbidden_loses: bool,
    /// Caro: six or more in a row win too, as under Gomocup's rule 8.
    pub overline_wins: bool,
}

impl Rules {
    /// Five or more in a row win.
    pub const FREESTYLE: Rules = RuleSet::Freestyle.rules();
    /// Exactly five win. Six are legal.
    pub const STANDARD: Rules = RuleSet::Standard.rules();
    /// Black wins with exactly five, and may make no overline, double four or double three.
    /// White wins with five or more. A player may pass, and two passes in a row draw.
    pub const RENJU: Rules = RuleSet::Renju.rules();
    /// Exactly five win, unless the opponent's stones touch both ends. The edge does not block.
    pub const CARO: Rules = RuleSet::Caro.rules();

    /// Whether six or more in a row win for `player`.
    pub(crate) const fn wins_by_overline(&self, player: Player) -> bool {
        match self.set {
            RuleSet::Freestyle => true,
            RuleSet::Standard => false,
            RuleSet::Renju => matches!(player, Player::White),
            RuleSet::Caro => self.overline_wins,
        }
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::FREESTYLE
    }
}

/// A named set of Gomoku rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// [`Rules::FREESTYLE`].
    Freestyle = 0,
    /// [`Rules::STANDARD`].
    Standard = 1,
    /// [`Rules::RENJU`].
    Renju = 2,
    /// [`Rules::CARO`].
    Caro = 3,
}

impl RuleSet {
    /// Every set, the default first.
    pub const ALL: &[RuleSet] = &[RuleSet::Freestyle, RuleSet::Standard, RuleSet::Renju, RuleSet::Caro];

    /// The rules of this set.
    pub const fn rules(self) -> Rules {
        Rules { set: self, forbidden_loses: false, overline_wins: false }
    }

    /// `freestyle`, `standard`, `renju` or `caro`.
    pub const fn name(self) -> &'static str {
        match self {
            RuleSet::Freestyle => "freestyle",
            RuleSet::Standard => "standard",
            RuleSet::Renju => "renju",
            RuleSet::Caro => "caro",
        }
    }

    /// The set with this [`name`](Self::name), in any letter case.
    pub fn parse(name: impl AsRef<[u8]>) -> Option<RuleSet> {
        find_by_name(RuleSet::ALL, RuleSet::name, name.as_ref())
    }
}
