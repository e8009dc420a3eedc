//! Shows how files are read: `cargo run -p flipshift-decks --example read -- [FIELD=VALUE]… FILE…`

use std::{env, error::Error, fs};

use flipshift_decks::{DeckBuilder, read};
use flipshift_protocol::{LikelyReading, ListChoices};

fn main() -> Result<(), Box<dyn Error>> {
    let (mut choices, mut builder) = (ListChoices::default(), DeckBuilder::default());
    for argument in env::args().skip(1) {
        match argument.split_once('=') {
            Some((field, value)) => choices.set(field, value)?,
            None => builder.add(&argument, read(&argument, &fs::read(&argument)?, &choices)),
        }
    }
    let preview = builder.preview("").map_err(|problem| problem.to_string())?;
    for pair in &preview.deck.pairs {
        println!("{}\t{}", pair.a.text, pair.b.text);
    }
    for note in &preview.notes {
        eprintln!("{note}");
    }
    for LikelyReading { choices, pairs, sample } in preview.list.iter().flat_map(|list| &list.readings) {
        eprintln!("? {:?} gives {pairs} pairs, such as {sample:?}", choices.fields());
    }
    Ok(())
}
