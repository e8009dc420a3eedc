//! The messages that a client and a server exchange, and the small values in them.

mod chat;
mod client_message;
mod ids;
mod name;
mod refusal;
mod request_id;
mod server_message;
mod text;

pub use chat::*;
pub use client_message::*;
pub use ids::*;
pub use name::*;
pub use refusal::*;
pub use request_id::*;
pub use server_message::*;
pub use text::*;

/// The protocol version that `hello` and `welcome` carry.
pub const PROTOCOL: u64 = 1;

/// The port that a server listens on unless told otherwise.
pub const DEFAULT_PORT: u16 = 7420;

/// A client message longer than this closes the connection with code 1009.
pub const MAX_MESSAGE_BYTES: usize = 16_384;

/// The longest message that a client must accept. Only a game's record comes near it.
pub const MAX_RECORD_BYTES: usize = 4 * 1024 * 1024;
