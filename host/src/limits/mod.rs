//! Fair shares of what all clients use together, and quotas on what one address may do.

mod budget;
mod queue;
mod quota;
mod requester;
mod workers;

use bytes::Bytes;

pub use budget::{Budget, Exhausted, Share, SharedCost, address_part};
pub use queue::{FairQueue, Turn};
pub use quota::{Quota, Quotas};
pub use requester::{Address, Requester};
pub use workers::{Worker, WorkerPools, Workers};

/// An answer of up to this size takes nothing from a budget, and may be read as slowly as its client likes.
pub const SMALL_ANSWER_BYTES: usize = 128 << 10;

/// Gives the same bytes, which now keep `share` for as long as any piece of them is unsent.
pub fn bytes_holding(bytes: Bytes, share: impl Send + 'static) -> Bytes {
    struct Holding<S>(Bytes, S);

    impl<S> AsRef<[u8]> for Holding<S> {
        fn as_ref(&self) -> &[u8] {
            &self.0
        }
    }

    Bytes::from_owner(Holding(bytes, share))
}
