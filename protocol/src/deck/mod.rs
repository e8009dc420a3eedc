//! Decks: pairs of people's own pictures, words and sounds.

mod clip;
mod file;
mod joining;
mod language;
mod look;
mod media;
mod normal_form;
mod preview;
mod ready;

pub use clip::*;
pub use file::*;
pub use joining::*;
pub use language::*;
pub use look::*;
pub use media::*;
pub use preview::*;
pub use ready::*;
use serde::{Deserialize, Serialize};

use crate::{CellIndex, DeckId, DeckLink, RoomCode};

/// A pair's place in its deck, from 0.
pub type PairIndex = u16;

/// Which of its pair's two cards a card is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    A,
    B,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    pub fn other(self) -> Self {
        if self == Self::A { Self::B } else { Self::A }
    }
}

/// The side of a card that is face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownSide {
    pub cell: CellIndex,
    pub side: Side,
}

/// A picture, a text, or a picture that the text describes. Each may have a clip, and a clip may stand alone.
/// `P` is how its picture and its clip are held.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Card<P> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<P>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sound: Option<P>,
}

impl<P> Card<P> {
    pub fn new(picture: Option<P>, text: String) -> Self {
        Self { picture, text, sound: None }
    }

    /// A card that is nothing but this picture or clip.
    pub fn of_media(kind: MediaKind, media: P) -> Self {
        let mut card = Self::new(None, String::new());
        *card.slot(kind) = Some(media);
        card
    }

    pub fn is_blank(&self) -> bool {
        self.media().next().is_none() && self.text.trim().is_empty()
    }

    /// The place of its picture, or of its clip.
    pub fn slot(&mut self, kind: MediaKind) -> &mut Option<P> {
        match kind {
            MediaKind::Picture => &mut self.picture,
            MediaKind::Sound => &mut self.sound,
        }
    }

    pub fn media(&self) -> impl Iterator<Item = (MediaKind, &P)> {
        let slots = MediaKind::BOTH.into_iter().zip([&self.picture, &self.sound]);
        slots.filter_map(|(kind, slot)| Some((kind, slot.as_ref()?)))
    }

    /// The same card, with its picture and its clip held in another way, and without any that `hold` has none for.
    pub fn filter_map<Q>(&self, mut hold: impl FnMut(MediaKind, &P) -> Option<Q>) -> Card<Q> {
        let picture = self.picture.as_ref().and_then(|it| hold(MediaKind::Picture, it));
        let sound = self.sound.as_ref().and_then(|it| hold(MediaKind::Sound, it));
        Card { picture, text: self.text.clone(), sound }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair<P> {
    pub a: Card<P>,
    pub b: Card<P>,
}

impl<P> Pair<P> {
    pub fn side(&self, side: Side) -> &Card<P> {
        if side == Side::A { &self.a } else { &self.b }
    }

    pub fn side_mut(&mut self, side: Side) -> &mut Card<P> {
        if side == Side::A { &mut self.a } else { &mut self.b }
    }

    pub fn pictures(&self) -> impl Iterator<Item = &P> {
        self.a.picture.iter().chain(&self.b.picture)
    }

    pub fn sounds(&self) -> impl Iterator<Item = &P> {
        self.a.sound.iter().chain(&self.b.sound)
    }

    /// Its pictures and its clips.
    pub fn media(&self) -> impl Iterator<Item = (MediaKind, &P)> {
        self.a.media().chain(self.b.media())
    }

    pub fn map<Q>(&self, mut hold: impl FnMut(&P) -> Q) -> Pair<Q> {
        self.filter_map(|_, media| Some(hold(media)))
    }

    pub fn filter_map<Q>(&self, mut hold: impl FnMut(MediaKind, &P) -> Option<Q>) -> Pair<Q> {
        Pair { a: self.a.filter_map(&mut hold), b: self.b.filter_map(hold) }
    }
}

impl<P: PartialEq> Pair<P> {
    /// Whether a player can tell its two cards apart. The text of a card with a picture only describes that.
    pub fn sides_differ(&self) -> bool {
        let Self { a, b } = self;
        (&a.picture, &a.sound) != (&b.picture, &b.sound) || a.picture.is_none() && a.text != b.text
    }
}

impl<P: Clone> Pair<P> {
    pub fn twins(card: Card<P>) -> Self {
        Self { a: card.clone(), b: card }
    }
}

/// One version of a deck, or the pairs that one game was dealt. Its pictures and clips are paths from the
/// server's base URL. A card that its owner has erased [is blank](Card::is_blank).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    pub id: DeckId,
    pub title: String,
    /// What was left out of its files, and what was assumed about them. Only its maker is told.
    #[serde(default)]
    pub notes: Vec<String>,
    pub pairs: Vec<Pair<String>>,
    /// The largest board that it fills with no two cards that look alike and do not match.
    pub most_pairs: u8,
    #[serde(default, skip_serializing_if = "SideLanguages::is_empty")]
    pub languages: SideLanguages,
    /// Set in a version that has been replaced, which keeps only the pairs that were dealt from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub latest: Option<DeckId>,
}

impl Deck {
    pub const MAX_PAIRS: usize = 1000;
    /// How many of a deck's pairs may have a picture.
    pub const MAX_PICTURE_PAIRS: usize = 100;
    /// How many of a deck's pairs may have a clip.
    pub const MAX_SOUND_PAIRS: usize = 100;
    /// How long its different clips may last together.
    pub const MAX_SOUND_MINUTES: u32 = 10;
    pub const MAX_CARD_CHARACTERS: usize = 500;
    pub const MAX_TITLE_CHARACTERS: usize = 80;
    /// The limit for one uploaded file.
    pub const MAX_FILE_BYTES: usize = 50 << 20;
    /// A picture and a clip for each side that may have one, and some lists and fields.
    pub const MAX_UPLOAD_PARTS: usize = 2 * (Self::MAX_PICTURE_PAIRS + Self::MAX_SOUND_PAIRS) + 20;

    pub fn new(id: DeckId, title: String, pairs: Vec<Pair<String>>, most_pairs: u8) -> Self {
        Self { id, title, pairs, most_pairs, ..Self::default() }
    }

    /// Whether it can be played with two backs.
    pub fn sides_differ(&self) -> bool {
        self.pairs.iter().all(Pair::sides_differ)
    }

    /// Whether any of its cards has no picture, so that players need time to read or to listen.
    pub fn has_words(&self) -> bool {
        self.pairs.iter().any(|pair| pair.pictures().count() < 2)
    }
}

/// A player's own decks, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeckList {
    pub decks: Vec<DeckSummary>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeckSummary {
    pub id: DeckId,
    pub link: DeckLink,
    pub title: String,
    pub pairs: usize,
    pub most_pairs: u8,
    /// Its first card.
    pub cover: Card<String>,
    /// It can be played with two backs. A deck that was last saved in format 3 or earlier does not say.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sides_differ: bool,
    /// Only a ready deck has this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ready: Option<ReadyLevel>,
}

impl DeckSummary {
    pub fn new(deck: &Deck, link: DeckLink) -> Self {
        let cover = deck.pairs.first().map_or(Card::new(None, String::new()), |pair| pair.a.clone());
        let Deck { id, ref title, ref pairs, most_pairs, .. } = *deck;
        let sides_differ = deck.sides_differ();
        Self {
            id,
            link,
            title: title.clone(),
            pairs: pairs.len(),
            most_pairs,
            cover,
            sides_differ,
            ready: None,
        }
    }
}

/// What would lose its cards if a deck were deleted. Other people's rooms and challenges are only counted,
/// because a code lets its holder in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DeckUses {
    /// The rooms in which the deck's owner has a seat, the latest visited first.
    pub rooms: Vec<RoomWithDeck>,
    pub other_rooms: usize,
    /// The owner's own challenges, the open ones first.
    pub challenges: Vec<ChallengeWithDeck>,
    /// How many open challenges of other people use the deck.
    pub other_challenges: usize,
    /// How much open homework has the deck, whoever has set it.
    pub homework: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomWithDeck {
    pub room: RoomCode,
    /// The names of the others who have a seat.
    pub with: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChallengeWithDeck {
    pub code: RoomCode,
    pub title: String,
    pub open: bool,
}
