//! The sound device.

use std::num::NonZero;

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player, Source};

use super::{Cue, synth};

pub struct Speaker {
    device: MixerDeviceSink,
    background: Player,
}

impl Speaker {
    /// `None` if there is no device.
    pub fn open() -> Option<Speaker> {
        let mut device = DeviceSinkBuilder::open_default_sink().ok()?;
        device.log_on_drop(false);
        let background = Player::connect_new(device.mixer());
        background.pause();
        background.append(mono(synth::background()).repeat_infinite());
        Some(Speaker { device, background })
    }

    /// Plays `cue` over the background, or silences both.
    pub fn play(&self, cue: Option<Cue>, muted: bool) {
        if muted {
            return self.background.pause();
        }
        self.background.play();
        if let Some(cue) = cue {
            self.device.mixer().add(mono(synth::cue(cue)));
        }
    }
}

fn mono(samples: Vec<f32>) -> SamplesBuffer {
    SamplesBuffer::new(NonZero::<u16>::MIN, const { NonZero::new(synth::RATE).unwrap() }, samples)
}
