//! The rooms that are awake, and a connection's visit to one of them.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use flipshift_protocol::{ErrorCode, Refusal, RoomCode, Settings};
use tokio::sync::{mpsc, oneshot};
use tokio_util::task::TaskTracker;
use tracing::{Instrument, info_span, warn};

use super::{
    Command, ConnectionId,
    driver::{Driver, Errand, Letter, Order},
    lobby::Lobby,
    storage_unavailable,
};
use crate::{
    chance::Chance,
    config::{Config, Timing},
    lock,
    metrics::Metrics,
    outbox::Outbox,
    store::{Player, Store},
    workers::Workers,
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
    pub(super) store: Arc<dyn Store>,
    pub(super) chance: Arc<dyn Chance>,
    pub(super) timing: Timing,
    pub lobby: Option<Lobby>,
    pub metrics: Metrics,
    pub(super) thinkers: Workers,
    pub tasks: TaskTracker,
    most: usize,
    awake: Mutex<HashMap<RoomCode, mpsc::UnboundedSender<Letter>>>,
}

impl Rooms {
    pub fn new(config: &Config, store: Arc<dyn Store>, chance: Arc<dyn Chance>, tasks: TaskTracker) -> Self {
        Self {
            store,
            chance,
            timing: config.timing,
            lobby: config.lobby.then(Lobby::default),
            metrics: Metrics::new(),
            thinkers: Workers::new(),
            tasks,
            most: config.limits.rooms,
            awake: Mutex::default(),
        }
    }

    /// Makes a room under a free code and seats the guests, the first as its host. Gives their visits.
    pub async fn found(
        self: &Arc<Self>,
        settings: &Settings,
        seats: usize,
        guests: &[Guest],
    ) -> Result<Vec<Visit>, Refusal> {
        let codes: Vec<RoomCode> = (0..CODES_TO_TRY).map(|_| self.chance.room_code()).collect();
        // A guest may be in a room that is awake, and ending a second visit would end the first.
        for code in codes.into_iter().filter(|code| !lock(&self.awake).contains_key(code)) {
            let visit = |guest: &Guest| self.visit(code, guest.connection, guest.outbox.clone());
            let visits: Vec<Visit> = guests.iter().map(visit).collect::<Result<_, _>>()?;
            let players = guests.iter().map(|guest| (guest.connection, guest.player.clone())).collect();
            match visits[0].order(Order::Found(Box::new((settings.clone(), seats, players)))).await {
                Err(code_in_use) if code_in_use.code == ErrorCode::NotAllowed => {}
                founded => return founded.map(|()| visits),
            }
        }
        Err(Refusal::new(ErrorCode::Unavailable, "No free room code was found. Try again."))
    }

    /// Gives a visit to the room if it grants `command`.
    pub async fn enter(
        self: &Arc<Self>,
        code: RoomCode,
        connection: ConnectionId,
        outbox: &Outbox,
        command: Command,
    ) -> Result<Visit, Refusal> {
        let visit = self.visit(code, connection, outbox.clone())?;
        visit.send(command).await.map(|()| visit)
    }

    /// Wakes the room if it sleeps. Whether it exists shows in the answer to the first command.
    fn visit(
        self: &Arc<Self>,
        code: RoomCode,
        connection: ConnectionId,
        outbox: Outbox,
    ) -> Result<Visit, Refusal> {
        let mut awake = lock(&self.awake);
        if awake.len() >= self.most && !awake.contains_key(&code) {
            let message = "This server has as many rooms open as it can hold. Try again later.";
            return Err(Refusal::new(ErrorCode::Unavailable, message));
        }
        let mailbox = awake.entry(code).or_insert_with(|| {
            let (mailbox, letters) = mpsc::unbounded_channel();
            let mut driver = Driver::new(code, Arc::clone(self), letters);
            // Borrowed, because a method that took the driver would keep two copies of it.
            let drive = async move { driver.run().await };
            self.tasks.spawn(drive.instrument(info_span!(parent: None, "room", %code)));
            mailbox
        });
        // Sent under the lock, so that the room cannot fall asleep without seeing it.
        mailbox.send(Letter::Arrive(connection, outbox)).ok();
        Ok(Visit { code, connection, mailbox: mailbox.clone() })
    }

    /// Lets a room that has no visitors sleep, unless one has arrived in the meantime.
    pub(super) fn retire(
        &self,
        code: RoomCode,
        exists: bool,
        letters: &mpsc::UnboundedReceiver<Letter>,
    ) -> bool {
        let mut awake = lock(&self.awake);
        let retired = letters.is_empty() && awake.remove(&code).is_some();
        // Under the lock, so that it cannot release the room from under its next driver.
        if retired && exists {
            self.store.release(code);
        }
        retired
    }

    pub fn reload_all(&self) {
        lock(&self.awake).values().for_each(|mailbox| drop(mailbox.send(Letter::Reload)));
    }

    pub fn abandon_all(&self) {
        lock(&self.awake).values().for_each(|mailbox| drop(mailbox.send(Letter::Abandon)));
    }

    pub fn awake(&self) -> Vec<RoomCode> {
        lock(&self.awake).keys().copied().collect()
    }

    /// Deletes expired rooms, now and for ever. A room that is awake has a visitor, so it stays.
    pub async fn sweep_regularly(&self) {
        loop {
            self.store.touch(self.awake());
            if let Err(cause) = self.store.sweep().await {
                warn!(%cause, "expired rooms could not be deleted");
            }
            tokio::time::sleep(self.timing.sweep_every).await;
        }
    }
}

/// Keeps a room awake. Dropping it tells the room that the connection has gone.
///
/// Each command is awaited before the next, so the mailbox needs no bound of its own.
pub struct Visit {
    code: RoomCode,
    connection: ConnectionId,
    mailbox: mpsc::UnboundedSender<Letter>,
}

impl Visit {
    /// A visit whose letters the caller takes to a room on another node.
    pub fn by_relay(code: RoomCode, connection: ConnectionId) -> (Self, mpsc::UnboundedReceiver<Letter>) {
        let (mailbox, letters) = mpsc::unbounded_channel();
        (Self { code, connection, mailbox }, letters)
    }

    pub fn code(&self) -> RoomCode {
        self.code
    }

    /// Returns once what the command caused is stored and in everyone's outbox.
    pub async fn send(&self, command: Command) -> Result<(), Refusal> {
        self.order(Order::Command(command)).await
    }

    async fn order(&self, order: Order) -> Result<(), Refusal> {
        let (reply, answer) = oneshot::channel();
        self.mailbox.send(Letter::Order(Box::new(Errand { from: self.connection, order, reply }))).ok();
        answer.await.unwrap_or_else(|_| Err(storage_unavailable()))
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.mailbox.send(Letter::Depart(self.connection)).ok();
    }
}
