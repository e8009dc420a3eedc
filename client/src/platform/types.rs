//! The types that both platforms speak in.

use std::path::PathBuf;

use bevy::prelude::*;
use flipshift_protocol::{PictureFile, Reason, ServerUrl};

/// What the program was started with.
#[derive(Resource, Default)]
pub struct LaunchOptions {
    pub name: Option<String>,
    pub server: Option<ServerUrl>,
    /// The system asks for as little motion as possible.
    pub prefers_reduced_motion: bool,
    /// Where to keep a description of the screen.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub probe: Option<PathBuf>,
}

/// The user asks to be somewhere, by a way that lies outside the window.
#[derive(Message)]
#[expect(dead_code, reason = "each platform has only some of these ways")]
pub enum Navigation {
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
pub enum ServerLocation {
    Own,
    Remote,
    /// The link has been handed to the browser.
    Elsewhere,
}

/// A way in for friends on other networks.
#[derive(Clone, Copy, PartialEq)]
pub enum ShareMethod {
    Relay,
    Router,
}

/// How that way stands.
#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub enum ShareStatus {
    Off,
    Opening,
    Open(ShareMethod, ServerUrl),
    Down { way: ShareMethod, cause: Reason, retrying: bool },
}

#[derive(Default)]
pub struct RelayInfo {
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
pub struct AudioClip {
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
pub struct TextLine<'a> {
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
    /// Drawn over the pixels. There are some only in a browser that lets no canvas be read.
    pub overlays: Vec<Overlay>,
}

/// A part of a canvas whose pixels the page may show, and may not read.
#[derive(Clone)]
pub struct Overlay {
    #[cfg(target_arch = "wasm32")]
    pub canvas: web_sys::HtmlCanvasElement,
    /// On the canvas.
    pub from: Rect,
    /// On the bitmap.
    pub to: Rect,
}

impl Bitmap {
    /// Every WebGL2 device can hold a texture this large.
    pub const LARGEST_SIDE: u32 = 2048;

    pub fn new(size: UVec2, pixels: Vec<u8>) -> Self {
        Self { size, pixels, overlays: Vec::new() }
    }

    pub fn clear(size: UVec2) -> Self {
        let size = size.clamp(UVec2::ONE, UVec2::splat(Self::LARGEST_SIDE));
        Self::new(size, vec![0; 4 * size.element_product() as usize])
    }
}

pub struct HttpRequest {
    pub method: &'static str,
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

pub struct HttpResponse {
    pub status: u16,
    pub body: Vec<u8>,
}

/// What a button asks the device's file chooser for.
#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Files,
    Photos,
    Photo,
    Camera,
}

/// Bytes that are named by their hash, as a picture's are. A draft keeps any file in this way.
pub type Attachment = PictureFile;

/// Unfinished work, as the device keeps it.
#[derive(Clone)]
pub struct StoredDraft {
    pub document: String,
    pub attachments: Vec<Attachment>,
}

/// Set while closing the window or the page would lose something.
#[derive(Resource, Default)]
pub struct UnsavedChanges(pub bool);
