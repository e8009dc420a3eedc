//! The SQL of decks. A picture or a clip is stored once for its owner, however many of their decks have it.

mod purging;
mod saving;
mod uses;

use std::{collections::HashMap, sync::Arc};

use async_trait::async_trait;
use flipshift_engine::{
    games::Lookalikes,
    record::{GameTerms, PlayerId},
};
use flipshift_host::store::{DeckStore, DeckUsage, NewVersion, PreparedSave, Result, StoreError, StoredDeck};
use flipshift_protocol::{Deck, DeckCode, DeckId, DeckLink, DeckSummary, DeckUses, GameId, MediaId};

use super::{
    database::{Database, ReadPool, sql},
    values::Row,
};

/// Gives the link of the deck that has `$1` as its link, or as the id of any of its versions.
macro_rules! named_link {
    () => {
        "coalesce((SELECT link FROM deck_versions WHERE id = $1), $1)"
    };
}

macro_rules! select_decks {
    () => {
        "SELECT decks.link, owner, address, decks.bytes, summary, (SELECT draft FROM deck_versions WHERE id = latest)
         FROM decks "
    };
}

macro_rules! from_deck_media {
    () => {
        " FROM deck_media JOIN media ON media.owner = deck_media.owner AND id = file "
    };
}
use from_deck_media;

const REMEMBER_DELETED: &str = "INSERT INTO deleted_decks VALUES ($1, now_ms()) ON CONFLICT DO NOTHING";

pub struct SqlDecks(pub Arc<dyn Database>);

impl SqlDecks {
    pub async fn largest(&self, most: u32) -> Result<Vec<StoredDeck>> {
        let largest = sql!(concat!(select_decks!(), "ORDER BY decks.bytes DESC, link LIMIT $1"), most);
        self.0.query_on(ReadPool::Records, largest).await?.into_iter().map(stored_deck).collect()
    }

    pub async fn delete_deck(&self, link: DeckLink, owner: PlayerId) -> Result<()> {
        let changes =
            [REMEMBER_DELETED, "DELETE FROM deck_media WHERE link = $1", "DELETE FROM decks WHERE link = $1"];
        self.0.change_decks(owner, changes.map(|change| sql!(change, link)).into()).await.map(drop)
    }

    pub async fn latest(&self, name: DeckId) -> Result<Option<(DeckId, Lookalikes)>> {
        let latest = sql!(concat!("SELECT latest, stock FROM decks WHERE link = ", named_link!()), name);
        let rows = self.0.query_on(ReadPool::Play, latest).await?;
        rows.first().map(|row| Ok((row.parsed(0)?, row.json(1)?))).transpose()
    }
}

#[async_trait]
impl DeckStore for SqlDecks {
    async fn find(&self, name: DeckId) -> Result<Option<StoredDeck>> {
        let named = sql!(concat!(select_decks!(), "WHERE link = ", named_link!()), name);
        self.0.query_opt(named).await?.map(stored_deck).transpose()
    }

    /// If two links ever end alike, the code opens neither, rather than a stranger's deck.
    async fn find_by_code(&self, code: DeckCode) -> Result<Option<StoredDeck>> {
        let ending =
            sql!(concat!(select_decks!(), "WHERE substr(link, 19) = $1 LIMIT 2"), code.link_ending());
        let found = <[Row; 1]>::try_from(self.0.query(ending).await?).ok();
        found.map(|[row]| stored_deck(row)).transpose()
    }

    async fn find_by_draft(&self, owner: PlayerId, draft: &str) -> Result<Option<StoredDeck>> {
        let saved = concat!(
            select_decks!(),
            "WHERE owner = $1 AND EXISTS (SELECT 1 FROM deck_versions WHERE link = decks.link AND draft = $2) LIMIT 1"
        );
        self.0.query_opt(sql!(saved, owner, draft)).await?.map(stored_deck).transpose()
    }

    async fn summaries_json(&self, owner: PlayerId) -> Result<Vec<String>> {
        let own = sql!("SELECT summary FROM decks WHERE owner = $1 ORDER BY saved_at DESC", owner);
        self.0.query(own).await?.iter().map(|row| row.text(0).map(String::from)).collect()
    }

    async fn usage(&self, owner: PlayerId, address: u32) -> Result<DeckUsage> {
        let usage = "SELECT (SELECT count(*) FROM decks WHERE owner = $1),
            (SELECT CAST(coalesce(sum(bytes), 0) AS bigint) FROM decks WHERE owner = $1),
            (SELECT CAST(coalesce(sum(bytes), 0) AS bigint) FROM decks WHERE address = $2),
            (SELECT CAST(coalesce(sum(bytes), 0) AS bigint) FROM decks)";
        let row = &self.0.query(sql!(usage, owner, address)).await?[0];
        Ok(DeckUsage {
            player_decks: row.number(0)?,
            player_bytes: row.number(1)?,
            address_bytes: row.number(2)?,
            all_bytes: row.number(3)?,
        })
    }

    async fn uses(&self, deck: &StoredDeck) -> Result<DeckUses> {
        uses::find(&*self.0, deck).await
    }

    async fn prepare(&self, new: NewVersion, earlier: Option<&StoredDeck>) -> Result<PreparedSave> {
        let (had, earlier) = (self.media_sizes(new.link).await?, earlier.cloned());
        let freed = match &earlier {
            Some(deck) => saving::bytes_freed_by_replacing(&*self.0, deck.summary.id).await?,
            None => 0,
        };
        off_thread(move || Ok(PreparedSave::new(new, earlier.as_ref(), had, freed))).await
    }

    async fn save(&self, save: PreparedSave) -> Result<bool> {
        self.0.change_decks(save.deck.owner, saving::statements(save)).await
    }

    async fn delete(&self, deck: &StoredDeck) -> Result<()> {
        self.delete_deck(deck.link, deck.owner).await
    }

    /// A version is known by its link until it has been purged, and by its own id from then on.
    async fn was_deleted(&self, name: DeckId) -> Result<bool> {
        let deleted = sql!(concat!("SELECT id FROM deleted_decks WHERE id = ", named_link!()), name);
        Ok(self.0.query_opt(deleted).await?.is_some())
    }

    async fn purge(&self, link: DeckLink, owner: PlayerId) -> Result<()> {
        self.purge_deck(link, owner).await
    }

    async fn read_version(&self, name: DeckId) -> Result<Option<(DeckSummary, Deck)>> {
        let version = concat!(
            "SELECT summary, deck FROM decks JOIN deck_versions
             ON id = coalesce((SELECT id FROM deck_versions WHERE id = $1 AND deck IS NOT NULL), latest)
             WHERE decks.link = ",
            named_link!()
        );
        let Some(row) = self.0.query_opt(sql!(version, name)).await? else { return Ok(None) };
        off_thread(move || Ok(Some((row.json(0)?, row.json(1)?)))).await
    }

    async fn read_media(&self, name: DeckId, file: MediaId) -> Result<Option<Vec<u8>>> {
        let read =
            concat!("SELECT content", from_deck_media!(), "WHERE file = $2 AND link = ", named_link!());
        self.0.query_opt(sql!(read, name, file)).await?.map(|row| row.into_blob(0)).transpose()
    }

    async fn media_sizes(&self, link: DeckLink) -> Result<HashMap<MediaId, u64>> {
        let sizes =
            concat!("SELECT file, CAST(length(content) AS bigint)", from_deck_media!(), "WHERE link = $1");
        let rows = self.0.query(sql!(sizes, link)).await?;
        rows.iter().map(|row| Ok((MediaId(row.bytes(0)?), row.number(1)?))).collect()
    }

    async fn finished_terms(&self, game: GameId) -> Result<Option<GameTerms>> {
        let terms = sql!("SELECT settings FROM games WHERE id = $1 AND result IS NOT NULL", game);
        self.0.query_opt(terms).await?.map(|row| row.json(0)).transpose()
    }
}

fn stored_deck(row: Row) -> Result<StoredDeck> {
    Ok(StoredDeck {
        link: row.parsed(0)?,
        owner: row.player(1)?,
        address: row.number_or_null(2),
        bytes: row.number(3)?,
        summary: row.json(4)?,
        draft: row.text(5).ok().map(String::from),
    })
}

/// A deck's JSON can have megabytes, which would hold up the games on an async thread.
async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|_| StoreError::Closed)?
}
