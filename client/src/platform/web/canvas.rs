//! Offscreen canvases, on which the browser paints text, photos and SVGs.

use std::sync::{Arc, LazyLock};

use bevy::prelude::{UVec2, error};
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::page;
use crate::platform::{Bitmap, Sketch};

impl Bitmap {
    pub fn sketched(
        size: UVec2,
        thickening: f32,
        draw: impl Fn(&CanvasRenderingContext2d) + Send + Sync + 'static,
    ) -> Self {
        let sketch = Some(Sketch::Strokes { draw: Arc::new(draw), thickening });
        Self { size: Self::within_limits(size), pixels: Vec::new(), sketch }
    }
}

pub fn create(size: UVec2) -> CanvasRenderingContext2d {
    let canvas: HtmlCanvasElement = page::create("canvas").unchecked_into();
    let options = js_sys::Object::new();
    // This keeps the canvas off the GPU, where each new size would cost a new surface.
    _ = js_sys::Reflect::set(&options, &JsValue::from("willReadFrequently"), &JsValue::TRUE);
    let context = canvas.get_context_with_context_options("2d", &options).ok().flatten();
    let context = context.expect("every browser has a 2D canvas").unchecked_into();
    resize(&context, size);
    context
}

/// Resizes and clears the canvas.
pub fn resize(context: &CanvasRenderingContext2d, size: UVec2) {
    let size = Bitmap::within_limits(size);
    if let Some(canvas) = context.canvas() {
        canvas.set_width(size.x);
        canvas.set_height(size.y);
    }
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
        let pixels = context.get_image_data(0.0, 0.0, 4.0, 4.0);
        pixels.is_ok_and(|it| it.data().iter().zip(GREY.iter().cycle()).all(is_near))
    });
    *ANSWER
}

/// Returns a canvas with the drawing on it. The canvas is reused, so it is valid only until the next call.
pub fn scratch(size: UVec2, draw: &dyn Fn(&CanvasRenderingContext2d)) -> Option<HtmlCanvasElement> {
    thread_local! {
        static CONTEXT: CanvasRenderingContext2d = create(UVec2::ONE);
    }
    CONTEXT.with(|context| {
        resize(context, size);
        draw(context);
        context.canvas()
    })
}

/// Unlike `decode`, this also ends in a hidden tab.
pub async fn load_image(url: &str) -> Option<HtmlImageElement> {
    let image = HtmlImageElement::new().ok()?;
    let loaded = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(url);
    JsFuture::from(loaded).await.ok().map(|_| image)
}

/// Some browsers count an SVG from a blob as foreign, and keep it out of WebGL. None does so with a data URL.
pub async fn load_svg(svg: &str, size: UVec2) -> Bitmap {
    let url =
        format!("data:image/svg+xml,{}", svg.replace('%', "%25").replace('#', "%23").replace('\n', " "));
    let Some(image) = load_image(&url).await else {
        error!("a picture could not be read: {svg}");
        return Bitmap::clear(UVec2::ONE);
    };
    Bitmap::sketched(size, 0.0, move |context| {
        _ = context.draw_image_with_html_image_element(&image, 0.0, 0.0)
    })
}
