//! How likely a strong player is to choose a move, by a network with one hidden layer.
//!
//! Each input adds a row of weights to the hidden units, and the last row weighs those that end up above zero.
//! The same weights serve all eight turns of the board, so a small table knows much.

use super::inputs::{Inputs, ROWS, TURNS};
use super::table::Table;
use super::weights::{LARGE, SMALL};
use crate::grid::simd::with_best_cpu;

/// A move's *appeal*. [`DOUBLING`] more makes it twice as likely.
pub(in crate::bot) type Network = fn(&Inputs) -> i32;

pub(super) const DOUBLING: i32 = 32;
/// What the sum of the last layer is shifted by to give the appeal.
pub(super) const SHIFT: u32 = 7;

const _: () = assert!(size_of::<Table<16>>() <= 4000, "with the window's places, it must stay within 4 KiB");

pub(in crate::bot) fn small(inputs: &Inputs) -> i32 {
    appeal(&SMALL, inputs)
}

pub(in crate::bot) fn large(inputs: &Inputs) -> i32 {
    appeal(&LARGE, inputs)
}

#[inline(always)]
fn appeal<const UNITS: usize>(table: &Table<UNITS>, inputs: &Inputs) -> i32 {
    with_best_cpu(
        #[inline(always)]
        || {
            let (mut common, mut pooled) = ([0; UNITS], [0i16; UNITS]);
            add_rows(&mut common, table, inputs.trait_rows());
            for turn in TURNS {
                let mut units = common;
                add_rows(&mut units, table, inputs.window_rows(turn));
                for (sum, unit) in pooled.iter_mut().zip(units) {
                    *sum = sum.wrapping_add(unit.max(0));
                }
            }
            let outputs = pooled.iter().zip(&table[ROWS]);
            outputs.map(|(&sum, &weight)| i32::from(sum) * i32::from(weight as i8)).sum::<i32>() >> SHIFT
        },
    )
}

#[inline(always)]
fn add_rows<const UNITS: usize>(
    units: &mut [i16; UNITS],
    table: &Table<UNITS>,
    rows: impl Iterator<Item = usize>,
) {
    for row in rows {
        for (unit, &weight) in units.iter_mut().zip(&table[row.min(ROWS)]) {
            *unit = unit.wrapping_add((weight as i8).into());
        }
    }
}
