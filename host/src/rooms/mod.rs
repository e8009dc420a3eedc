//! The registry of rooms that are awake. Each has a task, its driver, for as long as it has a connection.

mod driver;
mod loading;
mod mailbox;

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{Arc, Mutex},
    time::Duration,
};

use flipshift_engine::{
    record::{Player, PlayerId},
    room::{Command, ConnectionId},
};
use flipshift_protocol::{ListedRoom, Problem, RoomCode, Settings};
use futures_util::future::{BoxFuture, join_all};
use tokio::sync::{oneshot, watch};
use tracing::{Instrument, Level, enabled, info_span, warn};

pub use mailbox::{Inbox, Mail, RoomHandle, RoomOp, RoomRequest, SharedTable, mailbox};

use self::{driver::Driver, mailbox::Mailbox};
use crate::{
    Services,
    challenges::{ChallengeService, LiveChallenge},
    limits::{Budget, Requester, WorkerPools, Workers},
    lock,
    outbox::Outbox,
};

/// With a million rooms stored, this many codes in a row are all in use once in 10^20 times.
const CODES_TO_TRY: usize = 8;

/// A room that waits for the store answers nothing, and must not hold up the list of friends or its connection.
const TIME_TO_ASK: Duration = Duration::from_secs(1);

/// A connection, as a room knows it.
#[derive(Clone)]
pub struct Connection {
    pub id: ConnectionId,
    pub outbox: Outbox,
}

/// Someone to be seated in a new room.
#[derive(Clone)]
pub struct Guest {
    pub connection: Connection,
    pub player: Player,
}

/// Finds the node of a cluster that runs a room.
pub trait RoomRouter: Send + Sync {
    /// Does what [`Rooms::enter`] does, on whichever node runs the room.
    fn enter<'a>(
        &'a self,
        code: RoomCode,
        connection: &'a Connection,
        command: Command,
    ) -> BoxFuture<'a, Result<RoomHandle, Problem>>;

    /// Does what [`Rooms::waiting`] does, on whichever nodes run the rooms.
    fn waiting(&self, tables: Vec<SharedTable>) -> BoxFuture<'_, Result<Vec<PlayerId>, Problem>>;

    /// Returns once every other node that can be reached has acted on the store's notices.
    fn catch_up_others(&self) -> BoxFuture<'_, ()>;
}

/// Where rooms announce themselves to strangers.
pub(crate) trait RoomList: Send + Sync {
    /// Adds or changes a room, or removes it if it has no `listing`.
    fn update(&self, requester: Requester, code: RoomCode, listing: Option<ListedRoom>);
}

pub struct Rooms {
    services: Arc<Services>,
    challenges: Arc<ChallengeService>,
    list: Option<Box<dyn RoomList>>,
    awake: Mutex<HashMap<RoomCode, Mailbox>>,
    /// A room counts against whoever woke it, until it sleeps again.
    slots: Budget,
    bot_workers: Workers,
    replay_workers: WorkerPools,
    /// It has a receiver for each room that has yet to forget an erased player.
    forgetting: watch::Sender<()>,
}

impl Rooms {
    pub(crate) fn new(
        services: &Arc<Services>,
        challenges: &Arc<ChallengeService>,
        list: Option<Box<dyn RoomList>>,
    ) -> Arc<Self> {
        Arc::new(Self {
            services: Arc::clone(services),
            challenges: Arc::clone(challenges),
            list,
            awake: Mutex::default(),
            slots: services.budget(services.config.rooms),
            bot_workers: services.workers(),
            replay_workers: WorkerPools { usual: services.workers(), long: services.workers() },
            forgetting: watch::Sender::new(()),
        })
    }

    /// Creates a room under a free code and seats the guests, the first as its host. Gives a handle for each.
    pub(crate) async fn create(
        self: &Arc<Self>,
        settings: &Settings,
        seats: usize,
        guests: &[Guest],
    ) -> Result<Vec<RoomHandle>, Problem> {
        let codes = [(); CODES_TO_TRY].map(|()| self.random_code());
        // A guest may already be in a room that is awake, and dropping a second handle would disconnect them.
        for code in codes.into_iter().filter(|code| !lock(&self.awake).contains_key(code)) {
            let connect = |guest: &Guest| self.connect(code, &guest.connection);
            let handles: Vec<RoomHandle> = guests.iter().map(connect).collect::<Result<_, _>>()?;
            let players = guests.iter().map(|guest| (guest.connection.id, guest.player.clone())).collect();
            match handles[0].request(RoomOp::Create(Box::new((settings.clone(), seats, players)))).await {
                Err(Problem::CodeInUse) => {}
                created => return created.map(|()| handles),
            }
        }
        Err(Problem::NoFreeCode)
    }

    /// Creates the room of an attempt at a challenge. Refuses with `CodeInUse` if `code` is taken.
    pub(crate) async fn create_attempt(
        self: &Arc<Self>,
        code: RoomCode,
        challenge: Arc<LiveChallenge>,
        guest: Guest,
    ) -> Result<RoomHandle, Problem> {
        let handle = self.connect(code, &guest.connection)?;
        handle.request(RoomOp::CreateAttempt(Box::new((challenge, guest.player)))).await.map(|()| handle)
    }

    /// The code may be in use.
    pub(crate) fn random_code(&self) -> RoomCode {
        RoomCode::from_random(self.services.entropy.number() as u64)
    }

    /// Gives a handle to the room if it grants `command`.
    pub async fn enter(
        self: &Arc<Self>,
        code: RoomCode,
        connection: &Connection,
        command: Command,
    ) -> Result<RoomHandle, Problem> {
        let handle = self.connect(code, connection)?;
        handle.send(command).await.map(|()| handle)
    }

    /// Wakes the room if it sleeps. The answer to the first request shows whether it exists.
    fn connect(self: &Arc<Self>, code: RoomCode, connection: &Connection) -> Result<RoomHandle, Problem> {
        let mut awake = lock(&self.awake);
        let mailbox = match awake.entry(code) {
            Entry::Occupied(room) => room.into_mut(),
            Entry::Vacant(room) => {
                let slot = self.slots.take(connection.outbox.requester(), 1);
                let slot = slot.map_err(|exhausted| exhausted.problem(Problem::TooManyRooms))?;
                let (mailbox, inbox) = mailbox();
                let mut driver = Driver::new(code, Arc::clone(self), inbox);
                // `run` borrows the driver, because a future that took it by value would keep two copies.
                let drive = async move {
                    driver.run().await;
                    drop(slot);
                };
                let span = info_span!(parent: None, "room", code = %for_log(code));
                self.services.runtime.spawn(Box::pin(drive.instrument(span)));
                room.insert(mailbox)
            }
        };
        // This is sent under the lock, so that the room cannot fall asleep without seeing it.
        mailbox.unbounded_send(Mail::Connected(connection.clone())).ok();
        Ok(RoomHandle { code, connection: connection.id, mailbox: mailbox.clone() })
    }

    /// Lets a room that has no connections sleep, unless one has come in the meantime.
    fn try_sleep(&self, code: RoomCode, exists: bool) -> bool {
        let mut awake = lock(&self.awake);
        let sleeps = awake.get(&code).is_some_and(Mailbox::is_empty) && awake.remove(&code).is_some();
        // This happens under the lock, so that it cannot release a room that the next driver has just loaded.
        if sleeps && exists {
            self.services.store.release(code);
        }
        sleeps
    }

    /// Has every room read itself again, because another node may have run it in the meantime.
    pub fn reload_all(&self) {
        lock(&self.awake).values().for_each(|mailbox| drop(mailbox.unbounded_send(Mail::Reload)));
    }

    /// Disconnects everyone, because this node cannot run their rooms and another can.
    pub fn abandon_all(&self) {
        lock(&self.awake).values().for_each(|mailbox| drop(mailbox.unbounded_send(Mail::Abandon)));
    }

    /// Gives the friends who are at their tables now. Nobody is at one that sleeps, so this wakes none.
    pub async fn waiting(&self, tables: Vec<SharedTable>) -> Vec<PlayerId> {
        let ask = async |table: SharedTable| {
            let (reply, answer) = oneshot::channel();
            lock(&self.awake)
                .get(&table.room)?
                .unbounded_send(Mail::IsWaiting(Box::new((table, reply))))
                .ok()?;
            tokio::select! {
                biased;
                is_waiting = answer => is_waiting.ok()?.then_some(table.friend),
                () = self.services.runtime.sleep(TIME_TO_ASK) => None,
            }
        };
        join_all(tables.into_iter().map(ask)).await.into_iter().flatten().collect()
    }

    /// Has every room that is awake, or `only` one, drop what it holds of an erased player.
    pub(crate) fn forget(&self, erased: PlayerId, only: Option<RoomCode>) {
        let awake = lock(&self.awake);
        let tell = |room: &Mailbox| {
            drop(room.unbounded_send(Mail::Forget(Box::new((erased, self.forgetting.subscribe())))))
        };
        match only {
            Some(code) => awake.get(&code).into_iter().for_each(tell),
            None => awake.values().for_each(tell),
        }
    }

    /// Waits until every room has done what [`Self::forget`] has asked.
    pub(crate) async fn forgotten(&self) {
        self.forgetting.closed().await;
    }

    pub fn awake_count(&self) -> usize {
        lock(&self.awake).len()
    }

    /// Deletes expired rooms, now and for ever. A room that is awake has a connection, so it stays.
    pub(crate) async fn sweep_regularly(self: Arc<Self>) {
        let Services { store, runtime, config, .. } = &*self.services;
        loop {
            let awake = lock(&self.awake).keys().copied().collect();
            store.touch(awake);
            if let Err(cause) = store.sweep().await {
                warn!(%cause, "expired rooms could not be deleted");
            }
            runtime.sleep(config.sweep_every).await;
        }
    }
}

/// A code lets its reader into the room, so only a debug log has the whole of it.
fn for_log(code: RoomCode) -> String {
    if enabled!(Level::DEBUG) { code.into() } else { format!("{:.2}****", code.as_str()) }
}
