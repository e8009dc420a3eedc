//! The server through real sockets: in this process, as the real binary, and behind a real nginx.

mod audience;
mod bots;
#[cfg(target_os = "linux")]
mod caddy;
#[cfg(target_os = "linux")]
mod challenge_loads;
mod challenge_time;
mod challenges;
mod claims;
mod coming_back;
mod command_line;
mod damaged_rows;
mod database;
mod deck_games;
#[cfg(target_os = "linux")]
mod deck_loads;
mod decks;
mod docs;
mod errors;
mod expiry;
mod failures;
#[cfg(target_os = "linux")]
mod files;
mod fixture;
mod gestures;
#[cfg(target_os = "linux")]
mod internet;
mod kill;
mod limits;
mod lobby;
mod long_games;
mod long_reads;
#[cfg(target_os = "linux")]
mod neighbours;
mod network;
mod operating;
#[cfg(target_os = "linux")]
mod outsiders;
mod past;
#[cfg(target_os = "linux")]
mod proxy;
mod saved_text;
mod seats;
#[cfg(target_os = "linux")]
mod share_loads;
mod shares;
#[cfg(target_os = "linux")]
mod sharing;
mod sleep;
mod sql;
mod store;
mod table;
mod web;
mod wire;

use flipshift_tests::Client;
use serde_json::{Value, json};

/// Two pairs with no wait after a turn. A `TestServer` deals them as 0, 1, 1, 0.
fn quick_memory() -> Value {
    json!({"mode": "memory", "pairs": 2, "reveal_ms": 0})
}

fn flip(cell: i64) -> Value {
    json!({"type": "flip", "cell": cell})
}

/// A message that has nothing but its type.
fn bare(kind: &str) -> Value {
    json!({"type": kind})
}

fn create(seats: usize) -> Value {
    json!({"type": "create", "game": quick_memory(), "seats": seats})
}

fn add_bot(level: &str) -> Value {
    json!({"type": "add_bot", "level": level})
}

fn chat(text: &str) -> Value {
    json!({"type": "chat", "text": text})
}

/// Shows that nothing is on its way to `client`, because answers keep their order.
async fn hears_nothing(client: &mut Client) {
    assert_eq!(client.ask(bare("ping")).await, bare("pong"));
}

/// Sends a message, and gives its events, which both players must get alike.
async fn both_see(sender: &mut Client, other: &mut Client, message: Value) -> Value {
    let answer = sender.ask(message).await;
    assert_eq!(other.next().await, answer);
    answer["events"].clone()
}

/// The players of a new game, with the one who is to move first.
fn mover_first(mut players: [Client; 2]) -> [Client; 2] {
    players.sort_by_key(|player| player.view().turn != player.view().you);
    players
}
