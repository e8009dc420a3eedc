//! Synthesizes the sound effects: each is a few notes, played on the instrument of the look in use.

use bevy::prelude::*;

use super::Look;
use crate::platform::AudioClip;

/// This is enough for every overtone, and halves the work of the usual rate.
const SAMPLE_RATE: u32 = 24_000;

/// Write this message to play the sound unless the player has muted the game, and to vibrate with it.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Flip,
    /// A pair, which is the `run`th in a row, from 1. Only a pair that was won on this device vibrates.
    Pair {
        run: u8,
        is_local: bool,
    },
    /// A goal other than a pair was reached.
    Match,
    Miss,
    Slide,
    YourTurn,
    Win,
    Loss,
    Tie,
    TeamWin,
    /// An ending that is neither a win nor a loss for anyone here.
    End,
}

/// A note's start and length in seconds, then its pitch in semitones above the instrument's keynote.
#[derive(Clone, Copy)]
struct Note(f32, f32, i8);

struct Instrument {
    /// In hertz.
    keynote: f32,
    /// Each overtone's multiple of the pitch, and its strength. They fade sooner than the note.
    overtones: [(f32, f32); 2],
    /// The share of its length for which a note rings.
    sustain: f32,
    /// The strength of the noise of a card that moves, and its brightness from 0 to 1.
    rustle: (f32, f32),
}

impl Instrument {
    fn of(look: Look) -> Self {
        let (keynote, overtones, sustain, rustle) = match look {
            // A music box, a plucked string and a marimba.
            Look::Night => (523.3, [(2.0, 0.2), (5.4, 0.1)], 1.0, (0.0, 0.0)),
            Look::Felt => (329.6, [(2.0, 0.5), (3.0, 0.35)], 0.9, (1.6, 0.12)),
            Look::Wood => (440.0, [(4.0, 0.4), (3.0, 0.06)], 0.65, (0.6, 0.55)),
        };
        Self { keynote, overtones, sustain, rustle }
    }
}

impl Sound {
    fn notes(self) -> Vec<Note> {
        let arpeggio = |pitches: &[i8], step: f32| -> Vec<Note> {
            (0u8..).zip(pitches).map(|(index, &pitch)| Note(f32::from(index) * step, 0.32, pitch)).collect()
        };
        let ending = |lead: &[i8], step: f32, chord: &[i8]| {
            // The chord is strummed, so that its notes do not peak together.
            let start = |index| lead.len() as f32 * step + f32::from(index) * 0.035;
            let held = (0u8..).zip(chord).map(|(index, &pitch)| Note(start(index), 0.75, pitch));
            arpeggio(lead, step).into_iter().chain(held).collect()
        };
        match self {
            Self::Flip => vec![Note(0.0, 0.08, -3)],
            Self::Slide => vec![Note(0.0, 0.14, -9)],
            Self::Pair { run, .. } => {
                // Each pair of a run starts a step higher on a pentatonic scale, and longer runs get more notes.
                const SCALE: [i8; 11] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
                let step = usize::from(run.clamp(1, 7)) - 1;
                let count = 2 + usize::from(run >= 3) + usize::from(run >= 5);
                arpeggio(&[0, 2, 3, 4].map(|above| SCALE[step + above])[..count], 0.08)
            }
            Self::Match => arpeggio(&[4, 7, 12], 0.09),
            Self::Miss => vec![Note(0.0, 0.18, -8), Note(0.11, 0.26, -12)],
            Self::YourTurn => vec![Note(0.3, 0.2, 2), Note(0.42, 0.35, 7)],
            Self::Win => ending(&[0, 4, 7, 12, 7], 0.11, &[12, 16, 19]),
            Self::Loss => ending(&[4, 2, 0], 0.2, &[-8, -3]),
            Self::Tie => ending(&[7, 2, 7], 0.16, &[2, 7]),
            Self::TeamWin => ending(&[0, 0, 5, 5, 7, 7], 0.1, &[4, 7, 12]),
            Self::End => ending(&[0, 4, 7], 0.12, &[12]),
        }
    }

    /// Milliseconds of vibration and of rest, in turn. Most sounds have none.
    pub fn vibration(self) -> &'static [u32] {
        match self {
            Self::Pair { is_local: true, run: 3.. } => &[12, 60, 12, 60, 18],
            Self::Pair { is_local: true, run: 2 } => &[12, 60, 16],
            Self::Pair { is_local: true, .. } | Self::Match => &[16],
            Self::YourTurn => &[0, 300, 12, 100, 12],
            Self::Win | Self::TeamWin => &[16, 90, 16, 90, 16, 200, 50],
            Self::Loss | Self::Tie | Self::End => &[30],
            Self::Pair { .. } | Self::Flip | Self::Miss | Self::Slide => &[],
        }
    }

    pub fn clip(self) -> AudioClip {
        self.clip_in(Look::in_use())
    }

    pub fn clip_in(self, look: Look) -> AudioClip {
        const PEAK: f32 = 0.25;
        // A note that starts at full strength clicks.
        const ATTACK_SAMPLES: f32 = 0.005 * SAMPLE_RATE as f32;
        let Instrument { keynote, overtones, sustain, rustle } = Instrument::of(look);
        // A moving card bends its note, and rustles.
        let (bend, (rustle, brightness)) = match self {
            Self::Flip => (0.7, rustle),
            Self::Slide => (-0.4, rustle),
            _ => (0.0, (0.0, 0.0)),
        };
        let (rate, mut random, mut samples) = (SAMPLE_RATE as f32, fastrand::Rng::with_seed(0), Vec::new());
        for Note(start, length, pitch) in self.notes() {
            let (first, count) = ((start * rate) as usize, (length * sustain * rate) as usize);
            samples.resize(samples.len().max(first + count), 0.0);
            let step = keynote * (f32::from(pitch) / 12.0).exp2() / rate;
            let (mut turns, mut noise) = (0.0, 0.0);
            for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
                let left = 1.0 - index as f32 / count as f32;
                turns += step * (1.0 + bend * (1.0 - left));
                let above: f32 =
                    overtones.iter().map(|(times, strength)| strength * sine(turns * times)).sum();
                let mut wave = sine(turns) + above * left * left;
                if rustle > 0.0 {
                    noise += brightness * (random.f32() * 2.0 - 1.0 - noise);
                    wave = 0.3 * wave + rustle * noise;
                }
                *sample += wave * (index as f32 / ATTACK_SAMPLES).min(1.0) * left * left * left;
            }
        }
        let loudest = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        let peak = if bend == 0.0 { PEAK } else { PEAK * 0.6 };
        samples.iter_mut().for_each(|sample| *sample *= peak / loudest);
        AudioClip { samples, rate: SAMPLE_RATE }
    }
}

/// Approximates the sine of whole turns with parabolas. WebAssembly has no instruction for a sine, and the exact
/// one would make an ending stall a frame.
fn sine(turns: f32) -> f32 {
    let x = 1.0 - 2.0 * turns.fract();
    let rough = 4.0 * x * (1.0 - x.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

#[cfg(test)]
mod tests {
    use super::{Sound::*, *};

    fn pair(run: u8) -> Sound {
        Pair { run, is_local: true }
    }

    #[test]
    fn every_cue_of_every_look_is_its_own_short_soft_audible_and_free_of_clicks() {
        let sounds = [Flip, Match, Miss, Slide, YourTurn, Win, Loss, Tie, TeamWin, End];
        let mut heard = Vec::new();
        for sound in sounds.into_iter().chain([0, 2, 3, 5, u8::MAX].map(pair)) {
            for samples in Look::ALL.map(|look| sound.clip_in(look).samples) {
                let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
                assert!((0.1..0.4).contains(&peak), "{sound:?} peaks at {peak}");
                assert!(samples.len() < SAMPLE_RATE as usize * 3 / 2);
                assert!(samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001);
                assert!(!heard.contains(&samples), "{sound:?} sounds like another");
                heard.push(samples);
            }
        }
    }

    #[test]
    fn each_pair_of_a_run_sounds_higher_and_only_ours_vibrate() {
        let tops: Vec<_> = (1..=7).map(|run| pair(run).notes().last().unwrap().2).collect();
        assert!(tops.is_sorted_by(|a, b| a < b), "{tops:?}");
        assert!(!pair(1).vibration().is_empty());
        assert!(Pair { run: 4, is_local: false }.vibration().is_empty());
    }
}
