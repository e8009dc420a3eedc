//! Memory that all uploads, or all downloads, share, so that their number does not matter.

use axum::body::Bytes;
use flipshift_host::limits::{Budget, Requester, SMALL_ANSWER_BYTES, Share, bytes_holding};
use flipshift_protocol::Problem;

pub struct TransferBudget(pub Budget);

impl TransferBudget {
    pub fn take(&self, requester: Requester, bytes: usize) -> Result<Share, Problem> {
        self.0.take(requester, bytes).map_err(|exhausted| exhausted.problem(Problem::DecksBusy))
    }

    /// Gives a body that keeps its share for as long as any of it is unsent.
    pub fn lend(&self, requester: Requester, body: impl Into<Bytes>) -> Result<Bytes, Problem> {
        let body = body.into();
        let share = self.take(requester, if body.len() > SMALL_ANSWER_BYTES { body.len() } else { 0 })?;
        Ok(bytes_holding(body, share))
    }
}
