//! The authoritative Flipshift server, as a library. It installs no logger and no signal handler.
//!
//! ```no_run
//! use flipshift_server::{Config, Server};
//!
//! # async fn host() -> Result<(), Box<dyn std::error::Error>> {
//! let server = Server::start(Config::new("games".into())).await?;
//! let address = server.listen("127.0.0.1:0".parse()?).await?;
//! println!("Listening on {address}");
//! server.shutdown().await;
//! # Ok(())
//! # }
//! ```

mod cluster;
mod config;
mod http;
mod limits;
mod metrics;
pub mod outbound;
mod runtime;
mod server;
mod share;
mod store;
#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod testing;
mod transport;

pub use config::{
    AddressRange, Config, DatabaseUrl, DatabaseUrlError, HostKey, Limits, Relay, RelayAddress, Site,
};
pub use flipshift_engine::record::{VerifyError, verify};
pub use server::{Server, StartError};
pub use share::{ShareMethod, ShareState};
pub use store::{
    CommandError, DeckSize, FoundPlayer, back_up, erase_player, export, find_players, import, largest_decks,
    remove_deck,
};
