//! Plays clips through Bevy's audio.

mod microphone;

use bevy::prelude::*;
pub use microphone::{microphone_fault, record};

use crate::platform::{AudioClip, Track};

#[derive(Component)]
struct PlaysTrack;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, play.before(TransformSystems::Propagate));
}

pub fn needs_gesture() -> bool {
    false
}

pub fn can_vibrate() -> bool {
    false
}

pub fn vibrate(_pattern: &[u32]) {}

fn play(
    mut clips: MessageReader<AudioClip>,
    mut tracks: MessageReader<Track>,
    playing: Query<Entity, With<PlaysTrack>>,
    mut sources: ResMut<Assets<AudioSource>>,
    unplayed: Query<Entity, (With<AudioPlayer>, Without<AudioSink>)>,
    mut commands: Commands,
) {
    // Without a sound device, nothing else would ever despawn these players.
    unplayed.iter().for_each(|player| commands.entity(player).try_despawn());
    let mut player =
        |clip| (AudioPlayer(sources.add(AudioSource { bytes: wav(clip).into() })), PlaybackSettings::DESPAWN);
    for clip in clips.read() {
        commands.spawn(player(clip));
    }
    if let Some(Track(clip)) = tracks.read().last() {
        // A sink that is dropped falls silent.
        playing.iter().for_each(|track| commands.entity(track).try_despawn());
        clip.iter().for_each(|clip| _ = commands.spawn((player(clip), PlaysTrack)));
    }
}

/// Encodes a clip as a mono, 16-bit WAV file.
fn wav(AudioClip { samples, rate }: &AudioClip) -> Vec<u8> {
    let data: Vec<u8> =
        samples.iter().flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes()).collect();
    let chunk = |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let (pcm_mono, frame_bytes_and_bits) = ([1, 0, 1, 0], [2, 0, 16, 0]);
    let format = [pcm_mono, rate.to_le_bytes(), (2 * rate).to_le_bytes(), frame_bytes_and_bits].concat();
    chunk(b"RIFF", &[b"WAVE".to_vec(), chunk(b"fmt ", &format), chunk(b"data", &data)].concat())
}

#[cfg(test)]
mod tests {
    use bevy::audio::{Decodable, Source};

    use super::*;

    #[test]
    fn bevy_decodes_a_clip_to_the_samples_that_it_was_made_from() {
        let samples: Vec<f32> = (0..4000).map(|index| (index as f32 / 20.0).sin() / 3.0).collect();
        let clip = AudioClip { samples: samples.clone(), rate: 44_100 };
        let decoder = AudioSource { bytes: wav(&clip).into() }.decoder();
        assert_eq!(u32::from(decoder.sample_rate()), 44_100);
        let decoded: Vec<f32> = decoder.collect();
        assert_eq!(decoded.len(), samples.len());
        assert!(decoded.iter().zip(samples).all(|(heard, made)| (heard - made).abs() < 0.001));
    }
}
