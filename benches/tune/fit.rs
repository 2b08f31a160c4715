//! Logistic regression of the weights on the lessons.

use super::lessons::{Features, Lessons, logistic};
use super::score::LOGIT;
use super::weights::PER_POINT;
use crate::play::Rng;

/// The urgency that makes a move e times as likely to be the best.
const URGENCY_LOGIT: f32 = 32.0;
const EPOCHS: usize = 30;
const BATCH: usize = 256;

pub fn fit_all(weights: &mut [f32], lessons: &Lessons) {
    // A weight that counts many times in a position takes smaller steps.
    let mut squares = vec![0.0; weights.len()];
    lessons
        .values
        .iter()
        .flat_map(|it| &it.0)
        .for_each(|&(i, count)| squares[usize::from(i)] += count * count);
    let rates: Vec<_> =
        squares.iter().map(|sum| 20.0 / (sum / lessons.values.len() as f32 + 1.0).sqrt()).collect();
    fit(weights, &lessons.values, &rates, learn_value);
    fit(weights, &lessons.choices, &vec![0.5; rates.len()], learn_choice);
}

/// Adam's method. `learn` adds a lesson's gradient, and returns its loss.
fn fit<L>(weights: &mut [f32], lessons: &[L], rates: &[f32], learn: impl Fn(&L, &[f32], &mut [f32]) -> f32) {
    let (mut means, mut squares) = (vec![0.0; weights.len()], vec![0.0; weights.len()]);
    let (mut rng, steps) = (Rng::new(0), lessons.len() / BATCH);
    for epoch in 0..EPOCHS {
        let (mut loss, cooling) = (0.0, 1.0 - epoch as f32 / EPOCHS as f32);
        for _ in 0..steps {
            let mut gradient = vec![0.0; weights.len()];
            for _ in 0..BATCH {
                loss += learn(&lessons[rng.below(lessons.len() as u32) as usize], weights, &mut gradient);
            }
            for (i, slope) in gradient.into_iter().enumerate() {
                means[i] += 0.1 * (slope - means[i]);
                squares[i] += 0.01 * (slope * slope - squares[i]);
                // The constant holds back the weights that few lessons speak of.
                weights[i] -= cooling * rates[i] * means[i] / (squares[i].sqrt() + 1.0);
            }
        }
        if epoch % 10 == 0 || epoch == EPOCHS - 1 {
            println!("epoch {epoch}: loss {:.4} in {} lessons", loss / (steps * BATCH) as f32, lessons.len());
        }
    }
}

fn learn_value((features, chance): &(Features, f32), weights: &[f32], gradient: &mut [f32]) -> f32 {
    let sum: f32 = features.iter().map(|&(i, count)| weights[usize::from(i)] * count).sum();
    let guess = logistic(sum / (PER_POINT * LOGIT) as f32).clamp(1e-5, 1.0 - 1e-5);
    features.iter().for_each(|&(i, count)| gradient[usize::from(i)] += (guess - chance) * count);
    -chance * guess.ln() - (1.0 - chance) * (1.0 - guess).ln()
}

fn learn_choice((moves, best): &(Vec<Vec<u16>>, usize), weights: &[f32], gradient: &mut [f32]) -> f32 {
    let urgency = |features: &Vec<u16>| features.iter().map(|&i| weights[usize::from(i)]).sum::<f32>();
    let odds: Vec<_> = moves.iter().map(|features| (urgency(features) / URGENCY_LOGIT).exp()).collect();
    let total: f32 = odds.iter().sum();
    for (index, (features, odds)) in moves.iter().zip(&odds).enumerate() {
        features.iter().for_each(|&i| gradient[usize::from(i)] += odds / total - f32::from(index == *best));
    }
    -(odds[*best] / total).ln()
}
