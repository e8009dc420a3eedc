//! What people in a room can say to each other.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{
    Problem, SeatIndex,
    text::{self, Flaw},
};

/// Counted as people count them: a letter with its accents, or an emoji, is one.
pub const MAX_CHAT_CHARACTERS: usize = 200;

/// Twelve bytes for each character, which is more than prose takes in any script.
pub const MAX_CHAT_BYTES: usize = 12 * MAX_CHAT_CHARACTERS;

/// One trimmed line that is safe to show to other people, as plain text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ChatLine(String);

impl FromStr for ChatLine {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        match text::showable(text, MAX_CHAT_CHARACTERS, MAX_CHAT_BYTES) {
            Ok(line) => Ok(Self(line.to_owned())),
            Err(Flaw::Blank) => Err(Problem::LineBlank),
            Err(Flaw::TooLong) => {
                Err(Problem::LineTooLong { most: MAX_CHAT_CHARACTERS, bytes: MAX_CHAT_BYTES })
            }
            Err(Flaw::Control) => Err(Problem::LineControl),
        }
    }
}

impl TryFrom<String> for ChatLine {
    type Error = Problem;

    fn try_from(text: String) -> Result<Self, Problem> {
        text.parse()
    }
}

impl From<ChatLine> for String {
    fn from(line: ChatLine) -> Self {
        line.0
    }
}

/// A room's last lines, the oldest first. They replace those that the client has kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RecentChat {
    pub lines: Vec<Said>,
}

impl RecentChat {
    pub fn new(lines: Vec<Said>) -> Self {
        Self { lines }
    }
}

/// A line of plain text. A spectator has no `seat`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Said {
    pub seat: Option<SeatIndex>,
    pub name: String,
    pub text: String,
}

impl Said {
    pub fn new(seat: Option<SeatIndex>, name: String, text: String) -> Self {
        Self { seat, name, text }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reaction {
    ThumbsUp,
    Laugh,
    Wow,
    Sad,
    Clap,
    Thinking,
    /// A reaction from a later version.
    #[serde(other)]
    Unknown,
}

impl Reaction {
    pub const ALL: [Self; 6] =
        [Self::ThumbsUp, Self::Laugh, Self::Wow, Self::Sad, Self::Clap, Self::Thinking];
}
