//! Quick match: whoever asks is paired with the one who already waits for the same game, or waits.

use std::sync::{Arc, Mutex};

use flipshift_engine::room::ConnectionId;
use flipshift_protocol::{Problem, ServerMessage, Settings};
use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard, oneshot};

use crate::{
    Runtime, lock,
    rooms::{Guest, RoomHandle, Rooms},
};

#[derive(Clone)]
pub struct Matchmaker {
    rooms: Arc<Rooms>,
    runtime: Arc<dyn Runtime>,
    /// It has at most one search for each mode. Whoever takes one out must seat it, refuse it or put it back.
    waiting: Arc<Mutex<Vec<Search>>>,
}

struct Search {
    guest: Guest,
    settings: Settings,
    seated: oneshot::Sender<RoomHandle>,
    /// This is locked during a [`RemoteOffer`], when nobody knows yet whether the search goes on.
    offer_lock: Arc<AsyncMutex<()>>,
}

/// A connection's search. Dropping it ends the search, or leaves the room that it has found.
pub struct Ticket {
    matchmaker: Matchmaker,
    connection: ConnectionId,
    seated: oneshot::Receiver<RoomHandle>,
    offer_lock: Arc<AsyncMutex<()>>,
}

/// A search that is being offered to another node, where an opponent waits.
pub struct RemoteOffer {
    matchmaker: Matchmaker,
    search: Search,
    _lock: OwnedMutexGuard<()>,
}

impl Matchmaker {
    pub(crate) fn new(rooms: &Arc<Rooms>, runtime: &Arc<dyn Runtime>) -> Self {
        Self { rooms: Arc::clone(rooms), runtime: Arc::clone(runtime), waiting: Arc::default() }
    }

    /// Tells the guest `searching`, and later sends the snapshot of a game or an error.
    pub fn search(&self, guest: Guest, settings: Settings) -> Ticket {
        let ((sender, seated), offer_lock) = (oneshot::channel(), Arc::default());
        let connection = guest.connection.id;
        guest.connection.outbox.send(&ServerMessage::Searching);
        self.pair_or_wait(Search { guest, settings, seated: sender, offer_lock: Arc::clone(&offer_lock) });
        Ticket { matchmaker: self.clone(), connection, seated, offer_lock }
    }

    fn pair_or_wait(&self, search: Search) {
        let mut waiting = lock(&self.waiting);
        if search.seated.is_closed() {
            return;
        }
        // A player has only one search, so that nobody gets two seats, or plays against themselves.
        for older in waiting.extract_if(.., |other| other.guest.player.id == search.guest.player.id) {
            older.guest.connection.outbox.send(&ServerMessage::Error(Problem::SearchingElsewhere.into()));
        }
        match waiting.iter().position(|other| other.settings == search.settings) {
            Some(other) => self.seat([waiting.remove(other), search]),
            None => waiting.push(search),
        }
    }

    /// Pairs another node's guest with whoever waits here, or refuses.
    pub async fn pair_now(&self, guest: Guest, settings: Settings) -> Result<RoomHandle, Problem> {
        let fits =
            |other: &mut Search| other.settings == settings && other.guest.player.id != guest.player.id;
        let other = lock(&self.waiting).extract_if(.., fits).next();
        let (sender, seated) = oneshot::channel();
        let search = Search { guest, settings, seated: sender, offer_lock: Arc::default() };
        self.seat([other.ok_or(Problem::NobodyWaiting)?, search]);
        seated.await.map_err(|_| Problem::Storage)
    }

    /// Seats them in a task of its own, so that each gets an answer even if the other disconnects.
    fn seat(&self, pair: [Search; 2]) {
        let rooms = Arc::clone(&self.rooms);
        self.runtime.spawn(Box::pin(async move {
            let guests = pair.each_ref().map(|search| search.guest.clone());
            match rooms.create(&pair[0].settings, guests.len(), &guests).await {
                Ok(handles) => {
                    pair.into_iter().zip(handles).for_each(|(it, handle)| drop(it.seated.send(handle)))
                }
                Err(problem) => {
                    let refusal = ServerMessage::Error(problem.into());
                    guests.iter().for_each(|guest| guest.connection.outbox.send(&refusal));
                }
            }
        }));
    }

    /// Gives the games that someone is waiting for.
    pub fn wanted(&self) -> Vec<Settings> {
        lock(&self.waiting).iter().map(|search| search.settings.clone()).collect()
    }

    /// Takes out the search for this game, if there is one, to offer it to another node.
    pub fn offer(&self, settings: &Settings) -> Option<RemoteOffer> {
        let mut waiting = lock(&self.waiting);
        let place = waiting.iter().position(|search| search.settings == *settings)?;
        let _lock = Arc::clone(&waiting[place].offer_lock).try_lock_owned().ok()?;
        Some(RemoteOffer { matchmaker: self.clone(), search: waiting.remove(place), _lock })
    }

    fn remove(&self, connection: ConnectionId) -> bool {
        lock(&self.waiting).extract_if(.., |search| search.guest.connection.id == connection).count() > 0
    }
}

impl RemoteOffer {
    pub fn wanted(&self) -> (&Guest, &Settings) {
        (&self.search.guest, &self.search.settings)
    }

    /// Ends the search with a handle, or lets it go on here.
    pub fn settle(self, handle: Option<RoomHandle>) {
        match handle {
            Some(handle) => drop(self.search.seated.send(handle)),
            None => self.matchmaker.pair_or_wait(self.search),
        }
    }
}

impl Ticket {
    pub async fn is_waiting(&self) -> bool {
        let _offer_lock = self.offer_lock.lock().await;
        lock(&self.matchmaker.waiting).iter().any(|search| search.guest.connection.id == self.connection)
    }

    /// Ends the search, and says whether that was in time to prevent a match.
    pub async fn withdraw(&self) -> bool {
        let _offer_lock = self.offer_lock.lock().await;
        self.matchmaker.remove(self.connection)
    }

    /// Gives the room of a search that no longer waits, unless seating has failed.
    pub async fn room(&mut self) -> Option<RoomHandle> {
        (&mut self.seated).await.ok()
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        // This comes first, so that a search that is on offer to another node does not come back to wait.
        self.seated.close();
        self.matchmaker.remove(self.connection);
    }
}
