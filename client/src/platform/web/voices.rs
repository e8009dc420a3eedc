//! Speaks with the browser's voices.

use std::{cell::Cell, sync::Once};

use bevy::prelude::*;
use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::{inbox, page};
use crate::{
    language::{Voice, best_voice},
    platform::Utterance,
};

thread_local! {
    static HAS_SPOKEN: Cell<bool> = const { Cell::new(false) };
}

#[derive(Resource)]
pub struct Voices;

/// Some in-app browsers have no speech synthesis.
fn synthesis() -> Option<SpeechSynthesis> {
    page::window().speech_synthesis().ok().filter(|it| !it.is_undefined())
}

fn text_of(object: &JsValue, field: &str) -> String {
    Reflect::get(object, &field.into()).ok().and_then(|it| it.as_string()).unwrap_or_default()
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Voices);
    // Only Firefox has no vendor, and it needs no unlocking. On Linux, speaking would start a service or show a
    // warning.
    if text_of(&page::window().navigator(), "vendor").is_empty() {
        return;
    }
    // Safari speaks only after it has spoken once inside a touch, and the very first touch may start a game.
    for input in ["pointerup", "keydown"] {
        let first = EventListenerOptions::run_in_capture_phase();
        EventListener::once_with_options(&page::window(), input, first, |_| {
            if let (Some(synthesis), Ok(silence)) = (synthesis(), SpeechSynthesisUtterance::new()) {
                // Chromium has its voices ready only some time after it is first asked for them.
                synthesis.get_voices();
                synthesis.speak(&silence);
            }
        })
        .forget();
    }
}

impl Voices {
    fn find(tag: &str) -> Option<(Voice, SpeechSynthesisVoice)> {
        static LISTENING: Once = Once::new();
        let synthesis = synthesis()?;
        LISTENING.call_once(|| page::listen(&synthesis, "voiceschanged", |_: &Event| inbox::post(|_| ())));
        let all: Vec<SpeechSynthesisVoice> =
            synthesis.get_voices().iter().map(JsCast::unchecked_into).collect();
        let describe = |it: &SpeechSynthesisVoice| Voice {
            tag: it.lang(),
            name: text_of(it, "name"),
            is_default: it.default(),
            is_online: !it.local_service(),
        };
        let mut described: Vec<Voice> = all.iter().map(describe).collect();
        let best = best_voice(tag, &described)?;
        Some((described.swap_remove(best), all[best].clone()))
    }

    /// Returns the best voice for a language, if it has one. The outer `None` occurs only on the desktop.
    pub fn best(&self, tag: &str) -> Option<Option<Voice>> {
        Some(Self::find(tag).map(|(voice, _)| voice))
    }

    /// Ends what is being said, and drops what waits.
    pub fn hush(&self) {
        // Cancelling nothing would start Firefox's speech service.
        synthesis().filter(|_| HAS_SPOKEN.get()).iter().for_each(SpeechSynthesis::cancel);
    }

    pub fn say(&self, Utterance { words, language, interrupts }: Utterance) {
        let (Some(synthesis), Some((_, voice))) = (synthesis(), Self::find(&language)) else { return };
        let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(&words) else { return };
        // Android picks the voice by the language, and other systems by the voice object.
        utterance.set_lang(&voice.lang().replace('_', "-"));
        utterance.set_voice(Some(&voice));
        if interrupts {
            synthesis.cancel();
        }
        HAS_SPOKEN.set(true);
        synthesis.speak(&utterance);
    }
}
