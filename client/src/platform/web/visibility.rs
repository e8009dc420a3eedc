//! Follows the tab's visibility, and keeps a phone's screen on.

use bevy::prelude::*;
use web_sys::Event;

use super::{audio, inbox, page};
use crate::platform::{AudioClip, KeepAwake, clock::signal_resume};

pub fn plugin(app: &mut App) {
    let come_back = |_: &Event| {
        if !is_hidden() {
            // The next frame restores the title that an alert may have changed.
            inbox::post(|_| ());
            signal_resume();
        }
    };
    page::listen(&page::document(), "visibilitychange", come_back);
    page::listen(&page::window(), "pageshow", come_back);
    page::listen(&page::window(), "online", |_: &Event| signal_resume());
    page::listen(&page::window(), "offline", |_: &Event| inbox::post(|_| ()));
    app.add_systems(PostUpdate, ask_to_stay_awake);
}

/// A server on this very device can be reached without one.
pub fn has_network() -> bool {
    page::window().navigator().on_line()
}

pub fn is_hidden() -> bool {
    page::document().hidden()
}

pub fn alert_player(title: &str, chime: Option<AudioClip>) {
    page::document().set_title(title);
    chime.iter().for_each(audio::play_now);
}

/// `device.js` holds the wake lock while this attribute is set.
fn ask_to_stay_awake(wanted: Res<KeepAwake>, mut last: Local<bool>) {
    if std::mem::replace(&mut *last, wanted.0) != wanted.0 {
        _ = page::element("game").toggle_attribute_with_force("data-awake", wanted.0);
    }
}
