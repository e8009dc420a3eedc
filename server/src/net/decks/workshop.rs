//! Where files become cards: one at a time, off the async threads, and within a bound on memory.

use flipshift_protocol::{ErrorCode, Reason, Refusal};
use tracing::error;

use super::budget::TransferBudget;
use crate::{
    config::Limits,
    hosting::{Worker, Workers},
};

pub struct Workshop {
    /// For files that have arrived and cards that are not stored yet. A player's half fits the largest upload.
    pub incoming: TransferBudget,
    /// An address has room for the largest export beside one player's half.
    pub outgoing: TransferBudget,
    /// One, because a single photo can take 256 MiB. Players take turns file by file.
    pub hands: Workers,
}

impl Workshop {
    pub fn new(limits: &Limits) -> Self {
        Self {
            incoming: TransferBudget::of_mib(200, limits),
            outgoing: TransferBudget::of_mib(96, limits),
            hands: Workers::one(),
        }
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
