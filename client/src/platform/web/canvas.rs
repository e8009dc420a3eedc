//! Canvases out of sight, on which the browser draws what then becomes a picture.

use bevy::prelude::UVec2;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::page;
use crate::platform::Bitmap;

pub fn create(size: UVec2) -> CanvasRenderingContext2d {
    let (canvas, options): (HtmlCanvasElement, _) =
        (page::create("canvas").unchecked_into(), js_sys::Object::new());
    // Keeps it off the GPU, from which reading back is slow.
    _ = js_sys::Reflect::set(&options, &JsValue::from("willReadFrequently"), &JsValue::TRUE);
    let context = canvas.get_context_with_context_options("2d", &options).ok().flatten();
    let context = context.expect("every browser has a 2D canvas").unchecked_into();
    resize(&context, size);
    context
}

/// Also clears it. Gives the size that it got.
pub fn resize(context: &CanvasRenderingContext2d, size: UVec2) -> UVec2 {
    let size = size.clamp(UVec2::ONE, UVec2::splat(Bitmap::LARGEST_SIDE));
    if let Some(canvas) = context.canvas() {
        canvas.set_width(size.x);
        canvas.set_height(size.y);
    }
    size
}

pub fn read(context: &CanvasRenderingContext2d, size: UVec2) -> Bitmap {
    let image = context.get_image_data(0.0, 0.0, size.x.into(), size.y.into());
    image.map_or_else(|_| Bitmap::clear(size), |image| Bitmap { size, pixels: image.data().0 })
}
