//! Asks which of several readings is meant, and shows each by its cards.

use flipshift_protocol::{Deck, LikelyReading, ListChoices, Problem};

use crate::ImportedFile;

const MAX_ANSWERS: usize = 6;
const PAIRS_A_SAMPLE: usize = 3;

/// One reading, and what the person would say to get it.
pub struct Reading {
    pub choices: ListChoices,
    pub found: ImportedFile,
}

/// Gives the likeliest reading. It has the `doubt` if another would make a different deck.
pub fn ask(doubt: Problem, likeliest: Reading, others: impl Iterator<Item = Reading>) -> ImportedFile {
    if likeliest.found.pairs.len() > Deck::MAX_PAIRS {
        return likeliest.found;
    }
    let mut answers = vec![likeliest];
    for other in others.filter(|it| it.found.is_a_deck()).take(MAX_ANSWERS - 1) {
        if answers.iter().all(|known| known.found.pairs != other.found.pairs) {
            answers.push(other);
        }
    }
    let is_in_doubt = answers.len() > 1;
    if is_in_doubt && answers[0].found.pairs.is_empty() {
        answers.remove(0);
    }
    let readings = readings(&answers);
    let mut found = answers.swap_remove(0).found;
    if let Some(list) = found.list.as_mut().filter(|_| is_in_doubt) {
        (list.doubt, list.doubt_reason) = (Some(doubt.to_string()), Some(doubt.reason()));
        list.readings = readings;
        found.notes.insert(0, doubt);
    }
    found
}

fn readings(answers: &[Reading]) -> Vec<LikelyReading> {
    let shortest = answers.iter().map(|it| it.found.pairs.len()).min().unwrap_or(0);
    let differs = |&at: &usize| answers.iter().any(|it| it.found.pairs[at] != answers[0].found.pairs[at]);
    let start = (0..shortest).find(differs).unwrap_or(shortest.saturating_sub(1));
    let reading = |Reading { choices, found }: &Reading| {
        let sample = found.pairs[start..].iter().take(PAIRS_A_SAMPLE);
        LikelyReading {
            choices: choices.clone(),
            pairs: found.pairs.len(),
            sample: sample.map(|pair| [pair.a.text.clone(), pair.b.text.clone()]).collect(),
        }
    };
    answers.iter().map(reading).collect()
}
