//! Decodes sounds to mono, within bounds on time and memory that no header can lift.

use std::io::Cursor;

use flipshift_protocol::{Clip, Problem};
use symphonia::{
    core::{
        codecs::audio::{
            AudioCodecParameters, AudioDecoder,
            well_known::{CODEC_ID_OPUS, CODEC_ID_VORBIS},
        },
        errors::Error,
        formats::{FormatReader, Track, TrackType},
        io::{MediaSource, MediaSourceStream, ReadOnlySource},
    },
    default::{get_codecs, get_probe},
};

use super::formats::{Container, container_of, without_tag};
use crate::{card, imported::too_much_sound};

/// Ten seconds of stereo at 96 kHz and 32 bits fit. It also bounds the tags and tables that a reader keeps.
const MAX_MIB: usize = 8;
const RATES: std::ops::RangeInclusive<u32> = 4_000..=192_000;
const MAX_CHANNELS: usize = 8;
/// Ten seconds of Vorbis at 96 kHz in nothing but short blocks have fewer.
const MAX_PACKETS: usize = 8192;
/// An encoder pads a recording to whole frames, so a file may last this much more than it should.
const PADDING_SECONDS: f64 = 0.3;
const MAX_SECONDS: f64 = Clip::MAX_SECONDS as f64 + PADDING_SECONDS;
/// A file that is this much shorter than it claims has been cut off. Encoders miscount by a frame or two.
const MAX_MISSING_SECONDS: f64 = 0.06;
/// The limit for all the sounds in one file, which is 20 minutes of stereo at 48 kHz. It bounds how long a file
/// keeps others waiting.
const MAX_SAMPLES_PER_FILE: usize = 20 * 60 * 2 * 48_000;

/// Decodes the sounds of one file, and counts the work.
#[derive(Default)]
pub struct Decoder {
    samples: usize,
}

impl Decoder {
    /// Gives the mean of the channels, and its rate.
    pub fn decode(&mut self, bytes: &[u8]) -> Result<(Vec<f32>, u32), Problem> {
        let (container, bytes) = (container_of(bytes)?, without_tag(bytes));
        let mut reader = open(container, bytes)?;
        let track = reader.default_track(TrackType::Audio).ok_or(Problem::NotSound)?;
        let mut decoder = decoder_for(track)?;
        let (id, claimed) = (track.id, claimed_seconds(track));
        if claimed.is_some_and(|seconds| seconds > MAX_SECONDS) {
            return Err(too_long());
        }
        // A program that writes WAV to a pipe cannot go back to fill in the length.
        let is_open_ended = container == Container::Wav && claimed.is_none();
        let (mut mono, mut rate, mut frames, mut read) = (Vec::new(), None, Vec::<f32>::new(), 0);
        for number in 0.. {
            let packet = match reader.next_packet() {
                Ok(Some(packet)) => packet,
                Ok(None) => break,
                Err(Error::IoError(_)) if is_open_ended => break,
                // The reader of MP4 gives another error where a packet lies past the file's end.
                Err(_) if container == Container::Mp4 => return Err(Problem::SoundCutShort),
                Err(cause) => return Err(failed(cause)),
            };
            read += packet.data.len();
            if number >= MAX_PACKETS || read > bytes.len() {
                return Err(damaged("it has too many packets"));
            } else if packet.track_id != id {
                continue;
            }
            let decoded = decoder.decode(&packet).map_err(failed)?;
            let (own_rate, channels) = (decoded.spec().rate(), decoded.num_planes());
            require_usual(own_rate, channels)?;
            if *rate.get_or_insert(own_rate) != own_rate {
                return Err(damaged("its rate changes"));
            }
            decoded.copy_to_vec_interleaved(&mut frames);
            mono.extend(frames.chunks_exact(channels).map(mean));
            self.count(frames.len())?;
            if mono.len() as f64 > MAX_SECONDS * f64::from(own_rate) {
                return Err(too_long());
            }
        }
        let rate = rate.ok_or(Problem::SoundCutShort)?;
        let missing = claimed.map_or(0.0, |claimed| claimed - mono.len() as f64 / f64::from(rate));
        if missing > MAX_MISSING_SECONDS { Err(Problem::SoundCutShort) } else { Ok((mono, rate)) }
    }

    fn count(&mut self, samples: usize) -> Result<(), Problem> {
        self.samples += samples;
        if self.samples > MAX_SAMPLES_PER_FILE { Err(too_much_sound()) } else { Ok(()) }
    }
}

fn open(container: Container, bytes: &[u8]) -> Result<Box<dyn FormatReader + '_>, Problem> {
    if bytes.len() > MAX_MIB << 20 {
        return Err(Problem::SoundTooLarge { most: MAX_MIB });
    }
    let source: Box<dyn MediaSource> = match container {
        // Given the file's size, the reader would guess the length of bare frames, and cut the sound to its guess.
        Container::Frames => Box::new(ReadOnlySource::new(Cursor::new(bytes))),
        _ => Box::new(Cursor::new(bytes)),
    };
    let stream = MediaSourceStream::new(source, Default::default());
    get_probe().probe(&Default::default(), stream, Default::default(), Default::default()).map_err(failed)
}

fn decoder_for(track: &Track) -> Result<Box<dyn AudioDecoder>, Problem> {
    let codec = track.codec_params.as_ref().and_then(|it| it.audio()).ok_or(Problem::NotSound)?;
    let channels = codec.channels.as_ref().map_or(1, |channels| channels.count());
    require_usual(codec.sample_rate.unwrap_or(Clip::RATE), channels)?;
    match codec.codec {
        CODEC_ID_OPUS => Err(Problem::FileOtherSound { format: "Opus".into() }),
        CODEC_ID_VORBIS if has_huge_codebooks(codec) => Err(damaged("its codebooks are too large")),
        _ => get_codecs().make_audio_decoder(codec, &Default::default()).map_err(failed),
    }
}

fn require_usual(rate: u32, channels: usize) -> Result<(), Problem> {
    let is_usual = RATES.contains(&rate) && (1..=MAX_CHANNELS).contains(&channels);
    if is_usual { Ok(()) } else { Err(damaged(format!("{channels} × {rate} Hz"))) }
}

/// A few kilobytes of a Vorbis header can ask for gigabytes of codebooks, and the decoder limits only each one.
/// A codebook begins at any bit, with a mark, its dimensions and its number of entries.
fn has_huge_codebooks(codec: &AudioCodecParameters) -> bool {
    const MARK: u64 = 0x56_4342;
    const MAX_HEADER_BYTES: usize = 64 << 10;
    const MAX_VALUES: u64 = 2 << 20;
    let values = |bits: u64| match (bits & 0xFF_FFFF, (bits >> 24) & 0xFFFF, bits >> 40) {
        (MARK, dimensions @ ..=32, entries) => dimensions * entries,
        _ => 0,
    };
    let at_each_bit = |bytes: &[u8]| {
        let bits = bytes.iter().rfold(0, |bits, &byte| (bits << 8) | u128::from(byte));
        (0..8).map(move |shift| values((bits >> shift) as u64))
    };
    let header = codec.extra_data.as_deref().unwrap_or_default();
    header.len() > MAX_HEADER_BYTES || header.windows(9).flat_map(at_each_bit).sum::<u64>() > MAX_VALUES
}

fn claimed_seconds(track: &Track) -> Option<f64> {
    Some(track.time_base?.calc_duration_saturating(track.duration?).as_secs_f64())
}

/// A file of floating-point samples can hold any number.
fn mean(frame: &[f32]) -> f32 {
    let sound = frame.iter().filter(|sample| sample.is_finite()).map(|sample| sample.clamp(-16.0, 16.0));
    sound.sum::<f32>() / frame.len() as f32
}

fn too_long() -> Problem {
    Problem::SoundTooLong { most: Clip::MAX_SECONDS }
}

fn damaged(cause: impl ToString) -> Problem {
    Problem::SoundDamaged { detail: card::shortened(&cause.to_string(), 100) }
}

fn failed(cause: Error) -> Problem {
    match cause {
        Error::IoError(_) => Problem::SoundCutShort,
        other => damaged(other),
    }
}
