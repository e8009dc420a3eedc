//! Reads a deck's own file. Anyone may have written it, so every card is checked like any other.

use std::collections::HashMap;

use flipshift_protocol::{Card, DeckFile, ErrorCode, Pair, PictureFile, Problem};

use crate::{
    ImportedFile, card,
    imported::{check_counts, with_pictures},
    thumbnail::Thumbnailer,
};

/// A full deck takes 21 MiB.
const MAX_MIB: usize = 24;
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
    check_counts(file.pairs.len(), with_pictures(&file.pairs))?;

    let (mut thumbnailer, mut thumbnails) = (Thumbnailer::default(), HashMap::new());
    let mut check = |card: &Card<PictureFile>| -> Result<_, Problem> {
        let mut make = |it: &PictureFile| {
            thumbnails.entry(it.id()).or_insert_with(|| thumbnailer.make_again(it)).clone()
        };
        Ok(Card::new(card.picture.as_ref().map(&mut make).transpose()?, card::words(&card.text)))
    };
    let mut imported =
        ImportedFile { title: file.title, languages: file.languages, ..ImportedFile::default() };
    for (number, pair) in (1..).zip(&file.pairs) {
        match (check(&pair.a), check(&pair.b)) {
            (Err(cause), _) | (_, Err(cause)) if cause.code() == ErrorCode::TooLarge => return Err(cause),
            (Err(cause), _) | (_, Err(cause)) => {
                imported.notes.push(Problem::PairBadPicture { number, cause: Box::new(cause) })
            }
            (Ok(a), Ok(b)) if a.is_blank() || b.is_blank() => {
                imported.notes.push(Problem::PairEmptySide { number })
            }
            (Ok(a), Ok(b)) if card::is_too_long(&a.text) || card::is_too_long(&b.text) => {
                imported.notes.push(Problem::PairTooLong { number })
            }
            (Ok(a), Ok(b)) => imported.pairs.push(Pair { a, b }),
        }
    }
    Ok(imported)
}
