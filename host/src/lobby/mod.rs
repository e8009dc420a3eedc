//! The listed rooms, and the connections that are looking at a page of them.

mod matchmaker;

use std::{
    collections::{BTreeMap, HashMap},
    sync::{Arc, Mutex},
};

use flipshift_engine::room::ConnectionId;
use flipshift_protocol::{ListedRoom, LobbyPage, Phase, RoomCode, ServerMessage};

pub use matchmaker::{Matchmaker, RemoteOffer, Ticket};

use crate::{
    limits::{Address, Requester},
    lock,
    outbox::Outbox,
    rooms::{Connection, RoomList},
};

const ROOMS_PER_PAGE: usize = 6;

#[derive(Clone, Default)]
pub struct Lobby(Arc<Mutex<Listings>>);

#[derive(Default)]
struct Listings {
    /// Rooms that can be joined come first. Within each kind, a room keeps its place.
    rooms: Vec<ListedRoom>,
    /// The listed rooms that this node runs.
    own: HashMap<RoomCode, Origin>,
    /// How many of this node's rooms each address has listed.
    counts: HashMap<Address, usize>,
    /// Readers are kept by page, so that each page is compared and serialised once.
    readers: BTreeMap<usize, Readers>,
}

struct Origin {
    address: Option<Address>,
    /// An address's second half page of rooms has rank 1, and comes after everyone's first.
    rank: usize,
}

#[derive(Default)]
struct Readers {
    shown: LobbyPage,
    outboxes: HashMap<ConnectionId, Outbox>,
}

/// Dropping it ends the updates.
pub(crate) struct Subscription {
    lobby: Lobby,
    page: usize,
    connection: ConnectionId,
}

impl Lobby {
    /// Sends the page now, and again whenever it changes. A connection has one subscription at a time.
    pub(crate) fn subscribe(&self, page: usize, Connection { id, outbox }: &Connection) -> Subscription {
        let mut listings = lock(&self.0);
        let shown = page_of(&listings.rooms, page);
        let page = shown.page;
        outbox.send(&ServerMessage::Lobby(shown.clone()));
        let readers = listings.readers.entry(page).or_default();
        readers.shown = shown;
        readers.outboxes.insert(*id, outbox.clone());
        Subscription { lobby: self.clone(), page, connection: *id }
    }

    /// Gives the first `most` of the listed rooms that this node runs.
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

impl RoomList for Lobby {
    fn update(&self, requester: Requester, code: RoomCode, listing: Option<ListedRoom>) {
        let listings = &mut *lock(&self.0);
        match (listings.rooms.iter().position(|listed| listed.room == code), listing) {
            (Some(place), Some(listing)) => {
                listings.rooms[place] = listing;
                // It may have come from another node.
                listings.own.entry(code).or_insert(Origin { address: None, rank: 0 });
            }
            (Some(place), None) => {
                listings.rooms.remove(place);
                listings.forget_origin(code);
            }
            (None, Some(listing)) => listings.add(listing, requester.address()),
            (None, None) => {}
        }
        listings.publish();
    }
}

fn is_closed(room: &ListedRoom) -> bool {
    room.phase == Phase::Playing || room.players == room.seats
}

impl Listings {
    fn add(&mut self, room: ListedRoom, address: Option<Address>) {
        let count =
            address.map_or(1, |it| *self.counts.entry(it).and_modify(|count| *count += 1).or_insert(1));
        let rank = (count - 1) / (ROOMS_PER_PAGE / 2);
        let comes_before = |other: &ListedRoom| {
            is_closed(other) <= is_closed(&room) && self.own.get(&other.room).is_none_or(|it| it.rank <= rank)
        };
        let place = self.rooms.iter().rposition(comes_before).map_or(0, |place| place + 1);
        self.own.insert(room.room, Origin { address, rank });
        self.rooms.insert(place, room);
    }

    fn forget_origin(&mut self, code: RoomCode) {
        let Some(Origin { address: Some(address), .. }) = self.own.remove(&code) else { return };
        match self.counts.get_mut(&address) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = self.counts.remove(&address),
        }
    }

    fn publish(&mut self) {
        let Self { rooms, readers, .. } = self;
        rooms.sort_by_key(is_closed);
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
    let pages = rooms.len().div_ceil(ROOMS_PER_PAGE).max(1);
    let page = page.min(pages - 1);
    LobbyPage { page, pages, rooms: rooms.chunks(ROOMS_PER_PAGE).nth(page).unwrap_or_default().to_vec() }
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
