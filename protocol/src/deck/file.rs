//! A deck with its pictures in one file. An export is one, and the editor loads and saves them.

use std::{collections::HashMap, fmt, sync::Arc};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Card, Pair, PictureId, SideLanguages};

const VERSION: u32 = 1;

/// The bytes of a picture. Copies share them.
#[derive(Clone, PartialEq, Eq)]
pub struct PictureFile {
    id: PictureId,
    bytes: Arc<[u8]>,
}

impl PictureFile {
    pub fn new(bytes: Vec<u8>) -> Self {
        let id = PictureId(*Sha256::digest(&bytes).first_chunk().expect("a hash has 32 bytes"));
        Self { id, bytes: bytes.into() }
    }

    pub fn id(&self) -> PictureId {
        self.id
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl fmt::Debug for PictureFile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "PictureFile({})", self.id)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "WireFile", into = "WireFile")]
pub struct DeckFile {
    pub title: String,
    pub pairs: Vec<Pair<PictureFile>>,
    pub languages: SideLanguages,
}

impl DeckFile {
    pub fn new(title: String, pairs: Vec<Pair<PictureFile>>) -> Self {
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

/// The JSON of a [`DeckFile`]. Each picture is in it once, in base64, and cards refer to it by its index.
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
}

impl From<DeckFile> for WireFile {
    fn from(DeckFile { title, pairs, languages }: DeckFile) -> Self {
        let (mut pictures, mut indexes) = (Vec::new(), HashMap::new());
        let mut index = |picture: &PictureFile| {
            *indexes.entry(picture.id).or_insert_with(|| {
                pictures.push(BASE64_STANDARD.encode(&picture.bytes));
                pictures.len() - 1
            })
        };
        let pairs = pairs.iter().map(|pair| pair.map(&mut index)).collect();
        Self { flipshift_deck: VERSION, title, languages, pairs, pictures }
    }
}

impl TryFrom<WireFile> for DeckFile {
    type Error = &'static str;

    fn try_from(wire: WireFile) -> Result<Self, Self::Error> {
        if wire.flipshift_deck != VERSION {
            return Err("a newer Flipshift wrote it");
        }
        let pictures =
            wire.pictures.into_iter().map(|text| BASE64_STANDARD.decode(text).map(PictureFile::new));
        let pictures: Vec<_> = pictures.collect::<Result<_, _>>().map_err(|_| "a picture is not base64")?;
        let card = |Card { picture, text }: Card<usize>| {
            let picture = picture.map(|index| pictures.get(index).cloned().ok_or("a picture is missing"));
            picture.transpose().map(|picture| Card { picture, text })
        };
        let pairs = wire.pairs.into_iter().map(|Pair { a, b }| Ok(Pair { a: card(a)?, b: card(b)? }));
        let pairs = pairs.collect::<Result<_, Self::Error>>()?;
        Ok(Self { title: wire.title, languages: wire.languages, pairs })
    }
}
