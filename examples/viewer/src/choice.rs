//! What a new game is to be.

use gridstone::clock::TimeControl;
use gridstone::net::Terms;
use gridstone::opening::OpeningRule;
use gridstone::{AnyPosition, AnyRules, GameKind, HalfPoints, Position, Size};

use crate::app::text;

/// What the panel offers. The command line takes any control.
const CLOCKS: [&str; 6] = ["5m", "5m + 3s", "15m + 10s", "10m + 5x30s", "20m + 25/10m", "30s/move"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub rules: AnyRules,
    pub size: Size,
    /// Stones in Go; 0 for an even game.
    pub handicap: u8,
    pub clock: Option<TimeControl>,
    pub opening: Option<OpeningRule>,
}

impl Choice {
    /// The usual size and rules of `game`.
    pub fn of(game: GameKind) -> Choice {
        Choice {
            rules: AnyRules::default_for(game),
            size: game.default_size(),
            handicap: 0,
            clock: None,
            opening: None,
        }
    }

    /// An even game with the size and the rule set of `position`.
    pub fn like(position: &AnyPosition) -> Choice {
        let rules = position.rules().name().and_then(AnyRules::parse).unwrap_or(position.rules());
        Choice { rules, size: position.size(), ..Choice::of(rules.kind()) }
    }

    pub fn exactly(terms: &Terms) -> Choice {
        let (mut rules, mut handicap) = (terms.rules(), 0);
        if let AnyRules::Go(rules) = &mut rules {
            handicap = std::mem::take(&mut rules.handicap);
        }
        Choice { rules, size: terms.board().size(), handicap, clock: terms.clock(), opening: terms.opening() }
    }

    /// The error says why no such game can be played.
    pub fn terms(self) -> Result<Terms, String> {
        let terms = Terms::new(self.size, self.position()?.rules()).map_err(text)?;
        let terms = self.clock.into_iter().try_fold(terms, Terms::with_clock).map_err(text)?;
        self.opening.into_iter().try_fold(terms, Terms::with_opening).map_err(text)
    }

    pub fn position(self) -> Result<AnyPosition, String> {
        let mut position = AnyPosition::new(self.size, self.rules).map_err(text)?;
        if let (AnyPosition::Go(go), 1..) = (&mut position, self.handicap) {
            go.place_handicap(self.handicap).map_err(text)?;
        }
        Ok(position)
    }

    pub fn with_next_rules(self) -> Choice {
        let sets = || AnyRules::named(self.rules.kind());
        let next = sets().skip_while(|rules| rules.name() != self.rules.name()).nth(1);
        Choice { rules: next.or(sets().next()).unwrap_or(self.rules), ..self }
    }

    pub fn with_next_clock(self) -> Choice {
        Choice { clock: after(self.clock, CLOCKS.iter().filter_map(TimeControl::parse)), ..self }
    }

    /// It passes over the rules that the board does not suit.
    pub fn with_next_opening(self) -> Choice {
        let suits = |&rule: &OpeningRule| Choice { opening: Some(rule), ..self }.terms().is_ok();
        Choice { opening: after(self.opening, OpeningRule::ALL.iter().copied().filter(suits)), ..self }
    }

    pub fn with_komi(mut self, komi: HalfPoints) -> Choice {
        if let AnyRules::Go(rules) = &mut self.rules {
            rules.komi = komi;
        }
        self
    }

    /// One stone is no handicap.
    pub fn with_more_stones(self, by: i8) -> Choice {
        let handicap = self.handicap.saturating_add_signed(by);
        Choice { handicap: if handicap == 1 { handicap.saturating_add_signed(by) } else { handicap }, ..self }
    }

    /// A rule of opening that needs a centre makes the board grow by two.
    pub fn grown(self, by: i8) -> Choice {
        let grow = |by| {
            let [width, height] =
                [self.size.width, self.size.height].map(|side| side.saturating_add_signed(by));
            Choice { size: Size::new(width, height), ..self }
        };
        if grow(by).terms().is_err() && grow(2 * by).terms().is_ok() { grow(2 * by) } else { grow(by) }
    }
}

/// The one of `all` that follows `present`. None comes before the first and after the last.
fn after<T: PartialEq + Copy>(present: Option<T>, mut all: impl Iterator<Item = T>) -> Option<T> {
    present.inspect(|&present| _ = all.find(|&one| one == present));
    all.next()
}
