//! Files as people have them, through the crate's public functions.

mod archives;
mod lists;
mod looks;
mod pictures;

use flipshift_decks::{Draft, Flaw, read};
use flipshift_protocol::{ListChoices, Preview};

/// As an upload of one file is read.
fn deck_with(file: impl AsRef<[u8]>, choices: ListChoices) -> Result<Preview, Flaw> {
    let mut draft = Draft::default();
    draft.add("", read("", file.as_ref(), &choices));
    draft.finish("")
}

fn deck(file: impl AsRef<[u8]>) -> Result<Preview, Flaw> {
    deck_with(file, ListChoices::default())
}

fn texts(preview: &Preview) -> Vec<[&str; 2]> {
    preview.deck.pairs.iter().map(|pair| [&*pair.a.text, &*pair.b.text]).collect()
}
