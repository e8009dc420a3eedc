//! Makes a recording start as its card turns, and as loud as the others in its deck.

use flipshift_protocol::{Clip, Problem};

const SAMPLES_PER_MS: usize = Clip::RATE as usize / 1000;
/// Loudness is the root mean square of this many samples.
const WINDOW: usize = 10 * SAMPLES_PER_MS;
/// A recording that never gets louder than this, which is -66 dB, is the hiss of a muted microphone.
const SILENCE: f32 = 0.0005;
/// What is this much quieter than the loudest moment, which is -34 dB, is a pause.
const PAUSE: f32 = 0.02;
/// This much of a pause stays at each end, for the breath of an "h" and for an echo.
const KEPT_BEFORE: usize = 150 * SAMPLES_PER_MS;
const KEPT_AFTER: usize = 300 * SAMPLES_PER_MS;
const LOUDEST: f32 = 0.3;
const PEAK: f32 = 0.9;
/// A sound that starts or stops in the middle of a wave would click.
const FADE: usize = 4 * SAMPLES_PER_MS;

/// A cheap microphone adds a constant, which would count as loudness, and would click at each end.
pub fn remove_offset(samples: &mut [f32]) {
    let offset = (samples.iter().map(|&sample| f64::from(sample)).sum::<f64>() / samples.len() as f64) as f32;
    samples.iter_mut().for_each(|sample| *sample -= offset);
}

/// Takes and gives samples at a clip's rate.
pub fn shaped(mut samples: Vec<f32>) -> Result<Vec<f32>, Problem> {
    let loudness = |window: &[f32]| (window.iter().map(|it| it * it).sum::<f32>() / WINDOW as f32).sqrt();
    let levels: Vec<f32> = samples.chunks(WINDOW).map(loudness).collect();
    let loudest = levels.iter().copied().fold(0.0, f32::max);
    let is_heard = |level: &f32| loudest > SILENCE && *level > loudest * PAUSE;
    let heard = levels.iter().position(is_heard).zip(levels.iter().rposition(is_heard));
    let (first, last) = heard.ok_or(Problem::SoundSilent)?;
    samples.truncate((last + 1) * WINDOW + KEPT_AFTER);
    samples.drain(..(first * WINDOW).saturating_sub(KEPT_BEFORE));
    samples.truncate(Clip::MAX_SAMPLES);

    let peak = samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
    let (gain, length) = ((LOUDEST / loudest).min(PEAK / peak), samples.len());
    for (index, sample) in samples.iter_mut().enumerate() {
        *sample *= gain * index.min(length - 1 - index).min(FADE) as f32 / FADE as f32;
    }
    Ok(samples)
}
