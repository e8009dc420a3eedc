//! Reads decks. Knowing an id or a link is the permission.

use std::collections::HashMap;

use flipshift_protocol::{DeckFile, DeckId, Pair, PictureFile, PictureId, Problem};

use super::{DeckService, unreadable};
use crate::{
    limits::{Quota, Requester},
    players::Caller,
    store::{ShownDeck, StoreError, picture_at},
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

    /// Gives a JPEG.
    pub async fn picture(&self, by: Requester, deck: DeckId, id: PictureId) -> Result<Vec<u8>, Problem> {
        let _turn = self.reads.turn(by).await;
        self.services.store.decks().picture(deck, id).await?.ok_or(Problem::NoSuchDeck)
    }

    /// Gives the name and the JSON of a file with the deck's latest version and its pictures.
    pub async fn export(&self, requester: Requester, name: &str) -> Result<(String, String), Problem> {
        self.services.spend(requester, Quota::File)?;
        let (worker, mut shown) = (self.worker.next_for(requester).await, self.find(name).await?);
        if shown.deck.latest.is_some() {
            shown = self.find(&shown.link.to_string()).await?;
        }
        let file = self.with_pictures(shown).await?;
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

    async fn with_pictures(&self, ShownDeck { link, deck }: ShownDeck) -> Result<DeckFile, StoreError> {
        let mut pictures = HashMap::new();
        for path in deck.pairs.iter().flat_map(Pair::pictures) {
            if !pictures.contains_key(path) {
                let id = picture_at(path).ok_or(StoreError::Damaged)?;
                let jpeg = self.services.store.decks().picture(link.into(), id).await?;
                pictures.insert(path, PictureFile::new(jpeg.ok_or(StoreError::DeckChanged)?));
            }
        }
        let pairs = deck.pairs.iter().map(|pair| pair.map(|path| pictures[path].clone())).collect();
        let mut file = DeckFile::new(deck.title, pairs);
        file.languages = deck.languages;
        Ok(file)
    }
}
