//! Reading the words of a line.

use crate::clock::{TimeControl, TimeLeft};
use crate::grid::{apart, number};
use crate::net::{Offer, Reason, Secret, Terms};
use crate::opening::{OpeningRule, Step};
use crate::play::find_by_name;
use crate::record::{option_named, set_option};
use crate::{AnyRules, Board, GameKind, HalfPoints, Move, Player, Refusal, Size};

/// A line of plain words, which are taken in order, and of `key=value` words, which are looked up.
pub(super) struct LineReader<'a> {
    line: &'a [u8],
    rest: &'a [u8],
}

impl<'a> LineReader<'a> {
    pub(super) fn new(line: &'a [u8]) -> Result<LineReader<'a>, Reason> {
        let is_text = line.iter().all(|byte| byte.is_ascii_graphic() || b" \t".contains(byte));
        if is_text { Ok(LineReader { line, rest: line }) } else { Err(Reason::BadMessage) }
    }

    pub(super) fn next(&mut self) -> Option<&'a [u8]> {
        core::iter::from_fn(|| take_word(&mut self.rest)).find(|word| !word.contains(&b'='))
    }

    /// The next word in lower case, to match on. It is cut to more than any verb has.
    pub(super) fn verb(&mut self) -> heapless::Vec<u8, 12, u8> {
        let mut verb = heapless::Vec::new();
        self.next().unwrap_or_default().iter().for_each(|byte| _ = verb.push(byte.to_ascii_lowercase()));
        verb
    }

    pub(super) fn word(&mut self) -> Result<&'a [u8], Reason> {
        self.next().ok_or(Reason::BadMessage)
    }

    pub(super) fn number(&mut self) -> Result<u32, Reason> {
        number(self.word()?).ok_or(Reason::BadMessage)
    }

    pub(super) fn player(&mut self) -> Result<Player, Reason> {
        player(self.word()?)
    }

    pub(super) fn offer(&mut self) -> Result<Offer, Reason> {
        find_by_name(Offer::ALL, Offer::name, self.word()?).ok_or(Reason::BadMessage)
    }

    pub(super) fn secret(&mut self) -> Result<Secret, Reason> {
        Secret::parse(self.word()?).ok_or(Reason::BadSecret)
    }

    pub(super) fn step(&mut self, board: Option<Board>) -> Result<Step, Reason> {
        Ok(match self.verb().as_slice() {
            b"" => return Err(Reason::BadMessage),
            b"keep" => Step::Keep,
            b"swap" => Step::Swap,
            b"defer" => Step::Defer,
            b"declare" => Step::Declare(self.number()?.try_into().map_err(|_| Reason::BadOfferCount)?),
            word => match board.ok_or(Reason::NoSeat)?.parse_move(word) {
                Some(Move::Place(point)) => Step::At(point),
                _ => return Err(Refusal::NoSuchMove.into()),
            },
        })
    }

    pub(super) fn time_left(&mut self) -> Option<TimeLeft> {
        let mut parts = self.next()?.splitn(2, |&byte| byte == b'/');
        Some(TimeLeft::new(number(parts.next()?)?, parts.next().map_or(Some(0), number)?.try_into().ok()?))
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = (&'a [u8], &'a [u8])> + use<'a> {
        let mut rest = self.line;
        core::iter::from_fn(move || take_word(&mut rest)).filter_map(|word| {
            let mut parts = word.splitn(2, |&byte| byte == b'=');
            parts.next().zip(parts.next())
        })
    }

    pub(super) fn value(&self, key: &str) -> Option<&'a [u8]> {
        self.pairs().find(|(name, _)| name.eq_ignore_ascii_case(key.as_bytes())).map(|(_, value)| value)
    }

    /// The number under `key`, or 0 if there is no such key.
    pub(super) fn amount(&self, key: &str) -> Result<u32, Reason> {
        self.value(key).map_or(Some(0), number).ok_or(Reason::BadMessage)
    }

    /// The terms of `game`, from the rest of the line. A key that is no rule must be one to `skip`.
    pub(super) fn terms(&mut self, game: &[u8], skip: fn(&[u8]) -> bool) -> Option<Terms> {
        let mut terms = apart(|| self.plain_terms(game, skip))?;
        if let Some(rule) = self.value("opening") {
            terms = terms.with_opening(OpeningRule::parse(rule)?).ok()?;
        }
        self.value("clock").map_or(Some(terms), |text| terms.with_clock(TimeControl::parse(text)?).ok())
    }

    fn plain_terms(&mut self, game: &[u8], skip: fn(&[u8]) -> bool) -> Option<Terms> {
        let game = GameKind::parse(game)?;
        let (mut size, mut rules) = (None, None);
        while let Some(word) = self.next() {
            let is_repeated = match Size::parse(word) {
                Some(named) => size.replace(named).is_some(),
                None => rules.replace(AnyRules::parse(word).filter(|named| named.kind() == game)?).is_some(),
            };
            if is_repeated {
                return None;
            }
        }
        let mut rules = rules.unwrap_or(AnyRules::default_for(game));
        for (key, value) in self.pairs() {
            match (option_named(&rules, key), &mut rules) {
                (Some(option), rules) => set_option(rules, option, value)?,
                (_, AnyRules::Go(go)) if key.eq_ignore_ascii_case(b"komi") => {
                    go.komi = HalfPoints::parse(value)?;
                }
                (_, AnyRules::Go(go)) if key.eq_ignore_ascii_case(b"handicap") => {
                    go.handicap = number(value)?.try_into().ok()?;
                }
                _ if key.eq_ignore_ascii_case(b"clock") || key.eq_ignore_ascii_case(b"opening") => {}
                _ => skip(key).then_some(())?,
            }
        }
        Terms::new(size.unwrap_or(game.default_size()), rules).ok()
    }
}

fn take_word<'a>(text: &mut &'a [u8]) -> Option<&'a [u8]> {
    let mut parts = text.trim_ascii_start().splitn(2, u8::is_ascii_whitespace);
    let word = parts.next().filter(|word| !word.is_empty())?;
    *text = parts.next().unwrap_or_default();
    Some(word)
}

pub(super) fn player(word: &[u8]) -> Result<Player, Reason> {
    let is_named = |&player: &Player| {
        GameKind::ALL.iter().any(|game| game.player_name(player).as_bytes().eq_ignore_ascii_case(word))
    };
    Player::BOTH.into_iter().find(is_named).ok_or(Reason::BadMessage)
}
