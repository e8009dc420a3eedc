//! A finished game, as anyone with its id may see it.

use serde::{Deserialize, Serialize};

use crate::{Commitment, Contestant, Event, GameId, PlayerResult, RevealedSeed, SeatIndex, Snapshot};

/// Applying the events of each step to `opening`, with [`Snapshot::apply_event`], replays the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: GameId,
    pub rules_version: u32,
    pub commitment: Commitment,
    pub seed: RevealedSeed,
    /// When the game ended, in seconds since 1970.
    pub ended_at: u64,
    /// It was played on a device, which handed it over afterwards. Anyone can make up such a game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_device: bool,
    pub players: Vec<PlayerResult>,
    pub winners: Vec<SeatIndex>,
    /// The view at the first turn. Its `room` is a placeholder, so a replay does not open the room.
    pub opening: Snapshot,
    pub steps: Vec<Step>,
}

impl Record {
    /// The players at the game's end. A record does not tell being removed from resigning.
    pub fn lineup(&self) -> Vec<Contestant> {
        lineup(&self.opening, &self.steps)
    }
}

/// A finished game as its players saw it, without its seed. It replays as a [`Record`] does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    pub id: GameId,
    pub opening: Snapshot,
    pub steps: Vec<Step>,
}

impl From<Record> for Transcript {
    fn from(Record { id, opening, mut steps, .. }: Record) -> Self {
        for step in &mut steps {
            step.events.retain(|event| !matches!(event, Event::Revealed { .. }));
        }
        Self { id, opening, steps }
    }
}

impl Transcript {
    pub fn lineup(&self) -> Vec<Contestant> {
        lineup(&self.opening, &self.steps)
    }
}

fn lineup(opening: &Snapshot, steps: &[Step]) -> Vec<Contestant> {
    let mut lineup = opening.contestants();
    for event in steps.iter().flat_map(|step| &step.events) {
        lineup.iter_mut().for_each(|player| player.apply(event, false));
    }
    lineup
}

/// What one move, the end of one reveal, one time-out or one resignation caused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// How long the game had been played, without the time that nobody was connected.
    pub at_ms: u64,
    pub events: Vec<Event>,
}
