//! Plays clips and says words, one after another, and keeps the sound effects from drowning them.

use std::{
    collections::{HashSet, VecDeque},
    time::Duration,
};

use flipshift_protocol::Clip;

use super::prelude::*;
use crate::{
    language::name_of,
    platform::{AudioClip, FrameStep, Track, Utterance, Voices},
};

/// The share of its loudness that an effect keeps during a clip.
const DUCKED: f32 = 0.35;

enum Saying {
    Clip(AudioClip),
    Words(Utterance),
}

#[derive(Resource, Default)]
pub struct Speaker {
    /// What waits for the end of the clip that is playing.
    queue: VecDeque<Saying>,
    clip_ends: Duration,
    must_stop: bool,
    /// Some words went unsaid for lack of consent, so Settings has to offer it.
    pub lacks_consent: bool,
}

pub(super) fn plugin(app: &mut App) {
    let each_frame = (play_effects, play).chain().after(FrameStep::React).before(FrameStep::Draw);
    app.init_resource::<Speaker>().add_systems(Update, each_frame);
}

/// The samples of a deck's clip.
pub fn decode_clip(file: &[u8]) -> Option<AudioClip> {
    Some(AudioClip { samples: Clip::parse(file)?.samples().collect(), rate: Clip::RATE })
}

impl Speaker {
    /// Ends the clip that is playing, and drops what waits for it.
    pub fn stop(&mut self) {
        if self.has_clip() {
            self.queue.clear();
        }
        (self.clip_ends, self.must_stop) = (Duration::ZERO, true);
    }

    /// Whether a clip is playing, or about to.
    pub fn has_clip(&self) -> bool {
        self.clip_ends > now() || self.queue.iter().any(|it| matches!(it, Saying::Clip(_)))
    }

    pub fn play(&mut self, clip: AudioClip) {
        self.queue.push_back(Saying::Clip(clip));
    }

    /// Fails with a sentence that says why the words cannot be heard. No online voice gets them without consent.
    pub fn say(&mut self, utterance: Utterance, voices: &Voices, prefs: &Prefs) -> Result<(), String> {
        match voices.best(&utterance.language) {
            Some(None) => return Err(t!("no-voice", language = name_of(&utterance.language))),
            Some(Some(voice)) if voice.is_online && !prefs.me.uses_online_voices() => {
                self.lacks_consent = true;
                return Err(t!("only-online-voice", language = name_of(&utterance.language)));
            }
            _ => self.queue.push_back(Saying::Words(utterance)),
        }
        Ok(())
    }
}

fn play(
    mut speaker: ResMut<Speaker>,
    (prefs, voices, animator): (Res<Prefs>, Res<Voices>, Option<Res<BoardAnimator>>),
    mut had_audience: Local<bool>,
    mut tracks: MessageWriter<Track>,
    mut pacer: ResMut<FramePacer>,
) {
    let has_audience = animator.is_some() && !prefs.me.muted;
    if std::mem::replace(&mut *had_audience, has_audience) && !has_audience {
        speaker.stop();
        voices.hush();
    }
    if std::mem::take(&mut speaker.must_stop) {
        tracks.write(Track(None));
    }
    while speaker.clip_ends <= now() {
        match speaker.queue.pop_front() {
            Some(Saying::Clip(clip)) => {
                speaker.clip_ends = now() + clip.duration();
                voices.hush();
                tracks.write(Track(Some(clip)));
            }
            Some(Saying::Words(utterance)) => voices.say(utterance),
            None => return,
        }
    }
    pacer.draw_at(speaker.clip_ends);
}

/// Plays each of this frame's effects once, unless the player has muted the game. A clip replaces its card's flip.
fn play_effects(
    mut sounds: MessageReader<Sound>,
    prefs: Res<Prefs>,
    speaker: Res<Speaker>,
    mut clips: MessageWriter<AudioClip>,
) {
    let has_clip = speaker.has_clip();
    let is_replaced =
        |sound: &Sound| *sound == Sound::Flip && matches!(speaker.queue.back(), Some(Saying::Clip(_)));
    let due: HashSet<Sound> =
        sounds.read().copied().filter(|it| !prefs.me.muted && !is_replaced(it)).collect();
    for mut effect in due.into_iter().map(Sound::clip) {
        if has_clip {
            effect.samples.iter_mut().for_each(|sample| *sample *= DUCKED);
        }
        clips.write(effect);
    }
}
