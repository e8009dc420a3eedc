//! The tab in and out of sight, and the phone's screen.

use bevy::prelude::*;
use web_sys::Event;

use super::{audio, inbox, page};
use crate::platform::{Clip, KeepAwake, presence::note_return};

pub fn plugin(app: &mut App) {
    let come_back = |_: &Event| {
        if !is_out_of_sight() {
            // The frame takes back what the title said meanwhile.
            inbox::post(|_| ());
            note_return();
        }
    };
    page::listen(&page::document(), "visibilitychange", come_back);
    page::listen(&page::window(), "pageshow", come_back);
    page::listen(&page::window(), "online", |_: &Event| note_return());
    app.add_systems(PostUpdate, ask_to_stay_awake);
}

pub fn is_out_of_sight() -> bool {
    page::document().hidden()
}

pub fn call_back(title: &str, chime: Option<Clip>) {
    page::document().set_title(title);
    chime.iter().for_each(audio::play_now);
}

/// `device.js` holds the lock.
fn ask_to_stay_awake(wanted: Res<KeepAwake>) {
    _ = page::element("game").toggle_attribute_with_force("data-awake", wanted.0);
}
