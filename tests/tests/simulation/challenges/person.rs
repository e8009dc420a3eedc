//! Someone in a time zone of their own, and a window of theirs on a session with no socket.

use std::net::Ipv4Addr;

use fastrand::Rng;
use flipshift_engine::{
    bots::{Bot, Sightings},
    games::Action,
};
use flipshift_protocol::{Challenge, Level, Refusal, RoomCode, ServerMessage, Snapshot, Token};
use flipshift_server::{
    Server,
    testing::{self, Conversation, PlayerId, Session},
};
use serde_json::{Value, json};

use super::{DAY_MS, HOUR_MS};

/// Few, so that people often go by the same.
pub const NAMES: [&str; 3] = ["Ada", "Bo", "Cy"];
const UTC_OFFSETS: [i64; 6] = [-12, -8, 0, 1, 9, 14];

pub struct Person {
    pub id: PlayerId,
    pub token: Token,
    pub name: &'static str,
    /// The node on which their attempts run. Anything else, they ask of either.
    pub node: usize,
    pub window: Option<Window>,
    utc_offset: i64,
}

impl Person {
    pub fn new(number: usize, rng: &mut Rng) -> Self {
        let (id, token) = (PlayerId(number as u128 + 1), Token::new(format!("{number:064}")));
        let (name, utc_offset) = (rng.choice(NAMES).unwrap(), rng.choice(UTC_OFFSETS).unwrap());
        Self { id, token, name, node: number % 2, window: None, utc_offset }
    }

    /// Their date, as days since 1970.
    pub fn day(&self, now: i64) -> i64 {
        (now + self.utc_offset * HOUR_MS) / DAY_MS
    }

    pub async fn connect(&self, server: &Server) -> Window {
        let session = testing::connect(server, Ipv4Addr::LOCALHOST.into());
        let mut window = Window { session, view: None, seen: Sightings::default() };
        let hello = json!({"type": "hello", "protocol": 1, "name": self.name, "token": self.token});
        window.ask(&hello).await.unwrap();
        window
    }
}

pub struct Window {
    session: Session,
    pub view: Option<Snapshot>,
    seen: Sightings,
}

impl Window {
    /// Gives the challenge that answers it, if one does.
    pub async fn ask(&mut self, message: &Value) -> Result<Option<Challenge>, Refusal> {
        self.listen().ok();
        self.session.receive(Some(&message.to_string())).await;
        self.listen()
    }

    pub fn listen(&mut self) -> Result<Option<Challenge>, Refusal> {
        let mut answer = Ok(None);
        while let Some(frame) = self.session.outbox().pop() {
            match ServerMessage::parse(frame.to_text().unwrap()).unwrap() {
                ServerMessage::Snapshot(view) => (self.view, self.seen) = (Some(*view), Sightings::default()),
                ServerMessage::Events { seq, events } => {
                    self.view
                        .as_mut()
                        .expect("events follow a snapshot")
                        .apply(seq, &events)
                        .expect("they fit");
                    events.iter().for_each(|event| self.seen.see(event));
                }
                ServerMessage::Left { .. } => self.view = None,
                ServerMessage::Challenge(challenge) => answer = Ok(Some(*challenge)),
                ServerMessage::Error(refusal) => answer = Err(refusal),
                _ => {}
            }
        }
        answer
    }

    /// The challenge whose attempt it shows.
    pub fn challenge(&self) -> Option<RoomCode> {
        Some(self.view.as_ref()?.attempt.as_ref()?.challenge)
    }

    /// If one is wanted.
    pub fn next_move(&self, rng: &mut Rng) -> Option<Value> {
        let view = self.view.as_ref()?;
        let level = if view.game.rules.cards().is_some() { Level::Hard } else { Level::Easy };
        Some(match (Bot { level, whim: rng.u64(..) }).choose(view, &self.seen)? {
            Action::Flip(cell) => json!({"type": "flip", "cell": cell, "ply": view.ply}),
            Action::Shift(dir) => json!({"type": "shift", "dir": dir, "ply": view.ply}),
            other => unreachable!("{other:?} is no move"),
        })
    }
}
