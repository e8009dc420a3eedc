//! The host that runs in a page's worker: the real [`Host`](flipshift_host::Host), with a store that the page's
//! tabs share, and a job that brings it up to date with a server.
//!
//! All of it runs natively too, given a [`Platform`]. Only `web` knows of a browser.

mod backup;
mod deals;
mod device;
mod routes;
mod storage;
mod store;
mod sync;
#[cfg(target_arch = "wasm32")]
mod web;
mod worker;

pub use device::Platform;
pub use storage::{Backend, BackendFailed, Changes, Snapshot};
pub use sync::{Http, HttpReply, HttpRequest};
pub use worker::Worker;
