//! The decks, lists and pictures that have been fetched. A screen says each frame what it wants.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use bevy::prelude::*;
use flipshift_link::ServerRef;
use flipshift_protocol::{Card, Deck, DeckLink, DeckSummary, Refusal};

use super::{Api, Tasks};
use crate::{
    platform::{FramePacer, MaybeSend, now},
    theme::Photo,
    ui::CardArt,
};

const RETRY_AFTER: Duration = Duration::from_secs(3);
/// So that the first pictures are there early, and the socket is not crowded out.
const MOST_AT_ONCE: usize = 4;
/// A deck's owner can change or erase it at any time, so one that stays in use is asked for again.
const FRESH_FOR: Duration = Duration::from_secs(60);
/// Past this many photos, those that nothing has wanted for a while are dropped.
const MOST_KEPT: usize = 64;
const WANTED_WITHIN: Duration = Duration::from_secs(5);

#[derive(Resource, Default)]
pub struct DeckCache {
    /// By id, or by link.
    decks: Shelf<String, Arc<Deck>>,
    /// By path. One that has been erased is no longer named by any deck.
    photos: Shelf<String, Photo>,
    /// This device's own decks on each server.
    lists: Shelf<ServerRef, Vec<DeckSummary>>,
}

struct Shelf<K, T>(BTreeMap<K, Slot<T>>);

impl<K, T> Default for Shelf<K, T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

struct Slot<T> {
    answer: Option<Result<T, Refusal>>,
    /// When to ask, unless that is under way or done with.
    due: Option<Duration>,
    /// Tells the answer that is awaited from that to an earlier question.
    asked: Option<u64>,
    asked_at: Duration,
    wanted_at: Duration,
    is_wanted_now: bool,
}

impl<K: Ord + Clone + Send + 'static, T: Send + 'static> Shelf<K, T> {
    fn want<F: Future<Output = Result<T, Refusal>> + MaybeSend + 'static>(
        world: &mut World,
        shelf: fn(&mut DeckCache) -> &mut Self,
        key: K,
        fresh_for: Duration,
        fetch: impl FnOnce(&World) -> F,
    ) {
        let Self(slots) = shelf(world.resource_mut::<DeckCache>().into_inner());
        let is_crowded = slots.values().filter(|slot| slot.asked.is_some()).count() >= MOST_AT_ONCE;
        let new = || Slot {
            answer: None,
            due: Some(Duration::ZERO),
            asked: None,
            asked_at: now(),
            wanted_at: now(),
            is_wanted_now: true,
        };
        let slot = slots.entry(key.clone()).or_insert_with(new);
        (slot.wanted_at, slot.is_wanted_now) = (now(), true);
        if slot.asked.is_none() && now() - slot.asked_at > fresh_for {
            slot.due.get_or_insert_default();
        }
        match slot.due.filter(|_| !is_crowded) {
            None => return,
            Some(due) if due > now() => return world.resource_mut::<FramePacer>().draw_at(due),
            Some(_) => (slot.due, slot.asked, slot.asked_at) = (None, Some(fastrand::u64(..)), now()),
        }
        let asked = slot.asked;
        Tasks::run(world, fetch(world), move |world, answer| {
            let Self(slots) = shelf(world.resource_mut::<DeckCache>().into_inner());
            if let Some(slot) = slots.get_mut(&key).filter(|slot| slot.asked == asked) {
                let is_transient = answer.as_ref().is_err_and(Api::is_transient);
                (slot.due, slot.asked) = (is_transient.then(|| now() + RETRY_AFTER), None);
                // A game keeps its cards through a lost connection.
                if !(is_transient && matches!(slot.answer, Some(Ok(_)))) {
                    slot.answer = Some(answer);
                }
            }
        });
    }

    fn get(&self, key: &K) -> Option<&Result<T, Refusal>> {
        self.0.get(key)?.answer.as_ref()
    }
}

impl DeckCache {
    pub fn want_deck(world: &mut World, place: &ServerRef, name: String) {
        let fetch = |world: &World| {
            let (api, name) = (Api::of(world, place), name.clone());
            async move { api.deck(&name).await.map(Arc::new) }
        };
        Shelf::want(world, |it| &mut it.decks, name.clone(), FRESH_FOR, fetch);
    }

    pub fn want_photo(world: &mut World, place: &ServerRef, path: &str) {
        let fetch = |world: &World| {
            let (api, path) = (Api::of(world, place), path.to_owned());
            async move { api.photo(&path).await }
        };
        Shelf::want(world, |it| &mut it.photos, path.to_owned(), Duration::MAX, fetch);
    }

    /// Also the pictures on the decks' covers.
    pub fn want_list(world: &mut World, place: &ServerRef) {
        let fetch = |world: &World| {
            let api = Api::of(world, place);
            async move { api.list().await.map(|list| list.decks) }
        };
        Shelf::want(world, |it| &mut it.lists, place.clone(), FRESH_FOR, fetch);
        let decks = world.resource::<Self>().own(place).iter();
        let covers: Vec<String> = decks.filter_map(|deck| deck.cover.picture.clone()).collect();
        covers.iter().for_each(|path| Self::want_photo(world, place, path));
    }

    /// `None` until there is an answer.
    pub fn deck(&self, name: impl ToString) -> Option<&Result<Arc<Deck>, Refusal>> {
        self.decks.get(&name.to_string())
    }

    pub fn list(&self, place: &ServerRef) -> Option<&Result<Vec<DeckSummary>, Refusal>> {
        self.lists.get(place)
    }

    /// As far as they are known.
    pub fn own(&self, place: &ServerRef) -> &[DeckSummary] {
        self.list(place).and_then(|list| list.as_deref().ok()).unwrap_or_default()
    }

    pub fn art(&self, card: &Card<String>, number: usize) -> CardArt {
        let photo = card.picture.as_ref().and_then(|path| self.photos.get(path)?.as_ref().ok());
        CardArt::of_card(&card.text, photo.cloned(), number)
    }

    /// For when it may have changed.
    pub fn forget_list(&mut self, place: &ServerRef) {
        self.lists.0.remove(place);
    }

    /// For when one of this device's decks has changed, which may have erased pictures of any version.
    pub fn forget_decks(&mut self, place: &ServerRef) {
        self.forget_list(place);
        (self.decks, self.photos) = default();
    }

    /// For when it may have changed.
    pub fn forget_link(&mut self, link: DeckLink) {
        self.decks.0.remove(&link.to_string());
    }
}

/// After the frame has said what it wants.
pub(super) fn tidy(mut cache: ResMut<DeckCache>) {
    // The next screen that wants a deck must not show what has been erased since.
    cache.decks.0.retain(|_, slot| std::mem::take(&mut slot.is_wanted_now));
    if cache.photos.0.len() > MOST_KEPT {
        cache.photos.0.retain(|_, slot| slot.wanted_at + WANTED_WITHIN > now());
    }
}
