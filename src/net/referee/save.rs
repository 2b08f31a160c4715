//! A match as bytes. `docs/save-format.md` specifies them.

use core::ops::DerefMut;

use super::{MatchState, Presence, Referee};
use crate::net::{Offer, Secret};
use crate::record::{self, Buffer, Checksummed, LoadError, crc32};
use crate::{AnyPosition, BufferTooSmall, Game, Player};

/// The version of the save that a [`Referee`] writes and reads. A [`Host`](crate::net::Host) writes version 2, and
/// reads both.
pub const SAVE_VERSION: u8 = 1;

const MAGIC: [u8; 4] = *b"\x89GSR";
/// The header is words of four bytes. The body follows it, which ends with the game's own save, and then a checksum.
const WORDS: usize = 19;

/// The most bytes that the save of a referee can take, if its game has this capacity of history.
pub const fn save_bound(capacity: usize) -> usize {
    record::save_bound(capacity).saturating_add(128)
}

impl<G: DerefMut<Target = Game<AnyPosition>>> Referee<G> {
    /// Writes the match to the start of `buffer`, and returns the length. A buffer that is too short
    /// is left as it was. The save holds both secrets.
    pub fn save(&self, now: u64, buffer: &mut [u8]) -> Result<usize, BufferTooSmall> {
        let len = MatchState::save_len(self.game.save_len());
        let mut buffer = Buffer::new(BufferTooSmall::take(buffer, len)?);
        self.save_to(now, &mut |bytes| buffer.push(bytes));
        Ok(len)
    }

    /// Hands the bytes of [`save`](Self::save) to `sink` in small pieces, so that no buffer is needed.
    pub fn save_to(&self, now: u64, sink: &mut dyn FnMut(&[u8])) {
        let mut out = Checksummed::new(sink);
        self.state.write(
            SAVE_VERSION,
            self.game.save_len() as u32,
            self.state.time_left(false, now),
            &mut out,
        );
        self.game.save_to(&mut |bytes| out.put(bytes));
        out.finish();
    }

    /// Takes up a saved match in `game`. Both players are away from `now`, and the move's clock goes
    /// on from where it stood. Bytes after the save are ignored. An error leaves `game` as it was.
    pub fn load(mut game: G, bytes: &[u8], now: u64) -> Result<Self, LoadError> {
        let (state, _, saved_game) = MatchState::read(bytes, SAVE_VERSION, now)?;
        game.load(saved_game)?;
        Ok(Referee { state, game })
    }
}

impl MatchState {
    pub(in crate::net) const fn save_len(body_len: usize) -> usize {
        body_len.saturating_add(4 * WORDS + 4)
    }

    pub(in crate::net) fn write(&self, version: u8, body_len: u32, clock: u32, out: &mut Checksummed<'_>) {
        let [a_left, b_left] = self.presence.map(|presence| u8::from(presence == Presence::Left));
        let (offerer, offer) = self.offer.map_or((0, 0), |(player, offer)| (player as u8, offer as u8 + 1));
        out.put(&MAGIC);
        out.put(&[version, self.swapped.into(), a_left, b_left]);
        out.put(&[offer, offerer, self.offered[0], self.offered[1]]);
        let MatchState { move_time, grace, max_moves, round, turn, steady_since, .. } = *self;
        for number in [body_len, move_time, grace, max_moves, round, turn, steady_since, clock] {
            out.put(&number.to_le_bytes());
        }
        self.secrets.iter().for_each(|secret| out.put(&secret.bytes()));
    }

    /// Reads a save of a version up to `latest`. Returns its version and its body too.
    pub(in crate::net) fn read(
        bytes: &[u8],
        latest: u8,
        now: u64,
    ) -> Result<(MatchState, u8, &[u8]), LoadError> {
        if bytes.iter().zip(&MAGIC).any(|(byte, magic)| byte != magic) {
            return Err(LoadError::NotASave);
        }
        if let Some(&version) = bytes.get(MAGIC.len()).filter(|&&version| version > latest) {
            return Err(LoadError::NewerVersion(version));
        }
        let words: &[[u8; 4]; WORDS] = bytes.as_chunks().0.first_chunk().ok_or(LoadError::Truncated)?;
        let len = (u32::from_le_bytes(words[3]) as usize).saturating_add(4 * WORDS);
        let (body, rest) = bytes.split_at_checked(len).ok_or(LoadError::Truncated)?;
        if !crc32(!0, body) != u32::from_le_bytes(*rest.first_chunk().ok_or(LoadError::Truncated)?) {
            return Err(LoadError::Damaged);
        }
        let (state, body) =
            MatchState::parse(words, now).zip(body.get(4 * WORDS..)).ok_or(LoadError::Damaged)?;
        Ok((state, words[1][0], body))
    }

    fn parse(words: &[[u8; 4]; WORDS], now: u64) -> Option<MatchState> {
        let [_, flags, offers, _, numbers @ .., _, _, _, _, _, _, _, _] = *words;
        let [move_time, grace, max_moves, round, turn, steady_since, clock] = numbers.map(u32::from_le_bytes);
        let (
            [version @ 1..3, swapped @ ..2, a_left @ ..2, b_left @ ..2],
            [offer, offerer @ ..2, offered @ ..],
        ) = (flags, offers)
        else {
            return None;
        };
        let offer = match offer.checked_sub(1) {
            Some(index) => Some((Player::from_bit(offerer.into()), *Offer::ALL.get(usize::from(index))?)),
            None => None,
        };
        let [a, b] = *words.as_flattened().as_rchunks().1.last_chunk()?;
        let state = MatchState {
            secrets: [Secret::new(a), Secret::new(b)],
            presence: [a_left, b_left].map(|left| if left == 1 { Presence::Left } else { Presence::Away }),
            away_since: [now; 2],
            left_first: None,
            move_time,
            grace,
            max_moves,
            round,
            revision: 0,
            swapped: swapped == 1,
            turn,
            steady_since,
            clock_ends: now.saturating_add(clock.into()),
            offer,
            offered,
        };
        ((1..=turn).contains(&steady_since) && (version > 1 || round > 0 && clock <= move_time))
            .then_some(state)
    }
}
