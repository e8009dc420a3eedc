//! The keys of the rows that the store in memory knows nothing of.

use flipshift_engine::record::PlayerId;
use flipshift_host::store::key;
use flipshift_protocol::{DeckLink, FriendId, GameId, MediaId, RoomCode};

use crate::storage::ACTIONS;

/// The bytes of pictures and clips.
pub const MEDIA: &str = "media/";
/// All of one person's answers in practice with one deck.
pub const ANSWERS: &str = "answers/";
const RUNNERS: &str = "runner/";
/// The finished games that may yet go to a server, each with its people.
pub const UNSENT: &str = "unsent/";
const HANDOVERS: &str = "handover/";
const SYNC: &str = "sync/";

pub fn actions(game: GameId) -> String {
    format!("{ACTIONS}{game}/")
}

pub fn all_media(deck: DeckLink) -> String {
    format!("{MEDIA}{deck}/")
}

pub fn media(deck: DeckLink, id: MediaId) -> String {
    format!("{}{id}", all_media(deck))
}

pub fn all_answers(deck: DeckLink) -> String {
    format!("{ANSWERS}{deck}/")
}

pub fn answers(deck: DeckLink, player: PlayerId) -> String {
    format!("{}{}", all_answers(deck), FriendId::from(player))
}

/// Reads a key that [`answers`] has made.
pub fn of_answers(key: &str) -> Option<(DeckLink, PlayerId)> {
    let (deck, player) = key.strip_prefix(ANSWERS)?.split_once('/')?;
    Some((deck.parse().ok()?, player.parse::<FriendId>().ok()?.into()))
}

/// Names the tab that runs a room.
pub fn runner(room: RoomCode) -> String {
    format!("{RUNNERS}{room}")
}

pub fn unsent(game: GameId) -> String {
    format!("{UNSENT}{game}")
}

/// Says what has become of a game that is no longer unsent.
pub fn handover(game: GameId) -> String {
    format!("{HANDOVERS}{game}")
}

/// What is known of a person and their decks on the server.
pub fn sync_of(player: PlayerId) -> String {
    format!("{SYNC}{}/", FriendId::from(player))
}

/// Lists the rows that are deleted with this one.
pub fn belonging_to(key: &str) -> Vec<String> {
    let (table, name) = key.split_at(key.find('/').map_or(0, |at| at + 1));
    match table {
        key::GAMES => {
            vec![format!("{ACTIONS}{name}/"), format!("{UNSENT}{name}"), format!("{HANDOVERS}{name}")]
        }
        key::DECKS => vec![format!("{MEDIA}{name}/"), format!("{ANSWERS}{name}/")],
        key::ROOMS => vec![format!("{RUNNERS}{name}")],
        _ => Vec::new(),
    }
}
