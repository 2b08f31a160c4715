//! The network of Go in floating point, which learns to prefer the move that was played.

use std::f32::consts::LN_2;

use super::inputs::{Inputs, ROWS, TURNS};
use super::network::{DOUBLING, SHIFT};
use super::table::ZERO;
use crate::adam::{Adam, soften};
use crate::play::Rng;

/// The largest weight that a printable character holds.
const LIMIT: f32 = 45.0;
/// What the sum of the last layer is multiplied by to give a logit.
const SCALE: f32 = LN_2 / (DOUBLING << SHIFT) as f32;
/// A move with a smaller slope is learned from only now and then, with this one.
const LEAST_SLOPE: f32 = 0.02;

pub struct Learner<const UNITS: usize> {
    weights: Vec<[f32; UNITS]>,
    adam: Adam,
    rng: Rng,
    pub loss: f32,
}

impl<const UNITS: usize> Learner<UNITS> {
    pub fn new() -> Self {
        let mut rng = Rng::new(UNITS as u64);
        let mut weights = vec![[0.0; UNITS]; ROWS + 1];
        weights.as_flattened_mut().fill_with(|| rng.below(801) as f32 / 100.0 - 4.0);
        weights[ROWS] = std::array::from_fn(|unit| [1.0, -1.0][unit % 2] * 96.0 / (UNITS as f32).sqrt());
        Learner { weights, adam: Adam::new(UNITS * (ROWS + 1)), rng, loss: 0.0 }
    }

    fn sum(&self, mut units: [f32; UNITS], rows: impl Iterator<Item = usize>) -> [f32; UNITS] {
        for row in rows {
            units.iter_mut().zip(&self.weights[row]).for_each(|(unit, weight)| *unit += weight);
        }
        units
    }

    /// The hidden units in each turn of the board.
    fn hidden(&self, inputs: &Inputs) -> [[f32; UNITS]; 8] {
        let common = self.sum([0.0; UNITS], inputs.trait_rows());
        TURNS.map(|turn| self.sum(common, inputs.window_rows(turn)))
    }

    /// Learns that the first of `moves` was played. Each has the logarithm of how many moves it stands for.
    pub fn learn(&mut self, moves: &[(Inputs, f32)]) {
        let hidden: Vec<_> = moves.iter().map(|(inputs, _)| self.hidden(inputs)).collect();
        let logit =
            |turns| pool(turns).iter().zip(&self.weights[ROWS]).map(|(a, b)| a * b).sum::<f32>() * SCALE;
        let mut slopes: Vec<_> =
            hidden.iter().zip(moves).map(|(turns, (_, more))| logit(turns) + more).collect();
        soften(&mut slopes);
        self.loss += 1e-5 * (-slopes[0].ln() - self.loss);
        slopes[0] -= 1.0;
        for (((inputs, _), turns), slope) in moves.iter().zip(&hidden).zip(slopes) {
            if slope.abs() > LEAST_SLOPE * self.rng.below(1000) as f32 / 1000.0 {
                self.add_slopes(inputs, turns, slope.abs().max(LEAST_SLOPE).copysign(slope));
            }
        }
    }

    fn add_slopes(&mut self, inputs: &Inputs, turns: &[[f32; UNITS]; 8], slope: f32) {
        let gradient = self.adam.gradient.as_chunks_mut::<UNITS>().0;
        let add = |sums: &mut [f32; UNITS], more: [f32; UNITS]| {
            sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
        };
        let (outputs, mut common) = (self.weights[ROWS].map(|weight| weight * slope), [0.0; UNITS]);
        for (&turn, units) in TURNS.iter().zip(turns) {
            let slopes = std::array::from_fn(|unit| if units[unit] > 0.0 { outputs[unit] } else { 0.0 });
            inputs.window_rows(turn).for_each(|row| add(&mut gradient[row], slopes));
            add(&mut common, slopes);
        }
        inputs.trait_rows().for_each(|row| add(&mut gradient[row], common));
        add(&mut gradient[ROWS], pool(turns).map(|sum| sum * slope));
    }

    pub fn step(&mut self, rate: f32) {
        let weights = self.weights.as_flattened_mut();
        self.adam.step(weights, 1.0, |_| rate);
        weights.iter_mut().for_each(|weight| *weight = weight.clamp(-LIMIT, LIMIT));
    }

    /// The table as a Rust item with this name.
    pub fn source(&self, name: &str) -> String {
        let text: Vec<_> =
            self.weights.as_flattened().iter().map(|it| (it.round() + f32::from(ZERO)) as u8).collect();
        let lines: Vec<_> =
            text.chunks(96).map(|line| String::from_utf8_lossy(line).replace('\\', r"\\")).collect();
        format!(
            "pub(super) static {name}: Table<{UNITS}> = table(\n    b\"{}\",\n);\n",
            lines.join("\\\n      ")
        )
    }
}

fn pool<const UNITS: usize>(turns: &[[f32; UNITS]; 8]) -> [f32; UNITS] {
    turns
        .iter()
        .fold([0.0; UNITS], |sums, units| std::array::from_fn(|unit| sums[unit] + units[unit].max(0.0)))
}
