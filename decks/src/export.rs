//! Reads a deck's own file. Anyone may have written it, so every card is checked like any other.

use std::collections::HashMap;

use flipshift_protocol::{Card, DeckFile, ErrorCode, MediaFile, MediaKind, Pair, Problem};

use crate::{
    ImportedFile, card,
    imported::{check_pairs, or_note},
    media::MediaMaker,
};

/// A full deck takes 40 MiB.
const MAX_MIB: usize = 44;
/// Parsing takes memory for each value, however short. A full deck has under 10,000.
const MAX_VALUES: usize = 100_000;

pub fn read(json: &str) -> Result<ImportedFile, Problem> {
    if json.len() > MAX_MIB << 20 {
        return Err(Problem::FileTooLarge { most: MAX_MIB });
    }
    if json.bytes().filter(|&byte| byte == b',').count() > MAX_VALUES {
        return Err(Problem::TooManyRows);
    }
    let file: DeckFile = serde_json::from_str(json)
        .map_err(|cause| Problem::ExportDamaged { detail: card::shortened(&cause.to_string(), 100) })?;
    check_pairs(&file.pairs)?;

    let (mut maker, mut made) = (MediaMaker::default(), HashMap::new());
    let mut make = |kind, file: &MediaFile| {
        let make = || match kind {
            MediaKind::Picture => maker.pictures.make_again(file),
            MediaKind::Sound => maker.make(kind, file.bytes()),
        };
        made.entry((kind, file.id())).or_insert_with(make).clone()
    };
    let mut imported =
        ImportedFile { title: file.title, languages: file.languages, ..ImportedFile::default() };
    let is_long = |side: &Card<MediaFile>| card::is_too_long(&side.text);
    for (number, pair) in (1..).zip(&file.pairs) {
        let notes = &mut imported.notes;
        let mut check = |card: &Card<MediaFile>| -> Result<_, Problem> {
            let picture = card.picture.as_ref().map(|it| make(MediaKind::Picture, it)).transpose()?;
            let sound = card.sound.as_ref().map(|it| make(MediaKind::Sound, it));
            let sound = sound.map(|made| or_note(made, number, notes)).transpose()?.flatten();
            Ok(Card { picture, text: card::words(&card.text), sound })
        };
        match (check(&pair.a), check(&pair.b)) {
            (Err(cause), _) | (_, Err(cause)) if cause.code() == ErrorCode::TooLarge => return Err(cause),
            (Err(it), _) | (_, Err(it)) => notes.push(Problem::PairBadPicture { number, cause: it.into() }),
            (Ok(a), Ok(b)) if a.is_blank() || b.is_blank() => notes.push(Problem::PairEmptySide { number }),
            (Ok(a), Ok(b)) if is_long(&a) || is_long(&b) => notes.push(Problem::PairTooLong { number }),
            (Ok(a), Ok(b)) => imported.pairs.push(Pair { a, b }),
        }
    }
    Ok(imported)
}
