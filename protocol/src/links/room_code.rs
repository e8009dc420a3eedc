//! The six characters that name a room.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Problem;

/// No two of these look alike: 0, O, 1, I and L are left out, and so are Z, S, B and U for 2, 5, 8 and V.
pub(super) const ALPHABET: &[u8; 27] = b"23456789ACDEFGHJKMNPQRTVWXY";
const LENGTH: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoomCode([u8; LENGTH]);

text_form!(RoomCode, |code| code.as_str());

/// The placeholder in a record, which names no room.
impl Default for RoomCode {
    fn default() -> Self {
        Self::from_random(0)
    }
}

impl RoomCode {
    /// The code for a random number. The bias between codes is negligible.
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

    fn from_str(text: &str) -> Result<Self, Problem> {
        read_typed(text).map(Self)
    }
}

/// Accepts any case and width, stray spaces and dashes, and a letter in place of its look-alike.
pub(super) fn read_typed<const N: usize>(text: &str) -> Result<[u8; N], Problem> {
    let stray = |c: char| {
        c.is_whitespace() || matches!(c, '-' | '\u{200B}'..='\u{2015}' | '\u{2212}' | 'ー' | '\u{FEFF}')
    };
    let typed: Vec<char> = text.chars().map(narrow).filter(|&c| !stray(c)).take(N + 1).collect();
    let typed: [char; N] = typed.try_into().map_err(|_| Problem::CodeLength)?;
    let mut code = [0; N];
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
    Ok(code)
}
