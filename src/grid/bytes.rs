//! Sets of points as arrays, eight columns at a time.

use super::{MAX_SIDE, Point, PointSet, SMALL_CORE, Size};

/// For each byte, its eight bits as a byte each.
const BITS: [[u8; 8]; 256] = {
    let (mut table, mut index) = ([[0; 8]; 256], 0);
    while index < 8 * 256 {
        let (byte, bit) = (index / 8, index % 8);
        table[byte][bit] = (byte >> bit & 1) as u8;
        index += 1;
    }
    table
};

/// For each byte, the numbers of its set bits, lowest first, and how many they are. Each number is in
/// the second byte of its word, as a column is in a move, which lets the compiler write eight moves at once.
const COLUMNS: ([[u16; 8]; 256], [u8; 256]) = {
    let (mut columns, mut counts, mut index) = ([[0; 8]; 256], [0; 256], 0);
    while index < 8 * 256 {
        let (byte, bit) = (index / 8, index % 8);
        if byte >> bit & 1 != 0 {
            columns[byte][counts[byte] as usize] = (bit as u16) << 8;
            counts[byte] += 1;
        }
        index += 1;
    }
    (columns, counts)
};

/// How far [`PointSet::write_list`] writes beyond the last point.
pub(crate) const SPILL: usize = 8;

impl PointSet {
    /// Writes a 1 or a 0 for each point of `extent`, in reading order. Returns what is left of `mask`.
    pub(crate) fn write_mask<'a>(&self, extent: Size, mask: &'a mut [u8]) -> &'a mut [u8] {
        let width = usize::from(extent.width).clamp(1, MAX_SIDE);
        let (mask, rest) = mask.split_at_mut_checked(extent.area()).unwrap_or_default();
        let rows = mask.chunks_exact_mut(width).zip(&self.rows);
        if SMALL_CORE || width < 8 {
            for (row, bits) in rows {
                row.iter_mut().enumerate().for_each(|(x, byte)| *byte = (bits >> x) as u8 & 1);
            }
            return rest;
        }
        for (row, bits) in rows {
            // The pieces overlap, so that the last one ends with the row.
            for x in [0, 8.min(width - 8), width - 8] {
                if let Some(piece) = row.get_mut(x..).and_then(<[u8]>::first_chunk_mut) {
                    *piece = BITS[(bits >> x) as usize % 256];
                }
            }
        }
        rest
    }

    /// Writes an `item` for each point of the first `height` rows, in reading order, and up to `SPILL` more that
    /// mean nothing. `list` must have room for all of them.
    #[inline(always)]
    pub(crate) fn write_list<T>(&self, height: u8, list: &mut [T], item: impl Fn(Point) -> T) {
        let (mut len, Some(last)) = (0, list.len().checked_sub(SPILL)) else { return };
        for (y, &bits) in (0..height).zip(&self.rows) {
            // Each piece is written whole, and the next one covers what was too much, so no branch is in doubt.
            for x in [0, 8, 16] {
                let byte = (bits >> x) as usize % 256;
                if len > last {
                    return;
                }
                let Some(piece) = list[len..].first_chunk_mut::<SPILL>() else { return };
                for (slot, column) in piece.iter_mut().zip(&COLUMNS.0[byte]) {
                    *slot = item(Point::new(x | (column >> 8) as u8, y));
                }
                len += usize::from(COLUMNS.1[byte]);
            }
        }
    }
}
