//! What the page says about its site, the files that it fetches later, and when it may take up a new version.

use std::sync::LazyLock;

use flipshift_protocol::ServerUrl;
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Event};

use super::page;

/// Whether the page is plain files, with no server behind it.
pub fn is_static_site() -> bool {
    static IS_STATIC: LazyLock<bool> =
        LazyLock::new(|| page::document().get_element_by_id("static-site").is_some());
    *IS_STATIC
}

/// The server that the owner of a static site has named.
pub fn named_server() -> Option<ServerUrl> {
    page::document().get_element_by_id("named-server")?.get_attribute("content")?.parse().ok()
}

/// Reads a file of this build that the first screen does not need. `name` has no hash.
pub async fn lazy_text(name: &str) -> Option<String> {
    let fetch: Function = Reflect::get(&page::window(), &"lazyAsset".into()).ok()?.unchecked_into();
    let fetching: Promise = fetch.call1(&JsValue::NULL, &name.into()).ok()?.unchecked_into();
    let file: Blob = JsFuture::from(fetching).await.ok()?.unchecked_into();
    JsFuture::from(file.text()).await.ok()?.as_string()
}

/// Says whether the page may reload itself for a new version, because that would lose nothing.
pub fn allow_update(is_allowed: bool) {
    _ = page::element("game").toggle_attribute_with_force("data-may-update", is_allowed);
}

/// Has the page look for a new version now.
pub fn want_update() {
    _ = Event::new("update-wanted").and_then(|event| page::window().dispatch_event(&event));
}
