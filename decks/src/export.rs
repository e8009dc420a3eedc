//! Reads a deck's own file. Anyone may have written it, so every card is checked like any other.

use std::collections::HashMap;

use flipshift_protocol::{Card, DeckFile, ErrorCode, Pair, PictureFile, Problem};

use crate::{ImportedFile, card, imported::check_pairs, thumbnail::Thumbnailer};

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
    check_pairs(&file.pairs)?;

    let (mut thumbnailer, mut thumbnails) = (Thumbnailer::default(), HashMap::new());
    let mut check = |card: &Card<PictureFile>| -> Result<_, Problem> {
        let mut make = |it: &PictureFile| {
            thumbnails.entry(it.id()).or_insert_with(|| thumbnailer.make_again(it)).clone()
        };
        Ok(Card::new(card.picture.as_ref().map(&mut make).transpose()?, card::words(&card.text)))
    };
    let mut imported =
        ImportedFile { title: file.title, languages: file.languages, ..ImportedFile::default() };
    let is_long = |side: &Card<PictureFile>| card::is_too_long(&side.text);
    for (number, pair) in (1..).zip(&file.pairs) {
        let notes = &mut imported.notes;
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
