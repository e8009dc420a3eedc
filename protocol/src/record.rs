//! A finished game, as anyone with its id may see it.

use serde::{Deserialize, Serialize};

use crate::{Commitment, Event, GameId, PlayerResult, RevealedSeed, SeatIndex, Snapshot};

/// Applying the events of each step to `opening`, with [`Snapshot::apply_event`], replays the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: GameId,
    pub rules_version: u32,
    pub commitment: Commitment,
    pub seed: RevealedSeed,
    /// In seconds since 1970.
    pub ended_at: u64,
    pub players: Vec<PlayerResult>,
    pub winners: Vec<SeatIndex>,
    /// The view at the first turn. Its `room` is a placeholder, so a replay does not open the room.
    pub opening: Snapshot,
    pub steps: Vec<Step>,
}

/// What one move, the end of one reveal, one time-out or one resignation caused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// How long the game had been played, without the time that nobody was connected.
    pub at_ms: u64,
    pub events: Vec<Event>,
}
