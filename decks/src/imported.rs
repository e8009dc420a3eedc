//! What one file holds.

use std::{collections::HashMap, time::Duration};

use flipshift_protocol::{
    Clip, Deck, ListChoices, ListReading, MediaFile, NamedMedia, Pair, Problem, SideLanguages,
};

/// A generous guess at the memory of one note, with the text that it quotes.
const NOTE_BYTES: usize = 1024;

/// The cards of one file, which a [`DeckBuilder`](crate::DeckBuilder) joins to those of others.
#[derive(Debug, Default)]
pub struct ImportedFile {
    /// What to call a deck that begins with this file.
    pub title: String,
    /// The pairs, in the file's order.
    pub pairs: Vec<Pair<MediaFile>>,
    /// What was left out or assumed.
    pub notes: Vec<Problem>,
    /// The languages of the sides, which only an exported deck has.
    pub languages: SideLanguages,
    /// The pictures and clips that are on no card yet. Each joins the sides that it is named after, or makes a pair.
    pub(crate) named: Vec<NamedMedia<MediaFile>>,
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
        if self.pairs.is_empty() && self.named.is_empty() {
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
        let on_cards =
            self.pairs.iter().flat_map(Pair::media).map(|(_, file)| (file.id(), file.bytes().len()));
        let on_cards = HashMap::<_, _>::from_iter(on_cards).into_values();
        let named = self.named.iter().map(|file| file.name.len() + file.media.bytes().len());
        let words = self.pairs.iter().map(|pair| pair.a.text.len() + pair.b.text.len());
        on_cards.chain(named).chain(words).sum::<usize>() + NOTE_BYTES * self.notes.len()
    }
}

/// Refuses more pairs, pictures or sound than a deck holds.
pub fn check_pairs(pairs: &[Pair<MediaFile>]) -> Result<(), Problem> {
    check_counts(pairs.len(), pairs.iter().filter(|pair| pair.pictures().next().is_some()).count())?;
    let with_sound = pairs.iter().filter(|pair| pair.sounds().next().is_some()).count();
    let length = |file: &MediaFile| Some((file.id(), Clip::parse(file.bytes())?.duration()));
    let lengths: HashMap<_, _> = pairs.iter().flat_map(Pair::sounds).filter_map(length).collect();
    if with_sound > Deck::MAX_SOUND_PAIRS {
        Err(Problem::TooManySoundPairs { count: with_sound })
    } else if lengths.values().sum::<Duration>() > Duration::from_mins(Deck::MAX_SOUND_MINUTES.into()) {
        Err(too_much_sound())
    } else {
        Ok(())
    }
}

/// A bad clip costs a pair only its sound. It gets one note, even if both sides have it.
pub fn or_note(
    clip: Result<MediaFile, Problem>,
    number: usize,
    notes: &mut Vec<Problem>,
) -> Result<Option<MediaFile>, Problem> {
    match clip {
        Ok(clip) => Ok(Some(clip)),
        Err(cause @ (Problem::TooMuchSound { .. } | Problem::UnpacksTooLarge { .. })) => Err(cause),
        Err(cause) => {
            let note = Problem::SoundLeftOut { number, cause: cause.into() };
            notes.extend((notes.last() != Some(&note)).then_some(note));
            Ok(None)
        }
    }
}

pub fn too_much_sound() -> Problem {
    Problem::TooMuchSound { most: Deck::MAX_SOUND_MINUTES }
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
