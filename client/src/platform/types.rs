//! The types that both platforms share.

use std::path::PathBuf;

use bevy::prelude::*;
use flipshift_protocol::{MediaFile, Reason, ServerUrl};

/// What the program was started with.
#[derive(Resource, Default)]
pub struct LaunchOptions {
    pub name: Option<String>,
    pub server: Option<ServerUrl>,
    /// The system asks for as little motion as possible.
    pub prefers_reduced_motion: bool,
    /// The file in which the window tests want a description of the screen.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub probe: Option<PathBuf>,
}

/// A request to navigate that comes from outside the app's own UI.
#[derive(Message)]
#[expect(dead_code, reason = "each platform has only some of these ways")]
pub enum Navigation {
    /// An invitation on the command line.
    Text(String),
    /// The address bar holds `path`, relative to `home`.
    Address {
        home: String,
        path: String,
    },
    Back,
}

/// Where a link's server is, relative to this client.
#[expect(dead_code, reason = "each platform has only some of these")]
pub enum ServerLocation {
    Own,
    Remote,
    /// The browser is opening the link on that server's own page.
    Elsewhere,
}

/// How friends on other networks reach this window's server.
#[derive(Clone, Copy, PartialEq)]
pub enum ShareMethod {
    Relay,
    Router,
}

/// The state of sharing this window's server with other networks.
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
    /// This is the default relay, which a volunteer runs.
    pub is_public: bool,
}

pub enum SocketEvent {
    Opened,
    Text(String),
    /// The server closed the socket with the "going away" code.
    GoneAway,
    /// The cause completes the sentence "It could not be reached: …".
    Closed(String),
}

/// Write this message to play the clip.
#[derive(Message, Clone)]
pub struct AudioClip {
    /// The samples are mono, from -1 to 1.
    pub samples: Vec<f32>,
    pub rate: u32,
}

/// Something to say aloud.
pub struct Utterance {
    pub words: String,
    /// A language tag. Nothing is said if there is no voice for it.
    pub language: String,
    /// Anything that is still waiting to be said is dropped.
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
    /// The font size in pixels.
    pub size: f32,
    pub bold: bool,
    /// The embedded font lacks some of the characters.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub is_foreign: bool,
    /// The paragraph's base direction. Each script within it keeps its own.
    pub right_to_left: bool,
}

/// RGBA pixels with straight alpha, in rows from the top.
pub struct Bitmap {
    pub size: UVec2,
    pub pixels: Vec<u8>,
    /// A bitmap with a sketch has no pixels. The browser paints it straight to a texture.
    #[cfg(target_arch = "wasm32")]
    pub sketch: Option<Sketch>,
}

#[cfg(target_arch = "wasm32")]
#[derive(Clone)]
pub enum Sketch {
    Svg(String),
    /// The function draws on a canvas. Soft edges are then made heavier by `thickening`, from -1 to 1.
    Strokes {
        draw: std::sync::Arc<dyn Fn(&web_sys::CanvasRenderingContext2d) + Send + Sync>,
        thickening: f32,
    },
}

impl Bitmap {
    /// Every WebGL2 device can hold a texture this large.
    pub const LARGEST_SIDE: u32 = 2048;

    pub fn new(size: UVec2, pixels: Vec<u8>) -> Self {
        Self {
            size,
            pixels,
            #[cfg(target_arch = "wasm32")]
            sketch: None,
        }
    }

    pub fn clear(size: UVec2) -> Self {
        let size = Self::within_limits(size);
        Self::new(size, vec![0; 4 * size.element_product() as usize])
    }

    pub fn within_limits(size: UVec2) -> UVec2 {
        size.clamp(UVec2::ONE, UVec2::splat(Self::LARGEST_SIDE))
    }
}

/// Draws a card in perspective, in the middle of a node. Lengths are in pixels.
#[derive(Component)]
pub struct TurningCard<Texture> {
    pub size: Vec2,
    pub radius: f32,
    pub paper: Color,
    /// This is drawn in the middle of the paper.
    pub art: Option<Texture>,
    pub art_size: Vec2,
    pub art_radius: f32,
    pub perspective: Perspective,
}

/// How something looks that is turned about its vertical axis. The point `(x, y)` from its centre is seen at
/// `(narrowing * x, y) / (1 - nearing * x)`, and its linear colour is multiplied by `(light + brightening * x)²`.
#[derive(Clone, Copy, PartialEq)]
pub struct Perspective {
    pub narrowing: f32,
    pub nearing: f32,
    pub light: f32,
    pub brightening: f32,
}

impl Perspective {
    #[cfg(target_arch = "wasm32")]
    pub const FLAT: Self = Self { narrowing: 1.0, nearing: 0.0, light: 1.0, brightening: 0.0 };

    pub fn to_array(self) -> [f32; 4] {
        [self.narrowing, self.nearing, self.light, self.brightening]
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
    Sound,
}

/// A file that is named by its hash, as a picture is. Drafts store all their files this way.
pub type Attachment = MediaFile;

/// A deck's draft as the device stores it.
#[derive(Clone)]
pub struct StoredDraft {
    pub document: String,
    pub attachments: Vec<Attachment>,
}

/// This is true while closing the window or the page would lose something.
#[derive(Resource, Default)]
pub struct UnsavedChanges(pub bool);

/// Whether a phone's screen should stay on, although nobody touches it.
#[derive(Resource, Default)]
pub struct KeepAwake(pub bool);
