//! The secret codes that people type to bring their player to another device.

use std::{fmt, str::FromStr};

use super::room_code::{ALPHABET, read_typed};
use crate::{Problem, Token};

/// `LENGTH` characters of a room code's alphabet. It has no `Display` and a blank `Debug`, so that it cannot slip
/// into a log.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SecretCode<const LENGTH: usize>([u8; LENGTH]);

/// It has 38 bits, works once and for five minutes, and still needs a yes on the device that shows it.
pub type PairingCode = SecretCode<8>;

/// It has 114 bits.
pub type RecoveryKey = SecretCode<24>;

impl<const LENGTH: usize> SecretCode<LENGTH> {
    pub fn from_random(mut number: u128) -> Self {
        let base = ALPHABET.len() as u128;
        Self(std::array::from_fn(|_| {
            let digit = number % base;
            number /= base;
            ALPHABET[digit as usize]
        }))
    }

    /// The one form in which it is sent and hashed: groups of four, with dashes between them.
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
