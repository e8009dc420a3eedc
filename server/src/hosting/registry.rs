//! Founding rooms, and waking them for their visitors.

use std::{collections::hash_map::Entry, sync::Arc, time::Duration};

use flipshift_engine::{
    record::Player,
    room::{Chance, Command, ConnectionId},
};
use flipshift_protocol::{RoomCode, Settings};
use tokio::sync::mpsc;
use tokio_util::task::TaskTracker;
use tracing::{Instrument, Level, enabled, info_span, warn};

use super::{Board, Letter, Order, Outbox, Refused, Visit, driver::Driver, venue::Venue};
use crate::{
    config::Config,
    limits::{Budget, Exhausted, share_used},
    lock,
    store::Store,
};

/// With a million rooms stored, this many codes in a row are all in use once in 10^20 times.
const CODES_TO_TRY: usize = 8;

/// Someone to be seated in a new room.
#[derive(Clone)]
pub struct Guest {
    pub connection: ConnectionId,
    pub outbox: Outbox,
    pub player: Player,
}

pub struct Rooms {
    pub venue: Arc<Venue>,
    pub tasks: TaskTracker,
    /// A room counts against whoever has woken it, until it sleeps again.
    pub places: Budget,
    sweep_every: Duration,
}

impl Rooms {
    pub fn new(config: &Config, store: Arc<dyn Store>, chance: Arc<dyn Chance>, tasks: TaskTracker) -> Self {
        let venue = Arc::new(Venue::new(config, store, chance));
        Self {
            venue,
            tasks,
            places: Budget::new(config.limits.rooms, &config.limits),
            sweep_every: config.timing.sweep_every,
        }
    }

    /// Makes a room under a free code and seats the guests, the first as its host. Gives their visits.
    pub async fn found(
        &self,
        settings: &Settings,
        seats: usize,
        guests: &[Guest],
    ) -> Result<Vec<Visit>, Refused> {
        let codes = [(); CODES_TO_TRY].map(|()| self.any_code());
        // A guest may be in a room that is awake, and ending a second visit would end the first.
        for code in codes.into_iter().filter(|code| !lock(&self.venue.awake).contains_key(code)) {
            let visit = |guest: &Guest| self.visit(code, guest.connection, guest.outbox.clone());
            let visits: Vec<Visit> = guests.iter().map(visit).collect::<Result<_, _>>()?;
            let players = guests.iter().map(|guest| (guest.connection, guest.player.clone())).collect();
            match visits[0].order(Order::Found(Box::new((settings.clone(), seats, players)))).await {
                Err(Refused::CodeInUse) => {}
                founded => return founded.map(|()| visits),
            }
        }
        Err(Refused::NoFreeCode)
    }

    /// It may be in use.
    pub fn any_code(&self) -> RoomCode {
        RoomCode::from_random(self.venue.chance.number() as u64)
    }

    /// Makes the room of an entry, under the code that the entry has.
    pub async fn found_attempt(
        &self,
        code: RoomCode,
        board: Arc<Board>,
        guest: Guest,
    ) -> Result<Visit, Refused> {
        let visit = self.visit(code, guest.connection, guest.outbox)?;
        visit.order(Order::Attempt(Box::new((board, guest.player)))).await.map(|()| visit)
    }

    /// Gives a visit to the room if it grants `command`.
    pub async fn enter(
        &self,
        code: RoomCode,
        connection: ConnectionId,
        outbox: &Outbox,
        command: Command,
    ) -> Result<Visit, Refused> {
        let visit = self.visit(code, connection, outbox.clone())?;
        visit.send(command).await.map(|()| visit)
    }

    /// Wakes the room if it sleeps. Whether it exists shows in the answer to the first command.
    fn visit(&self, code: RoomCode, connection: ConnectionId, outbox: Outbox) -> Result<Visit, Refused> {
        let mut awake = lock(&self.venue.awake);
        let mailbox = match awake.entry(code) {
            Entry::Occupied(room) => room.into_mut(),
            Entry::Vacant(room) => {
                let place = self.places.take(outbox.requester(), 1).map_err(|exhausted| match exhausted {
                    Exhausted::Share => Refused::Relayed(share_used()),
                    Exhausted::Total => Refused::TooManyRooms,
                })?;
                let (mailbox, letters) = mpsc::unbounded_channel();
                let mut driver = Driver::new(code, Arc::clone(&self.venue), letters);
                // Borrowed, because a method that took the driver would keep two copies of it.
                let drive = async move {
                    driver.run().await;
                    drop(place);
                };
                self.tasks.spawn(drive.instrument(info_span!(parent: None, "room", code = %for_log(code))));
                room.insert(mailbox)
            }
        };
        // Sent under the lock, so that the room cannot fall asleep without seeing it.
        mailbox.send(Letter::Arrive(connection, outbox)).ok();
        Ok(Visit { code, connection, mailbox: mailbox.clone() })
    }

    pub fn reload_all(&self) {
        lock(&self.venue.awake).values().for_each(|mailbox| drop(mailbox.send(Letter::Reload)));
    }

    pub fn abandon_all(&self) {
        lock(&self.venue.awake).values().for_each(|mailbox| drop(mailbox.send(Letter::Abandon)));
    }

    pub fn awake(&self) -> Vec<RoomCode> {
        lock(&self.venue.awake).keys().copied().collect()
    }

    /// Deletes expired rooms, now and for ever. A room that is awake has a visitor, so it stays.
    pub async fn sweep_regularly(&self) {
        loop {
            self.venue.store.touch(self.awake());
            if let Err(cause) = self.venue.store.sweep().await {
                warn!(%cause, "expired rooms could not be deleted");
            }
            tokio::time::sleep(self.sweep_every).await;
        }
    }
}

/// A code lets its reader into the room, so only a debug log has the whole of it.
fn for_log(code: RoomCode) -> String {
    if enabled!(Level::DEBUG) { code.into() } else { format!("{:.2}****", code.as_str()) }
}
