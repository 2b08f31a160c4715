//! The weights of a network, and their spelling in the source.

use super::inputs::ROWS;

/// A weight is a printable character, and its distance from this one.
pub(super) const ZERO: u8 = b'P';

/// A row for each input, and one for the output.
pub(super) type Table<const UNITS: usize> = [[u8; UNITS]; ROWS + 1];

/// Reads the characters of a table's rows, when compiling.
pub(super) const fn table<const UNITS: usize>(text: &[u8]) -> Table<UNITS> {
    assert!(text.len() == UNITS * (ROWS + 1));
    let (mut table, mut index) = ([[0; UNITS]; ROWS + 1], 0);
    while index < text.len() {
        table[index / UNITS][index % UNITS] = text[index].wrapping_sub(ZERO);
        index += 1;
    }
    table
}
