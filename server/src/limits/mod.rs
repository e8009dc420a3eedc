//! The limits that only a server needs: on connections, on each address, and on the memory of transfers.

mod limiter;
mod transfers;

pub use limiter::{AddressPermit, Limiter, Overload, Throttle};
pub use transfers::TransferBudget;
