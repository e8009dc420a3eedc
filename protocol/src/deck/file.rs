//! A deck with its pictures and clips in one file. An export is one, and the editor loads and saves them.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use crate::{MediaFile, MediaKind, Pair, SideLanguages};

const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "WireFile", into = "WireFile")]
pub struct DeckFile {
    pub title: String,
    pub pairs: Vec<Pair<MediaFile>>,
    pub languages: SideLanguages,
}

impl DeckFile {
    pub fn new(title: String, pairs: Vec<Pair<MediaFile>>) -> Self {
        Self { title, pairs, languages: SideLanguages::default() }
    }

    /// A name to save it under, without the characters that some system forbids.
    pub fn file_name(&self) -> String {
        let allowed = |c: char| if c.is_control() || r#"/\:*?"<>|"#.contains(c) { '_' } else { c };
        let title: String = self.title.trim_start_matches('.').chars().take(50).map(allowed).collect();
        format!("{title}.deck.json")
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a deck has only string keys")
    }
}

/// The JSON of a [`DeckFile`]. Each picture and each clip is in it once, in base64, and cards refer to it by its index.
#[derive(Serialize, Deserialize)]
struct WireFile {
    flipshift_deck: u32,
    #[serde(default)]
    title: String,
    #[serde(default, skip_serializing_if = "SideLanguages::is_empty")]
    languages: SideLanguages,
    pairs: Vec<Pair<usize>>,
    #[serde(default)]
    pictures: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sounds: Vec<String>,
}

impl From<DeckFile> for WireFile {
    fn from(DeckFile { title, pairs, languages }: DeckFile) -> Self {
        let (mut pictures, mut sounds, mut indexes) = (Vec::new(), Vec::new(), HashMap::new());
        let mut index = |kind, file: &MediaFile| {
            let files = if kind == MediaKind::Picture { &mut pictures } else { &mut sounds };
            Some(*indexes.entry((kind, file.id())).or_insert_with(|| {
                files.push(BASE64_STANDARD.encode(file.bytes()));
                files.len() - 1
            }))
        };
        let pairs = pairs.iter().map(|pair| pair.filter_map(&mut index)).collect();
        Self { flipshift_deck: VERSION, title, languages, pairs, pictures, sounds }
    }
}

impl TryFrom<WireFile> for DeckFile {
    type Error = &'static str;

    fn try_from(wire: WireFile) -> Result<Self, Self::Error> {
        if wire.flipshift_deck != VERSION {
            return Err("a newer Flipshift wrote it");
        }
        let decode = |texts: Vec<String>| -> Result<Vec<_>, _> {
            texts.into_iter().map(|text| BASE64_STANDARD.decode(text).map(MediaFile::new)).collect()
        };
        let pictures = decode(wire.pictures).map_err(|_| "a picture is not base64")?;
        let sounds = decode(wire.sounds).map_err(|_| "a sound is not base64")?;
        let file = |kind, index: &usize| match kind {
            MediaKind::Picture => pictures.get(*index).cloned(),
            MediaKind::Sound => sounds.get(*index).cloned(),
        };
        match wire.pairs.iter().flat_map(Pair::media).find(|&(kind, index)| file(kind, index).is_none()) {
            Some((MediaKind::Picture, _)) => return Err("a picture is missing"),
            Some((MediaKind::Sound, _)) => return Err("a sound is missing"),
            None => {}
        }
        let pairs = wire.pairs.iter().map(|pair| pair.filter_map(file)).collect();
        Ok(Self { title: wire.title, languages: wire.languages, pairs })
    }
}
