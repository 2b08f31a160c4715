use crate::play::{HalfPoints, SetupError, find_by_name};

/// The rules of a game of Go. Start from a named set, and change any option alone.
///
/// ```
/// use gridstone::HalfPoints;
/// use gridstone::go::{KoRule, Rules};
///
/// let mut rules = Rules::JAPANESE;
/// rules.komi = HalfPoints(1);
/// rules.ko = KoRule::Situational;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The named set that these rules started from. Records carry it; it decides nothing.
    pub set: RuleSet,
    /// The points that White is given.
    pub komi: HalfPoints,
    /// Which repetitions are forbidden.
    pub ko: KoRule,
    /// Whether a move may kill its own chain of two stones or more. A lone stone never may.
    pub suicide: bool,
    /// What is counted at the end.
    pub scoring: Scoring,
    /// Whether dead stones may be marked and removed before the count.
    pub removal: bool,
    /// How many handicap stones Black was given. It places none: see
    /// [`Go::place_handicap`](crate::Go::place_handicap).
    pub handicap: u8,
    /// What White gets for them when area is counted.
    pub compensation: Compensation,
}

impl Rules {
    /// Territory, simple ko, komi 6.5.
    pub const JAPANESE: Rules = Rules {
        set: RuleSet::Japanese,
        komi: HalfPoints(13),
        ko: KoRule::Simple,
        suicide: false,
        scoring: Scoring::Territory,
        removal: true,
        handicap: 0,
        compensation: Compensation::None,
    };
    /// Area, positional superko, komi 7.5, a point for each handicap stone.
    pub const CHINESE: Rules = Rules {
        set: RuleSet::Chinese,
        komi: HalfPoints(15),
        ko: KoRule::Positional,
        scoring: Scoring::Area,
        compensation: Compensation::EveryStone,
        ..Rules::JAPANESE
    };
    /// Area, situational superko, komi 7.5, a point for each handicap stone after the first.
    /// [`Scoring::PassStones`] is their other way to count, and gives the same lead.
    pub const AGA: Rules = Rules {
        set: RuleSet::Aga,
        ko: KoRule::Situational,
        compensation: Compensation::AfterFirst,
        ..Rules::CHINESE
    };
    /// Area, situational superko, suicide, komi 7.
    pub const NEW_ZEALAND: Rules = Rules {
        set: RuleSet::NewZealand,
        komi: HalfPoints(14),
        suicide: true,
        compensation: Compensation::None,
        ..Rules::AGA
    };
    /// Area with nothing removed, positional superko, suicide, komi 7.5.
    pub const TROMP_TAYLOR: Rules = Rules {
        set: RuleSet::TrompTaylor,
        suicide: true,
        removal: false,
        compensation: Compensation::None,
        ..Rules::CHINESE
    };
    /// Area, suicide, komi 7.5, a point for each handicap stone. Situational superko stands in for
    /// Ing's own ko rule. Their saves are of version 2, and network play has them from version 2.
    pub const ING: Rules =
        Rules { set: RuleSet::Ing, ko: KoRule::Situational, suicide: true, ..Rules::CHINESE };

    /// The largest komi, for either player: 1000 points.
    pub const MAX_KOMI: HalfPoints = HalfPoints::whole(1000);

    #[inline]
    pub(crate) const fn check(&self) -> Result<(), SetupError> {
        if self.komi.0.unsigned_abs() > Rules::MAX_KOMI.0.unsigned_abs() {
            Err(SetupError::Komi)
        } else {
            Ok(())
        }
    }

    /// The points that White gets for the handicap when area is counted.
    pub(crate) const fn compensation_points(&self) -> u8 {
        match self.compensation {
            // A handicap of one is only the first move.
            _ if self.handicap < 2 => 0,
            Compensation::None => 0,
            Compensation::EveryStone => self.handicap,
            Compensation::AfterFirst => self.handicap - 1,
        }
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::JAPANESE
    }
}

/// A named set of Go rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// [`Rules::JAPANESE`].
    Japanese = 0,
    /// [`Rules::CHINESE`].
    Chinese = 1,
    /// [`Rules::AGA`].
    Aga = 2,
    /// [`Rules::NEW_ZEALAND`].
    NewZealand = 3,
    /// [`Rules::TROMP_TAYLOR`].
    TrompTaylor = 4,
    /// [`Rules::ING`].
    Ing = 5,
}

impl RuleSet {
    /// Every set, the default first.
    pub const ALL: &[RuleSet] = &[
        RuleSet::Japanese,
        RuleSet::Chinese,
        RuleSet::Aga,
        RuleSet::NewZealand,
        RuleSet::TrompTaylor,
        RuleSet::Ing,
    ];

    /// The rules of this set.
    pub const fn rules(self) -> Rules {
        match self {
            RuleSet::Japanese => Rules::JAPANESE,
            RuleSet::Chinese => Rules::CHINESE,
            RuleSet::Aga => Rules::AGA,
            RuleSet::NewZealand => Rules::NEW_ZEALAND,
            RuleSet::TrompTaylor => Rules::TROMP_TAYLOR,
            RuleSet::Ing => Rules::ING,
        }
    }

    /// `japanese`, `chinese`, `aga`, `new-zealand`, `tromp-taylor` or `ing`.
    pub const fn name(self) -> &'static str {
        match self {
            RuleSet::Japanese => "japanese",
            RuleSet::Chinese => "chinese",
            RuleSet::Aga => "aga",
            RuleSet::NewZealand => "new-zealand",
            RuleSet::TrompTaylor => "tromp-taylor",
            RuleSet::Ing => "ing",
        }
    }

    /// The set with this [`name`](Self::name), in any letter case.
    pub fn parse(name: impl AsRef<[u8]>) -> Option<RuleSet> {
        find_by_name(RuleSet::ALL, RuleSet::name, name.as_ref())
    }
}

/// Which repetitions are forbidden. Superko needs a history, so only a [`Game`](crate::Game)
/// enforces it; a position alone knows simple ko.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KoRule {
    /// A ko may not be retaken at once.
    Simple = 0,
    /// No stone may bring back an earlier board.
    Positional = 1,
    /// No stone may bring back an earlier board with the same player to move.
    Situational = 2,
}

impl KoRule {
    /// Every ko rule.
    pub const ALL: &[KoRule] = &[KoRule::Simple, KoRule::Positional, KoRule::Situational];

    /// `simple`, `positional` or `situational`.
    pub const fn name(self) -> &'static str {
        match self {
            KoRule::Simple => "simple",
            KoRule::Positional => "positional",
            KoRule::Situational => "situational",
        }
    }

    /// The rule with this [`name`](Self::name), in any letter case.
    pub fn parse(name: impl AsRef<[u8]>) -> Option<KoRule> {
        find_by_name(KoRule::ALL, KoRule::name, name.as_ref())
    }
}

/// What is counted at the end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scoring {
    /// Living stones, and the points that they surround.
    Area = 0,
    /// Surrounded points, but for those in seki and those that would have to be filled, and prisoners.
    Territory = 1,
    /// The AGA's territory count: surrounded points, in seki too, prisoners, and a prisoner for
    /// each of the opponent's passes. White passes last.
    PassStones = 2,
}

impl Scoring {
    /// Every way to count.
    pub const ALL: &[Scoring] = &[Scoring::Area, Scoring::Territory, Scoring::PassStones];

    /// `area`, `territory` or `pass-stones`.
    pub const fn name(self) -> &'static str {
        match self {
            Scoring::Area => "area",
            Scoring::Territory => "territory",
            Scoring::PassStones => "pass-stones",
        }
    }
}

/// The points that White gets for Black's handicap stones when area is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Compensation {
    /// Nothing.
    None = 0,
    /// One for each stone.
    EveryStone = 1,
    /// One for each stone after the first.
    AfterFirst = 2,
}

impl Compensation {
    /// Every kind of compensation.
    pub const ALL: &[Compensation] =
        &[Compensation::None, Compensation::EveryStone, Compensation::AfterFirst];

    /// `none`, `every-stone` or `after-first`.
    pub const fn name(self) -> &'static str {
        match self {
            Compensation::None => "none",
            Compensation::EveryStone => "every-stone",
            Compensation::AfterFirst => "after-first",
        }
    }
}
