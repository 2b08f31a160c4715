use super::layout::{Checksummed, Header, version_of};
use crate::play::Plane;
use crate::record::Buffer;
use crate::{BufferTooSmall, Game, Position};

impl<P: Position> Game<P> {
    /// The number of bytes in this game's save. See also [`save_bound`](crate::record::save_bound).
    pub fn save_len(&self) -> usize {
        let mut len = 0usize;
        self.save_to(&mut |bytes| len = len.wrapping_add(bytes.len()));
        len
    }

    /// Writes the whole game, with what can be redone, to the start of `buffer`, and returns the
    /// length. A buffer that is too short is left as it was.
    pub fn save(&self, buffer: &mut [u8]) -> Result<usize, BufferTooSmall> {
        let len = self.save_len();
        let mut buffer = Buffer::new(BufferTooSmall::take(buffer, len)?);
        self.save_to(&mut |bytes| buffer.push(bytes));
        Ok(len)
    }

    /// Hands the bytes of [`save`](Self::save) to `sink` in small pieces, so that no buffer is needed.
    ///
    /// ```
    /// # use gridstone::*;
    /// let (mut game, mut file) = (FixedGame::<Go, 512>::default(), Vec::<u8>::new());
    /// game.play(Move::place(3, 3))?;
    /// game.save_to(&mut |bytes| file.extend(bytes));
    ///
    /// let mut loaded = FixedGame::<Go, 512>::default();
    /// loaded.load(&file)?;
    /// assert_eq!(loaded, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save_to(&self, sink: &mut dyn FnMut(&[u8])) {
        let start = self.start_position();
        let rules = start.save_rules();
        let mut bitmaps = [self.timeline.dead; 4];
        for (bitmap, &plane) in bitmaps.iter_mut().zip(&Plane::ALL) {
            bitmap.update(|y, _| start.plane_row(plane, y));
        }
        let present = bitmaps.iter().rev().fold(0, |bits, bitmap| bits << 1 | u8::from(!bitmap.is_empty()));
        let header = Header {
            version: version_of(&start),
            board: self.board(),
            steps: self.timeline.len,
            played: self.timeline.played,
            turn: start.turn_state(),
            bitmaps: present,
            ended: self.timeline.ended,
            ending: self.timeline.ending,
            rules_len: rules.0.iter().rposition(|&byte| byte != 0).map_or(0, |last| last as u8 + 1),
        };
        let mut out = Checksummed::new(sink);
        header.write(&mut out);
        out.put(rules.0.get(..header.rules_len.into()).unwrap_or_default());
        for bitmap in bitmaps.iter().filter(|bitmap| !bitmap.is_empty()) {
            out.put_bitmap(bitmap, header.board.grid());
        }
        self.entries().iter().for_each(|entry| out.put(&entry.code().to_le_bytes()));
        out.finish();
    }
}
