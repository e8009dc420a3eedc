//! Reads decks. Knowing an id, a link or a code is the permission.

use std::collections::HashMap;

use flipshift_protocol::{DeckCode, DeckFile, DeckId, MediaFile, MediaId, MediaKind, Pair, Problem};
use serde_json::json;

use super::{DeckService, unreadable};
use crate::{
    limits::{Quota, Requester},
    players::Caller,
    store::{ShownDeck, StoreError, media_at},
};

impl DeckService {
    /// Gives the JSON of the caller's list of decks.
    pub async fn list(&self, caller: Caller) -> Result<String, Problem> {
        let _turn = self.reads.turn(caller.requester()).await;
        let summaries = self.services.store.decks().summaries_json(caller.player).await?.join(",");
        Ok(format!(r#"{{"decks":[{summaries}]}}"#))
    }

    /// Gives the JSON of a deck.
    pub async fn show(&self, requester: Requester, name: &str) -> Result<String, Problem> {
        let _turn = self.reads.turn(requester).await;
        self.to_json(self.find(name).await?.deck).await
    }

    /// Gives a picture or a clip. `deck` may also be a finished game's id, which gives only those that it dealt.
    pub async fn media(
        &self,
        by: Requester,
        deck: DeckId,
        kind: MediaKind,
        id: MediaId,
    ) -> Result<Vec<u8>, Problem> {
        let _turn = self.reads.turn(by).await;
        let mut found = self.read_media(deck, id).await?;
        if found.is_none()
            && let Some(link) = self.services.store.decks().dealt_from(deck, id).await?
        {
            found = self.read_media(link.into(), id).await?;
        }
        found.filter(|bytes| MediaKind::of(bytes) == kind).ok_or(Problem::NoSuchDeck)
    }

    /// Gives the JSON of a deck's code. The pairs of a replay are no deck that is stored, so they have none.
    pub async fn code(&self, requester: Requester, name: &str) -> Result<String, Problem> {
        let _turn = self.reads.turn(requester).await;
        let name: DeckId = name.parse().map_err(|_| Problem::NoSuchDeck)?;
        let decks = self.services.store.decks();
        let link = match name.is_ready() {
            true => decks.show(name).await?.map(|ready| ready.link),
            false => decks.find(name).await?.map(|stored| stored.link),
        };
        Ok(json!({"code": DeckCode::of(link.ok_or(Problem::NoSuchDeck)?).to_token()}).to_string())
    }

    /// Gives the JSON of the summary of the deck with this code, and counts a wrong code against the address. Past
    /// the limit the right one is refused too, or the limit would not slow down guessing.
    pub async fn find_by_code(&self, requester: Requester, typed: &str) -> Result<String, Problem> {
        // The turn comes first, so that tries which are sent together cannot all pass the check.
        let _turn = self.reads.turn(requester).await;
        if requester.address().is_some_and(|from| self.services.quotas.is_spent(from, Quota::WrongCode)) {
            return Err(Quota::WrongCode.into());
        }
        #[cfg(feature = "uploads")]
        if let Some(ready) = typed.parse().ok().and_then(flipshift_decks::ReadyDeck::with_code) {
            return self.to_json(crate::store::ready::summary(ready)).await;
        }
        if let Ok(code) = typed.parse()
            && let Some(deck) = self.services.store.decks().find_by_code(code).await?
        {
            return self.to_json(deck.summary).await;
        }
        self.services.spend(requester, Quota::WrongCode).and(Err(Problem::NoSuchDeckCode))
    }

    /// Gives the name and the JSON of a file with the deck's latest version, its pictures and its clips.
    pub async fn export(&self, requester: Requester, name: &str) -> Result<(String, String), Problem> {
        self.services.spend(requester, Quota::File)?;
        let (worker, mut shown) = (self.worker.next_for(requester).await, self.find(name).await?);
        if shown.deck.latest.is_some() {
            shown = self.find(&shown.link.to_string()).await?;
        }
        let file = self.with_media(shown).await?;
        worker.run(move || (file.file_name(), file.to_json())).await.map_err(unreadable)
    }

    async fn find(&self, name: &str) -> Result<ShownDeck, Problem> {
        let name = name.parse().map_err(|_| Problem::NoSuchDeck)?;
        let decks = self.services.store.decks();
        match decks.show(name).await? {
            Some(shown) => Ok(shown),
            None if decks.was_deleted(name).await? => Err(Problem::DeckDeleted),
            None => Err(Problem::NoSuchDeck),
        }
    }

    async fn read_media(&self, deck: DeckId, id: MediaId) -> Result<Option<Vec<u8>>, Problem> {
        #[cfg(feature = "uploads")]
        if deck.is_ready() {
            return self.ready_picture(deck, id).await;
        }
        Ok(self.services.store.decks().read_media(deck, id).await?)
    }

    async fn with_media(&self, ShownDeck { link, deck }: ShownDeck) -> Result<DeckFile, Problem> {
        let mut files = HashMap::new();
        for (_, path) in Vec::from_iter(deck.pairs.iter().flat_map(Pair::media)) {
            if !files.contains_key(path) {
                let id = media_at(path).ok_or(StoreError::Damaged)?;
                let bytes = self.read_media(link.into(), id).await?;
                files.insert(path, MediaFile::new(bytes.ok_or(StoreError::DeckChanged)?));
            }
        }
        let pairs = deck.pairs.iter().map(|pair| pair.map(|path| files[path].clone())).collect();
        let mut file = DeckFile::new(deck.title, pairs);
        file.languages = deck.languages;
        Ok(file)
    }
}
