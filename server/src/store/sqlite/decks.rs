//! The statements about decks.

use std::path::Path;

use flipshift_engine::{games::Stock, record::PlayerId};
use flipshift_protocol::{DeckId, DeckLink, PictureId};
use rusqlite::{Connection, OptionalExtension, Params, Result, TransactionBehavior};

use super::{columns::whole, open::inspect_existing, schema};
use crate::store::{DeckName, NewDeck, StoreError, StoredDeck, dump::Fallible};

pub fn add(db: &Connection, new: &NewDeck, now: i64) -> Result<()> {
    db.execute("UPDATE decks SET listed = 0 WHERE link = ?1 AND listed = 1", [new.link.0])?;
    erase(db, "SELECT id FROM unused_decks WHERE link = ?1", [new.link.0])?;
    let owner = new.owner.0.to_be_bytes();
    let row = (new.id.0, new.link.0, owner, now, new.bytes(), &new.summary, &new.stock, &new.deck);
    db.execute("INSERT INTO decks VALUES (?1, ?2, ?3, 1, ?4, ?5, ?6, ?7, ?8)", row)?;
    let mut insert = db.prepare("INSERT INTO pictures VALUES (?1, ?2, ?3)")?;
    new.pictures.iter().try_for_each(|it| insert.execute((new.id.0, it.id().0, it.bytes())).map(drop))
}

pub fn unlist(db: &Connection, id: DeckId) -> Result<()> {
    db.execute("UPDATE decks SET listed = 0 WHERE id = ?1 AND listed = 1", [id.0])?;
    erase(db, "SELECT id FROM unused_decks WHERE id = ?1", [id.0]).map(drop)
}

/// Deletes the versions that a query gives, and overwrites them, since they are people's own photos.
fn erase(db: &Connection, which: &str, values: impl Params) -> Result<u64> {
    let ids: Vec<[u8; 16]> =
        db.prepare(which)?.query_map(values, |row| row.get(0))?.collect::<Result<_>>()?;
    db.pragma_update(None, "secure_delete", true)?;
    let erased = ids.iter().try_for_each(|id| {
        db.execute("DELETE FROM pictures WHERE deck = ?1", [id])?;
        db.execute("DELETE FROM decks WHERE id = ?1", [id]).map(drop)
    });
    db.pragma_update(None, "secure_delete", false)?;
    erased.map(|()| ids.len() as u64)
}

/// Deletes every version of a deck, also while a server has the database. Gives their number.
pub fn remove(folder: &Path, name: DeckName) -> Fallible<u64> {
    let mut db = inspect_existing(folder)?;
    if schema::version(&db)? < schema::WITH_DECKS {
        return Ok(0);
    }
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let all = "SELECT id FROM decks WHERE link = ?1 OR link = (SELECT link FROM decks WHERE id = ?1)";
    let removed = erase(&db, all, [name.0])?;
    db.commit()?;
    Ok(removed)
}

pub fn unused(db: &Connection) -> Result<Vec<DeckId>> {
    db.prepare_cached("SELECT id FROM unused_decks")?.query_map([], |row| row.get(0).map(DeckId))?.collect()
}

pub fn deck(db: &Connection, name: DeckName) -> Result<Option<StoredDeck>> {
    let named = "SELECT id, link, owner, deck FROM decks WHERE id = ?1
                 UNION ALL SELECT id, link, owner, deck FROM decks INDEXED BY decks_by_link WHERE link = ?1 AND listed = 1";
    let found = db.prepare_cached(named)?.query_row([name.0], |row| row.try_into()).optional()?;
    Ok(found.map(|(id, link, owner, json)| StoredDeck {
        id: DeckId(id),
        link: DeckLink(link),
        owner: PlayerId(u128::from_be_bytes(owner)),
        json,
    }))
}

pub fn stock(db: &Connection, id: DeckId) -> std::result::Result<Option<Stock>, StoreError> {
    let mut query = db.prepare_cached("SELECT stock FROM decks WHERE id = ?1")?;
    query.query_row([id.0], |row| Ok(whole(row, 0))).optional()?.transpose()
}

pub fn picture(db: &Connection, deck: DeckId, id: PictureId) -> Result<Option<Vec<u8>>> {
    let mut query = db.prepare_cached("SELECT jpeg FROM pictures WHERE deck = ?1 AND id = ?2")?;
    query.query_row([deck.0, id.0], |row| row.get(0)).optional()
}

pub fn listed(db: &Connection, owner: PlayerId) -> Result<Vec<String>> {
    db.prepare_cached("SELECT summary FROM decks WHERE listed = 1 AND owner = ?1 ORDER BY created_at DESC")?
        .query_map([owner.0.to_be_bytes()], |row| row.get(0))?
        .collect()
}

pub fn total_bytes(db: &Connection) -> Result<u64> {
    db.query_row("SELECT coalesce(sum(bytes), 0) FROM decks INDEXED BY decks_by_owner", [], |row| row.get(0))
}
