//! What a new game is to be.

use gridstone::net::Terms;
use gridstone::{AnyPosition, AnyRules, GameKind, Position, SetupError, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub rules: AnyRules,
    pub size: Size,
    /// Stones in Go; 0 for an even game.
    pub handicap: u8,
}

impl Choice {
    /// The usual size and rules of `game`.
    pub fn of(game: GameKind) -> Choice {
        Choice { rules: AnyRules::default_for(game), size: game.default_size(), handicap: 0 }
    }

    /// An even game with the size and the rule set of `position`.
    pub fn like(position: &AnyPosition) -> Choice {
        let named = position.rules().name().and_then(AnyRules::parse);
        Choice { rules: named.unwrap_or(position.rules()), size: position.size(), handicap: 0 }
    }

    /// The game of `position` again, with its komi and handicap.
    pub fn exactly(position: &AnyPosition) -> Choice {
        let (mut rules, mut handicap) = (position.rules(), 0);
        if let AnyRules::Go(rules) = &mut rules {
            handicap = std::mem::take(&mut rules.handicap);
        }
        Choice { rules, size: position.size(), handicap }
    }

    pub fn terms(self) -> Result<Terms, SetupError> {
        Terms::new(self.size, self.position()?.rules())
    }

    pub fn with_next_rules(self) -> Choice {
        let sets = || AnyRules::named(self.rules.kind());
        let next = sets().skip_while(|rules| rules.name() != self.rules.name()).nth(1);
        Choice { rules: next.or(sets().next()).unwrap_or(self.rules), ..self }
    }

    pub fn grown(self, by: i8) -> Choice {
        let [width, height] = [self.size.width, self.size.height].map(|side| side.saturating_add_signed(by));
        Choice { size: Size::new(width, height), ..self }
    }

    pub fn position(self) -> Result<AnyPosition, SetupError> {
        let mut position = AnyPosition::new(self.size, self.rules)?;
        if let (AnyPosition::Go(go), 1..) = (&mut position, self.handicap) {
            go.place_handicap(self.handicap)?;
        }
        Ok(position)
    }
}
