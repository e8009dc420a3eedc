//! The types that both platforms speak in.

use std::path::PathBuf;

use bevy::prelude::*;
use flipshift_protocol::ServerUrl;

/// What the program was started with.
#[derive(Resource, Default)]
pub struct Launch {
    pub name: Option<String>,
    pub server: Option<ServerUrl>,
    /// The system asks for as little motion as possible.
    pub prefers_calm: bool,
    /// Where to keep a description of the screen.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub probe: Option<PathBuf>,
}

/// The user asks to be somewhere, by a way that lies outside the window.
#[derive(Message)]
#[expect(dead_code, reason = "each platform has only some of these ways")]
pub enum Visit {
    /// From the command line.
    Text(String),
    /// The address bar holds `path`, after the address of the first page.
    Address {
        home: String,
        path: String,
    },
    Back,
}

/// Where a link's server is, seen from here.
#[expect(dead_code, reason = "each platform has only some of these")]
pub enum Location {
    Own,
    Remote,
    /// The link has been handed to the browser.
    Elsewhere,
}

/// A way in for friends on other networks.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Relay,
    Router,
}

/// How that way stands.
#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub enum Sharing {
    Off,
    Opening,
    Open(Way, ServerUrl),
    Down { way: Way, cause: String, retrying: bool },
}

#[derive(Default)]
pub struct RelayTerms {
    pub name: String,
    /// Who runs it, and what they could see.
    pub notice: String,
}

pub enum SocketEvent {
    Opened,
    Text(String),
    /// The server closed it, and said that it is going away.
    GoneAway,
    /// With the cause, in words that finish "It could not be reached: …".
    Closed(String),
}

/// Written to have it played.
#[derive(Message)]
pub struct Clip {
    /// Mono, from -1 to 1.
    pub samples: Vec<f32>,
    pub rate: u32,
}

/// Another tab has written to the storage.
#[derive(Message)]
pub struct StorageChanged;
