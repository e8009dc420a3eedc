//! Translates the page's pointer and key events into the UI's input.

use bevy::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent, WheelEvent};

use crate::{
    platform::{inbox::send, page},
    ui::{Input, Key},
};

const SCROLL_LINE: f32 = 40.0;
/// The elements that take the pointer themselves.
const PAGE_CONTROLS: &str = "input, [data-copy], [data-share]";

pub fn plugin(_: &mut App) {
    let document = page::document();
    page::listen(&document, "pointermove", |event| pointer(event, Input::Point));
    page::listen(&document, "pointerup", |event| pointer(event, Input::Release));
    page::listen(&document, "pointercancel", |event| pointer(event, |_| Input::PointerGone));
    page::listen(&document, "pointerdown", |event: &PointerEvent| {
        if event.button() == 0 && !target_matches(event, PAGE_CONTROLS) {
            pointer(event, |at| Input::Press { at, touch: event.pointer_type() != "mouse" });
        }
    });
    page::listen(&document, "wheel", |event: &WheelEvent| {
        let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { SCROLL_LINE };
        send(Input::Scroll(event.delta_y() as f32 * unit));
    });
    // The clicks that follow would take the focus from a field that has just appeared.
    for name in ["mousedown", "touchend"] {
        page::listen(&document, name, |event: &Event| {
            if event.cancelable() && !target_matches(event, PAGE_CONTROLS) {
                event.prevent_default();
            }
        });
    }
    page::listen(&document, "keydown", key);
}

fn target_matches(event: &Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    element.is_some_and(|element| element.matches(selector) == Ok(true))
}

fn pointer(event: &PointerEvent, input: impl FnOnce(Vec2) -> Input) {
    if event.is_primary() {
        send(input(Vec2::new(event.client_x() as f32, event.client_y() as f32) / page::size()));
    }
}

fn key(event: &KeyboardEvent) {
    if event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing() {
        return;
    }
    // Phone keyboards give their Go key no code.
    let code = if event.key() == "Enter" { event.key() } else { event.code() };
    match Key::from_code(&code, event.repeat(), event.shift_key(), target_matches(event, "input")) {
        // The browser moves its own focus, and clicks the buttons that need its own click.
        Some(Key::Tab { .. }) | None => {}
        Some(Key::Enter) if target_matches(event, "[data-copy], [data-share]") => {}
        Some(key) => {
            event.prevent_default();
            send(Input::Key(key));
        }
    }
}
