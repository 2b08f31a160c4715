//! Fitting the weights of Gomoku to the lessons.

use std::path::Path;
use std::{fs, io};

use super::games::{PlayedMove, parse_move, play_game};
use super::lessons::{self, Choice, FIRST_NETWORK, Lessons, Value, WEIGHTS, logistic, stand_in};
use super::network::{ONE, PER_POINT};
use super::score::LOGIT;
use super::weights::{ROWS, UNITS};
use crate::adam::{Adam, soften};
use crate::gomoku::{Gomoku, RuleSet};
use crate::grid::{Point, Size};
use crate::play::Rng;
use crate::records::Played;

/// The urgency that makes a move e times as likely to be the best.
const URGENCY_LOGIT: f32 = 32.0;
/// The first moves of a tournament game are given, not chosen.
const GIVEN_MOVES: usize = 8;
const LESSONS_DRAWN: usize = 5_000_000;
const BATCH: usize = 256;

/// Plays `more` games under each rule set, adds them to those in `folder`, and returns `source` with new weights.
/// Of the `records` it learns the winners' moves.
pub fn train(source: &str, folder: &Path, more: usize, records: &[Played]) -> io::Result<String> {
    let (mut lessons, memory) = (Lessons::default(), &mut vec![0; 1 << 19]);
    for set in RuleSet::ALL {
        let (start, path) =
            (Gomoku::blank(Size::square(15), set.rules()), folder.join(set.name()).with_extension("txt"));
        let mut played = fs::read_to_string(&path).unwrap_or_default();
        let known = played.lines().count();
        played.extend((known..known + more).map(|seed| play_game(start, seed as u64, memory)));
        fs::write(path, &played)?;
        for game in played.lines() {
            lessons.add_game(&start, &game.split_whitespace().map(parse_move).collect::<Vec<_>>(), memory);
        }
        for game in records.iter().filter(|game| game.won_under == Some(set.name())) {
            let turn = |(number, &played): (usize, &Point)| {
                let is_winners = number >= GIVEN_MOVES && (game.moves.len() - number) % 2 == 1;
                PlayedMove { played, best: is_winners.then_some(played), score: None }
            };
            let turns: Vec<_> = game.moves.iter().enumerate().map(turn).collect();
            lessons.add_game(&Gomoku::blank(game.size, set.rules()), &turns, memory);
        }
    }
    Ok(rewrite(source, &fit_all(&lessons)))
}

/// First fits one set of weights to all the rules, and then lets each rule set move a little away from it.
fn fit_all(lessons: &Lessons) -> Vec<f32> {
    // A weight that counts many times in a position takes smaller steps.
    let mut squares = vec![0.0; WEIGHTS];
    for &(place, count) in lessons.values.iter().flat_map(|value| value.pairs.iter().flatten()) {
        squares[stand_in(place.into(), true)] += f32::from(count).powi(2) / lessons.values.len() as f32;
    }
    let mut weights = lessons::weights();
    for (alike, pace) in [(true, 1.0), (false, 0.25)] {
        let stand_ins: Vec<_> = (0..WEIGHTS).map(|index| stand_in(index, alike)).collect();
        let rate = |index| {
            pace * if index < FIRST_NETWORK {
                12.0 / (squares[stand_in(index & !1, true)] + 1.0).sqrt()
            } else {
                1.5
            }
        };
        fit(&mut weights, &stand_ins, &lessons.values, rate, learn_value);
        if alike {
            fit(&mut weights, &stand_ins, &lessons.choices, |_| 0.3, learn_choice);
        }
    }
    weights
}

/// `learn` adds a lesson's gradient, and returns its loss.
fn fit<L>(
    weights: &mut [f32],
    stand_ins: &[usize],
    lessons: &[L],
    rate: impl Fn(usize) -> f32,
    learn: impl Fn(&L, &[f32], &mut [f32]) -> f32,
) {
    let (mut adam, mut rng, mut loss) = (Adam::new(WEIGHTS), Rng::new(0), 0.0);
    let (steps, rates) = (LESSONS_DRAWN / BATCH, Vec::from_iter((0..WEIGHTS).map(rate)));
    for step in 0..steps {
        for _ in 0..BATCH {
            let lesson = &lessons[rng.below(lessons.len() as u32) as usize];
            loss += 5e-6 * (learn(lesson, weights, &mut adam.gradient) - loss);
        }
        for (index, &stand_in) in stand_ins.iter().enumerate() {
            adam.gradient[stand_in] += std::mem::take(&mut adam.gradient[index]);
        }
        adam.step(weights, 1.0, |index| rates[index] * (1.0 - step as f32 / steps as f32));
        stand_ins.iter().enumerate().for_each(|(index, &stand_in)| weights[index] = weights[stand_in]);
    }
    println!("loss {loss:.4} in {} lessons", lessons.len());
}

fn learn_value(value: &Value, weights: &[f32], gradient: &mut [f32]) -> f32 {
    let (one, first) = (ONE as f32, FIRST_NETWORK + value.style * ROWS * UNITS);
    let (rows, mut inputs) =
        (&weights[first..].as_chunks::<UNITS>().0[..ROWS], value.inputs.map(|input| input as f32));
    // The weights that make each of the first four inputs, and how much each counts.
    let terms = |input: usize| {
        value.pairs[input / 2]
            .iter()
            .map(move |&(place, count)| (usize::from(place) + input % 2, f32::from(count) / PER_POINT as f32))
    };
    (0..4).for_each(|input| inputs[input] = terms(input).map(|(index, count)| weights[index] * count).sum());
    let units: [f32; UNITS] = std::array::from_fn(|unit| {
        inputs.iter().zip(rows).map(|(input, row)| input * row[unit] / one).sum::<f32>().max(0.0)
    });
    let lead: f32 = units.iter().zip(rows[ROWS - 1]).map(|(unit, weight)| unit * weight / one).sum();
    let guess = logistic(lead / LOGIT as f32).clamp(1e-5, 1.0 - 1e-5);

    // The slopes are scaled so that those of the pairs are about one for each time that they count.
    let slope = (guess - value.chance) * PER_POINT as f32 / one;
    let slopes: [f32; UNITS] =
        std::array::from_fn(|unit| if units[unit] > 0.0 { slope * rows[ROWS - 1][unit] } else { 0.0 });
    for (sum, unit) in gradient[first + (ROWS - 1) * UNITS..].iter_mut().zip(units) {
        *sum += slope * unit;
    }
    for (row, input) in inputs.into_iter().enumerate() {
        gradient[first + row * UNITS..]
            .iter_mut()
            .zip(slopes)
            .for_each(|(sum, slope)| *sum += slope * input / one);
        if row < 4 {
            let slope: f32 = slopes.iter().zip(rows[row]).map(|(slope, weight)| slope * weight / one).sum();
            terms(row).for_each(|(index, count)| gradient[index] += slope * count);
        }
    }
    -value.chance * guess.ln() - (1.0 - value.chance) * (1.0 - guess).ln()
}

fn learn_choice((moves, best): &Choice, weights: &[f32], gradient: &mut [f32]) -> f32 {
    let logit =
        |features: &[u16; 14]| features.iter().map(|&i| weights[usize::from(i)]).sum::<f32>() / URGENCY_LOGIT;
    let mut chances: Vec<_> = moves.iter().map(logit).collect();
    soften(&mut chances);
    for (index, (features, chance)) in moves.iter().zip(&chances).enumerate() {
        features.iter().for_each(|&i| gradient[usize::from(i)] += chance - f32::from(index == *best));
    }
    -chances[*best].ln()
}

/// Replaces the numbers in the rows of the tables, and leaves the rest.
fn rewrite(source: &str, weights: &[f32]) -> String {
    let mut weights = weights.iter().map(|weight| weight.round() as i16);
    let mut renew = |word: &str| match word.trim_matches(['[', ']', ',', ' ']) {
        number if number.parse::<i16>().is_ok() => word.replace(number, &weights.next().unwrap().to_string()),
        _ => word.to_owned(),
    };
    let line = |line: &str| {
        if line.starts_with("    [") {
            line.split_inclusive(' ').map(&mut renew).collect()
        } else {
            line.to_owned()
        }
    };
    source.lines().map(line).map(|line| line + "\n").collect()
}
