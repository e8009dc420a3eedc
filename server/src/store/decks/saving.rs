//! Saving a new deck, or the next version of one.

use flipshift_host::store::{PreparedSave, Result, StoredDeck, decks::VERSION_BYTES};
use flipshift_protocol::DeckId;

use crate::store::{
    database::{Database, IfNoRow, Statement, sql},
    values::to_json,
};

/// A replaced version's pairs go, unless some were dealt.
pub async fn bytes_freed_by_replacing(db: &dyn Database, version: DeckId) -> Result<u64> {
    let undealt = "SELECT bytes FROM deck_versions WHERE id = $1
        AND NOT EXISTS (SELECT 1 FROM games WHERE games.deck = $1)
        AND NOT EXISTS (SELECT 1 FROM challenges WHERE challenges.deck = $1)";
    let row = db.query_opt(sql!(undealt, version)).await?;
    row.map_or(Ok(0), |row| Ok(row.number::<u64>(0)?.saturating_sub(VERSION_BYTES)))
}

pub fn statements(
    PreparedSave { deck, replaces, lookalikes, json, added, removed }: PreparedSave,
) -> Vec<Statement> {
    let StoredDeck { link, owner, address, bytes, summary, draft } = deck;
    let is_new_draft = "SELECT 1 WHERE NOT EXISTS
        (SELECT 1 FROM decks JOIN deck_versions USING (link) WHERE owner = $1 AND draft = $2)";
    let is_first = match replaces {
        Some(version) => sql!("SELECT 1 FROM decks WHERE latest = $1", version),
        None => sql!(is_new_draft, owner, draft.clone()),
    };
    let (id, size) = (summary.id, VERSION_BYTES + json.len() as u64);
    let mut changes = vec![
        sql!("SELECT 1 FROM players WHERE id = $1 FOR KEY SHARE", owner).or_else(IfNoRow::Stop),
        is_first.or_else(IfNoRow::Stop),
        sql!("UPDATE deck_versions SET state = 1 WHERE link = $1 AND state = 0", link),
        sql!("INSERT INTO deck_versions VALUES ($1, $2, $3, 0, $4, $5)", id, link, draft, size, json),
    ];
    for file in removed {
        changes.push(sql!("DELETE FROM deck_media WHERE link = $1 AND file = $2", link, file));
    }
    for file in added {
        let add = "INSERT INTO media VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        changes.push(sql!(add, owner, file.id(), file.bytes()));
        changes.push(sql!("INSERT INTO deck_media VALUES ($1, $2, $3)", link, file.id(), owner));
    }
    // The deck's own row comes last, because no game can be dealt from it between that and the commit.
    let save = "INSERT INTO decks VALUES ($1, $2, $3, $4, now_ms(), $5, $6, $7) ON CONFLICT (link) DO UPDATE
        SET latest = $2, address = $4, saved_at = now_ms(), bytes = $5, summary = $6, stock = $7";
    let (address, summary) = (address.map(i64::from), to_json(&summary));
    changes.push(sql!(save, link, id, owner, address, bytes, summary, to_json(&lookalikes)));
    changes
}
