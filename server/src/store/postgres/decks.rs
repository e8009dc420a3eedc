//! The statements about decks. They pass by the writer, so that no move waits behind a deck's pictures.

use flipshift_engine::{games::Stock, record::PlayerId};
use flipshift_protocol::{DeckId, DeckLink, PictureFile, PictureId};
use futures_util::FutureExt;

use super::{
    connections::{Connections, Database},
    reader::{bytes, number, whole},
    schema,
};
use crate::{
    config::DatabaseUrl,
    store::{DeckName, DeckStore, NewDeck, Pending, StoreError, StoredDeck, dump::Fallible, lanes::Lanes},
};

/// Deletes every version of a deck, and gives their number.
pub async fn remove(url: &DatabaseUrl, name: DeckName) -> Fallible<u64> {
    let pool = Database::for_writing(url)?.pool(1)?;
    if schema::require_known(&*pool.get().await?.transaction().await?).await? < schema::WITH_DECKS {
        return Ok(0);
    }
    let all =
        "DELETE FROM decks WHERE link = $1 OR link = (SELECT link FROM decks WHERE id = $1) RETURNING 1";
    Ok(pool.query(all, &[&&name.0[..]]).await?.len() as u64)
}

pub async fn delete_unused(db: &Connections) -> Result<(), StoreError> {
    let some = "DELETE FROM decks WHERE id IN (SELECT id FROM unused_decks LIMIT 20) RETURNING 1";
    while !db.query(some, &[]).await?.is_empty() {}
    Ok(())
}

impl DeckStore for Lanes<Connections> {
    fn add(&self, new: NewDeck) -> Pending<'_, ()> {
        let add = async move {
            let ids: Vec<PictureId> = new.pictures.iter().map(PictureFile::id).collect();
            let ids: Vec<&[u8]> = ids.iter().map(|id| &id.0[..]).collect();
            let jpegs: Vec<&[u8]> = new.pictures.iter().map(PictureFile::bytes).collect();
            let (id, link, owner) = (&new.id.0[..], &new.link.0[..], &new.owner.0.to_be_bytes()[..]);
            let (size, call) = (new.bytes() as i64, "SELECT add_deck($1, $2, $3, $4, $5, $6, $7, $8, $9)");
            let NewDeck { summary, stock, deck, .. } = &new;
            self.records
                .query(call, &[&id, &link, &owner, &size, summary, stock, deck, &ids, &jpegs])
                .await
                .map(drop)
        };
        add.boxed()
    }

    fn unlist(&self, id: DeckId) -> Pending<'_, ()> {
        let unlist = async move {
            self.records.query("UPDATE decks SET listed = 0 WHERE id = $1", &[&&id.0[..]]).await?;
            let unused = "DELETE FROM decks WHERE id IN (SELECT id FROM unused_decks WHERE id = $1)";
            self.records.query(unused, &[&&id.0[..]]).await.map(drop)
        };
        unlist.boxed()
    }

    fn deck(&self, name: DeckName) -> Pending<'_, Option<StoredDeck>> {
        let find = async move {
            let named = "SELECT id, link, owner, deck FROM decks WHERE id = $1 OR link = $1 AND listed = 1";
            let Some(row) = self.history.query(named, &[&&name.0[..]]).await?.pop() else { return Ok(None) };
            let (id, link, owner) = (DeckId(bytes(&row, 0)?), DeckLink(bytes(&row, 1)?), bytes(&row, 2)?);
            Ok(Some(StoredDeck {
                id,
                link,
                owner: PlayerId(u128::from_be_bytes(owner)),
                json: row.try_get(3)?,
            }))
        };
        find.boxed()
    }

    fn stock(&self, id: DeckId) -> Pending<'_, Option<Stock>> {
        let find = async move {
            let rows = self.play.query("SELECT stock FROM decks WHERE id = $1", &[&&id.0[..]]).await?;
            rows.first().map(|row| whole(row, 0)).transpose()
        };
        find.boxed()
    }

    fn picture(&self, deck: DeckId, id: PictureId) -> Pending<'_, Option<Vec<u8>>> {
        let find = async move {
            let jpeg = "SELECT jpeg FROM pictures WHERE deck = $1 AND id = $2";
            let rows = self.history.query(jpeg, &[&&deck.0[..], &&id.0[..]]).await?;
            rows.first().map(|row| Ok(row.try_get(0)?)).transpose()
        };
        find.boxed()
    }

    fn listed(&self, owner: PlayerId) -> Pending<'_, Vec<String>> {
        let find = async move {
            let own = "SELECT summary FROM decks WHERE listed = 1 AND owner = $1 ORDER BY created_at DESC";
            let rows = self.history.query(own, &[&&owner.0.to_be_bytes()[..]]).await?;
            rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
        };
        find.boxed()
    }

    fn total_bytes(&self) -> Pending<'_, u64> {
        let sum = "SELECT coalesce(sum(bytes), 0)::bigint FROM decks";
        async move { number(&self.history.query(sum, &[]).await?[0], 0) }.boxed()
    }
}
