//! Memory that all transfers share, so that their number does not matter.

use axum::body::Bytes;
use flipshift_protocol::{ErrorCode, Reason, Refusal};

pub use crate::limits::Share;
use crate::{
    config::Limits,
    limits::{Budget, Exhausted, Requester, share_used},
    net::pace::SMALL_ANSWER_BYTES,
};

pub struct TransferBudget(Budget);

struct Answer {
    body: Bytes,
    _share: Share,
}

impl AsRef<[u8]> for Answer {
    fn as_ref(&self) -> &[u8] {
        &self.body
    }
}

impl TransferBudget {
    pub fn of_mib(mib: usize, limits: &Limits) -> Self {
        Self(Budget::new(mib << 20, limits))
    }

    pub fn take_for(&self, requester: impl Into<Requester>, bytes: usize) -> Result<Share, Refusal> {
        self.0.take(requester.into(), bytes).map_err(|exhausted| match exhausted {
            Exhausted::Share => share_used(),
            Exhausted::Total => {
                let why = "The server is moving as many decks as it has memory for. Try again in a minute.";
                Refusal::new(ErrorCode::Unavailable, why).because(Reason::of("decks_busy"))
            }
        })
    }

    /// A body that keeps its share for as long as any of it is unsent.
    pub fn lend_to(&self, requester: impl Into<Requester>, body: impl Into<Bytes>) -> Result<Bytes, Refusal> {
        let body = body.into();
        let _share =
            self.take_for(requester, if body.len() > SMALL_ANSWER_BYTES { body.len() } else { 0 })?;
        Ok(Bytes::from_owner(Answer { body, _share }))
    }
}
