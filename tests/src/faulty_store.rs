//! A wrapper that makes any store misbehave.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use async_trait::async_trait;
use flipshift_engine::{
    games::Lookalikes,
    record::{FinishedGame, PlayerId, RoomWrite, StoredRoom},
};
use flipshift_host::store::{
    ChallengeStore, DeckStore, DeviceGameStore, FriendStore, HomeworkStore, MemoryStore, NewDevice,
    PlayerStore, PracticeStore, Result, SignIn, Store, StoreError, StoredPersona, TokenHash,
};
use flipshift_protocol::{DeckId, GameId, Results, RoomCode};
use futures_util::FutureExt;
use tokio::{sync::Notify, time::sleep};

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Fail,
    /// The call takes effect, and is reported as failed.
    FailAfterwards,
    /// The call takes this long before it takes effect, and as long again before it returns.
    Slow(Duration),
    /// The call waits for [`FaultyStore::release`].
    Hold,
    Panic,
}

type Plan = Box<dyn FnMut() -> Option<Fault> + Send>;

pub struct FaultyStore {
    inner: Arc<dyn Store>,
    /// Stands in for the decks when a call to them is to fail.
    closed: MemoryStore,
    plan: Mutex<Plan>,
    released: Notify,
}

impl FaultyStore {
    pub fn new(inner: Arc<dyn Store>) -> Self {
        let closed = MemoryStore::default();
        Store::close(&closed).now_or_never();
        Self { inner, closed, plan: Mutex::new(Box::new(|| None)), released: Notify::new() }
    }

    /// From now on, `plan` chooses the fault of each read and write.
    pub fn inject(&self, plan: impl FnMut() -> Option<Fault> + Send + 'static) {
        *self.plan.lock().unwrap() = Box::new(plan);
    }

    pub fn inject_once(&self, fault: Fault) {
        let mut fault = Some(fault);
        self.inject(move || fault.take());
    }

    pub fn release(&self) {
        self.released.notify_one();
    }

    async fn call<T>(&self, call: impl Future<Output = Result<T>>) -> Result<T> {
        let fault = self.plan.lock().unwrap()();
        let failure = || Err(StoreError::Failed("a test broke the store".into()));
        match fault {
            None => call.await,
            Some(Fault::Fail) => failure(),
            Some(Fault::FailAfterwards) => call.await.and_then(|_| failure()),
            Some(Fault::Slow(delay)) => {
                sleep(delay).await;
                let result = call.await;
                sleep(delay).await;
                result
            }
            Some(Fault::Hold) => self.released.notified().then(|()| call).await,
            Some(Fault::Panic) => panic!("a test asked for this panic"),
        }
    }
}

#[async_trait]
impl Store for FaultyStore {
    async fn find_player(&self, token: TokenHash) -> Result<Option<SignIn>> {
        self.call(self.inner.find_player(token)).await
    }

    async fn add_player(&self, id: PlayerId, persona: &StoredPersona, first: &NewDevice) -> Result<()> {
        self.call(self.inner.add_player(id, persona, first)).await
    }

    async fn load_room(&self, code: RoomCode, most_actions: u64) -> Result<Option<StoredRoom>> {
        self.call(self.inner.load_room(code, most_actions)).await
    }

    async fn finished_game(&self, id: GameId, most_actions: u64) -> Result<Option<FinishedGame>> {
        self.call(self.inner.finished_game(id, most_actions)).await
    }

    async fn history(&self, player: PlayerId, page: usize) -> Result<Results> {
        self.call(self.inner.history(player, page)).await
    }

    async fn write(&self, write: RoomWrite) -> Result<()> {
        self.call(self.inner.write(write)).await
    }

    fn touch(&self, rooms: Vec<RoomCode>) {
        self.inner.touch(rooms);
    }

    async fn sweep(&self) -> Result<()> {
        self.inner.sweep().await
    }

    async fn latest_deck(&self, id: DeckId) -> Result<Option<(DeckId, Lookalikes)>> {
        self.call(self.inner.latest_deck(id)).await
    }

    fn players(&self) -> &dyn PlayerStore {
        self.inner.players()
    }

    fn friends(&self) -> &dyn FriendStore {
        self.inner.friends()
    }

    fn decks(&self) -> &dyn DeckStore {
        match self.plan.lock().unwrap()() {
            Some(Fault::Fail) => &self.closed,
            _ => self.inner.decks(),
        }
    }

    fn challenges(&self) -> &dyn ChallengeStore {
        self.inner.challenges()
    }

    fn device_games(&self) -> Option<&dyn DeviceGameStore> {
        self.inner.device_games()
    }

    fn practice(&self) -> Option<&dyn PracticeStore> {
        self.inner.practice()
    }

    fn homework(&self) -> Option<&dyn HomeworkStore> {
        self.inner.homework()
    }

    fn write_failure(&self) -> Option<StoreError> {
        self.inner.write_failure()
    }

    async fn close(&self) {
        self.inner.close().await;
    }
}
