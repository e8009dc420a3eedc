//! The random values of a game that are written as hexadecimal digits.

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
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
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

        impl TryFrom<String> for $name {
            type Error = HexError;

            fn try_from(text: String) -> Result<Self, HexError> {
                text.parse()
            }
        }

        impl From<$name> for String {
            fn from(value: $name) -> Self {
                value.to_string()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.write_str(&hex::encode(self.0))
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, out)
            }
        }
    };
}

hex_value! {
    /// Names a game. It cannot be guessed, so knowing it is the permission to see the record.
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
    /// Names one version of a deck, or the pairs of one game. It cannot be guessed, so knowing it is the
    /// permission to see them.
    DeckId, 16
}

hex_value! {
    /// Leads to the latest version of a deck, for as long as its owner keeps it.
    DeckLink, 16
}

/// A link works wherever the id of its latest version does.
impl From<DeckLink> for DeckId {
    fn from(DeckLink(link): DeckLink) -> Self {
        Self(link)
    }
}

hex_value! {
    /// The first half of a picture's SHA-256.
    PictureId, 16
}
