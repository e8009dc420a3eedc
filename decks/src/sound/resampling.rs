//! Changes a sound's rate with a windowed sinc, so that tones which the new rate cannot hold do not come back lower.

use std::{f32::consts::PI, sync::LazyLock};

/// How many of the sinc's zeros lie on each side of a sample.
const ZEROS: usize = 24;
const STEPS_PER_ZERO: usize = 512;
/// Where the filter falls, as a part of the highest tone that both rates can hold.
const CUTOFF: f64 = 0.9;

/// One half of the sinc, under a Blackman window, and a zero after its end.
static KERNEL: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let weight = |step: usize| {
        let angle = PI * step as f32 / STEPS_PER_ZERO as f32;
        let across = angle / ZEROS as f32;
        angle.sin() / angle * (0.42 + 0.5 * across.cos() + 0.08 * (2.0 * across).cos())
    };
    [1.0].into_iter().chain((1..=ZEROS * STEPS_PER_ZERO).map(weight)).chain([0.0]).collect()
});

pub fn resampled(samples: &[f32], from: u32, to: u32) -> Vec<f32> {
    let (kernel, stride) = (&**KERNEL, f64::from(from) / f64::from(to));
    let zeros_per_sample = CUTOFF / stride.max(1.0);
    let (reach, steps_per_sample) =
        (ZEROS as f64 / zeros_per_sample, (zeros_per_sample * STEPS_PER_ZERO as f64) as f32);
    let weight = |distance: f32| {
        let step = distance.abs() * steps_per_sample;
        let whole = (step as usize).min(ZEROS * STEPS_PER_ZERO);
        kernel[whole] + (kernel[whole + 1] - kernel[whole]) * (step - whole as f32)
    };
    let sample_at = |index: usize| {
        let centre = index as f64 * stride;
        let (first, end) =
            ((centre - reach).ceil() as usize, samples.len().min((centre + reach) as usize + 1));
        let offset = (first as f64 - centre) as f32;
        let near = (0_u16..).zip(&samples[first..end]);
        near.map(|(place, sample)| sample * weight(offset + f32::from(place))).sum::<f32>()
            * zeros_per_sample as f32
    };
    (0..(samples.len() as f64 / stride) as usize).map(sample_at).collect()
}
