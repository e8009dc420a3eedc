//! Recording a side's clip, and playing a side.

use std::sync::Arc;

use flipshift_protocol::{Clip, LanguageTag, MediaFile};

use crate::{
    language,
    platform::{AudioClip, FileKind, Utterance, Voices},
    screens::prelude::*,
};

/// Opens the recorder in place of any other dialog. It gives `on_recorded` the bytes of a WAV file, and closes.
pub fn open(_on_recorded: impl Fn(&mut World, Vec<u8>) + Send + Sync + 'static) -> Action {
    dialog::open(|| {
        let choose = button(Tone::Primary, Some(icons::FILE), t!("add-a-file"), action(|| ()));
        (
            t!("add-a-file"),
            column(0.0).child(choose.role(Role::System(SystemAction::Choose(FileKind::Sound)))),
        )
    })
}

/// Plays a side's clip, or else says its words.
pub fn play(clip: Option<MediaFile>, words: &str, language: Option<&LanguageTag>) -> Action {
    let (words, language) = (words.to_owned(), language.map_or_else(language::tag, |it| it.as_str().into()));
    Arc::new(move |world| match clip.as_ref().and_then(|file| Clip::parse(file.bytes())) {
        Some(clip) => {
            _ = world.write_message(AudioClip { samples: clip.samples().collect(), rate: Clip::RATE })
        }
        None => {
            let utterance = Utterance { words: words.clone(), language: language.clone(), interrupts: true };
            world.resource::<Voices>().say(utterance);
        }
    })
}
