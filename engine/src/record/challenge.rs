//! What is stored of a challenge, and of each entrant. The JSON of these types is part of the stored format.

use flipshift_protocol::{Avatar, EntrantNumber, PairIndex, Points, RoomCode, Seed, Settings};
use serde::{Deserialize, Serialize};

use super::{Player, PlayerId};

/// All of a challenge that never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeRecord {
    pub code: RoomCode,
    pub terms: ChallengeTerms,
    /// The seed of every attempt, which is secret until the challenge has closed.
    pub seed: Seed,
}

/// What every attempt's game is made from, beside the seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChallengeTerms {
    pub title: String,
    /// The number of a [`RulesVersion`](crate::games::RulesVersion).
    pub rules_version: u32,
    /// The settings, which have the duplicate deal, or a limit in time.
    pub settings: Settings,
    /// With a deck: the pair behind each face.
    pub faces: Vec<PairIndex>,
}

/// One entrant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub player: PlayerId,
    /// Their place in the order of entering.
    pub number: EntrantNumber,
    /// The room of their attempt.
    pub room: RoomCode,
    /// The owner has taken it out of the standings.
    pub struck: bool,
    /// The owner has hidden its name.
    pub name_struck: bool,
    /// When the entrant took its name, in milliseconds since 1970. Entries of format 3 have none.
    pub named_at: Option<u64>,
    /// For how long servers have been running since its first move, up to the close.
    pub ran_ms: Option<u64>,
    pub progress: Progress,
}

/// How far an attempt is. It follows from the game, and is written with its moves, so that the standings replay none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Avatar>,
    pub stage: EntryStage,
    /// The pairs of cards compared, or the shifts of tiles.
    pub turns: u64,
    /// Pairs or points.
    pub score: Points,
    /// From the first move to the last, once it has ended.
    pub duration_ms: Option<u64>,
    /// By face, how often its pair could have been known and was not taken.
    pub missed: Vec<u32>,
}

impl Progress {
    /// That of someone who has just entered.
    pub fn of(player: &Player) -> Self {
        Self { name: player.name.clone(), picture: player.picture, ..Self::default() }
    }
}

/// How an attempt stands. Its number has a column of its own, for the store to search by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntryStage {
    /// No move has been made.
    #[default]
    Entered = 0,
    /// Its time is running.
    Playing = 1,
    Finished = 2,
    GaveUp = 3,
}

/// What an attempt reports to its challenge's standings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgressReport {
    pub challenge: RoomCode,
    pub player: PlayerId,
    pub progress: Progress,
}
