//! The routes under `/api/decks` and `/api/deck-codes`.

mod upload;

use std::sync::Arc;

use axum::{
    Extension, Router,
    body::Body,
    extract::{Path, RawQuery, State},
    http::{HeaderMap, StatusCode, header},
    response::IntoResponse,
    routing::{get, post},
};
use flipshift_host::limits::Requester;
use flipshift_protocol::{MediaKind, Problem};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{
    Answer, App, AppState,
    auth::{Anyone, SignedIn},
    error::json,
};

/// No shared cache may keep someone's photo or voice, and a browser must ask whether it is still there.
const ASK_EACH_TIME: &str = "private, no-cache";

pub fn routes() -> Router<Arc<AppState>> {
    Router::new()
        .route("/api/decks", get(list).post(save))
        .route("/api/decks/preview", post(preview))
        .route("/api/decks/ready", get(ready))
        .route("/api/decks/{id}", get(show).delete(delete))
        .route("/api/decks/{id}/uses", get(uses))
        .route("/api/decks/{id}/export", get(export))
        .route("/api/decks/{id}/code", get(code))
        .route("/api/decks/{id}/pictures/{file}", get(media).layer(Extension(MediaKind::Picture)))
        .route("/api/decks/{id}/sounds/{file}", get(media).layer(Extension(MediaKind::Sound)))
        .route("/api/deck-codes/{code}", get(find_by_code))
}

fn uncached(app: &AppState, requester: Requester, status: StatusCode, body: String) -> Answer {
    Ok(([(header::CACHE_CONTROL, "no-store")], json(status, app.downloads.lend(requester, body)?))
        .into_response())
}

async fn list(State(app): App, SignedIn(caller): SignedIn) -> Answer {
    uncached(&app, caller.requester(), StatusCode::OK, app.host.decks.list(caller).await?)
}

async fn ready(State(app): App, Anyone(requester): Anyone, RawQuery(query): RawQuery) -> Answer {
    let list = app.host.decks.ready_list(requester, &query.unwrap_or_default()).await?;
    uncached(&app, requester, StatusCode::OK, list)
}

async fn show(State(app): App, Anyone(requester): Anyone, Path(name): Path<String>) -> Answer {
    uncached(&app, requester, StatusCode::OK, app.host.decks.show(requester, &name).await?)
}

async fn code(State(app): App, Anyone(requester): Anyone, Path(name): Path<String>) -> Answer {
    uncached(&app, requester, StatusCode::OK, app.host.decks.code(requester, &name).await?)
}

async fn find_by_code(State(app): App, Anyone(requester): Anyone, Path(code): Path<String>) -> Answer {
    uncached(&app, requester, StatusCode::OK, app.host.decks.find_by_code(requester, &code).await?)
}

async fn uses(State(app): App, SignedIn(caller): SignedIn, Path(name): Path<String>) -> Answer {
    uncached(&app, caller.requester(), StatusCode::OK, app.host.decks.uses(caller, &name).await?)
}

async fn delete(State(app): App, SignedIn(caller): SignedIn, Path(name): Path<String>) -> Answer {
    app.host.decks.delete(caller, &name).await?;
    Ok(StatusCode::NO_CONTENT.into_response())
}

async fn preview(State(app): App, SignedIn(caller): SignedIn, headers: HeaderMap, body: Body) -> Answer {
    let upload = upload::receive(&app, caller, &headers, body).await?;
    let preview = app.host.decks.preview(caller, upload).await?;
    Ok(json(StatusCode::OK, app.downloads.lend(caller.requester(), preview)?))
}

async fn save(State(app): App, SignedIn(caller): SignedIn, headers: HeaderMap, body: Body) -> Answer {
    let upload = upload::receive(&app, caller, &headers, body).await?;
    uncached(&app, caller.requester(), StatusCode::CREATED, app.host.decks.save_upload(caller, upload).await?)
}

async fn media(
    State(app): App,
    Extension(kind): Extension<MediaKind>,
    Anyone(requester): Anyone,
    Path((deck, id)): Path<(String, String)>,
    headers: HeaderMap,
) -> Answer {
    let (deck, id) = deck.parse().ok().zip(id.parse().ok()).ok_or(Problem::NoSuchDeck)?;
    let (bytes, tag) = (app.host.decks.media(requester, deck, kind, id).await?, format!("\"{id}\""));
    let caching = [(header::CACHE_CONTROL, ASK_EACH_TIME), (header::ETAG, &tag)];
    if headers.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag) {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    Ok((caching, [(header::CONTENT_TYPE, kind.media_type())], bytes).into_response())
}

async fn export(State(app): App, Anyone(requester): Anyone, Path(name): Path<String>) -> Answer {
    let (file_name, file) = app.host.decks.export(requester, &name).await?;
    let file_name = utf8_percent_encode(&file_name, NON_ALPHANUMERIC);
    let disposition = format!("attachment; filename=\"deck.json\"; filename*=UTF-8''{file_name}");
    Ok(([(header::CONTENT_DISPOSITION, disposition)], uncached(&app, requester, StatusCode::OK, file)?)
        .into_response())
}
