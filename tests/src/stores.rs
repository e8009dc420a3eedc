//! A store in memory, and a wrapper that makes any store misbehave.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use flipshift_protocol::{GameId, History, RoomCode};
use flipshift_server::testing::{
    FinishedGame, Pending, PlayerId, RoomRecord, RoomWrite, Store, StoreError, StoredGame, StoredRoom,
    TokenHash,
};
use futures_util::{
    FutureExt,
    future::{BoxFuture, ready},
};
use tokio::time::sleep;

/// Its rooms never expire, and it keeps no history. It panics at a write that the real store would refuse.
#[derive(Default)]
pub struct MemoryStore {
    players: Mutex<HashMap<TokenHash, PlayerId>>,
    rooms: Mutex<HashMap<RoomCode, RoomRecord>>,
    /// In the order that they started.
    pub games: Mutex<Vec<StoredGame>>,
}

impl MemoryStore {
    pub fn apply(&self, write: RoomWrite) {
        self.rooms.lock().unwrap().extend(write.room.map(|room| (write.code, *room)));
        let mut games = self.games.lock().unwrap();
        if let Some(record) = write.game {
            match games.iter_mut().find(|game| game.record.id == record.id) {
                Some(game) => game.record = *record,
                None => games.push(StoredGame { record: *record, actions: Vec::new() }),
            }
        }
        for append in write.actions {
            let game =
                games.iter_mut().find(|game| game.record.id == append.game).expect("the game is stored");
            assert_eq!(append.index, game.actions.len() as u64, "an action follows the last one stored");
            game.actions.push(append.timed);
        }
    }

    pub fn room(&self, code: RoomCode) -> Option<StoredRoom> {
        let record = self.rooms.lock().unwrap().get(&code)?.clone();
        let game =
            self.games.lock().unwrap().iter().find(|game| Some(game.record.id) == record.game).cloned();
        Some(StoredRoom { record, game })
    }

    pub fn finished(&self, id: GameId) -> Option<FinishedGame> {
        let game = self.games.lock().unwrap().iter().find(|game| game.record.id == id)?.clone();
        Some(FinishedGame { result: game.record.result.clone()?, game, ended_at: 0 })
    }
}

impl Store for MemoryStore {
    fn find_player(&self, token: TokenHash) -> Pending<'_, Option<PlayerId>> {
        ready(Ok(self.players.lock().unwrap().get(&token).copied())).boxed()
    }

    fn add_player(&self, id: PlayerId, token: TokenHash) -> Pending<'_, ()> {
        self.players.lock().unwrap().insert(token, id);
        ready(Ok(())).boxed()
    }

    fn load_room(&self, code: RoomCode) -> Pending<'_, Option<StoredRoom>> {
        ready(Ok(self.room(code))).boxed()
    }

    fn finished_game(&self, id: GameId) -> Pending<'_, Option<FinishedGame>> {
        ready(Ok(self.finished(id))).boxed()
    }

    fn history(&self, _: PlayerId, _: usize) -> Pending<'_, History> {
        ready(Err(StoreError::Failed("this store keeps no history".into()))).boxed()
    }

    fn write(&self, write: RoomWrite) -> Pending<'_, ()> {
        self.apply(write);
        ready(Ok(())).boxed()
    }

    fn touch(&self, _: Vec<RoomCode>) {}

    fn sweep(&self) -> Pending<'_, ()> {
        ready(Ok(())).boxed()
    }

    fn trouble(&self) -> Option<StoreError> {
        None
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        ready(()).boxed()
    }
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
    plan: Mutex<Plan>,
}

impl FaultyStore {
    pub fn new(inner: Arc<dyn Store>) -> Self {
        Self { inner, plan: Mutex::new(Box::new(|| None)) }
    }

    /// `plan` decides the fate of each read and write from now on.
    pub fn follow(&self, plan: impl FnMut() -> Option<Fault> + Send + 'static) {
        *self.plan.lock().unwrap() = Box::new(plan);
    }

    pub fn strike_once(&self, fault: Fault) {
        let mut fault = Some(fault);
        self.follow(move || fault.take());
    }

    fn call<'a, T: Send + 'a>(&'a self, call: impl FnOnce() -> Pending<'a, T> + Send + 'a) -> Pending<'a, T> {
        let fault = self.plan.lock().unwrap()();
        let failure = || Err(StoreError::Failed("a test broke the store".into()));
        let run = async move {
            match fault {
                None => call().await,
                Some(Fault::Fail) => failure(),
                Some(Fault::FailAfterwards) => call().await.and_then(|_| failure()),
                Some(Fault::Slow(delay)) => {
                    sleep(delay).await;
                    let result = call().await;
                    sleep(delay).await;
                    result
                }
                Some(Fault::Panic) => panic!("a test asked for this panic"),
            }
        };
        run.boxed()
    }
}

impl Store for FaultyStore {
    fn find_player(&self, token: TokenHash) -> Pending<'_, Option<PlayerId>> {
        self.call(move || self.inner.find_player(token))
    }

    fn add_player(&self, id: PlayerId, token: TokenHash) -> Pending<'_, ()> {
        self.call(move || self.inner.add_player(id, token))
    }

    fn load_room(&self, code: RoomCode) -> Pending<'_, Option<StoredRoom>> {
        self.call(move || self.inner.load_room(code))
    }

    fn finished_game(&self, id: GameId) -> Pending<'_, Option<FinishedGame>> {
        self.call(move || self.inner.finished_game(id))
    }

    fn history(&self, player: PlayerId, page: usize) -> Pending<'_, History> {
        self.call(move || self.inner.history(player, page))
    }

    fn write(&self, write: RoomWrite) -> Pending<'_, ()> {
        self.call(move || self.inner.write(write))
    }

    fn touch(&self, rooms: Vec<RoomCode>) {
        self.inner.touch(rooms);
    }

    fn sweep(&self) -> Pending<'_, ()> {
        self.inner.sweep()
    }

    fn trouble(&self) -> Option<StoreError> {
        self.inner.trouble()
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        self.inner.close()
    }
}
