//! Keeps the address bar and the Back button in step with the screen.
//!
//! The history holds Home and at most one entry above it. That entry has the address of the current screen, so
//! a reload returns there.

use bevy::prelude::*;
use wasm_bindgen::JsValue;

use super::{inbox, page};
use crate::platform::Navigation;

#[derive(Resource, Default)]
struct HistoryState {
    /// The address of the entry above Home, while that is the current one.
    above_home: Option<String>,
    /// The app has called `history.back()`, and the `popstate` event has yet to arrive.
    rewinding: bool,
}

pub fn plugin(app: &mut App) {
    page::listen(&page::window(), "popstate", |_: &web_sys::Event| inbox::post(follow_browser));
    open_address(app.init_resource::<HistoryState>().world_mut());
}

fn address() -> String {
    page::window().location().href().unwrap_or_default()
}

fn home() -> String {
    page::base().to_owned()
}

fn is_above_home() -> bool {
    page::window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy())
}

fn open_address(world: &mut World) {
    let address = address();
    world.resource_mut::<HistoryState>().above_home = is_above_home().then(|| address.clone());
    if !is_above_home() {
        _ = page::window().history().map(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&home())));
    }
    if let Some(path) = address.strip_prefix(&home()) {
        world.write_message(Navigation::Address { home: home(), path: path.to_owned() });
    }
}

fn follow_browser(world: &mut World) {
    let was_ours = std::mem::take(&mut *world.resource_mut::<HistoryState>()).rewinding;
    // A link that differs from the address only after its `#` makes a new entry, and loads nothing.
    if is_above_home() || address() != home() {
        open_address(world);
    } else if !was_ours {
        world.write_message(Navigation::Back);
    }
}

/// `path` is relative to Home's address, and is `None` at Home itself.
pub fn show_address(world: &mut World, path: Option<String>) {
    let mut state = world.resource_mut::<HistoryState>();
    let wanted = path.map(|path| home() + &path);
    if state.rewinding || wanted == state.above_home {
        return;
    }
    let Ok(history) = page::window().history() else { return };
    _ = match (&wanted, &state.above_home) {
        (Some(url), None) => history.push_state_with_url(&JsValue::TRUE, "", Some(url)),
        (Some(url), Some(_)) => history.replace_state_with_url(&JsValue::TRUE, "", Some(url)),
        (None, _) => history.back(),
    };
    *state = HistoryState { rewinding: wanted.is_none(), above_home: wanted };
}
