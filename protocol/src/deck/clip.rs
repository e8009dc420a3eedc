//! The one format of a card's sound: a mono WAV file of G.711 µ-law samples, with nothing else in it.
//!
//! Outside programs read it, and the clients decode it here, so they need no codec of the system's.

use std::time::Duration;

const PCM: u16 = 1;
const MU_LAW: u16 = 7;
const HEADER_BYTES: usize = 58;

/// G.711 adds this to a magnitude, so that each of its ranges begins at a power of two.
const BIAS: u16 = 0x84;
const FULL_SCALE: f32 = 32_768.0;

/// The samples of a file in the format that hosts store and serve.
#[derive(Clone, Copy)]
pub struct Clip<'a>(&'a [u8]);

impl<'a> Clip<'a> {
    /// Samples a second. Each takes a byte.
    pub const RATE: u32 = 24_000;
    pub const MAX_SECONDS: u32 = 10;
    pub const MAX_SAMPLES: usize = (Self::RATE * Self::MAX_SECONDS) as usize;

    /// Gives `None` for any file that [`encode`](Self::encode) could not have written.
    pub fn parse(file: &'a [u8]) -> Option<Self> {
        let (header, codes) = file.split_at_checked(HEADER_BYTES)?;
        let fits = (1..=Self::MAX_SAMPLES).contains(&codes.len()) && codes.len().is_multiple_of(2);
        (fits && header == wav_header(MU_LAW, Self::RATE, 1, codes.len())).then_some(Self(codes))
    }

    /// Writes the file for samples from -1 to 1 at [`RATE`](Self::RATE). What is past the limit is dropped.
    pub fn encode(samples: &[f32]) -> Vec<u8> {
        // A WAV file's chunks have an even length.
        let count = samples.len().clamp(1, Self::MAX_SAMPLES).next_multiple_of(2);
        let mut file = wav_header(MU_LAW, Self::RATE, 1, count);
        file.extend(samples.iter().chain(&[0.0; 2]).take(count).map(|&sample| compress(sample)));
        file
    }

    /// Each is from -1 to 1.
    pub fn samples(self) -> impl ExactSizeIterator<Item = f32> + 'a {
        self.0.iter().map(|&code| expand(code))
    }

    pub fn duration(self) -> Duration {
        Duration::from_secs(self.0.len() as u64) / Self::RATE
    }
}

/// Writes mono samples from -1 to 1 as a 16-bit WAV file, which is how a recording is uploaded.
pub fn recording_file(samples: &[f32], rate: u32) -> Vec<u8> {
    let mut file = wav_header(PCM, rate, 2, samples.len());
    file.extend(samples.iter().flat_map(|sample| ((sample * FULL_SCALE) as i16).to_le_bytes()));
    file
}

fn wav_header(encoding: u16, rate: u32, bytes_per_sample: u16, samples: usize) -> Vec<u8> {
    let (samples, width) = (samples as u32, u32::from(bytes_per_sample));
    let parts: [&[u8]; 16] = [
        b"RIFF",
        &(HEADER_BYTES as u32 - 8 + samples * width).to_le_bytes(),
        b"WAVEfmt ",
        &18_u32.to_le_bytes(),
        &encoding.to_le_bytes(),
        // The number of channels
        &1_u16.to_le_bytes(),
        &rate.to_le_bytes(),
        &(rate * width).to_le_bytes(),
        &bytes_per_sample.to_le_bytes(),
        &(8 * bytes_per_sample).to_le_bytes(),
        // The length of the format's extension
        &0_u16.to_le_bytes(),
        b"fact",
        &4_u32.to_le_bytes(),
        &samples.to_le_bytes(),
        b"data",
        &(samples * width).to_le_bytes(),
    ];
    parts.concat()
}

/// A code is the complement of a sign, three bits of exponent and four of mantissa.
fn compress(sample: f32) -> u8 {
    let biased = ((sample.abs() * FULL_SCALE) as u16).saturating_add(BIAS).min(0x7FFF);
    let exponent = biased.ilog2() - 7;
    let mantissa = (biased >> (exponent + 3)) & 0xF;
    !((u8::from(sample < 0.0) << 7) | ((exponent as u8) << 4) | mantissa as u8)
}

fn expand(code: u8) -> f32 {
    let (is_negative, exponent, mantissa) = (code < 0x80, (!code >> 4) & 7, u16::from(!code & 0xF));
    let magnitude = f32::from((((mantissa << 3) + BIAS) << exponent) - BIAS) / FULL_SCALE;
    if is_negative { -magnitude } else { magnitude }
}
