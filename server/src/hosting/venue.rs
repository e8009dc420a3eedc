//! What the tasks of all rooms share.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use flipshift_engine::room::{Chance, Context, Policy};
use flipshift_protocol::RoomCode;
use tokio::sync::mpsc;

use super::{Clock, Lanes, Letter, Metrics, boards::Boards, letter::Mailbox, lobby::Lobby, workers::Workers};
use crate::{config::Config, lock, store::Store};

pub struct Venue {
    pub lobby: Option<Lobby>,
    pub boards: Boards,
    pub metrics: Metrics,
    pub clock: Clock,
    pub(super) store: Arc<dyn Store>,
    pub(super) chance: Arc<dyn Chance>,
    pub(super) thinkers: Workers,
    pub(super) wakers: Lanes,
    pub(super) awake: Mutex<HashMap<RoomCode, Mailbox>>,
    policy: Policy,
}

impl Venue {
    pub(super) fn new(config: &Config, store: Arc<dyn Store>, chance: Arc<dyn Chance>) -> Self {
        let clock = Clock::start();
        Self {
            boards: Boards::new(Arc::clone(&store), clock),
            lobby: config.lobby.then(Lobby::default),
            metrics: Metrics::new(),
            clock,
            store,
            chance,
            thinkers: Workers::new(),
            wakers: Lanes::new(),
            awake: Mutex::default(),
            policy: config.policy(),
        }
    }

    /// Makes a call on a room, at the present time.
    pub(super) fn now<T>(&self, call: impl FnOnce(Context) -> T) -> T {
        call(Context { now: self.clock.now(), chance: &*self.chance, policy: self.policy })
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
}
