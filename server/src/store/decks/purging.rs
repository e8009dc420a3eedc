//! Erasing what a delete or an edit has put out of reach. It goes in steps that no move waits long for, and a sweep
//! finishes what a crash cut short.

use std::collections::HashSet;

use flipshift_engine::record::{ChallengeTerms, GameTerms, PlayerId};
use flipshift_host::store::{
    Result,
    decks::{DECK_BYTES, VERSION_BYTES, trimmed_json},
};
use flipshift_protocol::{Deck, DeckId, DeckLink, MediaId, PairIndex};

use super::{REMEMBER_DELETED, SqlDecks, from_deck_media, off_thread};
use crate::store::database::{ReadPool, Statement, in_batches, sql};

const BYTES_PER_STEP: u64 = 256 << 10;
/// However small a row is, deleting it writes a page.
const MIN_BYTES_PER_ROW: u64 = 4096;
const GAMES_READ_AT_ONCE: u32 = 500;

/// This many links and ids of deleted decks are remembered. An older one is as if the server had never had it.
const MAX_DELETED_IDS: u32 = 100_000;
const IDS_FORGOTTEN_AT_ONCE: u32 = 500;

macro_rules! is_unused_media {
    () => {
        " NOT EXISTS (SELECT 1 FROM deck_media WHERE deck_media.owner = media.owner AND file = id)"
    };
}

impl SqlDecks {
    pub(super) async fn purge_deck(&self, link: DeckLink, owner: PlayerId) -> Result<()> {
        self.erase_unused_media(owner).await?;
        let replaced = "SELECT id FROM deck_versions JOIN decks USING (link) WHERE link = $1 AND state = 1";
        for row in self.0.query(sql!(replaced, link)).await? {
            self.trim(row.parsed(0)?, link, owner).await?;
        }
        self.erase_versions_if_deleted(link, owner).await
    }

    /// Purges all decks, and also empties the replaced versions whose last room, game or challenge has expired.
    pub async fn sweep(&self) -> Result<()> {
        let all = |query| self.0.query_on(ReadPool::Records, sql!(query));
        for row in all(concat!("SELECT DISTINCT owner FROM media WHERE", is_unused_media!())).await? {
            self.erase_unused_media(row.player(0)?).await?;
        }
        let due = "SELECT id, link, owner FROM deck_versions JOIN decks USING (link)
            WHERE id <> latest AND deck IS NOT NULL AND (state = 1
                OR NOT EXISTS (SELECT 1 FROM games WHERE games.deck = deck_versions.id)
                AND NOT EXISTS (SELECT 1 FROM challenges WHERE challenges.deck = deck_versions.id)
                AND NOT EXISTS (SELECT 1 FROM rooms WHERE rooms.deck = deck_versions.id))";
        for row in all(due).await? {
            self.trim(row.parsed(0)?, row.parsed(1)?, row.player(2)?).await?;
        }
        let deleted = "SELECT DISTINCT link FROM deck_versions
            WHERE NOT EXISTS (SELECT 1 FROM decks WHERE decks.link = deck_versions.link)";
        for row in all(deleted).await? {
            // Nothing else changes a deck that has been deleted, so any owner's turn will do.
            self.erase_versions_if_deleted(row.parsed(0)?, PlayerId(0)).await?;
        }
        self.forget_oldest_deleted().await
    }

    /// It goes by time and not by count, so that two sweeps at once forget no more than one would.
    async fn forget_oldest_deleted(&self) -> Result<()> {
        let oldest_kept = "SELECT deleted_at FROM deleted_decks ORDER BY deleted_at DESC LIMIT 1 OFFSET $1";
        let forget = "DELETE FROM deleted_decks
            WHERE id IN (SELECT id FROM deleted_decks WHERE deleted_at < $1 LIMIT $2) RETURNING id";
        let rows = self.0.query_on(ReadPool::Records, sql!(oldest_kept, MAX_DELETED_IDS - 1)).await?;
        let Some(row) = rows.first() else { return Ok(()) };
        let before: u64 = row.number(0)?;
        while !self.0.execute(sql!(forget, before, IDS_FORGOTTEN_AT_ONCE)).await?.is_empty() {}
        Ok(())
    }

    pub async fn erase_unused_media(&self, owner: PlayerId) -> Result<()> {
        let unused = concat!(
            "SELECT id, CAST(length(content) AS bigint) FROM media WHERE owner = $1 AND",
            is_unused_media!()
        );
        // It is checked again, because a save may have used it meanwhile.
        let erase = concat!("DELETE FROM media WHERE owner = $1 AND id = $2 AND", is_unused_media!());
        let rows = self.0.query(sql!(unused, owner)).await?;
        let rows = rows.iter().map(|row| Ok((sql!(erase, owner, MediaId(row.bytes(0)?)), row.number(1)?)));
        self.erase_in_steps(owner, rows.collect::<Result<_>>()?).await
    }

    async fn erase_versions_if_deleted(&self, link: DeckLink, owner: PlayerId) -> Result<()> {
        let versions = "SELECT id, bytes FROM deck_versions
            WHERE link = $1 AND NOT EXISTS (SELECT 1 FROM decks WHERE link = $1)";
        let rows = self.0.query(sql!(versions, link)).await?;
        let erase = "DELETE FROM deck_versions WHERE id = $1";
        let mut changes = Vec::new();
        for row in &rows {
            let id = row.text(0)?;
            changes.extend([(sql!(REMEMBER_DELETED, id), 0), (sql!(erase, id), row.number(1)?)]);
        }
        self.erase_in_steps(owner, changes).await
    }

    /// Each change comes with the number of bytes that it erases.
    async fn erase_in_steps(&self, owner: PlayerId, changes: Vec<(Statement, u64)>) -> Result<()> {
        let changes = changes.into_iter().map(|(change, bytes)| (change, bytes.max(MIN_BYTES_PER_ROW)));
        for step in in_batches(changes, BYTES_PER_STEP) {
            self.0.change_decks(owner, step).await?;
        }
        Ok(())
    }

    /// Leaves a replaced version only the pairs that were dealt from it, and counts its deck's size anew.
    async fn trim(&self, id: DeckId, link: DeckLink, owner: PlayerId) -> Result<()> {
        let read = sql!("SELECT deck FROM deck_versions WHERE id = $1 AND deck IS NOT NULL", id);
        let Some(row) = self.0.query_opt(read).await? else { return Ok(()) };
        let deck: Deck = off_thread(move || row.json(0)).await?;
        let dealt = self.pairs_dealt(id, deck.pairs.len()).await?;
        let kept = off_thread(move || Ok(trimmed_json(deck, &dealt))).await?;
        let bytes = VERSION_BYTES + kept.as_ref().map_or(0, String::len) as u64;
        let trim =
            sql!("UPDATE deck_versions SET state = 2, bytes = $2, deck = $3 WHERE id = $1", id, bytes, kept);
        let recount = concat!(
            "UPDATE decks SET bytes = $2 + (SELECT coalesce(sum(deck_versions.bytes), 0) FROM deck_versions WHERE link = $1)
                + (SELECT coalesce(sum(length(content)), 0)",
            from_deck_media!(),
            "WHERE link = $1) WHERE link = $1"
        );
        self.0.change_decks(owner, vec![trim, sql!(recount, link, DECK_BYTES)]).await.map(drop)
    }

    /// Only the latest version is dealt from, so this set can no longer grow. The search stops once it has all `pairs`.
    async fn pairs_dealt(&self, id: DeckId, pairs: usize) -> Result<HashSet<PairIndex>> {
        let (mut dealt, mut after) = (HashSet::new(), Vec::new());
        for row in self.0.query(sql!("SELECT terms FROM challenges WHERE deck = $1", id)).await? {
            dealt.extend(row.json::<ChallengeTerms>(0)?.faces);
        }
        while dealt.len() < pairs {
            let games = "SELECT id, settings FROM games WHERE deck = $1 AND id > $2 ORDER BY id LIMIT $3";
            let rows = self.0.query(sql!(games, id, &after[..], GAMES_READ_AT_ONCE)).await?;
            let Some(last) = rows.last() else { break };
            after = last.bytes::<16>(0)?.into();
            for row in &rows {
                dealt.extend(row.json::<GameTerms>(1)?.faces);
            }
        }
        Ok(dealt)
    }
}
