//! The name and the picture that stand for a player.

use serde::{Deserialize, Serialize};

/// The number of an animal. A client that has fewer animals counts round again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Avatar(pub u8);

/// How a player wants to appear. Its name is unchecked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Persona {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Avatar>,
    /// When the player chose these, in milliseconds since 1970. Of a player's devices that say so, the latest wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chosen_at: Option<u64>,
}

impl Persona {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}
