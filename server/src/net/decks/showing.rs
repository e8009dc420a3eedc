//! The requests that read decks. Knowing an id or a link is the permission.

use std::{collections::HashMap, sync::Arc};

use axum::{
    Extension,
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use flipshift_protocol::{Deck, DeckFile, DeckId, ErrorCode, Pair, PictureFile, Reason, Refusal};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::workshop;
use crate::{
    net::{
        Hub,
        caller::Caller,
        failure::{Failure, json},
        gate::Quota,
        peer::Peer,
    },
    store::{DeckName, StoreError, StoredDeck},
};

/// A picture never changes, and no cache that others share may keep someone's photo.
const CACHE_PRIVATELY: &str = "private, max-age=2592000, immutable";

pub fn no_such_deck() -> Refusal {
    Refusal::new(
        ErrorCode::NoSuchDeck,
        "This server has no such deck. It may have been deleted; check the link.",
    )
    .because(Reason::of("no_such_deck"))
}

pub async fn find(hub: &Hub, name: &str) -> Result<Option<StoredDeck>, StoreError> {
    let Ok(DeckId(name)) = name.parse() else { return Ok(None) };
    hub.store.decks()?.deck(DeckName(name)).await
}

pub async fn list(State(hub): State<Arc<Hub>>, caller: Caller) -> Result<Response, Failure> {
    let summaries = hub.store.decks()?.listed(caller.player).await?.join(",");
    Ok(json(StatusCode::OK, hub.workshop.outgoing.lend(format!(r#"{{"decks":[{summaries}]}}"#))?))
}

pub async fn deck(State(hub): State<Arc<Hub>>, Path(name): Path<String>) -> Result<Response, Failure> {
    let deck = find(&hub, &name).await?.ok_or_else(no_such_deck)?;
    Ok(json(StatusCode::OK, hub.workshop.outgoing.lend(deck.json)?))
}

pub async fn picture(
    State(hub): State<Arc<Hub>>,
    Path((deck, id)): Path<(String, String)>,
) -> Result<Response, Failure> {
    let (deck, id) = deck.parse().ok().zip(id.parse().ok()).ok_or_else(no_such_deck)?;
    let jpeg = hub.store.decks()?.picture(deck, id).await?.ok_or_else(no_such_deck)?;
    Ok(([(header::CONTENT_TYPE, "image/jpeg"), (header::CACHE_CONTROL, CACHE_PRIVATELY)], jpeg)
        .into_response())
}

pub async fn export(
    State(hub): State<Arc<Hub>>,
    Extension(peer): Extension<Arc<Peer>>,
    Path(name): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Failure> {
    hub.gate.spend(peer.address(&headers, &hub), Quota::File)?;
    let worker = hub.workshop.hands.next().await;
    let file = whole(&hub, &find(&hub, &name).await?.ok_or_else(no_such_deck)?).await?;
    let saved_as = utf8_percent_encode(&file.file_name(), NON_ALPHANUMERIC).to_string();
    let disposition = format!("attachment; filename=\"deck.json\"; filename*=UTF-8''{saved_as}");
    let body = hub.workshop.outgoing.lend(workshop::run(&worker, move || file.to_json()).await?)?;
    Ok(([(header::CONTENT_DISPOSITION, disposition)], json(StatusCode::OK, body)).into_response())
}

/// The deck with its pictures in it.
pub async fn whole(hub: &Hub, stored: &StoredDeck) -> Result<DeckFile, Failure> {
    let deck: Deck =
        serde_json::from_str(&stored.json).map_err(|cause| StoreError::Failed(cause.to_string()))?;
    let mut pictures = HashMap::new();
    for path in deck.pairs.iter().flat_map(Pair::pictures) {
        if !pictures.contains_key(path) {
            let id = path.rsplit('/').next().and_then(|id| id.parse().ok()).ok_or_else(no_such_deck)?;
            let jpeg = hub.store.decks()?.picture(deck.id, id).await?.ok_or_else(no_such_deck)?;
            pictures.insert(path, PictureFile::new(jpeg));
        }
    }
    let pairs = deck.pairs.iter().map(|pair| pair.map(|path| pictures[path].clone())).collect();
    let mut file = DeckFile::new(deck.title, pairs);
    file.languages = deck.languages;
    Ok(file)
}
