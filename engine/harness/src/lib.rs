//! What tests of the engine and of the server share.

mod entropy;
mod moves;
mod stored_rooms;
mod test_room;

pub use entropy::FixedEntropy;
pub use moves::{MODES, legal_move, plain_lookalikes, random_settings, settings};
pub use stored_rooms::StoredRooms;
pub use test_room::{Answer, TestRoom, context};
