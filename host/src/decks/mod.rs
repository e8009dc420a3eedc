//! Who may save, rename, read and delete a deck. The feature `uploads` also turns files into cards, and
//! has the ready decks.

mod latest;
mod reading;
#[cfg(feature = "uploads")]
mod ready;
mod saving;
mod space;
#[cfg(feature = "uploads")]
mod upload;

use std::sync::Arc;

use flipshift_engine::record::PlayerId;
use flipshift_protocol::{DeckLink, Problem};
use serde::Serialize;
use tokio::sync::oneshot;
use tracing::{error, warn};

pub(crate) use latest::LatestDeck;
pub use saving::{DeckContent, SaveRequest};
#[cfg(feature = "uploads")]
pub use upload::{Upload, lookalikes};

use crate::{
    JobFailed, Services,
    limits::{FairQueue, Workers},
    players::Caller,
    store::{StoreError, StoredDeck},
};

/// Wherever a method takes a `name`, that is a deck's link or the id of any of its versions.
pub struct DeckService {
    /// Reads files, saves and exports. There is one, because a single photo can take 256 MiB.
    worker: Workers,
    services: Arc<Services>,
    reads: FairQueue,
}

impl DeckService {
    pub(crate) fn new(services: &Arc<Services>, reads: FairQueue) -> Self {
        Self { worker: Workers::new(1, &services.runtime), services: Arc::clone(services), reads }
    }

    /// The create key comes with the upload, and is checked as that is read.
    pub fn require_uploads(&self, caller: Caller) -> Result<(), Problem> {
        match self.services.config.decks {
            false => Err(Problem::DecksOff),
            true if caller.is_invited_only => Err(Problem::GuestMakesNoDeck),
            true => Ok(()),
        }
    }

    /// Reads or assembles cards when it is the caller's turn. A panic in a decoder costs only the request.
    pub async fn run_import<T: Send + 'static>(
        &self,
        caller: Caller,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.worker.next_for(caller.requester()).await.run(job).await.map_err(unreadable)
    }

    /// Gives the JSON of the rooms and challenges that have one of the caller's decks.
    pub async fn uses(&self, caller: Caller, name: &str) -> Result<String, Problem> {
        let _turn = self.reads.turn(caller.requester()).await;
        let deck = self.find_own(caller, name).await?.ok_or(Problem::NoSuchDeck)?;
        self.to_json(self.services.store.decks().uses(&deck).await?).await
    }

    pub async fn delete(&self, caller: Caller, name: &str) -> Result<(), Problem> {
        caller.require_own_device()?;
        let deck = self.find_own(caller, name).await?.ok_or(Problem::NoSuchDeck)?;
        let store = Arc::clone(&self.services.store);
        let (link, delete) = (deck.link, async move { store.decks().delete(&deck).await });
        Ok(self.change_then_purge(link, caller.player, delete).await?)
    }

    async fn find_own(&self, caller: Caller, name: &str) -> Result<Option<StoredDeck>, Problem> {
        let Ok(name) = name.parse() else { return Ok(None) };
        match self.services.store.decks().find(name).await? {
            Some(deck) if deck.owner != caller.player => Err(Problem::NotDeckOwner),
            found => Ok(found),
        }
    }

    /// Changes a deck, and erases what that leaves unused. Both go on if the client hangs up.
    async fn change_then_purge<T: Send + 'static>(
        &self,
        link: DeckLink,
        owner: PlayerId,
        change: impl Future<Output = Result<T, StoreError>> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (store, (sender, result)) = (Arc::clone(&self.services.store), oneshot::channel());
        self.services.runtime.spawn_cancellable(Box::pin(async move {
            let changed = change.await;
            if changed.is_ok()
                && let Err(cause) = store.decks().purge(link, owner).await
            {
                warn!(%cause, "what a deck no longer has could not be erased yet; the next sweep does that");
            }
            sender.send(changed).ok();
        }));
        result.await.unwrap_or(Err(StoreError::Closed))
    }

    /// A deck can have megabytes, which would delay other tasks if it were written out here.
    async fn to_json(&self, value: impl Serialize + Send + 'static) -> Result<String, Problem> {
        let write = move || serde_json::to_string(&value).expect("its keys are strings");
        self.services.runtime.compute(write).await.map_err(|_| Problem::Storage)
    }
}

fn unreadable(cause: JobFailed) -> Problem {
    error!(%cause, "a deck's file could not be handled");
    Problem::FileUnreadable
}
