//! Memory that all transfers share, so that their number does not matter.

use std::sync::Arc;

use axum::body::Bytes;
use flipshift_protocol::{ErrorCode, Reason, Refusal};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// An answer of up to this size, as a picture or a usual list is, is never refused for lack of memory.
const SMALL_BYTES: usize = 128 << 10;

pub struct Budget(Arc<Semaphore>);

/// Goes back to its budget when it is dropped.
pub struct Share(OwnedSemaphorePermit);

struct Answer {
    json: String,
    _share: Share,
}

impl AsRef<[u8]> for Answer {
    fn as_ref(&self) -> &[u8] {
        self.json.as_bytes()
    }
}

impl Budget {
    pub fn of_mib(mib: usize) -> Self {
        Self(Arc::new(Semaphore::new(mib << 20)))
    }

    pub fn take(&self, bytes: usize) -> Result<Share, Refusal> {
        let permit =
            bytes.try_into().ok().and_then(|bytes| Arc::clone(&self.0).try_acquire_many_owned(bytes).ok());
        let why = "The server is moving as many decks as it has memory for. Try again in a minute.";
        permit
            .map(Share)
            .ok_or_else(|| Refusal::new(ErrorCode::Unavailable, why).because(Reason::of("decks_busy")))
    }

    /// A body that keeps its share for as long as any of it is unsent.
    pub fn lend(&self, json: String) -> Result<Bytes, Refusal> {
        let _share = self.take(if json.len() > SMALL_BYTES { json.len() } else { 0 })?;
        Ok(Bytes::from_owner(Answer { json, _share }))
    }
}

impl Share {
    pub fn join(&mut self, other: Self) {
        self.0.merge(other.0);
    }
}
