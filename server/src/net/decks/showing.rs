//! The requests that read decks. Knowing an id or a link is the permission.

use std::{collections::HashMap, sync::Arc};

use axum::{
    body::Bytes,
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use flipshift_protocol::{DeckFile, DeckId, ErrorCode, Pair, PictureFile, PictureId, Reason, Refusal};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use tokio::task::spawn_blocking;

use super::workshop;
use crate::{
    limits::Requester,
    net::{
        Hub,
        caller::Caller,
        failure::{Failure, json},
        gate::Quota,
    },
    store::{ShownDeck, StoreError, picture_at},
};

/// No cache that others share may keep someone's photo, and a browser must ask whether it is still there.
const ASK_EACH_TIME: &str = "private, no-cache";

pub fn no_such_deck() -> Refusal {
    Refusal::new(
        ErrorCode::NoSuchDeck,
        "This server has no such deck. It may have been deleted; check the link.",
    )
    .because(Reason::of("no_such_deck"))
}

fn uncached(status: StatusCode, body: Bytes) -> Response {
    ([(header::CACHE_CONTROL, "no-store")], json(status, body)).into_response()
}

/// A deck can have megabytes, so it is written out off the async threads.
pub async fn answer(
    hub: &Hub,
    requester: Requester,
    status: StatusCode,
    value: impl Serialize + Send + 'static,
) -> Result<Response, Failure> {
    let write = move || serde_json::to_string(&value).expect("its keys are strings");
    let body = spawn_blocking(write).await.map_err(|_| StoreError::Closed)?;
    Ok(uncached(status, hub.workshop.outgoing.lend_to(requester, body)?))
}

async fn find(hub: &Hub, name: &str) -> Result<ShownDeck, Failure> {
    let name = name.parse().map_err(|_| no_such_deck())?;
    Ok(hub.store.decks()?.show(name).await?.ok_or_else(no_such_deck)?)
}

pub async fn list(State(hub): State<Arc<Hub>>, caller: Caller) -> Result<Response, Failure> {
    let _turn = hub.reads.turn((&caller).into()).await;
    let summaries = hub.store.decks()?.listed(caller.player).await?.join(",");
    Ok(uncached(
        StatusCode::OK,
        hub.workshop.outgoing.lend_to(&caller, format!(r#"{{"decks":[{summaries}]}}"#))?,
    ))
}

pub async fn deck(
    State(hub): State<Arc<Hub>>,
    requester: Requester,
    Path(name): Path<String>,
) -> Result<Response, Failure> {
    let _turn = hub.reads.turn(requester).await;
    answer(&hub, requester, StatusCode::OK, find(&hub, &name).await?.deck).await
}

pub async fn picture(
    State(hub): State<Arc<Hub>>,
    requester: Requester,
    Path((deck, id)): Path<(String, String)>,
    headers: HeaderMap,
) -> Result<Response, Failure> {
    let (deck, id): (DeckId, PictureId) = deck.parse().ok().zip(id.parse().ok()).ok_or_else(no_such_deck)?;
    let _turn = hub.reads.turn(requester).await;
    let jpeg = hub.store.decks()?.picture(deck, id).await?.ok_or_else(no_such_deck)?;
    let tag = format!("\"{id}\"");
    let caching = [(header::CACHE_CONTROL, ASK_EACH_TIME), (header::ETAG, &tag)];
    if headers.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag) {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    Ok((caching, [(header::CONTENT_TYPE, "image/jpeg")], jpeg).into_response())
}

pub async fn export(
    State(hub): State<Arc<Hub>>,
    requester: Requester,
    Path(name): Path<String>,
) -> Result<Response, Failure> {
    requester.address().map_or(Ok(()), |address| hub.gate.spend(address, Quota::File))?;
    let worker = hub.workshop.hands.next_for(requester).await;
    let mut shown = find(&hub, &name).await?;
    if shown.deck.latest.is_some() {
        shown = find(&hub, &shown.link.to_string()).await?;
    }
    let file = with_pictures(&hub, shown).await?;
    let saved_as = utf8_percent_encode(&file.file_name(), NON_ALPHANUMERIC).to_string();
    let disposition = format!("attachment; filename=\"deck.json\"; filename*=UTF-8''{saved_as}");
    let body =
        hub.workshop.outgoing.lend_to(requester, workshop::run(&worker, move || file.to_json()).await?)?;
    Ok(([(header::CONTENT_DISPOSITION, disposition)], uncached(StatusCode::OK, body)).into_response())
}

async fn with_pictures(hub: &Hub, ShownDeck { link, deck }: ShownDeck) -> Result<DeckFile, Failure> {
    let mut pictures = HashMap::new();
    for path in deck.pairs.iter().flat_map(Pair::pictures) {
        if !pictures.contains_key(path) {
            let id = picture_at(path).ok_or(StoreError::Damaged)?;
            let jpeg = hub.store.decks()?.picture(link.into(), id).await?.ok_or(StoreError::DeckChanged)?;
            pictures.insert(path, PictureFile::new(jpeg));
        }
    }
    let pairs = deck.pairs.iter().map(|pair| pair.map(|path| pictures[path].clone())).collect();
    let mut file = DeckFile::new(deck.title, pairs);
    file.languages = deck.languages;
    Ok(file)
}
