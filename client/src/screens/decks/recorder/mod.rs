//! Records a side's clip, and plays a side in the editor.

mod take;
mod view;

use std::sync::Arc;

use flipshift_protocol::{LanguageTag, MediaFile};

use self::take::Recorder;
use crate::{
    board::{Speaker, decode_clip},
    language,
    platform::{Utterance, Voices},
    screens::prelude::*,
};

pub fn plugin(app: &mut App) {
    let hush = |mut speaker: ResMut<Speaker>| speaker.stop();
    let follow =
        (take::follow.run_if(resource_exists::<Recorder>), hush.run_if(resource_removed::<Recorder>));
    app.add_systems(Update, follow.in_set(FrameStep::React));
}

/// Opens the recorder. `on_recorded` gets the WAV file of a recording that is kept.
pub fn open(on_recorded: impl Fn(&mut World, Vec<u8>) + Send + Sync + 'static) -> Action {
    let on_recorded = Arc::new(on_recorded);
    Arc::new(move |world| {
        let recorder = Recorder::new(on_recorded.clone());
        Dialog::new(view::view).with(recorder).only_while(|_: Res<DeckPage>| true).open()(world);
    })
}

/// Plays a side's clip, or else says its words. It was asked for, so it is heard even when the game is muted.
pub fn play(clip: Option<MediaFile>, words: &str, language: Option<&LanguageTag>) -> Action {
    let (words, named) = (words.to_owned(), language.cloned());
    action(
        move |mut speaker: ResMut<Speaker>,
              voices: Res<Voices>,
              prefs: Res<Prefs>,
              mut commands: Commands| {
            speaker.stop();
            if let Some(clip) = clip.as_ref().and_then(|file| decode_clip(file.bytes())) {
                return speaker.play(clip);
            }
            let language = named.as_ref().map_or_else(language::tag, |tag| tag.as_str().to_owned());
            let utterance = Utterance { words: words.clone(), language, interrupts: true };
            if let Err(why) = speaker.say(utterance, &voices, &prefs) {
                commands.toast(why);
            }
        },
    )
}
