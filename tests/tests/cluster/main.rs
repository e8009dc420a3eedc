//! Real server processes that share a real PostgreSQL.
#![cfg(target_os = "linux")]

mod cable;
mod connecting;
mod database_trouble;
mod failover;
mod fencing;
mod hosted;
mod nodes;
mod shared_challenges;
mod shared_decks;
mod storm;
mod together;
mod transfer;
mod versions;

use serde_json::{Value, json};

fn flip(cell: usize) -> Value {
    json!({"type": "flip", "cell": cell})
}

fn bare(kind: &str) -> Value {
    json!({"type": kind})
}

/// The close code that tells a client to find its room again.
const MOVED: Option<u16> = Some(1012);
