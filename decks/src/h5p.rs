//! Reads an H5P Memory Game: a ZIP file, of which only the cards and their pictures are unpacked.

use std::collections::HashMap;

use flipshift_protocol::{Card, Deck, ErrorCode, Pair, PictureFile, Problem};
use serde::{Deserialize, de::DeserializeOwned};

use crate::{
    ImportedFile,
    archive::{Archive, MAX_PART_MIB, damaged},
    card,
    imported::check_counts,
    markup,
    thumbnail::Thumbnailer,
};

const MAX_JSON_MIB: u64 = 1;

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
    audio: Option<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
struct Image {
    path: Option<String>,
}

struct Package<'a> {
    archive: Archive<'a>,
    thumbnailer: Thumbnailer,
    thumbnails: HashMap<String, Result<PictureFile, Problem>>,
}

pub fn read(archive: Archive) -> Result<ImportedFile, Problem> {
    let mut package = Package { archive, thumbnailer: Thumbnailer::default(), thumbnails: HashMap::new() };
    let manifest: Manifest = package.json("h5p.json")?;
    if manifest.main_library != "H5P.MemoryGame" {
        return Err(Problem::FileOtherH5p { kind: card::shortened(&manifest.main_library, 60) });
    }
    let H5pContent { cards } = package.json("content/content.json")?;
    check_counts(cards.len(), cards.len())?;
    let mut imported =
        ImportedFile { title: htmlize::unescape(manifest.title).into_owned(), ..ImportedFile::default() };
    for (number, entry) in (1..).zip(&cards) {
        match package.pair(entry) {
            Ok(Some(pair)) => imported.pairs.push(pair),
            Ok(None) => imported.notes.push(Problem::CardWithoutPicture { number }),
            Err(cause) if cause.code() == ErrorCode::TooLarge => return Err(cause),
            Err(cause) => imported.notes.push(Problem::CardBadPicture { number, cause: Box::new(cause) }),
        }
    }
    if cards.iter().any(|entry| entry.audio.is_some()) {
        imported.notes.push(Problem::SoundsLeftOut);
    }
    Ok(imported)
}

impl Package<'_> {
    fn json<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, Problem> {
        serde_json::from_slice(&self.archive.unpack(name, MAX_JSON_MIB)?)
            .map_err(|cause| damaged(format!("{name}: {cause}")))
    }

    fn picture(&mut self, image: &Option<Image>) -> Result<Option<PictureFile>, Problem> {
        let Some(path) = image.as_ref().and_then(|image| image.path.as_deref()) else { return Ok(None) };
        // H5P's editor marks a picture that has not been saved yet.
        let name = format!("content/{}", path.trim_end_matches("#tmp"));
        if !self.thumbnails.contains_key(&name) {
            let picture =
                self.archive.unpack(&name, MAX_PART_MIB).and_then(|bytes| self.thumbnailer.make(&bytes));
            self.thumbnails.insert(name.clone(), picture);
        }
        self.thumbnails[&name].clone().map(Some)
    }

    fn pair(&mut self, entry: &H5pCard) -> Result<Option<Pair<PictureFile>>, Problem> {
        let card = |picture, texts: [&Option<String>; 2]| {
            let mut texts = texts.into_iter().flatten().map(|text| markup::text_of(text));
            let text = texts.find(|text| !text.trim().is_empty()).unwrap_or_default();
            Card::new(Some(picture), card::shortened(&text, Deck::MAX_CARD_CHARACTERS))
        };
        let Some(first) = self.picture(&entry.image)? else { return Ok(None) };
        let a = card(first, [&entry.image_alt, &entry.description]);
        Ok(Some(match self.picture(&entry.r#match)? {
            Some(second) => Pair { a, b: card(second, [&entry.match_alt, &entry.description]) },
            None => Pair::twins(a),
        }))
    }
}
