//! The keys of the rows that a [`MemoryStore`](super::MemoryStore) can be kept in. A key that ends in a slash
//! stands for all that begin with it.

use flipshift_engine::record::PlayerId;
use flipshift_protocol::{DeckId, DeckLink, FriendId, GameId, RoomCode};

/// The players, with all else that is small and does not grow with play.
pub const PEOPLE: &str = "people";
pub const ROOMS: &str = "room/";
pub const GAMES: &str = "game/";
pub const HISTORIES: &str = "history/";
pub const DECKS: &str = "deck/";
pub const CHALLENGES: &str = "challenge/";

/// An index, each of whose rows holds the key of another.
pub const INDEX: &str = "index/";
pub const RUNNING_GAMES: &str = "index/running/";
pub const OPEN_CHALLENGES: &str = "index/open/";

pub fn room(code: RoomCode) -> String {
    format!("{ROOMS}{code}")
}

pub fn game(id: GameId) -> String {
    format!("{GAMES}{id}")
}

pub fn history(player: PlayerId) -> String {
    format!("{HISTORIES}{}", FriendId::from(player))
}

pub fn deck(link: DeckLink) -> String {
    format!("{DECKS}{link}")
}

pub fn challenge(code: RoomCode) -> String {
    format!("{CHALLENGES}{code}")
}

/// Leads to the deck that has this link or version.
pub fn deck_named(name: DeckId) -> String {
    format!("{INDEX}name/{name}")
}

/// Leads to the games that were dealt from this version.
pub fn games_dealt_from(version: DeckId) -> String {
    format!("{INDEX}dealt/{version}/")
}
