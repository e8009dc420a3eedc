//! Making a deck, or its next version.

use std::collections::HashSet;

use flipshift_engine::{games::Stock, record::PlayerId};
use flipshift_protocol::{Deck, DeckLink, DeckSummary, Pair, PictureFile, PictureId};

use super::{DECK_BYTES, Decks, Result, StoredDeck, VERSION_BYTES, off_thread, picture_at};
use crate::store::statements::{Statement, Transaction, json, values};

pub struct NewVersion {
    pub deck: Deck,
    pub stock: Stock,
    /// At least those that the version before it does not have.
    pub pictures: Vec<PictureFile>,
    pub link: DeckLink,
    pub owner: PlayerId,
    pub address: u32,
    pub draft: Option<String>,
}

/// A save that is ready to be made.
pub struct Save {
    /// What the deck will count against the limits, at most.
    pub bytes: u64,
    transaction: Transaction,
}

/// What the limits on decks are compared with.
pub struct Usage {
    pub player_decks: usize,
    pub player_bytes: u64,
    pub address_bytes: u64,
    pub all_bytes: u64,
}

/// Has a deck count its size anew.
pub(super) fn recount(link: DeckLink) -> Statement {
    let recount = "UPDATE decks SET bytes = $2
            + (SELECT coalesce(sum(deck_versions.bytes), 0) FROM deck_versions WHERE link = $1)
            + (SELECT coalesce(sum(length(jpeg)), 0) FROM deck_pictures
               JOIN pictures ON pictures.owner = deck_pictures.owner AND id = picture WHERE link = $1)
        WHERE link = $1";
    (recount, values![link, DECK_BYTES as i64])
}

impl Decks<'_> {
    pub async fn usage(self, owner: PlayerId, address: u32) -> Result<Usage> {
        let usage = "SELECT (SELECT count(*) FROM decks WHERE owner = $1),
            (SELECT CAST(coalesce(sum(bytes), 0) AS bigint) FROM decks WHERE owner = $1),
            (SELECT CAST(coalesce(sum(bytes), 0) AS bigint) FROM decks WHERE address = $2),
            (SELECT CAST(coalesce(sum(bytes), 0) AS bigint) FROM decks)";
        let row = &self.0.query(usage, values![owner, i64::from(address)]).await?[0];
        Ok(Usage {
            player_decks: row.number(0)?,
            player_bytes: row.number(1)?,
            address_bytes: row.number(2)?,
            all_bytes: row.number(3)?,
        })
    }

    /// `earlier` is the deck whose next version this is, if it is not a new one.
    pub async fn prepare(self, new: NewVersion, earlier: Option<&StoredDeck>) -> Result<Save> {
        let NewVersion { deck, stock, pictures, link, owner, address, draft } = new;
        let (id, summary) = (deck.id, json(&DeckSummary::new(&deck, link)));
        let shown: HashSet<PictureId> =
            deck.pairs.iter().flat_map(Pair::pictures).filter_map(|path| picture_at(path)).collect();
        let deck = off_thread(move || Ok(json(&deck))).await?;
        let version_bytes = VERSION_BYTES + deck.len() as u64;
        let mut bytes = version_bytes + earlier.map_or(DECK_BYTES, |it| it.bytes);

        let condition = match earlier {
            Some(earlier) => {
                bytes = bytes.saturating_sub(self.bytes_freed_by_replacing(earlier).await?);
                ("SELECT 1 FROM decks WHERE latest = $1", values![earlier.summary.id])
            }
            None => (
                "SELECT 1 WHERE NOT EXISTS
                 (SELECT 1 FROM decks JOIN deck_versions USING (link) WHERE owner = $1 AND draft = $2)",
                values![owner, draft.clone()],
            ),
        };
        let mut changes = vec![
            ("UPDATE deck_versions SET state = 1 WHERE link = $1 AND state = 0", values![link]),
            (
                "INSERT INTO deck_versions VALUES ($1, $2, $3, 0, $4, $5)",
                values![id, link, draft, version_bytes as i64, deck],
            ),
        ];
        let mut had = self.pictures(link).await?;
        for (&picture, size) in had.iter().filter(|(picture, _)| !shown.contains(picture)) {
            changes
                .push(("DELETE FROM deck_pictures WHERE link = $1 AND picture = $2", values![link, picture]));
            bytes = bytes.saturating_sub(*size);
        }
        for picture in &pictures {
            let (id, jpeg) = (picture.id(), picture.bytes());
            if had.insert(id, 0).is_none() {
                let store = "INSERT INTO pictures VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
                changes.push((store, values![owner, id, jpeg]));
                changes.push(("INSERT INTO deck_pictures VALUES ($1, $2, $3)", values![link, id, owner]));
                bytes += jpeg.len() as u64;
            }
        }
        // Last, because no game can be dealt from the deck between this and the commit.
        changes.push((
            "INSERT INTO decks VALUES ($1, $2, $3, $4, now_ms(), $5, $6, $7) ON CONFLICT (link) DO UPDATE
             SET latest = $2, address = $4, saved_at = now_ms(), bytes = $5, summary = $6, stock = $7",
            values![link, id, owner, i64::from(address), bytes as i64, summary, json(&stock)],
        ));
        Ok(Save { bytes, transaction: Transaction { owner, condition: Some(condition), changes } })
    }

    /// Says no, and changes nothing, if another save or a delete has come first. What the version before it
    /// no longer needs stays until [`tidy`](Self::tidy), but no route gives its pictures.
    pub async fn save(self, save: Save) -> Result<bool> {
        self.0.transact(save.transaction).await
    }

    /// Its latest version's pairs go, unless some were dealt.
    async fn bytes_freed_by_replacing(self, deck: &StoredDeck) -> Result<u64> {
        let undealt = "SELECT bytes FROM deck_versions WHERE id = $1
            AND NOT EXISTS (SELECT 1 FROM games WHERE games.deck = $1)
            AND NOT EXISTS (SELECT 1 FROM challenges WHERE challenges.deck = $1)";
        let rows = self.0.query(undealt, values![deck.summary.id]).await?;
        rows.first().map_or(Ok(0), |row| Ok(row.number::<u64>(0)?.saturating_sub(VERSION_BYTES)))
    }
}
