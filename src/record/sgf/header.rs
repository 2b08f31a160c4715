//! The game, the size, the rules and the result of an SGF game.

use super::komi::parse_komi;
use super::name::Tag;
use super::{APPLICATION, Value};
use crate::go::{self, SideStones};
use crate::grid::halves;
use crate::record::error::Fault;
use crate::record::header::Header;
use crate::record::options::{option_named, set_option};
use crate::record::result::parse_result;
use crate::record::rule_names::parse_rules;
use crate::record::source::Source;
use crate::record::{Overrides, Problem, Warning};
use crate::{AnyRules, Ending, GameKind, HalfPoints, Move, Player, Size};

/// The values of a line, from its start, for as long as the function that is shown them returns `true`.
pub(in crate::record) type Values<'a, 'v> = &'v dyn Fn(&mut dyn FnMut(Tag, Value<'a>) -> bool);

/// What a line gives for each property of the header. Of a repeated one, the first counts.
#[derive(Default)]
pub(in crate::record) struct Given<'a>([Option<Value<'a>>; Tag::IN_HEADER]);

impl<'a> Given<'a> {
    pub(in crate::record) fn note(&mut self, tag: Tag, value: Value<'a>, node: u32) {
        if let Some(slot @ None) = self.0.get_mut(tag as usize).filter(|_| tag != Tag::Ko || node == 0) {
            *slot = Some(value).filter(|value| !value.is_blank());
        }
    }

    pub(super) fn has_options(&self) -> bool {
        self.get(Tag::Option).is_some()
    }

    fn get(&self, tag: Tag) -> Option<&Value<'a>> {
        self.0.get(tag as usize)?.as_ref()
    }

    /// `game` is the place for a fault that is in no one value.
    #[inline(never)]
    pub(in crate::record) fn header(
        &self,
        line: Values<'a, '_>,
        overrides: &Overrides,
        game: Source<'a>,
    ) -> Result<Header, Fault<'a>> {
        let mut blamed = None;
        self.fill(line, overrides, &mut blamed).map_err(|problem| {
            match blamed.and_then(|tag| self.get(tag)) {
                Some(value) => problem.at(value.raw),
                None => problem.near(game),
            }
        })
    }

    /// `blamed` is left with the property that a problem is in.
    fn fill(
        &self,
        line: Values<'a, '_>,
        overrides: &Overrides,
        blamed: &mut Option<Tag>,
    ) -> Result<Header, Problem> {
        *blamed = Some(Tag::Game);
        let kind = match (overrides.kind, self.get(Tag::Game).map(|kind| kind.raw.number())) {
            (Some(GameKind::Go), _) | (None, None | Some(Some(1))) => GameKind::Go,
            (Some(GameKind::Gomoku), _) | (None, Some(Some(4))) => GameKind::Gomoku,
            _ => return Err(Problem::OtherGame),
        };
        *blamed = Some(Tag::Size);
        let size = self.get(Tag::Size).map_or(Some(kind.default_size()), |size| Size::parse(size.word()));
        let mut header = Header::unchecked(size.ok_or(Problem::BadSize)?, AnyRules::default_for(kind));
        header.check()?;
        *blamed = None;
        header.is_ours = self.get(Tag::Application).is_some_and(|name| name.raw.after(APPLICATION).is_some());
        header.ending = self.get(Tag::Result).and_then(|result| parse_result(&result.word()));

        let mut rules = header.rules;
        if let Some(name) = self.get(Tag::Rules) {
            rules = parse_rules(kind, &name.word(), &mut header.warnings);
            // Rules that are overridden need no warning.
            header.warnings = if overrides.rules.is_some() { 0 } else { header.warnings };
        }
        let mut sides = None;
        if let AnyRules::Go(rules) = &mut rules {
            rules.komi = overrides.komi.unwrap_or_else(|| self.komi(&mut header));
            (rules.handicap, sides) = self.handicap(line, &header);
        }
        if self.has_options() {
            line(&mut |tag, value| {
                read_option(&mut rules, tag, value);
                true
            });
        }
        header.rules = overrides.apply(rules, true)?;
        header.check()?;
        if sides.is_some_and(|sides| !header.place_handicap(sides)) {
            header.warn(Warning::Handicap);
        }
        Ok(header)
    }

    fn komi(&self, header: &mut Header) -> HalfPoints {
        let Some(given) = self.get(Tag::Komi).or(self.get(Tag::Ko)) else { return HalfPoints(0) };
        let komi = parse_komi(given.raw, header.is_ours);
        match (komi, header.ending) {
            (None, _) => header.warn(Warning::UnknownKomi),
            (Some(HalfPoints(0)), Some(Ending::Score(lead))) if lead.0 % 2 != 0 && !header.is_ours => {
                header.warn(Warning::MissingKomi)
            }
            _ => {}
        }
        komi.unwrap_or_default()
    }

    /// The number of stones, and how they stand if the file leaves them out.
    fn handicap(&self, line: Values<'a, '_>, header: &Header) -> (u8, Option<SideStones>) {
        let (count, sides) = match self.get(Tag::Handicap) {
            None => (self.get(Tag::OroHandicap), SideStones::LeftAndRight),
            given => (given, SideStones::TopAndBottom),
        };
        let stated = count.and_then(|count| count.raw.number()?.try_into().ok()).unwrap_or(0);
        // We write every handicap in `HA`, with any stones that it has.
        if header.is_ours {
            return (stated, None);
        }
        let mut opening = Opening { size: header.size, run: go::BlackRun::default(), first: None };
        line(&mut |tag, value| opening.add(tag, value));
        match stated {
            ..2 => (stated.max(opening.run.handicap()), None),
            _ => (stated, matches!(opening.first, Some((Player::White, Move::Place(_)))).then_some(sides)),
        }
    }
}

/// The moves up to White's first stone, which can imply a handicap.
struct Opening {
    size: Size,
    run: go::BlackRun,
    first: Option<(Player, Move)>,
}

impl Opening {
    /// Returns whether it goes on.
    #[inline(never)]
    fn add(&mut self, tag: Tag, value: Value<'_>) -> bool {
        let Some(player) = tag.mover() else {
            // A setup says the handicap in its own way, or makes a problem.
            return !matches!(tag, Tag::AddBlack | Tag::AddWhite) || value.is_blank();
        };
        let mv = value.as_move(&|| self.size).unwrap_or(Move::Pass);
        self.first = self.first.or(Some((player, mv)));
        self.run.add(player, mv)
    }
}

/// `GS[ko:positional]`. Another program may use the name for something else, which is passed over.
#[inline(never)]
fn read_option(rules: &mut AnyRules, tag: Tag, value: Value<'_>) {
    if tag == Tag::Option
        && let (word, Some(value)) = halves(&value.word(), b":")
        && let Some(option) = option_named(rules, word)
    {
        set_option(rules, option, value);
    }
}
