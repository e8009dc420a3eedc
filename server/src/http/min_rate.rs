//! Enforces the minimum rate of an upload or a long download, so that none holds its share of memory for ever.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use axum::{
    body::{Body, Bytes, HttpBody},
    extract::{Request, State},
    http::{StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use flipshift_host::limits::SMALL_ANSWER_BYTES;
use flipshift_protocol::Problem;
use futures_util::{StreamExt, stream};
use tokio::{
    sync::mpsc,
    time::{Instant, timeout},
};

use super::{App, AppState, error::HttpError};

const MIN_BYTES_PER_SECOND: u32 = 4 << 10;

/// A download is copied out in pieces of this size, so that a stalled connection keeps no hold on the whole.
const PIECE_BYTES: usize = 16 << 10;

/// How long a client may still keep the server waiting. Every byte that it moves earns some back.
struct StallTimer {
    credit: Duration,
    max_credit: Duration,
}

impl StallTimer {
    fn new(app: &AppState) -> Self {
        let max_credit = app.config.timing.max_stall;
        Self { credit: max_credit, max_credit }
    }

    /// Only time spent in here counts against the client, so the server's own work costs it nothing.
    async fn wait_for<T>(&mut self, client: impl Future<Output = T>) -> Option<T> {
        let began = Instant::now();
        let done = timeout(self.credit, client).await.ok();
        self.credit = self.credit.saturating_sub(began.elapsed());
        done
    }

    fn moved(&mut self, bytes: usize) {
        let earned = Duration::from_secs(bytes as u64) / MIN_BYTES_PER_SECOND;
        self.credit = self.max_credit.min(self.credit + earned);
    }
}

pub async fn enforce(State(app): App, request: Request, next: Next) -> Response {
    let too_slow = Arc::new(AtomicBool::new(false));
    let mut response =
        next.run(request.map(|body| upload(body, StallTimer::new(&app), Arc::clone(&too_slow)))).await;
    if too_slow.load(Ordering::Relaxed) {
        return HttpError(StatusCode::REQUEST_TIMEOUT, Problem::UploadTooSlow).into_response();
    }
    // A picture is in no budget, and a hall that fetches many at once gives each only a trickle.
    let is_picture =
        response.headers().get(header::CONTENT_TYPE).is_some_and(|it| it.as_bytes().starts_with(b"image/"));
    match response.body().size_hint().exact() {
        Some(length) if length > SMALL_ANSWER_BYTES as u64 && !is_picture => {
            // By this the client can tell a download that was cut off from a whole one.
            response.headers_mut().insert(header::CONTENT_LENGTH, length.into());
            response.map(|body| download(body, &app))
        }
        _ => response,
    }
}

fn upload(body: Body, timer: StallTimer, too_slow: Arc<AtomicBool>) -> Body {
    let chunks = stream::try_unfold((body.into_data_stream(), timer), move |(mut chunks, mut timer)| {
        let too_slow = Arc::clone(&too_slow);
        async move {
            let Some(next) = timer.wait_for(chunks.next()).await else {
                too_slow.store(true, Ordering::Relaxed);
                return Err(io::Error::from(io::ErrorKind::TimedOut));
            };
            let Some(chunk) = next.transpose().map_err(io::Error::other)? else { return Ok(None) };
            timer.moved(chunk.len());
            Ok(Some((chunk, (chunks, timer))))
        }
    });
    Body::from_stream(chunks)
}

/// A task holds the answer, because a connection that cannot write does not poll its body.
fn download(body: Body, app: &AppState) -> Body {
    let ((sender, mut pieces), mut timer) = (mpsc::channel(1), StallTimer::new(app));
    app.runtime.tasks.spawn(async move {
        let mut chunks = body.into_data_stream();
        while let Some(Ok(chunk)) = chunks.next().await {
            for piece in chunk.chunks(PIECE_BYTES) {
                let Some(Ok(())) = timer.wait_for(sender.send(Bytes::copy_from_slice(piece))).await else {
                    return;
                };
                timer.moved(piece.len());
            }
        }
    });
    Body::from_stream(stream::poll_fn(move |cx| pieces.poll_recv(cx)).map(io::Result::Ok))
}
