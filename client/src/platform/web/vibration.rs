//! Vibrates a phone.

use js_sys::{Array, Reflect};
use wasm_bindgen::JsValue;

use super::page;

/// Laptops have the function too, but no motor.
pub fn can_vibrate() -> bool {
    let navigator = page::window().navigator();
    navigator.max_touch_points() > 0 && Reflect::has(&navigator, &"vibrate".into()) == Ok(true)
}

/// `pattern` has milliseconds of vibration and of rest, in turn.
pub fn vibrate(pattern: &[u32]) {
    let navigator = page::window().navigator();
    // A browser logs an error if a page vibrates before it has been touched.
    let was_touched = Reflect::get(&navigator, &"userActivation".into())
        .and_then(|activation| Reflect::get(&activation, &"hasBeenActive".into()));
    if can_vibrate() && was_touched.is_ok_and(|it| it.is_truthy()) {
        navigator.vibrate_with_pattern(&pattern.iter().map(|&it| JsValue::from(it)).collect::<Array>());
    }
}
