//! The types that both platforms speak in.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;
use flipshift_protocol::{Reason, ServerUrl};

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
    Down { way: Way, cause: Reason, retrying: bool },
}

#[derive(Default)]
pub struct RelayTerms {
    pub name: String,
    /// It is the default one, which a volunteer runs.
    pub is_public: bool,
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

/// Something to say aloud.
pub struct Utterance {
    pub words: String,
    /// A tag. With no voice for it, nothing is said.
    pub language: String,
    /// What still waits to be said is dropped.
    pub interrupts: bool,
}

/// The language that was chosen could not be fetched.
#[derive(Message)]
pub struct LanguageFailed;

/// Another tab has written to the storage.
#[derive(Message)]
pub struct StorageChanged;

/// One line of text.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    /// In pixels.
    pub size: f32,
    pub bold: bool,
    /// The game's own font lacks some of it.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub is_foreign: bool,
    /// Which way the paragraph runs. Each script within it runs its own way.
    pub right_to_left: bool,
}

/// Rows from the top, of red, green, blue and an alpha that is not multiplied in.
pub struct Bitmap {
    pub size: UVec2,
    pub pixels: Vec<u8>,
}

impl Bitmap {
    /// Every WebGL2 device can hold a texture this large.
    pub const LARGEST_SIDE: u32 = 2048;

    pub fn clear(size: UVec2) -> Self {
        let size = size.clamp(UVec2::ONE, UVec2::splat(Self::LARGEST_SIDE));
        Self { size, pixels: vec![0; 4 * size.element_product() as usize] }
    }
}

pub struct Request {
    pub method: &'static str,
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
    /// For the whole exchange.
    pub patience: Duration,
}

pub struct Reply {
    pub status: u16,
    pub body: Vec<u8>,
}

/// What a button asks the device's file chooser for.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Files,
    Photos,
    Photo,
    Camera,
}

/// Set while closing the window or the page would lose something.
#[derive(Resource, Default)]
pub struct Unsaved(pub bool);
