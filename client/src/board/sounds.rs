//! Plays this frame's cues, each once, unless the player has muted the game.

use std::collections::HashSet;

use bevy::prelude::*;

use crate::{platform::AudioClip, prefs::Prefs, theme::Sound};

pub(super) fn play(mut sounds: MessageReader<Sound>, prefs: Res<Prefs>, mut clips: MessageWriter<AudioClip>) {
    let cues: HashSet<Sound> = sounds.read().copied().filter(|_| !prefs.muted).collect();
    clips.write_batch(cues.into_iter().map(Sound::clip));
}
