//! A page lays the sheet over the game.

use std::time::Duration;

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Event;

use crate::platform::{hyphens, now, page, sleep};

const HYPHENS_PATIENCE: Duration = Duration::from_secs(10);

/// Returns once the sheet has been closed.
pub async fn show(job: String) -> Result<(), String> {
    let show = async {
        let show: Function = Reflect::get(&page::window(), &"showSheet".into())?.unchecked_into();
        JsFuture::from(show.call1(&JsValue::NULL, &job.into())?.unchecked_into::<Promise>()).await
    };
    show.await.map(drop).map_err(|_: JsValue| t!("cause-failed"))
}

pub fn close() {
    _ = Event::new("sheet-unwanted").and_then(|event| page::window().dispatch_event(&event));
}

/// Waits for a language's patterns, unless they fail or are very slow.
pub async fn fetch_hyphens(tag: &str) {
    hyphens::fetch(tag);
    let end = now() + HYPHENS_PATIENCE;
    while hyphens::is_fetching() && now() < end {
        sleep(Duration::from_millis(50)).await;
    }
}
