//! Reads a deck's own file. Anyone may have written it, so every card is checked like any other.

use std::collections::HashMap;

use flipshift_protocol::{Card, DeckFile, Explained, Pair, PictureFile, Reason};

use crate::{
    ImportError, ImportedFile, LimitExceeded, Note, card,
    found::{check_counts, with_pictures},
    picture::Thumbnailer,
};

/// A full deck takes 21 MiB.
const MOST_MIB: usize = 24;
/// Parsing takes memory for each value, however short. A full deck has under 10,000.
const MOST_VALUES: usize = 100_000;

pub fn read(json: &str) -> Result<ImportedFile, ImportError> {
    if json.len() > MOST_MIB << 20 {
        return Err(LimitExceeded::Bytes(MOST_MIB).into());
    }
    if json.bytes().filter(|&byte| byte == b',').count() > MOST_VALUES {
        return Err(LimitExceeded::Items.into());
    }
    let file: DeckFile = serde_json::from_str(json)
        .map_err(|cause| ImportError::DamagedExport(card::shortened(&cause.to_string(), 100)))?;
    check_counts(file.pairs.len(), with_pictures(&file.pairs))?;

    let (mut darkroom, mut developed) = (Thumbnailer::default(), HashMap::new());
    let mut check = |card: &Card<PictureFile>| -> Result<_, ImportError> {
        let mut develop =
            |it: &PictureFile| developed.entry(it.id()).or_insert_with(|| darkroom.develop_again(it)).clone();
        Ok(Card::new(card.picture.as_ref().map(&mut develop).transpose()?, card::words(&card.text)))
    };
    let mut found = ImportedFile { title: file.title, languages: file.languages, ..ImportedFile::default() };
    for (number, pair) in (1..).zip(&file.pairs) {
        let (reason, why_not) = match (check(&pair.a), check(&pair.b)) {
            (Err(flaw), _) | (_, Err(flaw)) if flaw.is_too_large() => return Err(flaw),
            (Err(flaw), _) | (_, Err(flaw)) => (
                Reason::of("pair_bad_picture").with("cause", flaw.reason()),
                format!("was left out for its picture. {flaw}"),
            ),
            (Ok(a), Ok(b)) if a.is_blank() || b.is_blank() => {
                (Reason::of("pair_empty_side"), "has an empty side, and was left out.".into())
            }
            (Ok(a), Ok(b)) if card::is_too_long(&a.text) || card::is_too_long(&b.text) => {
                (Reason::of("pair_too_long"), card::too_long())
            }
            (Ok(a), Ok(b)) => {
                found.pairs.push(Pair { a, b });
                continue;
            }
        };
        found.notes.push(Note::new(reason.with("number", number), format!("Pair {number} {why_not}")));
    }
    Ok(found)
}
