//! What the tests share: servers in this process and as the real binary, and players for them.

mod challenges;
mod client;
mod decks;
mod endpoint;
mod exports;
mod faulty_store;
mod http;
mod internet;
mod logged;
mod messages;
mod network;
mod nginx;
mod postgres;
mod relay;
mod server_process;
mod session;
mod sql;
mod test_server;

use std::time::Duration;

pub use client::{Client, action_of};
pub use decks::{Upload, photo, words};
pub use exports::as_written_today;
pub use faulty_store::{Fault, FaultyStore};
pub use flipshift_harness::{FixedEntropy, MODES, TestRoom, legal_move, random_settings, settings};
pub use http::{Reply, begin_download, begin_upload, get, get_over, request, status_from};
pub use internet::{DOMAIN, Host, Internet, RealRelay, Router, Speaks};
pub use logged::Logged;
pub use network::{certify, connect_from, own_address, secure};
pub use nginx::Nginx;
pub use postgres::Postgres;
pub use relay::TestRelay;
pub use server_process::{ServerProcess, built_binary, send_signal, server_command};
pub use session::{SessionClient, socketless_server};
pub use sql::sql;
pub use test_server::TestServer;

/// What nearly every test of a server uses.
pub mod prelude {
    pub use std::time::Duration;

    pub use fastrand::Rng;
    pub use serde_json::{Value, json};
    pub use tempfile::tempdir;

    pub use crate::{
        Client, Fault, MODES, ServerProcess, TestServer, Upload, assert_contains,
        client::{both_flip, both_play_out, both_see, mover_first},
        decks::{deck_id, deck_path, photo, photos, picture_path, words},
        endpoint::Endpoint,
        eventually, get,
        messages::*,
        server_command,
        server_process::{assert_fails, run_command},
    };
}

/// How long a test waits for anything. Only a test that fails waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Waits until `holds` returns true, and fails the test if it never does.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    const POLL_INTERVAL: Duration = Duration::from_millis(10);

    let wait = async {
        while !holds().await {
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    };
    tokio::time::timeout(PATIENCE, wait).await.unwrap_or_else(|_| panic!("waited in vain until {what}"));
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}
