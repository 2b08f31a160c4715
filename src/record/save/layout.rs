//! The parts of a save, as bytes and as values.

use super::{LoadError, SAVE_VERSION};
use crate::go::RuleSet;
use crate::play::{Engine, SavedRules, TurnState};
use crate::{Board, Ending, GameKind, HalfPoints, Player, PointSet, Size};

const MAGIC: [u8; 4] = *b"\x89GSV";
const HEADER_LEN: usize = 25;
const CHECKSUM_LEN: usize = 4;
/// The three planes of the start, and the dead stones.
const BITMAPS: usize = 4;
const ENDED: u8 = 1 << BITMAPS;

pub(super) const MOST_BYTES_BESIDE_STEPS: usize = HEADER_LEN + SavedRules::LEN + BITMAPS * 50 + CHECKSUM_LEN;

pub(in crate::record) fn is_save(bytes: &[u8]) -> bool {
    bytes.first_chunk() == Some(&MAGIC)
}

/// The earliest version that has the rules of `position`.
pub(super) fn version_of(position: &impl Engine) -> u8 {
    1 + u8::from(position.as_go().is_some_and(|go| go.rules().set == RuleSet::Ing))
}

/// What a save says before its rules, bitmaps and steps.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) version: u8,
    pub(super) board: Board,
    pub(super) steps: u32,
    pub(super) played: u32,
    pub(super) turn: TurnState,
    /// Bit `i` is set if bitmap `i` is there. An empty one is left out.
    pub(super) bitmaps: u8,
    pub(super) ended: bool,
    pub(super) ending: Option<Ending>,
    pub(super) rules_len: u8,
}

impl Header {
    pub(super) fn write(&self, out: &mut Checksummed<'_>) {
        let Board { kind: game, size } = self.board;
        let (kind, detail) = ending_code(self.ending);
        let flags = self.bitmaps | if self.ended { ENDED } else { 0 };
        let [turn_low, turn_high] = self.turn.0.to_le_bytes();
        let words = [
            MAGIC,
            [self.version, game as u8, size.width, size.height],
            self.steps.to_le_bytes(),
            self.played.to_le_bytes(),
            [turn_low, turn_high, flags, kind],
            detail.to_le_bytes(),
        ];
        out.put(words.as_flattened());
        out.put(&[self.rules_len]);
    }

    fn parse(bytes: &[u8; HEADER_LEN]) -> Option<Header> {
        let (flags, detail) = (bytes[18], word(bytes, 20));
        let header = Header {
            version: bytes[4],
            board: Board::new(*GameKind::ALL.get(usize::from(bytes[5]))?, Size::new(bytes[6], bytes[7]))
                .ok()?,
            steps: word(bytes, 8),
            played: word(bytes, 12),
            turn: TurnState(word(bytes, 16) as u16),
            bitmaps: flags % ENDED,
            ended: flags & ENDED != 0,
            ending: ending_of(bytes[19], detail),
            rules_len: bytes[24],
        };
        let in_range = flags < 2 * ENDED
            && ending_code(header.ending) == (bytes[19], detail)
            && header.turn.0 >> TurnState::BITS == 0
            && usize::from(header.rules_len) <= SavedRules::LEN;
        (in_range && header.is_possible()).then_some(header)
    }

    /// Whether its steps and its ending agree.
    pub(super) fn is_possible(&self) -> bool {
        if self.ended {
            self.ending.is_some() && self.played == self.steps
        } else {
            self.played <= self.steps
        }
    }

    fn bitmap_len(&self) -> usize {
        self.board.grid().area().div_ceil(8)
    }

    /// Where bitmap `index` would start. The steps follow the last one.
    fn bitmap_offset(&self, index: usize) -> usize {
        let before = (0..index).filter(|&earlier| self.bitmaps.wrapping_shr(earlier as u32) & 1 != 0).count();
        HEADER_LEN + usize::from(self.rules_len) + before * self.bitmap_len()
    }
}

/// The kind of an ending and its detail.
#[inline(never)]
pub(super) fn ending_code(ending: Option<Ending>) -> (u8, u32) {
    match ending {
        None => (0, 0),
        Some(Ending::Resignation { loser }) => (1, loser as u32),
        Some(Ending::Time { loser }) => (2, loser as u32),
        Some(Ending::Forfeit { loser }) => (3, loser as u32),
        Some(Ending::Decision { loser }) => (4, loser as u32),
        Some(Ending::Draw) => (5, 0),
        Some(Ending::NoResult) => (6, 0),
        Some(Ending::Score(lead)) => (7, lead.0 as u32),
    }
}

/// The reverse of [`ending_code`]. It gives some answer for any numbers, so check that by its code.
pub(super) fn ending_of(kind: u8, detail: u32) -> Option<Ending> {
    let loser = Player::from_bit(detail);
    match kind {
        1 => Some(Ending::Resignation { loser }),
        2 => Some(Ending::Time { loser }),
        3 => Some(Ending::Forfeit { loser }),
        4 => Some(Ending::Decision { loser }),
        5 => Some(Ending::Draw),
        6 => Some(Ending::NoResult),
        7 => Some(Ending::Score(HalfPoints(detail as i32))),
        _ => None,
    }
}

/// The bytes of a save whose checksum is right.
pub(super) struct Save<'a> {
    pub(super) header: Header,
    /// Without the checksum and the padding.
    bytes: &'a [u8],
}

impl<'a> Save<'a> {
    #[inline(never)]
    pub(super) fn parse(bytes: &'a [u8]) -> Result<Save<'a>, LoadError> {
        if bytes.iter().zip(&MAGIC).any(|(byte, magic)| byte != magic) {
            return Err(LoadError::NotASave);
        }
        match *bytes.get(MAGIC.len()).ok_or(LoadError::Truncated)? {
            0 => return Err(LoadError::Damaged),
            1..=SAVE_VERSION => {}
            version => return Err(LoadError::NewerVersion(version)),
        }
        let header =
            Header::parse(bytes.first_chunk().ok_or(LoadError::Truncated)?).ok_or(LoadError::Damaged)?;
        let len = (header.steps as usize).saturating_mul(2).saturating_add(header.bitmap_offset(BITMAPS));
        let (bytes, rest) = bytes.split_at_checked(len).ok_or(LoadError::Truncated)?;
        let checksum = word(rest.get(..CHECKSUM_LEN).ok_or(LoadError::Truncated)?, 0);
        if !crc32(!0, bytes) == checksum { Ok(Save { header, bytes }) } else { Err(LoadError::Damaged) }
    }

    pub(super) fn steps(&self) -> &'a [[u8; 2]] {
        self.bytes.get(self.header.bitmap_offset(BITMAPS)..).unwrap_or_default().as_chunks().0
    }

    /// With the checksum.
    pub(super) fn len(&self) -> usize {
        self.bytes.len() + CHECKSUM_LEN
    }

    /// Zeros at the end of the rules are not stored.
    pub(super) fn rules(&self) -> SavedRules {
        let mut rules = SavedRules([0; SavedRules::LEN]);
        let stored = self.bytes.iter().skip(HEADER_LEN).take(self.header.rules_len.into());
        rules.0.iter_mut().zip(stored).for_each(|(slot, &byte)| *slot = byte);
        rules
    }

    pub(super) fn bitmap_row(&self, index: usize, y: usize) -> u32 {
        let range = self.header.bitmap_offset(index)..self.header.bitmap_offset(index + 1);
        let (bytes, width) =
            (self.bytes.get(range).unwrap_or_default(), self.header.board.grid().width.into());
        let is_set = |bit: usize| bytes.get(bit / 8).is_some_and(|byte| byte >> (bit % 8) & 1 != 0);
        (0..width).rev().fold(0, |row, x| row << 1 | u32::from(is_set(y * width + x)))
    }
}

/// What follows the start of a game.
pub(super) trait Sequel {
    /// The code of each step.
    fn codes(&self) -> impl Iterator<Item = u16>;

    /// Row `y` of the stones that are marked dead.
    fn dead_row(&self, y: usize) -> u32;
}

impl Sequel for Save<'_> {
    fn dead_row(&self, y: usize) -> u32 {
        self.bitmap_row(BITMAPS - 1, y)
    }

    fn codes(&self) -> impl Iterator<Item = u16> {
        self.steps().iter().map(|code| u16::from_le_bytes(*code))
    }
}

/// A sink that keeps the checksum of what has passed.
pub(crate) struct Checksummed<'a> {
    sink: &'a mut dyn FnMut(&[u8]),
    crc: u32,
}

impl<'a> Checksummed<'a> {
    pub(crate) fn new(sink: &'a mut dyn FnMut(&[u8])) -> Checksummed<'a> {
        Checksummed { sink, crc: !0 }
    }

    #[inline(never)]
    pub(crate) fn put(&mut self, bytes: &[u8]) {
        self.crc = crc32(self.crc, bytes);
        (self.sink)(bytes);
    }

    pub(super) fn put_bitmap(&mut self, points: &PointSet, grid: Size) {
        let (mut bits, mut count) = (0u32, 0);
        for y in 0..grid.height.into() {
            bits |= points.row(y) << count;
            count += u32::from(grid.width);
            while count >= 8 {
                self.put(&[bits as u8]);
                (bits, count) = (bits >> 8, count - 8);
            }
        }
        if count > 0 {
            self.put(&[bits as u8]);
        }
    }

    pub(crate) fn finish(self) {
        (self.sink)(&(!self.crc).to_le_bytes());
    }
}

/// The four bytes from `at` on, as a number.
#[inline(never)]
fn word(bytes: &[u8], at: usize) -> u32 {
    bytes.get(at..at + 4).unwrap_or_default().iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte))
}

/// The CRC-32 of zip and PNG, bit by bit: a table would take a kibibyte of flash.
#[inline(never)]
pub(crate) fn crc32(crc: u32, bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| crc >> 1 ^ 0xedb8_8320 & (crc & 1).wrapping_neg();
    bytes.iter().fold(crc, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}
