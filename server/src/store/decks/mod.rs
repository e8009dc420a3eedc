//! Where decks are kept. A deck has a link, a version for each save, and pictures that are stored once for
//! their owner.

mod erasing;
mod reading;
mod saving;
mod uses;

use flipshift_engine::{games::Stock, record::PlayerId};
use flipshift_protocol::{DeckId, DeckLink, DeckSummary, PictureId};

pub use reading::ShownDeck;
pub use saving::NewVersion;

use super::{
    StoreError,
    statements::{Lane, Row, Statements, values},
};

type Result<T> = std::result::Result<T, StoreError>;

/// What a deck's rows and indexes take beside its contents.
const DECK_BYTES: u64 = 4096;
/// What a version's row takes beside its pairs.
const VERSION_BYTES: u64 = 256;

/// The link of the deck that has `$1` as its link, or as the id of any of its versions.
macro_rules! named_link {
    () => {
        "coalesce((SELECT link FROM deck_versions WHERE id = $1), $1)"
    };
}
use named_link;

macro_rules! select_decks {
    ($($rest:tt)*) => {
        concat!(
            "SELECT decks.link, owner, address, decks.bytes, summary,
                 (SELECT draft FROM deck_versions WHERE id = latest) FROM decks ",
            $($rest)*
        )
    };
}

/// Wherever one of these takes a `name`, that is a deck's link or the id of any of its versions.
#[derive(Clone, Copy)]
pub struct Decks<'a>(pub &'a dyn Statements);

/// A deck as it stands, without its pairs.
pub struct StoredDeck {
    pub link: DeckLink,
    pub owner: PlayerId,
    /// The hash of the address that it was last saved from.
    pub address: Option<u32>,
    /// What it counts against the limits.
    pub bytes: u64,
    /// That of its latest version.
    pub summary: DeckSummary,
    /// The client's name for the draft that its latest version was saved from.
    pub draft: Option<String>,
}

impl Decks<'_> {
    pub async fn find(self, name: DeckId) -> Result<Option<StoredDeck>> {
        let rows = self.0.query(select_decks!("WHERE link = ", named_link!()), values![name]).await?;
        rows.first().map(stored_deck).transpose()
    }

    /// The deck that this draft has been saved to before.
    pub async fn of_draft(self, owner: PlayerId, draft: &str) -> Result<Option<StoredDeck>> {
        let saved = select_decks!(
            "WHERE owner = $1 AND EXISTS (SELECT 1 FROM deck_versions WHERE link = decks.link AND draft = $2)"
        );
        self.0.query(saved, values![owner, draft.to_owned()]).await?.first().map(stored_deck).transpose()
    }

    /// The JSON of a [`DeckSummary`] for each, the latest first.
    pub async fn listed(self, owner: PlayerId) -> Result<Vec<String>> {
        let own = "SELECT summary FROM decks WHERE owner = $1 ORDER BY saved_at DESC";
        self.0.query(own, values![owner]).await?.iter().map(|row| row.text(0).map(String::from)).collect()
    }

    pub async fn largest(self, most: u32) -> Result<Vec<StoredDeck>> {
        let largest = select_decks!("ORDER BY decks.bytes DESC, link LIMIT $1");
        self.0
            .query_on(Lane::Records, largest, values![i64::from(most)])
            .await?
            .iter()
            .map(stored_deck)
            .collect()
    }

    /// The version that a new game gets.
    pub async fn latest(self, name: DeckId) -> Result<Option<(DeckId, Stock)>> {
        let latest = concat!("SELECT latest, stock FROM decks WHERE link = ", named_link!());
        let rows = self.0.query_on(Lane::Play, latest, values![name]).await?;
        rows.first().map(|row| Ok((row.parsed(0)?, row.json(1)?))).transpose()
    }
}

fn stored_deck(row: &Row) -> Result<StoredDeck> {
    Ok(StoredDeck {
        link: row.parsed(0)?,
        owner: row.player(1)?,
        address: row.number_or_null(2),
        bytes: row.number(3)?,
        summary: row.json(4)?,
        draft: row.text(5).ok().map(String::from),
    })
}

/// Where a deck with this id says that its picture is.
pub fn picture_path(deck: DeckId, picture: PictureId) -> String {
    format!("api/decks/{deck}/pictures/{picture}")
}

pub fn picture_at(path: &str) -> Option<PictureId> {
    path.rsplit('/').next()?.parse().ok()
}

/// For JSON of up to megabytes, which would hold up the games on an async thread.
async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|_| StoreError::Closed)?
}
