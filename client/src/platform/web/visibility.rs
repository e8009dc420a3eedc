//! The tab in and out of sight, and the phone's screen.

use bevy::prelude::*;
use web_sys::Event;

use super::{audio, inbox, page};
use crate::platform::{AudioClip, KeepAwake, visibility::signal_resume};

pub fn plugin(app: &mut App) {
    let come_back = |_: &Event| {
        if !is_hidden() {
            // The frame takes back what the title said meanwhile.
            inbox::post(|_| ());
            signal_resume();
        }
    };
    page::listen(&page::document(), "visibilitychange", come_back);
    page::listen(&page::window(), "pageshow", come_back);
    page::listen(&page::window(), "online", |_: &Event| signal_resume());
    app.add_systems(PostUpdate, ask_to_stay_awake);
}

pub fn is_hidden() -> bool {
    page::document().hidden()
}

pub fn alert_player(title: &str, chime: Option<AudioClip>) {
    page::document().set_title(title);
    chime.iter().for_each(audio::play_now);
}

/// `device.js` holds the lock.
fn ask_to_stay_awake(wanted: Res<KeepAwake>) {
    _ = page::element("game").toggle_attribute_with_force("data-awake", wanted.0);
}
