//! The browser. Bevy only draws here: input, text fields, sound and labels are the page's own.

mod audio;
mod history;
mod inbox;
mod input;
mod mirror;
mod page;
mod socket;
mod storage;

use std::{pin::Pin, time::Duration};

use bevy::{log::LogPlugin, prelude::*};
use flipshift_protocol::ServerUrl;
pub use page::can_share;
pub use socket::Socket;
pub use wasm_bindgen_futures::spawn_local as spawn;

use crate::prefs::Place;

/// A server's address, or why there is none.
pub type Address = Pin<Box<dyn Future<Output = Result<ServerUrl, String>>>>;

pub fn install(app: &mut App) -> Result<(), String> {
    let window = Window {
        canvas: Some("#game".into()),
        // The style sheet sizes the canvas. Until then it must be within every texture limit.
        resolution: (320, 320).into(),
        prevent_default_event_handling: false,
        ..default()
    };
    app.add_plugins(super::engine(window).set(LogPlugin { level: bevy::log::Level::WARN, ..default() }));
    app.add_plugins((
        storage::plugin,
        inbox::plugin,
        input::plugin,
        mirror::plugin,
        audio::plugin,
        history::plugin,
    ));
    Ok(())
}

pub async fn sleep(time: Duration) {
    // A longer delay overflows in the browser and fires at once.
    let millis = time.as_micros().div_ceil(1000).min(i32::MAX as u128);
    gloo_timers::future::TimeoutFuture::new(millis as u32).await;
}

/// The page's size, not the canvas's, which is smaller on screens with very many pixels.
pub fn logical_size(_: &Window) -> Vec2 {
    page::size()
}

pub fn own_server(_: &World, _for_friends: bool) -> Address {
    Box::pin(async { page::server() })
}

pub fn nearby_servers(_: &World) -> Vec<ServerUrl> {
    Vec::new()
}

pub fn serves_browsers(_: &World) -> bool {
    true
}

/// A page talks only to the server that it came from, so another server's link is opened there.
pub fn place_of(server: &ServerUrl, link: &str) -> Option<Place> {
    if page::server().as_ref() == Ok(server) {
        return Some(Place::Own);
    }
    _ = page::window().location().assign(link);
    None
}

pub fn since_1970() -> Duration {
    Duration::from_millis(js_sys::Date::now() as u64)
}

pub fn copy(_: &mut World, text: &str) -> bool {
    page::copy(text)
}

/// Pages cannot read the clipboard unasked. Their fields have the browser's own Paste.
pub fn paste(_: &mut World) -> Option<String> {
    None
}
