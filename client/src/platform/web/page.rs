//! Access to the page around the canvas.

use bevy::prelude::Vec2;
use flipshift_protocol::{Problem, ServerUrl};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Document, EventTarget, HtmlDocument, HtmlElement, HtmlTextAreaElement, ShareData, Window};

pub fn window() -> Window {
    web_sys::window().expect("this runs in a page")
}

pub fn document() -> Document {
    window().document().expect("a page has a document")
}

/// Returns one of the elements in `index.html`.
pub fn element(id: &str) -> HtmlElement {
    document().get_element_by_id(id).expect("the page has this element").unchecked_into()
}

pub fn create(tag: &str) -> HtmlElement {
    document().create_element(tag).expect("the tag's name is valid").unchecked_into()
}

/// Listens for as long as the page lives.
pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, handle: impl Fn(&E) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    let listener = move |event: &web_sys::Event| event.dyn_ref().into_iter().for_each(&handle);
    EventListener::new_with_options(target, name, options, listener).forget();
}

pub fn size() -> Vec2 {
    let rect = element("mirror").get_bounding_client_rect();
    Vec2::new(rect.width() as f32, rect.height() as f32)
}

/// Converts a point in the window to a fraction of the game's area, which a keyboard may have pushed down.
pub fn fraction(x: f32, y: f32) -> Vec2 {
    Vec2::new(x, y - element("mirror").get_bounding_client_rect().top() as f32) / size()
}

/// The server that sent this page, with any sub-path, which the page's `base` names.
pub fn server() -> Result<ServerUrl, String> {
    let base = document().base_uri().ok().flatten().unwrap_or_default();
    base.parse().map_err(|cause: Problem| cause.to_string())
}

/// Uses `execCommand`, because the Clipboard API does not exist on plain HTTP.
pub fn copy(text: &str) -> bool {
    let focused = document().active_element();
    let holder: HtmlTextAreaElement = create("textarea").unchecked_into();
    holder.set_value(text);
    holder.set_read_only(true);
    holder.set_class_name("unseen");
    _ = document().body().map(|body| body.append_child(&holder));
    holder.select();
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true);
    holder.remove();
    _ = focused.map(|element| element.unchecked_into::<HtmlElement>().focus());
    copied
}

pub fn can_share() -> bool {
    js_sys::Reflect::has(&window().navigator(), &JsValue::from("share")) == Ok(true)
}

pub fn share(link: &str) {
    let data = ShareData::new();
    data.set_title(&t!("share-title"));
    data.set_url(link);
    let sheet = JsFuture::from(window().navigator().share_with_data(&data));
    // Closing the share sheet rejects the promise, which is not an error.
    wasm_bindgen_futures::spawn_local(async { _ = sheet.await });
}
