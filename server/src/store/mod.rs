//! The store on SQL. Every query is written once, for SQLite and PostgreSQL.
//!
//! The two differ only in what a [`Backend`] does: committing, keeping a game's actions, and fencing.

mod challenges;
mod commands;
mod database;
mod decks;
mod device_games;
mod erasing;
mod expiry_clock;
mod export;
mod friends;
mod history;
mod migrations;
mod new_file;
mod notices;
mod players;
mod postgres;
mod practice;
mod rooms;
mod sqlite;
#[cfg(test)]
mod tests;
mod values;
mod write_health;

use std::{
    sync::{Arc, Mutex},
    time::Instant,
};

use async_trait::async_trait;
use flipshift_engine::{
    games::Lookalikes,
    record::{FinishedGame, PlayerId, RoomWrite, StoredRoom},
};
use flipshift_host::store::{
    ChallengeStore, DeckStore, DeviceGameStore, FriendStore, HomeworkStore, NewDevice, PlayerStore,
    PracticeStore, Result, SignIn, Store, StoreError, StoredPersona, TokenHash,
};
use flipshift_protocol::{DeckId, GameId, Results, RoomCode};

use self::{
    challenges::SqlChallenges,
    database::{Backend, Database},
    decks::SqlDecks,
    erasing::Eraser,
    expiry_clock::ExpiryClock,
};
pub use self::{
    commands::{
        CommandError, DeckSize, FoundPlayer, back_up, erase_player, export, find_players, import,
        largest_decks, remove_deck,
    },
    new_file::NewFile,
    postgres::{Directory, Node, open as open_postgres},
    sqlite::open_store as open_sqlite,
};

/// What the simulation needs to run the SQL of challenges by a clock of its own.
#[cfg(feature = "testing")]
pub mod internals {
    pub use super::{
        challenges::{SqlChallenges, save_report},
        database::{Database, ReadPool, Statement},
        sqlite::statements::run_all as run_on_sqlite,
        values::Row,
    };
}

pub struct SqlStore {
    db: Arc<dyn Database>,
    backend: Arc<dyn Backend>,
    decks: SqlDecks,
    challenges: SqlChallenges,
    clock: Arc<ExpiryClock>,
    /// When all games were last searched for those that have lost their room.
    searched_at: Mutex<Option<Instant>>,
}

impl SqlStore {
    fn new(db: Arc<dyn Database>, backend: Arc<dyn Backend>, clock: Arc<ExpiryClock>) -> Self {
        let (decks, challenges) = (SqlDecks(Arc::clone(&db)), SqlChallenges(Arc::clone(&db)));
        Self { db, backend, decks, challenges, clock, searched_at: Mutex::default() }
    }

    fn eraser(&self) -> Eraser {
        Eraser(Arc::clone(&self.db))
    }
}

#[async_trait]
impl Store for SqlStore {
    async fn find_player(&self, token: TokenHash) -> Result<Option<SignIn>> {
        players::find(&*self.db, token).await
    }

    async fn add_player(&self, id: PlayerId, persona: &StoredPersona, first: &NewDevice) -> Result<()> {
        self.backend.commit(players::add(id, persona, first)).await
    }

    async fn load_room(&self, code: RoomCode, max_actions: u64) -> Result<Option<StoredRoom>> {
        self.read_room(code, max_actions).await
    }

    async fn finished_game(&self, id: GameId, max_actions: u64) -> Result<Option<FinishedGame>> {
        self.read_finished(id, max_actions).await
    }

    async fn history(&self, player: PlayerId, page: usize) -> Result<Results> {
        history::read(&*self.db, player, page).await
    }

    async fn write(&self, write: RoomWrite) -> Result<()> {
        self.backend.commit_room(rooms::to_commit(write)).await
    }

    fn touch(&self, rooms: Vec<RoomCode>) {
        self.backend.touch(&rooms);
    }

    fn release(&self, code: RoomCode) {
        self.backend.release(code);
    }

    async fn sweep(&self) -> Result<()> {
        // An erasure that keeps failing must not stop the rest.
        let erased = self.eraser().finish_all().await;
        self.backend.sweep().await?;
        self.sweep_players().await?;
        self.sweep_rooms().await?;
        self.challenges.sweep(&self.clock).await?;
        self.sweep_homework().await?;
        self.decks.sweep().await.and(erased)
    }

    async fn latest_deck(&self, id: DeckId) -> Result<Option<(DeckId, Lookalikes)>> {
        self.decks.latest(id).await
    }

    fn players(&self) -> &dyn PlayerStore {
        self
    }

    fn friends(&self) -> &dyn FriendStore {
        self
    }

    fn decks(&self) -> &dyn DeckStore {
        &self.decks
    }

    fn challenges(&self) -> &dyn ChallengeStore {
        &self.challenges
    }

    fn device_games(&self) -> Option<&dyn DeviceGameStore> {
        Some(self)
    }

    fn practice(&self) -> Option<&dyn PracticeStore> {
        Some(self)
    }

    fn homework(&self) -> Option<&dyn HomeworkStore> {
        Some(self)
    }

    fn write_failure(&self) -> Option<StoreError> {
        self.backend.write_failure()
    }

    async fn close(&self) {
        self.backend.close().await;
    }
}
