//! What the tests share: servers in this process and as the real binary, and players for them.

mod challenges;
mod client;
mod decks;
pub mod device_games;
mod endpoint;
mod exports;
mod faulty_store;
mod http;
mod internet;
mod logged;
mod messages;
mod network;
pub mod players;
mod postgres;
pub mod practice;
mod server_process;
mod session;
mod sql;
mod test_server;

use std::time::Duration;

pub use client::{Client, action_of};
pub use decks::{Upload, photo, words};
pub use exports::{assert_keeps_format_1, exported_rows};
pub use faulty_store::{Fault, FaultyStore};
pub use flipshift_harness::{FixedEntropy, MODES, TestRoom, legal_move, random_settings, settings};
pub use http::{Reply, begin_download, begin_upload, get, get_over, request, status_from};
pub use internet::{DOMAIN, Host, Internet, RealRelay, Router, Speaks};
pub use logged::Logged;
pub use network::{Nginx, TestRelay, certify, connect_from, own_address, secure};
pub use postgres::Postgres;
pub use server_process::{ServerProcess, built_binary, output_of, send_signal, server_command};
pub use session::{SessionClient, socketless_server};
pub use sql::sql;
pub use test_server::TestServer;
use tokio::{task::spawn_blocking, time};

/// What the tests of a server commonly use.
pub mod prelude {
    pub use std::{
        fs,
        net::SocketAddr,
        path::Path,
        process::Command,
        time::{Duration, Instant},
    };

    pub use fastrand::Rng;
    pub use flipshift_server::{Config, testing};
    pub use futures_util::future::join_all;
    pub use serde_json::{Value, json};
    pub use tempfile::{TempDir, tempdir};

    pub use crate::{
        Client, Fault, Logged, MODES, PATIENCE, ServerProcess, TestServer, Upload, assert_contains,
        client::{both_flip, both_play_out, both_see, mover_first},
        decks::*,
        endpoint::Endpoint,
        eventually, get,
        messages::*,
        own_address,
        server_process::*,
        skip_time,
    };
}

/// How long a test waits for anything. Only a test that fails waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Waits until `holds` returns true, and fails the test if it never does.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    const POLL_INTERVAL: Duration = Duration::from_millis(10);

    let wait = async {
        while !holds().await {
            time::sleep(POLL_INTERVAL).await;
        }
    };
    time::timeout(PATIENCE, wait).await.unwrap_or_else(|_| panic!("waited in vain until {what}"));
}

/// Moves the clock of every timer in this test forward, so that a timer can be long without slowing the test.
pub async fn skip_time(length: Duration) {
    time::pause();
    time::advance(length).await;
    time::resume();
}

/// Runs `work` while no timer of this test can end, however long the machine stalls.
pub async fn with_clock_stopped(work: impl Future<Output = ()>) {
    // A paused clock skips ahead whenever the runtime is idle, unless a blocking task is running.
    let (_working, done) = std::sync::mpsc::channel::<()>();
    spawn_blocking(move || done.recv_timeout(PATIENCE));
    time::pause();
    work.await;
    time::resume();
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}
