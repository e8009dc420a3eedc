//! Deleting a deck, and erasing what a delete or an edit has left. One small commit puts that out of reach.
//! The bytes follow in steps that no move waits long for, and a sweep finishes what a crash cut short.

use std::{collections::HashSet, mem};

use flipshift_engine::record::{ChallengeTerms, PlayerId, Terms};
use flipshift_protocol::{Card, Deck, DeckId, DeckLink, Pair, PairIndex};

use super::{Decks, Result, StoredDeck, VERSION_BYTES, off_thread, saving::recount};
use crate::store::statements::{Lane, Statement, Transaction, json, values};

const BYTES_A_STEP: u64 = 256 << 10;
/// However small a row is, deleting it writes a page.
const LEAST_BYTES_A_ROW: u64 = 4096;
const GAMES_READ_AT_ONCE: i64 = 500;

impl Decks<'_> {
    /// No route gives any of it from now on. Its bytes stay until [`tidy`](Self::tidy).
    pub async fn delete(self, &StoredDeck { link, owner, .. }: &StoredDeck) -> Result<()> {
        let changes = vec![
            ("DELETE FROM deck_pictures WHERE link = $1", values![link]),
            ("DELETE FROM decks WHERE link = $1", values![link]),
        ];
        self.change(owner, changes).await
    }

    /// Erases what a save or a delete has left over.
    pub async fn tidy(self, link: DeckLink, owner: PlayerId) -> Result<()> {
        self.erase_unused_pictures(owner).await?;
        let due = "SELECT id FROM deck_versions JOIN decks USING (link) WHERE link = $1 AND state = 1";
        for row in self.0.query(due, values![link]).await? {
            self.trim(row.parsed(0)?, link, owner).await?;
        }
        self.erase_versions_if_deleted(link, owner).await
    }

    /// Also lets go of the replaced versions whose last room, game or challenge has expired.
    pub(in crate::store) async fn sweep(self) -> Result<()> {
        let all = |sql| self.0.query_on(Lane::Records, sql, values![]);
        let unused = "SELECT DISTINCT owner FROM pictures WHERE NOT EXISTS
            (SELECT 1 FROM deck_pictures WHERE deck_pictures.owner = pictures.owner AND picture = id)";
        for row in all(unused).await? {
            self.erase_unused_pictures(row.player(0)?).await?;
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
        Ok(())
    }

    async fn erase_unused_pictures(self, owner: PlayerId) -> Result<()> {
        let unused = "SELECT id, CAST(length(jpeg) AS bigint) FROM pictures WHERE owner = $1
            AND NOT EXISTS (SELECT 1 FROM deck_pictures WHERE owner = $1 AND picture = id)";
        // A save may have taken it up again meanwhile.
        let erase = "DELETE FROM pictures WHERE owner = $1 AND id = $2
            AND NOT EXISTS (SELECT 1 FROM deck_pictures WHERE owner = $1 AND picture = $2)";
        let rows = self.0.query(unused, values![owner]).await?;
        let rows =
            rows.iter().map(|row| Ok(((erase, values![owner, &row.bytes::<16>(0)?[..]]), row.number(1)?)));
        self.change_in_steps(owner, rows.collect::<Result<_>>()?).await
    }

    async fn erase_versions_if_deleted(self, link: DeckLink, owner: PlayerId) -> Result<()> {
        let versions = "SELECT id, bytes FROM deck_versions
            WHERE link = $1 AND NOT EXISTS (SELECT 1 FROM decks WHERE link = $1)";
        let erase = "DELETE FROM deck_versions WHERE id = $1";
        let rows = self.0.query(versions, values![link]).await?;
        let rows = rows.iter().map(|row| Ok(((erase, values![row.parsed::<DeckId>(0)?]), row.number(1)?)));
        self.change_in_steps(owner, rows.collect::<Result<_>>()?).await
    }

    /// Leaves a replaced version only the pairs that were dealt from it, each in its place.
    async fn trim(self, id: DeckId, link: DeckLink, owner: PlayerId) -> Result<()> {
        let read = "SELECT deck FROM deck_versions WHERE id = $1 AND deck IS NOT NULL";
        let Some(row) = self.0.query(read, values![id]).await?.pop() else { return Ok(()) };
        let mut deck: Deck = off_thread(move || row.json(0)).await?;
        let dealt = self.pairs_dealt(id, deck.pairs.len()).await?;
        let kept = dealt.iter().copied().max().map(|last| {
            deck.pairs.truncate(usize::from(last) + 1);
            for (_, pair) in (0..).zip(&mut deck.pairs).filter(|(index, _)| !dealt.contains(index)) {
                *pair = Pair::twins(Card::new(None, String::new()));
            }
            (deck.title, deck.notes) = Default::default();
            deck
        });
        let kept = off_thread(move || Ok(kept.as_ref().map(json))).await?;
        let bytes = VERSION_BYTES as i64 + kept.as_ref().map_or(0, String::len) as i64;
        let trim = "UPDATE deck_versions SET state = 2, bytes = $2, deck = $3 WHERE id = $1";
        self.change(owner, vec![(trim, values![id, bytes, kept]), recount(link)]).await
    }

    /// Only the latest version is dealt from, so these can no longer grow. The version has so many `pairs`.
    async fn pairs_dealt(self, id: DeckId, pairs: usize) -> Result<HashSet<PairIndex>> {
        let (mut dealt, mut after) = (HashSet::new(), Vec::new());
        for row in self.0.query("SELECT terms FROM challenges WHERE deck = $1", values![id]).await? {
            dealt.extend(row.json::<ChallengeTerms>(0)?.faces);
        }
        while dealt.len() < pairs {
            let games = "SELECT id, settings FROM games WHERE deck = $1 AND id > $2 ORDER BY id LIMIT $3";
            let rows = self.0.query(games, values![id, &after[..], GAMES_READ_AT_ONCE]).await?;
            let Some(last) = rows.last() else { break };
            after = last.bytes::<16>(0)?.into();
            for row in &rows {
                dealt.extend(row.json::<Terms>(1)?.faces);
            }
        }
        Ok(dealt)
    }

    /// Each change comes with the bytes that it erases.
    async fn change_in_steps(self, owner: PlayerId, changes: Vec<(Statement, u64)>) -> Result<()> {
        let (mut step, mut bytes) = (Vec::new(), 0);
        for (change, size) in changes {
            step.push(change);
            bytes += size.max(LEAST_BYTES_A_ROW);
            if bytes >= BYTES_A_STEP {
                self.change(owner, mem::take(&mut step)).await?;
                bytes = 0;
            }
        }
        if step.is_empty() { Ok(()) } else { self.change(owner, step).await }
    }

    async fn change(self, owner: PlayerId, changes: Vec<Statement>) -> Result<()> {
        self.0.transact(Transaction { owner, condition: None, changes }).await.map(drop)
    }
}
