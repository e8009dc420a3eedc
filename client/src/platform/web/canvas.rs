//! Offscreen canvases, on which the browser draws text and photos for bitmaps.

use std::sync::LazyLock;

use bevy::prelude::{Rect, UVec2, Vec2};
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::page;
use crate::platform::{Bitmap, Overlay};

pub fn create(size: UVec2) -> CanvasRenderingContext2d {
    let canvas: HtmlCanvasElement = page::create("canvas").unchecked_into();
    let options = js_sys::Object::new();
    // This keeps the canvas off the GPU, from which reading back is slow.
    _ = js_sys::Reflect::set(&options, &JsValue::from("willReadFrequently"), &JsValue::TRUE);
    let context = canvas.get_context_with_context_options("2d", &options).ok().flatten();
    let context = context.expect("every browser has a 2D canvas").unchecked_into();
    resize(&context, size);
    context
}

/// Resizes and clears the canvas, and returns the size after clamping.
pub fn resize(context: &CanvasRenderingContext2d, size: UVec2) -> UVec2 {
    let size = size.clamp(UVec2::ONE, UVec2::splat(Bitmap::LARGEST_SIDE));
    if let Some(canvas) = context.canvas() {
        canvas.set_width(size.x);
        canvas.set_height(size.y);
    }
    size
}

/// Asks for the browser's best filter, until the next resize.
pub fn smooth(context: &CanvasRenderingContext2d) {
    _ = js_sys::Reflect::set(context, &JsValue::from("imageSmoothingQuality"), &JsValue::from("high"));
}

/// Firefox with `resistFingerprinting`, as in Tor Browser, returns stripes whenever a canvas is read.
pub fn can_be_read() -> bool {
    const GREY: [u8; 4] = [0x80, 0x80, 0x80, 0xFF];
    /// Other browsers add a little noise, which nobody sees.
    const MAX_NOISE: u8 = 8;
    static ANSWER: LazyLock<bool> = LazyLock::new(|| {
        let context = create(UVec2::splat(4));
        context.set_fill_style_str("#808080");
        context.fill_rect(0.0, 0.0, 4.0, 4.0);
        let is_near = |(read, drawn): (&u8, &u8)| read.abs_diff(*drawn) <= MAX_NOISE;
        pixels(&context, UVec2::splat(4)).is_some_and(|it| it.iter().zip(GREY.iter().cycle()).all(is_near))
    });
    *ANSWER
}

fn pixels(context: &CanvasRenderingContext2d, size: UVec2) -> Option<Vec<u8>> {
    Some(context.get_image_data(0.0, 0.0, size.x.into(), size.y.into()).ok()?.data().0)
}

/// Returns the canvas's pixels, or a copy of the canvas as an overlay if those cannot be read.
pub fn snapshot(context: &CanvasRenderingContext2d, size: UVec2) -> Bitmap {
    if can_be_read() {
        return pixels(context, size).map_or_else(|| Bitmap::clear(size), |pixels| Bitmap::new(size, pixels));
    }
    let (copy, whole) = (create(size), Rect::from_corners(Vec2::ZERO, size.as_vec2()));
    _ = context.canvas().map(|source| copy.draw_image_with_html_canvas_element(&source, 0.0, 0.0));
    let overlay = copy.canvas().map(|canvas| Overlay { canvas, from: whole, to: whole });
    Bitmap { overlays: overlay.into_iter().collect(), ..Bitmap::clear(size) }
}

/// Draws the overlays over the pixels. The canvas is reused, so it is valid only until the next call.
pub fn compose(size: UVec2, pixels: &[u8], overlays: &[Overlay]) -> Option<HtmlCanvasElement> {
    thread_local! {
        static CONTEXT: CanvasRenderingContext2d = create(UVec2::ONE);
    }
    let context = CONTEXT.with(Clone::clone);
    resize(&context, size);
    smooth(&context);
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels), size.x).ok()?;
    context.put_image_data(&image, 0.0, 0.0).ok()?;
    for Overlay { canvas, from, to } in overlays {
        let [[sx, sy, sw, sh], [dx, dy, dw, dh]] =
            [from, to].map(|it| [it.min.x, it.min.y, it.width(), it.height()].map(f64::from));
        _ = context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            canvas, sx, sy, sw, sh, dx, dy, dw, dh,
        );
    }
    context.canvas()
}
