//! The tasks that drive rooms, and the ways to find one: by its code, in the lobby, by quick match, or
//! through a challenge.

mod board;
mod boards;
mod chance;
mod clock;
mod decks;
mod driver;
mod letter;
mod lobby;
mod matchmaker;
mod metrics;
mod outbox;
mod refused;
mod registry;
mod setting;
mod uptime;
mod venue;
mod waking;
mod workers;

pub use board::{Board, Tally};
pub use chance::{OsChance, secret};
pub use clock::Clock;
pub use letter::{Errand, Letter, Order, Visit};
pub use lobby::Subscription;
pub use matchmaker::{Loan, Matchmaker, Ticket};
pub use metrics::Metrics;
pub use outbox::{Goodbye, Outbox};
pub use refused::Refused;
pub use registry::{Guest, Rooms};
pub use setting::date;
pub use workers::{Lanes, Worker, Workers};
