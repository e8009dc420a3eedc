//! Reads a folder that someone has zipped: its pictures, its clips, and the list that they belong to.

use flipshift_protocol::{Deck, NamedMedia, Problem};

use crate::{
    ImportedFile,
    archive::{Archive, MAX_PART_MIB},
    card,
    media::{MediaMaker, kind_of},
};

const LIST_ENDINGS: [&str; 6] = [".csv", ".tsv", ".txt", ".md", ".xlsx", ".ods"];

pub fn read(
    mut archive: Archive,
    read_list: impl Fn(&str, &[u8]) -> Result<ImportedFile, Problem>,
) -> Result<ImportedFile, Problem> {
    let mut names: Vec<_> = archive.names().into_iter().filter(|name| is_own_file(name)).collect();
    if names.len() > Deck::MAX_UPLOAD_PARTS {
        return Err(Problem::TooManyEntries { most: Deck::MAX_UPLOAD_PARTS });
    }
    names.sort();
    let is_list = |name: &String| LIST_ENDINGS.iter().any(|ending| name.to_lowercase().ends_with(ending));
    let (lists, others): (Vec<_>, Vec<_>) = names.into_iter().partition(is_list);
    let mut imported = match &lists[..] {
        [] => ImportedFile::default(),
        [name] => read_list(name, &archive.unpack(name, MAX_PART_MIB)?)
            .map_err(|cause| Problem::InFile { file: card::shortened(name, 60), cause: cause.into() })?,
        _ => return Err(Problem::FileOtherArchive),
    };
    let (mut maker, mut has_media) = (MediaMaker::default(), false);
    for name in others {
        let (file, bytes) = (card::shortened(&name, 60), archive.unpack(&name, MAX_PART_MIB)?);
        let kind = kind_of(&name, &bytes);
        has_media |= kind.is_some();
        match kind.ok_or(Problem::NotMedia).and_then(|kind| Ok((kind, maker.make(kind, &bytes)?))) {
            Ok((kind, media)) => imported.named.push(NamedMedia { name, kind, media }),
            Err(cause @ (Problem::TooManyPixelsTogether { .. } | Problem::TooMuchSound { .. })) => {
                return Err(cause);
            }
            Err(cause) => imported.notes.push(Problem::LeftOut { file, cause: cause.into() }),
        }
    }
    if has_media || imported.list.is_some() { Ok(imported) } else { Err(Problem::FileOtherArchive) }
}

/// Leaves out folders, and the files that macOS and Windows keep in them.
fn is_own_file(path: &str) -> bool {
    let is_hidden = |part: &str| {
        part.starts_with('.') && part != "." || ["", "__MACOSX", "Thumbs.db", "desktop.ini"].contains(&part)
    };
    !path.trim_start_matches('/').split(['/', '\\']).any(is_hidden)
}
