//! Reads an H5P Memory Game: a ZIP file, of which only the cards, their pictures and their sounds are unpacked.

use std::collections::HashMap;

use flipshift_protocol::{Card, Deck, ErrorCode, MediaFile, MediaKind, Pair, Problem};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    ImportedFile,
    archive::{Archive, MAX_PART_MIB, damaged},
    card,
    imported::{check_counts, or_note},
    markup,
    media::MediaMaker,
};

const MAX_JSON_MIB: u64 = 1;
/// A card can offer its sound in several formats, for browsers to choose from.
const MAX_SOURCES: usize = 4;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Manifest {
    #[serde(default)]
    title: String,
    main_library: String,
}

#[derive(Deserialize)]
struct H5pContent {
    #[serde(default)]
    cards: Vec<H5pCard>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct H5pCard {
    image: Option<Image>,
    image_alt: Option<String>,
    /// The other side, where that differs.
    r#match: Option<Image>,
    match_alt: Option<String>,
    description: Option<String>,
    /// A list of files, each with a `path`. Editors write an empty one in several ways.
    #[serde(default)]
    audio: Value,
    #[serde(default)]
    match_audio: Value,
}

#[derive(Deserialize)]
struct Image {
    path: Option<String>,
}

struct Package<'a> {
    archive: Archive<'a>,
    maker: MediaMaker,
    made: HashMap<(MediaKind, String), Result<MediaFile, Problem>>,
}

pub fn read(archive: Archive) -> Result<ImportedFile, Problem> {
    let mut package = Package { archive, maker: MediaMaker::default(), made: HashMap::new() };
    let manifest: Manifest = package.json("h5p.json")?;
    if manifest.main_library != "H5P.MemoryGame" {
        return Err(Problem::FileOtherH5p { kind: card::shortened(&manifest.main_library, 60) });
    }
    let H5pContent { cards } = package.json("content/content.json")?;
    check_counts(cards.len(), cards.len())?;
    let mut imported =
        ImportedFile { title: htmlize::unescape(manifest.title).into_owned(), ..ImportedFile::default() };
    for (number, entry) in (1..).zip(&cards) {
        match package.pair(entry, number, &mut imported.notes) {
            Ok(Some(pair)) => imported.pairs.push(pair),
            Ok(None) => imported.notes.push(Problem::CardWithoutPicture { number }),
            Err(cause) if cause.code() == ErrorCode::TooLarge => return Err(cause),
            Err(cause) => imported.notes.push(Problem::CardBadPicture { number, cause: Box::new(cause) }),
        }
    }
    Ok(imported)
}

impl Package<'_> {
    fn json<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, Problem> {
        serde_json::from_slice(&self.archive.unpack(name, MAX_JSON_MIB)?)
            .map_err(|cause| damaged(format!("{name}: {cause}")))
    }

    fn media(&mut self, kind: MediaKind, path: &str) -> Result<MediaFile, Problem> {
        // H5P's editor marks a file that has not been saved yet.
        let name = format!("content/{}", path.trim_end_matches("#tmp"));
        let make = |(_, name): &(_, String)| self.maker.make(kind, &self.archive.unpack(name, MAX_PART_MIB)?);
        self.made.entry((kind, name)).or_insert_with_key(make).clone()
    }

    /// Takes the first of the files that can be read, or else says what is wrong with the last.
    fn clip(&mut self, audio: &Value) -> Option<Result<MediaFile, Problem>> {
        let paths = audio.as_array()?.iter().filter_map(|file| file["path"].as_str()).take(MAX_SOURCES);
        paths.fold(None, |found, path| {
            found.filter(Result::is_ok).or_else(|| Some(self.media(MediaKind::Sound, path)))
        })
    }

    fn pair(
        &mut self,
        entry: &H5pCard,
        number: usize,
        notes: &mut Vec<Problem>,
    ) -> Result<Option<Pair<MediaFile>>, Problem> {
        let mut card = |image: &Option<Image>, alt: &Option<String>, audio| -> Result<_, Problem> {
            let path = image.as_ref().and_then(|image| image.path.as_deref());
            let picture = path.map(|path| self.media(MediaKind::Picture, path)).transpose()?;
            let sound = self.clip(audio).map(|clip| or_note(clip, number, notes)).transpose()?.flatten();
            // Words with no picture would be shown, and would give away what is to be heard.
            let texts = [alt, &entry.description].into_iter().flatten().filter(|_| picture.is_some());
            let text = texts.map(|text| markup::text_of(text)).find(|text| !text.trim().is_empty());
            let text = card::shortened(&text.unwrap_or_default(), Deck::MAX_CARD_CHARACTERS);
            Ok(Some(Card { picture, text, sound }).filter(|card| !card.is_blank()))
        };
        let Some(a) = card(&entry.image, &entry.image_alt, &entry.audio)? else { return Ok(None) };
        Ok(Some(match card(&entry.r#match, &entry.match_alt, &entry.match_audio)? {
            Some(b) => Pair { a, b },
            None => Pair::twins(a),
        }))
    }
}
