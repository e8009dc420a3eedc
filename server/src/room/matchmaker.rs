//! Quick match: whoever asks is paired with the one who already waits for the same game, or waits.

use std::sync::{Arc, Mutex};

use flipshift_protocol::{ErrorCode, Refusal, ServerMessage, Settings};
use tokio::sync::oneshot;

use super::{ConnectionId, Guest, Rooms, Visit};
use crate::lock;

#[derive(Clone)]
pub struct Matchmaker {
    rooms: Arc<Rooms>,
    /// At most one for each mode. Whoever takes a seeker out owes it a seat or an error.
    waiting: Arc<Mutex<Vec<Seeker>>>,
}

struct Seeker {
    guest: Guest,
    settings: Settings,
    seated: oneshot::Sender<Visit>,
}

/// A connection's search. Dropping it ends the search, or leaves the room that it has found.
pub struct Ticket {
    matchmaker: Matchmaker,
    connection: ConnectionId,
    seated: oneshot::Receiver<Visit>,
}

impl Matchmaker {
    pub fn new(rooms: Arc<Rooms>) -> Self {
        Self { rooms, waiting: Arc::default() }
    }

    /// Tells the guest `searching`, and later sends the snapshot of a game or an error.
    pub fn seek(&self, guest: Guest, settings: Settings) -> Ticket {
        let (sender, seated) = oneshot::channel();
        let ticket = Ticket { matchmaker: self.clone(), connection: guest.connection, seated };
        guest.outbox.send(&ServerMessage::Searching);

        let mut waiting = lock(&self.waiting);
        // One search for each player, so that nobody gets two seats, or plays against themselves.
        for older in waiting.extract_if(.., |other| other.guest.player.id == guest.player.id) {
            let replaced = Refusal::new(ErrorCode::Replaced, "You are now searching in another window.");
            older.guest.outbox.send(&ServerMessage::Error(replaced));
        }
        let seeker = Seeker { guest, settings, seated: sender };
        match waiting.iter().position(|other| other.settings == seeker.settings) {
            // A task of its own, so that neither connection's end leaves the other without an answer.
            Some(other) => {
                drop(self.rooms.tasks.spawn(seat(Arc::clone(&self.rooms), [waiting.remove(other), seeker])))
            }
            None => waiting.push(seeker),
        }
        ticket
    }
}

async fn seat(rooms: Arc<Rooms>, pair: [Seeker; 2]) {
    let guests = pair.each_ref().map(|seeker| seeker.guest.clone());
    match rooms.found(&pair[0].settings, guests.len(), &guests).await {
        Ok(visits) => {
            pair.into_iter().zip(visits).for_each(|(seeker, visit)| drop(seeker.seated.send(visit)))
        }
        Err(refusal) => {
            guests.iter().for_each(|guest| guest.outbox.send(&ServerMessage::Error(refusal.clone())))
        }
    }
}

impl Ticket {
    pub fn is_waiting(&self) -> bool {
        lock(&self.matchmaker.waiting).iter().any(|seeker| seeker.guest.connection == self.connection)
    }

    /// Ends the search, and says whether that was in time to prevent a match.
    pub fn withdraw(&self) -> bool {
        let mut waiting = lock(&self.matchmaker.waiting);
        waiting.extract_if(.., |seeker| seeker.guest.connection == self.connection).count() > 0
    }

    /// The room of a search that no longer waits, unless it has failed.
    pub async fn redeem(mut self) -> Option<Visit> {
        (&mut self.seated).await.ok()
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.withdraw();
    }
}
