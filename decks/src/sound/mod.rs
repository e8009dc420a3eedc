//! Makes a card's clip from a recording: mono, of one loudness, and with nothing in it but samples.

mod decoding;
mod formats;
mod resampling;
mod shaping;

use flipshift_protocol::{Clip, MediaFile, Problem};

use self::decoding::Decoder;
pub use self::formats::{has_sound_ending, is_sound};

/// Makes the clips of one file.
#[derive(Default)]
pub struct ClipMaker(Decoder);

impl ClipMaker {
    /// Leaves a clip that was made here as it is, so that saving a deck again never changes its sound.
    pub fn make(&mut self, bytes: &[u8]) -> Result<MediaFile, Problem> {
        if Clip::parse(bytes).is_some() {
            return Ok(MediaFile::new(bytes.into()));
        }
        let (mut samples, rate) = self.0.decode(bytes)?;
        shaping::remove_offset(&mut samples);
        let samples = shaping::shaped(resampling::resampled(&samples, rate, Clip::RATE))?;
        Ok(MediaFile::new(Clip::encode(&samples)))
    }
}
