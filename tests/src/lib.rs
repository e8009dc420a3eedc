//! What the tests share: servers in this process and as the real binary, and players for them.

mod challenges;
mod client;
mod decks;
mod exports;
mod hosts;
mod http;
mod in_process;
mod internet;
mod logged;
mod nginx;
mod postgres;
mod process;
mod relay;
mod stores;

use std::time::Duration;

pub use client::Client;
pub use decks::{Upload, photo, words};
pub use exports::as_written_today;
pub use flipshift_harness::{MODES, Rigged, Table, legal_move, random_settings, settings};
pub use hosts::{certify, own_address, secure};
pub use http::{Reply, get, get_over, request};
pub use in_process::TestServer;
pub use internet::{DOMAIN, Host, Internet, RealRelay, Router, Speaks};
pub use logged::Logged;
pub use nginx::Nginx;
pub use postgres::Postgres;
pub use process::{ServerProcess, built_binary, send_signal, server_command};
pub use relay::TestRelay;
pub use stores::{Fault, FaultyStore, MemoryStore};

/// How long a test waits for anything. It is only ever reached by a test that fails.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Waits until `holds` says yes.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    const LOOK_EVERY: Duration = Duration::from_millis(10);

    let wait = async {
        while !holds().await {
            tokio::time::sleep(LOOK_EVERY).await;
        }
    };
    tokio::time::timeout(PATIENCE, wait).await.unwrap_or_else(|_| panic!("waited in vain until {what}"));
}
