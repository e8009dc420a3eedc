//! A deck with its pictures in one file: what an export is, and what an editor loads and saves.

use std::{collections::HashMap, fmt, sync::Arc};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Card, Pair, PictureId, Reason, SideLanguages};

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
#[non_exhaustive]
pub struct DeckFile {
    pub title: String,
    pub pairs: Vec<Pair<PictureFile>>,
    pub languages: SideLanguages,
}

impl DeckFile {
    pub fn new(title: String, pairs: Vec<Pair<PictureFile>>) -> Self {
        Self { title, pairs, languages: SideLanguages::default() }
    }

    /// What to save it as, with nothing in it that any system forbids.
    pub fn file_name(&self) -> String {
        let allowed = |c: char| if c.is_control() || r#"/\:*?"<>|"#.contains(c) { '_' } else { c };
        let title: String = self.title.trim_start_matches('.').chars().take(50).map(allowed).collect();
        format!("{title}.deck.json")
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a deck has only string keys")
    }
}

/// Each picture stands in it once, in base64, and cards name it by its index.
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
        Ok(Self {
            title: wire.title,
            languages: wire.languages,
            pairs: pairs.collect::<Result<_, Self::Error>>()?,
        })
    }
}

/// What some files would make, with nothing stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Preview {
    pub deck: DeckFile,
    pub notes: Vec<String>,
    /// One for each of the notes.
    #[serde(default)]
    pub reasons: Vec<Reason>,
    /// The files gave no title, so the deck has an English word for one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub untitled: bool,
    /// How the last list among the files was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub list: Option<ListReading>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ListReading {
    pub separator: Separator,
    /// Those of the two sides, from 1.
    pub columns: [usize; 2],
    pub header: bool,
    /// The first cell of each column.
    pub first_row: Vec<String>,
    /// Why this reading is only a guess, if it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubt: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubt_reason: Option<Reason>,
}

/// What stands between the columns of a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Separator {
    Tab,
    Semicolon,
    Comma,
    Bar,
    Equals,
    Dash,
    Colon,
    /// Each line is one card.
    #[default]
    None,
}

impl Separator {
    /// Of those that fit a list equally well, the first is the likeliest.
    pub const ALL: [Self; 8] = [
        Self::Tab,
        Self::Semicolon,
        Self::Comma,
        Self::Bar,
        Self::Equals,
        Self::Dash,
        Self::Colon,
        Self::None,
    ];

    /// For naming it in another reason.
    pub fn reason(self) -> Reason {
        Reason::of("separator").with("name", self.name())
    }

    /// As it is spelled in a form.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tab => "tab",
            Self::Semicolon => "semicolon",
            Self::Comma => "comma",
            Self::Bar => "bar",
            Self::Equals => "equals",
            Self::Dash => "dash",
            Self::Colon => "colon",
            Self::None => "none",
        }
    }
}
