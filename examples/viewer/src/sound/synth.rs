//! The sounds, made of plucked notes.

use std::f32::consts::TAU;

use super::Cue;

/// Samples a second.
pub const RATE: u32 = 44_100;

pub fn cue(cue: Cue) -> Vec<f32> {
    let (notes, step, ring): (&[i8], _, _) = match cue {
        Cue::Move => (&[0], 0.0, 0.09),
        Cue::Gain => (&[3, 10], 0.08, 0.35),
        Cue::Setback => (&[-2, -9], 0.08, 0.35),
        Cue::Win => (&[3, 7, 10, 15], 0.12, 0.9),
        Cue::Loss => (&[0, -4, -7, -12], 0.2, 0.9),
        Cue::Draw => (&[-2, -2], 0.2, 0.6),
    };
    tune(notes, step, ring, 0.3, step * notes.len() as f32 + ring)
}

/// A slow pentatonic round.
pub fn background() -> Vec<f32> {
    let notes = [-21, -14, -9, -5, -7, -14, -12, -9, -24, -17, -12, -9, -7, -5, -14, -19];
    tune(&notes, 1.1, 4.0, 0.03, 1.1 * notes.len() as f32)
}

/// Notes in semitones from A 440, `step` seconds apart, each dying away in `ring` seconds. What
/// rings past `seconds` wraps round to the start, so that a loop has no seam.
fn tune(notes: &[i8], step: f32, ring: f32, volume: f32, seconds: f32) -> Vec<f32> {
    let count = |seconds: f32| (seconds * RATE as f32) as usize;
    let mut samples = vec![0.0; count(seconds)];
    for (index, &note) in notes.iter().enumerate() {
        let pitch = 440.0 * (f32::from(note) / 12.0).exp2();
        for offset in 0..count(ring) {
            let time = offset as f32 / RATE as f32;
            let envelope = (time / 0.004).min(1.0) * (1.0 - time / ring).powi(4);
            let wave = (TAU * pitch * time).sin() + 0.25 * (2.0 * TAU * pitch * time).sin();
            samples[(count(step * index as f32) + offset) % count(seconds)] += volume * envelope * wave;
        }
    }
    samples
}

#[test]
fn cues_differ_stand_out_from_the_background_and_do_not_clip() {
    let peak = |samples: &[f32]| samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
    let quiet = peak(&background());
    assert!(quiet > 0.01);
    let cues = [Cue::Move, Cue::Gain, Cue::Setback, Cue::Win, Cue::Loss, Cue::Draw].map(cue);
    for (index, samples) in cues.iter().enumerate() {
        assert!((3.0 * quiet..1.0 - quiet).contains(&peak(samples)), "cue {index}");
        assert!(!cues[..index].contains(samples), "cue {index}");
    }
}
