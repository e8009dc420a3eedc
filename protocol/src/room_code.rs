//! The six characters that name a room.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Problem;

/// One of each set of look-alikes at most: no 0, O, 1, I or L, and 2, 5, 8 and V but not Z, S, B or U.
const ALPHABET: &[u8; 27] = b"23456789ACDEFGHJKMNPQRTVWXY";
const LENGTH: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoomCode([u8; LENGTH]);

impl RoomCode {
    /// The code for a random number. All codes are as good as equally likely.
    pub fn from_random(mut number: u64) -> Self {
        let base = ALPHABET.len() as u64;
        Self(std::array::from_fn(|_| {
            let digit = number % base;
            number /= base;
            ALPHABET[digit as usize]
        }))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the alphabet is ASCII")
    }
}

/// The ASCII character for its full-width form, which Chinese and Japanese keyboards type.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        other => other,
    }
}

impl FromStr for RoomCode {
    type Err = Problem;

    /// Accepts any case and width, stray spaces and dashes, and a letter in place of its look-alike.
    fn from_str(text: &str) -> Result<Self, Problem> {
        let stray = |c: char| {
            c.is_whitespace() || matches!(c, '-' | '\u{200B}'..='\u{2015}' | '\u{2212}' | 'ー' | '\u{FEFF}')
        };
        let typed: Vec<char> = text.chars().map(narrow).filter(|&c| !stray(c)).take(LENGTH + 1).collect();
        let typed: [char; LENGTH] = typed.try_into().map_err(|_| Problem::CodeLength)?;
        let mut code = [0; LENGTH];
        for (slot, c) in code.iter_mut().zip(typed) {
            let meant = match c.to_ascii_uppercase() {
                'Z' => '2',
                'S' => '5',
                'B' => '8',
                'U' => 'V',
                other => other,
            };
            let known = u8::try_from(meant).ok().filter(|byte| ALPHABET.contains(byte));
            *slot = known.ok_or(Problem::CodeCharacter { character: c })?;
        }
        Ok(Self(code))
    }
}

impl TryFrom<String> for RoomCode {
    type Error = Problem;

    fn try_from(text: String) -> Result<Self, Problem> {
        text.parse()
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.as_str().to_owned()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.as_str())
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
