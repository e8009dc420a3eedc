//! Makes the pictures and clips of one file, which share its limits on work.

use flipshift_protocol::{MediaFile, MediaKind, Problem};

use crate::{
    decoding,
    panics::contained,
    sound::{ClipMaker, has_sound_ending, is_sound},
    thumbnail::Thumbnailer,
};

/// Whether it is a picture or a sound, which no [`ListChoices`](flipshift_protocol::ListChoices) change.
pub fn is_media(bytes: &[u8]) -> bool {
    kind_of("", bytes).is_some()
}

/// A file that is named as a sound counts as one, so that a bad one is refused and is not read as a list.
pub fn kind_of(name: &str, bytes: &[u8]) -> Option<MediaKind> {
    if has_sound_ending(name) || is_sound(bytes) {
        Some(MediaKind::Sound)
    } else {
        decoding::format_of(bytes).map(|_| MediaKind::Picture)
    }
}

#[derive(Default)]
pub struct MediaMaker {
    pub pictures: Thumbnailer,
    clips: ClipMaker,
}

impl MediaMaker {
    pub fn make(&mut self, kind: MediaKind, bytes: &[u8]) -> Result<MediaFile, Problem> {
        contained(|| match kind {
            MediaKind::Picture => self.pictures.make(bytes),
            MediaKind::Sound => self.clips.make(bytes),
        })
    }
}
