//! The ids, hashes and seeds that are sent as hexadecimal digits, and a player's token.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {digits} hexadecimal digits")]
pub struct HexError {
    digits: usize,
}

macro_rules! hex_value {
    ($(#[$doc:meta])* $name:ident, $bytes:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(try_from = "String", into = "String")]
        pub struct $name(pub [u8; $bytes]);

        impl FromStr for $name {
            type Err = HexError;

            fn from_str(text: &str) -> Result<Self, HexError> {
                let mut bytes = [0; $bytes];
                hex::decode_to_slice(text, &mut bytes).map_err(|_| HexError { digits: 2 * $bytes })?;
                Ok(Self(bytes))
            }
        }

        text_form!($name, |value| hex::encode(value.0));
    };
}

hex_value! {
    /// The id of a game. It cannot be guessed, so knowing it is the permission to see the record.
    GameId, 16
}

hex_value! {
    /// A hash that only one seed gives, and that tells nothing about that seed.
    Commitment, 32
}

hex_value! {
    /// The seed of a game that has ended, which is no longer a secret.
    RevealedSeed, 32
}

hex_value! {
    /// The id of one version of a deck, or of the pairs of one game. It cannot be guessed, so knowing it is the
    /// permission to see them.
    DeckId, 16
}

hex_value! {
    /// The id that leads to the latest version of a deck, for as long as its owner keeps it.
    DeckLink, 16
}

/// A link works wherever the id of its latest version does.
impl From<DeckLink> for DeckId {
    fn from(DeckLink(link): DeckLink) -> Self {
        Self(link)
    }
}

hex_value! {
    /// The first half of the SHA-256 of a picture or a clip.
    MediaId, 16
}

hex_value! {
    /// The id of a player. It is of use only to those who have played with them.
    FriendId, 16
}

hex_value! {
    /// The id of one of a player's devices. It tells nothing about that device's token.
    DeviceId, 16
}

/// The secret by which a server knows a player. It has no `Display` and a blank `Debug`, so that it
/// cannot slip into a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Token(String);

impl Token {
    pub fn new(secret: impl Into<String>) -> Self {
        Self(secret.into())
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Token(..)")
    }
}
