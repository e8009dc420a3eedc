//! The decks, lists, pictures and clips that have been fetched. A screen says each frame what it wants.

mod list;
mod ready;
mod source;
mod table;

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use flipshift_link::ServerRef;
use flipshift_page_messages::DeviceDecks;
use flipshift_protocol::{Card, Deck, DeckLink, DeckSummary, ErrorCode, Settings};
pub use list::ListedDeck;
pub use source::DeckSource;

use self::table::Table;
use super::{Api, DeviceSync, Http, Reach, api::Answer};
use crate::{theme::Photo, ui::CardArt};

/// A deck's owner can change or erase it at any time, so one that stays in use is asked for again.
const FRESH_FOR: Duration = Duration::from_secs(60);

#[derive(Resource, Default)]
pub struct DeckCache {
    /// The key is an id or a link.
    decks: Table<String, Arc<Deck>>,
    /// The key is a path. A photo that has been erased is no longer named by any deck.
    photos: Table<String, Photo>,
    /// Their files, by path. A clip is decoded as it is played, since its samples take four times the memory.
    clips: Table<String, Vec<u8>>,
    /// The current person's decks on each server.
    lists: Table<ServerRef, Vec<DeckSummary>>,
    on_device: Table<(), DeviceDecks>,
    /// The key is a language.
    ready: Table<String, Vec<DeckSummary>>,
    /// The page's own server is known to be out of reach.
    is_offline: bool,
}

impl DeckCache {
    /// `name` is an id or a link. This gives the deck once it has come.
    pub fn want_deck(&mut self, source: impl Into<DeckSource>, name: impl ToString) -> Option<Arc<Deck>> {
        self.decks.wanted.push((source.into(), name.to_string()));
        self.loaded(name).cloned()
    }

    pub fn want_photos<'a>(
        &mut self,
        source: impl Into<DeckSource>,
        paths: impl IntoIterator<Item = &'a String>,
    ) {
        let source = source.into();
        self.photos.wanted.extend(paths.into_iter().map(|path| (source.clone(), path.clone())));
    }

    /// They are asked for once the photos that are wanted have come.
    pub fn want_clips<'a>(
        &mut self,
        source: impl Into<DeckSource>,
        paths: impl IntoIterator<Item = &'a String>,
    ) {
        let source = source.into();
        self.clips.wanted.extend(paths.into_iter().map(|path| (source.clone(), path.clone())));
    }

    /// This is `None` until there is an answer.
    pub fn clip(&self, path: &String) -> Option<&Answer<Vec<u8>>> {
        self.clips.get(path)
    }

    /// Whether the photo has come, or will not.
    pub fn is_photo_settled(&self, path: &String) -> bool {
        self.photos.get(path).is_some_and(|answer| !answer.as_ref().is_err_and(Api::is_transient))
    }

    pub fn is_clip_alone(card: &Card<String>) -> bool {
        card.sound.is_some() && card.picture.is_none() && card.text.is_empty()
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

    pub fn art(&self, card: &Card<String>, number: usize) -> CardArt {
        if Self::is_clip_alone(card) {
            return CardArt::of_clip();
        }
        let photo = card.picture.as_ref().and_then(|path| self.photos.get(path)?.as_ref().ok());
        CardArt::of_card(&card.text, photo.cloned(), number)
    }

    pub fn forget_list(&mut self, place: &ServerRef) {
        self.lists.slots.remove(place);
        self.on_device.refresh();
    }

    /// Forgets every deck, photo and clip, because a change to a deck may have erased those of any version.
    pub fn forget_decks(&mut self, place: &ServerRef) {
        self.forget_list(place);
        (self.decks, self.photos, self.clips, self.on_device) = default();
    }

    pub fn forget_link(&mut self, link: DeckLink) {
        self.decks.slots.remove(&link.to_string());
    }

    /// Keeps a deck on the screen under the link that it has now.
    pub fn relink(&mut self, old: DeckLink, new: DeckLink) {
        let slot = self.decks.slots.remove(&old.to_string());
        self.decks.slots.extend(slot.map(|slot| (new.to_string(), slot)));
    }

    /// Asks again for what an exchange between the device and its server may have changed.
    fn follow_sync(&mut self, has_changed_decks: bool) {
        // A deck that has now gone from the device must not come back from the server's old list.
        if let Some(Ok(on_device)) = self.on_device.get(&())
            && let Some(slot) = self.lists.slots.get_mut(&ServerRef::Own)
            && let Some(Ok(on_server)) = &mut slot.answer
        {
            on_server.retain(|deck| !list::covers(on_device, deck));
        }
        self.on_device.refresh();
        self.lists.refresh();
        if has_changed_decks {
            self.decks.refresh();
        }
    }
}

/// Runs after the frame has said what it wants.
pub(super) fn fetch_wanted(
    mut cache: ResMut<DeckCache>,
    sync: Res<DeviceSync>,
    reach: Res<Reach>,
    mut runs: Local<u64>,
    mut http: Http,
) {
    cache.is_offline = reach.is_offline(&ServerRef::Own);
    if std::mem::replace(&mut *runs, sync.runs()) != sync.runs() {
        cache.follow_sync(sync.report().is_some_and(|report| report.has_changed_decks));
    }
    // The host in the page has started by then, and any screen may have to tell what came of an upload.
    if sync.report().is_some() {
        cache.want_device_list();
    }
    let DeckCache { decks, photos, clips, lists, on_device, .. } = &mut *cache;
    let played = http.prefs.me.played_decks.clone();
    on_device.fetch(
        &mut http,
        |it| &mut it.on_device,
        FRESH_FOR,
        |api, ()| {
            let played = played.clone();
            async move { api.device_decks(played).await }
        },
    );
    // The next screen that wants a deck must not show what has been erased since.
    decks.slots.retain(|name, _| decks.wanted.iter().any(|(_, wanted)| wanted == name));
    let deck = |api: Api, name: String| async move { api.deck(&name).await.map(Arc::new) };
    let list = |api: Api, _| async move { api.list().await.map(|list| list.decks) };
    let photo = |api: Api, path: String| async move { api.photo(&path).await };
    decks.fetch(&mut http, |it| &mut it.decks, FRESH_FOR, deck);
    lists.fetch(&mut http, |it| &mut it.lists, FRESH_FOR, list);
    let clip = |api: Api, path: String| async move { api.media(&path).await };
    let has_photos = photos.wanted.iter().all(|(_, path)| photos.get(path).is_some());
    photos.fetch(&mut http, |it| &mut it.photos, Duration::MAX, photo);
    photos.drop_unwanted();
    if has_photos {
        clips.fetch(&mut http, |it| &mut it.clips, Duration::MAX, clip);
        clips.drop_unwanted();
    }
    clips.wanted.clear();
    cache.fetch_ready(&mut http);
}
