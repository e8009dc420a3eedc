//! The browser's voices.

use bevy::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::{inbox, page};
use crate::{language, platform::Utterance};

#[derive(Resource)]
pub struct Voices;

/// The browsers inside some apps have none.
fn synthesis() -> Option<SpeechSynthesis> {
    page::window().speech_synthesis().ok().filter(|it| !it.is_undefined())
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Voices);
}

impl Voices {
    /// Listing the voices can start a service, so nothing is done until one is wanted.
    fn wake(synthesis: &SpeechSynthesis) {
        static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| {
            page::listen(synthesis, "voiceschanged", |_: &Event| inbox::post(|_| ()));
            // Safari speaks unasked only once it has spoken inside a touch.
            let synthesis = synthesis.clone();
            gloo_events::EventListener::once(&page::document(), "pointerup", move |_| {
                SpeechSynthesisUtterance::new().iter().for_each(|silence| synthesis.speak(silence));
            })
            .forget();
        });
    }

    /// One on the device comes before one that would send the words away.
    fn find(tag: &str) -> Option<SpeechSynthesisVoice> {
        let all = synthesis().inspect(Self::wake)?.get_voices();
        let mut all: Vec<(String, SpeechSynthesisVoice)> =
            all.iter().map(JsCast::unchecked_into).map(|it: SpeechSynthesisVoice| (it.lang(), it)).collect();
        all.sort_by_key(|(_, voice)| (!voice.local_service(), !voice.default()));
        language::closest(tag, all.iter().map(|(tag, voice)| (tag.as_str(), voice))).cloned()
    }

    /// `None` while that is being found out.
    pub fn has(&self, tag: &str) -> Option<bool> {
        Some(Self::find(tag).is_some())
    }

    pub fn say(&self, Utterance { words, language, interrupts }: Utterance) {
        let (Some(synthesis), Some(voice)) = (synthesis(), Self::find(&language)) else { return };
        let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(&words) else { return };
        // Android goes by the language, and the others by the voice.
        utterance.set_lang(&voice.lang().replace('_', "-"));
        utterance.set_voice(Some(&voice));
        if interrupts {
            synthesis.cancel();
        }
        synthesis.speak(&utterance);
    }
}
