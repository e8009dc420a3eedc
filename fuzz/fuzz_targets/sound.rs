//! The readers of sounds. Whatever they accept becomes a clip that the clients can play, and that stays as it is.

#![no_main]

use flipshift_decks::{DeckBuilder, read};
use flipshift_protocol::{Clip, MediaFile};

fn clip_of(file: &[u8]) -> Option<MediaFile> {
    let mut builder = DeckBuilder::default();
    builder.add("clip.wav", read("clip.wav", file, &Default::default()));
    Some(builder.preview("").ok()?.deck.pairs.remove(0).a.sound.expect("a sound makes a clip"))
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Some(clip) = clip_of(file) else { return };
    assert!(Clip::parse(clip.bytes()).is_some());
    assert_eq!(clip_of(clip.bytes()), Some(clip));
});
