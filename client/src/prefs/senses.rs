//! Applies the current person's choices of look and vibration.

use bevy::prelude::*;

use super::Prefs;
use crate::{platform, theme::Sound};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, vibrate);
}

/// A new vibration would cut off the one before it, so a frame has only its longest.
fn vibrate(mut sounds: MessageReader<Sound>, prefs: Res<Prefs>) {
    let longest = sounds.read().map(|sound| sound.vibration()).max_by_key(|it| it.iter().sum::<u32>());
    if let Some(pattern) = longest.filter(|it| !it.is_empty() && prefs.me.vibrates()) {
        platform::vibrate(pattern);
    }
}
