//! Tells what a file is by its content, and has the right reader read it.

use flipshift_protocol::{Card, ListChoices, Pair, Problem};
use serde::de::IgnoredAny;

use crate::{ImportedFile, archive::Archive, card, decoding, export, h5p, list, thumbnail, workbook};

/// What cameras, phones and chat apps call their files. Such a name describes nothing.
const CAMERA_WORDS: &str = "img dsc dscn dscf pxl p image photo picture screenshot screen shot whatsapp wa at mp \
    mvimg blob file untitled jpeg signal e hdr";

/// Whether it is a picture, which no [`ListChoices`] change.
pub fn is_picture(bytes: &[u8]) -> bool {
    decoding::format_of(bytes).is_some()
}

/// Reads one file of any kind. The `name` gives a list its title. For a photo it is only a suggestion.
pub fn read(name: &str, bytes: &[u8], choices: &ListChoices) -> Result<ImportedFile, Problem> {
    const HEIC_BRANDS: [&[u8]; 6] = [b"heic", b"heix", b"hevc", b"heim", b"mif1", b"msf1"];
    const DOCUMENTS: [&[u8]; 3] = [b"\xD0\xCF\x11\xE0", b"%PDF-", b"{\\rtf"];
    let imported = match bytes {
        _ if is_picture(bytes) => read_picture(name, bytes),
        [b'P', b'K', 3 | 5, 4 | 6, ..] => read_archive(name, bytes, choices),
        [0, _, _, _, b'f', b't', b'y', b'p', brand @ ..] => {
            let is_heic = HEIC_BRANDS.iter().any(|heic| brand.starts_with(heic));
            Err(if is_heic { Problem::FileHeic } else { decoding::unsupported_format(bytes) })
        }
        _ if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) => Err(Problem::FileDocument),
        _ => read_text(name, bytes, choices),
    };
    imported?.checked(choices)
}

fn read_picture(name: &str, bytes: &[u8]) -> Result<ImportedFile, Problem> {
    let card = Card::new(Some(thumbnail::Thumbnailer::default().make(bytes)?), String::new());
    let (title, pairs) = ("Photos".into(), vec![Pair::twins(card)]);
    let suggestion = description(name);
    Ok(ImportedFile { title, untitled: true, suggestion, pairs, ..ImportedFile::default() })
}

fn read_archive(name: &str, bytes: &[u8], choices: &ListChoices) -> Result<ImportedFile, Problem> {
    const ODS: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";
    let mut archive = Archive::open(bytes)?;
    let is_ods = archive.has(&["mimetype"]) && archive.unpack("mimetype", 1)?.starts_with(ODS);
    if archive.has(&["h5p.json"]) {
        h5p::read(archive)
    } else if archive.names().iter().any(|name| name.starts_with("xl/workbook") && name.ends_with(".xml")) {
        Ok(titled(name, workbook::read_xlsx(archive, choices)?))
    } else if is_ods {
        Ok(titled(name, workbook::read_ods(archive, choices)?))
    } else if archive.has(&["[Content_Types].xml", "mimetype", "Index/Document.iwa"]) {
        Err(Problem::FileDocument)
    } else if archive.has(&["collection.anki2", "collection.anki21"]) {
        Err(Problem::FileAnkiPackage)
    } else {
        Err(Problem::FileOtherArchive)
    }
}

fn read_text(name: &str, bytes: &[u8], choices: &ListChoices) -> Result<ImportedFile, Problem> {
    const MARKUP: [&str; 4] = ["<?xml", "<svg", "<!doctype", "<html"];
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let start = text.trim_start().chars().take(10).collect::<String>().to_ascii_lowercase();
    if text.contains('\0') || MARKUP.iter().any(|tag| start.starts_with(tag)) {
        Err(decoding::unsupported_format(bytes))
    } else if is_malformed {
        let sound = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        Err(Problem::NotUtf8 { line: sound.matches('\n').count() + 1 })
    } else if start.is_empty() {
        Err(Problem::FileEmpty)
    } else if text.contains("\"flipshift_deck\":") {
        export::read(&text)
    } else if start.starts_with(['{', '[']) && serde_json::from_str::<IgnoredAny>(&text).is_ok() {
        Err(Problem::FileUnknown)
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
    card::tidy_title(&stem.replace('_', " "))
}

fn description(name: &str) -> Option<String> {
    let stem = stem(name);
    let is_serial = stem.len() >= 16 && stem.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
    let says_something =
        |word: &str| !word.is_empty() && CAMERA_WORDS.split(' ').all(|it| it != word.to_lowercase());
    (!is_serial && stem.split(|c: char| !c.is_alphabetic()).any(says_something)).then_some(stem)
}
