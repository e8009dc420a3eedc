//! What one file holds.

use flipshift_protocol::{Deck, ListChoices, ListReading, Pair, PictureFile, Problem, SideLanguages};

/// A generous guess at the memory of one note, with the text that it quotes.
const NOTE_BYTES: usize = 1024;

/// The cards of one file, which a [`DeckBuilder`](crate::DeckBuilder) joins to those of others.
#[derive(Debug, Default)]
pub struct ImportedFile {
    /// What to call a deck that begins with this file.
    pub title: String,
    /// The pairs, in the file's order.
    pub pairs: Vec<Pair<PictureFile>>,
    /// What was left out or assumed.
    pub notes: Vec<Problem>,
    /// The languages of the sides, which only an exported deck has.
    pub languages: SideLanguages,
    /// Whether the `title` is only a word for its kind of file.
    pub(crate) untitled: bool,
    /// What a photo's name offers for its card.
    pub(crate) suggestion: Option<String>,
    /// How it was read, if it is a list.
    pub list: Option<ListReading>,
    /// The columns that could be meant, if the list has more than two.
    pub(crate) needs_columns: Option<String>,
}

impl ImportedFile {
    /// Refuses a file that gave too much or nothing. A list that someone is adjusting may be empty for now.
    pub(crate) fn checked(self, choices: &ListChoices) -> Result<Self, Problem> {
        check_pairs(&self.pairs)?;
        if self.list.is_some() && *choices != ListChoices::default() { Ok(self) } else { self.with_pairs() }
    }

    /// Refuses a file that gave nothing, with the last reason why.
    pub(crate) fn with_pairs(mut self) -> Result<Self, Problem> {
        if self.pairs.is_empty() {
            let cause = Box::new(self.notes.pop().unwrap_or(Problem::AddSomething));
            return Err(Problem::NoPairs { cause });
        }
        Ok(self)
    }

    /// Whether a deck could be made of it.
    pub(crate) fn is_a_deck(&self) -> bool {
        (1..=Deck::MAX_PAIRS).contains(&self.pairs.len())
    }

    /// The memory that it holds, near enough.
    pub fn bytes(&self) -> usize {
        let pictures = self.pairs.iter().flat_map(Pair::pictures).map(|picture| picture.bytes().len());
        let words = self.pairs.iter().map(|pair| pair.a.text.len() + pair.b.text.len());
        pictures.chain(words).sum::<usize>() + NOTE_BYTES * self.notes.len()
    }
}

/// Refuses more pairs than a deck holds.
pub fn check_pairs<P>(pairs: &[Pair<P>]) -> Result<(), Problem> {
    check_counts(pairs.len(), pairs.iter().filter(|pair| pair.pictures().next().is_some()).count())
}

pub fn check_counts(pairs: usize, with_pictures: usize) -> Result<(), Problem> {
    if pairs > Deck::MAX_PAIRS {
        Err(Problem::TooManyPairs { count: pairs })
    } else if with_pictures > Deck::MAX_PICTURE_PAIRS {
        Err(Problem::TooManyPicturePairs { count: with_pictures })
    } else {
        Ok(())
    }
}
