//! What tests of the engine and of the server share.

mod chance;
mod ledger;
mod moves;
mod table;

pub use chance::Rigged;
pub use ledger::Ledger;
pub use moves::{MODES, legal_move, plain_stock, random_settings, settings};
pub use table::{Table, context};
