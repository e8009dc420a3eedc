//! A store in memory, and a wrapper that makes any store misbehave.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use flipshift_harness::{Ledger, plain_stock};
use flipshift_protocol::{DeckId, GameId, Results, RoomCode};
use flipshift_server::testing::{
    Challenges, Decks, FinishedGame, Pending, PlayerId, RoomWrite, Stock, Store, StoreError, StoredGame,
    StoredRoom, TokenHash,
};
use futures_util::{
    FutureExt,
    future::{BoxFuture, ready},
};
use tokio::time::sleep;

/// Its rooms never expire, and it keeps no history.
#[derive(Default)]
pub struct MemoryStore {
    players: Mutex<HashMap<TokenHash, PlayerId>>,
    /// Each deck's versions with their numbers of pairs, the latest last.
    decks: Mutex<Vec<Vec<(DeckId, u16)>>>,
    pub ledger: Ledger,
}

impl MemoryStore {
    /// A new deck, or the next version of the one that has or had the id `replaces`.
    pub fn save_deck(&self, id: DeckId, replaces: Option<DeckId>, pairs: u16) {
        let mut decks = self.decks.lock().unwrap();
        match decks.iter_mut().find(|versions| replaces.is_some_and(|it| has(versions, it))) {
            Some(versions) => versions.push((id, pairs)),
            None => decks.push(vec![(id, pairs)]),
        }
    }

    pub fn delete_deck(&self, any_version: DeckId) {
        self.decks.lock().unwrap().retain(|versions| !has(versions, any_version));
    }

    /// The latest version's id and its number of pairs.
    pub fn latest_deck_now(&self, any_version: DeckId) -> Option<(DeckId, u16)> {
        self.decks.lock().unwrap().iter().find(|versions| has(versions, any_version))?.last().copied()
    }

    /// Whether the write has a room or a new game take up a version that is not the latest.
    fn is_outdated(&self, write: &RoomWrite) -> bool {
        let stored = self.ledger.room(write.code).map(|room| room.record);
        let (had, running) = stored.map_or((None, None), |room| (room.chosen_deck(), room.game));
        let chosen = write.room.as_ref().and_then(|room| room.chosen_deck()).filter(|&it| Some(it) != had);
        let new_game =
            write.game.as_ref().filter(|game| game.challenge.is_none() && Some(game.id) != running);
        let mut taken_up = chosen.into_iter().chain(new_game.and_then(|game| game.settings.deck()));
        taken_up.any(|deck| self.latest_deck_now(deck).is_none_or(|(latest, _)| latest != deck))
    }
}

fn has(versions: &[(DeckId, u16)], id: DeckId) -> bool {
    versions.iter().any(|(version, _)| *version == id)
}

fn fits(game: Option<&StoredGame>, most_actions: u64) -> Result<(), StoreError> {
    game.is_none_or(|game| game.actions.len() as u64 <= most_actions).then_some(()).ok_or(StoreError::TooLong)
}

impl Store for MemoryStore {
    fn find_player(&self, token: TokenHash) -> Pending<'_, Option<PlayerId>> {
        ready(Ok(self.players.lock().unwrap().get(&token).copied())).boxed()
    }

    fn add_player(&self, id: PlayerId, token: TokenHash) -> Pending<'_, ()> {
        self.players.lock().unwrap().insert(token, id);
        ready(Ok(())).boxed()
    }

    fn load_room(&self, code: RoomCode, most_actions: u64) -> Pending<'_, Option<StoredRoom>> {
        let room = self.ledger.room(code);
        let fits = fits(room.as_ref().and_then(|room| room.game.as_ref()), most_actions);
        ready(fits.map(|()| room)).boxed()
    }

    fn finished_game(&self, id: GameId, most_actions: u64) -> Pending<'_, Option<FinishedGame>> {
        let finished = self.ledger.finished(id);
        let fits = fits(finished.as_ref().map(|finished| &finished.game), most_actions);
        ready(fits.map(|()| finished)).boxed()
    }

    fn history(&self, _: PlayerId, _: usize) -> Pending<'_, Results> {
        ready(Err(StoreError::Failed("this store keeps no history".into()))).boxed()
    }

    fn write(&self, write: RoomWrite) -> Pending<'_, ()> {
        if self.is_outdated(&write) {
            return ready(Err(StoreError::DeckChanged)).boxed();
        }
        self.ledger.apply(write);
        ready(Ok(())).boxed()
    }

    fn touch(&self, _: Vec<RoomCode>) {}

    fn sweep(&self) -> Pending<'_, ()> {
        ready(Ok(())).boxed()
    }

    fn decks(&self) -> Result<Decks<'_>, StoreError> {
        Err(StoreError::Failed("this store keeps no decks' cards".into()))
    }

    fn latest_deck(&self, id: DeckId) -> Pending<'_, Option<(DeckId, Stock)>> {
        ready(Ok(self.latest_deck_now(id).map(|(latest, pairs)| (latest, plain_stock(pairs))))).boxed()
    }

    fn challenges(&self) -> Result<Challenges<'_>, StoreError> {
        Err(StoreError::Failed("this store keeps no challenges".into()))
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

    fn load_room(&self, code: RoomCode, most_actions: u64) -> Pending<'_, Option<StoredRoom>> {
        self.call(move || self.inner.load_room(code, most_actions))
    }

    fn finished_game(&self, id: GameId, most_actions: u64) -> Pending<'_, Option<FinishedGame>> {
        self.call(move || self.inner.finished_game(id, most_actions))
    }

    fn history(&self, player: PlayerId, page: usize) -> Pending<'_, Results> {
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

    fn decks(&self) -> Result<Decks<'_>, StoreError> {
        match self.plan.lock().unwrap()() {
            Some(Fault::Fail) => Err(StoreError::Failed("a test broke the store".into())),
            _ => self.inner.decks(),
        }
    }

    fn latest_deck(&self, id: DeckId) -> Pending<'_, Option<(DeckId, Stock)>> {
        self.call(move || self.inner.latest_deck(id))
    }

    fn challenges(&self) -> Result<Challenges<'_>, StoreError> {
        self.inner.challenges()
    }

    fn trouble(&self) -> Option<StoreError> {
        self.inner.trouble()
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        self.inner.close()
    }
}
