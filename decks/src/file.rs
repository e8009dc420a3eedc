//! Tells what a file is by its content, and has the right reader read it.

use flipshift_protocol::{Card, Deck, ListChoices, Pair};
use serde::de::IgnoredAny;

use crate::{
    ImportError, ImportedFile,
    archive::{self, Archive},
    card, decoding, export, h5p, list, picture, workbook,
};

/// What cameras, phones and chat apps call their files. Such a name describes nothing.
const CAMERA_WORDS: [&str; 24] = [
    "img",
    "dsc",
    "dscn",
    "dscf",
    "pxl",
    "p",
    "image",
    "photo",
    "picture",
    "screenshot",
    "screen",
    "shot",
    "whatsapp",
    "wa",
    "at",
    "mp",
    "mvimg",
    "blob",
    "file",
    "untitled",
    "jpeg",
    "signal",
    "e",
    "hdr",
];

enum Kind {
    Picture,
    Archive,
    Text,
    Unreadable(ImportError),
}

fn kind_of(bytes: &[u8]) -> Kind {
    const HEIC_BRANDS: [&[u8]; 6] = [b"heic", b"heix", b"hevc", b"heim", b"mif1", b"msf1"];
    const DOCUMENTS: [&[u8]; 3] = [b"\xD0\xCF\x11\xE0", b"%PDF-", b"{\\rtf"];
    match bytes {
        _ if decoding::format_of(bytes).is_some() => Kind::Picture,
        [b'P', b'K', 3 | 5, 4 | 6, ..] => Kind::Archive,
        [0, _, _, _, b'f', b't', b'y', b'p', brand @ ..] => {
            let is_heic = HEIC_BRANDS.iter().any(|heic| brand.starts_with(heic));
            Kind::Unreadable(if is_heic { ImportError::Heic } else { decoding::unread(bytes) })
        }
        _ if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) => {
            Kind::Unreadable(ImportError::Document)
        }
        _ => Kind::Text,
    }
}

/// Whether it is a picture, which no [`ListChoices`] change.
pub fn is_picture(bytes: &[u8]) -> bool {
    matches!(kind_of(bytes), Kind::Picture)
}

/// The `name` gives a list its title. For a photo it is only a suggestion.
pub fn read(name: &str, bytes: &[u8], choices: &ListChoices) -> Result<ImportedFile, ImportError> {
    match kind_of(bytes) {
        Kind::Picture => {
            let card = Card::new(Some(picture::Thumbnailer::default().develop(bytes)?), String::new());
            Ok(ImportedFile {
                title: "Photos".into(),
                untitled: true,
                suggestion: description(name),
                pairs: vec![Pair::twins(card)],
                ..ImportedFile::default()
            })
        }
        Kind::Archive => read_archive(name, bytes, choices),
        Kind::Text => read_text(name, bytes, choices),
        Kind::Unreadable(flaw) => Err(flaw),
    }?
    .checked(choices)
}

fn read_archive(name: &str, bytes: &[u8], choices: &ListChoices) -> Result<ImportedFile, ImportError> {
    let mut archive = Archive::open(bytes)?;
    match archive.kind()? {
        archive::Kind::H5p => h5p::read(archive),
        archive::Kind::Xlsx => Ok(titled(name, workbook::read_xlsx(archive, choices)?)),
        archive::Kind::Ods => Ok(titled(name, workbook::read_ods(archive, choices)?)),
    }
}

fn read_text(name: &str, bytes: &[u8], choices: &ListChoices) -> Result<ImportedFile, ImportError> {
    const MARKUP: [&str; 4] = ["<?xml", "<svg", "<!doctype", "<html"];
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let start = text.trim_start().chars().take(10).collect::<String>().to_ascii_lowercase();
    if text.contains('\0') || MARKUP.iter().any(|tag| start.starts_with(tag)) {
        Err(decoding::unread(bytes))
    } else if is_malformed {
        let sound = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        Err(ImportError::NotUtf8(sound.matches('\n').count() + 1))
    } else if start.is_empty() {
        Err(ImportError::Empty)
    } else if text.contains("\"flipshift_deck\":") {
        export::read(&text)
    } else if start.starts_with(['{', '[']) && serde_json::from_str::<IgnoredAny>(&text).is_ok() {
        Err(ImportError::Unknown)
    } else {
        Ok(titled(name, list::read(&text, choices)?))
    }
}

fn titled(name: &str, list: ImportedFile) -> ImportedFile {
    let named = Some(stem(name)).filter(|stem| !stem.is_empty());
    ImportedFile { title: named.unwrap_or(list.title.clone()), ..list }
}

fn stem(name: &str) -> String {
    let name = name.rsplit(['/', '\\']).next().unwrap_or_default();
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    card::shortened(&stem.replace('_', " "), Deck::MOST_TITLE_CHARACTERS)
}

fn description(name: &str) -> Option<String> {
    let stem = stem(name);
    let is_serial = stem.len() >= 16 && stem.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
    let says_something = |word: &str| !word.is_empty() && !CAMERA_WORDS.contains(&&*word.to_lowercase());
    (!is_serial && stem.split(|c: char| !c.is_alphabetic()).any(says_something)).then_some(stem)
}
