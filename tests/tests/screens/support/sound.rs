//! What a clip should sound like.

use std::f32::consts::TAU;

use flipshift_protocol::Clip;

use crate::prelude::*;

/// The samples of the clip that the server has on the first side of a deck's pair.
pub async fn served_clip(server: &TestServer, deck: &Value, pair: usize) -> Vec<f32> {
    let path = format!("/{}", deck["pairs"][pair]["a"]["sound"].as_str().expect("the pair has a clip"));
    Clip::parse(&get(server.address, &path, &[]).await.bytes).unwrap().samples().collect()
}

/// Checks that a stretch of the samples is this tone, and loud. A busy machine may leave gaps in the rest.
pub fn assert_has_tone(samples: &[f32], rate: u32, hertz: f32) {
    let is_tone = |part: &[f32]| {
        let along = |wave: fn(f32) -> f32| -> f32 {
            part.iter().enumerate().map(|(at, it)| it * wave(TAU * hertz * at as f32 / rate as f32)).sum()
        };
        let amplitude = 2.0 * along(f32::sin).hypot(along(f32::cos)) / part.len() as f32;
        let power = part.iter().map(|it| it * it).sum::<f32>() / part.len() as f32;
        amplitude > 0.05 && amplitude * amplitude / 2.0 > 0.9 * power
    };
    assert!(
        samples.chunks_exact(rate as usize / 20).any(is_tone),
        "no {hertz} Hz in {} samples",
        samples.len()
    );
}
