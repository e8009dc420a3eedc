//! A store in memory, and a wrapper that makes any store misbehave.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use async_trait::async_trait;
use flipshift_engine::{
    games::Lookalikes,
    record::{FinishedGame, PlayerId, ProgressReport, RoomWrite, StoredRoom},
};
use flipshift_harness::{StoredRooms, plain_lookalikes};
use flipshift_host::store::{
    self, ChallengeStore, DeckStore, NewVersion, Result, Store, StoreError, TokenHash,
};
use flipshift_protocol::{Deck, DeckId, DeckLink, GameId, Results, RoomCode};
use futures_util::FutureExt;
use tokio::time::sleep;

/// The host's store in memory, with decks that have no cards, and a copy of its rooms and games to look at.
#[derive(Default)]
pub struct MemoryStore {
    inner: store::MemoryStore,
    challenges: Option<(Box<dyn ChallengeStore>, SaveReport)>,
    pub ledger: StoredRooms,
}

type SaveReport = Box<dyn Fn(&ProgressReport) -> Result<()> + Send + Sync>;

impl MemoryStore {
    /// `clock` gives the time in milliseconds since 1970.
    pub fn with_clock(clock: impl Fn() -> i64 + Send + Sync + 'static) -> Self {
        Self { inner: store::MemoryStore::new(clock), ..Self::default() }
    }

    /// Keeps its challenges elsewhere, and has `save_report` store the progress of their attempts.
    pub fn with_challenges(challenges: impl ChallengeStore + 'static, save_report: SaveReport) -> Self {
        Self { challenges: Some((Box::new(challenges), save_report)), ..Self::default() }
    }

    /// A new deck, or the next version of the one that has or had the id `replaces`.
    pub fn save_deck(&self, id: DeckId, replaces: Option<DeckId>, pairs: u16) {
        let (decks, earlier) = (self.decks(), replaces.and_then(|it| at_once(self.decks().find(it))));
        let new = NewVersion {
            deck: Deck::new(id, String::new(), Vec::new(), 0),
            stock: plain_lookalikes(pairs),
            pictures: Vec::new(),
            link: earlier.as_ref().map_or(DeckLink(id.0), |deck| deck.link),
            owner: PlayerId(0),
            address: 0,
            draft: None,
        };
        assert!(at_once(decks.save(at_once(decks.prepare(new, earlier.as_ref())))));
    }

    pub fn delete_deck(&self, any_version: DeckId) {
        at_once(self.decks().find(any_version)).inspect(|deck| at_once(self.decks().delete(deck)));
    }

    /// The latest version's id and its number of pairs.
    pub fn latest_deck_now(&self, any_version: DeckId) -> Option<(DeckId, u16)> {
        at_once(self.latest_deck(any_version)).map(|(id, stock)| (id, stock.looks.len() as u16))
    }
}

fn at_once<T>(call: impl Future<Output = Result<T>>) -> T {
    call.now_or_never().expect("a store in memory never waits").unwrap()
}

#[async_trait]
impl Store for MemoryStore {
    async fn write(&self, write: RoomWrite) -> Result<()> {
        if let Some(report) = &write.report
            && let Some((_, save_report)) = &self.challenges
        {
            save_report(report)?;
        }
        let write = RoomWrite { report: write.report.filter(|_| self.challenges.is_none()), ..write };
        let written = self.inner.write(write.clone()).await;
        assert!(written != Err(StoreError::Conflict) || write.report.is_some(), "an action is out of order");
        written.map(|()| self.ledger.apply(write))
    }

    fn challenges(&self) -> &dyn ChallengeStore {
        self.challenges.as_ref().map_or(self.inner.challenges(), |(challenges, _)| &**challenges)
    }

    async fn find_player(&self, token: TokenHash) -> Result<Option<PlayerId>> {
        self.inner.find_player(token).await
    }

    async fn add_player(&self, id: PlayerId, token: TokenHash) -> Result<()> {
        self.inner.add_player(id, token).await
    }

    async fn load_room(&self, code: RoomCode, most_actions: u64) -> Result<Option<StoredRoom>> {
        self.inner.load_room(code, most_actions).await
    }

    async fn finished_game(&self, id: GameId, most_actions: u64) -> Result<Option<FinishedGame>> {
        self.inner.finished_game(id, most_actions).await
    }

    async fn history(&self, player: PlayerId, page: usize) -> Result<Results> {
        self.inner.history(player, page).await
    }

    fn touch(&self, _: Vec<RoomCode>) {}

    async fn sweep(&self) -> Result<()> {
        Ok(())
    }

    async fn latest_deck(&self, id: DeckId) -> Result<Option<(DeckId, Lookalikes)>> {
        self.inner.latest_deck(id).await
    }

    fn decks(&self) -> &dyn DeckStore {
        self.inner.decks()
    }

    fn write_failure(&self) -> Option<StoreError> {
        None
    }

    /// It stays open for the next server.
    async fn close(&self) {}
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Fail,
    /// The call takes effect, and is reported as failed.
    FailAfterwards,
    /// The call takes this long before it takes effect, and as long again before it returns.
    Slow(Duration),
    Panic,
}

type Plan = Box<dyn FnMut() -> Option<Fault> + Send>;

pub struct FaultyStore {
    inner: Arc<dyn Store>,
    /// Stands in for the decks when a call to them is to fail.
    closed: store::MemoryStore,
    plan: Mutex<Plan>,
}

impl FaultyStore {
    pub fn new(inner: Arc<dyn Store>) -> Self {
        let closed = store::MemoryStore::default();
        Store::close(&closed).now_or_never();
        Self { inner, closed, plan: Mutex::new(Box::new(|| None)) }
    }

    /// `plan` decides the fate of each read and write from now on.
    pub fn follow(&self, plan: impl FnMut() -> Option<Fault> + Send + 'static) {
        *self.plan.lock().unwrap() = Box::new(plan);
    }

    pub fn strike_once(&self, fault: Fault) {
        let mut fault = Some(fault);
        self.follow(move || fault.take());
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
            Some(Fault::Panic) => panic!("a test asked for this panic"),
        }
    }
}

#[async_trait]
impl Store for FaultyStore {
    async fn find_player(&self, token: TokenHash) -> Result<Option<PlayerId>> {
        self.call(self.inner.find_player(token)).await
    }

    async fn add_player(&self, id: PlayerId, token: TokenHash) -> Result<()> {
        self.call(self.inner.add_player(id, token)).await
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

    fn decks(&self) -> &dyn DeckStore {
        match self.plan.lock().unwrap()() {
            Some(Fault::Fail) => &self.closed,
            _ => self.inner.decks(),
        }
    }

    fn challenges(&self) -> &dyn ChallengeStore {
        self.inner.challenges()
    }

    fn write_failure(&self) -> Option<StoreError> {
        self.inner.write_failure()
    }

    async fn close(&self) {
        self.inner.close().await;
    }
}
