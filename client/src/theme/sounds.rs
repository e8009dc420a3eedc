//! Synthesizes the sound effects, each from a few decaying notes.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::platform::AudioClip;

const SAMPLE_RATE: u32 = 44_100;

/// Write this message to play the sound, unless the player has muted the game.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Flip,
    Match,
    Miss,
    Slide,
    YourTurn,
    End,
}

/// A note's start and length in seconds, then its first and last pitch in hertz.
struct Note(f32, f32, f32, f32);

impl Sound {
    fn notes(self) -> &'static [Note] {
        match self {
            Self::Flip => &[Note(0.0, 0.07, 420.0, 760.0)],
            Self::Match => &[Note(0.0, 0.25, 659.3, 659.3), Note(0.09, 0.4, 987.8, 987.8)],
            Self::Miss => &[Note(0.0, 0.16, 293.7, 293.7), Note(0.11, 0.24, 246.9, 233.1)],
            Self::Slide => &[Note(0.0, 0.13, 300.0, 170.0)],
            Self::YourTurn => &[Note(0.3, 0.2, 587.3, 587.3), Note(0.42, 0.35, 784.0, 784.0)],
            Self::End => &[
                Note(0.0, 0.3, 523.3, 523.3),
                Note(0.12, 0.3, 659.3, 659.3),
                Note(0.24, 0.3, 784.0, 784.0),
                Note(0.36, 0.8, 1046.5, 1046.5),
            ],
        }
    }

    pub fn clip(self) -> AudioClip {
        const VOLUME: f32 = 0.2;
        // A note that starts at full strength clicks.
        const ATTACK_SECONDS: f32 = 0.006;
        let rate = SAMPLE_RATE as f32;
        let mut samples = Vec::new();
        for &Note(start, length, from, to) in self.notes() {
            let (first, count) = ((start * rate) as usize, (length * rate) as usize);
            samples.resize(samples.len().max(first + count), 0.0);
            let mut phase = 0.0;
            for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
                let progress = index as f32 / count as f32;
                let loudness = (progress * length / ATTACK_SECONDS).min(1.0) * (1.0 - progress).powi(3);
                phase += TAU * from.lerp(to, progress) / rate;
                *sample += VOLUME * loudness * (phase.sin() + 0.2 * (2.0 * phase).sin());
            }
        }
        AudioClip { samples, rate: SAMPLE_RATE }
    }
}

#[cfg(test)]
mod tests {
    use super::{Sound::*, *};

    #[test]
    fn every_cue_is_short_soft_audible_and_free_of_clicks() {
        for sound in [Flip, Match, Miss, Slide, YourTurn, End] {
            let samples = sound.clip().samples;
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.1..0.4).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples.len() < SAMPLE_RATE as usize * 3 / 2);
            assert!(samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001);
        }
    }
}
