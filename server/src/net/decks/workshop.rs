//! Where files become cards: one at a time, off the async threads, and within a bound on memory.

use flipshift_protocol::{ErrorCode, Reason, Refusal};
use tracing::error;

use super::budget::Budget;
use crate::hosting::{Worker, Workers};

pub struct Workshop {
    /// For files that have arrived and cards that are not stored yet.
    pub incoming: Budget,
    pub outgoing: Budget,
    /// One, because a single photo can take 256 MiB. Uploads take turns file by file.
    pub hands: Workers,
}

impl Workshop {
    pub fn new() -> Self {
        Self { incoming: Budget::of_mib(128), outgoing: Budget::of_mib(64), hands: Workers::one() }
    }
}

/// A panic in a decoder costs only the request.
pub async fn run<T: Send + 'static>(
    worker: &Worker,
    job: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    worker.run(job).await.map_err(|cause| {
        error!(%cause, "a deck's file could not be handled");
        Refusal::new(ErrorCode::BadDeck, "The server could not read that file. Its log has the cause.")
            .because(Reason::of("file_unreadable"))
    })
}
