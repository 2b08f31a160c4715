//! Writing the words of a line.

use super::MAX_LINE;
use crate::clock::{TimeControl, TimeLeft, write_seconds};
use crate::net::{Name, Secret, Terms};
use crate::opening::Step;
use crate::play::Out;
use crate::record::changed_options;
use crate::{AnyRules, Board, GameKind, HalfPoints, Move, Player, Size};

pub(super) struct LineWriter {
    bytes: heapless::Vec<u8, MAX_LINE, u8>,
    board: Board,
}

impl LineWriter {
    pub(super) fn new(board: Option<Board>) -> LineWriter {
        let board = board.unwrap_or(Board { kind: GameKind::Go, size: Size::square(19) });
        LineWriter { bytes: heapless::Vec::new(), board }
    }

    pub(super) fn send(&mut self, send: &mut dyn FnMut(&[u8])) {
        send(&self.put(b"\n").bytes);
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(super) fn put(&mut self, bytes: &[u8]) -> &mut LineWriter {
        // A test shows that the longest messages fit.
        bytes.iter().for_each(|&byte| _ = self.bytes.push(byte));
        self
    }

    /// Starts a word, unless a key is waiting for its value.
    pub(super) fn word(&mut self, word: &str) -> &mut LineWriter {
        if !matches!(self.bytes.last(), None | Some(b'=')) {
            self.put(b" ");
        }
        self.put(word.as_bytes())
    }

    pub(super) fn key(&mut self, key: &str) -> &mut LineWriter {
        self.word(key).put(b"=")
    }

    pub(super) fn number(&mut self, number: u32) -> &mut LineWriter {
        self.word("").digits(number)
    }

    fn digits(&mut self, number: u32) -> &mut LineWriter {
        let mut unit = 1_000_000_000;
        while let Some(high) = number.checked_div(unit) {
            if high > 0 || unit == 1 {
                self.put(&[b'0' + (high % 10) as u8]);
            }
            unit /= 10;
        }
        self
    }

    pub(super) fn half_points(&mut self, HalfPoints(halves): HalfPoints) -> &mut LineWriter {
        self.word(if halves < 0 { "-" } else { "" }).digits(halves.unsigned_abs() / 2);
        self.put(if halves % 2 == 0 { b"" } else { b".5" })
    }

    pub(super) fn player(&mut self, player: Player) -> &mut LineWriter {
        self.word(self.board.kind().player_name(player))
    }

    pub(super) fn mv(&mut self, mv: Move) -> &mut LineWriter {
        let name = self.board.move_name(mv);
        self.word("").put(name.as_bytes())
    }

    pub(super) fn secret(&mut self, secret: &Secret) -> &mut LineWriter {
        self.word("").put(secret.digits().as_flattened())
    }

    /// All but letters and digits are escaped, so that a name stays one word and no key.
    pub(super) fn name(&mut self, name: &Name) -> &mut LineWriter {
        let digit = |half: u8| b"0123456789ABCDEF"[usize::from(half & 15)];
        name.as_bytes().iter().fold(self.word(""), |line, &byte| {
            if byte.is_ascii_alphanumeric() {
                line.put(&[byte])
            } else {
                line.put(&[b'%', digit(byte >> 4), digit(byte)])
            }
        })
    }

    pub(super) fn step(&mut self, step: Step) -> &mut LineWriter {
        match step {
            Step::At(point) => self.mv(Move::Place(point)),
            Step::Keep => self.word("keep"),
            Step::Swap => self.word("swap"),
            Step::Defer => self.word("defer"),
            Step::Declare(count) => self.word("declare").number(count.into()),
        }
    }

    pub(super) fn time_left(&mut self, left: TimeLeft) -> &mut LineWriter {
        self.number(left.millis);
        if left.count == 0 { self } else { self.put(b"/").digits(left.count.into()) }
    }

    /// As [`TimeControl::parse`] reads it, with no space.
    fn control(&mut self, control: TimeControl) -> &mut LineWriter {
        let TimeLeft { millis: period, count } = control.overtime();
        self.seconds(control.main());
        match control {
            TimeControl::Absolute { .. } | TimeControl::Unknown { .. } => self,
            TimeControl::PerMove { .. } => self.put(b"/move"),
            TimeControl::Fischer { increment, cap, .. } => cap
                .into_iter()
                .fold(self.put(b"+").seconds(increment), |line, cap| line.put(b"cap").seconds(cap)),
            TimeControl::ByoYomi { .. } => self.put(b"+").digits(count.into()).put(b"x").seconds(period),
            TimeControl::Canadian { .. } => self.put(b"+").digits(count.into()).put(b"/").seconds(period),
        }
    }

    fn seconds(&mut self, millis: u32) -> &mut LineWriter {
        let _ = write_seconds(millis, &mut Out(&mut |text| Ok(_ = self.put(text.as_bytes()))));
        self
    }

    /// What follows is in the words of this game.
    pub(super) fn terms(&mut self, terms: &Terms) -> &mut LineWriter {
        self.board = terms.board();
        let (Board { kind, size }, rules) = (self.board, terms.rules());
        self.word(kind.name()).number(size.width.into()).put(b"x").digits(size.height.into());
        if let Some(name) = rules.name() {
            self.word(name);
        }
        if let AnyRules::Go(rules) = rules {
            self.key("komi").half_points(rules.komi);
        }
        if terms.handicap() > 0 {
            self.key("handicap").number(terms.handicap().into());
        }
        changed_options(&rules).for_each(|(option, value)| _ = self.key(option).word(value));
        if let Some(rule) = terms.opening() {
            self.key("opening").word(rule.name());
        }
        terms.clock().into_iter().fold(self, |line, control| line.key("clock").control(control))
    }
}
