//! Challenges: one deal for everyone, played alone and once, and the standings that come of it.

mod workbook;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
pub use workbook::{WorkbookLabels, WorkbookQuery};

use crate::{
    Avatar, Commitment, Face, GameId, PairIndex, Points, RevealedSeed, RoomCode, Settings, Setup, Token,
};

/// An entrant's place in the order of entering, from 1.
pub type EntrantNumber = u32;

/// The unchecked body of `create_challenge`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewChallenge {
    #[serde(flatten)]
    pub setup: Setup,
    /// If it is blank, the challenge is named after its owner.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// Entrants wait until the owner starts them all.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hold: bool,
    /// How long it accepts attempts from its start, unless its owner closes it sooner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub open_seconds: Option<i64>,
    /// An id in ASCII that the sender chooses. Sending it again gives the same challenge, and makes no second one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub request: Option<String>,
}

impl NewChallenge {
    pub const MAX_TITLE_CHARACTERS: usize = 80;
    pub const MAX_REQUEST_BYTES: usize = 64;
    pub const OPEN_SECONDS: RangeInclusive<i64> = 1..=30 * 24 * 60 * 60;

    pub fn new(setup: Setup) -> Self {
        Self { setup, title: String::new(), hold: false, open_seconds: None, request: None }
    }
}

/// The body of `today`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Today {
    /// A server that has a create key and no lobby wants its key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<Token>,
    /// The player's own date, such as `2030-01-09`. It must be the date somewhere on Earth, and is UTC's by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
}

/// The body of `strike`. It gives the entry's new state, so `false` undoes an earlier strike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    pub challenge: String,
    pub entrant: EntrantNumber,
    /// Takes the entry out of the standings.
    #[serde(default)]
    pub entry: bool,
    /// Shows a number in place of its name.
    #[serde(default)]
    pub name: bool,
}

impl Strike {
    /// A strike that would leave `standing` as it is.
    pub fn of(challenge: RoomCode, standing: &Standing) -> Self {
        let Standing { entrant, struck, name_struck, .. } = *standing;
        Self { challenge: challenge.into(), entrant, entry: struck, name: name_struck }
    }
}

/// A challenge as one reader may see it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub code: RoomCode,
    pub title: String,
    pub game: Settings,
    pub open: bool,
    pub commitment: Commitment,
    /// It is revealed once the challenge has closed.
    pub seed: Option<RevealedSeed>,
    /// The turns that a perfect memory takes on this deal. 2048 has none.
    pub par: Option<u64>,
    /// How many have entered, without those who are struck out.
    pub entrants: usize,
    /// How many entrants have a rank.
    #[serde(default)]
    pub finishers: usize,
    /// When it will close or did close, in seconds since 1970.
    #[serde(default)]
    pub closes_at: u64,
    /// Its owner has yet to start it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub held: bool,
    /// What was left of the countdown when this was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starts_in_ms: Option<u64>,
    /// The reader is its owner.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub yours: bool,
    /// Set for a day's deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
    /// For the owner: the pairs that were missed, the most often first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missed: Vec<MissCount>,
    /// With `missed` and a deck: for each face, its pair in the deck.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faces: Vec<PairIndex>,
    /// The finishers by rank, and then the others by how far they are.
    pub standings: Vec<Standing>,
}

impl Challenge {
    /// How many rows anyone but the owner gets, beside their own.
    pub const ROWS_SHOWN: usize = 50;

    /// The reader's own row, if they have entered.
    pub fn own(&self) -> Option<&Standing> {
        self.standings.iter().find(|standing| standing.you)
    }
}

/// What the challenge of the day has beyond other challenges.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    /// The day, such as `2026-12-29`.
    pub date: String,
    /// How many days in a row the reader has finished. This day breaks the streak only once it is over.
    pub streak: u32,
}

/// One entrant's row.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// A finisher's rank, from 1. Equal results share a rank.
    pub rank: Option<usize>,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Avatar>,
    pub finished: bool,
    pub turns: u64,
    pub score: Points,
    /// A finisher's time from the first move to the last.
    pub duration_ms: Option<u64>,
    #[serde(default)]
    pub entrant: EntrantNumber,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub you: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub gave_up: bool,
    /// The challenge closed during this attempt. In 2048 its score stands.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cut_off: bool,
    /// The owner has struck the entry out. Only the owner and the entrant get such a row.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub struck: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub name_struck: bool,
    /// The `name` is a placeholder in English with the entrant's number, which a client should translate.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub nameless: bool,
}

/// How often entrants missed a pair that they could have known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MissCount {
    pub face: Face,
    pub times: u64,
    /// How many entrants missed it.
    pub entrants: usize,
}

/// What the snapshot of an entrant's room says of its challenge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub challenge: RoomCode,
    pub title: String,
    pub par: Option<u64>,
    pub open: bool,
    /// What to ask for in `review`, once the game has ended.
    pub game: Option<GameId>,
    /// What was left of the countdown when this was sent.
    pub starts_in_ms: Option<u64>,
    /// The time since the first move when this was sent, while the game runs.
    pub played_ms: Option<u64>,
}
