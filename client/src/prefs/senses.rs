//! Applies the current person's choices of look and vibration.

use bevy::prelude::*;

use super::Prefs;
use crate::{
    platform::{self, FrameStep},
    theme::{Look, Sound, palette},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_look.in_set(FrameStep::Route)).add_systems(PostUpdate, vibrate);
}

fn follow_look(prefs: Res<Prefs>, mut look: ResMut<Look>, mut background: ResMut<ClearColor>) {
    let wanted = prefs.me.look.unwrap_or_else(|| Look::for_scheme(platform::prefers_light()));
    if look.set_if_neq(wanted) || look.is_added() {
        wanted.put_in_use();
        background.0 = palette::table();
        platform::show_look(wanted.id(), palette::table());
    }
}

/// A new vibration would cut off the one before it, so a frame has only its longest.
fn vibrate(mut sounds: MessageReader<Sound>, prefs: Res<Prefs>) {
    let longest = sounds.read().map(|sound| sound.vibration()).max_by_key(|it| it.iter().sum::<u32>());
    if let Some(pattern) = longest.filter(|it| !it.is_empty() && prefs.me.vibrates()) {
        platform::vibrate(pattern);
    }
}
