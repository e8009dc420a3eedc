//! The listed rooms, and the connections that are looking at a page of them.

use std::{
    collections::{BTreeMap, HashMap},
    sync::{Arc, Mutex},
};

use flipshift_engine::room::ConnectionId;
use flipshift_protocol::{ListedRoom, LobbyPage, Phase, RoomCode, ServerMessage};

use super::Outbox;
use crate::{
    limits::{Address, Requester},
    lock,
};

const ROOMS_A_PAGE: usize = 6;

#[derive(Clone, Default)]
pub struct Lobby(Arc<Mutex<Listings>>);

#[derive(Default)]
struct Listings {
    /// Those that can be joined come first. Within each kind, a room keeps its place, but an address's second
    /// half page of rooms comes after everyone's first.
    rooms: Vec<ListedRoom>,
    /// Those of them that this node runs, each with the address that has listed it.
    own: HashMap<RoomCode, Option<Address>>,
    /// By page, so that each page is compared and serialised once.
    readers: BTreeMap<usize, Readers>,
}

#[derive(Default)]
struct Readers {
    shown: LobbyPage,
    outboxes: HashMap<ConnectionId, Outbox>,
}

/// Dropping it ends the updates.
pub struct Subscription {
    lobby: Lobby,
    page: usize,
    connection: ConnectionId,
}

impl Lobby {
    /// Sends the page now, and again whenever it changes. A connection has one subscription at a time.
    pub fn subscribe(&self, page: usize, connection: ConnectionId, outbox: Outbox) -> Subscription {
        let mut listings = lock(&self.0);
        let shown = page_of(&listings.rooms, page);
        let page = shown.page;
        outbox.send(&ServerMessage::Lobby(shown.clone()));
        let readers = listings.readers.entry(page).or_default();
        readers.shown = shown;
        readers.outboxes.insert(connection, outbox);
        Subscription { lobby: self.clone(), page, connection }
    }

    /// Adds, changes or, with no `listing`, removes a room.
    pub(super) fn update_for(&self, requester: Requester, code: RoomCode, listing: Option<ListedRoom>) {
        let listings = &mut *lock(&self.0);
        let Listings { rooms, own, .. } = listings;
        if listing.is_some() {
            own.insert(code, requester.address());
        } else {
            own.remove(&code);
        }
        match (rooms.iter().position(|listed| listed.room == code), listing) {
            (Some(place), Some(listing)) => rooms[place] = listing,
            (Some(place), None) => drop(rooms.remove(place)),
            (None, listing) => rooms.extend(listing),
        }
        listings.publish();
    }

    /// The first of the listed rooms that this node runs.
    pub fn own(&self, most: usize) -> Vec<ListedRoom> {
        let Listings { rooms, own, .. } = &*lock(&self.0);
        rooms.iter().filter(|listed| own.contains_key(&listed.room)).take(most).cloned().collect()
    }

    /// Replaces the rooms that other nodes run.
    pub fn set_others(&self, others: Vec<ListedRoom>) {
        let mut others: HashMap<RoomCode, ListedRoom> = others.into_iter().map(|it| (it.room, it)).collect();
        let listings = &mut *lock(&self.0);
        listings.rooms.retain_mut(|listed| {
            let news = others.remove(&listed.room);
            listings.own.contains_key(&listed.room) || news.map(|news| *listed = news).is_some()
        });
        listings.rooms.extend(others.into_values());
        listings.publish();
    }
}

impl Listings {
    fn publish(&mut self) {
        let Self { rooms, own, readers } = self;
        let (mut counts, mut ranks) = (HashMap::<_, usize>::new(), HashMap::new());
        for room in &*rooms {
            let is_closed = room.phase == Phase::Playing || room.players == room.seats;
            let earlier = own.get(&room.room).copied().flatten().map_or(0, |address| {
                *counts.entry((is_closed, address)).and_modify(|count| *count += 1).or_default()
            });
            ranks.insert(room.room, (is_closed, earlier / (ROOMS_A_PAGE / 2)));
        }
        rooms.sort_by_cached_key(|room| ranks[&room.room]);
        for (&page, readers) in readers {
            let current = page_of(rooms, page);
            if current != readers.shown {
                Outbox::send_to_all(readers.outboxes.values(), &ServerMessage::Lobby(current.clone()));
                readers.shown = current;
            }
        }
    }
}

fn page_of(rooms: &[ListedRoom], page: usize) -> LobbyPage {
    let pages = rooms.len().div_ceil(ROOMS_A_PAGE).max(1);
    let page = page.min(pages - 1);
    LobbyPage { page, pages, rooms: rooms.chunks(ROOMS_A_PAGE).nth(page).unwrap_or_default().to_vec() }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let readers = &mut lock(&self.lobby.0).readers;
        if let Some(of_page) = readers.get_mut(&self.page) {
            of_page.outboxes.remove(&self.connection);
            if of_page.outboxes.is_empty() {
                readers.remove(&self.page);
            }
        }
    }
}
