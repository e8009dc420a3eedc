//! The pictures and clips on cards. Both are stored, sent and erased alike, under the hash of their bytes.

use std::{fmt, sync::Arc};

use sha2::{Digest, Sha256};

use crate::MediaId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MediaKind {
    Picture,
    Sound,
}

impl MediaKind {
    pub const BOTH: [Self; 2] = [Self::Picture, Self::Sound];

    /// The kind of a file that a host has encoded.
    pub fn of(stored: &[u8]) -> Self {
        if stored.starts_with(b"RIFF") { Self::Sound } else { Self::Picture }
    }

    /// What stands before a file's id in its path.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Picture => "pictures",
            Self::Sound => "sounds",
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Picture => "image/jpeg",
            Self::Sound => "audio/wav",
        }
    }
}

/// The bytes of a picture or a clip. Copies share them.
#[derive(Clone, PartialEq, Eq)]
pub struct MediaFile {
    id: MediaId,
    bytes: Arc<[u8]>,
}

impl MediaFile {
    pub fn new(bytes: Vec<u8>) -> Self {
        let id = MediaId(*Sha256::digest(&bytes).first_chunk().expect("a hash has 32 bytes"));
        Self { id, bytes: bytes.into() }
    }

    pub fn id(&self) -> MediaId {
        self.id
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl fmt::Debug for MediaFile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "MediaFile({})", self.id)
    }
}
