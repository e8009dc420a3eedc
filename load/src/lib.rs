//! A player without a window, for the load tool and this workspace's tests.

mod client;

pub use client::LoadClient;
