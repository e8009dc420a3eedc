//! Quick match: whoever asks is paired with the one who already waits for the same game, or waits.

use std::sync::{Arc, Mutex};

use flipshift_engine::room::ConnectionId;
use flipshift_protocol::{ServerMessage, Settings};
use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard, oneshot};

use super::{Guest, Outbox, Refused, Rooms, Visit};
use crate::lock;

#[derive(Clone)]
pub struct Matchmaker {
    rooms: Arc<Rooms>,
    /// At most one for each mode. Whoever takes a seeker out owes it a seat, an error or its place.
    waiting: Arc<Mutex<Vec<Seeker>>>,
}

struct Seeker {
    guest: Guest,
    settings: Settings,
    seated: oneshot::Sender<Visit>,
    /// Locked during a [`Loan`], when it is not known whether the search goes on.
    at_home: Arc<AsyncMutex<()>>,
}

/// A connection's search. Dropping it ends the search, or leaves the room that it has found.
pub struct Ticket {
    matchmaker: Matchmaker,
    connection: ConnectionId,
    seated: oneshot::Receiver<Visit>,
    at_home: Arc<AsyncMutex<()>>,
}

/// A seeker who is being offered to another node.
pub struct Loan {
    matchmaker: Matchmaker,
    seeker: Seeker,
    _away: OwnedMutexGuard<()>,
}

impl Matchmaker {
    pub fn new(rooms: Arc<Rooms>) -> Self {
        Self { rooms, waiting: Arc::default() }
    }

    /// Tells the guest `searching`, and later sends the snapshot of a game or an error.
    pub fn seek(&self, guest: Guest, settings: Settings) -> Ticket {
        let ((sender, seated), at_home) = (oneshot::channel(), Arc::default());
        let connection = guest.connection;
        guest.outbox.send(&ServerMessage::Searching);
        self.pair_or_wait(Seeker { guest, settings, seated: sender, at_home: Arc::clone(&at_home) });
        Ticket { matchmaker: self.clone(), connection, seated, at_home }
    }

    fn pair_or_wait(&self, seeker: Seeker) {
        let mut waiting = lock(&self.waiting);
        if seeker.seated.is_closed() {
            return;
        }
        // One search for each player, so that nobody gets two seats, or plays against themselves.
        for older in waiting.extract_if(.., |other| other.guest.player.id == seeker.guest.player.id) {
            older.guest.outbox.send(&ServerMessage::Error(Refused::SearchingElsewhere.into()));
        }
        match waiting.iter().position(|other| other.settings == seeker.settings) {
            Some(other) => self.seat([waiting.remove(other), seeker]),
            None => waiting.push(seeker),
        }
    }

    /// Pairs another node's guest with whoever waits here, or refuses.
    pub async fn pair_now(&self, guest: Guest, settings: Settings) -> Result<Visit, Refused> {
        let fits =
            |other: &mut Seeker| other.settings == settings && other.guest.player.id != guest.player.id;
        let other = lock(&self.waiting).extract_if(.., fits).next();
        let (sender, seated) = oneshot::channel();
        let seeker = Seeker { guest, settings, seated: sender, at_home: Arc::default() };
        self.seat([other.ok_or(Refused::NobodyWaiting)?, seeker]);
        seated.await.map_err(|_| Refused::Storage)
    }

    /// In a task of its own, so that neither connection's end leaves the other without an answer.
    fn seat(&self, pair: [Seeker; 2]) {
        let rooms = Arc::clone(&self.rooms);
        self.rooms.tasks.spawn(async move {
            let guests = pair.each_ref().map(|seeker| seeker.guest.clone());
            match rooms.found(&pair[0].settings, guests.len(), &guests).await {
                Ok(visits) => {
                    pair.into_iter().zip(visits).for_each(|(it, visit)| drop(it.seated.send(visit)))
                }
                Err(refused) => Outbox::send_to_all(
                    guests.iter().map(|it| &it.outbox),
                    &ServerMessage::Error(refused.into()),
                ),
            }
        });
    }

    /// The games that someone is waiting for.
    pub fn wanted(&self) -> Vec<Settings> {
        lock(&self.waiting).iter().map(|seeker| seeker.settings.clone()).collect()
    }

    pub fn lend(&self, settings: &Settings) -> Option<Loan> {
        let mut waiting = lock(&self.waiting);
        let place = waiting.iter().position(|seeker| seeker.settings == *settings)?;
        let _away = Arc::clone(&waiting[place].at_home).try_lock_owned().ok()?;
        Some(Loan { matchmaker: self.clone(), seeker: waiting.remove(place), _away })
    }

    fn remove(&self, connection: ConnectionId) -> bool {
        lock(&self.waiting).extract_if(.., |seeker| seeker.guest.connection == connection).count() > 0
    }
}

impl Loan {
    pub fn guest(&self) -> &Guest {
        &self.seeker.guest
    }

    pub fn settings(&self) -> &Settings {
        &self.seeker.settings
    }

    /// Ends the search with a visit, or lets it go on here.
    pub fn settle(self, visit: Option<Visit>) {
        match visit {
            Some(visit) => drop(self.seeker.seated.send(visit)),
            None => self.matchmaker.pair_or_wait(self.seeker),
        }
    }
}

impl Ticket {
    pub async fn is_waiting(&self) -> bool {
        let _at_home = self.at_home.lock().await;
        lock(&self.matchmaker.waiting).iter().any(|seeker| seeker.guest.connection == self.connection)
    }

    /// Ends the search, and says whether that was in time to prevent a match.
    pub async fn withdraw(&self) -> bool {
        let _at_home = self.at_home.lock().await;
        self.matchmaker.remove(self.connection)
    }

    /// The room of a search that no longer waits, unless it has failed.
    pub async fn redeem(&mut self) -> Option<Visit> {
        (&mut self.seated).await.ok()
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        // First, so that a seeker who is on loan does not come back to wait.
        self.seated.close();
        self.matchmaker.remove(self.connection);
    }
}
