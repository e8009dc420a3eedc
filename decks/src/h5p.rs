//! Reads an H5P Memory Game: a ZIP file, of which only the cards and their pictures are unpacked.

use std::collections::HashMap;

use flipshift_protocol::{Card, Deck, Explained, Pair, PictureFile, Reason};
use serde::{Deserialize, de::DeserializeOwned};

use crate::{
    ImportError, ImportedFile, Note,
    archive::{Archive, MOST_PART_MIB, damaged},
    card,
    found::check_counts,
    markup,
    picture::Thumbnailer,
};

const MOST_JSON_MIB: u64 = 1;
const MEMORY_GAME: &str = "H5P.MemoryGame";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Manifest {
    #[serde(default)]
    title: String,
    main_library: String,
}

#[derive(Deserialize)]
struct Content {
    #[serde(default)]
    cards: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    image: Option<Image>,
    image_alt: Option<String>,
    /// The other side, where that differs.
    r#match: Option<Image>,
    match_alt: Option<String>,
    description: Option<String>,
    audio: Option<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
struct Image {
    path: Option<String>,
}

struct Package<'a> {
    archive: Archive<'a>,
    darkroom: Thumbnailer,
    developed: HashMap<String, Result<PictureFile, ImportError>>,
}

pub fn read(archive: Archive) -> Result<ImportedFile, ImportError> {
    let mut package = Package { archive, darkroom: Thumbnailer::default(), developed: HashMap::new() };
    let manifest: Manifest = package.json("h5p.json")?;
    if manifest.main_library != MEMORY_GAME {
        return Err(ImportError::OtherH5p(card::shortened(&manifest.main_library, 60)));
    }
    let Content { cards } = package.json("content/content.json")?;
    check_counts(cards.len(), cards.len())?;
    let mut found =
        ImportedFile { title: htmlize::unescape(manifest.title).into_owned(), ..ImportedFile::default() };
    for (number, entry) in (1..).zip(&cards) {
        match package.pair(entry) {
            Ok(Some(pair)) => found.pairs.push(pair),
            Ok(None) => found.notes.push(Note::new(
                Reason::of("card_without_picture").with("number", number),
                format!("Card {number} has no picture, and was left out."),
            )),
            Err(flaw) if flaw.is_too_large() => return Err(flaw),
            Err(flaw) => found.notes.push(Note::new(
                Reason::of("pair_bad_picture").with("number", number).with("cause", flaw.reason()),
                format!("Card {number} was left out for its picture. {flaw}"),
            )),
        }
    }
    if cards.iter().any(|entry| entry.audio.is_some()) {
        found.notes.push(Note::new(Reason::of("sounds_left_out"), "The cards' sounds were left out."));
    }
    Ok(found)
}

impl Package<'_> {
    fn json<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, ImportError> {
        serde_json::from_slice(&self.archive.unpack(name, MOST_JSON_MIB)?)
            .map_err(|cause| damaged(format!("{name}: {cause}")))
    }

    fn picture(&mut self, image: &Option<Image>) -> Result<Option<PictureFile>, ImportError> {
        let Some(path) = image.as_ref().and_then(|image| image.path.as_deref()) else { return Ok(None) };
        // H5P's editor marks a picture that has not been saved yet.
        let name = format!("content/{}", path.trim_end_matches("#tmp"));
        if !self.developed.contains_key(&name) {
            let picture =
                self.archive.unpack(&name, MOST_PART_MIB).and_then(|bytes| self.darkroom.develop(&bytes));
            self.developed.insert(name.clone(), picture);
        }
        self.developed[&name].clone().map(Some)
    }

    fn pair(&mut self, entry: &Entry) -> Result<Option<Pair<PictureFile>>, ImportError> {
        let card = |picture, texts: [&Option<String>; 2]| {
            let mut texts = texts.into_iter().flatten().map(|text| markup::text_of(text));
            let text = texts.find(|text| !text.trim().is_empty()).unwrap_or_default();
            Card::new(Some(picture), card::shortened(&text, Deck::MOST_CARD_CHARACTERS))
        };
        let Some(first) = self.picture(&entry.image)? else { return Ok(None) };
        let a = card(first, [&entry.image_alt, &entry.description]);
        Ok(Some(match self.picture(&entry.r#match)? {
            Some(second) => Pair { a, b: card(second, [&entry.match_alt, &entry.description]) },
            None => Pair::twins(a),
        }))
    }
}
