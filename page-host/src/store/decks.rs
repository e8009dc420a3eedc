//! The decks of a device. Each picture and clip is a row of its own, which only a request for it reads.

use std::collections::HashMap;

use async_trait::async_trait;
use flipshift_engine::record::{GameTerms, PlayerId};
use flipshift_host::store::{DeckStore, DeckUsage, NewVersion, PreparedSave, Result, StoredDeck, key};
use flipshift_protocol::{Deck, DeckId, DeckLink, DeckSummary, DeckUses, GameId, MediaId};

use super::{DeviceStore, View, keys, ready};

/// Does what [`DeckStore::save`] does.
pub fn save_version(view: &mut View, save: &PreparedSave) -> Result<bool> {
    let PreparedSave { deck, replaces, lookalikes, json, added, removed } = save;
    let copy = PreparedSave {
        deck: deck.clone(),
        replaces: *replaces,
        lookalikes: lookalikes.clone(),
        json: json.clone(),
        added: added.clone(),
        removed: removed.clone(),
    };
    let is_saved = view.load(key::DECKS).change(|it| ready(it.save(copy)))?;
    if is_saved {
        removed.iter().for_each(|&id| view.rows.remove(&keys::media(deck.link, id)));
        added.iter().for_each(|it| view.rows.put(keys::media(deck.link, it.id()), it.bytes().to_vec()));
    }
    Ok(is_saved)
}

/// Does what [`DeckStore::purge`] does.
pub fn purge(view: &mut View, link: DeckLink, owner: PlayerId) -> Result<()> {
    let versions = view.load(&key::deck(link)).load(key::CHALLENGES).memory()?.names_of(link.into());
    view.load_all(versions.into_iter().map(key::games_dealt_from)).change(|it| ready(it.purge(link, owner)))
}

/// Gives a deck that is loaded another link and owner, and takes its media and people's answers along.
pub fn relink(
    view: &mut View,
    [old, new]: [DeckLink; 2],
    owner: PlayerId,
    keeps_old_link: bool,
) -> Result<()> {
    let mut moved = Vec::new();
    for prefix in [keys::all_media, keys::all_answers].into_iter().filter(|_| old != new) {
        let rows = view.rows.rows(&prefix(old)).into_iter();
        moved.extend(rows.map(|(key, row)| (key.replace(&prefix(old), &prefix(new)), row)));
    }
    view.change(|it| {
        it.relink_deck(old, new, owner);
        if old != new && keeps_old_link {
            it.name_deck(new, old.into());
        }
        Ok(())
    })?;
    moved.into_iter().for_each(|(key, row)| view.rows.put(key, row));
    Ok(())
}

#[async_trait]
impl DeckStore for DeviceStore {
    async fn find(&self, name: DeckId) -> Result<Option<StoredDeck>> {
        self.read(&[&key::deck_named(name)], |it| ready(it.find(name))).await
    }

    async fn find_by_draft(&self, owner: PlayerId, draft: &str) -> Result<Option<StoredDeck>> {
        self.read(&[key::DECKS], |it| ready(it.find_by_draft(owner, draft))).await
    }

    async fn summaries_json(&self, owner: PlayerId) -> Result<Vec<String>> {
        self.read(&[key::DECKS], |it| ready(it.summaries_json(owner))).await
    }

    async fn usage(&self, owner: PlayerId, address: u32) -> Result<DeckUsage> {
        self.read(&[key::DECKS], |it| ready(it.usage(owner, address))).await
    }

    async fn uses(&self, deck: &StoredDeck) -> Result<DeckUses> {
        self.read(&[&key::deck(deck.link), key::ROOMS, key::CHALLENGES], |it| ready(it.uses(deck))).await
    }

    /// What the earlier version frees is left for the purge to count, since a device has no limit to check.
    async fn prepare(&self, new: NewVersion, earlier: Option<&StoredDeck>) -> Result<PreparedSave> {
        let had = self.media_sizes(new.link).await?;
        Ok(PreparedSave::new(new, earlier, had, 0))
    }

    async fn save(&self, save: PreparedSave) -> Result<bool> {
        self.with(|view| save_version(view, &save)).await
    }

    async fn delete(&self, deck: &StoredDeck) -> Result<()> {
        self.change(&[&key::deck(deck.link)], |it| ready(it.delete(deck))).await
    }

    async fn purge(&self, link: DeckLink, owner: PlayerId) -> Result<()> {
        self.with(|view| purge(view, link, owner)).await
    }

    async fn read_version(&self, name: DeckId) -> Result<Option<(DeckSummary, Deck)>> {
        self.read(&[&key::deck_named(name)], |it| ready(it.read_version(name))).await
    }

    async fn read_media(&self, name: DeckId, id: MediaId) -> Result<Option<Vec<u8>>> {
        self.with(|view| {
            let deck = ready(view.load(&key::deck_named(name)).memory()?.find(name))?;
            Ok(deck.and_then(|deck| view.rows.get(&keys::media(deck.link, id))).map(Vec::from))
        })
        .await
    }

    async fn media_sizes(&self, link: DeckLink) -> Result<HashMap<MediaId, u64>> {
        self.read(&[&key::deck(link)], |it| ready(it.media_sizes(link))).await
    }

    async fn finished_terms(&self, game: GameId) -> Result<Option<GameTerms>> {
        self.read(&[&key::game(game)], |it| ready(it.finished_terms(game))).await
    }
}
