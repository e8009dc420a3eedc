//! The answers that a device's people have given in practice. They are kept under their deck's link, and go with it.

use std::{cmp::Reverse, collections::HashSet};

use async_trait::async_trait;
use flipshift_engine::record::PlayerId;
use flipshift_host::store::{PracticeStore, Result, Store, StoreError, key};
use flipshift_protocol::{AnswerLog, DeckId, DeckLink, PracticeAnswer};

use super::{DeviceStore, View, keys, ready};
use crate::storage::Transaction;

pub fn read(rows: &mut Transaction, player: PlayerId, deck: DeckLink) -> Result<Vec<PracticeAnswer>> {
    Ok(rows.parse(&keys::answers(deck, player))?.unwrap_or_default())
}

/// Lists each deck that the player has practised. A damaged row costs only itself.
pub fn read_all(rows: &mut Transaction, player: PlayerId) -> Vec<(DeckLink, Vec<PracticeAnswer>)> {
    let own = |key: &str| keys::of_answers(key).filter(|it| it.1 == player).map(|it| it.0);
    let all = rows.rows(keys::ANSWERS);
    all.iter().filter_map(|(key, json)| Some((own(key)?, serde_json::from_slice(json).ok()?))).collect()
}

/// Adds those whose ids are new, to the deck that `name` leads to now. It says no if that deck or the player is gone.
pub fn add(view: &mut View, player: PlayerId, name: DeckId, new: &[PracticeAnswer]) -> Result<bool> {
    let memory = view.load(&key::deck_named(name)).memory()?;
    let stored = ready(memory.decks().find(name))?.map(|deck| deck.link);
    let deck = stored.or(name.is_ready().then_some(DeckLink(name.0)));
    let Some(deck) = deck.filter(|_| memory.has_player(player)) else { return Ok(false) };
    let mut all = read(view.rows, player, deck)?;
    let (before, mut ids) = (all.len(), HashSet::<u64>::from_iter(all.iter().map(|it| it.id)));
    all.extend(new.iter().filter(|it| ids.insert(it.id)));
    if all.len() > before {
        view.rows.put_json(keys::answers(deck, player), &all);
    }
    Ok(true)
}

pub fn erase(rows: &mut Transaction, player: PlayerId) {
    let all = rows.rows(keys::ANSWERS).into_iter().map(|(key, _)| key);
    all.filter(|key| keys::of_answers(key).is_some_and(|it| it.1 == player))
        .for_each(|key| rows.remove(&key));
}

#[async_trait]
impl PracticeStore for DeviceStore {
    async fn logs(&self, player: PlayerId) -> Result<Vec<AnswerLog>> {
        let all = self.storage.transact(|rows| Ok(read_all(rows, player))).await?;
        let mut logs = Vec::from_iter(all.iter().map(|(deck, answers)| AnswerLog::of(*deck, answers)));
        logs.sort_by_key(|log| Reverse(log.last_at));
        Ok(logs)
    }

    async fn answers(&self, player: PlayerId, deck: DeckLink) -> Result<Vec<PracticeAnswer>> {
        self.storage.transact(|rows| read(rows, player, deck)).await
    }

    async fn add_answers(&self, player: PlayerId, deck: DeckLink, answers: &[PracticeAnswer]) -> Result<()> {
        let is_added = self.with(|view| add(view, player, deck.into(), answers)).await?;
        is_added.then_some(()).ok_or(StoreError::DeckChanged)
    }

    async fn forget(&self, player: PlayerId, deck: DeckLink) -> Result<()> {
        self.with(|view| {
            view.rows.remove(&keys::answers(deck, player));
            Ok(())
        })
        .await
    }
}
