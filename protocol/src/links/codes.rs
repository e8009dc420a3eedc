//! The secret codes that people type to bring their player to another device, or to open a deck.

use std::{fmt, str::FromStr};

use super::room_code::{ALPHABET, read_typed};
use crate::{DeckLink, Problem, Token};

/// `LENGTH` characters of a room code's alphabet. It has no `Display` and a blank `Debug`, so that it cannot slip
/// into a log.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SecretCode<const LENGTH: usize>([u8; LENGTH]);

/// It has 38 bits, works once and for five minutes, and still needs a yes on the device that shows it.
pub type PairingCode = SecretCode<8>;

/// It has 114 bits.
pub type RecoveryKey = SecretCode<24>;

/// It spells the last 56 bits of a deck's link, so it follows every edit and ends with the deck.
pub type DeckCode = SecretCode<12>;

impl DeckCode {
    /// How many of a link's hexadecimal digits it has.
    pub const LINK_DIGITS: usize = 14;

    /// This takes the link on the server. A version's id gives a code that leads nowhere.
    pub fn of(DeckLink(link): DeckLink) -> Self {
        Self::from_random(u128::from_be_bytes(link) % (1 << (4 * Self::LINK_DIGITS)))
    }

    /// The digits that its deck's link ends with. A mistyped code may give more than any link's ending has.
    pub fn link_ending(self) -> String {
        let digit = |character| ALPHABET.iter().position(|it| it == character).unwrap_or_default() as u64;
        let number =
            self.0.iter().rfold(0, |number, character| number * ALPHABET.len() as u64 + digit(character));
        format!("{number:0digits$x}", digits = Self::LINK_DIGITS)
    }
}

impl<const LENGTH: usize> SecretCode<LENGTH> {
    pub fn from_random(mut number: u128) -> Self {
        let base = ALPHABET.len() as u128;
        Self(std::array::from_fn(|_| {
            let digit = number % base;
            number /= base;
            ALPHABET[digit as usize]
        }))
    }

    /// The one form in which it is shown, sent and hashed: groups of four, with dashes between them.
    pub fn to_token(self) -> Token {
        Token::new(Vec::from_iter(self.0.chunks(4).map(String::from_utf8_lossy)).join("-"))
    }
}

impl<const LENGTH: usize> FromStr for SecretCode<LENGTH> {
    type Err = Problem;

    /// Forgives what a room code does.
    fn from_str(text: &str) -> Result<Self, Problem> {
        read_typed(text).map(Self).map_err(|_| Problem::SecretMistyped { length: LENGTH })
    }
}

impl<const LENGTH: usize> fmt::Debug for SecretCode<LENGTH> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("SecretCode(..)")
    }
}
