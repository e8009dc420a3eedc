//! Translates the page's pointer and key events into the UI's input.

use std::{cell::RefCell, time::Duration};

use bevy::{input::touch::TouchPhase, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent, WheelEvent};

use crate::{
    platform::{inbox::send, page},
    ui::{Input, Key, touches::Touches},
};

const SCROLL_LINE: f32 = 40.0;
/// The elements that take the pointer themselves.
const PAGE_CONTROLS: &str = "input, textarea, [data-copy], [data-share], [data-choose]";

pub fn plugin(_: &mut App) {
    let document = page::document();
    let phases = [
        ("pointerdown", TouchPhase::Started),
        ("pointermove", TouchPhase::Moved),
        ("pointerup", TouchPhase::Ended),
        ("pointercancel", TouchPhase::Canceled),
    ];
    for (name, phase) in phases {
        page::listen(&document, name, move |event| pointer(event, phase));
    }
    page::listen(&document, "wheel", |event: &WheelEvent| {
        let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { SCROLL_LINE };
        send(Input::Scroll(event.delta_y() as f32 * unit));
    });
    // The emulated clicks after these events would take the focus from a field that has just appeared.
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

fn pointer(event: &PointerEvent, phase: TouchPhase) {
    thread_local! {
        static TOUCHES: RefCell<Touches> = RefCell::default();
    }
    let at = page::fraction(event.client_x() as f32, event.client_y() as f32);
    match phase {
        TouchPhase::Started if event.button() != 0 || target_matches(event, PAGE_CONTROLS) => {}
        _ if event.pointer_type() != "mouse" => {
            let id = event.pointer_id().cast_unsigned().into();
            let time = Duration::from_secs_f64(event.time_stamp().max(0.0) / 1000.0);
            let inputs = TOUCHES.with_borrow_mut(|fingers| fingers.translate(id, phase, at, time));
            inputs.into_iter().for_each(send);
        }
        TouchPhase::Started => send(Input::Press { at, touch: false }),
        TouchPhase::Moved => send(Input::Point(at)),
        TouchPhase::Ended => send(Input::Release(at)),
        TouchPhase::Canceled => send(Input::PointerGone),
    }
}

fn key(event: &KeyboardEvent) {
    if event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing() {
        return;
    }
    // Phone keyboards give their Go key no code.
    let code = if event.key() == "Enter" { event.key() } else { event.code() };
    match Key::from_code(&code, event.repeat(), event.shift_key(), target_matches(event, "input, textarea")) {
        // The browser moves its own focus, and clicks the buttons that need its own click.
        Some(Key::Tab { .. }) | None => {}
        Some(Key::Enter) if target_matches(event, "[data-copy], [data-share], [data-choose]") => {}
        Some(Key::Enter | Key::Arrow { .. }) if target_matches(event, "textarea") => {}
        Some(key) => {
            event.prevent_default();
            send(Input::Key(key));
        }
    }
}
