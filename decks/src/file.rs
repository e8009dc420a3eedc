//! Tells what a file is by its content, and has the right reader read it.

use flipshift_protocol::{ListChoices, MediaKind, NamedMedia, Problem, file_stem};
use serde::de::IgnoredAny;

use crate::{
    ImportedFile,
    archive::Archive,
    card, decoding, export, folder, h5p, list,
    media::{MediaMaker, kind_of},
    panics::contained,
    workbook,
};

/// Reads one file of any kind. The `name` gives a list its title, and says which side a picture or a clip is for.
pub fn read(name: &str, bytes: &[u8], choices: &ListChoices) -> Result<ImportedFile, Problem> {
    contained(|| read_by_content(name, bytes, choices, false))?.checked(choices)
}

fn read_by_content(
    name: &str,
    bytes: &[u8],
    choices: &ListChoices,
    is_in_folder: bool,
) -> Result<ImportedFile, Problem> {
    const HEIC_BRANDS: [&[u8]; 6] = [b"heic", b"heix", b"hevc", b"heim", b"mif1", b"msf1"];
    const DOCUMENTS: [&[u8]; 3] = [b"\xD0\xCF\x11\xE0", b"%PDF-", b"{\\rtf"];
    match bytes {
        [] => Err(Problem::FileEmpty),
        _ if let Some(kind) = kind_of(name, bytes) => read_media(name, kind, bytes),
        [b'P', b'K', 3 | 5, 4 | 6, ..] => read_archive(name, bytes, choices, is_in_folder),
        [0, _, _, _, b'f', b't', b'y', b'p', brand @ ..] => {
            let is_heic = HEIC_BRANDS.iter().any(|heic| brand.starts_with(heic));
            Err(if is_heic { Problem::FileHeic } else { decoding::unsupported_format(bytes) })
        }
        _ if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) => Err(Problem::FileDocument),
        _ => read_text(name, bytes, choices),
    }
}

fn read_media(name: &str, kind: MediaKind, bytes: &[u8]) -> Result<ImportedFile, Problem> {
    let named = vec![NamedMedia { name: name.into(), kind, media: MediaMaker::default().make(kind, bytes)? }];
    Ok(ImportedFile { named, ..ImportedFile::default() })
}

fn read_archive(
    name: &str,
    bytes: &[u8],
    choices: &ListChoices,
    is_in_folder: bool,
) -> Result<ImportedFile, Problem> {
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
    } else if is_in_folder {
        Err(Problem::FileOtherArchive)
    } else {
        let read = folder::read(archive, |name, bytes| read_by_content(name, bytes, choices, true))?;
        Ok(if read.title.is_empty() { titled(name, read) } else { read })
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
    let named = Some(card::tidy_title(&file_stem(name).replace('_', " "))).filter(|stem| !stem.is_empty());
    ImportedFile { title: named.unwrap_or(list.title.clone()), ..list }
}
