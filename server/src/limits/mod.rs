//! Fair shares of what all clients use together.

mod budget;
mod queue;
mod requester;

pub use budget::{Budget, Exhausted, Share, SharedCost, address_part, share_used};
pub use queue::{FairQueue, Turn};
pub use requester::{Address, Requester};
