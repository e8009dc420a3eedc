//! Access to the page around the canvas.

use std::{cell::RefCell, sync::LazyLock};

use bevy::prelude::Vec2;
use flipshift_protocol::{Problem, ServerUrl};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Document, EventTarget, HtmlDocument, HtmlElement, HtmlTextAreaElement, ShareData, Window};

// Each frame uses these many times, and a look-up crosses into JavaScript.
thread_local! {
    static WINDOW: Window = web_sys::window().expect("this runs in a page");
    static DOCUMENT: Document = window().document().expect("a page has a document");
    static ELEMENTS: RefCell<Vec<(&'static str, HtmlElement)>> = RefCell::default();
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    DOCUMENT.with(Document::clone)
}

/// Returns one of the elements in `index.html`.
pub fn element(id: &'static str) -> HtmlElement {
    ELEMENTS.with_borrow_mut(|known| {
        if let Some((_, element)) = known.iter().find(|it| it.0 == id) {
            return element.clone();
        }
        let element: HtmlElement =
            document().get_element_by_id(id).expect("the page has it").unchecked_into();
        known.push((id, element.clone()));
        element
    })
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

/// The address that the page's `base` names. A browser resolves it once, as the page loads.
pub fn base() -> &'static str {
    static BASE: LazyLock<String> =
        LazyLock::new(|| document().base_uri().ok().flatten().unwrap_or_default());
    &BASE
}

/// The server that sent this page, with any sub-path.
pub fn server() -> Result<ServerUrl, String> {
    base().parse().map_err(|cause: Problem| cause.to_string())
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
