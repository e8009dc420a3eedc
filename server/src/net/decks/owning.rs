//! What only a deck's owner may ask: what has it, and that it is deleted.

use std::sync::Arc;

use axum::{
    extract::{Path, State},
    http::StatusCode,
    response::Response,
};
use flipshift_engine::record::PlayerId;
use flipshift_protocol::{DeckLink, ErrorCode, Reason, Refusal};
use tracing::warn;

use super::showing::{self, no_such_deck};
use crate::{
    net::{Hub, caller::Caller, failure::Failure},
    store::{StoreError, StoredDeck},
};

/// `name` is its link, or the id of any of its versions.
pub async fn find_own(hub: &Hub, caller: &Caller, name: &str) -> Result<Option<StoredDeck>, Failure> {
    let Ok(name) = name.parse() else { return Ok(None) };
    match hub.store.decks()?.find(name).await? {
        Some(deck) if deck.owner != caller.player => {
            let refusal = Refusal::new(ErrorCode::NotAllowed, "Only its owner can change or delete a deck.");
            Err(refusal.because(Reason::of("not_deck_owner")).into())
        }
        found => Ok(found),
    }
}

pub async fn uses(
    State(hub): State<Arc<Hub>>,
    caller: Caller,
    Path(name): Path<String>,
) -> Result<Response, Failure> {
    let _turn = hub.reads.turn((&caller).into()).await;
    let deck = find_own(&hub, &caller, &name).await?.ok_or_else(no_such_deck)?;
    let uses = hub.store.decks()?.uses(&deck).await?;
    showing::answer(&hub, (&caller).into(), StatusCode::OK, uses).await
}

pub async fn delete(
    State(hub): State<Arc<Hub>>,
    caller: Caller,
    Path(name): Path<String>,
) -> Result<StatusCode, Failure> {
    let deck = find_own(&hub, &caller, &name).await?.ok_or_else(no_such_deck)?;
    let (link, owner, store) = (deck.link, deck.owner, Arc::clone(&hub.store));
    change_then_tidy(&hub, link, owner, async move { store.decks()?.delete(&deck).await }).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Makes a change to a deck, and erases what that leaves over. Both go on if the client hangs up.
pub async fn change_then_tidy<T: Send + 'static>(
    hub: &Hub,
    link: DeckLink,
    owner: PlayerId,
    change: impl Future<Output = Result<T, StoreError>> + Send + 'static,
) -> Result<T, StoreError> {
    let store = Arc::clone(&hub.store);
    let both = async move {
        let changed = change.await?;
        if let Err(cause) = async { store.decks()?.tidy(link, owner).await }.await {
            warn!(%cause, "what a deck no longer has could not be erased yet; the next sweep does that");
        }
        Ok(changed)
    };
    let task = hub.tasks.spawn(hub.stopping.clone().run_until_cancelled_owned(both));
    task.await.ok().flatten().unwrap_or(Err(StoreError::Closed))
}
