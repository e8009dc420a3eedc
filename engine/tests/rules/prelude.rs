//! What the tests of the rules import.

pub use std::time::Duration;

pub use fastrand::Rng;
pub use flipshift_engine::{
    bots::{Bot, Sightings},
    challenge::Standings,
    games::{Action, Game, Lookalikes, RulesVersion, TimedAction, league, par},
    record::{Entry, EntryStage, Player, PlayerId, Progress, credits, publish, verify},
    room::{Command, ConnectionId, Context, Entropy, JoinRequest, Policy, Presence, Room, SeatRequest},
};
pub use flipshift_harness::*;
pub use flipshift_protocol::*;
pub use serde_json::{Value, json};

pub const MINUTE: Duration = Duration::from_secs(60);
