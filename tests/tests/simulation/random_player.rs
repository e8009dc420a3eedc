//! A player who may send any message at any time, over a reliable connection.

use fastrand::Rng;
use flipshift_engine::record::PlayerId;
use flipshift_protocol::{DeckId, Phase, ServerMessage, Setup, Snapshot};
use flipshift_server::Server;
use flipshift_tests::{SessionClient, legal_move, prelude::hello, settings};
use serde_json::{Value, json};

use crate::store::token_of;

/// The first four of these look alike, so the room must number them.
const NAMES: [&str; 6] = ["Ada", "ADA", "A da", "A\u{200B}da", "Bo", "Ada 2"];

/// The first versions of decks that change under the room.
pub const DECKS: [DeckId; 3] = [DeckId([1; 16]), DeckId([2; 16]), DeckId([3; 16])];

pub struct RandomPlayer {
    pub id: PlayerId,
    pub name: &'static str,
    pub connection: Option<SessionClient>,
    /// Whether the player has asked for a seat on this connection, and is waiting for the answer.
    claiming: bool,
    /// The lines of chat, with `wow` for each reaction.
    pub heard: Vec<String>,
}

impl RandomPlayer {
    pub fn new(number: usize, rng: &mut Rng) -> Self {
        let (id, name) = (PlayerId(number as u128), rng.choice(NAMES).unwrap());
        Self { id, name, connection: None, claiming: false, heard: Vec::new() }
    }

    pub fn view(&self) -> Option<&Snapshot> {
        self.connection.as_ref()?.view.as_ref()
    }

    pub fn seat(&self) -> Option<usize> {
        self.view()?.you
    }

    pub fn is_claiming(&self) -> bool {
        self.connection.is_some() && self.claiming
    }

    /// Opens a connection in place of any other, now and then under another name.
    pub async fn connect(&mut self, server: &Server, rng: &mut Rng) {
        if rng.u8(..10) == 0 {
            self.name = rng.choice(NAMES).unwrap();
        }
        (self.connection, self.claiming) = (Some(SessionClient::connect(server)), false);
        self.send(&hello(self.name, Some(&token_of(self.id)))).await;
    }

    pub async fn send(&mut self, message: &Value) {
        if let Some(connection) = &mut self.connection {
            connection.send(message).await;
        }
    }

    /// Takes what the server has queued, and has `check` look at each view that it gives.
    pub fn listen(&mut self, mut check: impl FnMut(&Snapshot)) {
        let Some(connection) = &mut self.connection else { return };
        while let Some(message) = connection.next_message() {
            match message {
                ServerMessage::Snapshot(_) | ServerMessage::Left { .. } => self.claiming = false,
                ServerMessage::Claiming { .. } => self.claiming = true,
                ServerMessage::Events { .. } => {}
                said @ (ServerMessage::Chat { .. }
                | ServerMessage::Reaction { .. }
                | ServerMessage::RecentChat { .. }) => {
                    assert!(connection.view.is_some(), "chat has reached someone outside the room");
                    match said {
                        ServerMessage::Chat { text, .. } => self.heard.push(text),
                        ServerMessage::Reaction { .. } => self.heard.push("wow".into()),
                        _ => {}
                    }
                    continue;
                }
                _ => continue,
            }
            connection.view.iter().for_each(&mut check);
        }
    }

    /// A message that moves a running game on: a move, or a stand-in for an absent player.
    pub fn play_on(&self, rng: &mut Rng) -> Option<Value> {
        let view = self.view().filter(|view| view.you.is_some() && view.phase == Phase::Playing)?;
        if view.turn == view.you {
            return Some(json!(legal_move(view, rng)?));
        }
        let (seat, _) = view.seated().find(|(_, it)| it.absent && !it.resigned && it.stand_in.is_none())?;
        Some(json!({"type": "stand_in", "seat": seat, "level": "easy"}))
    }

    /// A random request. Most move the game on, and some do not fit the room.
    pub fn random_request(&self, room: &str, rng: &mut Rng) -> Value {
        let seat = rng.usize(..4);
        let Some(view) = self.view().filter(|view| view.you.is_some()) else {
            return match rng.u8(..20) {
                0..12 => json!({"type": "join", "room": room}),
                12 => json!({"type": "join", "room": room, "watch": true}),
                13 => json!({"type": "return", "room": room}),
                14 => json!({"type": "leave"}),
                15 => json!({"type": "return", "room": room, "leave": true}),
                _ => json!({"type": "claim", "room": room, "seat": seat}),
            };
        };
        let claimed = view.seated().find(|(_, it)| it.claim.is_some()).map(|(seat, _)| seat);
        let absent = view.seated().find(|(_, it)| it.absent).map(|(seat, _)| seat);
        match (rng.u8(..100), claimed, absent) {
            (0..25, Some(seat), _) => {
                json!({"type": "answer_claim", "seat": seat, "accept": rng.u8(..4) > 0})
            }
            (25..35, _, Some(seat)) => json!({"type": "stand_in", "seat": seat, "level": "easy"}),
            (35..45, _, Some(seat)) => json!({"type": "remove", "seat": seat}),
            (0..80, ..) if view.turn == view.you => json!(legal_move(view, rng).expect("a move is wanted")),
            (0..70, ..) if view.phase == Phase::Finished => json!({"type": "rematch"}),
            (0..30, ..) if view.phase == Phase::Waiting => json!({"type": "start"}),
            (80..83, ..) => json!({"type": "leave"}),
            (83..86, ..) => json!({"type": "resign"}),
            (86..89, ..) => json!({"type": "remove", "seat": seat}),
            (89..92, ..) => json!({"type": "readmit"}),
            (92..94, ..) => json!({"type": "add_bot", "level": "easy"}),
            (94..97, ..) => setup("configure", rng),
            (97, ..) => {
                json!({"type": "options", "listed": rng.bool(), "watching": rng.bool(), "chat": true})
            }
            _ => json!({"type": "chat", "text": "Your turn"}),
        }
    }
}

/// A `create` or `configure` message for a short game. Half have a clock, and some a gentle rule.
pub fn setup(kind: &str, rng: &mut Rng) -> Value {
    let mut game = match rng.u8(..5) {
        0 => json!({"mode": "2048", "size": 3}),
        1 => json!({"mode": "shift", "pairs": rng.u8(2..=3)}),
        _ => json!({"mode": "memory", "pairs": rng.u8(2..=3)}),
    };
    if rng.bool() {
        game["turn_seconds"] = 5.into();
    }
    if kind == "configure" && game["mode"] != "2048" && rng.u8(..3) == 0 {
        game["deck"] = json!(rng.choice(DECKS));
        game["split"] = rng.bool().into();
    }
    let seats = rng.usize(1..=4);
    match rng.u8(..12) {
        0..4 => game["look_seconds"] = 2.into(),
        4 => game["together"] = true.into(),
        5 => game["head_start"] = json!({"seat": rng.usize(..2), "score": 1}),
        _ => {}
    }
    let mut message = json!(Setup::new(&settings(game).for_seats(seats), seats));
    message["type"] = kind.into();
    message
}
