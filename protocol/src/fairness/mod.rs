//! How a deal follows from a secret seed, and how a client checks that it did.

mod deal_check;
mod seed;

pub use deal_check::*;
pub use seed::*;
