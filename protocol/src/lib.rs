//! Flipshift's wire protocol: the messages, the settings of each game, and the public view of a
//! room with the one reducer that keeps it current.
//!
//! No type here can hold the face of a card that is face down.

mod board;
mod challenge;
mod chat;
mod client_message;
mod deal_check;
mod deck;
mod deck_file;
mod event;
mod grid;
mod hex_values;
mod history;
mod invitation;
mod language;
mod level;
mod lineup;
mod lobby;
mod name;
mod numbers;
mod problem;
mod recollection;
mod record;
mod reducer;
mod refusal;
mod review;
mod room_code;
mod seed;
mod server_message;
mod server_url;
mod settings;
mod setup;
mod snapshot;
mod text;
mod token;
mod wish;

pub use board::{Board, Piece};
pub use challenge::*;
pub use chat::{ChatLine, MAX_CHAT_BYTES, MAX_CHAT_CHARACTERS, Reaction, RecentChat, Said};
pub use client_message::*;
pub use deal_check::{DealCheck, DealMismatch};
pub use deck::*;
pub use deck_file::*;
pub use event::{EndReason, Event, Expects, Merge};
pub use grid::{Direction, Grid, Move, Slide};
pub use hex_values::*;
pub use history::{Best, Ending, GameSummary, History, PlayerResult, Results, Rival};
pub use invitation::{Invitation, ReplayLink, ReplayLinkError, SharedChallenge, SharedDeck};
pub use language::{LanguageTag, LanguageTagError, SideLanguages};
pub use level::Level;
pub use lineup::{Contestant, Exit};
pub use lobby::{ListedRoom, LobbyPage};
pub use name::Name;
pub use numbers::{CellIndex, Face, Points, SeatIndex};
pub use problem::{ENGLISH_REASONS, Explained, HostAction, Problem, QuotaKind, Reason};
pub use recollection::{Recall, Recollection};
pub use record::*;
pub use reducer::OutOfStep;
pub use refusal::{ErrorCode, HeldSeat, Refusal};
pub use review::{MissedPair, PlayerReview, Review};
pub use room_code::RoomCode;
pub use seed::{NewTile, Seed};
pub use server_message::{Features, Invited, LeftReason, Pulse, ServerMessage, Welcome};
pub use server_url::{Reach, ServerUrl};
pub use settings::{CardRules, HeadStart, Rules, Settings, TileRules};
pub use setup::Setup;
pub use snapshot::{FoundPair, Phase, RoomOptions, Seat, Snapshot};
pub use text::tidy;
pub use token::Token;
pub use wish::Wish;
pub use {Problem as ChatLineError, Problem as ServerUrlError, Problem as SetupError}; // TRANSITION

/// The protocol version that `hello` and `welcome` carry.
pub const PROTOCOL: u64 = 1;

/// The port that a server listens on unless told otherwise.
pub const DEFAULT_PORT: u16 = 7420;

/// A client message longer than this closes the connection with code 1009.
pub const MAX_MESSAGE_BYTES: usize = 16_384;

/// The longest message that a client must take. Only a record comes near it.
pub const MAX_RECORD_BYTES: usize = 4 * 1024 * 1024;
