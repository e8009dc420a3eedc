//! The store that outlives each simulated server.

use std::sync::MutexGuard;

use async_trait::async_trait;
use flipshift_engine::{
    games::Lookalikes,
    record::{
        FinishedGame, PlayerId, ProgressReport, RoomRecord, RoomWrite, StoredGame, StoredRoom, publish,
        verify,
    },
};
use flipshift_harness::{StoredRooms, plain_lookalikes};
use flipshift_host::store::{
    ChallengeStore, DeckStore, FriendStore, MemoryStore, NewDevice, NewVersion, PlayerStore, Result, SignIn,
    Store, StoreError, StoredPersona, TokenHash,
};
use flipshift_protocol::{Deck, DeckId, DeckLink, GameId, Results, RoomCode};
use flipshift_tests::players::add_player;
use futures_util::FutureExt;

/// The host's store in memory, with a copy of every room and game for the checks to read.
#[derive(Default)]
pub struct RecordingStore {
    inner: MemoryStore,
    challenges: Option<(Box<dyn ChallengeStore>, SaveReport)>,
    pub written: StoredRooms,
}

type SaveReport = Box<dyn Fn(&ProgressReport) -> Result<()> + Send + Sync>;

impl RecordingStore {
    /// `clock` gives the time in milliseconds since 1970.
    pub fn with_clock(clock: impl Fn() -> i64 + Send + Sync + 'static) -> Self {
        Self { inner: MemoryStore::new(clock), ..Self::default() }
    }

    /// Keeps its challenges elsewhere, and has `save_report` store the progress of their attempts.
    pub fn with_challenges(challenges: impl ChallengeStore + 'static, save_report: SaveReport) -> Self {
        Self { challenges: Some((Box::new(challenges), save_report)), ..Self::default() }
    }

    /// The games, in the order that they started.
    pub fn games(&self) -> MutexGuard<'_, Vec<StoredGame>> {
        self.written.games.lock().unwrap()
    }

    pub fn room(&self, code: RoomCode) -> RoomRecord {
        self.written.room(code).expect("the room is stored").record
    }

    /// Checks the published record of each finished game, and gives their number.
    pub fn verify_finished_games(&self) -> usize {
        let ids: Vec<_> = self.games().iter().map(|game| game.record.id).collect();
        let finished: Vec<_> = ids.into_iter().filter_map(|id| self.written.finished(id)).collect();
        for game in &finished {
            verify(&publish(game.clone()).unwrap()).unwrap();
        }
        finished.len()
    }

    /// Adds a player who logs in with [`token_of`].
    pub fn register(&self, id: PlayerId) {
        add_player(self, id, &token_of(id)).now_or_never().expect("a store in memory never waits");
    }

    /// Saves a deck with no cards. It is a new deck, or the next version of `replaces`.
    pub fn save_deck(&self, id: DeckId, replaces: Option<DeckId>, pairs: u16) {
        let (decks, earlier) = (self.decks(), replaces.and_then(|it| at_once(self.decks().find(it))));
        let new = NewVersion {
            deck: Deck::new(id, String::new(), Vec::new(), 0),
            lookalikes: plain_lookalikes(pairs),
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
        at_once(self.latest_deck(any_version)).map(|(id, lookalikes)| (id, lookalikes.looks.len() as u16))
    }
}

pub fn token_of(player: PlayerId) -> String {
    format!("{:064}", player.0)
}

fn at_once<T>(call: impl Future<Output = Result<T>>) -> T {
    call.now_or_never().expect("a store in memory never waits").unwrap()
}

#[async_trait]
impl Store for RecordingStore {
    async fn write(&self, write: RoomWrite) -> Result<()> {
        if let Some(report) = &write.report
            && let Some((_, save_report)) = &self.challenges
        {
            save_report(report)?;
        }
        let write = RoomWrite { report: write.report.filter(|_| self.challenges.is_none()), ..write };
        let written = self.inner.write(write.clone()).await;
        assert!(written != Err(StoreError::Conflict) || write.report.is_some(), "an action is out of order");
        written.map(|()| self.written.apply(write))
    }

    fn challenges(&self) -> &dyn ChallengeStore {
        self.challenges.as_ref().map_or(self.inner.challenges(), |(challenges, _)| &**challenges)
    }

    async fn find_player(&self, token: TokenHash) -> Result<Option<SignIn>> {
        self.inner.find_player(token).await
    }

    async fn add_player(&self, id: PlayerId, persona: &StoredPersona, first: &NewDevice) -> Result<()> {
        self.inner.add_player(id, persona, first).await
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

    fn players(&self) -> &dyn PlayerStore {
        self.inner.players()
    }

    fn friends(&self) -> &dyn FriendStore {
        self.inner.friends()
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
