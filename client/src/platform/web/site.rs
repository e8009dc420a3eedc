//! What the page says about its site, the files that it fetches later, and when it may take up a new version.

use std::{
    sync::{
        LazyLock, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use flipshift_protocol::ServerUrl;
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Event};

use super::{inbox, page};

const RETRY_AFTER: Duration = Duration::from_secs(5);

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

/// A text file of this build that is fetched when it is first needed.
pub struct LazyLines {
    name: &'static str,
    lines: OnceLock<Vec<&'static str>>,
    is_fetching: AtomicBool,
}

impl LazyLines {
    /// `name` has no hash.
    pub const fn new(name: &'static str) -> Self {
        Self { name, lines: OnceLock::new(), is_fetching: AtomicBool::new(false) }
    }

    /// Gives `None` until the file has arrived. The screen is then drawn again.
    pub fn get(&'static self) -> Option<&'static [&'static str]> {
        if self.lines.get().is_none() && !self.is_fetching.swap(true, Ordering::Relaxed) {
            super::spawn(self.fetch());
        }
        self.lines.get().map(Vec::as_slice)
    }

    async fn fetch(&self) {
        match lazy_text(self.name).await {
            Some(text) => _ = self.lines.set(text.leak().lines().collect()),
            None => super::sleep(RETRY_AFTER).await,
        }
        self.is_fetching.store(false, Ordering::Relaxed);
        inbox::post(|_| ());
    }
}

async fn lazy_text(name: &str) -> Option<String> {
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
