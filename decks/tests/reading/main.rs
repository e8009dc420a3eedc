//! Files as people have them, through the crate's public functions.

mod archives;
mod choices;
mod forms;
mod lists;
mod lookalikes;
mod markup;
mod pictures;
mod ready;
mod sounds;
mod workbooks;

use flipshift_decks::{DeckBuilder, read};
use flipshift_protocol::{LikelyReading, ListChoices, Preview, Problem};

/// Reads one file as an upload is read.
fn deck_with(file: impl AsRef<[u8]>, choices: ListChoices) -> Result<Preview, Problem> {
    let mut builder = DeckBuilder::default();
    builder.add("", read("", file.as_ref(), &choices));
    builder.finish("")
}

/// Reads one file as the editor does, which may raise a question.
fn preview(file: impl AsRef<[u8]>, choices: &ListChoices) -> Result<Preview, Problem> {
    let mut builder = DeckBuilder::default();
    builder.add("", read("", file.as_ref(), choices));
    builder.preview("")
}

/// The choices that these fields of a form make.
fn chosen(fields: &[(&str, &str)]) -> ListChoices {
    let mut choices = ListChoices::default();
    fields.iter().for_each(|(name, value)| choices.set(name, value).unwrap());
    choices
}

/// Every deck that a person can reach by answering questions, and whether any was asked.
fn answers(file: &[u8], choices: &ListChoices) -> (Vec<Vec<[String; 2]>>, bool) {
    let made = preview(file, choices)
        .unwrap_or_else(|problem| panic!("{problem}: {}", String::from_utf8_lossy(file)));
    let readings = &made.list.as_ref().unwrap().readings;
    if readings.is_empty() {
        return (vec![texts(&made).into_iter().map(|pair| pair.map(String::from)).collect()], false);
    }
    let follow = |reading: &LikelyReading| {
        assert_ne!(reading.choices, *choices, "an answer must settle something");
        let fields = reading.choices.fields();
        let sent = chosen(&fields.iter().map(|(name, value)| (*name, &**value)).collect::<Vec<_>>());
        let again = preview(file, &sent).unwrap();
        assert_eq!(again.deck.pairs.len(), reading.pairs, "{sent:?}: {}", String::from_utf8_lossy(file));
        assert!(reading.sample.iter().all(|pair| texts(&again).iter().any(|it| it == pair)), "{sent:?}");
        answers(file, &sent).0
    };
    (readings.iter().flat_map(follow).collect(), true)
}

fn deck(file: impl AsRef<[u8]>) -> Result<Preview, Problem> {
    deck_with(file, ListChoices::default())
}

fn texts(preview: &Preview) -> Vec<[&str; 2]> {
    preview.deck.pairs.iter().map(|pair| [&*pair.a.text, &*pair.b.text]).collect()
}
