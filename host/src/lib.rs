//! What a Flipshift server decides, with no sockets, SQL, threads or system clock. It also builds for wasm.
//!
//! A [`Host`] is given [`Services`]: a store, a runtime and a source of entropy. Each connection is a
//! [`Session`], which takes the client's messages as JSON and puts the answers in its outbox.
//!
//! ```no_run
//! use flipshift_host::{Host, Services, Session};
//!
//! # async fn play(services: Services) {
//! let host = Host::start(services);
//! let mut session = Session::local(&host);
//! session.receive(Some(r#"{"type":"hello","protocol":1,"name":"Ada"}"#)).await;
//! let welcome = session.outbox().pop_text();
//! # }
//! ```

pub mod challenges;
mod config;
pub mod decks;
pub mod history;
mod host;
pub mod limits;
pub mod lobby;
pub mod outbox;
pub mod players;
pub mod practice;
pub mod rooms;
mod runtime;
mod services;
mod session;
pub mod store;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use config::{DeckLimits, HostConfig};
pub use host::Host;
pub use runtime::{JobFailed, Runtime};
pub use services::{Metrics, Services};
pub use session::{Session, Transport};

/// Ignores poisoning, so that a panic in one room or connection ends no other.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
