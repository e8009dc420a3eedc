//! Asks which of several readings is meant, and shows each by its cards.

use flipshift_protocol::{Deck, LikelyReading, ListChoices, Problem};

use crate::ImportedFile;

const MAX_ANSWERS: usize = 6;
const SAMPLE_PAIRS: usize = 3;

/// One reading, and what the person would say to get it.
pub struct Reading {
    pub choices: ListChoices,
    pub imported: ImportedFile,
}

/// Gives the likeliest reading. It has the `doubt` if another would make a different deck.
pub fn ask(doubt: Problem, likeliest: Reading, others: impl Iterator<Item = Reading>) -> ImportedFile {
    if likeliest.imported.pairs.len() > Deck::MAX_PAIRS {
        return likeliest.imported;
    }
    let mut answers = vec![likeliest];
    for other in others.filter(|it| it.imported.is_a_deck()).take(MAX_ANSWERS - 1) {
        if answers.iter().all(|known| known.imported.pairs != other.imported.pairs) {
            answers.push(other);
        }
    }
    let is_in_doubt = answers.len() > 1;
    if is_in_doubt && answers[0].imported.pairs.is_empty() {
        answers.remove(0);
    }
    let readings = readings(&answers);
    let mut imported = answers.swap_remove(0).imported;
    if let Some(list) = imported.list.as_mut().filter(|_| is_in_doubt) {
        (list.doubt, list.doubt_reason) = (Some(doubt.to_string()), Some(doubt.reason()));
        list.readings = readings;
        imported.notes.insert(0, doubt);
    }
    imported
}

fn readings(answers: &[Reading]) -> Vec<LikelyReading> {
    let shortest = answers.iter().map(|it| it.imported.pairs.len()).min().unwrap_or(0);
    let differs =
        |&at: &usize| answers.iter().any(|it| it.imported.pairs[at] != answers[0].imported.pairs[at]);
    let start = (0..shortest).find(differs).unwrap_or(shortest.saturating_sub(1));
    let reading = |Reading { choices, imported }: &Reading| {
        let sample = imported.pairs[start..].iter().take(SAMPLE_PAIRS);
        let sample = sample.map(|pair| [pair.a.text.clone(), pair.b.text.clone()]).collect();
        LikelyReading { choices: choices.clone(), pairs: imported.pairs.len(), sample }
    };
    answers.iter().map(reading).collect()
}
