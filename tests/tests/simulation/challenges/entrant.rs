//! A player with a time zone, and their connection to a node.

use fastrand::Rng;
use flipshift_engine::{
    bots::{Bot, Sightings},
    games::Action,
    record::PlayerId,
};
use flipshift_protocol::{Challenge, Level, Refusal, RoomCode, ServerMessage};
use flipshift_server::Server;
use flipshift_tests::{SessionClient, prelude::hello};
use serde_json::{Value, json};

use super::{DAY_MS, HOUR_MS};
use crate::store::token_of;

/// There are few names, so that people often share one.
pub const NAMES: [&str; 3] = ["Ada", "Bo", "Cy"];
const UTC_OFFSETS: [i64; 6] = [-12, -8, 0, 1, 9, 14];

pub struct Entrant {
    pub id: PlayerId,
    pub name: &'static str,
    /// The node on which their attempts run. They send other requests to either node.
    pub node: usize,
    pub connection: Option<Connection>,
    utc_offset: i64,
}

impl Entrant {
    pub fn new(number: usize, rng: &mut Rng) -> Self {
        let (name, utc_offset) = (rng.choice(NAMES).unwrap(), rng.choice(UTC_OFFSETS).unwrap());
        Self { id: PlayerId(number as u128 + 1), name, node: number % 2, connection: None, utc_offset }
    }

    /// Their date, as days since 1970.
    pub fn day(&self, now: i64) -> i64 {
        (now + self.utc_offset * HOUR_MS) / DAY_MS
    }

    pub async fn connect(&self, server: &Server) -> Connection {
        let mut connection =
            Connection { client: SessionClient::connect(server), seen: Sightings::default() };
        connection.ask(&hello(self.name, Some(&token_of(self.id)))).await.unwrap();
        connection
    }
}

pub struct Connection {
    pub client: SessionClient,
    seen: Sightings,
}

impl Connection {
    /// Sends a message, and gives the `challenge` that answers it, if one does.
    pub async fn ask(&mut self, message: &Value) -> Result<Option<Challenge>, Refusal> {
        self.listen().ok();
        self.client.send(message).await;
        self.listen()
    }

    pub fn listen(&mut self) -> Result<Option<Challenge>, Refusal> {
        let mut answer = Ok(None);
        while let Some(message) = self.client.next_message() {
            match message {
                ServerMessage::Snapshot(_) => self.seen = Sightings::default(),
                ServerMessage::Events { events, .. } => events.iter().for_each(|event| self.seen.see(event)),
                ServerMessage::Challenge(challenge) => answer = Ok(Some(*challenge)),
                ServerMessage::Error(refusal) => answer = Err(refusal),
                _ => {}
            }
        }
        answer
    }

    /// The challenge whose attempt it shows.
    pub fn challenge(&self) -> Option<RoomCode> {
        Some(self.client.view.as_ref()?.attempt.as_ref()?.challenge)
    }

    /// A bot's choice of move, if it is this person's turn.
    pub fn next_move(&self, rng: &mut Rng) -> Option<Value> {
        let view = self.client.view.as_ref()?;
        let level = if view.game.rules.cards().is_some() { Level::Hard } else { Level::Easy };
        Some(match (Bot { level, rng_seed: rng.u64(..) }).choose(view, &self.seen)? {
            Action::Flip(cell) => json!({"type": "flip", "cell": cell, "ply": view.ply}),
            Action::Shift(dir) => json!({"type": "shift", "dir": dir, "ply": view.ply}),
            other => unreachable!("{other:?} is no move"),
        })
    }
}
