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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub suggestions: Vec<Suggestion>,
}

/// Words that a photo's file name offers for its card. A name can be private, so only a person puts it there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    /// An index into the deck's pairs.
    pub pair: usize,
    pub text: String,
}

/// What the person has said about a list. The rest is found out. Each is a field of an upload's form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListChoices {
    /// A usual mark between the sides, by its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub separator: Option<Separator>,
    /// Any text between the sides, in place of `separator`. `\n`, `\t` and `\\` are a line break, a tab and
    /// a backslash.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub between_sides: Option<String>,
    /// Any text between one pair and the next, spelled in the same way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub between_cards: Option<String>,
    /// Whether a line that has no separator belongs to the pair above it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub join_lines: Option<bool>,
    /// Whether its first full row names the columns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub header: Option<bool>,
    /// Those of the two sides, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<[usize; 2]>,
    /// The two sides change places, after all else.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub swap: bool,
    /// Of a workbook, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<usize>,
}

impl ListChoices {
    /// Of `between_sides` and `between_cards`.
    pub const MOST_MARK_CHARACTERS: usize = 40;

    /// Takes a field of a form, with the spaces around its value, and ignores one that is not about lists.
    /// An error is a sentence for whoever wrote the request.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let word = value.trim().to_ascii_lowercase();
        let flag = || word.parse::<bool>().map_err(|_| format!("{name} must be true or false."));
        let mark = || match Self::MOST_MARK_CHARACTERS {
            most if value.chars().count() > most => Err(format!("{name} may have up to {most} characters.")),
            _ => Ok(value.to_owned()),
        };
        match name {
            _ if value.is_empty() => {}
            "between_sides" => self.between_sides = Some(mark()?),
            "between_cards" => self.between_cards = Some(mark()?),
            _ if word.is_empty() => {}
            "join_lines" => self.join_lines = Some(flag()?),
            "header" => self.header = Some(flag()?),
            "swap" => self.swap = flag()?,
            "sheet" => self.sheet = Some(word.parse().map_err(|_| "sheet must be a number from 1.")?),
            "columns" => {
                let both = word
                    .split_once(',')
                    .and_then(|(a, b)| Some([a.trim().parse().ok()?, b.trim().parse().ok()?]));
                self.columns = Some(both.ok_or("columns must be two numbers from 1, such as 1,3.")?);
            }
            // What `preview` answered can be sent back as it is, and `between_sides` then says which.
            "separator" if word == Separator::Other.name() => {}
            "separator" => {
                let known = Separator::ALL.into_iter().find(|it| it.name() == word);
                let names = Separator::ALL.map(Separator::name).join(", ");
                self.separator = Some(known.ok_or(format!("separator must be one of {names}."))?);
            }
            _ => {}
        }
        Ok(())
    }

    /// The fields of a form from which [`set`](Self::set) makes these choices again.
    pub fn fields(&self) -> Vec<(&'static str, String)> {
        let all = [
            ("separator", self.separator.map(|it| it.name().to_owned())),
            ("between_sides", self.between_sides.clone()),
            ("between_cards", self.between_cards.clone()),
            ("join_lines", self.join_lines.map(|it| it.to_string())),
            ("header", self.header.map(|it| it.to_string())),
            ("columns", self.columns.map(|[a, b]| format!("{a},{b}"))),
            ("swap", self.swap.then(|| true.to_string())),
            ("sheet", self.sheet.map(|it| it.to_string())),
        ];
        all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }
}

/// How a list was read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ListReading {
    pub separator: Separator,
    /// Spelled as in [`ListChoices`]. It is empty for a workbook, and where `separator` is `none` or `mixed`.
    pub between_sides: String,
    /// Spelled in the same way, and empty for a workbook.
    pub between_cards: String,
    pub join_lines: bool,
    /// Those of the two sides, from 1, before any swap.
    pub columns: [usize; 2],
    pub swap: bool,
    pub header: bool,
    /// The first cell of each column.
    pub first_row: Vec<String>,
    /// The names of a workbook's sheets.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sheets: Vec<String>,
    /// Which of them was read, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<usize>,
    /// Why this reading is only a guess, if it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubt: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubt_reason: Option<Reason>,
    /// The answers to a doubt. The first is the reading that was used.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub readings: Vec<LikelyReading>,
}

/// One way to read a list, with enough of its cards to know it by.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LikelyReading {
    /// What to send for it, with all that was said before.
    pub choices: ListChoices,
    /// How many it makes.
    pub pairs: usize,
    /// Up to three of its pairs, from the first at which the readings differ.
    pub sample: Vec<[String; 2]>,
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
    /// Each line has a mark of its own.
    Mixed,
    /// Each line is one card.
    #[default]
    None,
    /// A mark that has no name, or the cells of a workbook.
    Other,
}

impl Separator {
    /// Those that can be chosen.
    pub const ALL: [Self; 9] = [
        Self::Tab,
        Self::Semicolon,
        Self::Comma,
        Self::Bar,
        Self::Equals,
        Self::Dash,
        Self::Colon,
        Self::Mixed,
        Self::None,
    ];

    // TRANSITION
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
            Self::Mixed => "mixed",
            Self::None => "none",
            Self::Other => "other",
        }
    }
}
