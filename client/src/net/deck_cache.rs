//! The decks, lists and pictures that have been fetched. A screen says each frame what it wants.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use bevy::prelude::*;
use flipshift_link::ServerRef;
use flipshift_protocol::{Card, Deck, DeckLink, DeckSummary, ErrorCode, Settings};

use super::{Api, Http, api::Answer};
use crate::{
    platform::{MaybeSend, now},
    theme::Photo,
    ui::CardArt,
};

const RETRY_AFTER: Duration = Duration::from_secs(3);
/// Few requests run at once, so that the first pictures come early and the socket is not crowded out.
const MAX_AT_ONCE: usize = 4;
/// A deck's owner can change or erase it at any time, so one that stays in use is asked for again.
const FRESH_FOR: Duration = Duration::from_secs(60);
/// Past this many photos, those that nothing has wanted for a while are dropped.
const MAX_KEPT: usize = 64;
const WANTED_WITHIN: Duration = Duration::from_secs(5);

#[derive(Resource, Default)]
pub struct DeckCache {
    /// The key is an id or a link.
    decks: Table<String, Arc<Deck>>,
    /// The key is a path. A photo that has been erased is no longer named by any deck.
    photos: Table<String, Photo>,
    /// The current person's decks on each server.
    lists: Table<ServerRef, Vec<DeckSummary>>,
}

struct Table<K, T> {
    slots: BTreeMap<K, Slot<T>>,
    /// What this frame wants, in the order in which to ask for it.
    wanted: Vec<(ServerRef, K)>,
}

impl<K, T> Default for Table<K, T> {
    fn default() -> Self {
        Self { slots: BTreeMap::new(), wanted: Vec::new() }
    }
}

struct Slot<T> {
    answer: Option<Answer<T>>,
    /// When to ask, unless that is under way or done with.
    due: Option<Duration>,
    /// The id of the request that is under way. The answer to any other is ignored.
    request: Option<u64>,
    asked_at: Duration,
    wanted_at: Duration,
}

impl<K: Ord + Clone + Send + Sync + 'static, T: Send + 'static> Table<K, T> {
    /// Asks for whatever is wanted and due. `table` finds this table again when an answer comes.
    fn fetch<F: Future<Output = Answer<T>> + MaybeSend + 'static>(
        &mut self,
        http: &mut Http,
        table: fn(&mut DeckCache) -> &mut Self,
        fresh_for: Duration,
        call: impl Fn(Api, K) -> F,
    ) {
        for (place, key) in std::mem::take(&mut self.wanted) {
            let is_busy = self.slots.values().filter(|slot| slot.request.is_some()).count() >= MAX_AT_ONCE;
            let new =
                Slot { answer: None, due: Some(now()), request: None, asked_at: now(), wanted_at: now() };
            let slot = self.slots.entry(key.clone()).or_insert(new);
            slot.wanted_at = now();
            if slot.request.is_none() && now() - slot.asked_at > fresh_for {
                slot.due.get_or_insert_default();
            }
            match slot.due.filter(|_| !is_busy) {
                Some(due) if due > now() => http.pacer.draw_at(due),
                Some(_) => {
                    let id = fastrand::u64(..);
                    (slot.due, slot.request, slot.asked_at) = (None, Some(id), now());
                    let receive =
                        move |In(answer), mut cache: ResMut<DeckCache>| table(&mut cache).receive(id, answer);
                    http.tasks.run(call(http.api(&place), key), receive);
                }
                None => {}
            }
        }
    }

    fn receive(&mut self, id: u64, answer: Answer<T>) {
        let Some(slot) = self.slots.values_mut().find(|slot| slot.request == Some(id)) else { return };
        let is_transient = answer.as_ref().is_err_and(Api::is_transient);
        (slot.due, slot.request) = (is_transient.then(|| now() + RETRY_AFTER), None);
        // A game keeps its cards through a lost connection.
        if !(is_transient && matches!(slot.answer, Some(Ok(_)))) {
            slot.answer = Some(answer);
        }
    }

    fn get(&self, key: &K) -> Option<&Answer<T>> {
        self.slots.get(key)?.answer.as_ref()
    }
}

impl DeckCache {
    /// `name` is an id or a link. This gives the deck once it has come.
    pub fn want_deck(&mut self, place: &ServerRef, name: impl ToString) -> Option<Arc<Deck>> {
        self.decks.wanted.push((place.clone(), name.to_string()));
        self.loaded(name).cloned()
    }

    pub fn want_photos<'a>(&mut self, place: &ServerRef, paths: impl IntoIterator<Item = &'a String>) {
        self.photos.wanted.extend(paths.into_iter().map(|path| (place.clone(), path.clone())));
    }

    /// Wants the current person's decks on a server, with the pictures on their covers.
    pub fn want_list(&mut self, place: &ServerRef) {
        self.lists.wanted.push((place.clone(), place.clone()));
        let covers: Vec<_> = self.own(place).iter().filter_map(|deck| deck.cover.picture.clone()).collect();
        self.want_photos(place, &covers);
    }

    pub fn loaded(&self, name: impl ToString) -> Option<&Arc<Deck>> {
        self.deck(name)?.as_ref().ok()
    }

    pub fn is_deleted(&self, name: impl ToString) -> bool {
        matches!(self.deck(name), Some(Err(refusal)) if refusal.code == ErrorCode::NoSuchDeck)
    }

    /// The game's deck, if it has one and that has come.
    pub fn of_game(&self, game: &Settings) -> Option<&Deck> {
        self.loaded(game.deck()?).map(Arc::as_ref)
    }

    /// This is `None` until there is an answer.
    pub fn deck(&self, name: impl ToString) -> Option<&Answer<Arc<Deck>>> {
        self.decks.get(&name.to_string())
    }

    pub fn list(&self, place: &ServerRef) -> Option<&Answer<Vec<DeckSummary>>> {
        self.lists.get(place)
    }

    /// The current person's decks on a server. It is empty until they have been fetched.
    pub fn own(&self, place: &ServerRef) -> &[DeckSummary] {
        self.list(place).and_then(|list| list.as_deref().ok()).unwrap_or_default()
    }

    pub fn art(&self, card: &Card<String>, number: usize) -> CardArt {
        let photo = card.picture.as_ref().and_then(|path| self.photos.get(path)?.as_ref().ok());
        CardArt::of_card(&card.text, photo.cloned(), number)
    }

    pub fn forget_list(&mut self, place: &ServerRef) {
        self.lists.slots.remove(place);
    }

    /// Forgets every deck and photo, because a change to a deck may have erased pictures of any version.
    pub fn forget_decks(&mut self, place: &ServerRef) {
        self.forget_list(place);
        (self.decks, self.photos) = default();
    }

    pub fn forget_link(&mut self, link: DeckLink) {
        self.decks.slots.remove(&link.to_string());
    }
}

/// Runs after the frame has said what it wants.
pub(super) fn fetch_wanted(mut cache: ResMut<DeckCache>, mut http: Http) {
    let DeckCache { decks, photos, lists } = &mut *cache;
    // The next screen that wants a deck must not show what has been erased since.
    decks.slots.retain(|name, _| decks.wanted.iter().any(|(_, wanted)| wanted == name));
    let deck = |api: Api, name: String| async move { api.deck(&name).await.map(Arc::new) };
    let list = |api: Api, _| async move { api.list().await.map(|list| list.decks) };
    let photo = |api: Api, path: String| async move { api.photo(&path).await };
    decks.fetch(&mut http, |it| &mut it.decks, FRESH_FOR, deck);
    lists.fetch(&mut http, |it| &mut it.lists, FRESH_FOR, list);
    photos.fetch(&mut http, |it| &mut it.photos, Duration::MAX, photo);
    if photos.slots.len() > MAX_KEPT {
        photos.slots.retain(|_, slot| slot.wanted_at + WANTED_WITHIN > now());
    }
}
