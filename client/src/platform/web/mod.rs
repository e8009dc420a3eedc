//! The browser platform. Bevy only does layout here: the page handles input, text fields, sound and labels.

mod audio;
mod canvas;
mod color_scheme;
mod drafts;
mod engine;
mod files;
mod history;
mod http;
pub mod inbox;
mod locale;
mod own_server;
pub mod page;
mod photos;
mod site;
mod socket;
mod storage;
pub mod text;
mod visibility;
mod voices;
mod worker;

use std::time::Duration;

pub use audio::{can_vibrate, microphone_fault, needs_gesture, record, vibrate};
use bevy::prelude::*;
pub use color_scheme::{prefers_light, show_look};
pub use drafts::DraftStore;
pub use engine::{
    frames::{LatePlugin, run},
    pictures,
};
pub use files::{PickedFile, choose_files, has_camera, open_chooser, save_file};
use flipshift_protocol::ServerUrl;
pub use history::show_address;
pub use http::exchange;
pub use locale::{use_first_language, use_language};
pub use own_server::OwnServer;
pub use page::{can_share, share};
pub use photos::decode_photo;
pub use site::{LazyLines, allow_update, is_static_site, named_server, want_update};
pub use socket::Socket;
pub(super) use socket::worker_socket;
pub use storage::Storage;
pub use visibility::{alert_player, has_network, is_hidden};
pub use voices::Voices;
pub use wasm_bindgen_futures::spawn_local as spawn;
pub(super) use worker::{ask_worker, worker_storage};

use super::{LaunchOptions, ServerLocation};

pub(super) fn open(app: &mut App) -> Result<(), String> {
    app.add_plugins((engine::plugin, storage::plugin, inbox::plugin, audio::plugin, history::plugin));
    app.add_plugins((color_scheme::plugin, visibility::plugin, files::plugin, voices::plugin));
    let query = page::window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    let prefers_reduced_motion = query.is_some_and(|query| query.matches());
    app.insert_resource(LaunchOptions { prefers_reduced_motion, ..default() });
    app.insert_resource(OwnServer).insert_resource(DraftStore).insert_resource(Clipboard);
    Ok(())
}

/// `Send` on the desktop, and no bound at all in the browser.
pub trait MaybeSend {}
impl<T> MaybeSend for T {}

pub fn report_fatal_error(problem: &str) {
    page::element("status").set_text_content(Some(problem));
}

pub async fn sleep(time: Duration) {
    // A longer delay overflows in the browser and fires at once.
    let millis = time.as_micros().div_ceil(1000).min(i32::MAX as u128);
    gloo_timers::future::TimeoutFuture::new(millis as u32).await;
}

/// Returns the page's size. The canvas is smaller than that on screens with very many pixels.
pub fn logical_size(_: &Window) -> Vec2 {
    page::size()
}

/// A page talks only to the server that it came from, so another server's link is opened there.
pub fn locate(server: &ServerUrl, link: &str) -> ServerLocation {
    if page::server().as_ref() == Ok(server) {
        return ServerLocation::Own;
    }
    _ = page::window().location().assign(link);
    ServerLocation::Elsewhere
}

/// The name of the host whose invitation opened the page, if the room has answered.
pub fn inviter() -> Option<String> {
    page::element("invited").get_attribute("data-host")
}

/// Whether the page was opened for a room on its server, so that the loader has fetched only the first module.
pub fn is_invited() -> bool {
    page::element("game").has_attribute("data-invited")
}

pub fn reload() {
    _ = page::window().location().reload();
}

pub fn unix_time() -> Duration {
    Duration::from_millis(js_sys::Date::now() as u64)
}

#[derive(Resource)]
pub struct Clipboard;

pub fn copy(_: &mut Clipboard, text: &str) -> bool {
    page::copy(text)
}

/// Pages cannot read the clipboard unasked. Their fields have the browser's own Paste.
pub fn paste(_: &mut Clipboard) -> Option<String> {
    None
}
