//! The real client in real windows and real browsers, played with real input.
//!
//! The top-level modules are named after what their tests need. With `FLIPSHIFT_SCREENSHOTS=FOLDER`, the tests also
//! save a picture of each screen that they check.

#![cfg(target_os = "linux")]

mod benchmarks;
mod chromium;
mod driver;
mod faketime;
mod firefox;
mod internet;
mod nginx;
mod support;
mod webkit;
mod window;
mod wine;

/// What most of these tests use.
mod prelude {
    pub use std::{
        env, fs,
        net::SocketAddr,
        path::{Path, PathBuf},
        process::Command,
        time::Duration,
    };

    pub use flipshift_protocol::{Phase, Piece};
    pub use flipshift_tests::{Client, ServerProcess, TestServer, Upload, eventually, get, photo};
    pub use serde_json::{Value, json};
    pub use tempfile::{TempDir, tempdir};

    pub use crate::{driver::*, support::*};
}
