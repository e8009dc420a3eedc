//! Quick match: whoever asks is paired with the one who already waits for the same game, or waits.

use std::sync::{Arc, Mutex};

use flipshift_engine::room::ConnectionId;
use flipshift_protocol::{Problem, ServerMessage, Settings};
use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard, oneshot};

use crate::{
    Runtime, lock,
    outbox::Outbox,
    rooms::{Guest, RoomHandle, Rooms},
};

#[derive(Clone)]
pub struct Matchmaker {
    rooms: Arc<Rooms>,
    runtime: Arc<dyn Runtime>,
    /// It has at most one seeker for each mode. Whoever takes one out must seat it, refuse it or put it back.
    waiting: Arc<Mutex<Vec<Seeker>>>,
}

struct Seeker {
    guest: Guest,
    settings: Settings,
    seated: oneshot::Sender<RoomHandle>,
    /// This is locked during a [`Loan`], when nobody knows yet whether the search goes on.
    loan_lock: Arc<AsyncMutex<()>>,
}

/// A connection's search. Dropping it ends the search, or leaves the room that it has found.
pub struct Ticket {
    matchmaker: Matchmaker,
    connection: ConnectionId,
    seated: oneshot::Receiver<RoomHandle>,
    loan_lock: Arc<AsyncMutex<()>>,
}

/// A seeker who is being offered to another node.
pub struct Loan {
    matchmaker: Matchmaker,
    seeker: Seeker,
    _lock: OwnedMutexGuard<()>,
}

impl Matchmaker {
    pub(crate) fn new(rooms: &Arc<Rooms>, runtime: &Arc<dyn Runtime>) -> Self {
        Self { rooms: Arc::clone(rooms), runtime: Arc::clone(runtime), waiting: Arc::default() }
    }

    /// Tells the guest `searching`, and later sends the snapshot of a game or an error.
    pub fn seek(&self, guest: Guest, settings: Settings) -> Ticket {
        let ((sender, seated), loan_lock) = (oneshot::channel(), Arc::default());
        let connection = guest.connection.id;
        guest.connection.outbox.send(&ServerMessage::Searching);
        self.pair_or_wait(Seeker { guest, settings, seated: sender, loan_lock: Arc::clone(&loan_lock) });
        Ticket { matchmaker: self.clone(), connection, seated, loan_lock }
    }

    fn pair_or_wait(&self, seeker: Seeker) {
        let mut waiting = lock(&self.waiting);
        if seeker.seated.is_closed() {
            return;
        }
        // A player has only one search, so that nobody gets two seats, or plays against themselves.
        for older in waiting.extract_if(.., |other| other.guest.player.id == seeker.guest.player.id) {
            older.guest.connection.outbox.send(&ServerMessage::Error(Problem::SearchingElsewhere.into()));
        }
        match waiting.iter().position(|other| other.settings == seeker.settings) {
            Some(other) => self.seat([waiting.remove(other), seeker]),
            None => waiting.push(seeker),
        }
    }

    /// Pairs another node's guest with whoever waits here, or refuses.
    pub async fn pair_now(&self, guest: Guest, settings: Settings) -> Result<RoomHandle, Problem> {
        let fits =
            |other: &mut Seeker| other.settings == settings && other.guest.player.id != guest.player.id;
        let other = lock(&self.waiting).extract_if(.., fits).next();
        let (sender, seated) = oneshot::channel();
        let seeker = Seeker { guest, settings, seated: sender, loan_lock: Arc::default() };
        self.seat([other.ok_or(Problem::NobodyWaiting)?, seeker]);
        seated.await.map_err(|_| Problem::Storage)
    }

    /// Seats them in a task of its own, so that each gets an answer even if the other disconnects.
    fn seat(&self, pair: [Seeker; 2]) {
        let rooms = Arc::clone(&self.rooms);
        self.runtime.spawn(Box::pin(async move {
            let guests = pair.each_ref().map(|seeker| seeker.guest.clone());
            match rooms.create(&pair[0].settings, guests.len(), &guests).await {
                Ok(handles) => {
                    pair.into_iter().zip(handles).for_each(|(it, handle)| drop(it.seated.send(handle)))
                }
                Err(problem) => Outbox::send_to_all(
                    guests.iter().map(|it| &it.connection.outbox),
                    &ServerMessage::Error(problem.into()),
                ),
            }
        }));
    }

    /// Gives the games that someone is waiting for.
    pub fn wanted(&self) -> Vec<Settings> {
        lock(&self.waiting).iter().map(|seeker| seeker.settings.clone()).collect()
    }

    pub fn lend(&self, settings: &Settings) -> Option<Loan> {
        let mut waiting = lock(&self.waiting);
        let place = waiting.iter().position(|seeker| seeker.settings == *settings)?;
        let _lock = Arc::clone(&waiting[place].loan_lock).try_lock_owned().ok()?;
        Some(Loan { matchmaker: self.clone(), seeker: waiting.remove(place), _lock })
    }

    fn remove(&self, connection: ConnectionId) -> bool {
        lock(&self.waiting).extract_if(.., |seeker| seeker.guest.connection.id == connection).count() > 0
    }
}

impl Loan {
    pub fn guest(&self) -> &Guest {
        &self.seeker.guest
    }

    pub fn settings(&self) -> &Settings {
        &self.seeker.settings
    }

    /// Ends the search with a handle, or lets it go on here.
    pub fn settle(self, handle: Option<RoomHandle>) {
        match handle {
            Some(handle) => drop(self.seeker.seated.send(handle)),
            None => self.matchmaker.pair_or_wait(self.seeker),
        }
    }
}

impl Ticket {
    pub async fn is_waiting(&self) -> bool {
        let _loan_lock = self.loan_lock.lock().await;
        lock(&self.matchmaker.waiting).iter().any(|seeker| seeker.guest.connection.id == self.connection)
    }

    /// Ends the search, and says whether that was in time to prevent a match.
    pub async fn withdraw(&self) -> bool {
        let _loan_lock = self.loan_lock.lock().await;
        self.matchmaker.remove(self.connection)
    }

    /// Gives the room of a search that no longer waits, unless seating has failed.
    pub async fn redeem(&mut self) -> Option<RoomHandle> {
        (&mut self.seated).await.ok()
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        // This comes first, so that a seeker who is on loan does not come back to wait.
        self.seated.close();
        self.matchmaker.remove(self.connection);
    }
}
