//! Finished games: the pages of a player's history, the record of one game, and the games that come from devices.

mod cache;
mod handover;

use std::sync::Arc;

use bytes::Bytes;
use flipshift_engine::record::{DeviceGame, FinishedGame, GameRecord, publish};
use flipshift_protocol::{
    GameId, MAX_RECORD_BYTES, PairIndex, Problem, Record, Results, RoomCode, ServerMessage,
};
use futures_util::{FutureExt, TryFutureExt, future};
use serde::Serialize;
use tracing::error;

use self::cache::RecordCache;
pub use self::handover::{Accepted, HandoverService};
use crate::{
    Services,
    limits::{FairQueue, Quota, Requester, WorkerPools},
    players::Caller,
    store::StoreError,
};

/// A record is made whole in memory, at up to a kilobyte a step. A 4×4 board locks long before this.
const MAX_STEPS: u64 = 50_000;
const _: () = assert!(DeviceGame::MAX_ACTIONS as u64 <= MAX_STEPS, "a device's game must have a replay");

pub struct HistoryService {
    services: Arc<Services>,
    reads: FairQueue,
    /// These are not the workers of bots and rooms, so that play waits for no record.
    workers: WorkerPools,
    cache: Arc<RecordCache>,
}

/// A record's JSON repeats the faces of its opening at the top level.
#[derive(Serialize)]
struct WithFaces<'a> {
    #[serde(flatten)]
    record: &'a Record,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    faces: &'a [PairIndex],
}

enum Lookup {
    Cached(Result<Bytes, Problem>),
    Stored(Option<Box<FinishedGame>>),
}

impl HistoryService {
    pub(crate) fn new(services: &Arc<Services>, reads: FairQueue) -> Self {
        let workers = WorkerPools { usual: services.workers(), long: services.workers() };
        Self { services: Arc::clone(services), reads, workers, cache: Arc::new(RecordCache::new(services)) }
    }

    pub(crate) async fn page(&self, caller: Caller, page: usize) -> Result<Results, Problem> {
        let _turn = self.reads.turn(caller.requester()).await;
        Ok(self.services.store.history(caller.player, page).await?)
    }

    /// Has every record made anew, because an erasure has changed some.
    pub(crate) fn forget_records(&self) {
        self.cache.clear();
    }

    /// Gives the JSON of a game's record, unless it has over `max_bytes`.
    pub async fn record(&self, requester: Requester, id: GameId, max_bytes: usize) -> Result<Bytes, Problem> {
        self.services.spend(requester, Quota::Record)?;
        if let Some(cached) = self.cache.get(requester, id, max_bytes) {
            return cached;
        }
        let generation = self.cache.generation();
        let stored = |game: Option<_>| Lookup::Stored(game.map(Box::new));
        let find = |max_steps| match self.cache.get(requester, id, max_bytes) {
            // Whoever was ahead in the queue may have asked for the same game.
            Some(cached) => future::ok(Lookup::Cached(cached)).boxed(),
            None => self.services.store.finished_game(id, max_steps).map_ok(stored).boxed(),
        };
        let (worker, found) = self.workers.load_for(requester, MAX_STEPS, find).await.map_err(load_failed)?;
        let game = match found {
            Lookup::Cached(cached) => return cached,
            Lookup::Stored(game) => game.ok_or(Problem::NoSuchGame)?,
        };
        if let Some(challenge) = self.sealed_by(&game.game.record).await? {
            return Err(Problem::GameSealed { challenge, may_review: true });
        }
        let cache = Arc::clone(&self.cache);
        let write = move || {
            let record = publish(*game).map_err(unreadable)?;
            let json = serde_json::to_vec(&WithFaces { record: &record, faces: &record.opening.faces });
            cache.insert(requester, id, json.expect("records have only string keys"), max_bytes, generation)
        };
        worker.run(write).await.map_err(unreadable)?
    }

    /// Gives the `review` message of one of the player's own games.
    pub(crate) async fn review(&self, caller: Caller, id: GameId) -> Result<Bytes, Problem> {
        let requester = caller.requester();
        self.services.spend(requester, Quota::Record)?;
        let find = |max_steps| self.services.store.finished_game(id, max_steps);
        let (worker, game) = self.workers.load_for(requester, MAX_STEPS, find).await.map_err(load_failed)?;
        let (game, cache) = (game.ok_or(Problem::NoSuchGame)?, Arc::clone(&self.cache));
        if !game.game.record.seated().any(|(_, it)| it.id == caller.player) {
            let sealed = |challenge| Problem::GameSealed { challenge, may_review: false };
            return Err(self.sealed_by(&game.game.record).await?.map_or(Problem::NoSuchGame, sealed));
        }
        let write = move || {
            let json = ServerMessage::Review(Box::new(publish(game).map_err(unreadable)?.into())).to_json();
            if json.len() > MAX_RECORD_BYTES {
                return Err(Problem::RecordTooLong { game: id });
            }
            cache.lend_once(requester, json.into_bytes())
        };
        worker.run(write).await.map_err(unreadable)?
    }

    /// Gives the open challenge whose seed this game's record would give away.
    async fn sealed_by(&self, game: &GameRecord) -> Result<Option<RoomCode>, Problem> {
        let Some(code) = game.challenge else { return Ok(None) };
        let challenge = self.services.store.challenges().find(code).await.map_err(load_failed)?;
        // An expired challenge's code may be another's by now.
        Ok(challenge.is_some_and(|it| it.open && it.record.seed == game.seed).then_some(code))
    }
}

fn load_failed(cause: StoreError) -> Problem {
    match cause {
        StoreError::TooLong => Problem::TooManySteps { most: MAX_STEPS },
        StoreError::Damaged => unreadable(cause),
        _ => cause.into(),
    }
}

fn unreadable(cause: impl std::error::Error) -> Problem {
    error!(%cause, "a stored game could not be replayed");
    Problem::RecordUnreadable
}
