//! Hands the body of an upload to the host as it arrives.

use std::{io, time::Duration};

use axum::{
    body::Body,
    http::{HeaderMap, header},
};
use flipshift_host::{decks::Upload, players::Caller};
use flipshift_protocol::Problem;
use futures_util::{StreamExt, TryStreamExt};
use tokio::time::timeout;

use crate::http::AppState;

/// A client that is still sending sees a refusal only if the rest of its request is read.
const TIME_TO_DRAIN: Duration = Duration::from_secs(10);

pub async fn receive(app: &AppState, by: Caller, headers: &HeaderMap, body: Body) -> Result<Upload, Problem> {
    let kind = headers.get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok()).unwrap_or_default();
    let mut body = body.into_data_stream().map_err(io::Error::other);
    let read = app.host.decks.receive(by, &app.uploads.0, kind, &mut body).await;
    if read.is_err() {
        let drain = async move { while let Some(Ok(_)) = body.next().await {} };
        app.runtime.spawn_until_stopped(timeout(TIME_TO_DRAIN, drain));
    }
    read
}
