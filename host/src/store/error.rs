//! Why a store did not do what it was asked.

use flipshift_protocol::Problem;
use tracing::debug;

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("a write does not follow from what is stored")]
    Conflict,
    #[error("another node runs the room")]
    Elsewhere,
    #[error("the game has more actions than were asked for")]
    TooLong,
    #[error("the deck has been changed or deleted meanwhile")]
    DeckChanged,
    #[error("a row is damaged")]
    Damaged,
    #[error("the store is closed")]
    Closed,
    #[error("{0}")]
    Failed(String),
}

/// A player is not told the cause, which may name files and hosts.
impl From<StoreError> for Problem {
    fn from(cause: StoreError) -> Self {
        debug!(%cause, "the store failed a request");
        Self::Storage
    }
}
