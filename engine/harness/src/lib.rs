//! What tests of the engine and of the server share.

mod chance;
mod ledger;
mod moves;
mod table;

pub use chance::FixedEntropy;
pub use ledger::StoredRooms;
pub use moves::{MODES, legal_move, plain_lookalikes, random_settings, settings};
pub use table::{TestRoom, context};

pub use {FixedEntropy as Rigged, StoredRooms as Ledger, TestRoom as Table, plain_lookalikes as plain_stock}; // TRANSITION
