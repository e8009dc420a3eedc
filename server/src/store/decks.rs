//! Where decks are kept. A version is written once, and goes when no list, room or game has it.

use flipshift_engine::{games::Stock, record::PlayerId};
use flipshift_protocol::{Deck, DeckId, DeckLink, DeckSummary, PictureFile, PictureId};

use super::Pending;

/// What a deck's rows and indexes take beside its contents.
const OVERHEAD_BYTES: usize = 4096;

/// A version's id, or a link, which stands for the version that is listed.
#[derive(Clone, Copy)]
pub struct DeckName(pub [u8; 16]);

/// A version as it is written. Its texts are JSON.
pub struct NewDeck {
    pub id: DeckId,
    pub link: DeckLink,
    pub owner: PlayerId,
    pub summary: String,
    pub stock: String,
    pub deck: String,
    /// Each of them once.
    pub pictures: Vec<PictureFile>,
}

impl NewDeck {
    pub fn new(
        deck: &Deck,
        stock: &Stock,
        pictures: Vec<PictureFile>,
        link: DeckLink,
        owner: PlayerId,
    ) -> Self {
        let texts = [
            serde_json::to_string(&DeckSummary::new(deck, link)),
            serde_json::to_string(stock),
            serde_json::to_string(deck),
        ];
        let [summary, stock, json] = texts.map(|text| text.expect("a deck has only string keys"));
        Self { id: deck.id, link, owner, summary, stock, deck: json, pictures }
    }

    /// What it counts against the server's total.
    pub fn bytes(&self) -> u64 {
        let pictures: usize = self.pictures.iter().map(|picture| picture.bytes().len()).sum();
        (OVERHEAD_BYTES + self.summary.len() + self.stock.len() + self.deck.len() + pictures) as u64
    }
}

pub struct StoredDeck {
    pub id: DeckId,
    pub link: DeckLink,
    pub owner: PlayerId,
    /// A [`Deck`], ready to be sent.
    pub json: String,
}

pub trait DeckStore: Send + Sync {
    /// Lists it, in place of any other version with its link.
    fn add(&self, deck: NewDeck) -> Pending<'_, ()>;

    /// Takes a version off its owner's list, and deletes it unless a room or a game has it.
    fn unlist(&self, id: DeckId) -> Pending<'_, ()>;

    fn deck(&self, name: DeckName) -> Pending<'_, Option<StoredDeck>>;

    fn stock(&self, id: DeckId) -> Pending<'_, Option<Stock>>;

    fn picture(&self, deck: DeckId, id: PictureId) -> Pending<'_, Option<Vec<u8>>>;

    /// The JSON of a [`DeckSummary`] for each, the latest first.
    fn listed(&self, owner: PlayerId) -> Pending<'_, Vec<String>>;

    /// Of every version that is kept.
    fn total_bytes(&self) -> Pending<'_, u64>;
}
