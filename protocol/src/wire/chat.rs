//! What people in a room can say to each other.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::text;
use crate::{Problem, SeatIndex};

/// A letter with its accents counts as one character, and so does an emoji.
const MAX_CHAT_CHARACTERS: usize = 200;

/// Twelve bytes for each character, which is more than prose takes in any script.
const MAX_CHAT_BYTES: usize = 12 * MAX_CHAT_CHARACTERS;

/// One trimmed line that is safe to show to other people, as plain text.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ChatLine(String);

text_form!(ChatLine, |line| line.0);

impl FromStr for ChatLine {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let (most, bytes) = (MAX_CHAT_CHARACTERS, MAX_CHAT_BYTES);
        let faults = [Problem::LineBlank, Problem::LineControl, Problem::LineTooLong { most, bytes }];
        text::check_line(text, most, bytes, faults).map(Self)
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
