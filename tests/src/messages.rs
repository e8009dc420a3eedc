//! The client messages that many tests send, as literal JSON.

use serde_json::{Value, json};

/// Two pairs with no wait after a turn. A [`TestServer`](crate::TestServer) deals them as 0, 1, 1, 0.
pub fn quick_memory() -> Value {
    memory(2)
}

/// Memory with no wait after a turn.
pub fn memory(pairs: u8) -> Value {
    json!({"mode": "memory", "pairs": pairs, "reveal_ms": 0})
}

/// A message that has nothing but its type.
pub fn bare(kind: &str) -> Value {
    json!({"type": kind})
}

pub fn hello(name: &str, token: Option<&str>) -> Value {
    json!({"type": "hello", "protocol": 1, "name": name, "token": token})
}

/// Creates a room for [`quick_memory`].
pub fn create(seats: usize) -> Value {
    create_game(quick_memory(), seats)
}

pub fn create_game(game: Value, seats: usize) -> Value {
    json!({"type": "create", "game": game, "seats": seats})
}

pub fn flip(cell: i64) -> Value {
    json!({"type": "flip", "cell": cell})
}

pub fn add_bot(level: &str) -> Value {
    json!({"type": "add_bot", "level": level})
}

pub fn chat(text: &str) -> Value {
    json!({"type": "chat", "text": text})
}

/// A message that names a challenge and nothing else.
pub fn about(kind: &str, challenge: &str) -> Value {
    json!({"type": kind, "challenge": challenge})
}
