//! What people in a room can say to each other.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::text::{self, TextError};
use crate::{Problem, SeatIndex};

/// A letter with its accents counts as one character, and so does an emoji.
pub const MAX_CHAT_CHARACTERS: usize = 200;

/// Twelve bytes for each character, which is more than prose takes in any script.
pub const MAX_CHAT_BYTES: usize = 12 * MAX_CHAT_CHARACTERS;

/// One trimmed line that is safe to show to other people, as plain text.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ChatLine(String);

text_form!(ChatLine, |line| line.0);

impl FromStr for ChatLine {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        match text::check_line(text, MAX_CHAT_CHARACTERS, MAX_CHAT_BYTES) {
            Ok(line) => Ok(Self(line.to_owned())),
            Err(TextError::Blank) => Err(Problem::LineBlank),
            Err(TextError::TooLong) => {
                Err(Problem::LineTooLong { most: MAX_CHAT_CHARACTERS, bytes: MAX_CHAT_BYTES })
            }
            Err(TextError::Control) => Err(Problem::LineControl),
        }
    }
}

/// A line of plain text. A spectator has no `seat`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatEntry {
    pub seat: Option<SeatIndex>,
    pub name: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    ThumbsUp,
    Laugh,
    Wow,
    Sad,
    Clap,
    Thinking,
    #[serde(other)]
    Unknown,
}

impl Reaction {
    pub const ALL: [Self; 6] =
        [Self::ThumbsUp, Self::Laugh, Self::Wow, Self::Sad, Self::Clap, Self::Thinking];
}
