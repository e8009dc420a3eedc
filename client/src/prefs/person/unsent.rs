//! Chat and deck changes that no server has confirmed yet.

use flipshift_link::ServerRef;
use flipshift_protocol::{DeckId, DeckLink, RoomCode};
use serde::{Deserialize, Serialize};

use super::Person;

const MAX_CHATS: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeckChange {
    pub place: ServerRef,
    pub link: DeckLink,
    /// This is `None` for a delete.
    pub rename: Option<DeckRename>,
    /// When the player asked, in Unix seconds.
    pub since: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeckRename {
    pub title: String,
    /// The idempotency key, which is the same for each try.
    pub key: String,
    /// The version of the deck that is being renamed.
    pub base: Option<DeckId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct UnsentChat {
    pub failed: Vec<String>,
    /// These messages were sent, and may have arrived.
    pub on_their_way: Vec<String>,
    pub draft: String,
}

impl Person {
    pub fn unsent_chat(&self, place: &ServerRef, room: RoomCode) -> Option<&UnsentChat> {
        self.unsent_chats.iter().find(|it| (&it.0, it.1) == (place, room)).map(|it| &it.2)
    }

    pub fn keep_unsent_chat(&mut self, place: &ServerRef, room: RoomCode, unsent: UnsentChat) {
        self.unsent_chats.retain(|it| (&it.0, it.1) != (place, room));
        if unsent != UnsentChat::default() {
            self.unsent_chats.insert(0, (place.clone(), room, unsent));
            self.unsent_chats.truncate(MAX_CHATS);
        }
    }
}
