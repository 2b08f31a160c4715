//! Adam's method of gradient descent.

pub struct Adam {
    /// The slope of the loss along each weight, to be summed over a batch.
    pub gradient: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    pub fn new(len: usize) -> Adam {
        Adam { gradient: vec![0.0; len], means: vec![0.0; len], squares: vec![0.0; len] }
    }

    /// Moves each weight by about its `rate`, and clears the gradient. A weight whose slopes stay below `calm`
    /// moves less, which holds back those that few lessons speak of.
    pub fn step(&mut self, weights: &mut [f32], calm: f32, rate: impl Fn(usize) -> f32) {
        let states = self.gradient.iter_mut().zip(&mut self.means).zip(&mut self.squares);
        for (index, (weight, ((slope, mean), square))) in weights.iter_mut().zip(states).enumerate() {
            // The tiny term keeps the numbers normal. Subnormal ones are very slow.
            let slope = std::mem::take(slope) + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            *weight -= rate(index) * *mean / (square.sqrt() + calm);
        }
    }
}

/// Turns logits into probabilities, in place.
pub fn soften(logits: &mut [f32]) {
    let most = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = (*logit - most).max(-30.0).exp());
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|odds| *odds /= total);
}
