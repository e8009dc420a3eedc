//! The records of finished games as JSON, made once for all who ask at a time, within a budget.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, Weak},
};

use axum::body::Bytes;
use flipshift_engine::record::{FinishedGame, GameRecord, PlayerId, publish};
use flipshift_protocol::{
    ErrorCode, Explained, GameId, MAX_RECORD_BYTES, PairIndex, Reason, Record, Refusal, RoomCode,
    ServerMessage,
};
use futures_util::FutureExt;
use serde::Serialize;
use tracing::error;

use super::pace::SMALL_ANSWER_BYTES;
use crate::{
    config::Limits,
    hosting::{Lanes, Refused},
    limits::{Budget, Exhausted, Requester, SharedCost, share_used},
    lock,
    store::{Store, StoreError},
};

/// A record is made whole in memory, at up to a kilobyte a step. A 4×4 board locks long before this.
const MOST_STEPS: u64 = 50_000;

/// For all the records that are on their way out: those that a socket may carry, and the longer ones.
const BUDGETS: [usize; 2] = [32 << 20, 64 << 20];

/// The sizes of this many records are remembered, so that asking again for a refused one costs nothing.
const MOST_REMEMBERED: usize = 4096;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Unread {
    /// Also for a game that is running, which must not be told from one that never was.
    #[error("This server has no finished game with that id. Check the link.")]
    NoSuchGame,
    #[error("This game is part of a challenge that is still open. Its replay opens when that closes.")]
    Sealed { challenge: RoomCode, may_review: bool },
    #[error("This game has over {MOST_STEPS} steps, which is too many to replay.")]
    TooManySteps,
    #[error("This game is too long to replay here. Its record is at /api/games/{0}.")]
    TooManyBytes(GameId),
    #[error("The server is sending as many long records as it has memory for. Try again in a minute.")]
    Busy,
    #[error("{}", share_used().message)]
    ShareUsed,
    #[error("The server could not replay that game. Its log has the cause.")]
    Unreadable,
    #[error(transparent)]
    Store(Refused),
}

impl From<Unread> for Refusal {
    fn from(unread: Unread) -> Self {
        let code = match unread {
            Unread::NoSuchGame | Unread::Sealed { .. } => ErrorCode::NoSuchGame,
            Unread::TooManySteps | Unread::TooManyBytes(_) => ErrorCode::TooLarge,
            Unread::ShareUsed => ErrorCode::RateLimited,
            Unread::Busy | Unread::Unreadable | Unread::Store(_) => ErrorCode::Unavailable,
        };
        let reason = match &unread {
            Unread::NoSuchGame => Reason::of("no_such_game"),
            Unread::Sealed { challenge, .. } => Reason::of("game_sealed").with("challenge", challenge),
            Unread::TooManySteps => Reason::of("too_many_steps").with("most", MOST_STEPS),
            Unread::TooManyBytes(id) => Reason::of("record_too_long").with("game", id),
            Unread::Busy => Reason::of("records_busy"),
            Unread::ShareUsed => Reason::of("share_used"),
            Unread::Unreadable => Reason::of("record_unreadable"),
            Unread::Store(refused) => refused.reason(),
        };
        let mut refusal = Self::new(code, unread.to_string()).because(reason);
        refusal.challenge = matches!(unread, Unread::Sealed { may_review: true, .. });
        refusal
    }
}

pub struct Archive {
    store: Arc<dyn Store>,
    /// Apart from the bots' workers and those that wake rooms, so that play waits for none of these.
    lanes: Lanes,
    shelf: Arc<Shelf>,
}

struct Shelf {
    /// The size of each record that has been made, and its text while anyone is still sent it.
    made: Mutex<HashMap<GameId, (usize, Weak<Published>)>>,
    budgets: [Budget; 2],
}

struct Published {
    json: Box<[u8]>,
    cost: SharedCost,
}

impl Published {
    fn lend(self: Arc<Self>, requester: Requester) -> Result<Bytes, Unread> {
        let _share = self.cost.take(requester)?;
        Ok(Bytes::from_owner(Lent { record: self, _share }))
    }
}

/// Keeps the record, and its share of the budget, for as long as any piece of it is unsent.
struct Lent<S> {
    record: Arc<Published>,
    _share: S,
}

impl<S> AsRef<[u8]> for Lent<S> {
    fn as_ref(&self) -> &[u8] {
        &self.record.json
    }
}

/// The released [`Record`] can gain no field, so its opening has the faces, and its JSON repeats them.
#[derive(Serialize)]
struct WithFaces<'a> {
    #[serde(flatten)]
    record: &'a Record,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    faces: &'a [PairIndex],
}

enum Found {
    Known(Result<Bytes, Unread>),
    Stored(Option<Box<FinishedGame>>),
}

impl Archive {
    pub fn new(store: Arc<dyn Store>, limits: &Limits) -> Self {
        let budgets = BUDGETS.map(|bytes| Budget::new(bytes, limits));
        Self { store, lanes: Lanes::new(), shelf: Arc::new(Shelf { made: Mutex::default(), budgets }) }
    }

    /// The game's record, unless it has over `most_bytes`.
    pub async fn json_for(
        &self,
        requester: Requester,
        id: GameId,
        most_bytes: usize,
    ) -> Result<Bytes, Unread> {
        if let Some(known) = self.shelf.known(requester, id, most_bytes) {
            return known;
        }
        let find = |most_steps| {
            async move {
                // Whoever was ahead in the queue may have asked for the same.
                Ok(match self.shelf.known(requester, id, most_bytes) {
                    Some(known) => Found::Known(known),
                    None => Found::Stored(self.store.finished_game(id, most_steps).await?.map(Box::new)),
                })
            }
            .boxed()
        };
        match self.lanes.load_for(requester, MOST_STEPS, find).await? {
            (_, Found::Known(known)) => known,
            (_, Found::Stored(None)) => Err(Unread::NoSuchGame),
            (worker, Found::Stored(Some(game))) => {
                if let Some(challenge) = self.sealed_by(&game.game.record).await? {
                    return Err(Unread::Sealed { challenge, may_review: true });
                }
                let shelf = Arc::clone(&self.shelf);
                worker.run(move || shelf.make(requester, *game, most_bytes)).await.map_err(unreadable)?
            }
        }
    }

    /// The `review` message of one of the player's own games.
    pub async fn review_for(
        &self,
        requester: Requester,
        id: GameId,
        player: PlayerId,
    ) -> Result<Bytes, Unread> {
        let (worker, game) =
            self.lanes.load_for(requester, MOST_STEPS, |most| self.store.finished_game(id, most)).await?;
        let (game, shelf) = (game.ok_or(Unread::NoSuchGame)?, Arc::clone(&self.shelf));
        if !game.game.record.seated().any(|(_, it)| it.id == player) {
            let sealed = |challenge| Unread::Sealed { challenge, may_review: false };
            return Err(self.sealed_by(&game.game.record).await?.map_or(Unread::NoSuchGame, sealed));
        }
        let make = move || {
            let review = ServerMessage::Review(Box::new(publish(game).map_err(unreadable)?.into()));
            let json = review.to_json().into_bytes().into_boxed_slice();
            if json.len() > MAX_RECORD_BYTES {
                return Err(Unread::TooManyBytes(id));
            }
            Arc::new(Published { cost: shelf.cost(json.len()), json }).lend(requester)
        };
        worker.run(make).await.map_err(unreadable)?
    }

    async fn sealed_by(&self, game: &GameRecord) -> Result<Option<RoomCode>, StoreError> {
        let Some(code) = game.challenge else { return Ok(None) };
        let challenge = self.store.challenges()?.find(code).await?;
        // An expired challenge's code may be another's by now.
        Ok(challenge.is_some_and(|it| it.open && it.record.seed == game.seed).then_some(code))
    }
}

impl From<StoreError> for Unread {
    fn from(cause: StoreError) -> Self {
        match cause {
            StoreError::TooLong => Self::TooManySteps,
            StoreError::Damaged => unreadable(cause),
            _ => Self::Store(cause.into()),
        }
    }
}

impl From<Exhausted> for Unread {
    fn from(exhausted: Exhausted) -> Self {
        match exhausted {
            Exhausted::Share => Self::ShareUsed,
            Exhausted::Total => Self::Busy,
        }
    }
}

impl Shelf {
    /// The answer, where it takes no work.
    fn known(&self, requester: Requester, id: GameId, most_bytes: usize) -> Option<Result<Bytes, Unread>> {
        let (bytes, published) = lock(&self.made).get(&id).map(|(bytes, it)| (*bytes, it.upgrade()))?;
        match published {
            _ if bytes > most_bytes => Some(Err(Unread::TooManyBytes(id))),
            Some(published) => Some(published.lend(requester)),
            None => self.cost(bytes).take(requester).err().map(|exhausted| Err(exhausted.into())),
        }
    }

    /// This blocks.
    fn make(&self, requester: Requester, game: FinishedGame, most_bytes: usize) -> Result<Bytes, Unread> {
        let id = game.game.record.id;
        let record = publish(game).map_err(unreadable)?;
        let whole = WithFaces { record: &record, faces: &record.opening.faces };
        let json = serde_json::to_vec(&whole).expect("records have only string keys").into_boxed_slice();
        let bytes = json.len();
        let published = Arc::new(Published { json, cost: self.cost(bytes) });
        let mut made = lock(&self.made);
        if made.len() >= MOST_REMEMBERED {
            made.retain(|_, (bytes, it)| *bytes > SMALL_ANSWER_BYTES && it.strong_count() > 0);
        }
        made.insert(id, (bytes, Arc::downgrade(&published)));
        if bytes > most_bytes { Err(Unread::TooManyBytes(id)) } else { published.lend(requester) }
    }

    fn cost(&self, bytes: usize) -> SharedCost {
        let budget = &self.budgets[usize::from(bytes > MAX_RECORD_BYTES)];
        budget.shared_cost(if bytes > SMALL_ANSWER_BYTES { bytes } else { 0 })
    }
}

fn unreadable(cause: impl std::error::Error) -> Unread {
    error!(%cause, "a stored game could not be replayed");
    Unread::Unreadable
}
